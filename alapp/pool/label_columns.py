"""Which columns look as if they hold several labels for a row. This judges from samples, to be quick."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

import numpy as np
import pyarrow as pa

from alapp.core.arrays import Mask
from alapp.pool.values.cells import few_rows, filled_sample, matches, means_no_value, spread, trimmed
from alapp.pool.values.export_columns import added_columns, class_columns, exported_from, exported_sets
from alapp.pool.values.joined_cells import look_joined
from alapp.pool.values.label_cells import special_cells

YES = r"(?i)^(1([.,]0+)?|true|t|yes|y|x|checked|[✓✔√☑]|是)$"
NO = r"(?i)^(0([.,]0+)?|false|f|no|n|unchecked|☐|否)$"
_ONE = r"^1(\.0)?$"
_SAMPLE_ROWS = 1000
_NUMBERED = re.compile(r"(.*?\D)[\s_.#(-]*\d+\)?")
_NAMES_A_CLASS = re.compile(r"(?i)(code|label|class|tag|theme|topic|category|标签|类别|编码|主题)s?$")


def column_groups(cells: pa.Table, skipped: Collection[str | None] = ()) -> list[tuple[str, ...]]:
    """An export's 0/1 columns, other runs of 0/1 columns, and siblings such as `code1` and `code2`."""
    groups = [group for label in exported_sets(cells) if (group := class_columns(cells, label))]
    taken = {*skipped, *added_columns(cells)}
    siblings = defaultdict(list)
    for name in cells.column_names:
        if name not in taken and (stem := _stem(name)):
            siblings[stem].append(name)
    numbered = {stem: names for stem, names in siblings.items() if len(names) > 1}
    for stem, names in numbered.items():
        if _hold_codes(cells, stem, names) and not are_indicators(cells, names):
            groups.append(tuple(names))
            taken.update(names)
    groups += _indicator_runs(cells, taken, numbered)
    return sorted(groups, key=lambda group: cells.schema.get_field_index(group[0]))


def are_indicators(cells: pa.Table, names: Sequence[str]) -> bool:
    """Whether these are 0/1 columns, rather than columns that each name a class."""
    values = pa.concat_arrays([_values(cells[name]) for name in names])
    fits = _are_marks(values)
    if len(stems := set(map(_stem, names))) > 1 or stems == {""} or fits.all():
        return 2 * int(fits.sum()) >= len(fits)
    # Under `code1, code2`, a 1 among other numbers is the class 1.
    if matches(values.filter(~fits), r"^\d+(\.0)?$").any():
        return bool(fits.mean() > 0.98)
    return bool(fits.mean() > 0.5)


def are_ones_and_twos(cells: pa.Table, names: Sequence[str]) -> bool:
    """Whether these columns say yes and no with 1 and 2. Unlike codes, such marks repeat within a row."""
    ones, twos, numbers, noes = (
        each.sum(axis=0) for each in _matching(cells, names, _ONE, r"^2(\.0)?$", r"^\d", NO)
    )
    if 20 * twos.sum() <= ones.sum() or (ones + twos).sum() < 0.8 * numbers.sum() or noes.any():
        return False
    if 20 * np.count_nonzero((ones > 1) | (twos > 1)) > np.count_nonzero(numbers):
        return True
    # Classes that exclude each other repeat nothing, but leave no cell empty either.
    return not all(map(_stem, names)) and bool(np.isin(ones + twos, (0, len(names))).all())


def ones_are_ticks(cells: pa.Table, names: Sequence[str]) -> bool:
    """As a code, 1 would not repeat within a row, nor follow an empty first column."""
    ones, filled = _matching(cells, names, _ONE, ".")
    odd = (ones.sum(axis=0) > 1) | (ones.any(axis=0) & ~filled[0])
    return bool(20 * odd.sum() > ones.any(axis=0).sum())


def _matching(cells: pa.Table, names: Sequence[str], *patterns: str) -> list[Mask]:
    """For each pattern, which cells of a sample match it, with a row for each column."""
    rows = spread(cells.num_rows, _SAMPLE_ROWS)
    columns = [trimmed(few_rows(cells[name], rows)).fill_null("") for name in names]
    return [np.array([matches(column, pattern) for column in columns]) for pattern in patterns]


def is_joined(cells: pa.Table, name: str) -> bool:
    if class_columns(cells, name):
        return True
    # In an export of one class an item, a name is whole whatever marks it has.
    typed = cells[name].filter(~exported_from(cells, name))
    distinct = _values(typed).unique().to_pylist()
    special = special_cells(distinct)
    return any(len(classes) > 1 for classes in special.values()) or look_joined(
        [cell for cell in distinct if cell not in special]
    )


def _values(cells: pa.ChunkedArray) -> pa.Array:
    sample = filled_sample(cells, spread(len(cells), _SAMPLE_ROWS))
    return sample.filter(~means_no_value(sample))


def _are_marks(values: pa.Array) -> Mask:
    return matches(values, f"{YES}|{NO}")


def _stem(name: str) -> str:
    return numbered[1].casefold() if (numbered := _NUMBERED.fullmatch(name)) else ""


def _hold_codes(cells: pa.Table, stem: str, names: Sequence[str]) -> bool:
    """Unlike measurements and ratings, codes are shared among the columns, run out, and differ in a row."""
    if _NAMES_A_CLASS.search(stem):
        return True
    rows = spread(cells.num_rows, _SAMPLE_ROWS)

    def sample(name: str) -> list[str | None]:
        return list(trimmed(few_rows(cells[name], rows)).to_pylist())

    first = sample(names[0])
    if sample(names[-1]).count(None) <= first.count(None) + len(rows) // 20:
        return False
    later = [sample(name) for name in names[1:]]
    known = set(first)
    shared = [cell in known for each in later for cell in each if cell]
    given = [list(filter(None, row)) for row in zip(first, *later, strict=True)]
    repeats = sum(len(set(row)) < len(row) for row in given)
    return 2 * sum(shared) > len(shared) and 20 * repeats <= len(given)


def _indicator_runs(
    cells: pa.Table, taken: Collection[str | None], stems: Collection[str]
) -> Iterator[tuple[str, ...]]:
    marks = {name: _are_marks(_values(cells[name])) for name in cells.column_names if name not in taken}

    def family(name: str) -> str | None:
        """Two questions' columns can stand side by side."""
        if name not in marks or marks[name].sum() < 0.95 * len(marks[name]):
            return None
        return name.partition(":")[0] if ":" in name else _stem(name) if _stem(name) in stems else ""

    for key, names in groupby(cells.column_names, family):
        run = tuple(names)
        # An empty column belongs only if its name or its neighbours say so.
        if key is not None and (used := [at for at, name in enumerate(run) if len(marks[name])]):
            run = run if key else run[used[0] : used[-1] + 1]
            if len(run) > 1:
                yield run
