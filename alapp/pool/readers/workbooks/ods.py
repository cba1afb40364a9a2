"""The appearance of the sheets in an ods file."""

import re
from xml.parsers import expat
from zipfile import ZipFile

from alapp.jobs.progress import Progress
from alapp.pool.readers.workbooks.appearance import Appearance
from alapp.pool.readers.workbooks.xlsx import PIECE_BYTES

CONTENT = "content.xml"
_CELLS = ("table:table-cell", "table:covered-table-cell")
_MOST_REPEATS = 16_384


def ods_appearances(archive: ZipFile, progress: Progress) -> dict[str, Appearance]:
    """By the name of the sheet. They are all in one part of the archive."""
    handler, parser = _OdsHandler(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = handler.start, handler.end
    parser.CharacterDataHandler = handler.text.append
    with archive.open(CONTENT) as file:
        while piece := file.read(PIECE_BYTES):
            progress.check()
            parser.Parse(piece)
    return handler.sheets


class _OdsHandler:
    def __init__(self) -> None:
        self.sheets: dict[str, Appearance] = {}
        self.text: list[str] = []
        self._sheet = Appearance()
        self._rows = self._columns = self._declared = range(0)
        self._value_type = ""
        self._groups_closed: list[bool] = []

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name in _CELLS:
            self._columns = _next(self._columns, attributes.get("table:number-columns-repeated"))
            self._value_type = attributes.get("office:value-type", "")
            self.text.clear()
            down, across = (
                int(attributes.get(f"table:number-{each}-spanned", 1)) for each in ("rows", "columns")
            )
            if down * across > 1:
                row, column = self._rows.start, self._columns.start
                self._sheet.merged.append(((row, column), (row + down - 1, column + across - 1)))
        elif name == "table:table-row":
            self._rows = _next(self._rows, attributes.get("table:number-rows-repeated"))
            self._columns = range(0)
            if self._is_hidden(attributes):
                self._sheet.hidden_rows.append(self._rows)
        elif name == "table:table-column":
            self._declared = _next(self._declared, attributes.get("table:number-columns-repeated"))
            if self._is_hidden(attributes):
                self._sheet.hidden_columns.append(self._declared)
        elif name in ("table:table-row-group", "table:table-column-group"):
            self._groups_closed.append(attributes.get("table:display") == "false")
        elif name == "table:table":
            self._sheet = self.sheets.setdefault(attributes.get("table:name", ""), Appearance())
            self._rows = self._declared = range(0)

    def end(self, name: str) -> None:
        if name in ("table:table-row-group", "table:table-column-group"):
            self._groups_closed.pop()
        elif name in _CELLS and self._value_type and self._rows and self._columns:
            count = len(self._rows) * len(self._columns)
            # Repeats take no room in the file, so a tiny file could claim a huge filled area.
            self._sheet.add_filled(self._rows[-1], self._columns[-1], count=min(count, _MOST_REPEATS))
            if count <= _MOST_REPEATS and (code := _number_format(self._value_type, "".join(self.text))):
                for row in self._rows:
                    self._sheet.formats.setdefault(row, {}).update(dict.fromkeys(self._columns, code))

    def _is_hidden(self, attributes: dict[str, str]) -> bool:
        return attributes.get("table:visibility", "visible") != "visible" or any(self._groups_closed)


def _next(last: range, repeats: str | None) -> range:
    return range(last.stop, last.stop + int(repeats or 1))


def _number_format(value_type: str, text: str) -> str:
    """A cell holds the text that it shows, which tells its format."""
    if value_type == "percentage":
        decimals = re.search(r"[.,](\d+)\s*%", text)
        return f"0.{'0' * len(decimals[1])}%" if decimals else "0%"
    if value_type == "float" and re.fullmatch(r"0[\d -]*\d", text.strip()):
        return re.sub(r"\d", "0", text.strip())
    return ""
