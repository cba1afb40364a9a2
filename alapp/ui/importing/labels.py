"""Labels that came with the data: where they are, what did not match, and the questions that they raise."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QRadioButton, QWidget

from alapp.core.sources import Column, FoundLabels
from alapp.core.text import tr, trn
from alapp.jobs.progress import Progress
from alapp.pool.existing import labels_in_column, labels_in_file, labels_in_folders, subfolders
from alapp.pool.pool import Pool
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
    """A column, a file of keys and labels, or else the subfolders."""

    column: str | None = None
    file: Path | None = None

    def read(self, pool: Pool) -> FoundLabels:
        if self.column is not None:
            return labels_in_column(pool, self.column)
        return labels_in_file(pool, self.file) if self.file else labels_in_folders(pool)


class OriginChoice(Choice):
    """Its value is a `LabelOrigin`, or `None`."""

    chosen = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._choices: list[tuple[str, object]] = []
        self._before: LabelOrigin | None = None
        self.activated.connect(self._take)

    def offer_origins(self, nothing: str, columns: Sequence[Column], subfolders: Sequence[str]) -> None:
        self._choices = [(nothing, None)]
        if subfolders:
            self._choices.append((tr("Subfolder names: {names}", names=_listed(subfolders)), LabelOrigin()))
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


def _listed(names: Sequence[str]) -> str:
    shown = ", ".join(name[:_LONGEST_NAME] for name in names[:_NAMES_LISTED])
    return shown if len(names) <= _NAMES_LISTED else f"{shown}, …"


def confirmed_labels(found: FoundLabels, parent: QWidget | None) -> dict[int, str] | None:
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
        counts = Counter(found.names.values())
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
                tr("Merge {others} into {name}", others=_listed(others), name=first),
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
        self.add(plain.label(trn("{count} entry gives no label:", "{count} entries give no label:", count)))
        self.add((self.unmatched, 1))

    def accept(self) -> None:
        if self._found.blank and self.blank_is_class.isChecked() and not self.blank_class.text().strip():
            plain.show_error(self, tr("A class needs a name."))
        else:
            super().accept()

    def names(self) -> dict[int, str]:
        merges = self.merges.ticked if self._found.similar_spellings else []
        merged = {other: name for merge in merges for other, name in merge.items()}
        names = {item: merged.get(name, name) for item, name in self._found.names.items()}
        if self._found.blank and self.blank_is_class.isChecked():
            names.update(dict.fromkeys(self._found.blank, self.blank_class.text().strip()))
        return names


def import_labels(live: LiveProject, parent: QWidget | None) -> None:
    data, title = live.project.data, tr("Import labels")
    pool = data.pool
    choice = OriginChoice(pool.source.parent)
    choice.offer_origins(tr("Choose…"), pool.columns, subfolders(pool))
    hint = tr("Items that already have a label keep it. One undo takes the import back.")
    if not ask_choice(title, tr("Take them from"), choice, hint, tr("Continue"), parent):
        return
    origin = choice.value
    found = run_task(parent, title, lambda _: origin.read(pool))
    if found is None or (names := confirmed_labels(found, parent)) is None:
        return

    def job(progress: Progress) -> int:
        taken = data.import_labels(names)
        if origin.column is not None:
            data.set_label_column(origin.column)
        return taken

    if (taken := live.run_task(parent, title, job)) is not None:
        sentences = [trn("{count} label was imported.", "{count} labels were imported.", taken)]
        if kept := len(names) - taken:
            sentences.append(
                trn("{count} item kept the label it had.", "{count} items kept the labels they had.", kept)
            )
        live.announced.emit(" ".join(sentences))
