"""The "Split the work" dialog."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from alapp.core.text import tr, trn
from alapp.ui.base import plain
from alapp.ui.base.layouts import hbox
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import FormDialog
from alapp.ui.widgets.fields import Form, LinesField, PathRow
from alapp.ui.widgets.files import ask_for_folder, show_written

_TRUSTED_OVERLAP = 20


class SplitDialog(FormDialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Split the work"), parent)
        self._live = live
        self._team = live.project.team
        self.people = LinesField(tr("Colleagues"), 5)
        self.people.setPlaceholderText(tr("One name on each line"))
        plan = self._team.plan(1)
        self.overlap = plain.named(QSpinBox(maximum=plan.most_overlap), tr("Shared items"))
        self.overlap.setValue(plan.overlap)
        self.each = plain.named(QSpinBox(maximum=0), tr("Own items for each"))
        self.each.setGroupSeparatorShown(True)
        self.folder = PathRow(tr("Save in"), "", {tr("Change…"): self._choose_folder})
        self.folder.set_path(live.project.path.parent)
        self.join = QCheckBox(tr("I will answer the shared items too"))
        self.join.setChecked(True)
        self.pictures = QCheckBox(tr("Copy each colleague's pictures beside their project"))
        plain.set_tip(self.pictures, tr("For colleagues who cannot reach the picture folder."))
        self.advice = plain.label(role="warning", wrap=True)
        self._place_parts()
        self.people.textChanged.connect(self._refresh)
        self.overlap.valueChanged.connect(self._refresh)
        self.each.valueChanged.connect(self._refresh)
        self._refresh()

    def accept(self) -> None:
        people, folder = self.people.names, self.folder.path
        overlap, each = self.overlap.value(), self.each.value()
        join, pictures = self.join.isChecked(), self.pictures.isChecked()
        assert folder is not None
        paths = self._live.run_task(
            self,
            tr("Split the work"),
            lambda progress: self._team.split(
                people, folder, overlap, progress, most_each=each, join_overlap=join, copy_pictures=pictures
            ),
        )
        if paths is not None:
            written = trn(
                "{count} project is in {folder}. Send it, and merge it when it comes back.",
                "{count} projects are in {folder}. Send them, and merge them when they come back.",
                len(paths),
                folder=folder,
            )
            super().accept()
            show_written(self.parentWidget(), written, folder, ["\n".join(path.name for path in paths)])

    def _choose_folder(self) -> Path | None:
        return ask_for_folder(self, tr("Save in"), self.folder.path or self._live.project.path.parent)

    def _refresh(self) -> None:
        count, overlap = len(self.people.names), self.overlap.value()
        most, takes_all = self._team.plan(count, overlap).most_each, self.each.value() == self.each.maximum()
        if most != self.each.maximum():
            with QSignalBlocker(self.each):
                self.each.setMaximum(most)
                self.each.setValue(most if takes_all else self.each.value())
        if not overlap and not most:
            self.advice.setText(tr("There are no open items to hand out."))
        elif overlap < _TRUSTED_OVERLAP:
            self.advice.setText(tr("With so few shared items, agreement can only be measured roughly."))
        self.advice.setVisible(overlap < _TRUSTED_OVERLAP)
        self.go_ahead.setText(trn("Write {count} project", "Write {count} projects", max(count, 1)))
        self.go_ahead.setEnabled(bool(count and (overlap or self.each.value())))

    def _place_parts(self) -> None:
        each = _explained(
            self.each, tr("Open items that no other colleague gets. Zero asks only for a second opinion.")
        )
        overlap = _explained(
            self.overlap,
            tr("The overlap: a random sample that everyone answers first, to measure agreement."),
        )
        about = tr(
            "Each colleague gets a project of their own. It holds only their items, the shown columns "
            "and the classes, and nobody's answers."
        )
        self.add(plain.label(about, "muted", wrap=True))
        form = Form()
        for field in (self.people, each, overlap, self.folder):
            form.add(field.accessibleName(), field)
        self.add(form, self.join, self.pictures, self.advice)
        self.pictures.setVisible(self._team.can_copy_pictures)
        self.add_buttons("")


def _explained(number: QSpinBox, explanation: str) -> QWidget:
    number.setFixedWidth(number.fontMetrics().horizontalAdvance("0" * 12))
    number.setAccessibleDescription(explanation)
    field = QWidget(accessibleName=number.accessibleName())
    field.setLayout(hbox(number, plain.label(explanation, "muted", wrap=True)))
    field.setFocusProxy(number)
    return field
