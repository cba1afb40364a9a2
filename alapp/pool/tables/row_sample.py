"""A sample of rows, for telling header rows and remarks from data."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from alapp.core.arrays import Ints, Mask
from alapp.core.pictures import PICTURE_SUFFIXES
from alapp.pool.values.cells import filled, matches, means_no_value, suffix_pattern
from alapp.pool.values.dates import parse_dates
from alapp.pool.values.numbers import parse_numbers

COLUMNS_JUDGED = 200
_FEWEST_FOR_LEVELS = 6
_LONG_TEXT = 20


@dataclass(frozen=True)
class RowComparison:
    """How one row compares with the data rows, with one entry for each column."""

    like_data: Mask
    """The cell is a value among values, a level that the data have too, or a code like theirs."""
    over_values: Mask
    """It is a word, and the data are numbers or dates."""
    unusual: Mask
    """It is a word unlike theirs: a level of its own, no code, or far shorter."""
    gaps: Mask
    """It holds nothing, and the data always do."""
    has_values: Mask
    """The data are numbers or dates."""


class RowSample:
    """Says which cells are filled, and which hold values rather than words."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        width = min(max(map(len, rows)), COLUMNS_JUDGED)
        self.text = np.array(
            [[cell.strip() for cell in [*row, *[""] * width][:width]] for row in rows], object
        )
        cells, shape = pa.array(self.text.ravel(), pa.string()), self.text.shape
        self.numbers = parse_numbers(cells, decimal_comma=False).reshape(shape)
        other_values = np.isfinite(parse_dates(cells, day_first=True))
        other_values |= matches(cells, suffix_pattern(PICTURE_SUFFIXES))
        self.filled = filled(cells).reshape(shape)
        self.value: Mask = np.isfinite(self.numbers) | other_values.reshape(shape)
        self.word: Mask = self.filled & ~self.value & ~means_no_value(cells).reshape(shape)
        self.counts = self.filled.sum(axis=1)
        self.used = np.flatnonzero(self.counts)

    def data_under(self, row: int) -> Ints:
        """Without the next two rows, which may be header rows too, if the table can spare them."""
        below = self.used[self.used > row]
        return below[2:] if len(below) >= 5 else below

    def compare(self, row: int, data: Ints) -> RowComparison:
        has_values = self.value[data].sum(axis=0) > 2 * self.word[data].sum(axis=0)
        like_data, unusual = self.value[row] & has_values, np.zeros(len(has_values), bool)
        for at in np.flatnonzero(self.word[row]):
            cell, words = self.text[row, at], self.text[data[self.word[data, at]], at].tolist()
            if has_values[at]:
                # Such as <0.5, for a value under the limit of detection.
                like_data[at] = cell in words or cell[0] in "<>≤≥~≈"
            else:
                like_data[at], unusual[at] = _compare_words(cell, words)
        holds = self.value | self.word
        gaps = ~holds[row] & holds[data].all(axis=0) & bool(len(data))
        return RowComparison(like_data, self.word[row] & has_values & ~like_data, unusual, gaps, has_values)


def _compare_words(cell: str, words: list[str]) -> tuple[bool, bool]:
    """Whether the cell is like the words, and whether it is unlike them. It may be neither."""
    counts = Counter(words)
    if cell in counts or len(words) < 3:
        return cell in counts, False
    if all(re.search(r"\d", word) and " " not in word for word in counts):
        is_code = re.sub(r"\d+", "0", cell) in {re.sub(r"\d+", "0", word) for word in counts}
        return is_code, not re.search(r"\d", cell)
    once = sum(count == 1 for count in counts.values())
    if len(words) >= _FEWEST_FOR_LEVELS and 10 * once <= len(words):
        return False, True
    lengths = [len(word.encode()) for word in words]
    size = len(cell.encode())
    return False, bool(size < min(lengths) and np.median(lengths) >= max(_LONG_TEXT, 2.5 * size))
