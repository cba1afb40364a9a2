import json
import uuid
from decimal import Decimal

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from alapp import Project
from alapp.core.errors import AlappError
from alapp.core.sources import Column
from alapp.export.types import typed
from alapp.pool import limits
from alapp.pool.readers import parquet, records
from alapp.pool.reading import read_source

MOMENTS = [1_711_846_800_123_456_789, None, -1]
BYTES = [b"\xff\x00", None, b'"ab"']
COLUMNS = {
    "bytes": pa.array(BYTES),
    "text as bytes": pa.array(["Grüße".encode(), b"", b"\x01"], pa.large_binary()),
    "digest": pa.array([b"abcd", None, b"\xfe" * 4], pa.binary(4)),
    "uuid": pa.array([uuid.UUID(int=2**127).bytes, None, b"0123456789abcdef"], pa.uuid()),
    **{f"duration {unit}": pa.array([90, None, -5], pa.duration(unit)) for unit in ("s", "ms", "ns")},
    **{zone: pa.array(MOMENTS, pa.timestamp("ns", zone)) for zone in ("UTC", "Asia/Kolkata", "-03:30")},
    "local": pa.array([10**12, None, 0], pa.timestamp("ms")),
    "before zones": pa.array([-4 * 10**12, None, 2 * 10**14], pa.timestamp("ms", "Europe/Amsterdam")),
    "day": pa.array([19_000, None, -700_000], pa.date32()),
    "time": pa.array([86_399_999_999_999, None, 0], pa.time64("ns")),
    "short time": pa.array([1500, None, 0], pa.time32("ms")),
    "half": pa.array(np.array([0.1, 65504, -6e-8], np.float16)),
    "single": pa.array([0.1, None, float("-inf")], pa.float32()),
    "large": pa.array([2**64 - 1, None, 0], pa.uint64()),
    "money": pa.array([Decimal("1.50"), None, Decimal("-0.01")], pa.decimal128(9, 2)),
    "tiny": pa.array([Decimal("1e-30"), None, Decimal(0)], pa.decimal256(60, 30)),
    "truth": pa.array([True, None, False]),
    "nothing": pa.nulls(3),
    "long text": pa.array(["007", None, ""], pa.large_string()),
    "view": pa.array(["a", None, ""], pa.string_view()),
    "document": pa.array(['{"a":1}', None, "[]"], pa.json_()),
    "grade": pa.DictionaryArray.from_arrays(
        pa.array([2, None, 0], pa.int8()), ["low", "mid", "top"], ordered=True
    ),
    "tags": pa.array([["a", None, 'b"'], None, []]),
    "vector": pa.array([[0.1, 2], [3, 4], [5, 6]], pa.list_(pa.float32(), 2)),
    "grid": pa.array([[[1], []], None, [None]], pa.large_list(pa.list_(pa.int16()))),
    "times": pa.array([MOMENTS, None, []], pa.list_(pa.timestamp("ns", "Europe/Oslo"))),
    "counts": pa.array([[(1, b"\xff")], None, []], pa.map_(pa.int8(), pa.binary())),
    "record": pa.array(
        [{"data": b"\x89", "took": 5, "cost": [Decimal("2.5")]}, None, {}],
        pa.struct({"data": pa.binary(), "took": pa.duration("us"), "cost": pa.list_(pa.decimal128(4, 1))}),
    ),
}


def saved_parquet(path, **columns):
    pq.write_table(pa.table(columns), path, compression="zstd")
    return path


def test_every_type_goes_from_parquet_to_parquet_unchanged(tmp_path):
    rows = pa.concat_tables([pa.table(COLUMNS)] * 20).append_column("n", pa.array(range(60)))
    pq.write_table(rows, tmp_path / "in.parquet")
    Project.create(tmp_path / "p.alapp", tmp_path / "in.parquet").close()
    with Project.open(tmp_path / "p.alapp") as project:
        for name in ("out.parquet", "out.jsonl", "out.xlsx"):
            project.export(tmp_path / name)
    before, after = (pq.read_table(tmp_path / name) for name in ("in.parquet", "out.parquet"))
    assert [name for name in COLUMNS if not after[name].equals(before[name])] == []
    first = json.loads((tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines()[0])
    assert (first["text as bytes"], first["tags"], first["grade"]) == ("Grüße", ["a", None, 'b"'], "top")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("large", "007"),
        ("tags", "{}"),
        ("tags", "a"),
        ("record", '{"other": 1}'),
        ("digest", "abc"),
        ("nothing", "a"),
    ],
)
def test_cells_from_elsewhere_that_do_not_fit_stay_text(tmp_path, name, cell):
    column = read_source(saved_parquet(tmp_path / "t.parquet", x=COLUMNS[name], n=[1, 2, 3])).column("x")
    assert typed(column, pa.array([cell])).to_pylist() == [cell]


@pytest.mark.parametrize(
    ("name", "cell"), [("timestamp[ms, tz=UTC]", "2024-01-31 14:05:00.000Z"), ("decimal128(5, 2)", "1.50")]
)
def test_the_types_of_an_earlier_project_come_back(name, cell):
    assert str(typed(Column("x", "x", "number", stored_as=name), pa.array([cell])).type) == name


@pytest.mark.parametrize("encode", [pa.array, lambda cells: pa.array(cells).dictionary_encode()])
def test_long_cells_are_read_in_small_batches(tmp_path, encode):
    path = saved_parquet(tmp_path / "t.parquet", text=encode(["short"] * 5000 + ["word " * 20_000] * 900))
    with path.open("rb") as handle, parquet._opened(handle) as file:
        sizes = [text.nbytes for (text,) in parquet._text_batches(path, file)]
    assert max(sizes) < 35_000_000 < 90_000_000 < sum(sizes)


def test_a_small_file_that_unpacks_past_the_limit_is_refused_before_it_is_held(tmp_path):
    text = pa.DictionaryArray.from_arrays(np.zeros(45_000, np.int32), ["word " * 10_000])
    pq.write_table(pa.table({"text": text}), tmp_path / "t.parquet", store_schema=False)
    with (tmp_path / "t.parquet").open("rb") as handle, parquet._opened(handle) as file:
        batches = parquet._text_batches(tmp_path / "t.parquet", file)
        with pytest.raises(AlappError, match="more than 2 GB"):
            next(batches)


RECORD = {"text": 'a "} {" \\', "parts": [{"a": {}}, {"b": "{"}]}
SPELLINGS = {
    "lines": lambda count: f"{json.dumps(RECORD)}\n\n" * count,
    "old line ends": lambda count: f"{json.dumps(RECORD)}\r" * count,
    "list": lambda count: json.dumps([RECORD] * count),
    "indented": lambda count: json.dumps([RECORD] * count, indent=2),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_too_many_json_records_are_refused_before_any_is_parsed(saved, monkeypatch, spelling):
    monkeypatch.setattr(limits, "MAX_ROWS", 5)
    pool = read_source(saved(SPELLINGS[spelling](5), name="t.json"))
    assert pool.cells["text"].to_pylist() == [RECORD["text"]] * 5
    monkeypatch.setattr(records, "_records", lambda *_: pytest.fail("parsed"))
    with pytest.raises(AlappError, match="more than 5 rows"):
        read_source(saved(SPELLINGS[spelling](6), name="t.json"))


def test_json_with_more_cells_than_fit_is_refused_at_once(saved):
    wide = json.dumps(dict.fromkeys(map(str, range(9000)), 1))
    with pytest.raises(AlappError, match="more than 2 GB"):
        read_source(saved(wide + '\n{"1": 2}' * 60_000, name="t.jsonl"))


@pytest.mark.parametrize(
    "text", ['[{"a": 1},\n 5]', '[{"a": 1},\n{"a": 2}', '[{"a": 1},\n]', '{"a": 1}\n[2]']
)
def test_broken_json_is_refused_by_line(saved, text):
    with pytest.raises(AlappError, match="line 2 is not a JSON object"):
        read_source(saved(text, name="t.json"))
