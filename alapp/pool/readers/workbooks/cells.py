"""The cells of a workbook's sheet as text."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import compress, islice, repeat
from operator import is_not

import numpy as np
from python_calamine import CalamineSheet, CellError

from alapp.core.arrays import Mask
from alapp.pool.readers.workbooks.appearance import Appearance, as_shown

# Past this width, finding the empty columns costs less than reading them.
_WIDE = 64
_STORED_AS: dict[frozenset[type], str] = {
    frozenset({str}): "string",
    frozenset({bool}): "bool",
    frozenset({int}): "int64",
    frozenset({float}): "double",
    frozenset({int, float}): "double",
    frozenset({date}): "date32",
    frozenset({datetime}): "timestamp[us]",
    frozenset({date, datetime}): "timestamp[us]",
}


class _Percentage(str):
    """A number, spelled as the sheet shows it."""


class SheetRows:
    """Rows count from the top of the sheet, as the user sees them."""

    def __init__(self, sheet: CalamineSheet, appearance: Appearance, *, as_shown: bool) -> None:
        self._sheet = sheet
        self._appearance = appearance if as_shown else Appearance()
        self._used = self._used_columns()
        self.columns = [(sheet.start or (0, 0))[1] + at for at in self._used]
        """The sheet's number for each column that is read."""
        self.numbers = array("q")
        """The sheet's number for each row that `under` has given."""
        self._places = {number: at for at, number in enumerate(self.columns)}
        self._signatures: dict[tuple[type, ...], int] = {}
        self._row_signatures = array("q")
        self._percent_formats: dict[int, Counter[str]] = defaultdict(Counter)

    def head(self, count: int) -> list[list[str]]:
        """The empty rows at the top, and `count` more."""
        rows = islice(self._values(), (self._sheet.start or (0, 0))[0] + count)
        return [[_text(value) or "" for value in row] for row in rows]

    def under(self, skipped: int) -> Iterator[list[str | None]]:
        """A cell that is merged over several of these rows gives each its value."""
        starts = defaultdict(list)
        for (top, left), (bottom, _) in self._appearance.merged:
            if skipped <= top < bottom and left in self._places:
                starts[top].append((self._places[left], bottom))
        carried: dict[int, tuple[int, object]] = {}
        for number, values in islice(enumerate(self._values()), skipped, None):
            if values:
                carried.update({at: (bottom, values[at]) for at, bottom in starts.get(number, ())})
                for at, (bottom, value) in carried.items():
                    if number <= bottom:
                        values[at] = value
            self.numbers.append(number)
            self._row_signatures.append(
                self._signatures.setdefault(tuple(map(type, values)), len(self._signatures))
            )
            yield [_text(value) for value in values]

    def stored_as(self, rows: Mask) -> list[str]:
        """The type of each column, going by these of the rows that `under` gave."""
        types: list[set[type]] = [set() for _ in self.columns]
        signatures = list(self._signatures)
        for number in np.unique(np.array(self._row_signatures[: len(rows)], int)[rows]):
            for held, kind in zip(types, signatures[number], strict=False):
                held.add(float if kind is _Percentage else kind)
        return [_STORED_AS.get(frozenset(held - {type(None)}), "") for held in types]

    def percent_format(self, at: int) -> str:
        return next((code for code, _ in self._percent_formats[at].most_common(1)), "")

    def _used_columns(self) -> list[int]:
        everything = range(self._sheet.width)
        if len(everything) <= _WIDE:
            return list(everything)
        used: set[int] = set()
        for row in self._sheet.iter_rows(preserve_errors=True, empty_as_none=True):
            if row.count(None) < len(row):
                used.update(compress(everything, map(is_not, row, repeat(None))))
            if 2 * len(used) > len(everything):
                return list(everything)
        return sorted(used)

    def _values(self) -> Iterator[list[object]]:
        """An empty row has no cells."""
        if not self._sheet.height:
            return
        for number, row in enumerate(self._sheet.iter_rows(preserve_errors=True, empty_as_none=True)):
            if row.count(None) == len(row):
                yield []
                continue
            values = [_plain(row[at]) for at in self._used]
            for column, code in self._appearance.formats.get(number, {}).items():
                if (at := self._places.get(column)) is not None:
                    values[at] = self._formatted(at, values[at], code)
            yield values

    def _formatted(self, at: int, value: object, code: str) -> object:
        if isinstance(value, bool) or not isinstance(value, int | float) or not np.isfinite(float(value)):
            return value
        if "%" not in code:
            return as_shown(value, code) or value
        self._percent_formats[at][code] += 1
        return _Percentage(as_shown(value, code))


def _plain(cell: object) -> object:
    # A workbook stores 12 as 12.0, and shows it as 12.
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e16:
        return int(cell)
    return cell


def _text(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        return f"{'-' if value < timedelta() else ''}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)
