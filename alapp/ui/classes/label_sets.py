"""Adding a label set, and choosing the one that the window asks by."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import FormDialog
from alapp.ui.widgets.fields import Choice, Form, listed_names, several_classes_box


class LabelSetChooser(Choice):
    """Takes no room in a project with one label set."""

    chosen = Signal(str)

    def __init__(self, live: LiveProject) -> None:
        super().__init__()
        self._live = live
        self._names: list[str] = []
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumContentsLength(15)
        self.setAccessibleName(tr("Label set"))
        plain.set_tip(
            self, tr("The label set that chooses the questions, and that the views and the goal are about")
        )
        self.activated.connect(lambda: self.chosen.emit(self.value))
        live.changed.connect(self.refresh)

    def refresh(self) -> None:
        if (names := list(self._live.project.label_sets)) != self._names:
            self._names = names
            self.offer(
                [(tr("Label set: {name}", name=name), name) for name in names], self._live.project.name
            )
            self.setVisible(len(names) > 1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past must not change the label set."""
        event.ignore()


class NewLabelSetDialog(FormDialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Add a label set"), parent)
        self._live = live
        self.name = QLineEdit(placeholderText=tr("For example: sentiment"))
        self.classes = QLineEdit(placeholderText=tr("For example: good, bad. You can also add them later."))
        self.multiple = several_classes_box()
        form = Form()
        form.add(tr("Name"), self.name)
        form.add(tr("Classes"), self.classes)
        form.addRow("", self.multiple)
        about = tr("A further question about the same items, with its own classes, model and goal.")
        self.add(plain.label(about, "muted", wrap=True), form)
        self.add_buttons(tr("Add"))

    def accept(self) -> None:
        name, classes, multiple = (
            self.name.text(),
            listed_names(self.classes.text()),
            self.multiple.isChecked(),
        )
        if self._live.attempt(
            lambda: self._live.project.add_label_set(name, classes=classes, multiple=multiple)
        ):
            super().accept()
