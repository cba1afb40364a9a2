import csv
import itertools
import json
import os
from datetime import UTC, date, datetime
from decimal import Decimal

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sklearn.datasets import load_files

from alapp.core.errors import AlappError, Cancelled
from alapp.core.labels import Labels, Outcomes
from alapp.core.sources import ReadOptions
from alapp.core.values import LabelSource
from alapp.export.writing import export_items
from alapp.jobs.progress import Progress
from alapp.pool.reading import read_source
from alapp.pool.sync.updating import append
from tests.samples import read_csv, write_csv

READERS = {
    ".csv": pd.read_csv,
    ".tsv": lambda path: pd.read_csv(path, sep="\t"),
    ".xlsx": lambda path: pd.read_excel(path, engine="openpyxl"),
    ".jsonl": lambda path: pd.read_json(path, lines=True),
    ".parquet": pd.read_parquet,
}


def export(pool, path, labels=(), *, exact=False, protected=(), items=None, progress=None):
    """The first of `labels` is an answer, and the others are the model's."""
    names = tuple(dict.fromkeys(labels))
    classes, sources = np.full(len(pool), -1), np.zeros(len(pool), int)
    classes[: len(labels)] = [names.index(label) for label in labels]
    sources[: len(labels)] = [LabelSource.MODEL if at else LabelSource.HUMAN for at in range(len(labels))]
    outcomes = Outcomes(names, Labels.single(classes), sources, np.full(len(pool), 0.75))
    items = pool.order if items is None else items
    return export_items(
        pool, outcomes, path, items=items, exact=exact, protected=protected, progress=progress
    )


@pytest.fixture
def table(tmp_path):
    return lambda *rows: read_source(write_csv(tmp_path / "source.csv", rows), ReadOptions(header_row=1))


def files(folder, *keys):
    for key in keys:
        (folder / key).parent.mkdir(parents=True, exist_ok=True)
        (folder / key).write_text(key)
    return folder


def csv_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


CELLS = st.one_of(
    st.text(st.characters(codec="utf-8"), max_size=6),
    st.text('",;\t\r\n =+-\\0.e1', max_size=6),
    st.sampled_from(
        ["007", "1E5", "NA", "1234567890123456789", "1.50", "-0", "null", "2024-01-31", "_x000B_"]
    ),
)


@settings(
    max_examples=50, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
@given(
    rows=st.integers(1, 4).flatmap(
        lambda n: st.lists(st.lists(CELLS, min_size=n, max_size=n), min_size=1, max_size=5)
    ),
    separator=st.sampled_from(",;\t"),
)
def test_import_then_exact_export_returns_every_cell(tmp_path, rows, separator):
    header = ["n", *"abcd"[: len(rows[0])]]
    rows = [[str(number), *row] for number, row in enumerate(rows)]
    with (tmp_path / "source.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([header, *rows])
    pool = read_source(tmp_path / "source.csv")
    for suffix in (".csv", ".jsonl", ".parquet", ".xlsx"):
        result = export(pool, tmp_path / f"out{suffix}", exact=True)
        again = read_source(result.path).cells.select(header).to_pylist()
        assert result.cleaned or [[cell or "" for cell in row.values()] for row in again] == rows
    assert [row[:-3] for row in csv_rows(tmp_path / "out.csv")] == [header, *rows]


@pytest.mark.parametrize("suffix", READERS)
def test_tables_load_in_pandas(table, tmp_path, suffix):
    result = export(
        table(("x", "note"), (1.5, "é"), (2, "a\nb"), (3, "c")), tmp_path / f"o{suffix}", ["ok", "bad"]
    )
    frame = READERS[suffix](result.path).astype(object).fillna("")
    assert list(frame) == ["x", "note", "label", "label_source", "confidence"]
    assert frame.iloc[:, 1:].to_numpy().tolist() == [
        ["é", "ok", "human", ""],
        ["a\nb", "bad", "model", 0.75],
        ["c", "", "", ""],
    ]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".parquet"])
def test_no_items_give_a_header(table, tmp_path, suffix):
    result = export(table(["x"], [1]), tmp_path / f"o{suffix}", items=np.zeros(0, int))
    assert READERS[suffix](result.path).shape == (0, 4)


def test_source_columns_are_never_overwritten(table, tmp_path):
    export(table(("a", "a", "Label "), (1, 2, 3)), tmp_path / "o.csv", ["ok"], exact=True)
    assert csv_rows(tmp_path / "o.csv")[0] == [
        "a",
        "a",
        "Label ",
        "alapp_label",
        "alapp_label_source",
        "alapp_confidence",
    ]


def test_formulas_are_guarded_unless_exact(table, tmp_path):
    harmless, risky = ["-3", "+1e5", "-3,5", "-", "a=b"], ["=1+1", "@SUM(A1)", "-2+3", "+A1"]
    pool = table(["=head"], *([cell] for cell in harmless + risky))
    result = export(pool, tmp_path / "o.csv", ["=class"])
    assert (result.guarded, len(result.notes)) == (6, 1)
    assert [row[0] for row in csv_rows(result.path)] == [
        "\ufeff'=head",
        *harmless,
        *(f"'{cell}" for cell in risky),
    ]
    assert export(pool, result.path, exact=True).guarded == 0
    assert [row[0] for row in csv_rows(result.path)] == ["=head", *harmless, *risky]


def test_text_stays_text_in_a_workbook(table, tmp_path):
    texts = ["=1+1", "007", "http://example.invalid", "<r>a & b</r>", "1234567890123456789"]
    pool = table(("text", "size"), *((text, "2.5") for text in texts), ("a\vb", "1.50"))
    result = export(pool, tmp_path / "o.xlsx")
    rows = list(openpyxl.load_workbook(result.path).active.iter_rows(min_row=2))
    assert [(row[0].value, row[0].data_type) for row in rows] == [(text, "s") for text in (*texts, "a b")]
    assert (rows[0][1].value, rows[-1][1].value) == (2.5, "1.50")
    assert result.cleaned == 1
    assert "A7" in result.notes[0]


def test_typed_sources_come_back_with_their_types(tmp_path):
    source = pa.table(
        {
            "big": [2**62 + 1, None],
            "real": [0.1 + 0.2, 1e300],
            "code": ["007", ""],
            "ok": [True, None],
            "day": [date(2024, 1, 31), None],
            "at": [datetime(2024, 1, 31, 9, 30, 0, 5, UTC), None],
            "price": [Decimal("1.50"), None],
        }
    )
    pq.write_table(source, tmp_path / "in.parquet")
    pool = read_source(tmp_path / "in.parquet")
    assert pq.read_table(export(pool, tmp_path / "o.parquet").path).select(source.column_names) == source
    _, first, second = openpyxl.load_workbook(export(pool, tmp_path / "o.xlsx").path).active.values
    assert (first[0], second[1]) == (str(2**62 + 1), 1e300)
    assert first[2:5] == ("007", True, datetime(2024, 1, 31))

    records = [
        {"n": 2**70, "mixed": 1.5, "tags": ["a", {"b": None}], "code": "7"},
        {"mixed": "n/a", "ok": False},
    ]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, records)))
    lines = export(read_source(tmp_path / "in.jsonl"), tmp_path / "o.jsonl").path.read_text().splitlines()
    assert [
        {name: json.loads(line)[name] for name in record} for line, record in zip(lines, records, strict=True)
    ] == records


def test_a_failed_or_cancelled_export_leaves_the_earlier_file(table, tmp_path, monkeypatch):
    pool, stopped = table(["text"], ["x" * 40_000]), Progress()
    stopped.cancel()
    files(tmp_path / "out", "o.xlsx", "o.csv")
    with pytest.raises(AlappError, match="Export as CSV"):
        export(pool, tmp_path / "out" / "o.xlsx")
    with pytest.raises(Cancelled):
        export(pool, tmp_path / "out" / "o.csv", progress=stopped)

    def full(_):
        raise OSError(28, "full")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(AlappError, match=r"o\.csv was not written"):
        export(pool, tmp_path / "out" / "o.csv")
    assert {path.name: path.read_text() for path in (tmp_path / "out").iterdir()} == {
        "o.xlsx": "o.xlsx",
        "o.csv": "o.csv",
    }


def test_nothing_is_written_onto_the_source_or_the_project(table, tmp_path):
    pool, project = table(["x"], [1]), files(tmp_path, "project.csv") / "project.csv"
    os.link(pool.source, tmp_path / "twin.csv")
    for path in (
        pool.source,
        tmp_path / "twin.csv",
        project,
        tmp_path,
        tmp_path / "o.doc",
        tmp_path / "no" / "o.csv",
    ):
        with pytest.raises(AlappError):
            export(pool, path, protected=[project])
    assert (csv_rows(pool.source), project.read_text()) == ([["x"], ["1"]], "project.csv")


def test_class_folders_take_any_name_and_keep_equal_file_names(tmp_path):
    labels = ["ok", "ok", "OK", "../up", "..", "CON", "a:b?", "manifest.csv", "细" * 200]
    keys = [f"{at}/1.png" for at in range(len(labels) + 1)]
    pool = read_source(files(tmp_path / "photos", *keys))
    out = export(pool, tmp_path / "out", labels).path
    manifest = read_csv(out / "manifest.csv")
    assert [(row["path"], row["label"]) for row in manifest] == list(zip(keys, [*labels, ""], strict=True))
    assert [(out / row["exported_as"]).read_text() for row in manifest[:-1]] == keys[:-1]
    loaded = load_files(out)
    assert (len(loaded.data), len({name.casefold() for name in loaded.target_names})) == (9, 8)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out", "photos"]


def test_only_an_earlier_export_is_replaced(tmp_path):
    pool = read_source(files(tmp_path / "photos", "a.png", "b.png"))
    export(pool, tmp_path / "out", ["=old"])
    out = export(pool, tmp_path / "out", ["new"]).path
    assert sorted(path.name for path in out.iterdir()) == ["manifest.csv", "new"]
    files(out, "new/mine.txt")
    for path in (out, pool.source, pool.source / "sorted"):
        with pytest.raises(AlappError):
            export(pool, path, ["other"])
    assert (out / "new" / "mine.txt").exists()


def test_texts_go_into_class_folders(table, tmp_path):
    export(table(["text"], ["see you at noon"], ["win a prize now"]), tmp_path / "out", ["ham", "spam"])
    assert load_files(tmp_path / "out", shuffle=False).data == [b"see you at noon", b"win a prize now"]


def test_one_import_on_its_own_has_its_own_paths(tmp_path):
    pool = append(read_source(files(tmp_path / "one", "a.png")), files(tmp_path / "two", "a.png")).pool
    assert [row["path"] for row in read_csv(export(pool, tmp_path / "o.csv").path)] == ["a.png", "two/a.png"]
    beside = export(pool, tmp_path / "two" / "o.csv", items=np.array([1])).path
    assert [row["path"] for row in read_csv(beside)] == ["a.png"]


@pytest.mark.parametrize("hidden", [".notes", "ok/.notes", "ok/.history/1", "~$draft.docx"])
def test_hidden_files_in_an_earlier_export_are_not_deleted(tmp_path, hidden):
    pool = read_source(files(tmp_path / "photos", "a.png", "b.png"))
    out = files(export(pool, tmp_path / "out", ["ok", "'tis"]).path, ".DS_Store", "ok/Thumbs.db")
    files(export(pool, out, ["ok"]).path, hidden)
    with pytest.raises(AlappError, match="other files"):
        export(pool, out, ["ok"])
    assert (out / hidden).exists()


def test_a_workbook_never_cuts_a_cell_short(table, tmp_path):
    with pytest.raises(AlappError, match="Export as CSV"):
        export(table(["text"], ["😀" * 16_384]), tmp_path / "o.xlsx")
    path = export(table(["text"], ["😀" * 16_383]), tmp_path / "o.xlsx").path
    assert openpyxl.load_workbook(path).active["A2"].value == "😀" * 16_383


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("suffix", [*READERS, ""])
def test_every_format_can_be_cancelled_at_each_of_its_reports(table, tmp_path, suffix):
    pool, stages = table(["text"], ["see you at noon"], ["win a prize now"]), []
    export(pool, tmp_path / f"whole{suffix}", ["ham", "spam"], progress=Progress(stages.append))
    assert stages[-1].title == ("Compressing the workbook" if suffix == ".xlsx" else "Exporting")
    before = set(tmp_path.iterdir())
    for last in range(len(stages)):
        with pytest.raises(Cancelled):
            export(pool, tmp_path / f"o{suffix}", ["ham", "spam"], progress=cancelling_after(last))
        assert set(tmp_path.iterdir()) == before


def cancelling_after(reports):
    seen = itertools.count()
    progress = Progress(lambda _: next(seen) == reports and progress.cancel())
    return progress
