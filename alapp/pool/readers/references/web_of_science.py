"""Web of Science exports. The plain text is tagged, and the tab-delimited one has the tags for a header."""

import re
from collections.abc import Sequence
from functools import partial

from rispy import WokParser

from alapp.pool.readers.references.tagged import OTHER_FIELD, PRESETS, TaggedFormat, read_references
from alapp.pool.tables.decoding import FileStart
from alapp.pool.tables.raw_table import Preset

_NAMES = {
    "TI": "title",
    "AB": "abstract",
    "AU": "authors",
    "DE": "keywords",
    "PY": "year",
    "SO": "journal",
    "DI": "doi",
}
_ONE_PER_LINE = ("AU", "AF", "BA", "BF", "BE", "CA", "GP", "C1", "CR")
read_web_of_science = partial(
    read_references, TaggedFormat("Web of Science", WokParser, _NAMES, {}, _ONE_PER_LINE)
)


def is_web_of_science(start: FileStart) -> bool:
    return re.match(rb"\s*(FN .*\s+VR .*\s+)?PT [A-Z]\s*[\r\n][A-Z][A-Z0-9] ", start.text) is not None


def presets_for_tags(header: Sequence[str]) -> dict[int, Preset]:
    """Empty for any other table."""
    if not {"PT", "TI", "UT"} <= set(header):
        return {}
    return {at: PRESETS.get(_NAMES.get(tag, ""), OTHER_FIELD) for at, tag in enumerate(header)}
