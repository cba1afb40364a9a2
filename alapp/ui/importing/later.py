"""Menu entries for the data of an open project. Each takes `(live, parent)`."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from alapp.core.errors import SourceUnavailable
from alapp.core.progress import Progress
from alapp.core.sources import Changes, Problem
from alapp.core.text import tr, trn
from alapp.project.sources import most_pages, subfolders
from alapp.ui import plain
from alapp.ui.dialogs import Dialog
from alapp.ui.importing.columns import ColumnTable
from alapp.ui.importing.corrections import page_choices
from alapp.ui.importing.labels import OriginChoice, confirmed_labels
from alapp.ui.importing.parts import Choice, Form, ask_for_folder, ask_for_table
from alapp.ui.importing.reports import ReportDialog, show_changes
from alapp.ui.live import LiveProject
from alapp.ui.tasks import run_task

_EXAMPLE_ROWS = 8


def add_data(live: LiveProject, parent: QWidget | None) -> None:
    pool, title = live.project.data.pool, tr("Add data")
    ask = ask_for_table if pool.columns else ask_for_folder
    if source := ask(parent, title, pool.imports[-1].source.parent):
        _report(
            live, live.run_task(parent, title, lambda progress: live.project.add(source, progress)), parent
        )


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
    ask = ask_for_table if pool.columns and old.suffix and not old.is_dir() else ask_for_folder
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
        show_changes(changes, live.project.data.pool, parent)


def show_unreadable(live: LiveProject, parent: QWidget | None) -> None:
    pool = live.project.data.pool
    if not pool.problems:
        plain.show_notice(parent, tr("Everything that has been looked at so far could be read."))
        return
    dialog = ReportDialog(tr("Problems with the data"), parent)
    dialog.add_problems(
        tr("Unreadable"),
        [Problem(pool.key(item), reason) for item, reason in sorted(pool.unreadable.items())],
        tr("These are never asked about. Mend or replace the files, then look for changes (F5)."),
    )
    dialog.add_problems(tr("Notes from the import"), pool.notes)
    dialog.run()


def edit_columns(live: LiveProject, parent: QWidget | None) -> None:
    ColumnsDialog(live, parent).run()


class ColumnsDialog(Dialog):
    def __init__(self, live: LiveProject, parent: QWidget | None) -> None:
        super().__init__(tr("Columns"), parent)
        self._live, pool = live, live.project.data.pool
        self.table = ColumnTable()
        rows = pool.cells.slice(0, _EXAMPLE_ROWS).to_pylist()
        self.table.show_columns(
            pool.columns,
            [{name: cell or "" for name, cell in row.items()} for row in rows],
            (pool.options.id_column, pool.options.label_column, pool.image_column),
        )
        self.body.addWidget(
            plain.label(tr("Your labels stay as they are, and every column is exported."), "muted")
        )
        self.body.addWidget(self.table, 1)
        self.add_buttons(tr("Apply"))
        self.resize(760, 500)

    def accept(self) -> None:
        data = self._live.project.data
        # A watched table may have gained a column while the dialog was open.
        edited = {column.name: column for column in self.table.columns}
        if self._live.attempt(lambda: data.set_columns([edited.get(c.name, c) for c in data.pool.columns])):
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
        if _ask(title, tr("Pages"), page, hint, tr("Apply"), parent):
            live.attempt(
                lambda: live.project.data.set_image_settings(replace(pool.image_settings, page=page.value))
            )


def import_labels(live: LiveProject, parent: QWidget | None) -> None:
    data, title = live.project.data, tr("Import labels")
    pool = data.pool
    choice = OriginChoice(pool.source.parent)
    choice.offer_origins(tr("Choose…"), pool.columns, subfolders(pool))
    hint = tr("Items that already have a label keep it. One undo takes the import back.")
    if (
        not _ask(title, tr("Take them from"), choice, hint, tr("Continue"), parent)
        or (origin := choice.value) is None
    ):
        return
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


def _ask(title: str, question: str, choice: Choice, hint: str, verb: str, parent: QWidget | None) -> bool:
    dialog = Dialog(title, parent)
    dialog.setMinimumWidth(520)
    form = Form()
    form.add(question, choice)
    dialog.body.addLayout(form)
    dialog.body.addWidget(plain.label(hint, "muted", wrap=True))
    dialog.add_buttons(verb)
    return dialog.run()
