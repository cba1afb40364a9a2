from dataclasses import replace

import pytest

from alapp.core.errors import AlappError
from alapp.core.sources import ReadOptions
from alapp.jobs.progress import Progress
from alapp.pool.readers.registry import read_tables
from alapp.pool.tables.roles import assign_roles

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


@pytest.mark.parametrize(
    ("cells", "role", "words"),
    [
        (["2,3", "1", "1,3,5", "4"], "category", ""),
        (["3,1", "2", "4,1,2", "n/a"], "category", ""),
        ([*range(1, 15), "2;5", "1;3"], "category", ""),
        (["1 2", "3", "2 4 99", "1", "4"], "category", ""),
        (["٢،٣", "١", "١،٣،٥"], "category", ""),
        (["201,203,207", "202", "201,204"], "category", "list of ticked options"),
        (["100,200,500", "200,500", "300"], "number", "read as one number"),
        (["1,3", "2", "2,4", "3", "4"], "category", "list of ticked options"),
        (["3,1", "2", "2,4", "3"], "number", "read as a decimal"),
        (["1,5", "2", "2,5", "3,5"], "number", ""),
        (["1,65", "1,72", "1,8"], "number", ""),
        (["1,3", "2,0", "3,3"], "number", ""),
        (["0,3", "1,2", "2,7"], "number", ""),
        ([*(f"{30 + i},{i % 9}" for i in range(20)), "31,2,5"], "number", "not numbers or dates"),
    ],
)
def test_ticked_options_and_decimals(table, cells, role, words):
    pool = table(answer=cells * 2, site=["a", "b"] * len(cells))
    assert pool.column("answer").role == role
    assert [words in problem.reason for problem in pool.problems] == [True] * bool(words)


@pytest.mark.parametrize(("other", "role"), [("70.25", "category"), ("70,25", "number")])
def test_the_other_columns_tell_pairs_from_decimals(table, other, role):
    assert table(answer=["3,1", "2,7", "4"], mass=[other] * 3).column("answer").role == role


@pytest.mark.parametrize(
    "options", [ReadOptions(decimal_comma=True), ReadOptions(roles={"answer": "number"})]
)
def test_the_user_can_say_that_pairs_are_decimals(table, options):
    pool = table(options, answer=["1,3", "2", "2,4", "3"])
    assert (pool.column("answer").role, pool.numbers("answer")[0], pool.problems) == ("number", 1.3, ())


@pytest.mark.parametrize(
    ("name", "cells", "role"),
    [
        ("", [i % 5 for i in N], "id"),
        (" ", [i % 20 * 3 for i in N], "id"),
        ("", [i * 7 % 40 // 2 for i in N], "id"),
        ("Unnamed: 0", [i % 4 for i in N], "id"),
        ("Unnamed: 0.1", [i % 4 for i in N], "id"),
        ("index", [i % 10 for i in N], "id"),
        ("", [2020 + i // 10 for i in N], "number"),
        ("", [i / 7 for i in N], "number"),
        ("day", [i % 10 for i in N], "number"),
    ],
)
def test_a_row_index_is_not_learned_from(table, name, cells, role):
    first = table(**{name: cells, "x": [i / 8 for i in N]}).columns[0]
    assert (first.role, first.learned) == (role, role != "id")
