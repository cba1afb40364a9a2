"""The goal in the window: its button in the toolbar, and the line that says how far it is."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton, QWidget

from alapp.core.goals.definitions import FindAll, Outlook, Phase, ShareBound
from alapp.core.goals.wording import goal_title
from alapp.core.text import tr, trn
from alapp.ui.base import plain, theme
from alapp.ui.base.layouts import hbox
from alapp.ui.base.tasks import after_painting
from alapp.ui.goals.costs_dialog import CostsDialog
from alapp.ui.goals.goal_dialog import GoalDialog, change_goal, confirm_cancelling, show_certificate
from alapp.ui.session.live import LiveProject

_WARNINGS = (Phase.MOSTLY_MANUAL, Phase.BUDGET_SPENT)
_ADVICE = (Phase.OPEN, Phase.NOT_HELPING)
_LONGEST_TITLE = 36


class GoalBanner(QFrame):
    """It hides itself while it has nothing to say."""

    export_requested = Signal()

    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._live = live
        self._outlook = Outlook(Phase.OPEN, None, "")
        self._dismissed: set[str] = set()
        self._beside_results = False
        self.sentence = plain.label(wrap=True)
        self.progress = plain.named(QProgressBar(), tr("Progress of the sample"))
        self.progress.setMaximumWidth(140)
        self.revisit = plain.side_button("", self._revisit)
        self.cancel_audit = plain.side_button(tr("Cancel the audit"), self._cancel_audit)
        goals = live.project.goals
        self.start_audit = plain.side_button(tr("Begin now"), lambda: live.attempt(goals.start_audit))
        self.put_off = plain.side_button(tr("Learn more first"), lambda: live.attempt(goals.put_off_audit))
        self.choose = plain.side_button(tr("Choose a goal…"), lambda: GoalDialog(live, self).run())
        self.certify = plain.side_button(tr("Get a certificate…"), self._offer_certificate)
        self.budget = plain.side_button(tr("Change the budget…"), lambda: CostsDialog(live, self).run())
        self.dismiss = plain.side_button(tr("Hide"), self._dismiss)
        self.carry_on = plain.side_button(tr("Keep labeling"), self._drop_goal)
        self.certificate = plain.side_button(
            tr("Certificate…"), lambda: show_certificate(live, self, of_goal=True)
        )
        self.results = plain.side_button(tr("Show the shares"), live.results_requested.emit, "primary")
        self.export = plain.side_button(tr("Export…"), self.export_requested.emit, "primary")

        hbox((self.sentence, 1), *self._extras(self._outlook), on=self, margins=(12, 4, 6, 4))
        # The same height with and without buttons, so that the item below does not jump.
        self.sentence.setMinimumHeight(self.export.sizeHint().height())

        # Not at once: asking for the next item is what starts an audit.
        refresh_soon = after_painting(self, self.refresh)
        live.follow(refresh_soon)
        self.hide()
        refresh_soon()

    def refresh(self) -> None:
        self._outlook = outlook = self._live.project.goals.outlook()
        self.sentence.setText(outlook.sentence)
        warns = outlook.phase in _WARNINGS or outlook.withdrawn or outlook.warning
        theme.set_role(self, "banner" if warns else "card")
        theme.set_role(
            self.sentence, "good" if outlook.phase == Phase.DONE and not outlook.withdrawn else None
        )
        self.progress.setRange(0, max(outlook.audit_size, 1))
        self.progress.setValue(outlook.audit_size - (outlook.remaining or 0))
        self.revisit.setText(trn("Revisit {count} skip", "Revisit {count} skips", len(outlook.audit_skipped)))
        for widget, wanted in self._extras(outlook).items():
            widget.setVisible(wanted)
        dismissed = outlook.phase in _ADVICE and outlook.sentence in self._dismissed
        self.setVisible(bool(outlook.sentence) and not dismissed)

    def set_beside_results(self, beside: bool) -> None:
        self._beside_results = beside
        self.results.setVisible(self._extras(self._outlook)[self.results])

    def _extras(self, outlook: Outlook) -> dict[QWidget, bool]:
        """Each widget beside the sentence, and whether it belongs to this outlook."""
        project, phase = self._live.project, outlook.phase
        done, about_shares = phase == Phase.DONE, isinstance(project.goals.goal, ShareBound)
        is_over = done or phase == Phase.BUDGET_SPENT
        return {
            self.progress: phase in (Phase.AUDIT, Phase.SAMPLE),
            self.revisit: bool(outlook.audit_skipped),
            self.cancel_audit: phase == Phase.AUDIT,
            self.start_audit: phase == Phase.AUDIT_READY,
            self.put_off: phase == Phase.AUDIT_READY,
            self.choose: phase in (*_ADVICE, Phase.MOSTLY_MANUAL),
            self.dismiss: phase in _ADVICE,
            self.budget: phase == Phase.BUDGET_SPENT,
            self.certify: done and isinstance(project.goals.goal, FindAll),
            self.carry_on: done and project.goals.goal is not None and project.status().remaining > 0,
            self.certificate: done and project.goals.certificate(project.goals.batch) is not None,
            self.results: is_over and about_shares and not self._beside_results,
            self.export: is_over and not about_shares,
        }

    def _offer_certificate(self) -> None:
        dialog = GoalDialog(self._live, self)
        dialog.miss_bound.setChecked(True)
        dialog.run()

    def _revisit(self) -> None:
        self._live.item_requested.emit(self._outlook.audit_skipped[0])

    def _cancel_audit(self) -> None:
        if confirm_cancelling(self):
            self._live.attempt(self._live.project.goals.put_off_audit)

    def _drop_goal(self) -> None:
        change_goal(self._live, None, self)

    def _dismiss(self) -> None:
        self._dismissed.add(self._outlook.sentence)
        self.hide()


class GoalButton(QPushButton):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._live = live
        self.clicked.connect(self._choose)
        live.changed.connect(self._show_goal)
        self._show_goal()

    def _choose(self) -> None:
        GoalDialog(self._live, self.window()).run()

    def _show_goal(self) -> None:
        project, metrics = self._live.project, self.fontMetrics()
        goal, batch = project.goals.goal, project.goals.batch
        title = tr("Set a goal…") if goal is None else tr("Goal: {goal}", goal=goal_title(goal))
        if batch is not None:
            title = tr("Batch {number}: {goal}", number=batch, goal=goal_title(goal))
        room = metrics.horizontalAdvance("n" * _LONGEST_TITLE)
        self.setText(plain.literal(metrics.elidedText(title, Qt.TextElideMode.ElideRight, room)))
        plain.set_tip(self, tr("With a goal, alapp says when you are done.") if goal is None else title)
