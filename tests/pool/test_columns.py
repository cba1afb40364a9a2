import json

import numpy as np
import pyarrow as pa
import pytest

from alapp.core.errors import AlappError
from alapp.core.sources import ReadOptions
from alapp.pool.dates import respell_dates
from alapp.pool.numbers import parse_numbers
from alapp.pool.reading import read_source
from alapp.pool.saving import pack, unpack
from tests.samples import write_csv

N = range(40)


@pytest.fixture
def table(tmp_path):
    def read(options=None, **columns):
        path = write_csv(tmp_path / "table.csv", [columns, *zip(*columns.values(), strict=True)])
        return read_source(path, options or ReadOptions())

    return read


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


@pytest.mark.parametrize(
    ("cell", "with_point", "with_comma"),
    [
        ("1,234", 1234, 1.234),
        ("1.234", 1.234, 1234),
        ("0,123", 0.123, 0.123),
        ("1.5", 1.5, 1.5),
        ("1.234.567,8", 1234567.8, 1234567.8),
        ("12,34,567", 1234567, 1234567),
        ("1,5E+3", 1500, 1500),
        ("-€ 3", -3, -3),
        ("15 %", 15, 15),
        ("1e999", np.nan, np.nan),
        ("1,2,3", np.nan, np.nan),
    ],
)
def test_number_spellings(cell, with_point, with_comma):
    found = [parse_numbers(pa.array([cell]), decimal_comma=comma)[0] for comma in (False, True)]
    np.testing.assert_equal(found, [with_point, with_comma])


def test_date_spellings():
    same = [
        "2024-01-31",
        "31/01/2024",
        "1/31/24",
        "31.1.2024",
        "31-Jan-24",
        "January 31st, 2024",
        "2024年1月31日",
    ]
    assert set(respell_dates(pa.array(same), day_first=True)) == {"2024-01-31"}
    moments = ["2024-01-31T15:05:00+01:00", "1/31/2024 2:05 PM", "2024-01-31 14:05:00.000Z"]
    assert set(respell_dates(pa.array(moments), day_first=True)) == {"2024-01-31T14:05:00"}
    assert set(
        respell_dates(pa.array(["2023-02-29", "13/13/2024", "5 apples 20", None]), day_first=True)
    ) == {""}


def test_other_cells_settle_an_ambiguous_one(table):
    pool = table(x=["1.234", "2,5"], y=["1.000", "7"], when=["01/02/2024", "01/31/2024"])
    assert (pool.numbers("x")[0], pool.numbers("y")[0], np.diff(pool.numbers("when"))[0]) == (1234, 1000, 29)
    assert not pool.problems


def test_what_nothing_settles_is_reported_until_the_user_decides(table):
    columns = {"x": ["1,234", "5"], "when": ["01/02/2024", "01/03/2024"]}
    first, second = table(**columns).problems
    assert "“1,234”" in first.reason
    assert "2024-02-01" in second.reason
    pool = table(ReadOptions(decimal_comma=True, day_first=False), **columns)
    assert (pool.numbers("x")[0], np.diff(pool.numbers("when"))[0], pool.problems) == (1.234, 1, ())


def test_copies_match_in_every_column_but_the_id(table):
    pool = table(ReadOptions(id_column="n", ignore=("note",)), n="abcd", x=[1, 2, 1, 1], note="ppqp")
    assert pool.copy_of.tolist() == [0, 1, 2, 0]


def test_finding_and_searching(table):
    pool = table(
        ReadOptions(id_column="n", ignore=("secret",)), n=["2", "1", "b"], t=["Öl", "a.c", "x"], secret="zzz"
    )
    assert [pool.find(key) for key in ("1", "2", "b", "3", "")] == [1, 0, 2, None, None]
    assert pool.roster.find_all(pa.array(["b", "?"])).tolist() == [2, -1]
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
    again = unpack(json.loads(json.dumps(description)), tables, {})
    assert (again.imports, again.columns, again.cells, again.keys) == (
        pool.imports,
        pool.columns,
        pool.cells,
        pool.keys,
    )
