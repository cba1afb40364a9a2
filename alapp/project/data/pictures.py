"""Looks at a pool's picture files: which have changed, and which may be copies."""

from collections.abc import Iterable
from contextlib import suppress

import numpy as np

from alapp.core.arrays import Ints
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.pool.folders import is_reachable
from alapp.pool.pool import Pool
from alapp.pool.sync.picture_changes import current_fact, is_small


def unread_of_same_size(pool: Pool, items: Ints, progress: Progress) -> list[int]:
    """The pictures that may be copies of these, and that the analysis has yet to read."""
    sizes = {pool.files[item].size for item in items.tolist() if item in pool.files}
    alike = []
    for done, item in enumerate(np.flatnonzero(pool.present).tolist() if sizes else ()):
        if item not in pool.files:
            progress.report(tr("Looking for copies"), done, len(pool))
            with suppress(OSError):
                if pool.image_path(item).stat().st_size in sizes:
                    alike.append(item)
    return alike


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
