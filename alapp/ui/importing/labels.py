"""Labels that came with the data: where they are, what did not match, and the questions that they raise."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QRadioButton, QWidget

from alapp.core.sources import Column, FoundLabels
from alapp.core.text import tr, trn
from alapp.core.values import FIRST_LABEL_SET, Answer, names_in, renamed
from alapp.jobs.progress import Progress
from alapp.pool.existing import (
    label_column_groups,
    labels_in_column,
    labels_in_columns,
    labels_in_file,
    labels_in_folders,
    subfolders,
)
from alapp.pool.pool import Pool
from alapp.pool.row_labels import Known
from alapp.pool.values.cells import listed
from alapp.ui.base import plain
from alapp.ui.base.layouts import hbox
from alapp.ui.base.tasks import run_task
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.fields import Choice, TickList, ask_choice
from alapp.ui.widgets.files import ask_for_table
from alapp.ui.widgets.tables import TextTable

_NAMES_LISTED = 6
_LONGEST_NAME = 30
_MERGES_IN_VIEW = 4


@dataclass(frozen=True)
class LabelOrigin:
    """A column, a group of columns, a file of keys and labels, or else the subfolders."""

    column: str | None = None
    file: Path | None = None
    group: tuple[str, ...] = ()

    @property
    def columns(self) -> tuple[str, ...]:
        return self.group if self.column is None else (self.column,)

    def read(
        self, pool: Pool, known: Known, *, multiple: bool, label_set: str = FIRST_LABEL_SET
    ) -> FoundLabels:
        if self.group:
            return labels_in_columns(pool, self.group, known=known)
        if self.column is not None:
            return labels_in_column(pool, self.column, multiple=multiple, known=known)
        if self.file is not None:
            return labels_in_file(pool, self.file, multiple=multiple, label_set=label_set, known=known)
        return labels_in_folders(pool, multiple=multiple, known=known)


class OriginChoice(Choice):
    """Its value is a `LabelOrigin`, or `None`."""

    chosen = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._choices: list[tuple[str, object]] = []
        self._before: LabelOrigin | None = None
        self.activated.connect(self._take)

    def offer_origins(
        self,
        nothing: str,
        columns: Sequence[Column],
        subfolders: Sequence[str],
        groups: Sequence[tuple[str, ...]],
    ) -> None:
        self._choices = [(nothing, None)]
        if subfolders:
            self._choices.append((tr("Subfolder names: {names}", names=listed(subfolders)), LabelOrigin()))
        self._choices += [
            (tr("The columns {names}", names=listed(each)), LabelOrigin(group=each)) for each in groups
        ]
        self._choices += [
            (tr("The column “{name}”", name=each.name), LabelOrigin(each.name)) for each in columns
        ]
        self._list(self._before)

    def forget(self) -> None:
        self._list(None)

    def _list(self, origin: LabelOrigin | None) -> None:
        file = [(origin.file.name, origin)] if origin and origin.file else []
        self.offer([*self._choices, *file, (tr("A table of keys and labels…"), ask_for_table)], origin)
        self._before = self.value

    def _take(self) -> None:
        origin = self.value
        if origin is ask_for_table:
            file = ask_for_table(self, tr("Choose a table of keys and labels"), self._folder)
            origin = LabelOrigin(file=file) if file else self._before
        self._list(origin)
        self.chosen.emit()


def confirmed_labels(found: FoundLabels, parent: QWidget | None) -> dict[int, Answer] | None:
    """The labels to import, or `None` if the user backs out. It asks only if there is something to say."""
    if not (found.unmatched or found.similar_spellings or found.blank):
        return found.names
    dialog = FoundLabelsDialog(found, parent)
    return dialog.names() if dialog.run() else None


class FoundLabelsDialog(Dialog):
    def __init__(self, found: FoundLabels, parent: QWidget | None) -> None:
        heading = trn("{count} label was found", "{count} labels were found", len(found.names))
        super().__init__(tr("Existing labels"), parent, heading)
        self._found = found
        self.setMinimumWidth(620)
        counts = Counter(name for answer in found.names.values() for name in names_in(answer))
        totals = [
            f"{name[:_LONGEST_NAME]}: {count:,}" for name, count in counts.most_common(_NAMES_LISTED * 2)
        ]
        more = "   …" if len(counts) > len(totals) else ""
        self.add(plain.label("   ·   ".join(totals) + more, "muted", wrap=True))
        if found.similar_spellings:
            self._offer_merges()
        if found.blank:
            self._ask_about_blanks(next(iter(counts)))
        if found.unmatched:
            self._list_unmatched()
        self.add_buttons(tr("Import the labels"))

    def _offer_merges(self) -> None:
        text = tr("These names differ only in case. Tick those that mean the same class.")
        merges = [
            (
                tr("Merge {others} into {name}", others=listed(others), name=first),
                dict.fromkeys(others, first),
            )
            for first, *others in self._found.similar_spellings
        ]
        self.merges = TickList(text, merges)
        self.merges.limit_height(_MERGES_IN_VIEW)
        self.add(plain.label(text, wrap=True), self.merges)

    def _ask_about_blanks(self, name: str) -> None:
        question = trn(
            "Only the class “{name}” came in, and {count} item has no label. What does that mean?",
            "Only the class “{name}” came in, and {count} items have no label. What does that mean?",
            len(self._found.blank),
            name=name[:_LONGEST_NAME],
        )
        unlabeled = QRadioButton(tr("They have not been looked at yet"))
        unlabeled.setChecked(True)
        self.blank_is_class = QRadioButton(tr("They were looked at, and belong to the class"))
        self.blank_class = QLineEdit(tr("not {name}", name=name))
        self.blank_class.setAccessibleName(tr("Class of the items with no label"))
        self.blank_class.setEnabled(False)
        self.blank_is_class.toggled.connect(self.blank_class.setEnabled)
        self.add(plain.label(question, wrap=True), unlabeled, hbox(self.blank_is_class, self.blank_class))

    def _list_unmatched(self) -> None:
        count = len(self._found.unmatched)
        self.unmatched = TextTable(tr("What did not match"))
        self.unmatched.show_problems(self._found.unmatched)
        self.add(plain.label(trn("{count} entry needs a look:", "{count} entries need a look:", count)))
        self.add((self.unmatched, 1))

    def accept(self) -> None:
        if self._found.blank and self.blank_is_class.isChecked() and not self.blank_class.text().strip():
            plain.show_error(self, tr("A class needs a name."))
        else:
            super().accept()

    def names(self) -> dict[int, Answer]:
        merges = self.merges.ticked if self._found.similar_spellings else []
        merged = {other: name for merge in merges for other, name in merge.items()}
        names = {item: renamed(answer, merged) for item, answer in self._found.names.items()}
        if self._found.blank and self.blank_is_class.isChecked():
            names.update(dict.fromkeys(self._found.blank, self.blank_class.text().strip()))
        return names


def import_labels(live: LiveProject, parent: QWidget | None) -> None:
    project, title = live.project, tr("Import labels")
    data, pool = project.data, project.data.pool
    groups = run_task(parent, title, lambda _: label_column_groups(pool)) if project.multiple else ()
    choice = OriginChoice(pool.source.parent)
    choice.offer_origins(tr("Choose…"), pool.columns, subfolders(pool), groups or ())
    hint = tr("Items that already have a label keep it. One undo takes the import back.")
    if not ask_choice(title, tr("Take them from"), choice, hint, tr("Continue"), parent):
        return
    origin, known = choice.value, project.classes.known
    found = run_task(
        parent, title, lambda _: origin.read(pool, known, multiple=project.multiple, label_set=project.name)
    )
    if found is None or (names := confirmed_labels(found, parent)) is None:
        return

    def job(progress: Progress) -> int:
        taken = data.import_labels(names)
        if origin.columns:
            data.set_label_column(*origin.columns)
        return taken

    if (taken := live.run_task(parent, title, job)) is not None:
        sentences = [trn("{count} label was imported.", "{count} labels were imported.", taken)]
        if kept := len(names) - taken:
            sentences.append(
                trn("{count} item kept the label it had.", "{count} items kept the labels they had.", kept)
            )
        live.announced.emit(" ".join(sentences))
