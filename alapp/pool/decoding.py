"""Bytes to text."""

import codecs
import io
from pathlib import Path

import chardet

from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.pool.limits import check_size
from alapp.pool.sheet import Extent

# What spreadsheets save text as. With every encoding allowed, rare ones win on small files.
_LIKELY = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1254", "gb18030", "big5", "cp932", "cp949"),
)
_LETTERS_AT_ONCE = 1 << 16


def read_as_utf8(path: Path, encoding: str | None, extent: Extent) -> tuple[bytes, str]:
    """The file's text in UTF-8 without a byte-order mark, and the encoding that it was read with."""
    check_size(path, size=path.stat().st_size)
    data = path.read_bytes()
    encoding = (
        encoding
        or chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_LIKELY, compat_names=False)[
            "encoding"
        ]
        or "utf-8"
    )
    try:
        # ASCII is UTF-8 already, which spares two copies of most large files.
        if encoding != "ascii" or not data.isascii():
            data = _transcoded(data, encoding)
    except (UnicodeError, LookupError) as error:
        raise AlappError(
            tr(
                "{file} is not a table in the encoding {encoding}. "
                "Choose its encoding, or save it again as CSV.",
                file=path.name,
                encoding=encoding,
            )
        ) from error
    return data[: data.rfind(b"\n") + 1] if extent is Extent.ENDED_LINES else data, encoding


def _transcoded(data: bytes, encoding: str) -> bytes:
    """Piece by piece, since decoding a large file in one call would freeze the window."""
    text, result = io.TextIOWrapper(io.BytesIO(data), encoding, newline=""), io.BytesIO()
    result.write(text.read(1).encode().removeprefix(codecs.BOM_UTF8))
    while piece := text.read(_LETTERS_AT_ONCE):
        result.write(piece.encode())
    return result.getvalue()
