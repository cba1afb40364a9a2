"""Adding keywords without leaving the item: for all classes in a dialog, or a selected word from a menu."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from alapp.core.text import tr
from alapp.core.values import LabelClass
from alapp.project.project import Project
from alapp.ui.base import plain, wording
from alapp.ui.items.painting import swatch
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.fields import Form, listed_names

_LONGEST_KEYWORD = 80
_LONGEST_NAME = 30


class KeywordsDialog(Dialog):
    def __init__(self, live: LiveProject, label_set: Project, parent: QWidget) -> None:
        super().__init__(tr("Keywords"), parent)
        self.setMinimumWidth(560)
        self._live, self._classes = live, label_set.classes
        self.fields: dict[str, QLineEdit] = {}
        scroll, page = plain.ScrollColumn(), QWidget()
        form = Form(page)
        form.setContentsMargins(0, 0, 4, 0)
        for each in self._classes:
            field = self.fields[each.name] = plain.named(QLineEdit(", ".join(each.keywords)), each.name)
            field.addAction(swatch(each.colour), QLineEdit.ActionPosition.LeadingPosition)
            form.add(plain.literal(wording.shortened(each.name, _LONGEST_NAME)), field)
        scroll.setWidget(page)
        advice = tr(
            "They are highlighted in their class's colour, and give the model a start. Put commas between "
            "them. A star stands for the rest of a word, as in random*."
        )
        self.add(plain.label(advice, "muted", wrap=True), (scroll, 1))
        self.add_buttons(tr("Save"))
        self.fields[(label_set.sought or self._classes.names)[0]].setFocus()

    def accept(self) -> None:
        if self._live.attempt(self._save):
            super().accept()

    def _save(self) -> None:
        for each in list(self._classes):
            field = self.fields.get(each.name)
            if field is not None and field.text() != ", ".join(each.keywords):
                self._classes.edit(replace(each, keywords=tuple(listed_names(field.text()))))


def offer_keyword(menu: QMenu, live: LiveProject, label_set: Project, selected: str) -> None:
    """Adds a tick for each class, which makes the selected words its keyword or takes them away again."""
    word = " ".join(selected.split()).strip(",.;:，。；：、")
    if not 0 < len(word) <= _LONGEST_KEYWORD or not len(label_set.classes):
        return

    def toggle(label_class: LabelClass) -> None:
        others = tuple(each for each in label_class.keywords if each.lower() != word.lower())
        keywords = (*others, word) if others == label_class.keywords else others
        live.attempt(lambda: label_set.classes.edit(replace(label_class, keywords=keywords)))

    classes = menu.addMenu(plain.literal(tr("Make “{word}” a keyword of", word=word)))
    for each in label_set.classes:
        action = classes.addAction(swatch(each.colour), plain.literal(each.name), partial(toggle, each))
        action.setCheckable(True)
        action.setChecked(word.lower() in map(str.lower, each.keywords))
