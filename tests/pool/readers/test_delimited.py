import json
import random

import pytest

from alapp.core.errors import AlappError, Cancelled
from alapp.core.sources import ReadOptions
from alapp.jobs.progress import Progress
from alapp.pool import limits
from alapp.pool.inspection import inspect_source
from alapp.pool.readers import regular
from alapp.pool.reading import read_source
from tests.pool.as_read import rows, said

CLEAN = 'name,size,kind\n"Ames, Jo",1234.5,wood\nBo Lind,-4,steel\nCy Okoro,0.25,wood\n'


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        CLEAN + "\n  \n,,\n,,\n",
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("1234.5", '"1,234.5"').replace("-4", "(4)"),
        CLEAN.replace("-4", " −４ ").replace("size", " size "),
        "name;size;kind\nAmes, Jo;1.234,5;wood\nBo Lind;-4;steel\nCy Okoro;0,25;wood\n",
        "sep=|\nname|size|kind\nAmes, Jo|1\u00a0234,5|wood\nBo Lind|4-|steel\nCy Okoro|0,25|wood\n",
        "name\tsize\tkind\nAmes, Jo\t1'234.5\twood\nBo Lind\t-4\tsteel\nCy Okoro\t0.25\twood\n",
        'name, size, kind\n"Ames, Jo", 1234.5, "wood"\nBo Lind, -4, steel\nCy Okoro, 0.25, wood\n',
        "Stock list, spring\n\n" + CLEAN,
        "Stock list,,\nExported,2024-01-31,\nRows,3,\n" + CLEAN,
        CLEAN.replace("Bo", ",,\n\nBo"),
    ],
)
def test_other_ways_of_saving_give_the_clean_result(saved, text):
    clean, other = (inspect_source(saved(each), ReadOptions()).as_json() for each in (CLEAN, text))
    assert clean["preview"][0] == {"name": "Ames, Jo", "size": "1234.5", "kind": "wood"}
    assert clean["problems"] == []
    assert {**other, "problems": []} == clean


def test_two_lines_are_enough_for_semicolons_and_a_decimal_comma(saved):
    pool = read_source(saved("id;size\n1;3,5"))
    assert rows(pool) == [["1", "3,5"]]
    assert pool.numbers("size").tolist() == [3.5]


@pytest.mark.parametrize("cells", [["3,5", "4,25", "1,0"], ["Hello, is it me?", "No, not you", "Well, then"]])
def test_a_single_column_may_hold_commas(saved, cells):
    assert rows(read_source(saved("\n".join(["value", *cells])))) == [[cell] for cell in cells]


@pytest.mark.parametrize("last", ["three", '"three, four"', '"three'])
def test_a_stray_quote_merges_no_rows(saved, last):
    pool = read_source(saved(f'n,text\n1,one\n2,"two\n3,{last}\n'))
    assert rows(pool)[:2] == [["1", "one"], ["2", '"two']]
    assert len(pool) == 3
    assert "line 3" in said(pool)


def test_two_stray_quotes_that_make_valid_csv_are_reported(saved):
    assert "data row 1" in said(read_source(saved('n,text,m\n1,"one,5\n2,two,6\n3,nail 4",7\n4,x,8\n')))


def test_ragged_rows_keep_every_cell(saved):
    pool = read_source(saved("a,b\n1,2\n3\n4,5,6\n7,8\n"))
    assert rows(pool) == [["1", "2", ""], ["3", "", ""], ["4", "5", "6"], ["7", "8", ""]]
    assert [problem.where for problem in pool.problems] == ["table.csv, line 3", "table.csv, line 4"]


@pytest.mark.parametrize(
    ("text", "count", "words"),
    [
        ("Title\na,b\n1,2\n", 1, "1 title row"),
        ("a,b\n1,2\n,\n3,4\n", 2, "1 empty row"),
        ("a,b\nx,2\ny,3\nTotal,4\n", 3, "totals"),
        ("a,b\n-,-\n1,3\n2,5\n", 2, "units"),
        ("a,b\nn/a,n/a\n1,3\n2,5\n", 3, "units"),
        ("```csv\na,b\n1,3\n2,5\n4,4\n```\n", 3, "1 remark"),
        ("a,b\n1,2\na,b\n3,4\n5,6\n", 3, "repeats the header"),
        ("a,b\nAA,2\nAa,3\nAA,5\n", 3, "differ only in case"),
        ("a,b\n1,2\nabout 4,3\n2,5\n", 3, "“about 4” in data row 2"),
    ],
)
def test_what_is_odd_is_reported(saved, text, count, words):
    pool = read_source(saved(text))
    assert len(pool) == count
    assert words in said(pool)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("empty.csv", b""),
        ("header.csv", b"a,b\n"),
        ("noise.csv", bytes(range(256)) * 8),
        ("zeros.csv", bytes(500)),
        ("page.csv", b"<!DOCTYPE html>\n<p>Please sign in</p>\n"),
        ("letter.txt", bytes(range(128)) * 8),
        ("page.xls", b"<html><table><tr><td>1</td></tr></table></html>"),
        ("notes.ris", b"Nothing was found.\n"),
        ("paper.pdf", b"%PDF-1.7"),
        ("broken.xlsx", b"PK\x03\x04 cut off"),
        ("broken.parquet", b"PAR1"),
        ("broken.jsonl", b'{"a": 1}\n{"a": '),
    ],
)
def test_what_is_no_table_is_refused_by_name(saved, name, content):
    with pytest.raises(AlappError, match=name):
        read_source(saved(content, name=name))


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_COLUMNS", "MAX_TABLE_BYTES"])
def test_limits(saved, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(AlappError, match=r"table\.csv .* more than"):
        read_source(saved(CLEAN))


def test_a_cell_may_hold_a_megabyte_but_not_five(saved):
    text = "word\n" * 250_000
    assert rows(read_source(saved(f'n,text\n1,"{text}"\n2,short\n')))[0] == ["1", text]
    with pytest.raises(AlappError, match="cell of more than 4 MB"):
        read_source(saved(f"n,text\n1,{'x' * 5_000_000}\n"))


def test_reading_can_be_cancelled(saved):
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        read_source(saved(CLEAN), progress=progress)


def test_a_folder_of_tables_is_one_pool_in_natural_order(saved, tmp_path):
    saved("x,y\n1,a\n", name="week2.csv")
    saved("Y ;X;z\nb;2;c\n", name="week10.csv")
    saved("", name="week11.csv")
    saved("junk", name="~$week2.xlsx")
    pool = read_source(tmp_path)
    assert (pool.keys.to_pylist(), rows(pool)) == (["1", "2"], [["1", "a", ""], ["2", "b", "c"]])
    assert [problem.where for problem in pool.problems] == ["week10.csv", "week11.csv"]


def test_csv_spectrum(shared_data):
    folder = shared_data / "formats" / "csv_spectrum"
    paths = list((folder / "csvs").iterdir())
    assert paths
    for path in paths:
        expected = json.loads((folder / "json" / f"{path.stem}.json").read_bytes())
        assert read_source(path).cells.to_pylist() == expected, path.name


@pytest.mark.parametrize("seed", range(20))
def test_rows_are_the_same_wherever_the_file_is_cut_into_pieces(saved, monkeypatch, seed):
    rng = random.Random(seed)
    monkeypatch.setattr(regular, "PIECE_BYTES", rng.randint(1, 200))
    spelled = {'"two\nlines"': "two\nlines", '"a ""b"",\n\nc"': 'a "b",\n\nc', "plain": "plain", "": ""}
    if seed % 2:
        spelled['5" disk'] = '5" disk'
    cells = [(str(number), rng.choice(list(spelled))) for number in range(60)]
    text = rng.choice(["\n", "\r\n", "\r"]).join(["n,remark", *map(",".join, cells)])
    assert rows(read_source(saved(text))) == [[number, spelled[cell]] for number, cell in cells]


@pytest.mark.parametrize("change", ["sorted", "cut", "grown"])
def test_a_file_that_is_saved_while_it_is_read_is_not_stitched_together(saved, monkeypatch, change):
    monkeypatch.setattr(regular, "PIECE_BYTES", 10_000)
    lines = [f"{number:05},{number % 7}\n" for number in range(50_000)]
    path = saved("n,m\n" + "".join(lines))
    later = {"sorted": lines[::-1], "cut": lines[:10], "grown": [*lines, "50000,6\n"]}[change]
    saves = iter([later])
    progress = Progress(lambda _: [saved("n,m\n" + "".join(each)) for each in saves])
    if change == "grown":
        assert len(read_source(path, progress=progress)) == len(later)
    else:
        with pytest.raises(AlappError, match="saved while it was being read"):
            read_source(path, progress=progress)


@pytest.mark.parametrize(
    ("lines", "width"),
    [
        (["site len mass", "a 62.5 44", "b 10.5 NA", "a  8.5 83"], 3),
        (["Order 1 shipped", "Order 2 lost", "Order 3 shipped", "Order 4 late"], 1),
    ],
)
def test_spaces_separate_only_where_half_of_the_columns_are_numbers(tmp_path, lines, width):
    (path := tmp_path / "spaced.txt").write_text("\n".join(lines))
    assert {len(row) for row in rows(read_source(path))} == {width}
