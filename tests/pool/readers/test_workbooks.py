import zipfile
from datetime import date, datetime

import pytest
import xlsxwriter

from alapp.core.errors import AlappError
from alapp.core.sources import ReadOptions
from alapp.pool.inspection import inspect_source
from alapp.pool.reading import read_source


@pytest.fixture
def workbook(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx", {"default_date_format": "yyyy-mm-dd hh:mm"}) as book:
        book.add_worksheet("Read me").write_column(0, 0, ["From the spring survey", "Ask Jo"])
        data = book.add_worksheet("Data")
        data.write(1, 1, "Survey")
        data.write_row(3, 1, ["code", "size", "when", "ok"])
        data.write_row(4, 1, ["007", 12, date(2024, 1, 31), True])
        data.write_row(5, 1, ["008", 2.5, datetime(2024, 2, 1, 9, 30), False])
        data.write_row(6, 1, ["009"])
        data.write_formula(6, 2, "=1/0", None, "#DIV/0!")
        book.add_worksheet("Other").write_column(0, 0, ["x", 1])
    return tmp_path / "book.xlsx"


def test_cells_read_as_the_spreadsheet_shows_them(workbook):
    assert read_source(workbook).cells.to_pydict() == {
        "code": ["007", "008", "009"],
        "size": ["12", "2.5", "#DIV/0!"],
        "when": ["2024-01-31", "2024-02-01 09:30:00", None],
        "ok": ["TRUE", "FALSE", None],
    }
    inspection = inspect_source(workbook, ReadOptions())
    assert (inspection.layout.sheet, inspection.layout.header_row) == ("Data", 4)
    assert [column.role for column in inspection.columns] == ["id", "number", "date", "category"]


def test_choosing_a_sheet(workbook):
    assert read_source(workbook, ReadOptions(sheet="Other")).cells.to_pydict() == {"x": ["1"]}
    with pytest.raises(AlappError, match="Read me, Data, Other"):
        read_source(workbook, ReadOptions(sheet="Gone"))


def test_a_stray_cell_far_away_is_refused_without_filling_memory(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "far.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "a")
        sheet.write(1_000_000, 9000, "z")
    with pytest.raises(AlappError, match="too many cells"):
        read_source(tmp_path / "far.xlsx")


def test_ods(tmp_path):
    def row(*cells):
        return "<table:table-row>" + "".join(cells) + "</table:table-row>"

    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    number = '<table:table-cell office:value-type="float" office:value="{}"/>'.format
    rows = row(text("name"), text("size")) + row(text("café"), number(3))
    with zipfile.ZipFile(tmp_path / "book.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:spreadsheet><table:table table:name="S">{rows}</table:table></office:spreadsheet>',
        )
    assert read_source(tmp_path / "book.ods").cells.to_pylist() == [{"name": "café", "size": "3"}]


def test_public_workbooks(shared_data):
    folder = shared_data / "formats" / "xlsx"
    assert read_source(folder / "datasets.xls").cells == read_source(folder / "datasets.xlsx").cells
    deaths = read_source(folder / "deaths.xlsx")
    assert [cell for _, cell in deaths.row(0)][::2] == ["David Bowie", "69", "1947-01-08"]
    assert all(len(read_source(path)) for path in folder.iterdir())
