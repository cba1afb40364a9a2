"""The dialog that starts the recording of exclusion reasons."""

from PySide6.QtWidgets import QWidget

from alapp.core.text import tr
from alapp.project.screening.decisions import REASONS
from alapp.ui.base import plain, preferences
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import FormDialog
from alapp.ui.widgets.fields import LinesField


class ReasonsDialog(FormDialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Record exclusion reasons"), parent)
        self._live = live
        self.reasons = LinesField(tr("Reasons"), 7)
        self.reasons.setPlaceholderText(tr("One reason on each line"))
        usual = (
            tr("Wrong population"),
            tr("Wrong intervention"),
            tr("Wrong outcome"),
            tr("Wrong study design"),
            tr("Off topic"),
        )
        self.reasons.setPlainText("\n".join(usual))
        about = tr(
            "After you exclude a record, one more key gives the reason, and Space goes on without one. "
            "You can add reasons as you go. They appear in exports and in the report's PRISMA counts."
        )
        self.add(plain.label(about, "muted", wrap=True), self.reasons)
        self.add_buttons(tr("Ask for reasons"))

    def accept(self) -> None:
        names = self.reasons.names
        if self._live.attempt(lambda: self._live.project.add_label_set(REASONS, classes=names)):
            # Reasons are asked as any further label set is, which may have been switched off.
            preferences.remember("label-sets", "")
            super().accept()
