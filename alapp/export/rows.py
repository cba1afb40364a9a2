"""The rows of an export, handed to a format's writer a part at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints
from alapp.core.labels import Outcomes, label_name
from alapp.core.sources import Column
from alapp.core.text import tr
from alapp.core.values import Certified, LabelSource
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.pool.tables.loading import fold
from alapp.pool.values.cells import Cells, matches, only, tidied, whole
from alapp.pool.values.typed_cells import as_text, type_name

_ADDED = ("label", "label_source", "confidence")


@dataclass(frozen=True)
class ExportRows:
    """`cells` holds one string column for each of `columns`."""

    columns: Sequence[Column]
    cells: Sequence[Cells]
    progress: Progress
    title: Sequence[Sequence[str]] = ()
    """Rows to write above the header."""
    hidden: frozenset[int] = frozenset()
    """The rows that their workbook hid."""

    def __len__(self) -> int:
        return len(self.cells[0])

    def parts(self, most_cells: int = 500_000) -> Iterator[list[pa.Array]]:
        step = max(1, most_cells // len(self.columns))
        for start in range(0, len(self), step):
            self.progress.report(tr("Exporting"), start, len(self))
            yield [whole(cells.slice(start, step)) for cells in self.cells]

    def with_column(self, name: str, cells: Cells) -> ExportRows:
        (name,) = _free_names([name], self.columns)
        return replace(self, columns=[*self.columns, _text_column(name)], cells=[*self.cells, cells])


def labelled_rows(pool: Pool, outcomes: Outcomes, items: Ints, progress: Progress) -> ExportRows:
    """The source's columns, then the label, its source, its confidence, and whether it is certified."""
    columns = list(pool.columns)
    everything = np.array_equal(items, np.arange(len(pool)))
    cells = [pool.cells[c.name] if everything else pool.cells[c.name].take(items) for c in columns]
    if pool.item_kind.has_files and not any(fold(column.name) == "path" for column in columns):
        columns.insert(0, _text_column("path"))
        cells.insert(0, _paths(pool, items))
    label, origin, confidence = _free_names(_ADDED, columns)
    labels, sources = outcomes.labels[items], outcomes.sources[items]
    distinct, places = labels.distinct()
    names = pa.array([label_name(each, outcomes.class_names) for each in distinct], pa.string())
    guessed = np.isin(sources, (LabelSource.MODEL, LabelSource.CLUSTER))
    confidences = np.where(guessed, outcomes.confidences[items], np.nan).astype(np.float64).round(4)
    rows = ExportRows(
        [
            *columns,
            _text_column(label),
            _text_column(origin),
            Column(confidence, confidence, "number", stored_as="double"),
        ],
        [
            *cells,
            names.take(places),
            pa.array([source.exported for source in LabelSource]).take(sources),
            as_text(pa.array(confidences, mask=np.isnan(confidences))),
        ],
        progress,
    )
    if outcomes.certified is None:
        return rows
    marks = np.where(labels.known, outcomes.certified[items], len(Certified))
    return rows.with_column(
        f"{label}_certified", pa.array([*(each.exported for each in Certified), ""]).take(marks)
    )


def with_plain_percentages(rows: ExportRows) -> ExportRows:
    """For formats with types. A workbook's `12%` is the number 0.12."""
    pairs = zip(rows.columns, rows.cells, strict=True)
    return replace(rows, cells=[as_fractions(cells) if c.number_format else cells for c, cells in pairs])


def as_fractions(cells: Cells) -> Cells:
    # Moving the point in the text gives the number that was stored, where dividing would round.
    is_percentage = matches(cells, r"^-?\d+(\.\d+)?%$")
    fractions = pc.replace_substring(only(cells, is_percentage), "%", "e-2").cast(pa.float64())
    return pc.coalesce(fractions.cast(pa.string()), cells)


def _paths(pool: Pool, items: Ints) -> Cells:
    if pool.image_column:
        return tidied(pool.named_paths).take(items)
    # One import on its own needs no prefix to tell it from the others.
    batches = np.unique(pool.batches[items])
    prefix = pool.imports[batches[0]].key_prefix if len(batches) == 1 else ""
    return pc.utf8_slice_codeunits(pool.keys.take(items), len(prefix))


def table_rows(table: pa.Table, progress: Progress) -> ExportRows:
    columns = [Column(f.name, f.name, "category", stored_as=type_name(f.type)) for f in table.schema]
    return ExportRows(columns, [as_text(cells) for cells in table.columns], progress)


def _text_column(name: str) -> Column:
    return Column(name, name, "category", stored_as="string")


def _free_names(names: Sequence[str], columns: Sequence[Column]) -> Sequence[str]:
    taken = {fold(column.name) for column in columns}
    while taken.intersection(names):
        names = [f"alapp_{name}" for name in names]
    return names
