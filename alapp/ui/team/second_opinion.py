"""The dialog that gives a colleague the same items, to answer blind."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import FormDialog
from alapp.ui.widgets.fields import Choice, Form, PathRow
from alapp.ui.widgets.files import ask_for_folder, show_written


class SecondOpinionDialog(FormDialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Ask for a second opinion"), parent)
        self._live = live
        self._team = team = live.project.team
        self.person = QLineEdit(placeholderText=tr("Their name"))
        answered, everything = (team.second_opinion_size(everything=each) for each in (False, True))
        choices = [(tr("Those answered so far ({count:,})", count=answered), False)] if answered else []
        self.items = Choice([*choices, (tr("All ({count:,})", count=everything), True)])
        self.folder = PathRow(tr("Save in"), "", {tr("Change…"): self._choose_folder})
        self.folder.set_path(live.project.path.parent)
        self.pictures = QCheckBox(tr("Copy each colleague's pictures beside their project"))
        form = Form()
        form.add(tr("Colleague"), self.person)
        form.add(tr("Items"), self.items)
        form.add(tr("Save in"), self.folder)
        about = tr(
            "Your colleague gets the same items in a project of their own, without your answers, your notes "
            "or anything that the model learned from them. Merge it once you have both finished, to see "
            "your agreement and settle the conflicts."
        )
        self.add(plain.label(about, "muted", wrap=True), form, self.pictures)
        self.pictures.setVisible(team.can_copy_pictures)
        self.add_buttons(tr("Write the project"))
        self.go_ahead.setEnabled(False)
        self.person.textChanged.connect(lambda text: self.go_ahead.setEnabled(bool(text.strip())))

    def accept(self) -> None:
        person, folder = self.person.text(), self.folder.path
        everything, pictures = self.items.value, self.pictures.isChecked()
        assert folder is not None
        path = self._live.run_task(
            self,
            self.windowTitle(),
            lambda progress: self._team.second_opinion(
                person, folder, progress, everything=everything, copy_pictures=pictures
            ),
        )
        if path is not None:
            super().accept()
            written = tr(
                "{name} is in {folder}. Send it, and merge it when it comes back.",
                name=path.name,
                folder=folder,
            )
            show_written(self.parentWidget(), written, folder, [])

    def _choose_folder(self) -> Path | None:
        return ask_for_folder(self, tr("Save in"), self.folder.path or self._live.project.path.parent)
