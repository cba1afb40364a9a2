"""The appearance of a sheet in an xlsx or xlsm file."""

import posixpath
import re
from functools import cache, partial
from string import digits
from typing import IO
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

from alapp.jobs.progress import Progress
from alapp.pool.readers.workbooks.appearance import (
    BUILT_IN_FORMATS,
    LOWEST_ROW,
    NARROWEST_COLUMN,
    Appearance,
    changes_reading,
    is_too_sparse,
)

PIECE_BYTES = 1 << 18
_TRUE = ("1", "true")
_MAY_HIDE = tuple(map(re.compile, (rb"hidden\s*=\s*.[1t]", rb"width\s*=\s*.0", rb"ht(?<=\sht)\s*=\s*.0")))
_COLUMN = re.compile(rb' r="([A-Z]+)')
_ROW = re.compile(rb' r="(\d+)"')


def xlsx_appearance(archive: ZipFile, sheet: str, progress: Progress) -> Appearance:
    book = next(iter(related_parts(archive, "", "officeDocument").values()), "xl/workbook.xml")
    entries = ElementTree.fromstring(archive.read(book)).iterfind(".//{*}sheet")
    entry = {each.get("name"): each for each in entries}[sheet]
    relation = {key.rpartition("}")[2]: value for key, value in entry.items()}["id"]
    part = related_parts(archive, book, "worksheet")[relation]
    styles = related_parts(archive, book, "styles").values()
    handler = _XlsxHandler(next((_formats(archive.read(name)) for name in styles), {}))
    with archive.open(part) as file:
        if handler.formats or not _is_plain(file, progress):
            file.seek(0)
            parser = expat.ParserCreate()
            parser.StartElementHandler = handler.start
            while piece := file.read(PIECE_BYTES):
                progress.check()
                parser.Parse(piece)
    return handler.appearance


def related_parts(archive: ZipFile, part: str, kind: str) -> dict[str, str]:
    """The archive's names for the parts of one kind that `part` refers to, by the id that it uses."""
    folder, name = posixpath.split(part)
    members = {member.replace("\\", "/").lower(): member for member in archive.namelist()}
    if (listing := members.get(posixpath.join(folder, "_rels", f"{name}.rels").lower())) is None:
        return {}
    targets = {
        each.attrib["Id"]: posixpath.normpath(posixpath.join(folder, each.attrib["Target"])).lstrip("/")
        for each in ElementTree.fromstring(archive.read(listing))
        if each.get("Type", "").endswith(f"/{kind}")
    }
    return {key: members[target.lower()] for key, target in targets.items() if target.lower() in members}


def _formats(styles: bytes) -> dict[str, str]:
    """By the number of the style, as cells spell it."""
    root = ElementTree.fromstring(styles)
    codes = BUILT_IN_FORMATS | {
        int(each.get("numFmtId", 0)): each.get("formatCode", "") for each in root.iterfind("{*}numFmts/*")
    }
    used = (codes.get(int(each.get("numFmtId", 0)), "") for each in root.iterfind("{*}cellXfs/*"))
    return {str(style): code for style, code in enumerate(used) if changes_reading(code)}


def _is_plain(file: IO[bytes], progress: Progress) -> bool:
    """Whether nothing is hidden or far away. Searching the bytes is ten times faster than parsing them."""
    columns: set[bytes] = set()
    last_row, overlap = 0, b""
    for piece in iter(partial(file.read, PIECE_BYTES), b""):
        progress.check()
        text, overlap = overlap + piece, piece[-32:]
        if any(pattern.search(text) for pattern in _MAY_HIDE):
            return False
        columns.update(_COLUMN.findall(text))
        last_row = max([last_row, *map(int, _ROW.findall(text))])
    width = max((_column_number(letters.decode()) + 1 for letters in columns), default=0)
    return bool(width and last_row) and not is_too_sparse(width * last_row, 0)


@cache
def _column_number(letters: str) -> int:
    return sum(26**place * (ord(letter) - 64) for place, letter in enumerate(reversed(letters.upper()))) - 1


class _XlsxHandler:
    def __init__(self, formats: dict[str, str]) -> None:
        self.formats = formats
        self.appearance = Appearance()
        self._row = self._column = -1
        self._style = ""

    def start(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        if name == "c":
            # A row or cell without a reference follows the one before it.
            if place := attributes.get("r"):
                letters = place.rstrip(digits)
                self._row, self._column = int(place[len(letters) :]) - 1, _column_number(letters)
            else:
                self._column += 1
            self._style = attributes.get("s", "0")
        elif name in ("v", "is"):
            self.appearance.add_filled(self._row, self._column, self.formats.get(self._style, ""))
        elif name == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
            if attributes.get("hidden") in _TRUE or float(attributes.get("ht", LOWEST_ROW)) < LOWEST_ROW:
                self.appearance.hidden_rows.append(range(self._row, self._row + 1))
        elif name == "col":
            columns = range(int(attributes.get("min", 1)) - 1, int(attributes.get("max", 0)))
            if attributes.get("hidden") in _TRUE or float(attributes.get("width", 1)) < NARROWEST_COLUMN:
                self.appearance.hidden_columns.append(columns)
