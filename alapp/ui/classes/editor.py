"""The class editor: the list of classes, and what can be done to the chosen one."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QStackedWidget, QTreeWidgetItem, QWidget

from alapp.core.text import tr, trn
from alapp.core.values import LabelClass
from alapp.ui.base import plain
from alapp.ui.base.layouts import STRETCH, hbox, vbox
from alapp.ui.base.tasks import repaint
from alapp.ui.classes.form import ClassForm
from alapp.ui.items import painting
from alapp.ui.session.live import LiveProject
from alapp.ui.session.undoing import StepButtons
from alapp.ui.widgets.dialogs import Dialog, FormDialog
from alapp.ui.widgets.fields import LinesField, several_classes_box
from alapp.ui.widgets.files import ask_for_table, ask_where_to_save
from alapp.ui.widgets.tables import ColumnList

_LIST_WIDTH = 310
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ClassEditor(Dialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Classes"), parent, _heading(live))
        self.resize(960, 650)
        self._live = live
        self._classes = live.project.classes
        self._listed: list[LabelClass] = []
        self._counts: list[int] = []
        self.list = ColumnList(tr("Classes"), [tr("Class"), tr("Key"), tr("Answers")], "5px 2px")
        self.list.setUniformRowHeights(True)
        self.list.headerItem().setTextAlignment(2, _RIGHT)
        self.new_name = QLineEdit(placeholderText=tr("Name a new class, then Enter"))
        self.new_name.setAccessibleName(tr("Add a class"))
        self.form = ClassForm(live)
        self.merge_button = plain.button(tr("Merge into…"), lambda: self._run(MergeClassDialog))
        self.split_button = plain.button(tr("Split…"), lambda: self._run(SplitClassDialog))
        self.delete_button = plain.button(tr("Delete"), self._delete)
        self.multiple = several_classes_box()
        self.multiple.clicked.connect(self._switch_multiple)
        self.load_button = plain.button(tr("Import a codebook…"), self._load)
        plain.set_tip(
            self.load_button, tr("A sheet with the columns name, description, keywords and examples")
        )
        self.save_button = plain.button(tr("Export the codebook…"), self._save)
        self.steps = StepButtons(live, self)
        self.empty = plain.placeholder(tr("There are no classes yet. Name the first one on the left."))
        self._pages = QStackedWidget()
        self._place_parts()
        repaint()

        self.list.currentItemChanged.connect(self._choose)
        self.new_name.returnPressed.connect(self._add)
        self.steps.stepping.connect(self.form.store_typing)
        live.changed.connect(self._refresh)
        self._refresh()
        (self.list if self._listed else self.new_name).setFocus()

    def done(self, result: int) -> None:
        self.form.store_typing()
        super().done(result)

    @property
    def _place(self) -> int:
        return self.list.currentIndex().row()

    def _add(self) -> None:
        name = self.new_name.text()
        if name.strip() and self._live.attempt(lambda: self._classes.add(name)):
            self.new_name.setText("")

    def _switch_multiple(self) -> None:
        self._live.attempt(lambda: self._live.project.set_multiple(self.multiple.isChecked()))
        self.multiple.setChecked(self._live.project.multiple)

    def _load(self) -> None:
        self.form.store_typing()
        if path := ask_for_table(self, tr("Choose a codebook"), self._live.project.data.pool.source.parent):
            self._live.run_task(
                self, tr("Reading {file}", file=path.name), lambda _: self._classes.load(path)
            )

    def _save(self) -> None:
        self.form.store_typing()
        title, kinds = tr("Export the codebook"), f"{tr('Tables')} (*.xlsx *.csv)"
        if path := ask_where_to_save(self, title, kinds, f"{self._live.project.path.stem} codebook.xlsx"):
            self._live.run_task(self, title, lambda _: self._classes.save(path))

    def _run(self, kind: type[MergeClassDialog | SplitClassDialog]) -> None:
        self.form.store_typing()
        kind(self._live, self._listed[self._place].name, self._counts[self._place], self).run()

    def _delete(self) -> None:
        self.form.store_typing()
        name, answers = self._listed[self._place].name, self._counts[self._place]
        question = trn(
            "Delete {name}? Its {count} item loses its label. You can undo this.",
            "Delete {name}? Its {count} items lose their labels. You can undo this.",
            answers,
            name=name,
        )
        if self._live.project.multiple:
            question = tr("Delete {name}? Its items keep their other classes. You can undo this.", name=name)
        if not answers or plain.confirm(self, question, tr("Delete")):
            self._live.attempt(lambda: self._classes.delete(name))

    def _choose(self) -> None:
        self.form.store_typing()
        if self._listed:
            self.form.show_class(self._listed[self._place])

    def _refresh(self) -> None:
        before, place = self._listed, self._place
        self._listed, self._counts = list(self._classes), self._classes.counts()
        # A class that has just come, or come back, is the one of interest.
        known = {each.id for each in before}
        if [each.id for each in before] != [each.id for each in self._listed]:
            changed = [at for at, each in enumerate(self._listed) if each.id not in known]
            place = changed[0] if changed else min(place, len(self._listed) - 1)
        with QSignalBlocker(self.list):
            while self.list.topLevelItemCount() > len(self._listed):
                self.list.takeTopLevelItem(self.list.topLevelItemCount() - 1)
            for at, (each, count) in enumerate(zip(self._listed, self._counts, strict=True)):
                _describe(self.list.topLevelItem(at) or QTreeWidgetItem(self.list), each, count)
            self.list.setCurrentIndex(self.list.model().index(place, 0))
        self._pages.setCurrentIndex(int(bool(self._listed)))
        self.multiple.setChecked(self._live.project.multiple)
        self.save_button.setEnabled(bool(self._listed))
        self.merge_button.setEnabled(len(self._listed) > 1)
        self.split_button.setEnabled(bool(self._listed))
        self.delete_button.setEnabled(bool(self._listed))
        if self._listed:
            self.form.show_class(self._listed[place])

    def _place_parts(self) -> None:
        for widget in (self.list, self.new_name):
            widget.setFixedWidth(_LIST_WIDTH)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self.form)
        self.steps.setMinimumWidth(_LIST_WIDTH + 14)
        buttons = hbox(
            self.steps,
            self.merge_button,
            self.split_button,
            self.delete_button,
            STRETCH,
            plain.button(tr("Done"), self.accept, "primary"),
            gap=6,
        )
        self.add(hbox(self.multiple, STRETCH, self.load_button, self.save_button, gap=6))
        self.add((hbox(vbox(self.list, self.new_name, gap=8), (self._pages, 1), gap=20), 1), buttons)


def _heading(live: LiveProject) -> str:
    project = live.project
    return tr("Classes of “{label_set}”", label_set=project.name) if len(project.label_sets) > 1 else ""


def _describe(row: QTreeWidgetItem, label_class: LabelClass, answers: int) -> None:
    for column, text in enumerate((label_class.name, label_class.key.upper(), f"{answers:,}")):
        row.setText(column, text)
    row.setIcon(0, painting.swatch(label_class.colour))
    row.setToolTip(0, plain.tooltip(label_class.name))
    row.setTextAlignment(1, Qt.AlignmentFlag.AlignCenter)
    row.setTextAlignment(2, _RIGHT)


class MergeClassDialog(FormDialog):
    def __init__(self, live: LiveProject, name: str, answers: int, parent: QWidget) -> None:
        super().__init__(tr("Merge classes"), parent)
        self._live, self._name = live, name
        self.into = plain.named(QComboBox(), tr("The class to merge into"))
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
