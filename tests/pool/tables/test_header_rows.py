import openpyxl
import pytest

from alapp import Project
from alapp.core.errors import AlappError
from alapp.core.sources import ReadOptions
from alapp.jobs.progress import Progress
from alapp.pool.readers.registry import read_tables
from alapp.pool.readers.workbooks.appearance import as_shown, changes_reading

PONDS = "".join(f"pond{n},{'ab'[n % 2]},{n * n % 17}\n" for n in range(12))


def read(path, text):
    path.write_text(text)
    return read_tables(path, [path], ReadOptions(), Progress()).cells


@pytest.mark.parametrize(
    "row", ["----,---,-----", "#loc+name,#org,#reached", "#q2:types,categorical,numeric", "8s,2s,12n"]
)
def test_markup_under_the_header_is_no_item(tmp_path, row):
    cells = read(tmp_path / "t.csv", f"site,kit,frogs\n{row}\n{PONDS}")
    assert (cells.column_names, len(cells)) == (["site", "kit", "frogs"], 12)


@pytest.mark.parametrize("row", ["-,-", "--,--", "#fun,#sun"])
def test_an_odd_first_response_is_an_item(tmp_path, row):
    answers = "".join(f"We liked room {n} a lot,Bed {n} was too hard\n" for n in range(12))
    assert len(read(tmp_path / "t.csv", f"good,bad\n{row}\n{answers}")) == 13


def test_a_survey_with_one_response(tmp_path):
    assert (
        len(read(tmp_path / "t.csv", "Age,Pets,,Why\nResponse,Cat,Dog,Open-Ended Response\n31,Cat,,Quiet\n"))
        == 1
    )


def test_index_names_under_two_header_rows(tmp_path):
    body = "".join(f"{'ab'[n % 2]},p{n},{n}.5,{n * n},7,{n % 3}\n" for n in range(12))
    assert (
        len(read(tmp_path / "t.csv", f",,len,len,mass,mass\n,,min,sum,min,sum\nkit,pond,,,,\n{body}")) == 12
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("EndNote", "%0 Book\n%T Frogs\n"),
        ("RefWorks", "RT Book\nT1 Frogs\n"),
        ("BibTeX", "@book{a,\n title={Frogs}\n}\n"),
    ],
)
def test_unread_reference_formats_are_named(tmp_path, name, text):
    with pytest.raises(AlappError, match=f"{name}.*RIS"):
        read(tmp_path / "t.txt", text)


def test_medline_has_a_year(tmp_path):
    assert read(tmp_path / "t.nbib", "PMID- 1\nTI  - Frogs\nDP  - 2019 Mar\n")["year"].to_pylist() == ["2019"]


def test_a_literal_zero_in_front():
    assert changes_reading(r"\0####")
    assert as_shown(612345, r"\0####") == "0612345"


def test_hidden_rows_are_hidden_again(tmp_path):
    book = openpyxl.Workbook()
    for line in f"site,kit,frogs\n{PONDS}".splitlines():
        book.active.append(line.split(","))
    book.active.row_dimensions[5].hidden = True
    book.save(tmp_path / "t.xlsx")
    with Project.create(tmp_path / "p.alapp", tmp_path / "t.xlsx") as project:
        project.export(tmp_path / "out.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert [row for row, size in sheet.row_dimensions.items() if size.hidden] == [5]


@pytest.mark.parametrize(
    ("top", "last"),
    [
        ("TOA5,Pond,CR300\nTIMESTAMP,RECORD,Depth\nTS,RN,cm\n,,Avg\n", "Depth"),
        ("scorer,net,net\nbodyparts,paw,paw\ncoords,x,y\n", "paw y"),
    ],
)
def test_instruments_that_name_their_layout(tmp_path, top, last):
    cells = read(tmp_path / "t.csv", top + "".join(f"{n},{n * n},{n % 5}.5\n" for n in range(9)))
    assert (cells.column_names[-1], len(cells)) == (last, 9)


@pytest.mark.parametrize(
    ("second", "items"), [("End Date,How many pets?,Why?", 1), ("unknown,a few,Why not?", 2)]
)
def test_question_wording_over_a_single_response(tmp_path, second, items):
    assert len(read(tmp_path / "t.csv", f"EndDate,Q1,Q2\n{second}\n2025-03-04,2,Quiet\n")) == items


@pytest.mark.parametrize(("row", "items"), [("{n},2025-03-{n},7", 10), ("{n}s,{n}d,7s", 11)])
def test_usgs_types_are_told_from_durations(tmp_path, row, items):
    body = "\n".join(row.format(n=n) for n in range(10, 20))
    assert len(read(tmp_path / "t.csv", f"gauge,day,flow\n15s,20d,14s\n{body}")) == items
