"""The toolbar's button that shows the goal and opens its dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QPushButton,
    QWidget,
)

from alapp.core.goals.wording import goal_title
from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.goals.goal_dialog import choose_goal
from alapp.ui.session.live import LiveProject

_LONGEST_TITLE = 36


class GoalButton(QPushButton):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._live = live
        self.clicked.connect(self._choose)
        live.changed.connect(self._show_goal)
        self._show_goal()

    def _choose(self) -> None:
        choose_goal(self._live, self.window())

    def _show_goal(self) -> None:
        goal, metrics = self._live.project.goals.goal, self.fontMetrics()
        title = tr("Set a goal…") if goal is None else tr("Goal: {goal}", goal=goal_title(goal))
        room = metrics.horizontalAdvance("n" * _LONGEST_TITLE)
        self.setText(plain.literal(metrics.elidedText(title, Qt.TextElideMode.ElideRight, room)))
        self.setToolTip(
            plain.tooltip(tr("With a goal, alapp says when you are done.") if goal is None else title)
        )
