from dataclasses import replace

import pytest

from alapp.core.errors import AlappError
from alapp.core.progress import Progress
from alapp.core.sources import ReadOptions
from alapp.pool.roles import assign_roles
from alapp.pool.tables import read_tables

N = range(40)


@pytest.mark.parametrize(
    ("name", "cells", "role"),
    [
        ("size", [("n/a", "#DIV/0!", "", "inf", "1.5", i)[i % 6] for i in N], "number"),
        ("price", [f"${i * 37},000" if i else "$5" for i in N], "number"),
        ("doors", [("2", "3", "4", "5 or more")[i % 4] for i in N], "category"),
        ("count", [i * i for i in N], "number"),
        ("line", list(N), "id"),
        ("patientId", [i * 7919 for i in N], "id"),
        ("paid", [i * 7919 for i in N], "number"),
        ("code", [f"{i:04}" for i in N], "id"),
        ("barcode", [10**18 + i * 7 for i in N], "id"),
        ("part", [f"P-{i * 31}" for i in N], "id"),
        ("when", [f"{i % 28 + 1}.3.2024" for i in N], "date"),
        ("job", [("skilled", "self employed or manager")[i % 2] for i in N], "category"),
        ("site", ["The same long name of one and the same site"] * 40, "category"),
        ("remark", [f"Scratch near hole {i}" for i in N], "text"),
        ("title", [f"铁路{chr(0x4E00 + i)}启动" for i in N], "text"),
        ("city", [("北京", "上海")[i % 2] for i in N], "category"),
        ("blank", [""] * 40, "ignored"),
    ],
)
def test_roles(table, name, cells, role):
    column = table(**{name: cells, "x": [i / 8 for i in N]}).column(name)
    assert (column.role, column.learned) == (role, role not in ("id", "ignored"))


def test_a_lone_column_is_never_taken_for_an_identifier(table):
    assert table(x=list(N)).column("x").learned


def test_the_users_choices_win_in_any_case(table):
    options = ReadOptions(id_column="NAME", label_column=" truth", ignore=("Y",), roles={"x": "category"})
    pool = table(options, name=[" a", "b "], x=[1, 2], y=[3, 4], Truth=["p", "q"])
    assert pool.keys.to_pylist() == ["a", "b"]
    assert [(c.role, c.shown, c.learned) for c in pool.columns] == [
        ("id", True, False),
        ("category", True, True),
        ("ignored", False, False),
        ("ignored", False, False),
    ]


@pytest.mark.parametrize(
    ("column", "ids", "words"),
    [
        ("id", "aba", "rows 1 and 3"),
        ("id", "a b", "empty in data row 2"),
        ("key", "abc", "Choose one of: id, x"),
    ],
)
def test_a_bad_id_column_is_refused(table, column, ids, words):
    with pytest.raises(AlappError, match=words):
        table(ReadOptions(id_column=column), id=ids, x=[1, 2, 3])


def test_the_readers_switches_are_defaults_that_the_user_overrides(saved):
    path = saved("x,y,z\n1.5,2.5,3.5\n4.5,5.5,6.5\n")
    table = read_tables(path, [path], ReadOptions(), Progress())
    x, *others = table.columns
    table = replace(table, columns=(x, *(replace(c, shown=False, learned=False) for c in others)))
    columns, _ = assign_roles(table, ReadOptions(shown={"z": True}, learned={"z": True}), path)
    assert [(c.shown, c.ever_shown, c.learned) for c in columns] == [(True,) * 3, (False,) * 3, (True,) * 3]
