import pytest

from alapp.core.sources import ReadOptions
from alapp.pool.reading import read_source
from alapp.pool.sync.updating import append, rescan, source_stamp
from tests.pool.as_read import rows, said
from tests.pool.painted import paint


@pytest.fixture
def folder(tmp_path):
    def fill(files, name="data"):
        for path, text in files.items():
            (tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / path).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / name

    return fill


@pytest.mark.parametrize(
    "lines",
    [
        ["Late again, sadly", "Good tea, bad cake", "Warm, but loud"],
        ["It was late, cold, and wet", "We sat, ate, and left", "They sang, danced, and slept"],
        ['"Never again', "Fine", 'A 12" pan', "Total"],
        ["送货很快，包装完好", "质量一般"],
        ["\tAn indented line", "\tAnd another"],
        ["Just one"],
    ],
)
def test_one_text_per_line(saved, lines):
    pool = read_source(saved("\r\n\r\n".join(lines), name="a.txt"))
    assert pool.cells.to_pydict() == {"text": lines}


@pytest.mark.parametrize("name", ["a.txt", "a.xls"])
@pytest.mark.parametrize("separator", ["\t", ",", ";"])
def test_separated_text_under_another_suffix(saved, name, separator):
    text = "Plate reader 2\n\nwell,od,dye\nA1,0.5,red\nA2,0.7,red\nA3,0.2,blue\n".replace(",", separator)
    assert rows(read_source(saved(text, "utf-16", name)))[::2] == [
        ["A1", "0.5", "red"],
        ["A3", "0.2", "blue"],
    ]


def test_the_user_can_say_what_a_text_file_holds(saved):
    path = saved("a\tb\nc\td\n", name="a.txt")
    assert rows(read_source(path, ReadOptions(text_files="lines"))) == [["a\tb"], ["c\td"]]
    assert rows(read_source(path, ReadOptions(text_files="documents"))) == [["a.txt", "a\tb\nc\td"]]


def test_lines_stay_lines_as_the_file_grows(saved):
    pool = read_source(saved("one\n", name="a.txt"))
    saved("one\n" + "a\tb\n" * 20, name="a.txt")
    assert rescan(pool).pool.cells["text"].to_pylist() == ["one", *["a\tb"] * 20]


def test_a_folder_of_text_tables(folder):
    source = folder({"1.txt": "x\ty\n1\t2\n", "2.txt": "x\ty\n3\t4\n", "README.txt": "From the lab"})
    pool = read_source(source)
    stamp = source_stamp(pool)
    folder({"3.txt": "x\ty\n5\t6\n"})
    assert source_stamp(pool) != stamp
    assert rows(rescan(pool).pool) == [["1", "2"], ["3", "4"], ["5", "6"]]


def test_a_folder_of_documents(folder):
    files = {"kind/a.txt": "Dear Jo,\r\n\r\nthanks.\r\n", "rude/b.md": "No.", "c.txt": "", "d.txt": bytes(99)}
    pool = read_source(folder({**files, "list.csv": "a\n1\n"}))
    assert rows(pool) == [["kind/a.txt", "Dear Jo,\n\nthanks.", "kind"], ["rude/b.md", "No.", "rude"]]
    assert pool.keys.to_pylist() == ["kind/a.txt", "rude/b.md"]
    assert [column.name for column in pool.columns if column.learned] == ["text"]
    assert [problem.where for problem in pool.problems] == ["list.csv", "c.txt", "d.txt"]


def test_documents_are_followed_by_content(folder, saved):
    source = folder({"a.txt": "First", "b.txt": "Second"})
    pool = read_source(source)
    (source / "a.txt").rename(source / "a2.txt")
    folder({"b.txt": "Second, edited", "c.txt": "Third"})
    update = rescan(pool)
    assert (update.changes.added, update.changes.changed, update.changes.missing) == (
        ("c.txt",),
        ("b.txt",),
        (),
    )
    more = append(update.pool, saved("Two\nlines", name="e.txt"))
    assert (more.changes.added, more.pool.cells["text"][-1].as_py()) == (("e.txt",), "Two\nlines")


def test_texts_beside_other_data_are_not_the_data(folder, tmp_path):
    pool = read_source(folder({"a.csv": "x\n1\n", "notes.txt": "Ask Jo", "todo.txt": "Count"}))
    assert (rows(pool), "notes.txt" in said(pool)) == ([["1"]], True)
    paint(tmp_path / "boxes", a=1, b=2)
    boxes = folder(dict.fromkeys(("a.txt", "b.txt", "classes.txt"), "0 0.5 0.5"), "boxes")
    assert read_source(boxes).keys.to_pylist() == ["a.bmp", "b.bmp"]
