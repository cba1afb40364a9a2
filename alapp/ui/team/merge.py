"""The "Merge" dialog: take in colleagues' files, and see how far people agree."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QStackedWidget, QTreeWidgetItem, QWidget

from alapp.core.text import tr, trn
from alapp.project.review import Review
from alapp.project.team.agreement import Agreement
from alapp.ui.base import plain, theme
from alapp.ui.base.layouts import hbox, vbox
from alapp.ui.session.live import LiveProject
from alapp.ui.session.undoing import StepButtons
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.fields import LinesField
from alapp.ui.widgets.tables import ColumnList

_FEWEST_TO_JUDGE = 10


class MergeDialog(Dialog):
    """It is accepted if the user wants to settle the conflicts now."""

    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Merge colleagues' work"), parent)
        self.resize(760, 470)
        self._live = live
        self._folder = live.project.path.parent
        self.choose_button = plain.button(tr("Choose files to merge…"), self._choose, "primary")
        self.news = LinesField(tr("What was merged"), 4)
        self.news.setReadOnly(True)
        headers = [tr("People"), tr("Both answered"), tr("Same answer"), tr("Cohen's kappa")]
        self.table = ColumnList(tr("Agreement"), headers, "5px 6px")
        self.table.setSelectionMode(ColumnList.SelectionMode.NoSelection)
        self.empty = plain.placeholder(
            tr("Once two people have answered the same items, their agreement shows here.")
        )
        self.conflicts = plain.label(wrap=True)
        self.settle_button = plain.button(tr("Settle the conflicts"), self.accept, "primary")
        self.steps = StepButtons(live, self)
        self._pages = QStackedWidget()
        self._place_parts()
        self.steps.stepped.connect(self._note_step)
        live.changed.connect(self._refresh)
        self._refresh()

    def merge(self, path: Path) -> bool:
        result = self._live.run_task(self, tr("Merging"), partial(self._live.project.merge, path))
        if result is not None:
            new = trn(
                "{file}: {count} new answer.", "{file}: {count} new answers.", result.answers, file=path.name
            )
            self.news.appendPlainText(" ".join([new, *result.notes]))
            self.news.show()
        return result is not None

    def _choose(self) -> None:
        kinds = tr("alapp projects (*.alapp)")
        names, _ = QFileDialog.getOpenFileNames(self, tr("Choose files to merge"), str(self._folder), kinds)
        for name in names:
            self._folder = Path(name).parent
            if not self.merge(Path(name)):
                break

    def _note_step(self, _step: object, undone: bool) -> None:
        self.news.appendPlainText(tr("A merge was undone.") if undone else tr("A merge was redone."))

    def _refresh(self) -> None:
        agreements = self._live.project.team.agreements()
        self.table.clear()
        for each in agreements:
            people = tr("{one} and {other}", one=each.people[0], other=each.people[1])
            same = tr("{count:,} ({share:.0%})", count=each.agreed, share=each.agreed / each.overlap)
            if len(self._live.project.label_sets) > 1:
                people = tr("{label_set}: {text}", label_set=each.label_set, text=people)
            row = QTreeWidgetItem(
                self.table, [people, f"{each.overlap:,}", same, _judgement(each.kappa, each)]
            )
            for name, kappa in each.by_class.items():
                if kappa is not None:
                    QTreeWidgetItem(row, [name, "", "", _judgement(kappa, each)])
            row.setExpanded(True)
            row.setToolTip(0, plain.tooltip(people))
        self._pages.setCurrentIndex(int(bool(agreements)))
        count = len(Review(self._live.project).conflicts())
        waiting = trn(
            "{count} item has conflicting answers. It has no label until someone settles it.",
            "{count} items have conflicting answers. They have no label until someone settles them.",
            count,
        )
        elsewhere = [
            tr(
                "Conflicts in “{label_set}”: {count:,}. To settle them, choose that label set.",
                label_set=name,
                count=found,
            )
            for name, each in self._live.project.label_sets.items()
            if each is not self._live.project and (found := len(Review(each).conflicts()))
        ]
        sentences = [waiting, *elsewhere] if count else elsewhere
        self.conflicts.setText(" ".join(sentences) or tr("There are no conflicts."))
        self.conflicts.setVisible(bool(sentences or agreements))
        theme.set_role(self.conflicts, "warning" if sentences else "muted")
        theme.set_role(self.choose_button, None if count else "primary")
        self.settle_button.setVisible(bool(count))

    def _place_parts(self) -> None:
        about = tr("Everyone's answers are kept. Merging a file twice does no harm.")
        top = hbox((plain.label(about, "muted", wrap=True), 1), self.choose_button)
        kappa = tr(
            "Kappa is agreement beyond chance: 1 is perfect, 0 is guessing. Settling leaves it as it is."
        )
        measured = QWidget()
        vbox((self.table, 1), plain.label(kappa, "muted", wrap=True), on=measured)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(measured)
        buttons = hbox((self.steps, 1), plain.button(tr("Close"), self.reject), self.settle_button)
        self.add(top, self.news, (self._pages, 1), self.conflicts, buttons)
        self.news.hide()


def _judgement(kappa: float | None, agreement: Agreement) -> str:
    if kappa is None:
        return tr("undefined: only one class")
    if agreement.overlap < _FEWEST_TO_JUDGE:
        return tr("{kappa:.2f}, too few to judge", kappa=kappa)
    if kappa >= 0.8:
        return tr("{kappa:.2f}, strong", kappa=kappa)
    return tr("{kappa:.2f}, moderate", kappa=kappa) if kappa >= 0.6 else tr("{kappa:.2f}, weak", kappa=kappa)
