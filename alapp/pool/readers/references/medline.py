"""MEDLINE, which PubMed saves as .nbib and, under the name "PubMed", as .txt."""

import re
from functools import partial

from rispy import RisParser

from alapp.pool.readers.references.tagged import TaggedFormat, read_references
from alapp.pool.tables.decoding import FileStart

_TAGGED = re.compile(r"([A-Z][A-Z0-9 ]{3})-(?: |$)(.*)")


class _MedlineParser(RisParser):  # type: ignore[misc]
    START_TAG = "PMID"

    def parse_line(self, line: str) -> tuple[str | None, str]:
        """As in RIS, but a tag has up to four letters."""
        found = _TAGGED.match(line)
        return (found[1].strip(), found[2].strip()) if found else (None, line.strip())


_NAMES = {
    "PMID": "pmid",
    "TI": "title",
    "AB": "abstract",
    "AU": "authors",
    "FAU": "full_authors",
    "AD": "author_address",
    "DP": "date",
    "JT": "journal",
    "OT": "keywords",
    "MH": "mesh_terms",
    "PT": "publication_type",
    "LA": "language",
    "VI": "volume",
    "IP": "number",
    "PG": "pages",
    "IS": "issn",
}
_FALLBACK_TAGS = {"title": ("BTI", "TT"), "abstract": ("OAB",), "authors": ("CN",), "journal": ("TA",)}
MEDLINE = TaggedFormat("MEDLINE", _MedlineParser, _NAMES, _FALLBACK_TAGS, has_end_tag=False)
read_medline = partial(read_references, MEDLINE)


def is_medline(start: FileStart) -> bool:
    return re.match(rb"\s*PMID- *\d", start.text) is not None
