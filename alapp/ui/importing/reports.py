"""Lists for the user to read: what changed in the data, and what could not be read."""

from collections.abc import Sequence

from PySide6.QtWidgets import QApplication, QPushButton, QTabWidget, QWidget

from alapp.core.sources import Changes, Problem
from alapp.core.text import tr, trn
from alapp.pool.pool import Pool
from alapp.ui.base import plain
from alapp.ui.base.layouts import vbox
from alapp.ui.base.tasks import run_task
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.tables import TextTable

_COLUMNS_SHOWN = 8
_ROWS_DESCRIBED = 500


class ListTabs(QWidget):
    """Tabs of lists, each with a sentence below it."""

    def __init__(self) -> None:
        super().__init__()
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setExpanding(False)
        self.explanation = plain.label(role="muted", wrap=True)
        self._explanations: list[str] = []
        self.tabs.currentChanged.connect(self._explain)
        vbox((self.tabs, 1), self.explanation, on=self)

    def add_items(self, title: str, pool: Pool, keys: Sequence[str], explanation: str) -> None:
        """A row's key says little once the sheet has been sorted, so the first rows show their cells too."""
        if not keys:
            return
        names = [column.name for column in pool.columns if column.shown][:_COLUMNS_SHOWN]
        rows: list[tuple[str, ...]] = [(key,) for key in keys]
        if names:
            first = pool.cells.select(names).take([pool.find(key) for key in keys[:_ROWS_DESCRIBED]])
            for place, cells in enumerate(first.to_pylist()):
                rows[place] += tuple(cell or "" for cell in cells.values())
        table = self._add(title, len(keys), explanation)
        table.show_rows([tr("Row"), *names], rows)
        table.horizontalHeader().setVisible(bool(names))

    def add_problems(self, title: str, problems: Sequence[Problem], explanation: str = "") -> None:
        if problems:
            self._add(title, len(problems), explanation).show_problems(problems)

    def _add(self, title: str, count: int, explanation: str) -> TextTable:
        table = TextTable(title)
        self._explanations.append(explanation)
        self.tabs.addTab(table, tr("{title} ({count:,})", title=title, count=count))
        return table

    def _explain(self, index: int) -> None:
        self.explanation.setText(self._explanations[index])

    def copy_list(self) -> None:
        if isinstance(table := self.tabs.currentWidget(), TextTable):
            QApplication.clipboard().setText("\n".join("\t".join(row) for row in table.rows))


class ReportDialog(Dialog):
    def __init__(self, title: str, parent: QWidget | None, *aside: QPushButton) -> None:
        super().__init__(title, parent)
        self.lists = ListTabs()
        self.add((self.lists, 1))
        self.add_buttons(
            tr("Close"), plain.button(tr("Copy the list"), self.lists.copy_list), *aside, cancellable=False
        )
        self.resize(720, 440)


def show_problems(title: str, problems: Sequence[Problem], parent: QWidget | None) -> None:
    dialog = ReportDialog(title, parent)
    dialog.lists.add_problems(tr("Notes from the import"), problems)
    dialog.run()


def show_changes(changes: Changes, live: LiveProject, parent: QWidget | None) -> None:
    data = live.project.data
    pool, earlier = data.pool, data.earlier_answers()
    keep: QPushButton = plain.button(
        trn("Keep {count} earlier answer", "Keep {count} earlier answers", len(earlier)),
        lambda: keep.setEnabled(not live.attempt(lambda: data.import_labels(earlier))),
    )
    plain.set_tip(keep, tr("For edits that do not affect the class. They count as imported labels."))
    dialog = ReportDialog(tr("What has changed"), parent, keep)
    keep.setVisible(bool(earlier))
    changed = tr("Their content is different now. Those that were answered are asked again first.")
    relabeled = tr(
        "The source's new label was taken. Where a person had answered otherwise, the item was flagged."
    )
    for title, keys, explanation in (
        (tr("New"), changes.added, tr("These are now part of the project.")),
        (tr("Changed"), changes.changed, changed),
        (tr("Label corrected"), changes.relabeled, relabeled),
        (tr("Moved"), changes.moved, tr("These were renamed or re-sorted, and kept their labels.")),
        (
            tr("Missing"),
            changes.missing,
            tr("These are left out of exports. If they come back, so do their labels."),
        ),
    ):
        dialog.lists.add_items(title, pool, keys, explanation)
    dialog.lists.add_problems(tr("Notes from the import"), changes.problems)
    dialog.run()


def show_unreadable(live: LiveProject, parent: QWidget | None) -> None:
    pool = live.project.data.pool
    if (remarks := run_task(parent, tr("Looking at the columns"), lambda _: pool.remarks)) is None:
        return
    if not remarks and not pool.unreadable:
        plain.show_notice(parent, tr("Everything that has been looked at so far could be read."))
        return
    dialog = ReportDialog(tr("Problems with the data"), parent)
    dialog.lists.add_problems(
        tr("Unreadable"),
        [Problem(pool.key(item), reason) for item, reason in sorted(pool.unreadable.items())],
        tr("These are never asked about. Mend or replace the files, then look for changes (F5)."),
    )
    dialog.lists.add_problems(tr("Notes from the import"), remarks)
    dialog.run()
