"""RIS, as Zotero, EndNote, Scopus, Ovid and most other reference managers and databases export it."""

import re
from functools import partial

from rispy import TAG_KEY_MAPPING, RisParser

from alapp.pool.readers.references.decisions import with_labels_apart
from alapp.pool.readers.references.tagged import TaggedFormat, read_references
from alapp.pool.tables.decoding import FileStart

_TAGGED = re.compile(r"([A-Z][A-Z0-9]) {1,2}-(?: |$)(.*)")


class _LenientRisParser(RisParser):  # type: ignore[misc]
    def parse_line(self, line: str) -> tuple[str | None, str]:
        """Some publishers put one space before the dash of the tags that start and end a record."""
        found = _TAGGED.match(line)
        if found and (line[3] == " " or found[1] in (self.START_TAG, self.END_TAG)):
            return found[1], found[2].strip()
        return None, line.strip()


RIS = TaggedFormat(
    "RIS",
    _LenientRisParser,
    # A column named "label" would be taken for the project's labels.
    {**TAG_KEY_MAPPING, "JO": "journal", "LB": "reference_label"},
    {
        "title": ("T1",),
        "abstract": ("N2",),
        "authors": ("A1",),
        "year": ("Y1",),
        "journal": ("JF", "T2", "JA"),
    },
    one_per_line=("KW", "AU", "A1", "A2", "UR", "L1", "AD"),
    tidied=with_labels_apart,
)
read_ris = partial(read_references, RIS)


def is_ris(start: FileStart) -> bool:
    return re.search(rb"(^|[\r\n])TY  - \w+ *[\r\n]", start.text[:2000]) is not None
