"""Asks before a source's files are fetched from OneDrive, iCloud or their like."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from alapp.core import files
from alapp.core.text import tr
from alapp.pool import folders
from alapp.pool.downloads import download_of
from alapp.ui.base import plain
from alapp.ui.base.tasks import run_task


def may_download(source: Path, lister: folders.Lister, parent: QWidget | None) -> bool:
    """True, too, if there is nothing to download."""
    if not files.HAS_CLOUD_FILES:
        return True
    notice = run_task(parent, tr("Looking for files"), partial(download_of, source, lister))
    return notice is not None and (not notice or plain.confirm(parent, notice, tr("Download and go on")))
