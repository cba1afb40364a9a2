"""Stands in for the item while there is nothing to ask, and says why."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from alapp.core.text import tr, trn
from alapp.project.project import Project
from alapp.ui.base import plain
from alapp.ui.base.layouts import STRETCH, hbox, vbox
from alapp.ui.methods.stream import StreamDialog
from alapp.ui.session.current_item import CurrentItem
from alapp.ui.session.live import LiveProject


class NoQuestionCard(plain.Panel):
    def __init__(self, live: LiveProject, current: CurrentItem, export: Callable[[], object]) -> None:
        super().__init__("card")
        self._live = live
        self.title = plain.label(role="title", wrap=True)
        self.detail = plain.placeholder()
        self._skipped = plain.side_button("", current.revisit_skipped, None)
        self.stream_button = plain.side_button(
            tr("Stream mode…"), lambda: StreamDialog(live, self).run(), None
        )
        export_button = plain.side_button(tr("Export…"), export, "primary")
        buttons = hbox(STRETCH, export_button, self._skipped, self.stream_button, STRETCH)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        vbox(STRETCH, self.title, self.detail, buttons, STRETCH, on=self, margins=(80, 20, 80, 20), gap=14)

    def refresh(self) -> None:
        title, detail = why_no_question(self._live.project)
        self.title.setText(title)
        self.detail.setText(detail)
        skips = self._live.project.status().skipped
        self._skipped.setText(trn("See the skipped item", "Go through {count} skipped items", skips))
        self._skipped.setVisible(skips > 0)
        self.stream_button.setVisible(self._live.project.stream.settings is not None)


def why_no_question(project: Project) -> tuple[str, str]:
    """A title, and a sentence on what to do next."""
    status = project.status()
    if status.remaining and not project.costs.affordable([int(project.snapshot.askable.argmax())]):
        return tr("The budget is used up"), tr("Export now, or raise the budget to go on.")
    if project.stream.settings is not None:
        return tr("Waiting for new items"), tr("The next question appears here as soon as it arrives.")
    if not status.remaining:
        title = (
            tr("No questions are left")
            if status.skipped or status.unreadable
            else tr("Every item is labeled")
        )
        if project.settings.person:
            return title, tr(
                "Close the project, and send its file back to whoever split the work: {path}",
                path=project.path,
            )
        return title, tr("Your answers are saved in the project. Export them to use them elsewhere.")
    if project.blocks.is_judging and project.blocks.answers_left():
        return tr("Working it out…"), ""
    return tr("The goal is reached"), tr("Export to get a label for every item.")
