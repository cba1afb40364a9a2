"""RIS: each record with the fields that it came with, and its decision as ASReview and Zotero read one."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rispy import RisWriter

from alapp.core.arrays import Ints
from alapp.core.labels import Outcomes, label_name
from alapp.core.sources import ExportResult
from alapp.core.text import tr
from alapp.core.values import LabelSource
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.pool.readers.references.decisions import (
    ASREVIEW_LABEL,
    ASREVIEW_NOTES,
    DECIDED,
    PREFIX,
    bare,
    label_note,
)
from alapp.pool.readers.references.medline import MEDLINE
from alapp.pool.readers.references.ris import RIS
from alapp.pool.readers.references.tagged import ORIGINAL_TAGS
from alapp.pool.records import doi_of
from alapp.pool.values.export_columns import added_columns

type _Record = defaultdict[str, list[str]]

_RECORDS_AT_ONCE = 1_000
_RIS_TAGS = {name: tag for tag, name in RIS.names.items()}
_MEDLINE_TAGS = {name: tag for tag, name in MEDLINE.names.items()}
_FROM_MEDLINE = {"pmid": "AN", "mesh_terms": "KW", "publication_type": "M3", "TA": "J2", "PL": "CY"}
_WORTH_FILLING = ("abstract", "doi")


@dataclass(frozen=True)
class Screened:
    """The label set that holds the decisions, and the positions of its classes that mean "include"."""

    label_set: str
    relevant: Sequence[int]
    undecided: Container[int] = ()
    """The items that were read, but skipped or disputed."""


class _Writer(RisWriter):  # type: ignore[misc]
    NEWLINE = "\r\n"

    def set_header(self, count: int) -> str:
        """Records are not numbered."""
        return ""


def write_ris(
    pool: Pool,
    label_sets: Sequence[Outcomes],
    screened: Screened,
    items: Ints,
    progress: Progress,
    path: Path,
) -> ExportResult:
    # With a byte-order mark, ASReview would lose the first record.
    with path.open("w", encoding="utf-8", newline="") as file:
        for start in range(0, len(items), _RECORDS_AT_ONCE):
            progress.report(tr("Exporting"), start, len(items))
            part, entries = items[start : start + _RECORDS_AT_ONCE], []
            for item, record in zip(part.tolist(), _records(pool, part), strict=True):
                for outcomes in label_sets:
                    _add_label(record, outcomes, item, screened)
                # Tags that rispy takes for unknown are written as they are, once for each value.
                entries.append({"type_of_reference": record.pop("TY", ["JOUR"])[0], "unknown_tag": record})
            file.write(_Writer().formats(entries) + _Writer.NEWLINE)
    unknown = tr(
        "ASReview will see no decisions, since no class is known to mean “include”. "
        "Set a goal that finds all of that class, and export again."
    )
    return ExportResult(path, len(items), notes=() if screened.relevant else (unknown,))


def _records(pool: Pool, items: Ints) -> Iterator[_Record]:
    # The labels of an earlier export give way to today's.
    cells = pool.cells.drop_columns(
        list({ASREVIEW_LABEL, *added_columns(pool.cells)} & set(pool.cells.column_names))
    )
    for item, row in zip(items.tolist(), cells.take(items).to_pylist(), strict=True):
        fields = {name: value for name, value in row.items() if value}
        for duplicate in pool.duplicates_of.get(item, ()):
            other = {column.name: cell for column, cell in pool.row(duplicate)}
            other["doi"] = doi_of(other)
            fields |= {name: other[name] for name in _WORTH_FILLING if other.get(name) and name not in fields}
        yield _tagged(fields)


def _tagged(fields: dict[str, str]) -> _Record:
    """Fields that RIS has no tag for share one note, since Zotero lists each note apart."""
    original = dict(pair.partition("=")[::2] for pair in fields.pop(ORIGINAL_TAGS, "").split())
    is_ris = "type_of_reference" in fields
    tags: Mapping[str, str] = _RIS_TAGS | original if is_ris else _RIS_TAGS
    if not is_ris and "pmid" in fields:
        tags = _RIS_TAGS | _FROM_MEDLINE | _medline_in_ris_terms(fields, original)
    record: _Record = defaultdict(list)
    untagged: list[str] = []
    for name, value in fields.items():
        tag = tags.get(name, name if is_ris and re.fullmatch(r"[A-Z][A-Z0-9]", name) else "")
        lines = [line for line in re.split(r"[\r\n]+", value) if line.strip()]
        if tag and tag != "ER":
            record[tag] += lines
        else:
            untagged += [f"{_MEDLINE_TAGS.get(name, name)}: {line}" for line in lines]
    if untagged:
        record["N1"].append(" | ".join(untagged))
    return record


def _medline_in_ris_terms(fields: dict[str, str], original: Mapping[str, str]) -> dict[str, str]:
    """Adds the fields that RIS keeps apart. Returns the tags that depend on the record."""
    if doi := doi_of(fields):
        fields.setdefault("doi", doi)
    if "BTI" in fields or original.get("title") == "BTI":
        fields["type_of_reference"] = "CHAP" if "BTI" in fields else "BOOK"
    # Reference managers split a name at its comma, which only the full form has.
    authors = {"full_authors": "AU", "authors": ""} if "full_authors" in fields else {}
    return {"pages": "SP", "BTI": "T2", **authors}


def _add_label(record: _Record, outcomes: Outcomes, item: int, screened: Screened) -> None:
    """Keywords, which are Zotero's tags, and ASReview's note never pass a model's guess off as a decision."""
    label, source = outcomes.labels.at(item), LabelSource(outcomes.sources.item(item))
    name, is_decided = label_name(label, outcomes.class_names) or "", source in DECIDED
    if source is not LabelSource.NONE:
        confidence = outcomes.confidences.item(item)
        sure = None if is_decided or np.isnan(confidence) else confidence
        record["N1"].append(label_note(outcomes.name, name, source, sure))
    is_screening = outcomes.name == screened.label_set
    is_relevant = not set(screened.relevant).isdisjoint(label or ())
    if is_decided:
        for at in sorted(label or ()):
            words = (
                outcomes.class_names[at] if is_screening else f"{outcomes.name}: {outcomes.class_names[at]}"
            )
            # Zotero would split the keyword at a semicolon.
            record["KW"].append(PREFIX + " ".join(words.replace(";", ",").split()))
    elif is_screening and item in screened.undecided:
        record["KW"].append(f"{PREFIX}undecided")
    elif is_screening:
        record["KW"].append(f"{PREFIX}not screened")
        if is_relevant:
            record["KW"].append(f"{PREFIX}to be read")
    if is_screening and screened.relevant:
        _set_decision(record, is_relevant if is_decided else None)


def _set_decision(record: _Record, relevant: bool | None) -> None:
    """ASReview takes the first such note. One that came with the record stays until someone decides here."""
    others = [note for note in record["N1"] if bare(note) not in ASREVIEW_NOTES.values()]
    if relevant is not None or len(others) == len(record["N1"]):
        record["N1"] = [ASREVIEW_NOTES[relevant], *others]
