"""A large pool's finished views on disk, so that reopening it builds none. Deleting them costs only time."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from alapp.core.arrays import Mask
from alapp.core.learning import FeatureKind, Features
from alapp.core.packing import PackedRows
from alapp.core.places import cache_folder
from alapp.core.text import tr
from alapp.core.version import __version__
from alapp.features.cache.synced_file import SyncedFile
from alapp.features.cache.vectors import content_key
from alapp.features.passes import Block
from alapp.features.threads import while_reporting
from alapp.features.views import build_views
from alapp.jobs.progress import Progress

_RECIPE = "views-5"
FEWEST_WORTH_SAVING = 20_000
_CELLS_AT_ONCE = 2_000_000


def saved_views_path(source: Path) -> Path:
    """One file for each source, which newer views replace."""
    return cache_folder() / "features" / f"{content_key(str(source)):016x}.views"


def lasting_views(
    source: Path,
    kind: FeatureKind,
    blocks: dict[str, Block],
    ready: Mask,
    seed: int,
    progress: Progress,
) -> Features:
    """As `build_views`. What was saved is used only if it was built from these very numbers."""
    build: Callable[[], Features] = partial(build_views, kind, blocks, ready, seed, progress)
    if len(ready) < FEWEST_WORTH_SAVING:
        return build()
    path, title = saved_views_path(source), tr("Loading the saved analysis")
    stamp = f"{__version__} {_RECIPE} {kind} {seed} {_digest(blocks, ready, progress)}"
    if (saved := while_reporting(partial(_load, path, stamp, kind), progress, title)) is not None:
        return saved
    features = build()
    progress.report(tr("Saving the analysis"))
    _save(path, stamp, features)
    return features


def _digest(blocks: dict[str, Block], ready: Mask, progress: Progress) -> str:
    digest = hashlib.sha256(ready.tobytes())
    for name, block in blocks.items():
        digest.update(f"{name} {block.shape} {block.dtype}".encode())
        step = max(1, _CELLS_AT_ONCE // block.shape[1])
        for start in range(0, len(block), step):
            progress.report(tr("Comparing the items"))
            digest.update(np.ascontiguousarray(block[start : start + step]).data)
    return digest.hexdigest()


def _load(path: Path, stamp: str, kind: FeatureKind) -> Features | None:
    # The archive's own checksums expose a damaged file.
    with (
        suppress(OSError, EOFError, KeyError, ValueError, BadZipFile),
        path.open("rb") as file,
        np.load(file, allow_pickle=False) as saved,
    ):
        if saved["stamp"] == stamp:
            main, detail = (PackedRows(saved[name], saved[f"{name}_steps"]) for name in ("main", "detail"))
            return Features(kind, main, detail, saved["views"], saved["ready"])
    return None


def _save(path: Path, stamp: str, features: Features) -> None:
    """A full disk is no reason to stop the analysis."""
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, exist_ok=True)
        try:
            path.unlink(missing_ok=True)
            path.touch(mode=0o600)
            with SyncedFile(path, "w") as file:
                np.savez(
                    file,
                    stamp=stamp,
                    main=features.main_view.values,
                    main_steps=features.main_view.steps,
                    detail=features.detail.values,
                    detail_steps=features.detail.steps,
                    views=features.views,
                    ready=features.ready,
                )
        except OSError:
            path.unlink()
