import shutil
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from alapp.core.errors import Cancelled, SourceUnavailable
from alapp.core.pictures import ImageSettings
from alapp.core.places import cache_folder
from alapp.features import saved_views, threads, traces
from alapp.features.analysis import analyse
from alapp.features.encoders.catalogue import PICTURES
from alapp.features.pictures import describers
from alapp.features.pictures import passes as picture_passes
from alapp.jobs.progress import Progress
from alapp.pool.reading import read_source
from alapp.pool.sync.updating import rescan
from tests.samples import colour_images


@pytest.fixture
def folder(tmp_path):
    colour_images(tmp_path / "pictures", 30)
    return tmp_path / "pictures"


@pytest.fixture
def opened(monkeypatch):
    """The names of the files that were decoded, and of those that were hashed."""
    names = {"decode": [], "identify": []}
    for module, function in ((describers, "decode"), (picture_passes, "identify")):
        real = getattr(module, function)

        def spy(path, *rest, real=real, function=function):
            names[function].append(path.name)
            return real(path, *rest)

        monkeypatch.setattr(module, function, spy)
    return names


def raw(pool, progress=None):
    """Every snapshot's vectors, and which were ready."""
    passes = picture_passes.picture_passes(pool, 0, dict(pool.files), progress or Progress())
    return [(np.hstack([block[:] for block in blocks.vectors.values()]), blocks.ready) for blocks in passes]


def test_built_in_features_tell_colours_apart_and_say_that_they_stand_in(tmp_path, analysed):
    truth = colour_images(tmp_path / "pictures", 30)
    pool = read_source(tmp_path / "pictures")
    analysis = analysed(pool)
    assert "not installed" in analysis.notice
    view = analysis.features.main_view[:].astype(float)
    distances = np.linalg.norm(view[:, None] - view, axis=2) + np.diag([np.inf] * 30)
    classes = np.array([truth[key] for key in pool.keys.to_pylist()])
    assert (classes[distances.argmin(axis=1)] == classes).all()


@pytest.mark.parametrize("size", [(1, 1), (1, 500), (3000, 2)])
def test_odd_shapes_give_finite_vectors(tmp_path, size):
    Image.new("RGB", size).save(tmp_path / "flat.png")
    vectors, ready = raw(read_source(tmp_path))[-1]
    assert ready.all() and np.isfinite(vectors).all()


def test_unreadable_and_vanished_files_are_reported_and_the_rest_go_on(folder, analysed):
    (folder / "broken.png").write_bytes(b"not a picture")
    pool = read_source(folder)
    (folder / "day0/000.png").unlink()
    analysis = analysed(pool)
    bad = {pool.key(item) for item, fact in analysis.files.items() if fact.problem}
    assert bad == {"broken.png", "day0/000.png"}
    assert {pool.key(item) for item in np.flatnonzero(~analysis.features.ready)} == bad


def test_a_file_that_comes_back_is_read_after_all(folder, analysed):
    pool = read_source(folder)
    (folder / "day0/000.png").rename(folder / "away")
    pool = replace(pool, files=analysed(pool).files)
    (folder / "away").rename(folder / "day0/000.png")
    assert not any(fact.problem for fact in analysed(pool).files.values())


def test_a_lost_drive_pauses_instead_of_condemning_every_picture(folder, monkeypatch):
    pool = read_source(folder)
    monkeypatch.setattr(threads, "_REPORT_SECONDS", 0)

    def unplug(stage):
        if stage.done >= 3 and folder.exists():
            folder.rename(folder.with_name("gone"))

    with pytest.raises(SourceUnavailable):
        list(analyse(pool, 0, Progress(unplug)))


def test_reopening_opens_no_file_and_a_new_picture_costs_only_itself(folder, analysed, opened):
    pool = read_source(folder)
    first = analysed(pool)
    pool = replace(pool, files=first.files)
    for names in opened.values():
        names.clear()
    assert np.array_equal(analysed(pool).features.main_view[:], first.features.main_view[:])
    assert opened == {"decode": [], "identify": []}
    Image.new("RGB", (9, 9), "white").save(folder / "new.png")
    assert analysed(rescan(pool).pool).features.ready.sum() == 31
    assert opened["decode"] == ["new.png"]


def test_names_and_places_do_not_matter(folder, tmp_path, opened):
    pool = read_source(folder)
    before = raw(pool)[-1][0]
    (tmp_path / "copy").mkdir()
    for item in range(30):
        shutil.copy(pool.image_path(item), tmp_path / "copy" / f"{99 - item}.png")
    opened["decode"].clear()
    assert np.array_equal(raw(read_source(tmp_path / "copy"))[-1][0], before[::-1])
    assert opened["decode"] == []
    shutil.rmtree(cache_folder())
    assert np.array_equal(raw(read_source(tmp_path / "copy"))[-1][0], before[::-1])


def test_other_decoding_settings_do_not_reuse_vectors(folder, opened):
    pool = read_source(folder)
    raw(pool)
    raw(replace(pool, image_settings=ImageSettings(page="max")))
    assert len(opened["decode"]) == 60


def test_a_cancelled_pass_resumes(folder, monkeypatch):
    monkeypatch.setattr(threads, "_REPORT_SECONDS", 0)
    progress = Progress(lambda stage: stage.done >= 10 and progress.cancel())
    with pytest.raises(Cancelled):
        raw(read_source(folder), progress)
    pool = read_source(folder)
    facts = {item: picture_passes.identify(pool.image_path(item)) for item in range(30)}
    stages = []
    raw(replace(pool, files=facts), Progress(stages.append))
    assert (stages[0].done, stages[0].total) == (10, 30)


def test_snapshots_grow_in_an_order_that_is_not_the_folders(folder, monkeypatch):
    monkeypatch.setattr(picture_passes, "_FIRST_SNAPSHOT_SECONDS", 0)
    first, *_, last = (ready for _, ready in raw(read_source(folder)))
    assert first.sum() == 1 and not first[0] and last.all()


def test_vectors_leave_memory_and_outlast_an_emptied_cache(folder, monkeypatch):
    pool = read_source(folder)
    *_, (in_memory, _) = raw(pool)
    shutil.rmtree(cache_folder())
    monkeypatch.setattr(picture_passes, "_FRESH_KEPT_IN_MEMORY", 7)
    passes = picture_passes.picture_passes(pool, 0, {}, Progress())
    final = next(blocks for blocks in passes if blocks.final)
    blocks = list(final.vectors.values())
    assert len(blocks[0].vectors.in_memory) == 30 % 7
    shutil.rmtree(cache_folder(), ignore_errors=True)
    assert np.array_equal(np.hstack([block[:] for block in blocks]), in_memory)


def test_vectors_that_cannot_be_saved_stay_in_memory(folder, monkeypatch):
    pool = read_source(folder)
    *_, (saved, _) = raw(pool)
    shutil.rmtree(cache_folder() / "features")
    (cache_folder() / "features").touch()
    monkeypatch.setattr(picture_passes, "_FRESH_KEPT_IN_MEMORY", 7)
    assert np.array_equal(raw(pool)[-1][0], saved)


def test_forgetting_leaves_no_vector(folder, analysed, monkeypatch):
    monkeypatch.setattr(saved_views, "FEWEST_WORTH_SAVING", 1)
    pool = read_source(folder)
    pool = replace(pool, files=analysed(pool).files)
    assert {path.suffix for path in traces.cached_files(pool)} == {".keys", ".vectors", ".views"}
    traces.forget(pool)
    assert not [path for path in cache_folder().rglob("*") if path.is_file() and path.stat().st_size]


def test_a_damaged_encoder_falls_back_with_a_notice(folder, tmp_path, monkeypatch, analysed):
    (tmp_path / "models" / PICTURES.name).mkdir(parents=True)
    (tmp_path / "models" / PICTURES.name / "model.onnx").write_bytes(b"rubbish")
    monkeypatch.setenv("ALAPP_MODELS", str(tmp_path / "models"))
    analysis = analysed(folder)
    assert "does not load" in analysis.notice and analysis.features.ready.all()


def test_the_full_pass_replaces_the_quick_one_which_is_then_never_repeated(tmp_path, pretrained, monkeypatch):
    colour_images(tmp_path / "few", 5)
    pool = read_source(tmp_path / "few")
    monkeypatch.setattr(picture_passes, "_WORTH_A_QUICK_PASS", 2)
    monkeypatch.setattr(picture_passes, "_FIRST_SNAPSHOT_SECONDS", 1e6)
    (quick, covered), (full, _) = raw(pool)
    assert covered.all() and not np.array_equal(quick, full)
    assert len(list(cache_folder().rglob("*.vectors"))) == 1
    [(again, _)] = raw(pool)
    assert np.array_equal(again, full)
