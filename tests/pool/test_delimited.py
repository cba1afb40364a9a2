import json
import random

import pytest

from alapp.core.errors import AlappError, Cancelled
from alapp.core.progress import Progress
from alapp.core.sources import ReadOptions
from alapp.pool import limits, regular
from alapp.pool.inspection import inspect_source
from alapp.pool.reading import read_source

CLEAN = 'name,size,kind\n"Ames, Jo",1234.5,wood\nBo Lind,-4,steel\nCy Okoro,0.25,wood\n'


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8", name="table.csv"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return tmp_path / name

    return save


def rows(pool):
    return [[cell for _, cell in pool.row(item)] for item in range(len(pool))]


def said(pool):
    return " ".join(f"{problem.where}: {problem.reason}" for problem in pool.problems)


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


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        *(("café", encoding) for encoding in ("cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le")),
        ("苹果和香蕉", "gbk"),
        ("Привет мир", "cp1251"),
        ("a\x0bb\x01", "utf-8"),
    ],
)
def test_encodings(saved, word, encoding):
    pool = read_source(saved(f"id,name\n1,{word}\n2,tea\n", encoding))
    assert (pool.columns[0].header, rows(pool)) == ("id", [["1", word], ["2", "tea"]])


def test_a_guessed_encoding_is_reported_and_can_be_overruled(saved):
    path = saved("id,name\n1,café\n", "mac-roman")
    assert "encoding" in said(read_source(path))
    assert rows(read_source(path, ReadOptions(encoding="mac-roman"))) == [["1", "café"]]
    with pytest.raises(AlappError, match=r"table\.csv.*utf-8"):
        read_source(path, ReadOptions(encoding="utf-8"))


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
    ("text", "names", "count"),
    [
        ("1.5,2\n3,4.5\n5,6\n", ["column 1", "column 2"], 3),
        ("ham,see you\nspam,win now\nham,on my way\n", ["column 1", "column 2"], 3),
        (
            "text,spam\nsee you at noon in the usual place,ham\nwin a big prize now,spam\n",
            ["text", "spam"],
            2,
        ),
        ("a,a,,a (2)\n1,2,3,4\n", ["a", "a (3)", "column 3", "a (2)"], 1),
        (",x\n0,1.5\n1,2.5\n", ["column 1", "x"], 2),
        (",x,y\n0,n/a,n/a\n1,2.5,3\n2,1,4\n", ["column 1", "x", "y"], 3),
        ("land,2019,2020\nPeru,5,3\nChad,9,1\n", ["land", "2019", "2020"], 2),
        ("0,1,2\n5.5,3,9\n1,8,2\n", ["0", "1", "2"], 2),
        ("Title\ntext,kind\nsee you,ham\nwin,spam\n", ["text", "kind"], 2),
        ("Made by,Jo\n\nx,y\n1,2\n3,4\n5,7\n", ["x", "y"], 3),
        ("x,y\n1,2\n\nbad,worse\n3,4\n5,7\n8,8\n9,1\n", ["x", "y"], 6),
    ],
)
def test_headers(saved, text, names, count):
    pool = read_source(saved(text))
    assert ([column.name for column in pool.columns], len(pool)) == (names, count)


def test_the_header_row_can_be_set(saved):
    path = saved("a,b\nc,d\ne,f\n")
    assert rows(read_source(path, ReadOptions(header_row=2))) == [["e", "f"]]
    assert len(read_source(path, ReadOptions(header_row=0))) == 3


@pytest.mark.parametrize(
    ("text", "count", "words"),
    [
        ("Title\na,b\n1,2\n", 1, "1 row above"),
        ("a,b\n1,2\n,\n3,4\n", 2, "1 empty row"),
        ("a,b\nx,2\ny,3\nTotal,5\n", 3, "totals"),
        ("a,b\n-,-\n1,3\n2,5\n", 3, "units"),
        ("a,b\n1,2\na,b\n3,4\n5,6\n", 4, "repeats the header"),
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
        ("letter.txt", b"Dear Jo,\nthe parts came today.\nAll the best\n"),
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


@pytest.mark.parametrize("encoding", ["gb18030", "utf-16"])
def test_a_long_file_is_decoded_whole(saved, encoding):
    notes = [f"焊缝有裂纹\r\n第{number}号" for number in range(12_000)]
    path = saved("id,note\r\n" + "".join(f'{at},"{note}"\r\n' for at, note in enumerate(notes)), encoding)
    assert read_source(path, ReadOptions(encoding=encoding)).cells["note"].to_pylist() == notes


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


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_letters_that_first_come_late_in_a_file_decide_its_encoding(saved, encoding):
    remark = "Größe geändert, für später"
    text = "n;remark\n" + f"1;{'plain ' * 200}\n" * 2000 + f"2;{remark}\n" * 3
    assert read_source(saved(text, encoding)).row(2002)[1][1] == remark


def test_an_early_letter_that_fits_two_code_pages_leaves_the_choice_to_later_ones(saved):
    remark = "Příliš žluťoučký kůň úpěl ďábelské ódy"
    text = "n;remark\n0;Müller\n" + f"1;{'plain ' * 200}\n" * 2000 + f"2;{remark}\n" * 50
    assert read_source(saved(text, "cp1250")).row(2050)[1][1] == remark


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
