"""Who is labeling."""

from PySide6.QtWidgets import QInputDialog, QWidget

from alapp.core.text import tr
from alapp.ui.base import preferences
from alapp.ui.session.live import LiveProject


def recall(live: LiveProject) -> None:
    """A share of the work that was written for a colleague keeps that colleague's name."""
    if not live.project.settings.person:
        live.project.person = preferences.text("person")


def ask(live: LiveProject, parent: QWidget) -> None:
    question = tr("Your name, which is recorded with each answer:")
    name, accepted = QInputDialog.getText(parent, tr("Who is labeling"), question, text=live.project.person)
    if accepted and name.strip():
        live.project.person = name
        preferences.remember("person", live.project.person)
        live.progressed.emit()
