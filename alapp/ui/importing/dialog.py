"""The one dialog between choosing a folder or table and the first question."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from alapp.core.places import projects_folder
from alapp.core.sources import (
    ASIDE_KINDS,
    REFERENCE_SUFFIXES,
    AsideKind,
    Column,
    GroupOrigin,
    Inspection,
    ReadOptions,
)
from alapp.core.text import tr, trn
from alapp.core.values import names_in
from alapp.jobs.progress import Progress
from alapp.pool.codebook import read_codebook
from alapp.pool.folders import Lister
from alapp.pool.grouping import as_group_column
from alapp.pool.inspection import inspect_source
from alapp.pool.reading import read_source
from alapp.project.project import Project
from alapp.ui.base import plain, theme
from alapp.ui.base.layouts import hbox
from alapp.ui.base.preferences import PROJECT_SUFFIX, free_path, usual_path
from alapp.ui.base.tasks import BackgroundJob, repaint, run_task
from alapp.ui.importing.cloud import may_download
from alapp.ui.importing.corrections import Corrections, page_choices
from alapp.ui.importing.creating import create_project, read_all
from alapp.ui.importing.groups import GroupingDialog, Origins, find_origins, origin_title
from alapp.ui.importing.job import JobChoice, start_estimating
from alapp.ui.importing.labels import LabelOrigin, OriginChoice, confirmed_labels
from alapp.ui.importing.preview import NonItemRows, SourcePreview
from alapp.ui.importing.reports import show_problems
from alapp.ui.importing.summary import advice_on, summary_of
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.fields import Choice, Form, PathField, listed_names
from alapp.ui.widgets.files import already_there, ask_for_new_path, ask_for_table


def import_source(source: Path, parent: QWidget | None) -> Project | None:
    """`None` if the user backs out, or was told why the source cannot be read."""
    lister = Lister()
    if not may_download(source, lister, parent):
        return None
    inspection = run_task(
        parent, tr("Reading {file}", file=source.name), partial(_inspect, source, lister, ReadOptions())
    )
    if inspection is None:
        return None
    dialog = ImportDialog(source, lister, inspection, parent)
    dialog.run()
    return dialog.project


def _inspect(source: Path, lister: Lister, options: ReadOptions, progress: Progress) -> Inspection:
    return inspect_source(source, options, quick=True, progress=progress, lister=lister)


class ImportDialog(Dialog):
    def __init__(self, source: Path, lister: Lister, inspection: Inspection, parent: QWidget | None) -> None:
        super().__init__(tr("New project"), parent, source.name)
        self.project: Project | None = None
        self._source, self._inspection, self._options = source, inspection, ReadOptions()
        self._lister = lister
        self._judged_origin: LabelOrigin | None = None
        self._reader = BackgroundJob(self)
        self._reader.finished.connect(self._show)
        self._reader.failed.connect(self._show_failure)
        self._add_preview()
        self._add_form()
        reopen = plain.button(tr("Open my earlier project"), self._open_earlier)
        plain.set_tip(reopen, str(usual_path(source)))
        self.add_buttons(tr("Start labeling"), self.more, *([reopen] if usual_path(source).exists() else []))
        repaint()
        self._show(inspection)
        self.classes.setFocus()
        # A database's export of references is there to be screened, and only that job gives PRISMA counts.
        self.job.find_all.setChecked(source.suffix.lower() in REFERENCE_SUFFIXES)
        self.resize(860, 640)

    def _add_preview(self) -> None:
        self.summary = plain.label(role="muted", wrap=True)
        self.sheet, self.page = Choice(), Choice()
        self.sheet.setAccessibleName(tr("Sheet"))
        self.page.setAccessibleName(tr("Page to learn from"))
        plain.set_tip(self.page, tr("The page that alapp learns from. You can still browse them all."))
        self.sheet.setMinimumContentsLength(22)
        self.page.setMinimumContentsLength(26)
        self.sheet.activated.connect(self._change_sheet)
        self.page.activated.connect(self._reread)
        self.corrections = Corrections()
        self.corrections.corrected.connect(self._reread)
        self.corrections.hide()
        self.correct = plain.button(tr("Looks wrong?"), self._toggle_corrections)
        self.correct.setCheckable(True)
        self.preview = SourcePreview()
        self.preview.columns.edited.connect(self._change_column)
        self.add(hbox((self.summary, 1), self.sheet, self.page, self.correct), self.corrections)
        self.add((self.preview, 1))
        self.non_items = NonItemRows()
        self.non_items.switched.connect(self._switch_rows)
        self.add(self.non_items)
        self.advice = plain.label(role="warning", wrap=True)
        self.add(self.advice)

    def _add_form(self) -> None:
        self.classes = QLineEdit(
            placeholderText=tr("For example: ok, crack, stain. You can also add them later.")
        )
        self.codebook: Path | None = None
        self.codebook_button = plain.button(tr("From a codebook…"), self._choose_codebook)
        plain.set_tip(
            self.codebook_button, tr("A sheet with the columns name, description, keywords and examples")
        )
        self._naming = QWidget()
        self._naming.setFocusProxy(self.classes)
        hbox((self.classes, 1), self.codebook_button, on=self._naming)
        self.classes.setAccessibleName(tr("Classes"))
        self.multiple = QCheckBox(tr("Can an item have more than one? Tick this if so."))
        self.origin = OriginChoice(self._source.parent)
        self.origin.chosen.connect(self._reread)
        self.location = PathField(
            free_path(self._source), partial(ask_for_new_path, self, tr("Save the project as"))
        )
        self.grouping: GroupOrigin | None = None
        self.groups = plain.ElidedLabel("muted")
        self.groups_button = plain.button(tr("Choose…"), self._choose_groups)
        self.groups_button.setAccessibleDescription(tr("Groups"))
        self._grouping_row = QWidget()
        self._grouping_row.setFocusProxy(self.groups_button)
        hbox((self.groups, 1), self.groups_button, on=self._grouping_row)
        self.job = JobChoice()
        self.more = plain.button(tr("More options"), self._show_options, "quiet")
        self.more.setCheckable(True)
        plain.set_tip(self.more, tr("A codebook, several classes for one item, groups, and where to save"))
        self._form = form = Form()
        form.add(tr("What do you want?"), self.job)
        form.add(tr("Class to find"), self.job.details)
        form.add(tr("Classes"), self._naming)
        form.addRow("", self.multiple)
        form.add(tr("Existing labels"), self.origin)
        form.add(tr("Groups"), self._grouping_row)
        form.add(tr("Save the project as"), self.location)
        self.add(form)
        self.job.find_all.toggled.connect(self._follow_job)

    def _follow_job(self, finding: bool) -> None:
        self._show_options()
        (self.job.name if finding else self.classes).setFocus()

    def _show_options(self) -> None:
        """Three questions at first. The box for several classes also shows once the data have ticked it."""
        finding, more = self.job.find_all.isChecked(), self.more.isChecked()
        if more and self.correct.isChecked():
            self.correct.click()
        self.more.setText(tr("Fewer options") if more else tr("More options"))
        self.codebook_button.setVisible(more)
        for row, wanted in (
            (self.job.details, finding),
            (self._naming, not finding),
            (self.multiple, not finding and (more or self.multiple.isChecked())),
            (self._grouping_row, more or self.grouping is not None),
            (self.location, more),
        ):
            self._form.setRowVisible(row, wanted)

    def _choose_codebook(self) -> None:
        if (path := ask_for_table(self, tr("Choose a codebook"), self._source.parent)) is None:
            return
        if entries := run_task(self, tr("Reading {file}", file=path.name), lambda _: read_codebook(path)):
            self.codebook = path
            self.classes.setPlaceholderText(
                trn(
                    "{count} class from {file}. Type any further ones.",
                    "{count} classes from {file}. Type any further ones.",
                    len(entries),
                    file=path.name,
                )
            )

    def _choose_groups(self) -> None:
        def read(progress: Progress) -> Origins:
            return find_origins(read_source(self._source, self._options, progress, self._lister))

        if origins := run_task(self, tr("Reading {file}", file=self._source.name), read):
            dialog = GroupingDialog(origins, self.grouping, self)
            if dialog.run():
                self.grouping = dialog.origin.value
                self._show(self._inspection)

    def _toggle_corrections(self) -> None:
        """These and the further options take turns, since together they overflow a small screen."""
        if self.correct.isChecked() and self.more.isChecked():
            self.more.click()
        self.corrections.setVisible(self.correct.isChecked())

    def _change_sheet(self) -> None:
        self._read(ReadOptions(sheet=self.sheet.value))

    def _change_column(self, column: Column) -> None:
        options, name = self._options, column.name
        self._read(
            replace(
                options,
                roles={**options.roles, name: column.role},
                shown={**options.shown, name: column.shown},
                learned={**options.learned, name: column.learned},
            )
        )

    def _switch_rows(self, kind: AsideKind) -> None:
        chosen = set(self._options.put_back) ^ {kind}
        options = replace(self._options, put_back=tuple(each for each in ASIDE_KINDS if each in chosen))
        self._read(_for_other_columns(options) if kind in ("title", "headers") else options)

    def _reread(self) -> None:
        before, origin = self._options, self.origin.value
        options = replace(
            self.corrections.applied_to(before),
            label_column=origin and origin.column,
            ignore=origin.group if origin else (),
            page=self.page.value or 0,
        )
        if any(
            getattr(options, name) != getattr(before, name)
            for name in ("encoding", "separator", "header_row", "text_files")
        ):
            options = _for_other_columns(options)
        elif options.image_column == "" and self._inspection.image_column and self._source.is_dir():
            # A folder's pictures then come without their metadata.
            options = replace(_for_other_columns(options), image_column="")
        self._read(options)

    def _read(self, options: ReadOptions) -> None:
        self._options = options
        self.go_ahead.setEnabled(True)
        self._reader.start(partial(_inspect, self._source, self._lister, options))

    def _show(self, inspection: Inspection) -> None:
        self._inspection, options = inspection, self._options
        if (column := self.grouping.column if self.grouping else None) and (
            column == options.label_column or all(each.name != column for each in inspection.columns)
        ):
            self.grouping = column = None
        none = tr("None. Are several items from one patient, slide, site or camera?")
        self.groups.setText(origin_title(self.grouping) if self.grouping else none)
        columns = tuple(as_group_column(each) if each.name == column else each for each in inspection.columns)
        inspection = replace(inspection, columns=columns)
        theme.set_role(self.summary, "muted")
        self.summary.setText(summary_of(inspection))
        sheets = inspection.layout.sheets
        self.sheet.offer([(tr("Sheet: {name}", name=name), name) for name in sheets], inspection.layout.sheet)
        self.sheet.setVisible(len(sheets) > 1)
        self.page.offer(page_choices(inspection.pages), options.page)
        self.page.setVisible(inspection.pages > 1)
        self.correct.setVisible(bool(inspection.columns) or options.image_column == "")
        self.corrections.show_reading(inspection, options)
        self.preview.show_reading(inspection, options, column)
        self.non_items.show_rows(inspection.non_items, options.put_back)
        self.preview.setEnabled(True)
        if self.origin.value and self.origin.value.columns and not (options.label_column or options.ignore):
            self.origin.forget()
        self.origin.offer_origins(
            tr("None"), inspection.columns, inspection.subfolders, inspection.label_groups
        )
        needs_sets = bool(self.origin.value and self.origin.value.group)
        if needs_sets or (inspection.joins_labels and self.origin.value != self._judged_origin):
            self.multiple.setChecked(True)
        self.multiple.setEnabled(not needs_sets)
        self._judged_origin = self.origin.value
        self._show_options()
        self.advice.setText(advice_on(inspection))
        self.advice.setVisible(bool(self.advice.text()))

    def _show_failure(self, message: str) -> None:
        theme.set_role(self.summary, "warning")
        self.summary.setText(message)
        self.preview.setEnabled(False)
        self.go_ahead.setEnabled(False)

    def accept(self) -> None:
        path = self.location.path(projects_folder())
        path = path if path.suffix.lower() == PROJECT_SUFFIX else path.parent / f"{path.name}{PROJECT_SUFFIX}"
        if (taken := already_there([path], self)) is None:
            return
        if taken or not self.location.edit.text().strip():
            self.more.setChecked(True)
            self._show_options()
            plain.show_error(self, tr("Choose a name for the project that no file has yet."))
            return
        title = tr("Reading {file}", file=self._source.name)
        finding = self.job.find_all.isChecked()
        # The box is out of sight while finding, so only the existing labels can call for it.
        multiple = self.multiple.isChecked() and not (finding and self.origin.value is None)
        classes, codebook = ([], None) if finding else (listed_names(self.classes.text()), self.codebook)
        read = run_task(
            self,
            title,
            partial(
                read_all,
                self._source,
                self._lister,
                self._options,
                self.origin.value,
                self.grouping,
                classes,
                codebook,
                multiple,
            ),
        )
        if read is None or (labels := confirmed_labels(read[1], self)) is None:
            return
        pool, _, problems = read
        seen = {problem.where for problem in self._inspection.problems}
        # The preview of a large table does not reach its totals.
        aside = {each for each in problems if each.is_about_rows_set_aside}.difference(
            self._inspection.problems
        )
        if unseen := [problem for problem in problems if problem.where not in seen or problem in aside]:
            show_problems(tr("Further down in {file}", file=self._source.name), unseen, self)
        start = start_estimating if self.job.estimate.isChecked() else None
        if finding:
            known = list(
                dict.fromkeys(name for answer in labels.values() for name in sorted(names_in(answer)))
            )
            if (sought := self.job.sought(known)) is None:
                return
            classes, start = sought.classes(known), sought.start
        self.project = run_task(
            self,
            tr("Creating the project"),
            partial(create_project, path, pool, classes, codebook, multiple, labels, start),
        )
        if self.project is not None:
            super().accept()

    def _open_earlier(self) -> None:
        path = usual_path(self._source)
        title = tr("Opening {name}", name=path.name)
        self.project = run_task(self, title, lambda progress: Project.open(path, progress=progress))
        if self.project is not None:
            super().accept()


def _for_other_columns(options: ReadOptions) -> ReadOptions:
    """The columns may have other names now, so choices about them no longer apply."""
    return replace(options.without_column_choices(), id_column=None, image_column=None)
