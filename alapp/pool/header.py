"""Finding the row that names the columns, under whatever people put above it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa

from alapp.core.arrays import Floats, Mask
from alapp.core.errors import AlappError
from alapp.core.pictures import PICTURE_SUFFIXES
from alapp.core.sources import Problem
from alapp.core.text import tr, trn
from alapp.pool.cells import filled, matches, means_no_value
from alapp.pool.dates import parse_dates
from alapp.pool.folders import suffix_pattern
from alapp.pool.numbers import parse_numbers
from alapp.pool.sheet import NoRows

HEAD_ROWS = 120
_COLUMNS_JUDGED = 200
_LONGEST_PREAMBLE = 50


@dataclass(frozen=True)
class Header:
    """`row` counts from 1, and is 0 if there is no header. The data begin after `skipped` rows."""

    row: int
    skipped: int
    cells: list[str]
    notes: tuple[Problem, ...] = ()


def find_header(path: Path, head: Sequence[list[str]], chosen: int | None) -> Header:
    """`head` is the table's first rows, empty ones included; `chosen` is the user's choice."""
    if not any(cell.strip() for row in head for cell in row):
        raise NoRows(path)
    if chosen is not None:
        if not 0 <= chosen <= len(head):
            raise AlappError(
                tr("{file} has no row {row}. Choose another header row.", file=path.name, row=chosen)
            )
        return Header(chosen, chosen, head[chosen - 1] if chosen else [])
    start, named = _Head(head).first_row()
    notes = []
    if above := sum(any(cell.strip() for cell in row) for row in head[:start]):
        reason = trn(
            "{count} row above the table was taken for a title. If it is data, set the header row.",
            "{count} rows above the table were taken for a title. If they are data, set the header row.",
            above,
        )
        notes.append(Problem(path.name, reason))
    if named:
        return Header(start + 1, start + 1, head[start], tuple(notes))
    reason = tr(
        "The first row looks like data, so the columns are numbered. If it is a header, set the header row."
    )
    return Header(0, start, [], (*notes, Problem(path.name, reason)))


class _Head:
    """The first rows as grids that say which cells are filled, and which hold values rather than words."""

    def __init__(self, rows: Sequence[list[str]]) -> None:
        width = min(max(map(len, rows)), _COLUMNS_JUDGED)
        self._text = np.array(
            [[cell.strip() for cell in (row + [""] * width)[:width]] for row in rows], object
        )
        cells, shape = pa.array(self._text.ravel(), pa.string()), self._text.shape
        self._numbers = parse_numbers(cells, decimal_comma=False).reshape(shape)
        other_values = np.isfinite(parse_dates(cells, day_first=True))
        other_values |= matches(cells, suffix_pattern(PICTURE_SUFFIXES))
        self._filled = filled(cells).reshape(shape)
        self._value: Mask = np.isfinite(self._numbers) | other_values.reshape(shape)
        self._word: Mask = self._filled & ~self._value & ~means_no_value(cells).reshape(shape)
        self._counts = self._filled.sum(axis=1)
        self._used = np.flatnonzero(self._counts)

    def first_row(self) -> tuple[int, bool]:
        """Where the table starts, and whether that row names the columns."""
        if not len(self._used):
            return 0, True
        lower_half = self._used[len(self._used) // 2 :]
        values, words = self._value[lower_half].sum(axis=0), self._word[lower_half].sum(axis=0)
        value_columns = values > words
        if (row := self._names_over_values(value_columns)) is not None:
            return row, True
        row = self._first_full_row(int(np.median(self._counts[lower_half])))
        return row, self._is_names(row, value_columns)

    def _names_over_values(self, value_columns: Mask) -> int | None:
        """The fullest early row with only words where the rows below have numbers or dates."""
        best = None
        is_data = np.asarray(self._value[:, value_columns].any(axis=1))
        for row in self._used[:-1][:_LONGEST_PREAMBLE].tolist():
            if is_data[row] or not self._word[row, value_columns].any():
                continue
            # What is above a header is narrower than it, or set apart by an empty row.
            set_apart = row > 0 and not self._counts[row - 1]
            narrower = bool((self._counts[:row] < self._counts[row]).all())
            no_wider = bool((self._counts[:row] <= self._counts[row]).all())
            if best is None:
                fits = set_apart or (narrower and self._counts[:row][is_data[:row]].max(initial=0) <= 2)
            else:
                # An unnamed first column is an index, and a line of units under that header is no fuller.
                fits = (narrower and not self._is_full(best)) or (set_apart and no_wider and best < 10 > row)
                fits &= not (is_data[best:row] & (self._counts[best:row] > 2)).any()
                fits &= not (is_data[best:row].any() and self._counts[row] <= 2)
            if fits:
                best = int(row)
        return best

    def _is_full(self, row: int) -> bool:
        used_columns = self._filled.any(axis=0)
        return bool(used_columns.sum() > 1 and self._filled[row, used_columns][1:].all())

    def _first_full_row(self, usual: int) -> int:
        for row in self._used[:-1][:_LONGEST_PREAMBLE].tolist():
            gap_follows = not self._counts[row + 1] and self._counts[row] < usual
            if self._is_full(row) or (2 * self._counts[row] > usual and not gap_follows):
                return int(row)
        return int(self._used[0])

    def _is_names(self, row: int, value_columns: Mask) -> bool:
        if self._word[row, value_columns].any():
            return True
        below = self._text[row + 1 :]
        recurs = ((below == self._text[row]) & self._word[row]).any(axis=0)
        if self._value[row, value_columns].any():
            return not recurs.any() and _is_scale(self._numbers[row:, value_columns])
        lengths = np.char.str_len(self._text[row:].astype("U100"))
        if len(below) and (5 * lengths[0] < np.median(lengths[1:], axis=0))[~recurs].any():
            return True
        # Among words only, one that comes again in its column is a category, unless the whole row does.
        return not recurs.any() or bool((below == self._text[row]).all(axis=1).any() and len(recurs) > 1)


def _is_scale(numbers: Floats) -> bool:
    """Whether the first row is years, wavelengths or 0, 1, 2: evenly stepped, unlike the rows below."""
    steps = np.diff(numbers, axis=1)
    if not steps.size:
        return False
    even = (np.abs(steps - steps[0, 0]) < 0.1 * abs(steps[0, 0])).all(axis=1)
    telling = steps.shape[1] >= 2 or (
        steps[0, 0] == 1 and (numbers[0, 0] == 0 or 1900 < numbers[0, 0] < 2100)
    )
    return bool(telling and even[0] and len(even) > 1 and even[1:].mean() < 0.5)
