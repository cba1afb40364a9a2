"""The "Compare strategies" dialog: replays the labeling of the items that already have labels."""

import json
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSaveFile, Qt
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QHeaderView,
    QListWidget,
    QListWidgetItem,
    QProgressBar,
    QSpinBox,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from alapp.core.progress import Progress, Stage
from alapp.core.text import tr, trn
from alapp.project.strategies import STRATEGIES
from alapp.simulate.results import Comparison
from alapp.simulate.setup import BASELINE, Setup
from alapp.simulate.truth import LabeledPool, labeled_so_far
from alapp.ui import plain, tasks
from alapp.ui.fields import Form
from alapp.ui.file_dialogs import ask_where_to_save
from alapp.ui.live import LiveProject
from alapp.ui.methods.curves import CurvesChart

_FEWEST_LABELS = 30
_USUAL_BUDGET = 200


def compare_strategies(live: LiveProject, parent: QWidget | None) -> None:
    labeled = labeled_so_far(live.project)
    if len(labeled.truth) < _FEWEST_LABELS or len(set(labeled.truth.values())) < 2:
        plain.show_notice(
            parent,
            tr(
                "A comparison replays the labeling of items whose class is known. It needs at least {count} "
                "labeled items, in two or more classes. Label some more, or import labels that you have.",
                count=_FEWEST_LABELS,
            ),
        )
        return
    dialog = CompareDialog(live, parent)
    dialog.exec()
    dialog.deleteLater()


class CompareDialog(QDialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare strategies"))
        self.resize(1120, 640)
        self._project = live.project
        self._labeled = labeled_so_far(live.project)
        self.comparison: Comparison | None = None
        self._job = tasks.BackgroundJob(self)
        self._job.progressed.connect(self._show_stage)
        self._job.finished.connect(self._show_comparison)
        self._job.failed.connect(self._end)
        self.finished.connect(self._job.cancel)

        count = len(self._labeled.truth)
        self.strategies = self._strategy_list()
        self.budget = QSpinBox(
            minimum=10, maximum=count, singleStep=10, value=min(_USUAL_BUDGET, count // 20 * 10)
        )
        self.seeds = QSpinBox(minimum=1, maximum=50, value=3)
        self.wrong = QSpinBox(minimum=0, maximum=50, suffix="%")
        self.target = QSpinBox(minimum=49, maximum=100, suffix="%")
        self.target.setSpecialValueText(tr("Same as random"))
        self.start_button = plain.button(tr("Compare"), self._start_or_cancel, "primary")
        self.start_button.setDefault(True)
        self.save_button = plain.button(tr("Save figures…"), self._ask_where_to_save)
        self.save_button.setEnabled(False)
        self.status = plain.ElidedLabel("muted")
        self._bar = QProgressBar()
        self._bar.hide()
        self._bar.setAccessibleName(tr("Progress"))
        self.chart = CurvesChart()
        self.table = QTableWidget()
        self.table.hide()
        self.table.setAccessibleName(tr("Results"))
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.verticalHeader().hide()
        self._lay_out(count)

    def save_json(self, path: Path) -> None:
        assert self.comparison is not None
        file = QSaveFile(str(path))
        content = json.dumps(self.comparison.as_json(), indent=2).encode()
        if not (file.open(QSaveFile.OpenModeFlag.WriteOnly) and file.write(content) and file.commit()):
            plain.show_error(self, tr("{file} could not be written. Choose another folder.", file=path.name))

    def _strategy_list(self) -> QListWidget:
        listing = QListWidget()
        listing.setAccessibleName(tr("Strategies to compare with random choice"))
        ticked = {"auto", "entropy", self._project.workspace.settings.strategy}
        for name, strategy in STRATEGIES.items():
            if name != BASELINE:
                entry = QListWidgetItem(tr(strategy.title), listing)
                entry.setData(Qt.ItemDataRole.UserRole, name)
                entry.setToolTip(plain.tooltip(tr(strategy.summary)))
                entry.setCheckState(Qt.CheckState.Checked if name in ticked else Qt.CheckState.Unchecked)
        return listing

    def _lay_out(self, count: int) -> None:
        form = Form()
        for title, field, tip in (
            (tr("Answers in a run"), self.budget, tr("The label budget")),
            (tr("Runs of each"), self.seeds, tr("Each run has its own random seed")),
            (
                tr("Wrong answers"),
                self.wrong,
                tr("Label noise: the share of items that the pretend user gets wrong"),
            ),
            (
                tr("Accuracy to reach"),
                self.target,
                tr("By default, what random choice reaches with all its answers"),
            ),
        ):
            field.setToolTip(plain.tooltip(tip))
            form.add(title, field)
        choices = QWidget()
        choices.setFixedWidth(290)
        left = QVBoxLayout(choices)
        left.setContentsMargins(0, 0, 0, 0)
        left.addWidget(plain.label(tr("Compare with random choice"), "heading"))
        left.addWidget(self.strategies, 1)
        left.addLayout(form)
        right = QVBoxLayout()
        right.addWidget(self.chart, 1)
        right.addWidget(self.table)
        middle = QHBoxLayout()
        middle.addWidget(choices)
        middle.addLayout(right, 1)
        bottom = QHBoxLayout()
        bottom.addWidget(self.status, 1)
        for widget in (
            self._bar,
            self.save_button,
            plain.button(tr("Close"), self.reject),
            self.start_button,
        ):
            bottom.addWidget(widget)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 20, 20, 16)
        layout.setSpacing(12)
        layout.addWidget(
            plain.label(
                trn(
                    "Each strategy labels your {count} labeled item afresh. Your project is not changed.",
                    "Each strategy labels your {count} labeled items afresh. Your project is not changed.",
                    count,
                ),
                wrap=True,
            )
        )
        if self._project.workspace.ledger.answer_count and count < self._project.data.pool.usable.sum():
            warning = tr(
                "alapp asks about the harder items, so these curves do not show your model's accuracy."
            )
            layout.addWidget(plain.label(warning, "warning", wrap=True))
        layout.addLayout(middle, 1)
        layout.addLayout(bottom)

    def _setup(self) -> Setup:
        entries = (self.strategies.item(row) for row in range(self.strategies.count()))
        ticked = [
            entry.data(Qt.ItemDataRole.UserRole)
            for entry in entries
            if entry.checkState() == Qt.CheckState.Checked
        ]
        workspace = self._project.workspace
        names, mistakes = workspace.ledger.classes.names, workspace.pricing.mistake_costs()
        return Setup(
            tuple(ticked),
            self.budget.value(),
            self.seeds.value(),
            wrong_share=self.wrong.value() / 100,
            target=None if self.target.value() == self.target.minimum() else self.target.value() / 100,
            options={workspace.settings.strategy: workspace.settings.strategy_options},
            label_cost=workspace.pricing.typical_price(),
            error_cost={
                (true, given): float(mistakes[row, column])
                for row, true in enumerate(names)
                for column, given in enumerate(names)
            },
        )

    def _start_or_cancel(self) -> None:
        if self._job.running:
            self._job.cancel()
            self._end(tr("Cancelled"))
            return
        self._job.start(partial(_compare, self._labeled, self._setup()))
        self.start_button.setText(tr("Cancel"))
        self._show_stage(Stage(tr("Starting…")))
        self._bar.show()

    def _show_stage(self, stage: Stage) -> None:
        self.status.setText(stage.title)
        tasks.show_stage(self._bar, stage)

    def _end(self, message: str) -> None:
        self.status.setText(message)
        self.start_button.setText(tr("Compare"))
        self._bar.hide()

    def _show_comparison(self, comparison: Comparison) -> None:
        self._end("")
        self.comparison = comparison
        self.chart.show_comparison(comparison)
        header, *rows = comparison.table()
        self.table.setColumnCount(len(header))
        self.table.setRowCount(len(rows))
        self.table.setHorizontalHeaderLabels(header)
        for row, cells in enumerate(rows):
            for column, text in enumerate(cells):
                self.table.setItem(row, column, cell := QTableWidgetItem(text))
                if column:
                    cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        columns = self.table.horizontalHeader()
        columns.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        columns.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.table.setFixedHeight(
            columns.sizeHint().height() + min(len(rows), 5) * self.table.rowHeight(0) + 6
        )
        self.table.show()
        self.save_button.setEnabled(True)

    def _ask_where_to_save(self) -> None:
        path = ask_where_to_save(self, tr("Save figures"), tr("JSON file (*.json)"), tr("comparison.json"))
        if path is not None:
            self.save_json(path)


def _compare(labeled: LabeledPool, setup: Setup, progress: Progress) -> Comparison:
    # Imported on the job's thread, since scikit-learn is slow to load.
    from alapp.simulate.runner import compare

    return compare(labeled, setup, progress)
