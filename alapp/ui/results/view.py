"""Shares and counts with their intervals, for the whole pool or its parts."""

from collections.abc import Sequence
from typing import overload

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from alapp.core.goals.definitions import Phase, ShareBound
from alapp.core.text import tr
from alapp.project.results.shares import ShareTable
from alapp.ui.base import plain
from alapp.ui.base.layouts import STRETCH, hbox, vbox
from alapp.ui.base.tasks import BackgroundJob, Deferred
from alapp.ui.goals.goal_dialog import GoalDialog
from alapp.ui.results.chart import SharesChart, group_name
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.fields import Choice
from alapp.ui.widgets.files import ask_where_to_save, show_written
from alapp.ui.widgets.tables import TextTable


class ResultsView(QWidget):
    def __init__(self, live: LiveProject, parent: QWidget) -> None:
        super().__init__(parent)
        self._live = live
        self.shares: ShareTable | None = None
        self._computed_for: object = None
        self._offered: object = None
        self.job = BackgroundJob(self)
        self.job.finished.connect(self._take)
        self.job.failed.connect(self._show_offer)
        self._refresh_soon = Deferred(self, self._refresh)

        self.by = plain.named(Choice(), tr("Divide by"))
        self.compared = plain.named(Choice(), tr("Class in the chart"))
        for choice in (self.by, self.compared):
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
            choice.setMaximumWidth(260)
        self._compared_title = plain.label(tr("Class in the chart"), "muted")
        self.narrow = plain.button(tr("Narrow the intervals…"), self._set_goal)
        self.save_chart = plain.button(tr("Save the chart…"), lambda: self.chart.ask_where_to_save())
        self.save_table = plain.button(tr("Save the table…"), self._save_table)
        self.basis = plain.label(role="muted", wrap=True)
        self.chart, self.table = SharesChart(), TextTable(tr("Shares and counts"))
        self.nothing = plain.placeholder()
        self.draw = plain.button("", self._go_on, "primary")
        self._pages = QStackedWidget()
        self._figures, self._offer = QWidget(), QWidget()
        scroll = plain.ScrollColumn()
        scroll.setWidget(page := QWidget())
        vbox(self.chart, (QWidget(), 1), on=page)
        vbox((hbox((scroll, 4), (self.table, 5), gap=8), 1), self.basis, on=self._figures, gap=8)
        vbox(STRETCH, self.nothing, hbox(STRETCH, self.draw, STRETCH), STRETCH, on=self._offer, gap=12)
        self._pages.addWidget(self._offer)
        self._pages.addWidget(self._figures)
        choices = (plain.label(tr("Divide by"), "muted"), self.by, 8, self._compared_title, self.compared)
        bar = hbox(*choices, STRETCH, self.narrow, self.save_chart, self.save_table, gap=8)
        vbox(bar, (self._pages, 1), on=self, margins=(12, 10, 12, 10), gap=8)
        self.setFocusProxy(self.by)
        self._show_offer("")

        self.by.activated.connect(self._refresh)
        self.compared.activated.connect(self._show_chart)
        live.follow(self._refresh_soon.ask)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_soon.run()

    def hideEvent(self, event: QHideEvent) -> None:
        self.job.cancel()
        self._computed_for = None

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        project = self._live.project
        results = project.results
        if (offered := (results.breakdowns, project.classes.names)) != self._offered:
            self._offered = offered
            self.by.offer(
                [(tr("Nothing"), None), *((each.title, each) for each in offered[0])], self.by.value
            )
            self.compared.offer(((name, name) for name in offered[1]), self.compared.value)
        wanted = (project.revision, results.needs_guesses and project.model.revision, self.by.value)
        if wanted != self._computed_for:
            self._computed_for = wanted
            self.job.start(results.job(self.by.value, results.confidence))

    def _take(self, shares: ShareTable) -> None:
        project = self._live.project
        if shares.classes != project.classes.names:
            return
        self.shares = shares
        if not shares.classes:
            self._show_offer(tr("Shares appear here once there are classes."))
        elif not shares.is_supported and shares.breakdown is None and not shares.is_estimated.any():
            self._show_offer(
                shares.basis, tr("Go on answering") if self._is_sampling else tr("Draw a random sample…")
            )
        else:
            self._show_figures(shares)

    @property
    def _is_sampling(self) -> bool:
        goals = self._live.project.goals
        return isinstance(goals.goal, ShareBound) and goals.outlook().phase in (Phase.LEARNING, Phase.SAMPLE)

    def _show_offer(self, sentence: str, action: str = "") -> None:
        self.nothing.setText(sentence)
        self.draw.setText(action)
        self.draw.setVisible(bool(action))
        for widget in (self._compared_title, self.compared, self.narrow, self.save_chart, self.save_table):
            widget.hide()
        self._pages.setCurrentWidget(self._offer)

    def _show_figures(self, shares: ShareTable) -> None:
        divided = shares.breakdown is not None
        self._pages.setCurrentWidget(self._figures)
        for widget in (self._compared_title, self.compared):
            widget.setVisible(divided)
        for button in (self.save_chart, self.save_table):
            button.show()
        self.narrow.setVisible(bool(shares.counts.widest) and not self._is_sampling)
        self.basis.setText(shares.basis)
        headers = [
            tr("Class"),
            tr("Share"),
            tr("Interval"),
            tr("Count"),
            tr("Interval"),
            tr("Of items"),
            tr("Answered"),
        ]
        self.table.show_rows(
            [shares.breakdown.title, *headers] if shares.breakdown else headers, _Rows(shares)
        )
        self._show_chart()

    def _show_chart(self) -> None:
        if self.shares is not None:
            colours = [each.colour for each in self._live.project.snapshot.classes.all]
            self.chart.show_shares(self.shares, colours, max(self.compared.currentIndex(), 0))

    def _go_on(self) -> None:
        if self._is_sampling:
            self._live.labeling_requested.emit()
        else:
            self._set_goal()

    def _set_goal(self) -> None:
        dialog = GoalDialog(self._live, self)
        dialog.share_bound.setChecked(True)
        if dialog.run() and self._is_sampling:
            self._live.labeling_requested.emit()

    def _save_table(self) -> None:
        shares, project = self.shares, self._live.project
        kinds = f"{tr('Tables')} (*.csv *.xlsx)"
        if (
            shares is None
            or (path := ask_where_to_save(self, tr("Save the table"), kinds, tr("shares.csv"))) is None
        ):
            return
        if self._live.run_task(self, tr("Save the table"), lambda _: project.results.save(shares, path)):
            show_written(self, tr("The table is in {path}.", path=path), path.parent)


class _Rows(Sequence[Sequence[str]]):
    """Worded as they come into view, since there is one for each class in each group."""

    def __init__(self, shares: ShareTable) -> None:
        self._shares = shares

    def __len__(self) -> int:
        return len(self._shares.cells)

    @overload
    def __getitem__(self, row: int) -> Sequence[str]: ...
    @overload
    def __getitem__(self, row: slice) -> Sequence[Sequence[str]]: ...
    def __getitem__(self, row: int | slice) -> Sequence[str] | Sequence[Sequence[str]]:
        if isinstance(row, slice):
            return [self[each] for each in range(len(self))[row]]
        shares = self._shares
        group, position = shares.cells[row].tolist()
        cells = shares.worded(group, position)
        return cells if shares.breakdown is None else [group_name(shares, group), *cells]
