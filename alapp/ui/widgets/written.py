"""Says that files were written, and leads the user to them."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from alapp.core.text import tr
from alapp.ui.base import plain

_NOTES_IN_VIEW = 8


def show_written(parent: QWidget | None, sentence: str, folder: Path, notes: Sequence[str] = ()) -> None:
    message = "\n\n".join((sentence, *notes[:_NOTES_IN_VIEW]))
    if plain.offer(parent, message, tr("Open the folder"), "\n".join(notes[_NOTES_IN_VIEW:])):
        if getattr(sys, "frozen", False) and sys.platform == "linux":
            # The file manager must not load the bundle's libraries. This process has read the path already.
            os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
        QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
