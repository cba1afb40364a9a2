"""One small sheet in each workbook format. Salary and the third person are hidden, and teams are merged.

staff.xls holds the same. It was written with xlwt, which is no longer kept up.
"""

import shutil
import zipfile
from pathlib import Path
from struct import pack

import xlsxwriter

HEADER = ["team", "salary", "postcode", "share"]
PEOPLE = [({1: "north", 3: "south"}.get(row), 1000 * row, 500 + row, row / 10) for row in range(1, 5)]


def xlsx(path, far=False):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet("Staff")
        formats = [None, *(book.add_format({"num_format": code}) for code in ("00000", "0%"))]
        sheet.write_row(0, 0, HEADER)
        for row, (team, *numbers) in enumerate(PEOPLE, 1):
            if team:
                sheet.merge_range(row, 0, row + 1, 0, team)
            for column, (number, style) in enumerate(zip(numbers, formats, strict=True), 1):
                sheet.write(row, column, number, style)
        sheet.set_column(1, 1, options={"hidden": True})
        sheet.set_row(3, options={"hidden": True})
        if far:
            sheet.write(999_999, 79, 1)
    return path


def xls(path):
    return shutil.copy(Path(__file__).with_name("staff.xls"), path)


def ods(path, far=False):
    def cell(value, shown=None, kind="float", more=""):
        typed = '"string"' if isinstance(value, str) else f'"{kind}" office:value="{value}"'
        text = f"<text:p>{shown or value}</text:p>"
        return f"<table:table-cell office:value-type={typed} {more}>{text}</table:table-cell>"

    def row(cells, more=""):
        return f"<table:table-row {more}>{''.join(cells)}</table:table-row>"

    body = '<table:table-column/><table:table-column table:visibility="collapse"/>' + row(map(cell, HEADER))
    for at, (team, salary, code, share) in enumerate(PEOPLE, 1):
        first = cell(team, more='table:number-rows-spanned="2"') if team else "<table:covered-table-cell/>"
        cells = [first, cell(salary), cell(code, f"{code:05}"), cell(share, f"{share:.0%}", "percentage")]
        body += row(cells, 'table:visibility="filter"' * (at == 3))
    if far:
        body += row(["<table:table-cell/>"], 'table:number-rows-repeated="999994"')
        body += row(['<table:table-cell table:number-columns-repeated="79"/>', cell(1)])
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:spreadsheet><table:table table:name="Staff">{body}</table:table></office:spreadsheet>',
        )
    return path


def xlsb(path, far=False):
    def record(kind, data=b""):
        return bytes([kind] if kind < 128 else [kind & 127 | 128, kind >> 7]) + bytes([len(data)]) + data

    def string(text):
        return pack("<I", len(text)) + text.encode("utf-16-le")

    def row(number, values, first=0):
        cells = record(0, pack("<IIHH", number, 0, 300, (number == 3) << 12) + bytes(5))
        for column, value in enumerate(values, first):
            place = pack("<II", column, {2: 1, 3: 2}.get(column, 0))
            if value is not None:
                is_text = isinstance(value, str)
                cells += record(6, place + string(value)) if is_text else record(5, place + pack("<d", value))
        return cells

    def relations(**targets):
        listed = (
            f'<Relationship Id="{kind}" Type="x/{kind}" Target="{to}"/>' for kind, to in targets.items()
        )
        return f"<Relationships>{''.join(listed)}</Relationships>"

    sheet = record(129) + record(148, pack("<4I", 0, 4, 0, 3)) + record(60, pack("<IIIIH", 1, 1, 2000, 0, 1))
    sheet += record(145) + b"".join(row(at, values) for at, values in enumerate([HEADER, *PEOPLE]))
    sheet += (row(999_999, [1], 79) if far else b"") + record(146) + record(177, pack("<I", 2))
    sheet += (
        b"".join(record(176, pack("<4I", top, top + 1, 0, 0)) for top in (1, 3)) + record(178) + record(130)
    )
    styles = record(615, pack("<I", 1)) + record(44, pack("<H", 164) + string("00000")) + record(616)
    styles += record(617, pack("<I", 3)) + b"".join(
        record(47, pack("<HH12x", 0, code)) for code in (0, 164, 9)
    )
    book = record(156, pack("<II", 0, 1) + string("worksheet") + string("Staff")) + record(144) + record(132)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("_rels/.rels", relations(officeDocument="xl/workbook.bin"))
        archive.writestr("xl/workbook.bin", book)
        archive.writestr(
            "xl/_rels/workbook.bin.rels", relations(worksheet="worksheets/sheet1.bin", styles="styles.bin")
        )
        archive.writestr("xl/worksheets/sheet1.bin", sheet)
        archive.writestr("xl/styles.bin", styles + record(618))
    return path
