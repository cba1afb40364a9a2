"""Labels that people already have: in a column, in subfolder names, or in a table of keys and labels."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints, Mask
from alapp.core.errors import AlappError
from alapp.core.sources import LABEL_COLUMN_NAMES, FoundLabels, Problem, ReadOptions
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.pool.reading import absolute, explained
from alapp.pool.tables.loading import Table, find_column, fold, read_tables
from alapp.pool.tables.raw_table import shorten
from alapp.pool.values.cells import Cells, as_mask, matches, only, tidied
from alapp.pool.values.label_cells import counted, exported_answers, meanings, no_label_reasons

MANIFEST = "manifest.csv"
"""Lists the items of exported class folders."""
_KEY_NAMES = ("key", "path", "id", "file", "filename", "file_name", "image", "name", "row")


def labels_in_column(pool: Pool, name: str) -> FoundLabels:
    column = find_column(pool.columns, name, pool.source)
    names, several, marks = _class_names(pool.cells, column.name)
    unmatched = [Problem(pool.key(item), why) for item, why in several.items() if pool.present[item]]
    found = _without_guesses(pool, names, _guessed(pool.cells, column.name), [*marks, *unmatched])
    return replace(found, blank=tuple(item for item in found.blank if item not in several))


def labels_in_folders(pool: Pool) -> FoundLabels:
    names = _subfolder_names(pool)
    loose = np.flatnonzero(pool.present & as_mask(names.is_null()))
    if len(loose) == len(pool.order):
        raise AlappError(
            tr("{folder} has no subfolders to take labels from. Choose another way.", folder=pool.source.name)
        )
    reason = tr("It is in no subfolder, so it has no label.")
    unmatched = [Problem(key, reason) for key in pool.keys.take(loose).to_pylist()]
    return _without_guesses(pool, names, _guessed_in_manifest(pool), unmatched)


def _guessed(cells: pa.Table, label: str) -> Mask:
    """The rows of an earlier export whose label no person gave."""
    origins = f"{label}_source"
    if origins not in cells.column_names:
        return np.zeros(cells.num_rows, bool)
    return matches(cells[origins], r"(?i)^\s*(model|cluster)\s*$")


def _guessed_in_manifest(pool: Pool) -> Mask:
    """The same for exported class folders. A picture that has been moved since is the user's own choice."""
    manifest = pool.source / MANIFEST
    try:
        with explained(manifest):
            cells = read_tables(manifest, [manifest], ReadOptions(), Progress()).cells
    except AlappError:
        return np.zeros(len(pool), bool)
    *names, copies = cells.column_names
    label = next((name for name in reversed(names) if f"{name}_source" in names), "")
    return as_mask(pc.is_in(pool.keys, _unguarded(cells[copies]).filter(_guessed(cells, label))))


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
    return tuple(sorted(_subfolder_names(pool).filter(pool.present).drop_null().unique().to_pylist()))


def _subfolder_names(pool: Pool) -> pa.Array:
    """Each picture's class by its folder: `cat` for `cat/day1/a.png`, and also for `train/cat/a.png`."""
    if pool.kind == "table":
        return pa.nulls(len(pool), pa.string())
    paths = pc.replace_substring(pool.cells[pool.image_column], "\\", "/") if pool.image_column else pool.keys
    for batch in pool.imports:
        if batch.key_prefix:
            rest = pc.utf8_slice_codeunits(paths, len(batch.key_prefix))
            paths = pc.if_else(pc.starts_with(paths, batch.key_prefix), rest, paths)
    while True:
        parts = pc.extract_regex(paths, r"(?s)^(?P<top>[^/]*)/(?P<rest>.*)$")
        top, rest = pc.struct_field(parts, "top"), pc.struct_field(parts, "rest")
        tops = top.filter(pool.present).drop_null().unique()
        is_wrapper = (
            len(tops) == 1 or matches(tops, r"(?i)^(train(ing)?|test(ing)?|val(id(ation)?)?|dev)$").all()
        )
        if not is_wrapper or not matches(rest, "/").any():
            return tidied(top)
        paths = rest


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
    guessed = _guessed(table.cells, label_name)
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


def _key_column(pool: Pool, table: Table, path: Path) -> tuple[str, Ints]:
    """The column that names most items, and the item that each of its rows names or -1."""
    usual = (fold(pool.options.id_column or ""), *_KEY_NAMES)
    names = [column.name for column in table.columns]
    # Any column of small numbers would pass for row numbers, so in a wider table the name must say so.
    candidates = [name for name in names if fold(name) in usual] or (
        names if pool.kind == "images" else names[:1]
    )
    if (
        len(names) > 2
        and pool.kind == "table"
        and fold(candidates[0]) not in usual
        and not pool.options.id_column
    ):
        candidates = []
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
    keys, wanted = tidied(pool.keys.take(pool.order)), _unguarded(cells)
    if pool.kind == "images":
        wanted = pc.coalesce(only(wanted, pc.is_in(wanted, keys)), pc.replace_substring(wanted, "\\", "/"))
    at = np.array(pc.index_in(wanted, keys).fill_null(-1))
    if pool.kind == "images" and (at < 0).any():
        find = _PathFinder(keys.to_pylist())
        at[at < 0] = [find(path or "") for path in wanted.filter(at < 0).to_pylist()]
    return np.where(at < 0, -1, pool.order[at])


class _PathFinder:
    """Finds a picture from a longer path, or from its bare name or stem where only one picture has that."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._keys = {key: at for at, key in enumerate(keys)}
        self._names: dict[str, int] = {}
        for at, key in enumerate(keys):
            name = key.rpartition("/")[2].casefold()
            for short in {name, name.rpartition(".")[0]}:
                self._names[short] = -1 if short in self._names else at

    def __call__(self, path: str) -> int:
        parts = PurePosixPath(path).parts
        endings = ("/".join(parts[start:]) for start in range(len(parts)))
        return next(
            (self._keys[end] for end in endings if end in self._keys), self._names.get(path.casefold(), -1)
        )


def _label_column(table: Table, key_name: str, path: Path) -> str:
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
    open_to_doubt = only(names, ~exported_answers(cells, label))
    counts = counted(open_to_doubt)
    several = {}
    if meant := meanings(counts):
        at = pc.index_in(open_to_doubt, pa.array(meant.keys(), pa.string()))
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
