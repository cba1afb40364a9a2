"""An open project: the bar of views, the banners, the current view and the status bar."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import cast

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from alapp.core.arrays import Ints
from alapp.core.errors import AlappError
from alapp.core.events import FOR_GROUP
from alapp.core.text import tr
from alapp.core.values import FIRST_LABEL_SET
from alapp.jobs.priority import right_of_way
from alapp.project.project import Project
from alapp.ui.base import plain, preferences
from alapp.ui.base.layouts import STRETCH, add_parts, hbox, vbox
from alapp.ui.base.tasks import hold_deliveries, repaint
from alapp.ui.browse.view import BrowseView
from alapp.ui.classes.label_sets import LabelSetChooser
from alapp.ui.exporting.dialog import ExportDialog
from alapp.ui.goals.banner import GoalBanner, GoalButton
from alapp.ui.grid.view import GridView
from alapp.ui.label.view import LabelView
from alapp.ui.results.view import ResultsView
from alapp.ui.review.view import ReviewView
from alapp.ui.screening.duplicates import DuplicatesBanner
from alapp.ui.session import undoing
from alapp.ui.session.live import LiveProject
from alapp.ui.shell.banners import EncoderBanner, NoticeBanner
from alapp.ui.shell.status_bar import StatusBar, recall_person
from alapp.ui.shell.strategy_chooser import StrategyChooser
from alapp.ui.shell.views import VIEWS
from alapp.ui.team.merge import MergeDialog


class ProjectPage(QWidget):
    closed = Signal()
    label_set_chosen = Signal(object)
    """A page serves one label set, so another needs a page of its own."""

    def __init__(self, project: Project, parent: QWidget) -> None:
        super().__init__(parent)
        live = LiveProject(project, self)
        self.live = live
        recall_person(live)
        self.tabs = plain.named(QTabBar(expanding=False), tr("Views"))
        for title in VIEWS.values():
            self.tabs.addTab(tr(title))
        self.strategy = StrategyChooser(live)
        self.label_sets = LabelSetChooser(live)
        self.notices = NoticeBanner(live)
        self.encoders = EncoderBanner(live, self)
        self.duplicates = DuplicatesBanner(live, self)
        self.goal_banner = GoalBanner(live, self)
        self.status = StatusBar(live)
        self._stack = QStackedWidget()
        self._built: dict[object, QWidget] = {}
        self._place_parts()
        self.label = self.show_view(LabelView)

        self.tabs.currentChanged.connect(self._show_tab)
        self.label_sets.refresh()
        self.label_sets.chosen.connect(self.choose_label_set)
        self.strategy.activated.connect(self.focus_view)
        self.label.export_requested.connect(self.export)
        self.goal_banner.export_requested.connect(self.export)
        live.item_requested.connect(self._open_item)
        live.labeling_requested.connect(lambda: self.show_view(LabelView))
        live.results_requested.connect(lambda: self.show_view(ResultsView))
        live.grid_requested.connect(self._open_in_grid)
        live.reading_requested.connect(lambda *found: self.show_view(LabelView).current.go_through(*found))
        live.similar_requested.connect(self._show_similar)
        if project.pages.kept_fixes().has_choices:
            self.show_view(GridView)
            self.notices.introduce(tr("Your fixes on this page were kept. They count once you confirm it."))

    @property
    def is_labeling(self) -> bool:
        return self._stack.currentWidget() is self.label

    @property
    def _view(self) -> QWidget:
        return self._built[list(VIEWS)[self.tabs.currentIndex()]]

    def show_view[View: QWidget](self, kind: Callable[[LiveProject, QWidget], View]) -> View:
        """A view is built when it is first wanted."""
        if kind not in self._built:
            with hold_deliveries(), right_of_way.claimed():
                repaint()
                view = self._built[kind] = kind(self.live, self._stack)
                self._stack.addWidget(view)
                view.ensurePolished()
                repaint()
        self._stack.setCurrentWidget(self._built[kind])
        self.tabs.setCurrentIndex(list(VIEWS).index(kind))
        self.goal_banner.set_beside_results(isinstance(self._built[kind], ResultsView))
        self.focus_view()
        return cast(View, self._built[kind])

    def focus_view(self) -> None:
        self._view.setFocus()

    def pass_key(self, event: QKeyEvent) -> None:
        if not self._view.isAncestorOf(self.window().focusWidget() or self):
            self._view.keyPressEvent(event)

    def undo(self) -> None:
        step = undoing.undo(self.live)
        if step is None or not self.is_labeling or not step.items:
            return
        burst = self.live.project.answers.burst(step.items[0])
        if set(step.items) <= set(burst.frames) or (
            step.action == "label" and step.events[-1].strategy == FOR_GROUP
        ):
            self.label.current.bring_back(step.items[0], step.events[-1].label_set)

    def search(self) -> None:
        self.show_view(BrowseView).start_search()

    def export(self) -> None:
        ExportDialog(self.live, self).run()

    def merge(self) -> None:
        if MergeDialog(self.live, self).run():
            self.show_view(ReviewView).show_conflicts()

    def choose_label_set(self, name: str) -> None:
        self.focus_view()
        if name != self.live.project.name:
            self.label_set_chosen.emit(self.live.project.label_sets[name])

    def remove_label_set(self) -> None:
        project = self.live.project
        question = tr(
            "Remove the label set “{name}”? It leaves the window and the exports. Adding that name again "
            "brings it back with its answers.",
            name=project.name,
        )
        if not plain.confirm(self, question, tr("Remove")):
            return
        try:
            project.remove_label_set(project.name)
        except AlappError as error:
            plain.show_error(self, str(error))
        else:
            self.choose_label_set(FIRST_LABEL_SET)

    def remove_traces(self) -> None:
        remove_traces(self.live, self)
        if self.live.project.closed:
            self.closed.emit()

    def _show_tab(self, index: int) -> None:
        self.show_view(list(VIEWS)[index])

    def _open_item(self, item: int) -> None:
        self.show_view(LabelView).current.open(item)

    def _open_in_grid(self, items: Ints) -> None:
        self.show_view(GridView).open_items(items)

    def _show_similar(self, item: int) -> None:
        self.show_view(BrowseView).show_similar(item)

    def _place_parts(self) -> None:
        bar = plain.Panel("bar")
        row = hbox(on=bar, margins=(8, 0, 12, 0), gap=8)
        row.addStrut(self.strategy.sizeHint().height() + 12)
        row.addWidget(self.tabs, alignment=Qt.AlignmentFlag.AlignBottom)
        goal = GoalButton(self.live)
        export_button = plain.side_button(tr("Export…"), self.export, None)
        add_parts(
            row,
            STRETCH,
            self.label_sets,
            plain.label(tr("Ask by"), "muted"),
            self.strategy,
            goal,
            export_button,
        )
        banners = (self.notices, self.encoders, self.duplicates, self.goal_banner)
        for banner in banners:
            banner.setProperty("inset", True)
        vbox(bar, *banners, (self._stack, 1), self.status, on=self, gap=0)


def remove_traces(live: LiveProject, parent: QWidget) -> None:
    """Going ahead closes the project, since working on would leave new traces."""
    project, title = live.project, tr("Remove local traces")
    found = live.run_task(parent, title, lambda _: (project.traces.features(), project.traces.backups()))
    if found is None:
        return
    features, backups = found
    question = tr(
        "Remove what this project has left on this computer, and close it?\n\n"
        "• Cached features: {features}\n"
        "• Backups: {backups}\n"
        "• Its entry among the recent projects\n\n"
        "Thumbnails are never written to disk. The project file, your data and your exports are kept.",
        features=_size(features),
        backups=_size(backups),
    )
    if plain.confirm(parent, question, tr("Remove"), "\n".join(map(str, [*features, *backups]))):
        live.run_task(parent, title, lambda _: project.traces.remove())
        preferences.forget_recent(project.path)
        preferences.remember("folder", "")


def _size(files: Iterable[Path]) -> str:
    size = sum(file.stat().st_size for file in files if file.exists())
    return (
        QLocale().formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeSIFormat) if size else tr("none")
    )
