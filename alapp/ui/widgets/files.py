"""Asking for files and folders, saving to them, and leading the user to what was written."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QSaveFile, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from alapp.core.errors import AlappError
from alapp.core.sources import TABLE_SUFFIXES
from alapp.core.text import tr
from alapp.ui.base import plain, preferences

_NOTES_IN_VIEW = 8


def ask_for_table(parent: QWidget | None, title: str, folder: Path) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in (*TABLE_SUFFIXES, ".txt", ".json"))
    kinds = f"{tr('Tables, references and texts')} ({patterns});;{tr('All files')} (*)"
    name = QFileDialog.getOpenFileName(parent, title, str(folder), kinds)[0]
    return Path(name) if name else None


def ask_for_folder(parent: QWidget | None, title: str, folder: Path) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(folder))
    return Path(name) if name else None


def ask_for_new_path(parent: QWidget | None, title: str, path: str) -> str:
    """For a `PathField`. The dialog that writes the file is the one to ask about replacing it."""
    options = QFileDialog.Option.DontConfirmOverwrite
    return QFileDialog.getSaveFileName(parent, title, path, options=options)[0]


def ask_where_to_save(parent: QWidget, title: str, kind: str, name: str) -> Path | None:
    """A name typed without a suffix gets that of the suggested `name`."""
    dialog = QFileDialog(parent, title, str(preferences.last_folder()), kind)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix.removeprefix("."))
    dialog.selectFile(name)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def already_there(paths: Iterable[Path], parent: QWidget) -> list[Path] | None:
    """Those that exist. `None` if one is out of reach or has too long a name, and the user was told."""
    try:
        return [path for path in paths if _is_there(path)]
    except OSError as error:
        plain.show_error(
            parent,
            tr(
                "{path} cannot be created: {cause}. Choose another folder.",
                path=error.filename,
                cause=error.strerror,
            ),
        )
        return None


def _is_there(path: Path) -> bool:
    """`Path.exists` would take any error for a no."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    return True


def save_file(path: Path, content: bytes) -> None:
    """Whole or not at all."""
    file = QSaveFile(str(path))
    if not (file.open(QSaveFile.OpenModeFlag.WriteOnly) and file.write(content) and file.commit()):
        raise AlappError(tr("{file} could not be written. Choose another folder.", file=path))


def save_where_asked(parent: QWidget, title: str, kind: str, name: str, content: Callable[[], bytes]) -> None:
    if (path := ask_where_to_save(parent, title, kind, name)) is not None:
        try:
            save_file(path, content())
        except AlappError as error:
            plain.show_error(parent, str(error))


def show_written(parent: QWidget | None, sentence: str, folder: Path, notes: Sequence[str] = ()) -> None:
    message = "\n\n".join((sentence, *notes[:_NOTES_IN_VIEW]))
    if plain.offer(parent, message, tr("Open the folder"), "\n".join(notes[_NOTES_IN_VIEW:])):
        if getattr(sys, "frozen", False) and sys.platform == "linux":
            # The file manager must not load the bundle's libraries. This process has read the path already.
            os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
        QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
