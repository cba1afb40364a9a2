"""The appearance of a sheet in an xlsb file. The record numbers are those of the MS-XLSB specification."""

from collections.abc import Iterator
from struct import unpack_from
from zipfile import ZipFile

from alapp.jobs.progress import Progress
from alapp.pool.readers.workbooks.appearance import (
    BUILT_IN_FORMATS,
    LOWEST_ROW,
    NARROWEST_COLUMN,
    Appearance,
    changes_reading,
)
from alapp.pool.readers.workbooks.xlsx import related_parts

BOOK = "xl/workbook.bin"
_ROW, _NUMBER_FORMAT, _STYLE, _COLUMNS, _SHEET, _CELL_STYLES = 0, 44, 47, 60, 156, 617
_FILLED_CELLS = range(2, 12)
_ROW_IS_HIDDEN = 1 << 12


def xlsb_appearance(archive: ZipFile, sheet: str, progress: Progress) -> Appearance:
    relations = {}
    for kind, data in _records(archive.read(BOOK)):
        if kind == _SHEET:
            relation, end = _string(data, 8)
            relations[_string(data, end)[0]] = relation
    styles = related_parts(archive, BOOK, "styles").values()
    formats = next((_formats(archive.read(name)) for name in styles), {})
    appearance, row = Appearance(), 0
    for kind, data in _records(archive.read(related_parts(archive, BOOK, "worksheet")[relations[sheet]])):
        if kind in _FILLED_CELLS:
            column, style = unpack_from("<II", data)
            appearance.add_filled(row, column, formats.get(style & 0xFFFFFF, ""))
        elif kind == _ROW:
            progress.check()
            row, _, height, flags = unpack_from("<IIHH", data)
            if flags & _ROW_IS_HIDDEN or 0 < height / 20 < LOWEST_ROW:
                appearance.hidden_rows.append(range(row, row + 1))
        elif kind == _COLUMNS:
            first, last, width, _, flags = unpack_from("<IIIIH", data)
            if flags & 1 or width / 256 < NARROWEST_COLUMN:
                appearance.hidden_columns.append(range(first, last + 1))
    return appearance


def _formats(styles: bytes) -> dict[int, str]:
    codes, used = dict(BUILT_IN_FORMATS), list[str]()
    for kind, data in _records(styles):
        if kind == _NUMBER_FORMAT:
            codes[unpack_from("<H", data)[0]] = _string(data, 2)[0]
        elif kind == _CELL_STYLES:
            # The named styles come first, in records of the same kind.
            used.clear()
        elif kind == _STYLE:
            used.append(codes.get(unpack_from("<H", data, 2)[0], ""))
    return {style: code for style, code in enumerate(used) if changes_reading(code)}


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at < len(data):
        kind, at = _number(data, at)
        size, at = _number(data, at)
        yield kind, data[at : at + size]
        at += size


def _number(data: bytes, at: int) -> tuple[int, int]:
    """Seven bits in each byte, for up to four bytes. Also where it ends."""
    value = 0
    for place in range(4):
        value |= (data[at + place] & 0x7F) << 7 * place
        if data[at + place] < 0x80:
            break
    return value, at + place + 1


def _string(data: bytes, at: int) -> tuple[str, int]:
    end = at + 4 + 2 * max(0, unpack_from("<i", data, at)[0])
    return data[at + 4 : end].decode("utf-16-le"), end
