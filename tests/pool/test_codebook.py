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
            "1",
        ),
        CodebookEntry("Total", code="2"),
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
        "Codeframe\nprice\nstaff",
        "Theme,Code\nMoney,price\nService,staff",
        "Theme,Code\nprice,PRC\nstaff,STF",
        "code,category\n1,price\n2,staff",
    ],
)
def test_the_column_of_names(saved, text):
    assert [entry.name for entry in read_codebook(saved(text))] == ["price", "staff"]


@pytest.mark.parametrize(
    ("header", "codes"),
    [
        ("Code,Comment\n", ["", ""]),
        ("Answer code,Notes\n", ["", ""]),
        ("Kategorie,Beschreibung\n", ["", ""]),
        ("What,Description\n", ["", ""]),
        ("", ["", ""]),
        ("", ["1", "2"]),
        ("Value,Label,Memo\n", ["1", "2"]),
        ("Nro,Luokka,Kuvaus\n", ["1", "2"]),
    ],
)
def test_other_headings_or_none(saved, header, codes):
    entries = [
        CodebookEntry("price", "What it costs", code=codes[0]),
        CodebookEntry("staff", "People", code=codes[1]),
    ]
    rows = (",".join(filter(None, (each.code, each.name, each.description))) for each in entries)
    assert read_codebook(saved(header + "\n".join(rows))) == entries


def test_a_code_that_is_another_classes_name_is_not_used(saved):
    assert [entry.code for entry in read_codebook(saved("code,name\n1,0\n2,1\n3,more"))] == ["", "", ""]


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
        ("name\nPrice\nprice", "lists “Price” more than once"),
        ("Theme,Code,Definition\nService,Other,a\nPrice,Other,c", "lists “Other” more than once"),
        ("Luokka,Kuvaus\na,b", "whether “Luokka” in .* is a heading or a class"),
        ("keywords,description\na,b", "no column of class names"),
        ("name,description\na,b\n,lost", "“lost” has no name"),
        ("name,description\n", "names no class"),
    ],
)
def test_what_is_refused(saved, text, words):
    with pytest.raises(AlappError, match=words):
        read_codebook(saved(text))
