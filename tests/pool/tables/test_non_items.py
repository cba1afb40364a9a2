"""Each table is tried as CSV and as a workbook."""

import csv
import json
import re

import pytest
import xlsxwriter

from alapp.core.sources import ASIDE_KINDS, ReadOptions
from alapp.pool.reading import read_source
from tests.pool.as_read import rows, said

COUNT = 12
NAMES = ["plot", "soil", "depth", "worms"]
PLOTS = [
    [f"P{n:02}", ("clay", "sand", "loam")[n % 3], 10.5 + 3 * n % 7, 20 + 7 * n % 11] for n in range(COUNT)
]
DEPTH, WORMS = (sum(row[at] for row in PLOTS) for at in (2, 3))
REMARKS = [
    [("bus", "tram")[n % 2], ("early", "late", "noon")[n % 3], f"The ride took {n} minutes more than planned"]
    for n in range(COUNT)
]
ANSWERS = [
    [f"2024-05-{n + 1:02} 10:00:00", 90 + n, f"R_{n}xQ{n}", ("Yes", "No")[n % 2], REMARKS[n][2]]
    for n in range(COUNT)
]
TICKS = [[7001 + n, 55, "Tea" * (n % 2), "Milk" * (n % 3 > 0), ("Yes", "No")[n % 2]] for n in range(COUNT)]
MEASURES = [[n + 0.5, 3 * n, n % 4 + 0.25, 50 - n] for n in range(COUNT)]
SURVEY = ["StartDate", "Duration", "ResponseId", "Q1", "Q2"]
QUESTIONS = ["Start Date", "Duration", "Response ID", "Were you on time?", "Tell us more"]


@pytest.fixture(params=["csv", "xlsx"])
def written(request, tmp_path):
    def write(table):
        path = tmp_path / f"table.{request.param}"
        if request.param == "csv":
            with path.open("w", newline="", encoding="utf-8") as file:
                width = max(map(len, table))
                csv.writer(file).writerows([*row, *[""] * (width - len(row))] for row in table)
        else:
            with xlsxwriter.Workbook(path) as book:
                sheet = book.add_worksheet()
                for at, row in enumerate(table):
                    sheet.write_row(at, 0, row)
        return path

    return write


def kinds(pool):
    aside = pool.aside.get(0)
    return ["title"] * sum(map(any, aside.title)) + aside.places["kind"].to_pylist() if aside else []


@pytest.mark.parametrize(
    ("above", "body", "names", "found"),
    [
        ([["Worm count"], ["Spring", "2024"], [], NAMES], PLOTS, "plot|soil|depth|worms", "title title"),
        ([["Rides", "Second round"], ["line", "time", "remark"]], REMARKS, "line|time|remark", "title"),
        (
            [["乘客意见"], ["导出", "2024-05-01"], ["线路", "时段", "意见"]],
            REMARKS,
            "线路|时段|意见",
            "title title",
        ),
        ([["Rides", "May", "Draft"], [], ["line", "time", "remark"]], REMARKS, "line|time|remark", "title"),
        ([NAMES, ["", "", "cm", "1/m²"]], PLOTS, "plot|soil|depth|worms", "units"),
        ([NAMES, ["-", "-", "[cm]", "-"]], PLOTS, "plot|soil|depth|worms", "units"),
        ([NAMES, ["Einheit", "", "°C", "kg"]], PLOTS, "plot|soil|depth|worms", "units"),
        ([NAMES, ["", "", "厘米", "个"]], PLOTS, "plot|soil|depth|worms", "units"),
        ([NAMES, ["", "", "fathoms", "dozens"]], PLOTS, "plot|soil|depth|worms", "headers"),
        ([["Dig"], NAMES, ["样地", "土壤", "深度", "蚯蚓"]], PLOTS, "plot|soil|depth|worms", "title headers"),
        ([["Logger", "North", "2301"], NAMES], PLOTS, "plot|soil|depth|worms", "title"),
        (
            [["Q1", "Q2"], ["How long did you wait?", "Please tell us everything about your ride today"]],
            [[n, row[2]] for n, row in enumerate(REMARKS)],
            "Q1|Q2",
            "headers",
        ),
        ([SURVEY, QUESTIONS], ANSWERS, "|".join(SURVEY), "headers"),
        (
            [SURVEY, QUESTIONS, [json.dumps({"ImportId": name}) for name in SURVEY]],
            ANSWERS,
            "|".join(SURVEY),
            "headers headers",
        ),
        (
            [["Befragter", "Sammler", "Was trinken Sie?", "", "Gern?"], ["", "", "Tea", "Milk", "Antwort"]],
            TICKS,
            "Befragter|Sammler|Was trinken Sie? Tea|Was trinken Sie? Milk|Gern?",
            "headers",
        ),
        (
            [["Respondent ID", "Collector ID", "Again?"], ["", "", "Response"]],
            [[*row[:2], row[4]] for row in TICKS],
            "Respondent ID|Collector ID|Again?",
            "headers",
        ),
        (
            [["Id", "Rank these", "", ""], ["", "Tea", "Milk", "Water"]],
            [[500 + n, 1 + n % 3, 1 + (n + 1) % 3, 1 + (n + 2) % 3] for n in range(COUNT)],
            "Id|Rank these Tea|Rank these Milk|Rank these Water",
            "headers",
        ),
        (
            [["Image", "Nuclei", "Nuclei", "Cells"], ["Number", "Area", "Mean", "Area"]],
            MEASURES,
            "Image Number|Nuclei Area|Nuclei Mean|Cells Area",
            "headers",
        ),
        (
            [["Trial 3"], ["Left", "", "Right", ""], ["x", "y", "x", "y"], ["mm", "mm", "mm", "mm"]],
            MEASURES,
            "Left x|Left y|Right x|Right y",
            "title headers units",
        ),
        (
            [[2023, 2023, 2024, 2024], ["in", "out", "in", "out"]],
            MEASURES,
            "2023 in|2023 out|2024 in|2024 out",
            "headers",
        ),
        (
            [["plot", "soil", "found", ""], ["", "", "depth", "worms"]],
            PLOTS,
            "plot|soil|found depth|found worms",
            "headers",
        ),
    ],
)
def test_rows_at_the_top(written, above, body, names, found):
    pool = read_source(written([*above, *body]))
    assert ("|".join(pool.cells.column_names), len(pool), kinds(pool)) == (names, COUNT, found.split())
    assert "Set aside" in said(pool)


@pytest.mark.parametrize(
    ("below", "found"),
    [
        ([["Total", "", DEPTH, WORMS]], "totals"),
        ([[], ["", "Gesamt:", "", WORMS]], "totals"),
        ([["Total"]], "totals"),
        ([["合计", "", DEPTH, WORMS]], "totals"),
        ([["Jumla", "", DEPTH, WORMS]], "totals"),
        ([["", "", DEPTH, WORMS]], "totals"),
        ([["Total", "", DEPTH - 12, WORMS - 20]], "totals"),
        ([["Grand Total", COUNT, round(DEPTH / COUNT, 1), WORMS]], "totals"),
        (
            [["Mean", "", round(DEPTH / COUNT, 2), round(WORMS / COUNT)], ["Max", "", 16.5, 30]],
            "totals totals",
        ),
        (
            [["Sum", "", DEPTH, WORMS], [], ["Source: field book"], ["Checked by Jo"]],
            "totals remarks remarks",
        ),
        ([[], ["Counted on two dry days in May"]], "remarks"),
        ([[], ["(12 rows affected)"]], "remarks"),
        ([*[[]] * 30, ["", "", "", 7]], "remarks"),
    ],
)
def test_rows_at_the_bottom(written, below, found):
    pool = read_source(written([NAMES, *PLOTS, *below]))
    assert (len(pool), kinds(pool)) == (COUNT, found.split())
    assert [column.role for column in pool.columns] == ["id", "category", "number", "number"]


def test_subtotals_and_a_pasted_header(written):
    def subtotal(name, part):
        return [f"{name} Total", "", sum(row[2] for row in part), sum(row[3] for row in part)]

    east, west = PLOTS[:5], PLOTS[5:]
    table = [
        NAMES,
        *east,
        subtotal("East", east),
        NAMES,
        *west,
        subtotal("West", west),
        subtotal("Grand", PLOTS),
    ]
    pool = read_source(path := written(table))
    assert (len(pool), kinds(pool)) == (COUNT, ["totals", "repeats", "totals", "totals"])
    assert pool.aside[0].before.tolist() == [5, 5, COUNT, COUNT]
    assert len(read_source(path, ReadOptions(put_back=("totals",)))) == COUNT + 3


def test_a_total_above_its_rows(written):
    assert kinds(read_source(written([NAMES, ["All plots", "", DEPTH, WORMS], *PLOTS]))) == ["totals"]


@pytest.mark.parametrize(
    "table",
    [
        [NAMES, ["P99", "peat", "lost", "lost"], *PLOTS],
        [NAMES, ["P99", "clay", "m", ""], *PLOTS],
        [NAMES, ["Blank", "", "<LOD", "<LOQ"], *PLOTS],
        [NAMES, ["Control", "peat", "pending", "pending"], *PLOTS],
        [NAMES, ["P99", "", "", ""], *PLOTS, [], ["P98"]],
        [NAMES, *PLOTS, ["Total", "clay", 12, 25]],
        [NAMES, *PLOTS, ["Total", "", 12, 25]],
        [NAMES, *PLOTS, ["Max", "clay", 16.5, 30]],
        [NAMES, *PLOTS, ["P99", "clay", 900, 4000]],
        [["plot", "soil", "depth", ""], *PLOTS],
        [["line", "time", ""], ["bus", "night", "Fine"], *REMARKS],
        [["line", "time", "remark"], ["ferry", "night", "Why?"], *REMARKS],
        [["line", "time", "remark"], *REMARKS, [], ["", "", "The driver did not stop at all"]],
        [
            ["sex", "people"],
            *[[sex, n] for k in range(1, 5) for sex, n in (("f", k), ("m", 5), ("Total", k + 5))],
        ],
        [["pupil", "maths", "art"], ["Bo", "absent", "ill"], *[[f"Al{'a' * n}", n, 9 - n] for n in range(9)]],
        [["line", "visits"], ["bus", 1], ["tram", 2], ["bus", 3], ["", 6]],
        [["plot", "soil", "depth", ""], ["P99", "", 11, 21], *PLOTS],
        [["remark", "time", ""], ["Late", "noon", "bus"], *[row[::-1] for row in REMARKS]],
        [["a", "b"], [1, 0], [0, 1], [0, 0], [1, 1]],
        [
            ["subject", "kind"],
            *[[f"Invoice {n}", "work"] for n in range(5)],
            ["Re: Rent", ""],
            ["Lunch soon", ""],
        ],
        [
            ["text", "kind"],
            *[[f"It came on day {n}", "late"] for n in range(5)],
            ["Note: it broke at once", ""],
        ],
        [["review", "stars"], *[[f"Visit {n} was fine", 1 + n % 5] for n in range(10)], ["Average food", 3]],
        [
            ["text", "kind", "likes"],
            ["Nice", "a", 1],
            ["Slow", "b", 2],
            ["Not at all good", "", 3],
            ["Ok", "a", 1],
        ],
        [NAMES, *PLOTS, ["Total Oil", "", 900, 4000]],
        [
            ["pupil", "grade", "age", "note"],
            *[[f"P{n}", 4 + n % 2, 11 + n % 2, "ok"] for n in range(9)],
            ["Max", 5, 12, ""],
        ],
        [SURVEY, ["", "", "", "Yes", "No time to say"], *ANSWERS],
    ],
)
def test_an_odd_item_stays_an_item(written, table):
    pool = read_source(written(table))
    assert (len(pool), kinds(pool)) == (sum(map(bool, table)) - 1, [])


def test_every_row_can_be_put_back(written):
    path = written([["Dig"], NAMES, ["", "", "cm", "pcs"], *PLOTS, ["Total", "", DEPTH, WORMS]])
    pool = read_source(path, ReadOptions(put_back=ASIDE_KINDS))
    assert [row[0] for row in rows(pool)] == ["Dig", "", *(row[0] for row in PLOTS), "Total"]
    assert (pool.aside, "Set aside" in said(pool)) == ({}, False)


def test_totals_with_decimal_commas(saved):
    pool = read_source(saved("Posten;Betrag\nMiete;1.200,50\nStrom;80,25\nWasser;1.000\nSumme;2.280,75\n"))
    assert kinds(pool) == ["totals"]


@pytest.mark.parametrize(("name", "separator"), [("r.tsv", "\t"), ("r.txt", " "), ("r.csv", ",")])
@pytest.mark.parametrize("body", [[row[1:] for row in PLOTS], REMARKS])
def test_a_header_without_a_name_for_the_row_names(saved, name, separator, body):
    lines = [["a", "b", "c"], *([f"row {n}", *row] for n, row in enumerate(body))]
    pool = read_source(saved("\n".join(separator.join(map(json.dumps, line)) for line in lines), name=name))
    assert pool.cells.column_names == ["column 1", "a", "b", "c"]
    assert rows(pool)[0] == ["row 0", *map(str, body[0])]
    assert re.fullmatch(r"[^:]*: The header is one name short[^:]*", said(pool))


@pytest.mark.parametrize("closing", ['size 12"\tb', 'plain\tb"', '"so" they say\tb'])
def test_stray_quotes_in_a_tsv_swallow_no_rows(saved, closing):
    lines = ["n\ttext\tkind", '1\t"Best ever\ta', "2\tfine\tb", f"3\t{closing}", '4\t"two\nlines"\ta']
    pool = read_source(saved("\n".join(lines), name="a.tsv"))
    assert rows(pool) == [*(line.split("\t") for line in lines[1:4]), ["4", "two\nlines", "a"]]
