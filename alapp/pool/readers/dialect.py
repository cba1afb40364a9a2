"""Splitting separated text into rows, with a stray quote read as text."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import mode

from alapp.pool.limits import MAX_TABLE_BYTES
from alapp.pool.tables.header import HEAD_ROWS
from alapp.pool.values.numbers import PLAIN_NUMBER

csv.field_size_limit(MAX_TABLE_BYTES)

ONE_COLUMN = ""
# Commas come after the first two, because they also appear inside numbers.
_SEPARATORS = ("\t", ";", ",", "|")
_SNIFFED_BYTES = 1 << 20
_LINE = re.compile(rb"[^\r\n]*(?:\r\n|\n|\r)|[^\r\n]+")
_HINT = re.compile(rb'"?sep=([\t -~])"?[\r\n]', re.IGNORECASE)
# As R's write.table writes them unless it is told otherwise.
_QUOTED_NAMES = re.compile(rb'"[^"\r\n]+"( "[^"\r\n]+")+[\r\n]')
_NUMBER_OR_NA = re.compile(f"(?i){PLAIN_NUMBER}|NA".encode())
_DECIMAL_COMMA = re.compile(r"-?[\d.]+,\d+")


@dataclass(frozen=True)
class Dialect:
    separator: str
    padded: bool = False
    """Whether spaces follow each separator."""
    tabs_per_row: int = 0
    """Of tab-separated text, which often quotes nothing."""

    @property
    def delimiter(self) -> str:
        """Parsers need a character even for one column, so that gets one that text does not use."""
        return self.separator or "\x1f"


class RowReader:
    """Iterates over rows from `offset`. After each, `offset` and `line` say how far it has read."""

    def __init__(
        self,
        data: bytes,
        dialect: Dialect,
        offset: int = 0,
        line: int = 0,
        on_stray_quote: Callable[[int], None] = lambda line: None,
    ) -> None:
        self.offset, self.line = offset, line
        self._data, self._dialect, self._on_stray_quote = data, dialect, on_stray_quote

    def __iter__(self) -> Iterator[list[str]]:
        delimiter = self._dialect.delimiter
        while True:
            start = self.offset, self.line
            try:
                for row in csv.reader(
                    self._lines(), delimiter=delimiter, skipinitialspace=self._dialect.padded, strict=True
                ):
                    if self.line > start[1] + 1 and self._are_whole_rows(start[0]):
                        raise csv.Error
                    start = self.offset, self.line
                    yield row
                return
            except csv.Error:
                self.offset, self.line = start
                line = next(self._lines())
                self._on_stray_quote(self.line)
                yield _split_one_line(line.rstrip("\r\n"), delimiter)

    def _are_whole_rows(self, offset: int) -> bool:
        """Whether the lines that two quotes have joined start and end with one that has all its cells."""
        first, *_, last = self._data[offset : self.offset].splitlines()
        return 0 < self._dialect.tabs_per_row <= min(first.count(b"\t"), last.count(b"\t"))

    def _lines(self) -> Iterator[str]:
        for match in _LINE.finditer(self._data, self.offset):
            self.offset, self.line = match.end(), self.line + 1
            # Sniffing cuts the data off, possibly inside a character.
            yield match[0].decode(errors="ignore")


def _split_one_line(line: str, delimiter: str) -> list[str]:
    mark = re.escape(delimiter)
    cell = rf'{mark}(?: *"((?:[^"]|"")*+)" *(?={mark}|$)|([^{mark}]*))'
    return [quoted.replace('""', '"') or plain for quoted, plain in re.findall(cell, delimiter + line)]


def sniff(data: bytes, chosen: str | None, skipped: int) -> tuple[Dialect, float]:
    """The dialect, and the share of the rows after the `skipped` that it splits into as many cells."""
    sample = data[:_SNIFFED_BYTES]
    if chosen is None and (hint := _HINT.match(sample)):
        chosen = hint[1].decode()
    if chosen is None and _QUOTED_NAMES.match(sample):
        chosen = " "
    if chosen is not None:
        separator, fit = chosen, 1.0
    else:
        fits = {separator: _fit(sample, separator, skipped) for separator in _SEPARATORS}
        separator = max(fits, key=fits.__getitem__)
        fit = fits[separator]
        if not fit and _has_spaced_numbers(sample, skipped):
            separator, fit = " ", 1.0
    if not fit or not separator:
        return Dialect(ONE_COLUMN), fit
    mark = separator.encode()
    names = next((line for line in sample.splitlines() if mark in line), b"")
    padded = names.count(mark) == names.count(mark + b" ")
    tabs = _tabs_per_row(sample) if separator == "\t" else 0
    return Dialect(separator, padded or separator == " ", tabs), fit


def _has_spaced_numbers(sample: bytes, skipped: int) -> bool:
    """Whether the lines under the first all have as many words, and half of those columns are numbers."""
    rows = [line.split() for line in sample.splitlines()[skipped : skipped + HEAD_ROWS] if line.strip()]
    if len(rows) < 4 or len({len(row) for row in rows[1:]}) > 1 or len(rows[0]) < 2:
        return False
    numbers = sum(all(map(_NUMBER_OR_NA.fullmatch, column)) for column in zip(*rows[1:], strict=True))
    return len(rows[1]) - len(rows[0]) in (0, 1) and numbers >= max(2, len(rows[1]) / 2)


def _tabs_per_row(sample: bytes) -> int:
    """Going by the header, since cells of several lines may leave no other line whole."""
    counts = [count for line in sample.splitlines()[:HEAD_ROWS] if (count := line.count(b"\t"))]
    usual = mode(counts or [0])
    return next((count for count in counts if count >= usual), 0)


def names_separator(data: bytes) -> bool:
    """Whether the first line is `sep=;`, which is meant for Excel and is no row."""
    return _HINT.match(data) is not None


def _fit(sample: bytes, separator: str, skipped: int) -> float:
    if separator.encode() not in sample:
        return 0
    rows = [row for row in islice(RowReader(sample, Dialect(separator)), skipped, skipped + HEAD_ROWS) if row]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0
    width, count = widths.most_common(1)[0]
    # A header may be one short: it lacks a name for the row names, or the separator that ends the other rows.
    count += len(rows[0]) == width - 1 > 1
    if len(rows[0]) == 1:
        # Either a title, or the name of a single column whose cells happen to hold this character.
        start = next(at for at, row in enumerate(rows) if len(row) == width)
        if count < max(2, 0.7 * (len(rows) - start)) or _is_one_cell(rows[start], separator):
            return 0
    return count / len(rows)


def _is_one_cell(row: list[str], separator: str) -> bool:
    """Whether what should be a header is rather a decimal number or a sentence."""
    if _DECIMAL_COMMA.fullmatch(separator.join(row)):
        return True
    return len(row) == 2 and row[1].startswith(" ") and len(" ".join(row).split()) > 3
