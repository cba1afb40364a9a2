"""Changing an open project's data: adding to it, rescanning it, moving it, or choosing what to learn from."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from alapp.core.errors import SourceUnavailable
from alapp.core.goals.definitions import Bound
from alapp.core.goals.wording import goal_title
from alapp.core.sources import Changes
from alapp.core.text import tr, trn
from alapp.jobs.progress import Progress
from alapp.pool.folders import Lister
from alapp.pool.inspection import most_pages
from alapp.project.data.addition_preview import Addition
from alapp.project.goals.bound_goal import least_audit_of_new_batch
from alapp.ui.base import plain
from alapp.ui.base.tasks import run_task
from alapp.ui.base.theme import Role
from alapp.ui.base.wording import shortened
from alapp.ui.importing.cloud import may_download
from alapp.ui.importing.columns import ColumnTable
from alapp.ui.importing.corrections import page_choices
from alapp.ui.importing.reports import ListTabs, show_changes
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import Dialog, indented
from alapp.ui.widgets.fields import Choice, ask_choice
from alapp.ui.widgets.files import ask_for_folder, ask_for_table

_LONGEST_LIST = 200
_LONGEST_TITLE = 90
_EXAMPLE_ROWS = 8


def add_data(live: LiveProject, parent: QWidget | None) -> None:
    pool, title = live.project.data.pool, tr("Add data")
    takes_folders = pool.imports[0].lists_pictures or pool.options.text_files == "documents"
    ask = ask_for_table if pool.has_table and not takes_folders else ask_for_folder
    if (source := ask(parent, title, pool.imports[-1].source.parent)) is None:
        return
    if not may_download(source, Lister(), parent):
        return
    data = live.project.data
    addition = live.run_task(parent, title, partial(data.preview_addition, source.resolve()))
    if addition is None:
        return
    goal = live.project.goals.goal_for_new_batch
    if addition.items:
        if not (dialog := AdditionDialog(addition, source, parent, goal)).run():
            return
        goal = goal if dialog.certify.isChecked() else None
    changes = live.run_task(parent, title, partial(data.take_addition, addition, source.resolve()))
    if changes is not None and changes.added and goal is not None:
        live.attempt(partial(live.project.set_goal, goal, len(data.pool.imports) - 1))
    if changes is not None and changes == Changes(changes.added, problems=changes.problems) and changes.added:
        live.announced.emit(trn("{count} item was added.", "{count} items were added.", len(changes.added)))
    else:
        _report(live, changes, parent)


def rescan(live: LiveProject, parent: QWidget | None) -> None:
    """If the data are not where they were, it offers to look for them."""

    def job(progress: Progress) -> Changes | SourceUnavailable:
        try:
            return live.project.rescan(None, progress)
        except SourceUnavailable as error:
            return error

    result = live.run_task(parent, tr("Looking for changes"), job)
    if not isinstance(result, SourceUnavailable):
        _report(live, result, parent)
    elif plain.confirm(parent, str(result), tr("Find the data…")):
        relink(live, parent)


def relink(live: LiveProject, parent: QWidget | None) -> None:
    pool = live.project.data.pool
    old = next((batch.source for batch in pool.imports if not batch.source.exists()), pool.source)
    ask = ask_for_table if pool.has_table and old.suffix and not old.is_dir() else ask_for_folder
    nearest = next((folder for folder in old.parents if folder.is_dir()), Path.home())
    if source := ask(parent, tr("Where is {name} now?", name=old.name), nearest):
        changes = live.run_task(parent, tr("Looking for changes"), lambda p: live.project.rescan(source, p))
        if changes == Changes():
            live.announced.emit(tr("The data were found, and nothing in them has changed."))
        else:
            _report(live, changes, parent)


def _report(live: LiveProject, changes: Changes | None, parent: QWidget | None) -> None:
    if changes == Changes():
        live.announced.emit(tr("Nothing in the data has changed."))
    elif changes is not None:
        show_changes(changes, live, parent)


class AdditionDialog(Dialog):
    def __init__(
        self, addition: Addition, source: Path, parent: QWidget | None, goal: Bound | None = None
    ) -> None:
        heading = trn(
            "Add {count} item from {name}?",
            "Add {count} items from {name}?",
            addition.items,
            name=source.name,
        )
        super().__init__(tr("Add data"), parent, heading)
        self.facts = [plain.label(sentence, role, wrap=True) for sentence, role in _facts(addition)]
        self.add(*self.facts)
        self.lists, changes = ListTabs(), addition.update.changes
        self.lists.add_items(tr("New"), addition.update.pool, changes.added, tr("Undo takes them out again."))
        self.lists.add_problems(tr("Notes from the import"), changes.problems)
        self.add((self.lists, 1))
        title = tr("Get a certificate for these items alone: {goal}", goal=goal_title(goal))
        self.certify = QCheckBox(plain.literal(shortened(title, _LONGEST_TITLE)))
        if goal is not None:
            self.certify.setChecked(True)
            self.add(self.certify, indented(plain.label(_least_effort(addition, goal), "muted", wrap=True)))
        self.add_buttons(tr("Add"))
        self.resize(720, 500)


def _least_effort(addition: Addition, goal: Bound) -> str:
    if not (least := least_audit_of_new_batch(addition.items, goal)):
        return tr("Earlier certificates stand.")
    return tr(
        "Even if the model is never wrong, {least:,} of them need checking. Earlier certificates stand.",
        least=least,
    )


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
        (
            addition.before.vectors,
            tr("Your own vectors do not cover them until you give a new file."),
            "warning",
        ),
    ]
    return [(sentence, role) for applies, sentence, role in facts if applies]


class ColumnsDialog(Dialog):
    def __init__(self, live: LiveProject, parent: QWidget | None) -> None:
        super().__init__(tr("Columns"), parent)
        self._live, pool = live, live.project.data.pool
        self.table = ColumnTable()
        rows = pool.cells.slice(0, _EXAMPLE_ROWS).to_pylist()
        self.table.show_columns(
            pool.columns,
            [{name: cell or "" for name, cell in row.items()} for row in rows],
            (pool.options.id_column, *pool.label_columns, pool.image_column, pool.group_column),
        )
        self.add(plain.label(tr("Your labels stay as they are, and every column is exported."), "muted"))
        self.add((self.table, 1))
        self.add_buttons(tr("Apply"))
        self.resize(760, 500)

    def accept(self) -> None:
        data = self._live.project.data
        # A watched table may have gained a column while the dialog was open.
        edited = {column.name: column for column in self.table.columns}
        columns = [edited.get(column.name, column) for column in data.pool.columns]

        def apply(_: Progress) -> bool:
            data.set_columns(columns)
            return True

        if self._live.run_task(self, tr("Saving the project"), apply):
            super().accept()


def choose_page(live: LiveProject, parent: QWidget | None) -> None:
    pool, title = live.project.data.pool, tr("Page to learn from")
    pages = run_task(parent, title, lambda progress: most_pages(pool, progress))
    if pages == 1:
        plain.show_notice(parent, tr("These pictures have one page each."))
    elif pages:
        page = Choice()
        page.offer(page_choices(pages), pool.image_settings.page)
        hint = tr("The pictures are analysed again. Your labels stay as they are.")
        if ask_choice(title, tr("Pages"), page, hint, tr("Apply"), parent):
            live.attempt(
                lambda: live.project.data.set_image_settings(replace(pool.image_settings, page=page.value))
            )
