"""Saving to a path that the user has named."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QSaveFile
from PySide6.QtWidgets import QWidget

from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.widgets.file_dialogs import ask_where_to_save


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
