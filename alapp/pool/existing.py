"""Labels that people already have: in a column, in subfolder names, or in a table of keys and labels."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints, Mask
from alapp.core.errors import AlappError
from alapp.core.sources import LABEL_COLUMN_NAMES, FoundLabels, Problem, ReadOptions
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.pool.readers.registry import read_tables
from alapp.pool.reading import absolute, explained
from alapp.pool.tables.loading import NamedTable, find_column, fold
from alapp.pool.values.cells import Cells, as_mask, matches, only, shorten, tidied
from alapp.pool.values.label_cells import GUESSED, counted, exported_from, no_label_reasons, special_cells

MANIFEST = "manifest.csv"
"""Lists the items of exported class folders."""
_KEY_NAMES = ("key", "path", "id", "file", "filename", "file_name", "image", "name", "row")


def labels_in_column(pool: Pool, name: str) -> FoundLabels:
    column = find_column(pool.columns, name, pool.source)
    names, several, marks = _class_names(pool.cells, column.name)
    unmatched = [Problem(pool.key(item), why) for item, why in several.items() if pool.present[item]]
    guessed = exported_from(pool.cells, column.name, GUESSED)
    found = _without_guesses(pool, names, guessed, [*marks, *unmatched])
    return replace(found, blank=tuple(item for item in found.blank if item not in several))


def labels_in_folders(pool: Pool) -> FoundLabels:
    names = pool.item_kind.subfolders()
    loose = np.flatnonzero(pool.present & as_mask(names.is_null()))
    if len(loose) == len(pool.order):
        raise AlappError(
            tr("{folder} has no subfolders to take labels from. Choose another way.", folder=pool.source.name)
        )
    reason = tr("It is in no subfolder, so it has no label.")
    unmatched = [Problem(key, reason) for key in pool.keys.take(loose).to_pylist()]
    return _without_guesses(pool, names, _guessed_in_manifest(pool), unmatched)


def _guessed_in_manifest(pool: Pool) -> Mask:
    """The pictures that an export sorted by a model's label, unless the user has moved them since."""
    manifest = pool.source / MANIFEST
    try:
        with explained(manifest):
            cells = read_tables(manifest, [manifest], ReadOptions(), Progress()).cells
    except AlappError:
        return np.zeros(len(pool), bool)
    *names, copies = cells.column_names
    label = next((name for name in reversed(names) if f"{name}_source" in names), "")
    guessed = exported_from(cells, label, GUESSED)
    return as_mask(pc.is_in(pool.keys, _unguarded(cells[copies]).filter(guessed)))


def _without_guesses(
    pool: Pool, names: pa.Array, guessed: Mask, unmatched: Sequence[Problem] = ()
) -> FoundLabels:
    if not guessed.any():
        return _found(pool, names, unmatched)
    reason, keys = _by_a_model(), pool.keys.filter(guessed & pool.present).to_pylist()
    found = _found(pool, only(names, ~guessed), [*unmatched, *(Problem(key, reason) for key in keys)])
    return replace(found, blank=())


def _by_a_model() -> str:
    return tr("A model gave this label, so it was not taken as an answer.")


def subfolders(pool: Pool) -> tuple[str, ...]:
    """The class names that `labels_in_folders` would give."""
    return tuple(sorted(pool.item_kind.subfolders().filter(pool.present).drop_null().unique().to_pylist()))


def labels_in_file(pool: Pool, path: Path | str) -> FoundLabels:
    """From a table with a column of keys and a column of labels, such as an earlier export."""
    path = absolute(path)
    with explained(path):
        table = read_tables(path, [path], ReadOptions(put_back=("hidden",)), Progress())
        if len(table.columns) < 2:
            raise AlappError(
                tr("{file} needs a column of keys and a column of labels. Add the other.", file=path.name)
            )
        key_name, items = _key_column(pool, table, path)
        if table.layout.header_row and _items_named(pool, pa.array([key_name]))[0] >= 0:
            table = read_tables(path, [path], ReadOptions(header_row=0, put_back=("hidden",)), Progress())
            key_name, items = _key_column(pool, table, path)
    label_name = _label_column(table, key_name, path)
    by_row, several, unmatched = _class_names(table.cells, label_name)
    keys, labels = table.cells[key_name].to_pylist(), by_row.to_pylist()
    unmatched += [Problem(keys[row] or "", why) for row, why in several.items()]
    guessed = exported_from(table.cells, label_name, GUESSED)
    names: dict[int, set[str]] = defaultdict(set)
    for key, label, item, by_model in zip(keys, labels, items.tolist(), guessed, strict=True):
        if label is None:
            continue
        if by_model:
            unmatched.append(Problem(key or "", _by_a_model()))
        elif item < 0:
            unmatched.append(Problem(key or "", tr("No single item has this key.")))
        else:
            names[item].add(label)
    by_item: list[str | None] = [None] * len(pool)
    for item, given in names.items():
        if len(given) == 1:
            (by_item[item],) = given
        else:
            reason = tr(
                "It is listed with different labels: {labels}.", labels=shorten(", ".join(sorted(given)))
            )
            unmatched.append(Problem(pool.key(item), reason))
    found = _found(pool, pa.array(by_item, pa.string()), unmatched)
    undecided = {*names, *items[list(several)].tolist()}
    return replace(found, blank=tuple(item for item in found.blank if item not in undecided))


def _key_column(pool: Pool, table: NamedTable, path: Path) -> tuple[str, Ints]:
    """The column that names most items, and the item that each of its rows names or -1."""
    usual = (fold(pool.options.id_column or ""), *_KEY_NAMES)
    names = [column.name for column in table.columns]
    candidates = [name for name in names if fold(name) in usual] or pool.item_kind.key_columns(names)
    found = {name: _items_named(pool, table.cells[name]) for name in candidates}
    best = max(found, key=lambda name: len(np.unique(found[name][found[name] >= 0])), default=None)
    if best is None or (found[best] < 0).all():
        raise AlappError(
            tr(
                "No column of {file} names items of this project. "
                "Add a column “key” with keys such as “{key}”.",
                file=path.name,
                key=shorten(pool.key(pool.order[0])),
            )
        )
    return best, found[best]


def _items_named(pool: Pool, cells: Cells) -> Ints:
    at = pool.item_kind.find(tidied(pool.keys.take(pool.order)), _unguarded(cells))
    return np.where(at < 0, -1, pool.order[at])


def _label_column(table: NamedTable, key_name: str, path: Path) -> str:
    others = {fold(column.name): column.name for column in table.columns if column.name != key_name}
    if len(others) == 1:
        return next(iter(others.values()))
    if name := next((others[name] for name in (*LABEL_COLUMN_NAMES, "category") if name in others), None):
        return name
    raise AlappError(
        tr("It is not clear which column of {file} holds the labels. Name it “label”.", file=path.name)
    )


def _unguarded(cells: Cells) -> pa.Array:
    """Without the apostrophe that a CSV export sets before what looks like a formula."""
    return pc.replace_substring_regex(tidied(cells), r"^'([-=+@])", r"\1")


def _class_names(cells: pa.Table, label: str) -> tuple[pa.Array, dict[int, str], list[Problem]]:
    """Each row's class or null, the reason for each row that lists several, and the marks for no label."""
    names = _unguarded(cells[label])
    typed_in = only(names, ~exported_from(cells, label))
    counts = counted(typed_in)
    several = {}
    if meant := special_cells(counts):
        at = pc.index_in(typed_in, pa.array(meant.keys(), pa.string()))
        single = pa.array([each[0] if len(each) == 1 else None for each in meant.values()], pa.string())
        names = pc.if_else(at.is_valid(), tidied(single).take(at), names)
        reasons = pa.array([_lists_several(each) for each in meant.values()], pa.string()).take(at)
        rows = np.flatnonzero(as_mask(reasons.is_valid()))
        several = dict(zip(rows.tolist(), reasons.drop_null().to_pylist(), strict=True))
    # A column of whole numbers with gaps comes from pandas as `1.0`, which means the class `1`.
    if matches(names.drop_null().unique(), r"^-?\d+(\.0)?$").all():
        names = pc.replace_substring_regex(names, r"\.0$", "")
    return names, several, [Problem(*mark) for mark in no_label_reasons(meant, counts)]


def _lists_several(classes: Sequence[str]) -> str | None:
    if len(classes) < 2:
        return None
    return tr(
        "It lists several labels ({labels}), and an item has one class. It stays unlabeled.",
        labels=shorten(", ".join(classes)),
    )


def _found(pool: Pool, by_item: pa.Array, unmatched: Sequence[Problem] = ()) -> FoundLabels:
    named = as_mask(by_item.is_valid())
    items = np.flatnonzero(named & pool.present)
    names = dict(zip(items.tolist(), by_item.take(items).to_pylist(), strict=True))
    spellings = defaultdict(list)
    counts = Counter(names.values())
    for name, _ in counts.most_common():
        spellings[name.casefold()].append(name)
    similar = tuple(tuple(group) for group in spellings.values() if len(group) > 1)
    blank = np.flatnonzero(~named & pool.present).tolist() if len(spellings) == 1 else []
    return FoundLabels(names, tuple(unmatched), similar, tuple(blank))
