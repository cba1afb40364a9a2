"""Finding the parts of a literature record in a pool's columns, whichever database named them."""

import re
from collections.abc import Mapping
from urllib.parse import unquote

from alapp.core.sources import REFERENCE_SUFFIXES, TABLE_SUFFIXES
from alapp.pool.pool import Pool
from alapp.pool.tables.loading import fold

_NAMES = {
    "title": ("title", "ti", "article title", "document title", "primary_title", "标题", "题名"),
    "abstract": ("abstract", "ab", "abstract note", "摘要"),
    "authors": ("authors", "author", "au", "作者"),
    "year": ("year", "py", "publication year", "年份"),
    "doi": ("doi", "di"),
    "LID": ("lid",),
    "AID": ("aid",),
}
_DOI = re.compile(r"10\.\d{4,9}/\S+")
_MEDLINE_DOI = re.compile(r"^(.+) \[doi\]$", re.MULTILINE)


def record_columns(pool: Pool) -> dict[str, str]:
    """The column for each part that the pool has. Empty unless its rows look like references."""
    ours = {fold(column.name): column.name for column in pool.columns}
    found = {part: ours[name] for part, names in _NAMES.items() for name in names[::-1] if name in ours}
    is_literature = "abstract" in found or "doi" in found or came_from_references(pool)
    return found if pool.kind == "table" and "title" in found and is_literature else {}


def came_from_references(pool: Pool) -> bool:
    """Every RIS record has a type, and every MEDLINE record a PMID. A spreadsheet may have either too."""
    suffixes = {batch.source.suffix.lower() for batch in pool.imports}
    if suffixes <= set(TABLE_SUFFIXES) - set(REFERENCE_SUFFIXES):
        return False
    return pool.kind == "table" and not {"type_of_reference", "pmid"}.isdisjoint(pool.cells.column_names)


def doi_of(parts: Mapping[str, str | None]) -> str:
    """Without the address or "doi:" before it, or an empty string."""
    text = parts.get("doi") or ""
    if not text and (listed := _MEDLINE_DOI.search(f"{parts.get('LID') or ''}\n{parts.get('AID') or ''}")):
        text = listed[1].replace(" ", "")
    found = _DOI.search(unquote(text))
    return found[0].rstrip(".,;") if found else ""
