"""The "Compare strategies" dialog: replays the labeling of the items that already have labels."""

import json
from functools import partial

from PySide6.QtWidgets import QSpinBox, QWidget

from alapp.core.text import tr, trn
from alapp.jobs.progress import Progress, Stage
from alapp.project.project import Project
from alapp.simulate.results import Comparison
from alapp.simulate.setup import BASELINE, Setup
from alapp.simulate.truth import LabeledPool, labeled_so_far
from alapp.ui.base import plain, tasks
from alapp.ui.base.layouts import hbox, vbox
from alapp.ui.methods.curves import CurvesChart, ResultsTable
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.fields import Form, TickList
from alapp.ui.widgets.files import save_where_asked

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
    CompareDialog(live.project, labeled, parent).run()


class CompareDialog(Dialog):
    def __init__(self, project: Project, labeled: LabeledPool, parent: QWidget | None = None) -> None:
        super().__init__(tr("Compare strategies"), parent)
        self.resize(1120, 660)
        self._project, self._labeled = project, labeled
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
        self.save_button = plain.button(tr("Save figures…"), self._save)
        self.save_button.setEnabled(False)
        self.status = plain.ElidedLabel("muted")
        self._bar = plain.progress_bar(tr("Progress"))
        self._bar.hide()
        self.chart = CurvesChart()
        self.table = ResultsTable()
        self._lay_out(count)

    def _strategy_list(self) -> TickList:
        rivals = [each for each in self._project.strategies if each.name != BASELINE]
        listing = TickList(
            tr("Strategies to compare with random choice"),
            ((tr(each.title), each.name) for each in rivals),
            {"auto", "entropy", self._project.settings.strategy},
        )
        for row, each in enumerate(rivals):
            plain.set_tip(listing.item(row), tr(each.summary))
        return listing

    def _choices(self) -> QWidget:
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
            plain.set_tip(field, tip)
            form.add(title, field)
        choices = QWidget()
        choices.setFixedWidth(290)
        vbox(plain.label(tr("Compare with random choice"), "heading"), (self.strategies, 1), form, on=choices)
        return choices

    def _lay_out(self, count: int) -> None:
        introduction = trn(
            "Each strategy labels your {count} labeled item afresh. Your project is not changed.",
            "Each strategy labels your {count} labeled items afresh. Your project is not changed.",
            count,
        )
        self.add(plain.label(introduction, wrap=True))
        if self._project.answers.count and count < self._project.data.pool.usable.sum():
            warning = tr(
                "alapp asks about the harder items, so these curves do not show your model's accuracy."
            )
            self.add(plain.label(warning, "warning", wrap=True))
        self.add((hbox(self._choices(), (vbox((self.chart, 1), self.table), 1)), 1))
        close = plain.button(tr("Close"), self.reject)
        self.add(hbox((self.status, 1), self._bar, self.save_button, close, self.start_button))

    def _setup(self) -> Setup:
        project = self._project
        return Setup(
            tuple(self.strategies.ticked),
            self.budget.value(),
            self.seeds.value(),
            wrong_share=self.wrong.value() / 100,
            target=None if self.target.value() == self.target.minimum() else self.target.value() / 100,
            options={project.settings.strategy: project.strategy_options},
            label_cost=project.costs.typical_price(),
            error_cost=project.costs.mistakes_by_name(),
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
        self.table.show_comparison(comparison)
        self.save_button.setEnabled(True)

    def _save(self) -> None:
        assert self.comparison is not None
        figures = json.dumps(self.comparison.as_json(), indent=2)
        save_where_asked(
            self, tr("Save figures"), tr("JSON file (*.json)"), tr("comparison.json"), figures.encode
        )


def _compare(labeled: LabeledPool, setup: Setup, progress: Progress) -> Comparison:
    # Imported on the job's thread, since scikit-learn is slow to load.
    from alapp.simulate.runner import compare

    return compare(labeled, setup, progress)
