import numpy as np
import pytest

import alapp
from alapp.core.sources import ReadOptions
from alapp.features import columns, views
from alapp.features.columns import fit_columns
from alapp.features.views import fit_views
from alapp.jobs.progress import Progress
from alapp.pool.reading import read_source
from tests.samples import answer, write_csv

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

ROWS = 200
VALUES = np.random.default_rng(0).normal(size=ROWS).round(4)


def features_of(path, options=None, **cells):
    pool = read_source(write_csv(path, [cells, *zip(*cells.values(), strict=True)]), options or ReadOptions())
    return fit_views("table", fit_columns(pool, Progress())[1], pool.present, 0, Progress())[1]


def test_ids_constants_and_unlearned_columns_change_nothing(tmp_path):
    options = ReadOptions(roles={"code": "category"}, learned={"secret": False})
    idle = {
        "id": range(1, ROWS + 1),
        "code": [f"c{number}" for number in range(ROWS)],
        "plant": ["north"] * ROWS,
        "version": [3] * ROWS,
        "secret": VALUES[::-1],
    }
    plain = features_of(tmp_path / "plain.csv", x=VALUES)
    assert np.array_equal(
        features_of(tmp_path / "more.csv", options, x=VALUES, **idle).detail[:], plain.detail[:]
    )


def test_row_order_does_not_show_in_the_features(tmp_path):
    kinds = np.array(["a", "b", "c", "d"])[np.arange(ROWS) % 4]
    forwards = features_of(tmp_path / "a.csv", x=VALUES, kind=kinds)
    backwards = features_of(tmp_path / "b.csv", x=VALUES[::-1], kind=kinds[::-1])
    assert forwards.main_view[:] == pytest.approx(backwards.main_view[::-1], abs=1e-4)


def test_huge_values_outliers_and_gaps_stay_finite_and_a_gap_is_visible(tmp_path):
    features = features_of(
        tmp_path / "odd.csv",
        huge=VALUES * 1e300,
        gaps=["", 0, *np.sign(VALUES[2:]) * (np.arange(2, ROWS) % 2)],
    )
    assert np.isfinite(features.detail[:]).all() and np.isfinite(features.main_view[:]).all()
    gaps = features.detail.values[:, features.views == 1]
    assert not np.array_equal(gaps[0], gaps[1])


def test_one_wild_value_does_not_flatten_its_column(tmp_path):
    features = features_of(tmp_path / "wild.csv", x=[1e12, *VALUES[1:]])
    assert len(np.unique(features.main_view[:])) > ROWS * 0.9
    assert features.main_view[1:].std() > 0.5


def test_values_beyond_a_category_s_width_stay_apart(tmp_path, monkeypatch):
    monkeypatch.setattr(columns, "_WIDEST_CATEGORY", 16)
    kinds = [f"k{number % 25}" for number in range(ROWS)]
    features = features_of(tmp_path / "many.csv", ReadOptions(roles={"kind": "category"}), kind=kinds)
    assert features.main_view.width == 16 and len(np.unique(features.main_view[:], axis=0)) == 25


def test_views_fitted_on_a_sample_cover_every_ready_item(monkeypatch):
    monkeypatch.setattr(views, "_SAMPLE", 40)
    truth, ready = np.arange(ROWS) % 2, np.arange(ROWS) % 5 > 0
    block = np.random.default_rng(0).normal(size=(ROWS, 300)) + truth[:, np.newaxis]
    features = fit_views("images", {"any": block.astype(np.float16)}, ready, 0, Progress())[1]
    assert not features.detail[~ready].any() and not features.main_view[~ready].any()
    alike = features.main_view[ready] @ features.main_view[1] > 0
    assert np.array_equal(alike, truth[ready] == truth[1])


def test_a_class_that_needs_both_the_text_and_a_number_is_learned(tmp_path):
    rng = np.random.default_rng(0)
    words = ["pump", "valve", "morning", "shift", "checked", "again", "north", "line", "today", "crew"]
    leaks = rng.random(ROWS) < 0.6
    notes = [" ".join([*rng.choice(words, 5), "is leaking oil" if leak else "runs well"]) for leak in leaks]
    truth = {str(key): "stop" if bad else "go" for key, bad in enumerate(leaks & (VALUES > 0), 1)}
    source = write_csv(tmp_path / "log.csv", [("note", "heat"), *zip(notes, VALUES, strict=True)])
    with alapp.Project.create(tmp_path / "log.alapp", source, classes=["go", "stop"]) as project:
        answer(project, truth, 40)
        assert np.mean([guess.label == truth[key] for key, guess in project.predictions().items()]) > 0.95


def test_a_large_table_s_views_in_bytes_are_nearly_the_exact_ones(tmp_path, monkeypatch):
    cells = {"x": [1e9, *VALUES[1:]], "y": VALUES[::-1], "kind": ["a", "b"] * (ROWS // 2)}
    exact = features_of(tmp_path / "exact.csv", **cells)
    monkeypatch.setattr(views, "_MOST_ITEMS_KEPT_EXACT", 10)
    packed = features_of(tmp_path / "packed.csv", **cells)
    assert packed.detail.values.itemsize == 1
    own = exact.views < len(cells)
    assert packed.detail[:][:, own] == pytest.approx(exact.detail[:][:, own], abs=0.02)
    assert np.square(packed.detail[:] - exact.detail[:]).sum() < 0.01 * np.square(exact.detail[:]).sum()
    assert packed.main_view[:] == pytest.approx(exact.main_view[:], abs=0.02)


@pytest.mark.parametrize("is_related", [False, True])
def test_only_a_category_that_goes_with_the_rest_decides_which_rows_look_alike(tmp_path, is_related):
    rng = np.random.default_rng(1)
    shift, other = rng.choice(["day", "night"], ROWS), rng.normal(size=ROWS).round(4)
    x = VALUES + is_related * (shift == "day")
    rows = features_of(tmp_path / "t.csv", x=x, y=other, shift=shift).main_view[np.arange(ROWS)]
    nearest = np.square(rows[:, None] - rows).sum(axis=2).argsort(axis=1)[:, 1:6]
    same = (shift[nearest] == shift[:, None]).mean()
    assert same > 0.9 if is_related else same < 0.6
