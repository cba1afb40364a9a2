import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer

from alapp.core.places import cache_folder
from alapp.core.sources import ReadOptions
from alapp.features import traces
from alapp.features.text import characters, sentences
from alapp.features.text import passes as text_passes
from alapp.features.text.documents import documents
from alapp.jobs.progress import Progress
from alapp.pool.reading import read_source
from tests.samples import write_csv

ENGLISH = [
    f"the {part} is {state} and we have to look at it"
    for part in ("pump", "valve")
    for state in ("hot", "wet")
]
CHINESE = ["股票市场今天大涨", "股票市场今天下跌", "足球比赛精彩进球", "足球比赛遗憾落败"]


def text_pool(path, *columns):
    names = [f"text{number}" for number in range(len(columns))]
    write_csv(path, [names, *zip(*columns, strict=True)])
    return read_source(path, ReadOptions(roles=dict.fromkeys(names, "text")))


def snapshots(pool):
    return list(text_passes.text_passes(documents(pool, Progress()), pool.source, Progress()))


def test_grams_are_those_of_scikit_learn():
    texts = ["the pump  is hot", "股票 市场大涨", "to be or not to be"]
    ours = characters._count(texts).toarray()
    reference = CountVectorizer(analyzer="char_wb", ngram_range=(1, 3)).fit(texts)
    theirs = reference.transform(texts).toarray()[:, reference.get_feature_names_out() != " "]
    assert np.array_equal(ours @ ours.T, theirs @ theirs.T)


def test_spelling_alone_groups_chinese_by_topic_and_says_so(tmp_path):
    [blocks] = snapshots(text_pool(tmp_path / "news.csv", CHINESE))
    vectors = blocks.vectors["characters"].astype(float)
    assert (vectors @ vectors.T - np.eye(4) * 9).argmax(axis=1).tolist() == [1, 0, 3, 2]
    assert "not installed" in blocks.notice


@pytest.mark.parametrize("texts", [["a", "a"], ["x", "y"], ["😀\x01", "…", "word " * 20_000]])
def test_odd_texts_give_finite_features(tmp_path, texts, analysed):
    features = analysed(text_pool(tmp_path / "odd.csv", texts, [""] * len(texts))).features
    assert features.kind == "text" and np.isfinite(features.main_view[:]).all()


def test_row_order_and_the_cache_change_nothing(tmp_path):
    forward = text_pool(tmp_path / "forward.csv", ENGLISH + CHINESE)
    fresh = snapshots(forward)[-1].vectors["characters"]
    assert np.array_equal(snapshots(forward)[-1].vectors["characters"], fresh)
    backward = text_pool(tmp_path / "backward.csv", (ENGLISH + CHINESE)[::-1])
    traces.forget(backward)
    assert not list(cache_folder().rglob("*.vectors"))
    assert np.array_equal(snapshots(backward)[-1].vectors["characters"], fresh[::-1])


def test_a_large_pool_gets_a_preview_first(tmp_path, monkeypatch):
    monkeypatch.setattr(text_passes, "_PREVIEW_SIZE", 100)
    preview, final = snapshots(text_pool(tmp_path / "notes.csv", ENGLISH + CHINESE))
    assert 0 < preview.ready.sum() < 8 and final.ready.all()
    assert not preview.vectors["characters"][~preview.ready].any()


def test_the_short_column_leads_the_document(tmp_path):
    texts = documents(
        text_pool(tmp_path / "two.csv", ["a long body", "another body"], ["title", ""]), Progress()
    )
    assert [texts.distinct[at] for at in texts.of_item] == ["title\na long body", "\nanother body"]


@pytest.mark.parametrize(
    ("texts", "english"),
    [
        (ENGLISH, True),
        (CHINESE, False),
        (["die Pumpe ist heiß und wir müssen sie in der Werkstatt prüfen"], False),
        (["la bomba está caliente y no funciona desde el lunes"], False),
        (["12345"], False),
        (
            [
                "Okafor N; Lindqvist P; Tanaka H; " * 12
                + "\nWe measured the growth of moss on shaded walls. " * 15
            ],
            True,
        ),
        (["Effects of low-dose aspirin therapy on renal function in elderly hypertensive patients"], True),
        (
            ["the pump is hot and we have to check it"] * 7
            + ["die Pumpe ist heiß und wir müssen sie prüfen"] * 3,
            False,
        ),
    ],
)
def test_language(texts, english):
    assert sentences.is_english(texts) is english


def test_meanings_are_computed_once(tmp_path, pretrained, monkeypatch):
    pool = text_pool(tmp_path / "notes.csv", ENGLISH)
    [first] = snapshots(pool)
    assert (first.encoder.title, first.notice) == ("all-MiniLM-L6-v2", "")
    monkeypatch.delattr(sentences, "SentenceEncoder")
    assert np.array_equal(snapshots(pool)[-1].vectors["meaning"], first.vectors["meaning"])


def test_an_added_row_outside_the_fitted_sample_leaves_the_others_as_they_were(tmp_path, monkeypatch):
    monkeypatch.setattr("alapp.features.text.documents._FIT_SIZE", 0)
    monkeypatch.setattr("alapp.features.text.documents._FEWEST_TO_FIT", 4)
    texts = documents(text_pool(tmp_path / "notes.csv", ENGLISH + CHINESE), Progress()).distinct
    before = snapshots(text_pool(tmp_path / "notes.csv", texts[:-1]))[-1].vectors["characters"]
    grown = text_pool(tmp_path / "notes.csv", texts)
    after = snapshots(grown)[-1].vectors["characters"]
    assert np.array_equal(after[:-1], before)
    traces.forget(grown)
    assert np.array_equal(snapshots(grown)[-1].vectors["characters"], after)
