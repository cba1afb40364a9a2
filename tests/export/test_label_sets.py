from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from alapp.core.errors import AlappError
from alapp.core.labels import Labels, Outcomes
from alapp.core.values import LabelSource
from alapp.export.writing import export_items
from alapp.pool.existing import (
    holds_several,
    label_column_groups,
    labels_in_column,
    labels_in_columns,
    labels_in_file,
    labels_in_folders,
)
from alapp.pool.reading import read_source
from tests.export.test_writing import READERS, files
from tests.samples import read_csv, write_csv

HUMAN, MODEL, NONE = LabelSource.HUMAN, LabelSource.MODEL, LabelSource.NONE


def themes(a="a", b="b", name="label"):
    labels = Labels.of([frozenset({0, 1}), frozenset(), frozenset({1}), frozenset({0, 1}), None])
    sources = np.array([HUMAN, HUMAN, HUMAN, MODEL, NONE])
    return Outcomes((a, b), labels, sources, np.full(5, 0.75), name=name, multiple=True)


MOOD = Outcomes(
    ("good", "bad"),
    Labels.single(np.array([1, 0, -1, -1, -1])),
    np.array([HUMAN, MODEL, NONE, NONE, NONE]),
    np.full(5, 0.5),
    certified=np.zeros(5, int),
    name="Mood",
)


def export(pool, path, first, *further):
    return export_items(pool, first, path, further=further, items=pool.order, exact=False, protected=())


@pytest.fixture
def pool(tmp_path):
    rows = [("key", "text"), *((at + 1, f"answer {at}") for at in range(5))]
    return read_source(write_csv(tmp_path / "source.csv", rows))


@pytest.mark.parametrize("suffix", READERS)
def test_pandas_reads_every_set(pool, tmp_path, suffix):
    frame = READERS[suffix](export(pool, tmp_path / f"out{suffix}", themes(), MOOD).path)
    assert " ".join(frame.columns[2:]) == (
        "label label_source confidence label:a label:b Mood Mood_source Mood_confidence Mood_certified"
    )
    if suffix in (".jsonl", ".parquet"):
        assert [list(each) for each in frame.label[:3]] == [["a", "b"], [], ["b"]]
    else:
        assert frame.label[:3].fillna("").tolist() == ["a|b", "", "b"]
    assert pd.isna(frame.label[4])
    assert frame["label:a"].fillna(-1).tolist() == [1, 0, 0, 1, -1]
    assert (frame.Mood[0], frame.Mood_confidence[1]) == ("bad", 0.5)


@pytest.mark.parametrize("suffix", READERS)
@pytest.mark.parametrize("names", [("a", "b"), ("=x", "Price, fees"), ("a|b", "NA"), ("1", "[c]: d  e")])
def test_an_export_comes_back_whole(pool, tmp_path, suffix, names):
    path = export(pool, tmp_path / f"out{suffix}", themes(*names), MOOD, themes(*names, name="why")).path
    again = read_source(path)
    assert [column.name for column in again.columns if column.shown or column.learned] == ["key", "text"]
    first, last = label_column_groups(again)
    assert holds_several(again, "why") and not holds_several(again, "Mood")
    for found in (
        labels_in_file(pool, path, multiple=True),
        labels_in_file(pool, path, multiple=True, label_set="why"),
        labels_in_column(again, "label", multiple=True),
        labels_in_columns(again, first),
        labels_in_columns(again, last),
    ):
        assert found.names == {0: set(names), 1: set(), 2: {names[1]}}
        assert [(each.where, "A model" in each.reason) for each in found.unmatched] == [("4", True)]
    assert labels_in_file(pool, path, label_set="Mood").names == {0: "bad"}
    assert labels_in_file(pool, path).names == {2: names[1]}


def test_a_set_that_the_export_lacks_is_refused(pool, tmp_path):
    with pytest.raises(AlappError, match=r"no label set “why”\. It has: label, Mood"):
        labels_in_file(pool, export(pool, tmp_path / "out.csv", themes(), MOOD).path, label_set="why")


def test_names_that_clash_or_look_like_formulas(tmp_path):
    pool = read_source(
        write_csv(tmp_path / "s.csv", [("key", "mood", "label:a"), *["1x0", "2y1"] * 2, "5z0"])
    )
    path = export(pool, tmp_path / "out.csv", themes(), MOOD, themes(name="=why")).path
    assert {"alapp_label", "alapp_label:b", "alapp_Mood_certified", "'=why:a"} <= read_csv(path)[0].keys()
    assert labels_in_file(pool, path, label_set="Mood").names == {0: "bad"}
    assert labels_in_file(pool, path, multiple=True, label_set="=why").names[0] == {"a", "b"}


def test_a_row_of_totals_has_no_classes(tmp_path):
    rows = [("name", "n"), *zip("abcde", range(1, 6), strict=True), ("Total", 15)]
    pool = read_source(write_csv(tmp_path / "s.csv", rows))
    frame = pd.read_csv(export(pool, tmp_path / "out.csv", themes()).path)
    assert frame["label:b"].fillna(-1).tolist() == [1, 0, 1, 1, -1, -1]


@pytest.mark.parametrize("suffix", READERS)
def test_a_set_without_classes_or_labels(pool, tmp_path, suffix):
    empty = replace(themes(), class_names=(), labels=Labels.none(5), sources=np.zeros(5, int))
    assert READERS[suffix](export(pool, tmp_path / f"out{suffix}", empty).path).label.isna().all()


def test_class_folders_hold_a_copy_for_each_class(tmp_path):
    pool, out = read_source(files(tmp_path / "photos", *(f"{at}.png" for at in range(5)))), tmp_path / "out"
    for _ in range(2):
        result = export(pool, out, themes("-a", "b, c"), MOOD)
    assert sum("1 item has no" in note for note in result.notes) == 2
    manifest = read_csv(out / "manifest.csv")
    assert (manifest[0]["exported_as"], manifest[0]["Mood"]) == ("'-a/0.png|b, c/0.png", "bad")
    again = read_source(out)
    assert again.keys.to_pylist() == ["-a/0.png", "-a/3.png", "b, c/0.png", "b, c/2.png", "b, c/3.png"]
    both = {"-a", "b, c"}
    assert labels_in_folders(again, multiple=True).names == {0: both, 2: both, 3: {"b, c"}}
    assert labels_in_file(pool, out / "manifest.csv", multiple=True).names[1] == set()
