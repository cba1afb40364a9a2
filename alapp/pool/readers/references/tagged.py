"""What the tagged formats of reference managers have in common. rispy parses them all."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from rispy import RisParser

from alapp.core.errors import AlappError
from alapp.core.sources import Layout, Problem, ReadOptions
from alapp.core.text import tr
from alapp.pool.tables.decoding import encoding_notes, opened_text
from alapp.pool.tables.raw_table import Collector, Extent, Preset, RawTable, at_line

_USUAL_FIELDS = 30
# People screen by these. The other fields are kept for exports, and can be switched on.
PRESETS = {
    **dict.fromkeys(("title", "abstract", "keywords", "mesh_terms"), Preset("text")),
    **dict.fromkeys(("authors", "year", "date", "journal"), Preset(learned=False)),
    "doi": Preset("id"),
}
ORIGINAL_TAGS = "original_tags"
"""The column that tells which fields came under a fallback tag, as `title=T1`. RIS exports restore it."""
OTHER_FIELD = Preset(shown=False, learned=False)


@dataclass(frozen=True)
class TaggedFormat:
    title: str
    parser: type[RisParser]
    names: Mapping[str, str]
    """A column's name for each tag. A tag without one is its own name."""
    fallback_tags: Mapping[str, Sequence[str]]
    """For a column, the tags that some databases use in place of its own."""
    one_per_line: Collection[str] = ()
    """The tags whose further lines are further values, and not the same one wrapped."""
    has_end_tag: bool = True
    tidied: Callable[[dict[str, str]], dict[str, str]] = dict
    """Has the last word on a record's fields."""


def read_references(kind: TaggedFormat, options: ReadOptions, collector: Collector) -> RawTable:
    """Each record is a row. The values of a repeated tag are lines of one cell."""
    path, notes = collector.path, list[Problem]()
    positions: dict[str, int] = defaultdict(lambda: len(positions))
    with opened_text(path, options.encoding, collector.extent) as text:
        # Exports that were joined keep their byte-order marks.
        lines = (line.decode().lstrip("\ufeff") for line in text.each_line())

        def rows() -> Iterator[list[str | None]]:
            for record in _records(kind, lines, collector, notes):
                cells = {positions[name]: value for name, value in _fields(kind, record).items()}
                yield [cells.get(at) for at in range(len(positions))]

        collector.add_rows(rows(), text.size // 1500 + 1, _USUAL_FIELDS, None)
    if not positions and text.size and collector.extent is not Extent.ENDED_LINES:
        raise AlappError(
            tr("{file} holds no {format} records. Export it again.", file=path.name, format=kind.title)
        )
    columns = collector.columns(None)
    names = [*(name for name in PRESETS if name in positions), *(n for n in positions if n not in PRESETS)]
    # The last records may not have been read, and with them a field of their own.
    names = [name for name in names if positions[name] < len(columns)]
    return RawTable(
        names,
        [columns[positions[name]] for name in names],
        layout=Layout(text.encoding),
        notes=(*encoding_notes(path, text, options), *notes),
        presets={at: _preset(name) for at, name in enumerate(names)},
    )


def _preset(name: str) -> Preset:
    # As an id, it does not keep two records from being exact copies.
    return (
        Preset("id", shown=False, learned=False) if name == ORIGINAL_TAGS else PRESETS.get(name, OTHER_FIELD)
    )


def _records(
    kind: TaggedFormat, lines: Iterator[str], collector: Collector, notes: list[Problem]
) -> Iterator[list[str]]:
    """The lines of each. rispy would join a record that lacks its end tag to the next, or drop it."""
    parser, record = kind.parser(), list[str]()
    for number, line in enumerate(chain(lines, [None]), 1):
        tag = parser.START_TAG if line is None else parser.parse_line(line)[0]
        if record and tag == parser.END_TAG:
            yield record
            record = []
        elif tag == parser.START_TAG:
            if record and not (line is None and collector.extent is Extent.ENDED_LINES):
                if kind.has_end_tag:
                    reason = tr("The record before this line has no end. It was kept, but may be cut off.")
                    notes.append(Problem(at_line(collector.path, number), reason))
                yield record
            record = [line or ""]
        elif record and line and line.strip():
            record.append(line)


def _fields(kind: TaggedFormat, record: list[str]) -> dict[str, str]:
    parser = kind.parser()
    lines, tags = list[str](), dict[str, str]()
    last = ""
    for line in record:
        tag = parser.parse_line(line)[0]
        # rispy cannot go on with a wrapped line of a repeated tag, so such lines are joined beforehand.
        if tag is None and last not in kind.one_per_line:
            lines[-1] = f"{lines[-1].rstrip()} {line.strip()}"
        else:
            lines.append(line)
            last = tags[tag or last] = tag or last
    parser = kind.parser(mapping=tags, list_tags=list(tags), delimiter_tags_mapping={}, ignore=[])
    (entry,) = parser.parse_lines(iter([*lines, f"{parser.END_TAG}  - "]))
    values = {tag: each if isinstance(each, str) else "\n".join(each).strip() for tag, each in entry.items()}
    fields = {kind.names.get(tag, tag): value for tag, value in values.items() if value}
    for name, fallback_tags in kind.fallback_tags.items():
        if name not in fields and (tag := next(filter(values.get, fallback_tags), None)):
            fields[name] = fields.pop(kind.names.get(tag, tag))
            fields[ORIGINAL_TAGS] = f"{fields.get(ORIGINAL_TAGS, '')} {name}={tag}".lstrip()
    if kind.title == "MEDLINE" and (year := re.search(r"\d{4}", fields.get("date", ""))):
        fields["year"] = year[0]
    return kind.tidied(fields)
