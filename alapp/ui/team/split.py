"""The "Split the work" dialog."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QFileDialog, QPlainTextEdit, QSpinBox, QWidget

from alapp.core.text import tr, trn
from alapp.ui import plain
from alapp.ui.dialogs import FormDialog
from alapp.ui.live import LiveProject
from alapp.ui.team.rows import PathRow, form_of
from alapp.ui.written import show_written

_TRUSTED_OVERLAP = 20


def split_work(live: LiveProject, parent: QWidget | None) -> None:
    SplitDialog(live, parent).run()


class SplitDialog(FormDialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Split the work"), parent)
        self._live = live
        self._team = live.project.team
        self.people = QPlainTextEdit(tabChangesFocus=True)
        self.people.setAccessibleName(tr("Colleagues"))
        self.people.setPlaceholderText(tr("One name on each line"))
        self.people.setFixedHeight(5 * self.fontMetrics().height())
        plan = self._team.plan(1)
        self.overlap = QSpinBox(maximum=plan.most_overlap)
        self.overlap.setAccessibleName(tr("Shared items"))
        self.overlap.setValue(plan.overlap)
        self.overlap.setToolTip(
            plain.tooltip(
                tr("The overlap: a random sample that everyone answers first, to measure agreement.")
            )
        )
        self.each = QSpinBox()
        self.each.setAccessibleName(tr("Own items for each"))
        self.each.setGroupSeparatorShown(True)
        self.each.setToolTip(
            plain.tooltip(tr("Open items that no other colleague gets. Zero asks only for a second opinion."))
        )
        self.folder = PathRow(tr("Save in"), "", {tr("Change…"): self._choose_folder})
        self.folder.set_path(live.project.path.parent)
        self.join = QCheckBox(tr("I will answer the shared items too"))
        self.join.setChecked(True)
        self.pictures = QCheckBox(tr("Copy each colleague's pictures beside their project"))
        self.pictures.setToolTip(plain.tooltip(tr("For colleagues who cannot reach the picture folder.")))
        self.advice = plain.label(role="warning", wrap=True)
        self._place_parts()
        self.people.textChanged.connect(self._refresh)
        self.overlap.valueChanged.connect(self._refresh)
        self.each.valueChanged.connect(self._refresh)
        self._refresh()

    def accept(self) -> None:
        people, folder, overlap, each = (
            self._names(),
            self.folder.path,
            self.overlap.value(),
            self.each.value(),
        )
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

    def _names(self) -> list[str]:
        return [line.strip() for line in self.people.toPlainText().splitlines() if line.strip()]

    def _choose_folder(self) -> str:
        return QFileDialog.getExistingDirectory(self, tr("Save in"), str(self.folder.path))

    def _refresh(self) -> None:
        count, overlap = len(self._names()), self.overlap.value()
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
        self.each.setMaximum(0)
        form = form_of(self.people, self.each, self.overlap, self.folder)
        for number in (self.each, self.overlap):
            number.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 16))
        about = tr(
            "Each colleague gets a project of their own. It holds only their items, the shown columns "
            "and the classes, and nobody's answers."
        )
        self.body.addWidget(plain.label(about, "muted", wrap=True))
        self.body.addLayout(form)
        for widget in (self.join, self.pictures, self.advice):
            self.body.addWidget(widget)
        self.pictures.setVisible(self._team.can_copy_pictures)
        self.add_buttons("")
