"""Ties answers to the content of pictures, without waiting for the feature pass to read them."""

from collections.abc import Iterable
from contextlib import suppress

import numpy as np

from alapp.core.sources import FileFact
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.pool.folders import is_reachable
from alapp.pool.pictures.decoding import identify
from alapp.pool.pool import Pool
from alapp.pool.sync.picture_changes import current_fact, is_small
from alapp.project.workspace import Workspace


def read_facts(pool: Pool, items: Iterable[int], progress: Progress) -> dict[int, FileFact]:
    """The facts that the pool lacks for these items. A file that cannot be read now is left for later."""
    unread = [item for item in items if item not in pool.files] if pool.kind == "images" else []
    facts = {}
    for done, item in enumerate(unread):
        progress.report(tr("Reading pictures"), done, len(unread))
        with suppress(OSError):
            facts[item] = identify(pool.image_path(item))
    return facts


def find_copies_of_answered(workspace: Workspace, progress: Progress) -> None:
    """Read every unread picture that is the size of an answered one."""
    pool = workspace.pool
    sizes = {pool.files[item].size for item in workspace.snapshot.answered.tolist() if item in pool.files}
    alike = []
    for done, item in enumerate(np.flatnonzero(pool.present).tolist() if sizes else ()):
        if item not in pool.files:
            progress.report(tr("Looking for copies"), done, len(pool))
            with suppress(OSError):
                if pool.image_path(item).stat().st_size in sizes:
                    alike.append(item)
    workspace.learn_files(read_facts(pool, alike, progress))


def any_picture_changed(
    pool: Pool, items: Iterable[int], progress: Progress, *, thorough: bool, gone_too: bool
) -> bool:
    """`thorough` reads a small pool's files again, since a copy can keep the size and time of another.

    With `gone_too`, a picture that was deleted from a folder within reach counts as well.
    """
    thorough = thorough and is_small(pool)
    gone_too = gone_too and not pool.image_column and all(is_reachable(each.source) for each in pool.imports)
    for item in items:
        if (known := pool.files.get(item)) is not None and known.digest and pool.present[item]:
            progress.check()
            now = current_fact(path := pool.image_path(item), known, thorough)
            if (gone_too and not path.exists()) if now is None else now.digest != known.digest:
                return True
    return False
