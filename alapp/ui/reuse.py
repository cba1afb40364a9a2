"""The dialog that applies this project's model to a new folder or table."""

from functools import partial
from itertools import chain, count

from PySide6.QtWidgets import QCheckBox, QFileDialog, QWidget

from alapp.core.sources import TABLE_SUFFIXES
from alapp.core.text import tr, trn
from alapp.project.reuse import predict
from alapp.ui import plain
from alapp.ui.dialogs import FormDialog
from alapp.ui.live import LiveProject
from alapp.ui.team.rows import PathRow, form_of
from alapp.ui.written import show_written


def apply_model(live: LiveProject, parent: QWidget | None) -> None:
    ReuseDialog(live, parent).run()


class ReuseDialog(FormDialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Use the model on new data"), parent)
        self._live = live
        self._pool = pool = live.project.data.pool
        counts = live.project.classes.counts()
        self._has_model = sum(map(bool, counts)) > 1
        choosers = {tr("Table…"): self._choose_table} if pool.columns else {}
        self.source = PathRow(
            tr("New data"), tr("Not chosen yet"), {**choosers, tr("Folder…"): self._choose_folder}
        )
        self.out = PathRow(tr("Save labels as"), tr("Not chosen yet"), {tr("Change…"): self._choose_out})
        self._out_is_chosen = False
        self.exact = QCheckBox(tr("Exact cells, for programs rather than spreadsheets"))
        self.exact.setToolTip(
            plain.tooltip(
                tr("A CSV file then has no byte-order mark, and no guard against spreadsheet formulas.")
            )
        )
        if self._has_model:
            about = trn(
                "The model has learned from {count} answer. It labels the new data into a file, with its "
                "confidence in each label. This project stays as it is.",
                "The model has learned from {count} answers. It labels the new data into a file, with its "
                "confidence in each label. This project stays as it is.",
                sum(counts),
            )
        else:
            about = tr("There is no model yet. Label examples of at least two classes first.")
        self.about = plain.label(about, "muted" if self._has_model else "warning", wrap=True)
        for widget in (self.source, self.out, self.exact):
            widget.setEnabled(self._has_model)
        self.body.addWidget(self.about)
        self.body.addLayout(form_of(self.source, self.out))
        self.body.addWidget(self.exact)
        if live.project.certificate() is not None:
            caveat = tr("The certificate speaks only for this project's items, not for new data.")
            self.body.addWidget(plain.label(caveat, "warning", wrap=True))
        self.add_buttons(tr("Label the new data"))
        self.go_ahead.setEnabled(False)
        self.source.changed.connect(self._propose_out)

    def accept(self) -> None:
        source, out = self.source.path, self.out.path
        assert source is not None and out is not None
        job = partial(predict, self._live.project, source, out, exact=self.exact.isChecked())
        result = self._live.run_task(self, self.windowTitle(), lambda progress: job(progress=progress))
        if result is not None:
            written = trn(
                "{count} item is in {path}.", "{count} items are in {path}.", result.rows, path=result.path
            )
            super().accept()
            show_written(self.parentWidget(), written, result.path.parent, result.notes)

    def _propose_out(self) -> None:
        """A name that is free, since nobody has been asked about replacing a file."""
        assert self.source.path is not None
        if not self._out_is_chosen:
            stem, folder = tr("{name} labeled", name=self.source.path.stem), self._live.project.path.parent
            numbered = (folder / f"{stem} {number}.csv" for number in count(2))
            self.out.set_path(
                next(path for path in chain([folder / f"{stem}.csv"], numbered) if not path.exists())
            )
        self.go_ahead.setEnabled(True)

    def _start(self) -> str:
        return str((self.source.path or self._pool.source).parent)

    def _choose_folder(self) -> str:
        return QFileDialog.getExistingDirectory(self, tr("New data"), self._start())

    def _choose_table(self) -> str:
        kinds = tr("Tables ({patterns})", patterns=" ".join(f"*{suffix}" for suffix in TABLE_SUFFIXES))
        return QFileDialog.getOpenFileName(self, tr("New data"), self._start(), kinds)[0]

    def _choose_out(self) -> str:
        kinds = tr("Tables ({patterns})", patterns="*.csv *.xlsx *.jsonl *.parquet")
        dialog = QFileDialog(
            self, tr("Save labels as"), str(self.out.path or self._live.project.path.parent), kinds
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("csv")
        chosen = dialog.selectedFiles()[0] if dialog.exec() else ""
        dialog.deleteLater()
        self._out_is_chosen |= bool(chosen)
        return chosen
