"""Choosing a goal, with the effort shown before the user commits, and the certificate that it earns."""

from textwrap import shorten

from PySide6.QtWidgets import QApplication, QButtonGroup, QComboBox, QFormLayout, QRadioButton, QWidget

from alapp.core.goals.definitions import (
    USUAL_MARGIN,
    Bound,
    Certificate,
    ErrorBound,
    FindAll,
    Goal,
    LeastCost,
    MissBound,
    Phase,
    ShareBound,
)
from alapp.core.goals.wording import certificate_caveats, certificate_facts, certified, exact_percent
from alapp.core.text import tr, trn
from alapp.ui.base import plain, theme
from alapp.ui.base.layouts import STRETCH, hbox, vbox
from alapp.ui.goals.batch_choice import batch_choice
from alapp.ui.goals.costs_dialog import CostsDialog
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import FormDialog, indented
from alapp.ui.widgets.fields import AmountField, TickList, ask_choice

_CONFIDENCES = (0.9, 0.95, 0.99)
_CLASSES_IN_VIEW = 4


def change_goal(
    live: LiveProject, goal: Goal | None, parent: QWidget | None, batch: int | None = None
) -> bool:
    """Asks first if that would cancel an audit."""
    goals = live.project.goals
    is_new = (goal, batch) != (goals.goal, goals.batch)
    if is_new and goals.outlook().phase == Phase.AUDIT and not confirm_cancelling(parent):
        return False
    return live.attempt(lambda: goals.set(goal, batch))


def confirm_cancelling(parent: QWidget | None) -> bool:
    question = tr("Stop the audit? Your answers are kept, but the next audit will need a larger sample.")
    return plain.confirm(parent, question, tr("Stop the audit"))


class GoalDialog(FormDialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("When are you done?"), parent)
        self._live = live
        self._goals = live.project.goals
        self._choices = QButtonGroup(self)
        self._details: dict[QRadioButton, QWidget] = {}
        goal = self._goals.goal
        self._add_choices(goal)
        self._add_classes(goal)
        self._add_confidence(goal.confidence if isinstance(goal, Bound | ShareBound) else 0.95)
        self._add_batch()
        self._add_effort()
        self.add_buttons(tr("Set goal"), plain.button(tr("Costs and budget…"), self._edit_costs))

        chosen = {
            LeastCost: self.least_cost,
            ErrorBound: self.error_bound,
            FindAll: self.find_all,
            MissBound: self.miss_bound,
            ShareBound: self.share_bound,
        }
        (self.no_goal if goal is None else chosen[type(goal)]).setChecked(True)
        for changed in (
            self._choices.buttonToggled,
            self.max_error.edit.textChanged,
            self.max_missed.edit.textChanged,
            self.recall.edit.textChanged,
            self.interval.edit.textChanged,
            self.classes.itemChanged,
            self.confidence.currentIndexChanged,
            self.batch.currentIndexChanged,
            live.changed,
            live.ranked,
        ):
            changed.connect(self._preview)
        self._preview()

    def accept(self) -> None:
        goal = self._chosen_goal()
        if goal is not None or self.no_goal.isChecked():
            if change_goal(self._live, goal, self, self._batch_for(goal)):
                super().accept()
        elif self._is_finding and not self.classes.ticked:
            self._field.complain(tr("Tick at least one class."))
        elif self.share_bound.isChecked():
            self.interval.complain(tr("Enter a number above 0 and below 100."))
        else:
            self._field.complain(tr("Enter a percentage above 0 and below 100."))

    @property
    def _is_finding(self) -> bool:
        return self.find_all.isChecked() or self.miss_bound.isChecked()

    @property
    def _field(self) -> AmountField:
        if not self._is_finding:
            return self.max_error
        return self.recall if self.find_all.isChecked() else self.max_missed

    def _add_choices(self, goal: Goal | None) -> None:
        self.no_goal = self._add_choice(
            tr("No goal"), tr("alapp still says when more labels have stopped helping.")
        )
        self.least_cost = self._add_choice(
            tr("Least cost"),
            tr("Stop when another label would cost more than the mistakes that it saves."),
        )
        limit = goal.limit if isinstance(goal, ErrorBound) else 0.02
        unit = tr("% of the exported labels, at most")
        self.max_error = AmountField(tr("Most that may be wrong, in percent"), 100 * limit, plain.label(unit))
        self.error_bound = self._add_choice(
            "",
            tr("You answer the doubtful items, then a random sample as a check."),
            self.max_error,
        )
        recall = goal.recall if isinstance(goal, FindAll) else 0.95
        unit = tr("% of these classes")
        self.recall = AmountField(tr("Share to find, in percent"), 100 * recall, plain.label(unit))
        self.find_all = self._add_choice(
            "", tr("Read the likeliest first, and stop on an estimate. Nothing is certified."), self.recall
        )
        limit = goal.limit if isinstance(goal, MissBound) else 0.1
        unit = tr("% of these classes, at most")
        self.max_missed = AmountField(
            tr("Most that may be missed, in percent"), 100 * limit, plain.label(unit)
        )
        self.miss_bound = self._add_choice(
            "",
            tr("Read the likeliest first, then a random sample of the rest, for a certificate."),
            self.max_missed,
        )
        margin = goal.margin if isinstance(goal, ShareBound) else USUAL_MARGIN
        unit = tr("percentage points from end to end, at most")
        self.interval = AmountField(
            tr("Widest interval, in percentage points"), 200 * margin, plain.label(unit)
        )
        self.share_bound = self._add_choice(
            "",
            tr("You teach the model, then answer a random sample that corrects its counts."),
            self.interval,
        )

    def _add_classes(self, goal: Goal | None) -> None:
        project, title = self._live.project, tr("Classes that must not be missed")
        ticked = goal.classes if isinstance(goal, FindAll | MissBound) else project.sought
        self.classes = TickList(title, ((name, name) for name in project.classes.names), ticked)
        self.classes.limit_height(_CLASSES_IN_VIEW)
        self.pooled = plain.label(
            tr("The limit is for these classes together. A rare one among them may be missed more often."),
            "muted",
            wrap=True,
        )
        self._classes_row = QWidget()
        vbox(plain.label(title), self.classes, self.pooled, on=self._classes_row, gap=4)
        self.add(self._classes_row)

    def _add_choice(self, title: str, explanation: str, *fields: QWidget) -> QRadioButton:
        choice = QRadioButton(title)
        choice.setAccessibleDescription(explanation)
        self._choices.addButton(choice)
        self._details[choice] = indented(plain.label(explanation, "muted", wrap=True), *fields)
        self.add(choice, self._details[choice])
        return choice

    def _add_confidence(self, confidence: float) -> None:
        self.confidence = plain.named(QComboBox(), tr("Confidence"))
        plain.set_tip(
            self.confidence,
            tr("The confidence level of a bound, over all attempts together, or of each share's interval."),
        )
        for level in sorted({*_CONFIDENCES, confidence}):
            self.confidence.addItem(exact_percent(level), level)
        self.confidence.setCurrentText(exact_percent(confidence))
        self._confidence_row = QWidget()
        hbox(
            plain.label(tr("How sure the result must be")), self.confidence, STRETCH, on=self._confidence_row
        )
        self.add(self._confidence_row)

    def _add_batch(self) -> None:
        pool = self._live.project.data.pool
        self.batch = batch_choice(pool, (None, *range(len(pool.imports))), self._goals.batch)
        self._batch_row = QWidget()
        hbox(plain.label(tr("Which items")), (self.batch, 1), on=self._batch_row)
        self.add(self._batch_row)

    def _batch_for(self, goal: Goal | None) -> int | None:
        return self.batch.value if isinstance(goal, Bound | ShareBound) else None

    def _add_effort(self) -> None:
        self.rare_warning = plain.label(wrap=True)
        self.take_suggestion = plain.button(tr("Limit misses instead"), self._limit_misses)
        self._suggestion = plain.Panel("banner")
        hbox((self.rare_warning, 1), self.take_suggestion, on=self._suggestion, margins=None)
        self.effort = plain.label(wrap=True)
        self._effort_card = plain.Panel("card")
        vbox(plain.label(tr("What it will take"), "heading"), self.effort, on=self._effort_card, margins=None)
        self.add(self._suggestion, self._effort_card)

    def _chosen_goal(self) -> Goal | None:
        """Also `None` while the fields are incomplete."""
        if self.least_cost.isChecked():
            return LeastCost()
        if self.no_goal.isChecked():
            return None
        if self.share_bound.isChecked():
            width = _typed_share(self.interval)
            return ShareBound(width / 2, self.confidence.currentData()) if width else None
        if self._is_finding:
            return self._ways_to_stop()[self.miss_bound.isChecked()]
        limit = _typed_share(self.max_error)
        return ErrorBound(limit, self.confidence.currentData()) if limit else None

    def _ways_to_stop(self) -> tuple[FindAll | None, MissBound | None]:
        ticked, recall, limit = self.classes.ticked, _typed_share(self.recall), _typed_share(self.max_missed)
        return (
            FindAll(ticked, recall) if ticked and recall else None,
            MissBound(ticked, limit, self.confidence.currentData()) if ticked and limit else None,
        )

    def _preview(self) -> None:
        for choice, details in self._details.items():
            details.setVisible(choice.isChecked())
        self.error_bound.setText(tr("At most {limit} wrong", limit=_typed_percent(self.max_error)))
        self.miss_bound.setText(
            tr("Miss at most {limit} of some classes", limit=_typed_percent(self.max_missed))
        )
        self.find_all.setText(tr("Find about {recall} of some classes", recall=_typed_percent(self.recall)))
        width = _typed_percent(self.interval).removesuffix("%")
        self.share_bound.setText(tr("Shares, with {width}-point intervals", width=width))
        goal = self._chosen_goal()
        if self._is_finding:
            # Two choices share the list, and it belongs under the chosen one.
            details = self._details[self.find_all if self.find_all.isChecked() else self.miss_bound]
            if self._classes_row.parentWidget() is not details and (column := details.layout()):
                column.addWidget(self._classes_row)
        self._classes_row.setVisible(self._is_finding)
        self.pooled.setVisible(len(self.classes.ticked) > 1)
        is_bound = any(each.isChecked() for each in (self.error_bound, self.miss_bound, self.share_bound))
        self._batch_row.setVisible(is_bound and len(self._live.project.data.pool.imports) > 1)
        self._confidence_row.setVisible(is_bound)
        self._effort_card.setVisible(not self.no_goal.isChecked())
        self.effort.setText(
            tr("Fill in the goal to see an estimate.") if goal is None else self._efforts(goal)
        )
        if self.classes.ticked:
            self.max_missed.clear_message()
            self.recall.clear_message()
        rare = self._rare_classes(goal)
        self._suggestion.setVisible(bool(rare))
        self.rare_warning.setText(
            trn(
                "One class looks so rare that this goal could hide most of it: {classes}",
                "Some classes look so rare that this goal could hide most of them: {classes}",
                len(rare),
                classes=shorten(", ".join(rare), 120, placeholder="…"),
            )
        )

    def _efforts(self, goal: Goal) -> str:
        estimated, proved = self._ways_to_stop()
        if not (self._is_finding and estimated and proved) or self._batch_for(goal) is not None:
            return self._effort(goal)
        return tr(
            "Without a certificate: {estimated}\n\nWith a certificate: {proved}",
            estimated=self._effort(estimated),
            proved=self._effort(proved),
        )

    def _effort(self, goal: Goal) -> str:
        outlook = self._goals.outlook_for(goal, self._batch_for(goal))
        if not outlook.remaining:
            return outlook.sentence
        seconds = outlook.remaining * self._live.project.costs.typical_seconds()
        return trn(
            "{outlook} That is roughly {count} minute.",
            "{outlook} That is roughly {count} minutes.",
            max(1, round(seconds / 60)),
            outlook=outlook.sentence,
        )

    def _rare_classes(self, goal: Goal | None) -> list[str]:
        return self._goals.rare_classes(goal.limit) if isinstance(goal, ErrorBound) else []

    def _limit_misses(self) -> None:
        self.classes.tick_only(self._rare_classes(self._chosen_goal()))
        self.miss_bound.setChecked(True)
        self.miss_bound.setFocus()

    def _edit_costs(self) -> None:
        CostsDialog(self._live, self).run()


def _typed_share(field: AmountField) -> float | None:
    share = round((field.value or 0) / 100, 12)
    return share if 0 < share < 1 else None


def _typed_percent(field: AmountField) -> str:
    return "…%" if field.value is None else exact_percent(field.value / 100)


def show_certificate(live: LiveProject, parent: QWidget | None, *, of_goal: bool = False) -> None:
    project, pool = live.project, live.project.data.pool
    batches = range(len(pool.imports)) if len(pool.imports) > 1 else ()
    offered = [each for each in (None, *batches) if project.goals.certificate(each) is not None]
    batch = offered[0] if offered else project.goals.batch
    if of_goal:
        batch = project.goals.batch
    elif len(offered) > 1:
        choice = batch_choice(pool, offered, project.goals.batch)
        hint = tr("Each certificate is about its own items alone.")
        if not ask_choice(tr("Certificate"), tr("Certificate for"), choice, hint, tr("Show"), parent):
            return
        batch = choice.value
    # A tuple, since a cancelled task gives `None` too.
    checked = live.run_task(
        parent, tr("Certificate"), lambda progress: (project.certificate(batch, progress),)
    )
    if checked is None:
        return
    if checked[0] is not None:
        CertificateDialog(checked[0], parent).run()
    else:
        advice = tr("There is no certificate. Set a goal that limits wrong or missed labels, and finish it.")
        plain.show_notice(parent, project.goals.withdrawn or advice)


class CertificateDialog(FormDialog):
    def __init__(self, certificate: Certificate, parent: QWidget | None = None) -> None:
        super().__init__(tr("Certificate"), parent)
        claim, facts, caveats = (
            certified(certificate),
            certificate_facts(certificate),
            certificate_caveats(certificate),
        )
        self._text = "\n".join([claim, "", *(f"{name}\t{value}" for name, value in facts), "", *caveats])
        headline = plain.label(claim, "good", wrap=True)
        headline.setFont(theme.scaled_font(self, 1.15, bold=True))
        self.add(headline)

        card = plain.Panel("card")
        table = QFormLayout(card)
        table.setHorizontalSpacing(16)
        for name, value in facts:
            table.addRow(plain.label(name, "muted"), plain.label(value, wrap=True))

        self.add(card, plain.label(tr("What it covers"), "heading"))
        for caveat in caveats:
            self.add(plain.label(caveat, wrap=True))
        self.copy = plain.button(tr("Copy as text"), self._copy)
        self.add_buttons(tr("Close"), self.copy, cancellable=False)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._text)
