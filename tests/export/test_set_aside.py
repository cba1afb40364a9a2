import json

import openpyxl
import pyarrow.parquet as pq
import pytest

from alapp import Project
from tests.pool import staff_books

TABLE = """Worm count,,
,,
plot,found,
,depth,worms
,cm,pcs
P1,10.5,3
P2,11,4
P3,9,6
Total,30.5,13
"""


@pytest.fixture
def worms(tmp_path):
    (tmp_path / "worms.csv").write_text(TABLE)
    with Project.create(tmp_path / "p.alapp", tmp_path / "worms.csv") as project:
        project.label("2", "rich")
    with Project.open(tmp_path / "p.alapp") as project:
        yield project


@pytest.fixture
def staff(tmp_path):
    with Project.create(tmp_path / "s.alapp", staff_books.xlsx(tmp_path / "staff.xlsx")) as project:
        project.label("3", "stays")
        yield project


def test_rows_return_to_their_places(worms, tmp_path):
    worms.export(tmp_path / "out.csv")
    lines = [line.split(",") for line in (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()]
    assert [",".join(line[:3]) for line in lines] == TABLE.splitlines()
    assert [line[3] for line in lines] == ["", "", "label", "", "", "", "rich", "", ""]


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_an_export_reads_as_its_source_did(worms, tmp_path, name):
    worms.export(tmp_path / name)
    with Project.create(tmp_path / "again.alapp", tmp_path / name, label_column="label") as again:
        assert again.labels() == {"2": "rich"}
        assert again.data.pool.cells.select(range(3)) == worms.data.pool.cells


def test_records_hold_no_titles_or_totals(worms, tmp_path):
    result = worms.exports.items(tmp_path / "out.jsonl")
    records = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert [record["plot"] for record in records] == ["P1", "P2", "P3"]
    assert (result.rows, "4 rows" in result.notes[0]) == (3, True)


def test_an_added_table_brings_its_totals_but_no_second_header(worms, tmp_path):
    (tmp_path / "more.csv").write_text(TABLE.replace("P", "Q"))
    worms.add(tmp_path / "more.csv")
    worms.export(tmp_path / "out.csv")
    firsts = [line.partition(",")[0] for line in (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()]
    assert firsts[5:] == ["P1", "P2", "P3", "Total", "Q1", "Q2", "Q3", "Total"]


def test_a_workbook_looks_as_it_did(staff, tmp_path):
    staff.export(tmp_path / "out.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert [cell.value for cell in sheet[4]][:5] == ["south", 3000, "00503", 0.3, None]
    assert (sheet["D2"].number_format, sheet["E5"].value) == ("0%", "stays")
    assert sheet.column_dimensions["B"].hidden
    staff.export(tmp_path / "out.csv")
    assert "north,1000,00501,10%," in (tmp_path / "out.csv").read_text("utf-8-sig")


def test_parquet_has_the_hidden_rows_and_plain_numbers(staff, tmp_path):
    staff.export(tmp_path / "out.parquet")
    table = pq.read_table(tmp_path / "out.parquet").to_pydict()
    assert (table["share"], table["salary"]) == ([0.1, 0.2, 0.3, 0.4], [1000, 2000, 3000, 4000])
