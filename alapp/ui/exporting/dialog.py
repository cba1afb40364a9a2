"""The export dialog."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from alapp.core.goals.definitions import Phase
from alapp.core.goals.wording import batch_title
from alapp.core.sources import ExportResult, FolderLayout
from alapp.core.text import tr, tr_later, trn
from alapp.jobs.progress import Progress
from alapp.project.project import Project
from alapp.ui.base import plain, preferences
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.fields import Choice, Form, PathField
from alapp.ui.widgets.files import already_there, ask_for_new_path, show_written

_FORMATS = {
    ".csv": tr_later("CSV table"),
    ".xlsx": tr_later("Excel workbook"),
    ".jsonl": tr_later("JSON Lines"),
    ".parquet": tr_later("Parquet"),
    ".ris": tr_later("RIS, for Zotero, EndNote or ASReview"),
    "": tr_later("One folder for each class"),
}
_SPLITS = ((0.8, 0.1, 0.1), (0.7, 0.15, 0.15), (0.6, 0.2, 0.2), (0.8, 0.2, 0.0))


@dataclass(frozen=True)
class _ExportRequest:
    path: Path
    with_predictions: bool
    exact: bool
    batch: int | None
    split: tuple[float, ...] | None
    layout: FolderLayout | None
    only_human: bool
    with_notes: bool
    log: Path | None
    report: Path | None

    def carry_out(self, project: Project, progress: Progress) -> ExportResult:
        result = project.export(
            self.path,
            with_predictions=self.with_predictions,
            exact=self.exact,
            batch=self.batch,
            split=self.split,
            layout=self.layout,
            only_human=self.only_human,
            with_notes=self.with_notes,
            progress=progress,
        )
        notes = result.notes
        if self.log:
            notes += project.exports.log(self.log, exact=self.exact, progress=progress).notes
        if self.report:
            predicting = self.with_predictions
            notes += project.exports.report(
                self.report, with_predictions=predicting, batch=self.batch, progress=progress
            ).notes
        return replace(result, notes=notes)


class ExportDialog(Dialog):
    def __init__(self, live: LiveProject, parent: QWidget | None) -> None:
        super().__init__(tr("Export"), parent)
        self._live, project = live, live.project
        pool, status = project.data.pool, project.status()
        self.setMinimumWidth(640)
        counts = tr(
            "The answers so far cover {labeled:,} of {items:,} items.",
            labeled=status.labeled + status.duplicates,
            items=status.items,
        )
        self.add(plain.label(counts, "muted"))
        has_files = pool.kind == "images" or any(c.role == "text" and c.shown for c in pool.columns)
        offered = {"": has_files, ".ris": project.screening.can_export_ris}
        self.format = Choice(
            (tr(title), suffix) for suffix, title in _FORMATS.items() if offered.get(suffix, True)
        )
        self.format.choose(".ris" if offered[".ris"] else preferences.text("export-format", ".csv"))
        self.batch = Choice(
            [
                (tr("All"), None),
                *(
                    (tr("Only those from {name}", name=batch_title(at, name)), at)
                    for at, name in enumerate(pool.batch_names)
                ),
            ]
        )
        self.batch.choose(project.goals.batch)
        self.split = Choice([(tr("No split"), None), *((_split_title(*each), each) for each in _SPLITS)])
        plain.set_tip(
            self.split,
            tr(
                "The shares are of people's answers. Each part keeps the class balance, "
                "and no group is divided."
            ),
        )
        self.library = Choice(
            [
                (tr("Hugging Face and others, with subfolder names in the file names"), "huggingface"),
                (tr("torchvision, with subfolders"), "torchvision"),
                (tr("Ultralytics, with subfolders"), "ultralytics"),
            ]
        )
        self._folder = project.path.parent
        self._offered_name = name = self._usual_name()
        self.location = PathField(
            self._folder / (name + self.format.value), partial(ask_for_new_path, self, tr("Export"))
        )
        self._form = form = Form()
        form.add(tr("Format"), self.format)
        form.add(tr("Items"), self.batch)
        form.setRowVisible(self.batch, len(pool.batch_names) > 1)
        form.add(tr("Training split"), self.split)
        form.add(tr("Folders for"), self.library)
        form.add(tr("Save as"), self.location)
        self.add(form)
        self._has_model = sum(count > 0 for count in status.classes.values()) > 1
        self._add_switches(has_model=self._has_model)
        if len(project.model.hidden):
            blind = tr("Until the random sample is done, the items it may ask get no label from the model.")
            self.add(plain.label(blind, "warning", wrap=True))
        if withdrawn := project.goals.withdrawn:
            self.add(plain.label(withdrawn, "warning", wrap=True))
        self.add_buttons(tr("Export"))
        self.format.activated.connect(self._follow_format)
        self.split.currentIndexChanged.connect(self._follow_path)
        self.location.edit.textChanged.connect(self._follow_path)
        self.batch.activated.connect(self._follow_batch)
        self._follow_batch()

    def _add_switches(self, *, has_model: bool) -> None:
        self._predictions_tip = (
            tr("They are marked as the model's, each with its confidence.")
            if has_model
            else tr("The model needs examples of two classes first.")
        )
        self.predictions = self._switch(
            tr("Fill in the other items with the model's labels"), self._predictions_tip
        )
        self.only_human = self._switch(
            tr("Only the items that people answered"), tr("Without imported labels and the model's.")
        )
        self.only_human.toggled.connect(self._enable_predictions)
        self.notes = self._switch(
            tr("With notes, flags and each person's vote"), tr("Each gets a column, if there are any.")
        )
        self.notes.setChecked(True)
        self.report = self._switch(
            tr("Also write a report"),
            tr("A web page on how the labels were made, what they cost and how good they are."),
        )
        self.log = self._switch(
            tr("Also write the history of answers"),
            tr("The event log: who gave each answer, how, when and at what cost."),
        )
        self.exact = self._switch(
            tr("Exact cells, for programs rather than spreadsheets"),
            tr(
                "No byte-order mark, and no apostrophe before cells that a spreadsheet would run as "
                "formulas. In Excel, text that looks like a number stays text."
            ),
        )

    def _switch(self, text: str, tip: str) -> QCheckBox:
        switch = QCheckBox(text)
        plain.set_tip(switch, tip)
        self.add(switch)
        return switch

    def _path(self) -> Path:
        """Ends in the chosen format, whatever has been typed."""
        path = self.location.path(self._folder)
        stem = path.stem if path.suffix.lower() in _FORMATS else path.name
        return path.parent / f"{stem}{self.format.value}"

    def _usual_name(self) -> str:
        """Each batch has its own, so that this week's export does not replace last week's."""
        # A dot in the name of a folder would read as a format.
        name = self._live.project.path.stem.replace(".", "_")
        if (batch := self.batch.value) is None:
            return tr("{project} labels", project=name)
        return tr("{project} batch {number} labels", project=name, number=batch)

    def _follow_batch(self) -> None:
        project, path = self._live.project, self._path()
        certified = project.goals.certificate(self.batch.value) is not None
        # Once the questions have stopped, the labels for the rest are what the user has come for.
        finished = project.goals.outlook().phase in (Phase.DONE, Phase.BUDGET_SPENT)
        self.predictions.setChecked(
            certified or (self._has_model and (finished or bool(project.goals.withdrawn)))
        )
        self._enable_predictions()
        always = tr("The labels that the certificate covers are always included.")
        plain.set_tip(self.predictions, always if certified else self._predictions_tip)
        self.report.setChecked(project.goals.has_certificates or bool(project.sought))
        if path.stem == self._offered_name:
            self._offered_name = self._usual_name()
            self.location.edit.setText(str(path.with_stem(self._offered_name)))
        self._follow_path()

    def _enable_predictions(self) -> None:
        certified = self._live.project.goals.certificate(self.batch.value) is not None
        self.predictions.setEnabled(self._has_model and not certified and not self.only_human.isChecked())

    @property
    def _is_for_library(self) -> bool:
        return bool(self.split.value) and not self.format.value and self._live.project.items.kind == "images"

    def _follow_format(self) -> None:
        self.location.edit.setText(str(self._path()))

    def _follow_path(self) -> None:
        if (suffix := Path(self.location.edit.text().strip()).suffix.lower()) and suffix in _FORMATS:
            self.format.choose(suffix)
        self.exact.setEnabled(self.format.value not in (".jsonl", ".parquet", ".ris"))
        is_ris = self.format.value == ".ris"
        self._form.setRowVisible(self.split, not is_ris)
        self.notes.setEnabled(not is_ris)
        self._form.setRowVisible(self.library, self._is_for_library)
        self.go_ahead.setEnabled(bool(self.location.edit.text().strip()))
        # The report of an earlier export would otherwise seem to describe the one that replaces it.
        outdated = _report_beside(self._path()).exists()
        self.report.setChecked(outdated or self.report.isChecked())
        self.report.setEnabled(not outdated)

    def accept(self) -> None:
        path = self._path()
        table = ".csv" if path.suffix in ("", ".ris") else path.suffix
        log = path.parent / (tr("{name} history", name=path.stem) + table)
        report = _report_beside(path)
        order = _ExportRequest(
            path,
            self.predictions.isEnabled() and self.predictions.isChecked(),
            self.exact.isChecked(),
            self.batch.value,
            None if path.suffix == ".ris" else self.split.value,
            self.library.value if self._is_for_library else None,
            self.only_human.isChecked(),
            self.notes.isChecked(),
            log if self.log.isChecked() else None,
            report if self.report.isChecked() else None,
        )
        files = [file for file in (order.path, order.log, order.report) if file]
        if (taken := already_there(files, self)) is None:
            return
        if taken and not plain.confirm(self, tr("Replace {names}?", names=_names(taken)), tr("Replace")):
            return
        result = self._live.run_task(self, tr("Exporting"), partial(order.carry_out, self._live.project))
        if result is None:
            return
        if self.format.value != ".ris":
            preferences.remember("export-format", self.format.value)
        done = trn(
            "{count} item was exported to {path}.",
            "{count} items were exported to {path}.",
            result.rows,
            path=path,
        )
        beside = [tr("Beside it: {names}", names=_names(files[1:]))] if files[1:] else []
        super().accept()
        show_written(self.parentWidget(), done, path.parent, [*beside, *result.notes])


def _split_title(train: float, validation: float, test: float) -> str:
    shares = {"train": train, "validation": validation}
    if test:
        return tr("Train {train:.0%}, validation {validation:.0%}, test {test:.0%}", test=test, **shares)
    return tr("Train {train:.0%}, validation {validation:.0%}", **shares)


def _report_beside(path: Path) -> Path:
    return path.parent / (tr("{name} report", name=path.stem) + ".html")


def _names(files: list[Path]) -> str:
    return ", ".join(file.name for file in files)
