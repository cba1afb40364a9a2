import numpy as np
import pyarrow as pa
import pytest

from alapp.core.sources import ReadOptions
from alapp.pool.values.dates import parse_dates, respell_dates
from alapp.pool.values.numbers import parse_numbers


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


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("١٢٫٥", 12.5),
        ("١٬٢٣٤٫٥٦٧", 1234.567),
        ("\u061c-۴۲", -42),
        ("٥٠٪", 50),
        ("१२,३४,५६७.५", 1234567.5),
        ("৪২", 42),
        ("๑๒.๕", 12.5),
        ("１２．５", 12.5),
        ("1.5×10⁻³", 0.0015),
        ("10²", np.nan),
        ("1½", np.nan),
        ("12,-", 12),
        ("R$ 7,50", 7.5),
        ("-3.5 °C", -3.5),
        ("4 µg/ml", 4),
        ("12 m²", 12),
        ("12B", np.nan),
    ],
)
@pytest.mark.parametrize("comma", [False, True])
def test_numbers_in_any_script_or_with_a_unit(cell, value, comma):
    np.testing.assert_equal(parse_numbers(pa.array([cell]), decimal_comma=comma), [value])


def test_a_second_unit_is_not_taken_for_the_first(table):
    pool = table(mass=["5 kg", "7.5 kg", "300 g", "2kg"])
    np.testing.assert_equal(pool.numbers("mass"), [5, 7.5, np.nan, 2])
    assert "“300 g”" in pool.problems[0].reason


@pytest.mark.parametrize(
    "cell",
    [
        "2025/06/17 4:05:09 PM GMT+2",
        "2025/06/17 7:35:09 PM GMT+5:30",
        "2025/06/18 12:05:09 AM GMT+10",
        "2025/06/17 10:05:09 AM EDT",
        "2025/06/17 2:05:09\u202fPM CST",
        "2025/06/17 11:05:09 a. m. GMT-3",
        "2025/06/17 4:05:09 PM MESZ",
        "2025/06/17 10:05:09 下午 GMT+8",
        "2025/6/17 下午2:05:09",
        "2025/06/17 11:05:09 午後 GMT+9",
        "2025. 6. 17 오후 2:05:09",
        "2025/06/17 5:05:09 م غرينتش+3",
        "١٧\u200f/٦\u200f/٢٠٢٥ ٢:٠٥:٠٩ م",
        "6/17/25 14:05:09",
        "6/17/2025, 2:05:09 p.m.",
        "17.06.2025 klo 14.05.09",
        "17/06/2025 15:05:09 (UTC+01:00)",
        "2025-06-17 08:05:09 -0600",
        "2025-06-17 16:05:09 +0200 CEST",
        "2025-06-17 14:05:09,000",
        "2025-06-17T16:05:09+02:00[Europe/Paris]",
        "2025:06:17 14:05:09",
        "20250617T140509Z",
        "17JUN2025:14:05:09",
        "17 de junio de 2025, 14:05:09",
        "June 17, 2025 at 2:05:09 PM",
        "Tue, 17 Jun 2025 14:05:09 GMT",
        "Tue Jun 17 14:05:09 +0000 2025",
        "Tue Jun 17 2025 16:05:09 GMT+0200 (Central European Summer Time)",
    ],
)
def test_timestamps_of_forms_and_programs(table, cell):
    assert respell_dates(pa.array([cell]), day_first=True) == ["2025-06-17T14:05:09"]
    assert table(sent=[cell] * 3, x=[1, 5, 2]).column("sent").role == "date"


@pytest.mark.parametrize("cell", ["2025-06-17 31:05", "2025-06-17 14:75", "10.1.2.30", "1,2,24", "12:05:09"])
def test_what_is_no_date(cell):
    assert respell_dates(pa.array([cell]), day_first=True) == [""]


def test_a_moment_has_one_value_however_it_is_spelled():
    cells = ("2025-06-17 14:05:09", "2025-06-18T00:05:09+10:00", "17.6.2025 14:05:09", "45825.5869097222")
    assert len({parse_dates(pa.array([cell]), day_first=True)[0] for cell in cells}) == 1


def test_the_order_of_a_date_is_seen_in_any_script(table):
    pool = table(when=["०१/०२/२०२४", "०१/३१/२०२४"])
    assert (np.diff(pool.numbers("when"))[0], pool.problems) == (29, ())


def test_a_column_of_both_spellings_is_reported(table):
    numbers, dates = table(
        x=["1,5", "2.5", "3,5", "1.234"], when=["1/31/24", "1/30/24", "31/1/24", "2/3/24"]
    ).problems
    assert "read as 1234" in numbers.reason
    assert "read as 2024-02-03" in dates.reason


def test_the_day_numbers_of_spreadsheets(table):
    days = [45292 + 7 * i for i in range(12)]
    pool = table(visit_date=days, seen=days, pay=[day * 2 for day in days])
    assert [column.role for column in pool.columns] == ["date", "number", "number"]
    assert ["2024-01-01" in problem.reason for problem in pool.problems] == [True, True]
    pool = table(ReadOptions(roles={"seen": "date"}), seen=days)
    assert (pool.numbers("seen")[0], pool.problems) == (np.datetime64("2024-01-01").astype(int), ())


def test_a_short_year_that_may_come_first_is_reported(table):
    (note,) = table(when=["24-01-31", "24-02-05", "23-11-20"]).problems
    assert "“24-01-31” was read with the year last" in note.reason
    assert not table(when=["31-01-24", "05-02-24", "20-11-23"]).problems
