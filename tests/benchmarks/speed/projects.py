"""Projects that already hold answers. Each is built once in a run, and copied for whoever wants it."""

import shutil

import numpy as np

import alapp
from alapp.core.places import cache_folder
from tests.benchmarks.speed import inputs
from tests.benchmarks.speed.processes import apart, home, scratch

LABELS = 500
_VECTORS_AT_ONCE = 2_000


def built(pool, labels=LABELS):
    """A finished project, only to be read. For pictures, its vectors are synthetic."""
    return inputs.kept(scratch() / f"{pool.name}-{labels}.alapp", _build, pool, labels)


def copy(pool, labels=LABELS):
    """As `built`, for this process to write to."""
    _share_cache(pool)
    return shutil.copy(built(pool, labels), home() / "work.alapp")


def colleague(path, pool):
    """A copy of the project in which someone else has given as many answers again."""
    theirs = shutil.copy(path, home() / "colleague.alapp")
    apart(_answer_as_colleague, theirs, pool)
    return theirs


def _answer_as_colleague(path, pool):
    with alapp.Project.open(path) as project:
        project.analysis.worker.cancel()
        project.person = "colleague"
        project.answers.give(pool.answers(LABELS, seed=1))


def cache_times():
    """When each file of vectors or views was last written."""
    paths = [*cache_folder().glob("features/*.views"), *cache_folder().glob("features/*/*.vectors")]
    assert paths
    return {(path, path.stat().st_mtime_ns) for path in paths}


def _build(path, pool, labels):

    _share_cache(pool)
    with alapp.Project.create(path, pool.source, classes=pool.classes) as project:
        project.analysis.worker.cancel()
        project.analysis.worker.wait()
        # With every file known, the vectors load at once and the views are built only once.
        project._shared.stored_pool.identify(range(pool.size), alapp.Progress())
        # One step each, as a person gives them, but with one wait for the disk.
        with project._shared.store.transaction():
            for item, name in pool.answers(labels).items():
                project.answers.give({item: name}, seconds=2)
        project.wait()


def _share_cache(pool):
    """A project is reopened with the cache that building it left."""
    shared = scratch() / f"{pool.name}-cache"
    if not shared.exists():
        shared.mkdir()
        if pool.has_pictures:
            for at, describer in enumerate(_describers(pool)):
                name = f"{pool.name}-{describer.recipe}-{sum(describer.blocks.values())}"
                for recipe in inputs.kept(inputs.folder() / name, _write_vectors, pool, at).iterdir():
                    (shared / recipe.name).symlink_to(recipe)
    (cache_folder() / "features").symlink_to(shared)


def _describers(pool):
    from alapp.features.encoders.catalogue import PICTURES
    from alapp.features.pictures import describers
    from alapp.features.pictures.passes import MOST_FOR_FURTHER_LOOKS

    if not PICTURES.locate():
        return [describers.BUILT_IN]
    larger = [describers.LARGER_LOOK.describer(None)] * (pool.size <= MOST_FOR_FURTHER_LOOKS)
    return [describers.pretrained(None, describers.FULL_SIDE), *larger]


def _write_vectors(path, pool, at):
    from alapp.features.cache.vectors import content_keys
    from alapp.features.pictures.passes import _Pass
    from alapp.pool.pictures.decoding import identify
    from alapp.pool.reading import read_source

    pictures, describer = read_source(pool.source), _describers(pool)[at]
    cache = _Pass(pictures, pictures.order, {}, alapp.Progress(), describer, "").cache
    for start in range(0, pool.size, _VECTORS_AT_ONCE):
        part = slice(start, start + _VECTORS_AT_ONCE)
        digests = (identify(pictures.image_path(item)).digest for item in np.arange(pool.size)[part])
        cache.append(content_keys(digests), pool.vectors(sum(describer.blocks.values()), part))
    shutil.move(cache_folder() / "features", path)


def answer_and_wait(project, pool):
    """One answer, up to the next question of a ranking that has learned from it."""
    [query] = project.next()
    project.label(query.key, pool.classes[pool.truth[query.item]])
    project.wait()
    assert project.model.is_current and project.next()[0].probabilities
