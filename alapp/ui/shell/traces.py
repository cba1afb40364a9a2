"""Removing what a project leaves on this computer besides its own file."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from alapp.core.text import tr
from alapp.ui.base import plain, preferences
from alapp.ui.session.live import LiveProject


def remove_traces(live: LiveProject, parent: QWidget) -> None:
    """Going ahead closes the project, since working on would leave new traces."""
    project, title = live.project, tr("Remove local traces")
    found = live.run_task(parent, title, lambda _: (project.traces.features(), project.traces.backups()))
    if found is None:
        return
    features, backups = found
    question = tr(
        "Remove what this project has left on this computer, and close it?\n\n"
        "• Cached features: {features}\n"
        "• Backups: {backups}\n"
        "• Its entry among the recent projects\n\n"
        "Thumbnails are never written to disk. The project file, your data and your exports are kept.",
        features=_size(features),
        backups=_size(backups),
    )
    if plain.confirm(parent, question, tr("Remove"), "\n".join(map(str, [*features, *backups]))):
        live.run_task(parent, title, lambda _: project.traces.remove())
        preferences.forget_recent(project.path)
        preferences.remember("folder", "")


def _size(files: Iterable[Path]) -> str:
    size = sum(file.stat().st_size for file in files if file.exists())
    return (
        QLocale().formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeSIFormat) if size else tr("none")
    )
