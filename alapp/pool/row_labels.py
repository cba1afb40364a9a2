"""The label in each row of a table, from one column or from several."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints, Mask
from alapp.core.errors import AlappError
from alapp.core.sources import Column, Problem
from alapp.core.text import tr, trn
from alapp.core.values import Answer
from alapp.pool.copies import codes
from alapp.pool.label_columns import NO, YES, are_indicators, are_ones_and_twos, ones_are_ticks
from alapp.pool.tables.loading import fold
from alapp.pool.values.cells import Cells, matches, means_no_value, only, shorten, tidied, whole
from alapp.pool.values.export_columns import GUESSED, class_columns, exported_from, exported_sets
from alapp.pool.values.joined_cells import split_cells
from alapp.pool.values.label_cells import (
    class_meant,
    counted,
    list_members,
    no_label_reasons,
    plain_code,
    special_cells,
    unguarded,
)

type _Classes = Sequence[str] | None
"""A cell's classes, or `None` for no label."""
type Known = Mapping[str, str]
"""The class that each name or code stands for."""


@dataclass(frozen=True)
class RowLabels:
    answers: Sequence[Answer | None]
    guessed: Mask
    """The rows that a model labeled."""
    refused: Mapping[int, str] = field(default_factory=dict)
    """The reason for each row whose cells give no answer."""
    notes: Sequence[Problem] = ()


def in_column(
    cells: pa.Table, columns: Sequence[Column], label: str, known: Known, *, multiple: bool
) -> RowLabels:
    names, exported = unguarded(cells[label]), exported_from(cells, label)
    own = class_columns(cells, label)
    indicators = [column for column in columns if column.name in own]
    headed = set(_indicated_classes(indicators, label))
    written, written_at = _distinct(only(names, exported))
    typed, typed_at = _distinct(only(names, ~exported))
    literal: list[_Classes] = [None if cell is None else [cell] for cell in written]
    if multiple or indicators:
        literal = [_exported_classes(cell, headed) for cell in written]
    whole_names = headed.union(known, *filter(None, literal))
    meant, notes = _meanings(only(names, ~exported), whole_names, split=multiple)
    distinct = [*literal, *(None if cell is None else meant[cell] for cell in typed)]
    places = np.where(exported, written_at, len(literal) + typed_at)
    guessed = exported_from(cells, label, GUESSED)
    if indicators:
        ticked, ticked_at, _ = _ticked(cells, indicators, label)
        if any("|" in name for name in headed):
            # The joined cell cannot tell a bar within a name from one between names.
            distinct, places = [*distinct, *ticked], np.where(exported, len(distinct) + ticked_at, places)
        else:
            notes += _other_ticks(distinct, places, ticked, ticked_at, headed, label)
    found = _row_labels(_without_decimals(distinct), places, guessed, known, multiple)
    return replace(found, notes=[*notes, *found.notes])


def _other_ticks(
    joined: Sequence[_Classes],
    joined_at: Ints,
    ticked: Sequence[_Classes],
    ticked_at: Ints,
    headed: set[str],
    label: str,
) -> list[Problem]:
    """An export has each label twice, and nothing tells which of the two was edited."""
    pairs, places = _distinct_rows(np.column_stack([joined_at, ticked_at]))
    differ = [
        ticked[b] is not None and headed.intersection(joined[a] or ()) != set(ticked[b] or ())
        for a, b in pairs.tolist()
    ]
    if not len(rows := np.flatnonzero(np.array(differ, bool)[places])):
        return []
    reason = trn(
        "In data row {row}, the 0/1 columns differ from “{name}”, which was read. "
        "If you edited the 0/1 columns, take the labels from those instead.",
        "In {count} rows, such as data row {row}, the 0/1 columns differ from “{name}”, which was read. "
        "If you edited the 0/1 columns, take the labels from those instead.",
        len(rows),
        row=rows[0] + 1,
        name=shorten(label),
    )
    return [Problem(label, reason)]


def in_columns(cells: pa.Table, columns: Sequence[Column], known: Known, *, multiple: bool) -> RowLabels:
    """From 0/1 columns, or from columns that each name a class."""
    names = [column.name for column in columns]
    exported = (label for label in exported_sets(cells) if set(names) <= set(class_columns(cells, label)))
    prefixes = {name.partition(":")[0] if ":" in name[:-1] else "" for name in names}
    label = next(exported, prefixes.pop() if len(prefixes) == 1 else "")
    stacked = pa.concat_arrays([unguarded(cells[name]) for name in names])
    levels, at = _distinct(stacked)
    given = {plain_code(cell) for cell in levels if cell}
    head_classes = "1" in given and all(name in known for name in _indicated_classes(columns, label))
    are_known = "0" not in given and 2 * len(given & known.keys()) > len(given)
    hold_classes = are_known and not head_classes and not ones_are_ticks(cells, names)
    if not hold_classes and are_ones_and_twos(cells, names):
        raise AlappError(
            tr(
                "The columns {names} hold 1 and 2, and either could mean yes. Write 1 for yes and 0 for no.",
                names=shorten(", ".join(names), 100),
            )
        )
    if head_classes or (not hold_classes and are_indicators(cells, names)):
        distinct, places, refused = _ticked(cells, columns, label)
        found = _row_labels(distinct, places, exported_from(cells, label, GUESSED), known, multiple)
        return replace(found, refused={**found.refused, **refused})
    meant, notes = _meanings(stacked, (), split=False)
    classes = _without_decimals([None if cell is None else meant[cell] for cell in levels])
    rows, places = _distinct_rows(at.reshape(len(names), -1).T)
    in_rows = ([each for level in row if (each := classes[level]) is not None] for row in rows.tolist())
    distinct = [list(chain.from_iterable(each)) if each else None for each in in_rows]
    found = _row_labels(distinct, places, np.zeros(len(places), bool), known, multiple)
    return replace(found, notes=[*notes, *found.notes])


def _distinct(cells: Cells) -> tuple[list[str | None], Ints]:
    """The cells that occur, and each row's position among them."""
    encoded = pc.dictionary_encode(whole(cells), null_encoding="encode")
    return encoded.dictionary.to_pylist(), np.asarray(encoded.indices)


def _distinct_rows(matrix: Ints) -> tuple[Ints, Ints]:
    matrix = np.ascontiguousarray(matrix)
    width = pa.binary(matrix.shape[1] * matrix.itemsize)
    places = codes(pa.Array.from_buffers(width, len(matrix), [None, pa.py_buffer(matrix)]))
    return matrix[np.unique(places, return_index=True)[1]], places


def _exported_classes(cell: str | None, known: Collection[str]) -> _Classes:
    if cell is None:
        return ()
    is_list = cell not in known and cell.startswith(('["', "[]"))
    listed = list_members(cell) if is_list else None
    return [name for part in cell.split("|") if (name := part.strip())] if listed is None else listed


def _meanings(
    cells: Cells, known: Collection[str], *, split: bool
) -> tuple[dict[str, _Classes], list[Problem]]:
    """For cells that people wrote."""
    counts = counted(cells)
    special = special_cells(counts)
    notes = [Problem(*mark) for mark in no_label_reasons(special, counts)]
    plain = [cell for cell in counts if cell not in special]
    meant: dict[str, _Classes] = {cell: [cell] for cell in plain}
    if split:
        joined, doubts = split_cells(plain, set(known).union(*special.values()))
        meant |= {cell: classes or None for cell, classes in joined.items()}
        notes += doubts
    meant |= {cell: classes or list_members(cell) for cell, classes in special.items()}
    return meant, notes


def _without_decimals(distinct: Sequence[_Classes]) -> Sequence[_Classes]:
    """A column of whole numbers with gaps comes from pandas as `1.0`, which means the class `1`."""
    if all(re.fullmatch(r"-?[0-9]+(\.0)?", name) for each in distinct for name in each or ()):
        return [each and [name.removesuffix(".0") for name in each] for each in distinct]
    return distinct


def _indicated_classes(columns: Iterable[Column], label: str) -> list[str]:
    # A column's name has lost any double spaces, but it alone is whole where several rows make the header.
    headers = (c.header if fold(c.header) == fold(c.name) else c.name for c in columns)
    names = [header.split(":", label.count(":") + 1)[-1] if label else header for header in headers]
    return [name or "" for name in unguarded(pa.array(names, pa.string())).to_pylist()]


def _ticked(
    cells: pa.Table, columns: Sequence[Column], label: str
) -> tuple[list[_Classes], Ints, dict[int, str]]:
    """The distinct labels in 0/1 columns, each row's position among them, and the rows that fit no label."""
    ticks = np.zeros(((len(columns) + 7) // 8, cells.num_rows), np.uint8)
    answered = np.zeros(cells.num_rows, bool)
    refused: dict[int, str] = {}
    for at, column in enumerate(columns):
        levels, places = _distinct(cells[column.name])
        marks = tidied(pa.array(levels, pa.string())).fill_null("")
        yes, no = matches(marks, YES), matches(marks, NO)
        empty = matches(marks, "^$") | (means_no_value(marks) & ~matches(marks, r"\?"))
        ticks[at // 8] |= (yes.astype(np.uint8) << at % 8)[places]
        answered |= (yes | no)[places]
        for row in np.flatnonzero(~(yes | no | empty)[places]).tolist():
            if row not in refused:
                refused[row] = tr(
                    "“{cell}” in the column “{name}” is neither yes nor no, so the row stays unlabeled. "
                    "Write 1 or 0.",
                    cell=shorten(levels[places[row]] or ""),
                    name=shorten(column.name),
                )
    answered[list(refused)] = False
    rows, places = _distinct_rows(ticks.T)
    names = np.array(_indicated_classes(columns, label), object)
    members = np.unpackbits(rows.astype(np.uint8), axis=1, count=len(names), bitorder="little").view(bool)
    return [*(names[row].tolist() for row in members), None], np.where(answered, places, len(rows)), refused


def _row_labels(
    distinct: Sequence[_Classes], places: Ints, guessed: Mask, known: Known, multiple: bool
) -> RowLabels:
    meant = {cell: class_meant(cell, known) for each in distinct for cell in each or ()}
    distinct = [each and [meant[cell] for cell in each] for each in distinct]
    answers = np.full(len(distinct), None, object)
    reasons = {}
    for at, classes in enumerate(distinct):
        if classes is None:
            continue
        if multiple:
            answers[at] = frozenset(classes)
        elif len(set(classes)) == 1:
            answers[at] = classes[0]
        elif classes:
            reasons[at] = tr(
                "It lists several labels ({labels}), and an item has one class. It stays unlabeled.",
                labels=shorten(", ".join(classes)),
            )
    several = np.flatnonzero(np.isin(places, list(reasons)) & ~guessed).tolist()
    refused = {row: reasons[places[row]] for row in several}
    return RowLabels(answers[places].tolist(), guessed, refused, _unknown_codes(meant.values(), known))


def _unknown_codes(names: Iterable[str], known: Known) -> list[Problem]:
    if not any(word.isdecimal() and word != name for word, name in known.items()):
        return []
    return [
        Problem(name, tr("The codebook has no code {code}, so it became a class of its own.", code=name))
        for name in dict.fromkeys(names)
        if name not in known and re.fullmatch(r"-?[\d.]+", name)
    ]
