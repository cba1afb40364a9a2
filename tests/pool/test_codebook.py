import pandas as pd
import pytest

from alapp.core.errors import AlappError
from alapp.pool.codebook import CodebookEntry, read_codebook

WRITERS = {
    ".csv": lambda frame, path: frame.to_csv(path, index=False),
    ".xlsx": lambda frame, path: frame.to_excel(path, index=False),
    ".jsonl": lambda frame, path: frame.to_json(path, orient="records", lines=True),
    ".parquet": pd.DataFrame.to_parquet,
}


@pytest.mark.parametrize("suffix", WRITERS)
def test_every_format(tmp_path, suffix):
    rows = [
        (
            1,
            "Price, fees",
            "What it costs",
            "cost, fee; dear|cheap\ncost",
            "Dear, I think\nA rip-off | Cheap",
        ),
        (None, None, None, None, None),
        (2, "Total", None, None, None),
    ]
    frame = pd.DataFrame(rows, columns=["Code", "Label", "Definition", "Keywords (optional)", "Examples"])
    WRITERS[suffix](frame, path := tmp_path / f"book{suffix}")
    assert read_codebook(path) == [
        CodebookEntry(
            "Price, fees",
            "What it costs",
            ("cost", "fee", "dear", "cheap"),
            ("Dear, I think", "A rip-off", "Cheap"),
        ),
        CodebookEntry("Total"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "price\nstaff",
        "Theme\nprice\n\nstaff",
        "编码,名称\nA,price\nB,staff",
        "Themes,\n,\nclass_name,description\nprice,Cost\nstaff,People",
        "Theme,Code\nService,price\nService,staff",
        "Theme,Code\nService,price\n,staff",
        "code,category\n1,price\n2,staff",
    ],
)
def test_the_column_of_names(saved, text):
    assert [entry.name for entry in read_codebook(saved(text))] == ["price", "staff"]


def test_a_text_file_is_a_list_of_names(saved):
    book = read_codebook(saved("price\nstaff, pay\nlabel\n", name="book.txt"))
    assert [entry.name for entry in book] == ["price", "staff, pay", "label"]


def test_lists_in_json(saved):
    (entry,) = read_codebook(saved('{"name": "a", "keywords": ["x, y", "z"]}', name="book.jsonl"))
    assert entry.keywords == ("x, y", "z")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("code,name\n1,a\n2,a", "lists “a” more than once"),
        ("what,description\na,b", "no column of class names"),
        ("name,description\na,b\n,lost", "“lost” has no name"),
        ("name,description\n", "names no class"),
    ],
)
def test_what_is_refused(saved, text, words):
    with pytest.raises(AlappError, match=words):
        read_codebook(saved(text))
