"""Finding the row that names the columns, under whatever people put above it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from alapp.core.arrays import Floats, Mask
from alapp.core.errors import AlappError
from alapp.core.sources import AsideKind, Problem
from alapp.core.text import tr
from alapp.pool.tables.header_rows import further_rows, joined_names
from alapp.pool.tables.raw_table import NoRows
from alapp.pool.tables.row_sample import RowSample

HEAD_ROWS = 120
_LONGEST_PREAMBLE = 50


@dataclass(frozen=True)
class Header:
    """`row` counts from 1, and is 0 if there is no header. The other rows begin after `skipped`."""

    row: int
    skipped: int
    cells: list[str]
    title: Sequence[list[str]] = ()
    further: Sequence[AsideKind] = ()
    """What the first filled rows under it are, as far as they are not items."""
    notes: tuple[Problem, ...] = ()


def find_header(path: Path, head: Sequence[list[str]], chosen: int | None) -> Header:
    """`head` is the table's first rows, empty ones included; `chosen` is the user's choice."""
    if not any(cell.strip() for row in head for cell in row):
        raise NoRows(path)
    if chosen == 0:
        return Header(0, 0, [])
    if chosen is not None:
        if not 0 < chosen <= len(head):
            raise AlappError(
                tr("{file} has no row {row}. Choose another header row.", file=path.name, row=chosen)
            )
        further = further_rows(RowSample([*head[chosen - 1 :], [""]]), 0, 0)
        return Header(chosen, chosen, head[chosen - 1], head[: chosen - 1], further)
    # Campbell loggers and DeepLabCut say what they are, in a line above the names.
    firsts = [row[0] if row else "" for row in head[:4]]
    if firsts[0] == "TOA5" and firsts[1:3] == ["TIMESTAMP", "TS"]:
        return Header(2, 2, head[1], head[:1], ("units", "units"))
    if firsts[:3] == ["scorer", "bodyparts", "coords"]:
        return Header(2, 2, head[1], head[:1], ("headers",))
    sample = _HeaderFinder(head)
    start, named = sample.first_row()
    if (names := sample.names_under_title(start, named)) is not None:
        start, named = names, True
    if named:
        top = sample.top_of_header(start)
        return Header(top + 1, top + 1, head[top], head[:top], further_rows(sample, top, start - top))
    reason = tr(
        "The first row looks like data, so the columns are numbered. If it is a header, set the header row."
    )
    return Header(0, start, [], head[:start], notes=(Problem(path.name, reason),))


class _HeaderFinder(RowSample):
    def first_row(self) -> tuple[int, bool]:
        """Where the table starts, and whether that row names the columns."""
        if not len(self.used):
            return 0, True
        lower_half = self.used[len(self.used) // 2 :]
        values, words = self.value[lower_half].sum(axis=0), self.word[lower_half].sum(axis=0)
        value_columns = values > words
        if (row := self._names_over_values(value_columns)) is not None:
            return row, True
        row = self._first_full_row(int(np.median(self.counts[lower_half])))
        return row, self._is_names(row, value_columns)

    def names_under_title(self, start: int, named: bool) -> int | None:
        """A later row that names every column, where the one at `start` names too few or none."""
        in_use = self.filled[self.used[len(self.used) // 2 :]].any(axis=0)
        if named and not self.filled[start, np.argmax(in_use)]:
            # That is how a header starts over an index, and a title does not.
            return None
        for row in self.used[self.used > start][:-3][:_LONGEST_PREAMBLE].tolist():
            above, set_apart = self.counts[start:row].max(), not self.counts[row - 1]
            is_wider = self.filled[row, in_use].all() and self.counts[row] + set_apart > above
            follows_values = not named and row == start + 1
            if not is_wider and not follows_values:
                continue
            compared = self.compare(row, self.data_under(row))
            if compared.like_data.any() or self.value[row].any():
                return None
            # A line of settings has values, which a header that lacks a name has not.
            follows_values |= bool(is_wider and row == start + 1 and self.value[start].any())
            if follows_values and len(set(self.text[row, compared.over_values])) >= 2:
                return int(row)
            # Where there are values, `first_row` has already weighed the words over them.
            signs = compared.unusual.sum() + self.value[start:row].any() + (row > start + 1)
            is_title = not any(
                self.compare(at, self.data_under(row)).like_data.any() for at in range(start, row)
            )
            if is_wider and is_title and compared.unusual.any() and signs >= 2:
                return None if named and compared.has_values.any() else int(row)
        return None

    def top_of_header(self, row: int) -> int:
        """Further up, if it takes the rows there to give each column a name of its own."""
        in_use, top = np.flatnonzero(self.filled[row:].any(axis=0)), row

        def distinct(top: int) -> int:
            names = joined_names(self.text[top : row + 1].tolist())
            return len({names[at] for at in in_use} - {""})

        # A title is one cell on the left.
        while top > max(0, row - 2) and self.filled[top - 1, in_use[1:]].any():
            if distinct(top - 1) <= distinct(top):
                break
            top -= 1
        return top

    def _names_over_values(self, value_columns: Mask) -> int | None:
        """The fullest early row with only words where the rows below have numbers or dates."""
        best = None
        is_data = np.asarray(self.value[:, value_columns].any(axis=1))
        for row in self.used[:-1][:_LONGEST_PREAMBLE].tolist():
            if is_data[row] or not self.word[row, value_columns].any():
                continue
            # What is above a header is narrower than it, or set apart by an empty row.
            set_apart = row > 0 and not self.counts[row - 1]
            narrower = bool((self.counts[:row] < self.counts[row]).all())
            no_wider = bool((self.counts[:row] <= self.counts[row]).all())
            if best is None:
                fits = set_apart or (narrower and self.counts[:row][is_data[:row]].max(initial=0) <= 2)
            else:
                # An unnamed first column is an index, and a line of units under that header is no fuller.
                fits = (narrower and not self._is_full(best)) or (set_apart and no_wider and best < 10 > row)
                fits &= not (is_data[best:row] & (self.counts[best:row] > 2)).any()
                fits &= not (is_data[best:row].any() and self.counts[row] <= 2)
            if fits:
                best = int(row)
        return best

    def _is_full(self, row: int) -> bool:
        used_columns = self.filled.any(axis=0)
        return bool(used_columns.sum() > 1 and self.filled[row, used_columns][1:].all())

    def _first_full_row(self, usual: int) -> int:
        for row in self.used[:-1][:_LONGEST_PREAMBLE].tolist():
            gap_follows = not self.counts[row + 1] and self.counts[row] < usual
            if self._is_full(row) or (2 * self.counts[row] > usual and not gap_follows):
                return int(row)
        return int(self.used[0])

    def _is_names(self, row: int, value_columns: Mask) -> bool:
        if self.word[row, value_columns].any():
            return True
        below = self.text[row + 1 :]
        recurs = ((below == self.text[row]) & self.word[row]).any(axis=0)
        if self.value[row, value_columns].any():
            return not recurs.any() and _is_scale(self.numbers[row:, value_columns])
        lengths = np.char.str_len(self.text[row:].astype("U100"))
        if len(below) and (5 * lengths[0] < np.median(lengths[1:], axis=0))[~recurs].any():
            return True
        # Among words only, one that comes again in its column is a category, unless the whole row does.
        return not recurs.any() or bool((below == self.text[row]).all(axis=1).any() and len(recurs) > 1)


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
