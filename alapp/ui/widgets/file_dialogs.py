"""Asking for a file or a folder."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from alapp.core.sources import TABLE_SUFFIXES
from alapp.core.text import tr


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
    dialog = QFileDialog(parent, title, str(Path.home()), kind)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix.removeprefix("."))
    dialog.selectFile(name)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path
