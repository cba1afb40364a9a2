import numpy as np
import pyarrow as pa
import pytest

from alapp.core.sources import ReadOptions
from alapp.pool.dates import respell_dates
from alapp.pool.numbers import parse_numbers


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
