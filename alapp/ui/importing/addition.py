"""Shows what a further folder or table would bring, before it is added."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from alapp.core.text import tr, trn
from alapp.project.data.addition_preview import Addition
from alapp.ui.base import plain
from alapp.ui.base.theme import Role
from alapp.ui.importing.reports import ListTabs
from alapp.ui.items.wording import shortened
from alapp.ui.widgets.dialogs import Dialog

_LONGEST_LIST = 200


class AdditionDialog(Dialog):
    def __init__(self, addition: Addition, source: Path, parent: QWidget | None) -> None:
        heading = trn(
            "Add {count} item from {name}?",
            "Add {count} items from {name}?",
            addition.items,
            name=source.name,
        )
        super().__init__(tr("Add data"), parent, heading)
        self.facts = [plain.label(sentence, role, wrap=True) for sentence, role in _facts(addition)]
        for fact in self.facts:
            self.body.addWidget(fact)
        self.lists, changes = ListTabs(), addition.update.changes
        self.lists.add_items(tr("New"), addition.update.pool, changes.added, tr("Undo takes them out again."))
        self.lists.add_problems(tr("Notes"), changes.problems)
        self.body.addWidget(self.lists, 1)
        self.add_buttons(tr("Add"))
        self.resize(720, 500)


def _facts(addition: Addition) -> list[tuple[str, Role | None]]:
    def listed(names: tuple[str, ...]) -> str:
        return shortened(", ".join(names), _LONGEST_LIST)

    copies = trn(
        "{count} row is an exact copy of one that the project has.",
        "{count} rows are exact copies of ones that the project has.",
        addition.copies,
    )
    labels = trn("{count} row brings a label.", "{count} rows bring labels.", addition.labels)
    facts: list[tuple[object, str, Role | None]] = [
        (addition.matched, tr("Matching columns: {names}", names=listed(addition.matched)), None),
        (
            addition.lacking,
            tr("Missing there, so left empty: {names}", names=listed(addition.lacking)),
            "warning",
        ),
        (
            addition.further,
            tr("New, and switched off at first: {names}", names=listed(addition.further)),
            None,
        ),
        (addition.copies, copies, "warning"),
        (addition.labels, labels, None),
    ]
    return [(sentence, role) for applies, sentence, role in facts if applies]
