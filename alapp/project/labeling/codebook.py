"""Classes to and from the rows of a codebook sheet."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pyarrow as pa

from alapp.core.values import LabelClass
from alapp.export.writing import closed_to_files, export_table
from alapp.jobs.progress import Progress
from alapp.pool.codebook import CodebookEntry
from alapp.pool.pool import Pool
from alapp.project.state.new_classes import checked_name, new_classes


def with_codebook(
    classes: Sequence[LabelClass], entries: Sequence[CodebookEntry], pool: Pool, *, multiple: bool
) -> list[LabelClass]:
    """These classes, then the codebook's further ones, each with what the codebook says of it."""
    named = {checked_name(entry.name, multiple=multiple): entry for entry in entries}
    return [
        _with_entry(each, named[each.name], pool) if each.name in named else each
        for each in (*classes, *new_classes(named, classes))
    ]


def _with_entry(label_class: LabelClass, entry: CodebookEntry, pool: Pool) -> LabelClass:
    """An empty cell leaves the class as it is. An example that is a picture's key means that picture."""
    found = {text: pool.find(text) if pool.item_kind.has_files else None for text in entry.examples}
    known = {_wording(pool, item) for item in label_class.examples}
    pictures = (int(item) for item in found.values() if item is not None)
    return replace(
        label_class,
        description=entry.description or label_class.description,
        keywords=entry.keywords or label_class.keywords,
        examples=tuple(dict.fromkeys((*label_class.examples, *pictures))),
        quotes=tuple(text for text, item in found.items() if item is None and text not in known)
        or label_class.quotes,
    )


def write_codebook(classes: Sequence[LabelClass], pool: Pool, path: Path, project: Path) -> None:
    examples = ([*each.quotes, *(_wording(pool, item) for item in each.examples)] for each in classes)
    columns = {
        "name": [each.name for each in classes],
        "description": [each.description for each in classes],
        "keywords": [", ".join(each.keywords) for each in classes],
        "examples": ["\n".join(filter(None, texts)) for texts in examples],
    }
    table = pa.table({name: pa.array(cells, pa.string()) for name, cells in columns.items()})
    protected = closed_to_files(pool, [project, *(batch.source for batch in pool.imports)])
    export_table(table, path, exact=False, protected=protected, progress=Progress())


def _wording(pool: Pool, item: int) -> str:
    """An example item on one line of a sheet: a picture's key, or a row's free text."""
    if pool.item_kind.has_files:
        return pool.key(item)
    texts = (
        pool.cells[each.name][item].as_py() for each in pool.columns if each.role == "text" and each.shown
    )
    return " ".join(" ".join(filter(None, texts)).replace("|", " ").split())
