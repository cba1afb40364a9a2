"""The small dialogs that merge one class into another, or split it."""

from PySide6.QtWidgets import QComboBox, QWidget

from alapp.core.text import tr, trn
from alapp.ui.base import plain
from alapp.ui.items import painting
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import FormDialog
from alapp.ui.widgets.fields import LinesField


class MergeClassDialog(FormDialog):
    def __init__(self, live: LiveProject, name: str, answers: int, parent: QWidget) -> None:
        super().__init__(tr("Merge classes"), parent)
        self._live, self._name = live, name
        self.into = QComboBox()
        self.into.setAccessibleName(tr("The class to merge into"))
        self.into.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for each in live.project.classes:
            if each.name != name:
                self.into.addItem(painting.swatch(each.colour), each.name)
        effect = trn(
            "{name} goes away, and its {count} answer moves to:",
            "{name} goes away, and its {count} answers move to:",
            answers,
            name=name,
        )
        self.add(plain.label(effect, wrap=True), self.into)
        self.add_buttons(tr("Merge"))

    def accept(self) -> None:
        if self._live.attempt(lambda: self._live.project.classes.merge(self._name, self.into.currentText())):
            super().accept()


class SplitClassDialog(FormDialog):
    def __init__(self, live: LiveProject, name: str, answers: int, parent: QWidget) -> None:
        super().__init__(tr("Split a class"), parent)
        self._live, self._name = live, name
        self.parts = LinesField(tr("The new classes, one on each line"), 6)
        self.parts.insertPlainText(f"{name}\n")
        prompt = tr("Name the classes that replace {name}, one on each line.", name=name)
        self.add(plain.label(prompt, wrap=True), self.parts)
        if answers:
            effect = trn(
                "Its {count} item will be asked again.", "Its {count} items will be asked again.", answers
            )
            self.add(plain.label(effect, "muted", wrap=True))
        self.add_buttons(tr("Split"))
        self.parts.textChanged.connect(self._check)
        self._check()

    def accept(self) -> None:
        if self._live.attempt(lambda: self._live.project.classes.split(self._name, self.parts.names)):
            super().accept()

    def _check(self) -> None:
        self.go_ahead.setEnabled(len(set(self.parts.names)) > 1)
