"""Ties answers to the content of pictures, without waiting for the feature pass to read them."""

from collections.abc import Iterable
from contextlib import suppress

import numpy as np

from alapp.core.progress import Progress
from alapp.core.right_of_way import right_of_way
from alapp.core.sources import FileFact
from alapp.core.text import tr
from alapp.pool.pictures import identify
from alapp.pool.pool import Pool
from alapp.project.snapshot import Snapshot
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


def any_answered_picture_changed(snapshot: Snapshot) -> bool:
    pool = snapshot.pool
    for item in snapshot.answered.tolist() if pool.files else ():
        if (known := pool.files.get(item)) is None or not known.digest:
            continue
        right_of_way.give()
        with suppress(OSError):
            now = pool.image_path(item).stat()
            touched = (now.st_size, now.st_mtime_ns) != (known.size, known.modified_ns)
            if touched and identify(pool.image_path(item)).digest != known.digest:
                return True
    return False
