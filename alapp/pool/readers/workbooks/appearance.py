"""How a workbook shows a sheet. Calamine reads only the values."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

type Cell = tuple[int, int]
"""A row and a column of the sheet, counted from 0."""

# In characters and points. Nothing can be read in less.
NARROWEST_COLUMN = 0.5
LOWEST_ROW = 1.0
BUILT_IN_FORMATS = {9: "0%", 10: "0.00%"}

# Calamine takes 32 bytes for every cell between a sheet's corners, empty or not.
_MOST_EMPTY_CELLS = 12_000_000
_EMPTY_PER_FILLED = 4
_LITERAL = r'"[^"]*"|\\.|[-/() ]'
_ZERO_IN_FRONT = re.compile(r'((?:\\0|"0+")+)#+')
_NOT_SHOWN = re.compile(r"\[[^\]]*\]|[_*].")


@dataclass
class Appearance:
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[tuple[Cell, Cell]] = field(default_factory=list)
    """The first and last cell of each range, where calamine does not give them."""
    formats: dict[int, dict[int, str]] = field(default_factory=dict)
    """By row and column, the number formats that `changes_reading`."""
    _filled: int = 0
    _lowest: Cell = (0, 0)
    _rightmost: Cell = (0, 0)

    def add_filled(self, row: int, column: int, number_format: str = "", count: int = 1) -> None:
        self._filled += count
        if row >= self._lowest[0]:
            self._lowest = row, column
        if column > self._rightmost[1]:
            self._rightmost = row, column
        if number_format:
            self.formats.setdefault(row, {})[column] = number_format

    @property
    def far_cells(self) -> list[Cell]:
        """The outermost cells, if they span more empty ones than memory should hold."""
        area = (self._lowest[0] + 1) * (self._rightmost[1] + 1)
        return sorted({self._lowest, self._rightmost}) if is_too_sparse(area, self._filled) else []


def is_too_sparse(area: int, filled: int) -> bool:
    return area - filled > _MOST_EMPTY_CELLS + _EMPTY_PER_FILLED * filled


def changes_reading(number_format: str) -> bool:
    """Whether it makes a percentage or a code of a number. Others only round or decorate it."""
    digits = re.sub(_LITERAL, "", _first_section(number_format))
    return bool(
        re.fullmatch(r"00+|[#0?,.+]+%", digits) or _ZERO_IN_FRONT.fullmatch(_first_section(number_format))
    )


def as_shown(value: float, number_format: str) -> str | None:
    """`12%` or `00501`. Digits that the format rounds away are kept."""
    section = _first_section(number_format)
    if "%" in section:
        percent = Decimal(f"{value:.15g}").scaleb(2).normalize()
        shown = len(decimals[1]) if (decimals := re.search(r"\.(0+)", section)) else 0
        return f"{percent:.{max(shown, -int(percent.as_tuple().exponent))}f}%"
    if value < 0 or value != int(value):
        return None
    if zeros := _ZERO_IN_FRONT.fullmatch(section):
        return "0" * zeros[1].count("0") + str(int(value) or "")
    parts = re.findall(f"{_LITERAL}|0", section)
    digits = str(int(value)).zfill(parts.count("0"))
    # The first place takes the digits that have none of their own.
    surplus = len(digits) - parts.count("0") + 1
    filling = iter([digits[:surplus], *digits[surplus:]])
    return "".join(next(filling) if part == "0" else part.removeprefix("\\").strip('"') for part in parts)


def _first_section(number_format: str) -> str:
    return _NOT_SHOWN.sub("", number_format).partition(";")[0]
