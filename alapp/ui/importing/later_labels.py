"""Importing labels into an open project."""

from PySide6.QtWidgets import QWidget

from alapp.core.text import tr, trn
from alapp.jobs.progress import Progress
from alapp.pool.existing import subfolders
from alapp.ui.base.tasks import run_task
from alapp.ui.importing.labels import OriginChoice, confirmed_labels
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.fields import ask_choice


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
