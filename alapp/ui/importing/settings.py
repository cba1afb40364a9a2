"""Changing what an open project learns from: its columns, or a page of its pictures."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.pool.inspection import most_pages
from alapp.ui.base import plain
from alapp.ui.base.tasks import run_task
from alapp.ui.importing.columns import ColumnTable
from alapp.ui.importing.corrections import page_choices
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.fields import Choice, ask_choice

_EXAMPLE_ROWS = 8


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
