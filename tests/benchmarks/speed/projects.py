"""Projects that already hold answers. Each is built once in a run, and copied for whoever wants it."""

import shutil

import numpy as np

import alapp
from alapp.core.places import cache_folder
from tests.benchmarks.speed import inputs
from tests.benchmarks.speed.processes import home, scratch

LABELS = 500
_VECTORS_AT_ONCE = 2_000


def prepare(pool, labels=LABELS):
    """The finished project's path. For pictures, synthetic vectors stand in for the encoder's."""
    return inputs.kept(scratch() / f"{pool.name}-{labels}.alapp", _build, pool, labels)


def copy(pool, labels=LABELS, name="work"):
    """A path that this process may write to."""
    _link_vectors(pool)
    return shutil.copy(prepare(pool, labels), home() / f"{name}.alapp")


def cached_bytes():
    return sum(path.stat().st_size for path in cache_folder().glob("features/*/*.vectors"))


def _build(path, pool, labels):
    _link_vectors(pool)
    with alapp.Project.create(path, pool.source, classes=pool.classes) as project:
        # One step each, as a person gives them, but without waiting for the disk.
        project.workspace.store.db.execute("PRAGMA synchronous = OFF")
        for item, name in pool.answers(labels).items():
            project.answers.give({item: name}, seconds=2)
        if pool.kind == "pictures":
            project.wait()


def _link_vectors(pool):
    link = cache_folder() / "features"
    if pool.kind == "pictures" and not link.exists():
        describer = _describer()
        name = f"{pool.name}-{describer.recipe}-{sum(describer.blocks.values())}"
        link.symlink_to(inputs.kept(inputs.folder() / name, _write_vectors, pool))


def _describer():
    from alapp.features import describers
    from alapp.features.catalogue import PICTURES

    return describers.pretrained(None, describers.FULL_SIDE) if PICTURES.locate() else describers.BUILT_IN


def _write_vectors(path, pool):
    from alapp.features.cache import content_keys
    from alapp.features.picture_passes import _Pass
    from alapp.pool.pictures import identify
    from alapp.pool.reading import read_source

    pictures, describer = read_source(pool.source), _describer()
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
    assert project.workspace.ranker.is_current and project.next()[0].probabilities
