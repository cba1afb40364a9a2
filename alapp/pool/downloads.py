"""What reading a source would fetch from OneDrive, iCloud or their like."""

from contextlib import suppress
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.files import is_only_in_cloud
from alapp.core.sources import ReadOptions
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.pool.folders import Lister, download_notice
from alapp.pool.pool import Pool
from alapp.pool.readers.registry import read_tables
from alapp.pool.reading import absolute, explained, pool_of_rows
from alapp.pool.tables.raw_table import Extent


def download_of(source: Path, lister: Lister, progress: Progress) -> str:
    """A notice about a folder's files, or the pictures that a table names. Empty if all are here."""
    with explained(source := absolute(source)):
        if source.is_dir():
            return lister(source, progress).download
        if (pool := _pictures_named_in(source, progress)) is None:
            return ""
    sizes = {}
    for item in range(len(pool)):
        progress.report(tr("Looking for files"), item, len(pool))
        with suppress(OSError, ValueError):
            if is_only_in_cloud(status := (path := pool.image_path(item)).stat()):
                sizes[str(path)] = status.st_size
    return download_notice(sizes)


def _pictures_named_in(source: Path, progress: Progress) -> Pool | None:
    """No picture is opened, and of a table that names none only the start is read."""
    options = ReadOptions()
    try:
        for extent in (Extent.START, Extent.ALL):
            table = read_tables(source, [source], options, progress, extent)
            pool = pool_of_rows(source, table, options, progress).pool
            if not pool.image_column:
                return None
            if table.complete:
                break
    except AlappError:
        # The import says what is wrong, and may offer another way to read it.
        return None
    return pool
