import json

import numpy as np
import pyarrow as pa
import pytest

from alapp.core.sources import ReadOptions
from alapp.pool.saving import pack, unpack
from tests.pool.older import migrated


def test_copies_match_in_every_column_but_an_id_that_is_not_shown(table):
    cells = {"n": "abcd", "x": [1, 2, 1, 1], "note": "ppqp"}
    assert table(ReadOptions(id_column="n"), **cells).copy_of.tolist() == [0, 1, 2, 3]
    unseen = ReadOptions(id_column="n", ignore=("note",), shown={"n": False})
    assert table(unseen, **cells).copy_of.tolist() == [0, 1, 2, 0]


def test_finding_and_searching(table):
    pool = table(
        ReadOptions(id_column="n", ignore=("secret",)), n=["2", "1", "b"], t=["Öl", "a.c", "x"], secret="zzz"
    )
    assert [pool.find(key) for key in ("1", "2", "b", "3", "")] == [1, 0, 2, None, None]
    assert pool.index.find_all(pa.array(["b", "?"])).tolist() == [2, -1]
    assert [np.flatnonzero(pool.search(text)).tolist() for text in ("öL", ".", "B", "z", "la")] == [
        [0],
        [1],
        [2],
        [],
        [],
    ]


def test_a_pool_survives_packing(table):
    pool = table(ReadOptions(ignore=("y",), roles={"x": "text"}), x=["1,5", "2"], y=["AA", "Aa"])
    description, tables = pack(pool)
    again = unpack(json.loads(json.dumps(description)), tables, {}, pool.source.parent)
    assert (again.imports, again.columns, again.cells, again.keys) == (
        pool.imports,
        pool.columns,
        pool.cells,
        pool.keys,
    )


@pytest.mark.parametrize(
    "reason",
    [
        "“ten” in data row 2 is not a number or date like the others. The model takes it as empty.",
        "2 cells, such as “ten” in data row 2, are not numbers or dates like the others. "
        "The model takes them as empty.",
        "第 2 个数据行的“ten”与其他行不同，不是数字或日期。模型将其视为空值。",
    ],
)
def test_a_stored_note_on_odd_cells_gives_way_to_the_present_one(table, reason):
    pool = table(x=[*np.linspace(0, 1, 40), "twelve"], y=[*"ab" * 20, "Total"])
    assert len(pool.problems) > len(pool.notes) > 0
    description, tables = pack(pool)
    description["notes"].append({"where": "Column “x”", "reason": reason})
    assert migrated(description, tables, pool.source.parent).problems == pool.problems
