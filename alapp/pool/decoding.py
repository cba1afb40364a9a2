"""Bytes to text."""

import codecs
import io
from pathlib import Path

import chardet
import pyarrow as pa

from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.pool.cells import as_one_cell
from alapp.pool.limits import check_size
from alapp.pool.sheet import Extent

# What spreadsheets save text as. With every encoding allowed, rare ones win on small files.
_LIKELY = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1254", "gb18030", "big5", "cp932", "cp949"),
)
_JUDGED = 1 << 21
_LETTERS_AT_ONCE = 1 << 16


def read_as_utf8(path: Path, encoding: str | None, extent: Extent) -> tuple[bytes, str]:
    """The file's text in UTF-8 without a byte-order mark, and the encoding that it was read with."""
    check_size(path, size=path.stat().st_size)
    data = path.read_bytes()
    if not encoding:
        part = _telling_part(data)
        found = chardet.detect(part, max_bytes=_JUDGED, include_encodings=_LIKELY, compat_names=False)
        encoding = found["encoding"] or "utf-8"
    try:
        data = _as_utf8(data, encoding).removeprefix(codecs.BOM_UTF8)
    except (UnicodeError, LookupError, pa.ArrowInvalid) as error:
        raise AlappError(
            tr(
                "{file} is not a table in the encoding {encoding}. "
                "Choose its encoding, or save it again as CSV.",
                file=path.name,
                encoding=encoding,
            )
        ) from error
    return data[: data.rfind(b"\n") + 1] if extent is Extent.ENDED_LINES else data, encoding


def _telling_part(data: bytes) -> bytes:
    """From where the plain ASCII ends, which may be far into the file."""
    starts = range(0, len(data), _LETTERS_AT_ONCE)
    start = next((at for at in starts if not data[at : at + _LETTERS_AT_ONCE].isascii()), 0)
    # One byte more tells the detector that a last, cut-off letter is no error.
    return data[start : start + _JUDGED + 1]


def _as_utf8(data: bytes, encoding: str) -> bytes:
    """Never in one Python call, which on a large file would freeze the window."""
    if encoding in ("ascii", "utf-8", "utf-8-sig"):
        # Most files need no copy. The cast checks every byte.
        as_one_cell(pa.py_buffer(data)).cast(pa.large_string())
        return data
    text, result = io.TextIOWrapper(io.BytesIO(data), encoding, newline=""), io.BytesIO()
    while piece := text.read(_LETTERS_AT_ONCE):
        result.write(piece.encode())
    return result.getvalue()
