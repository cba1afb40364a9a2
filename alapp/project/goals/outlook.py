"""Puts into one plain sentence how far the goal is."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from alapp.assess.audit import RowCounts
from alapp.assess.planning import AuditPlan
from alapp.core.goals.audits import Audit, Claim
from alapp.core.goals.definitions import FindAll, Outlook, Phase
from alapp.core.goals.wording import about_batch, certified, exact_percent, percent, roughly
from alapp.core.text import tr, trn
from alapp.project.audit.status import AuditStatus
from alapp.project.goals.forecast import Forecast
from alapp.project.goals.planner import Planner
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import State
from alapp.project.state.snapshot import Snapshot


def without_goal(forecast: Forecast | None) -> Outlook:
    if forecast is not None and forecast.is_settled:
        sentence = tr(
            "More labels have stopped helping: the model is sure even of the items it finds hardest."
        )
        return Outlook(Phase.NOT_HELPING, None, sentence)
    if forecast is not None and forecast.is_stuck:
        sentence = tr("More labels are not helping: the model is not learning anything from them.")
        return Outlook(Phase.NOT_HELPING, None, sentence)
    return Outlook(Phase.OPEN, None, "")


def for_least_cost(forecast: Forecast | None, *, stopped: bool) -> Outlook:
    if stopped or (forecast is not None and forecast.stops):
        return Outlook(Phase.DONE, 0, tr("Target reached: another label is not expected to pay for itself."))
    if forecast is None or not forecast.can_judge:
        return _too_early()
    left = _rounded(forecast.labels_worth_buying, forecast.items)
    if forecast.is_stuck and 2 * left > forecast.items:
        sentence = tr("More labels are not helping the model, so most items will need a person.")
        return Outlook(Phase.MOSTLY_MANUAL, left, sentence)
    return _hedged(about(left), forecast)


def before_estimate(found: int) -> Outlook:
    if found:
        return _too_early()
    sentence = tr("Nothing has been found yet. Label an example that you know of, or try a search.")
    return Outlook(Phase.LEARNING, None, sentence)


def while_finding(found: int, left: int, items: int) -> Outlook:
    left = _rounded(left, items)
    sentence = trn(
        "{found} found. By an estimate, about {count} answer to go.",
        "{found} found. By an estimate, about {count} answers to go.",
        left,
        found=f"{found:,}",
    )
    return Outlook(Phase.LEARNING, left, sentence)


def for_estimated_recall(goal: FindAll, found: int, skipped: int) -> Outlook:
    sentence = tr(
        "Target reached: {found} found, an estimated {recall} or more. "
        "The estimate cannot see items unlike these, and nothing is certified.",
        found=f"{found:,}",
        recall=exact_percent(goal.recall),
    )
    with_skips = trn(
        "{outlook} It leaves out {count} skipped item.",
        "{outlook} It leaves out {count} skipped items.",
        skipped,
        outlook=sentence,
    )
    return Outlook(Phase.DONE, 0, with_skips if skipped else sentence)


def for_blocks(left: int) -> Outlook:
    # Blocks that are still to be made count as one answer.
    if left == 1:
        return Outlook(Phase.LEARNING, None, tr("The blocks still need answers."))
    sentence = tr("The blocks need {count:,} more answers, or more if they split.", count=left)
    return Outlook(Phase.LEARNING, left, sentence)


def for_audit(status: AuditStatus) -> Outlook:
    size, left = len(status.drawn_items), len(status.unasked)
    snapshot, counts = status.snapshot, {"done": f"{size - left:,}", "size": f"{size:,}"}
    skipped = snapshot.in_state(State.SKIPPED)
    unanswered = ~snapshot.shared_labels[skipped].known if len(skipped) else False
    skipped = skipped[np.isin(snapshot.pool.copy_of[skipped], status.drawn_items) & unanswered]
    if len(skipped) and status.audit.result == "running":
        sentence = tr(
            "Audit: {done} of {size} done. Revisit skips before the last answer, or they count as errors.",
            **counts,
        )
        return Outlook(Phase.AUDIT, left, sentence, size, tuple(skipped.tolist()))
    sentence = tr(
        "Audit: {done} of {size} done. Predictions and the result stay hidden until the last answer.",
        **counts,
    )
    return Outlook(Phase.AUDIT, left, sentence, size)


def for_certificate(passed: AuditStatus, outside: int) -> Outlook:
    if not outside:
        assert passed.certificate is not None
        return Outlook(Phase.DONE, 0, tr("Target reached. {claim}", claim=certified(passed.certificate)))
    sentence = trn(
        "{count} item is outside the certificate. Answer it to finish.",
        "{count} items are outside the certificate. Answer them to finish.",
        outside,
    )
    return Outlook(Phase.LEARNING, outside, sentence)


def with_open_batch(found: Outlook, batch: str) -> Outlook:
    sentence = tr("{outlook} {batch} came later, and has no goal yet.", outlook=found.sentence, batch=batch)
    return replace(found, sentence=sentence)


def for_ready_audit(size: int, before: int) -> Outlook:
    sentence = trn(
        "An audit of {size} random items begins after {count} more answer.",
        "An audit of {size} random items begins after {count} more answers.",
        before,
        size=f"{size:,}",
    )
    return Outlook(Phase.AUDIT_READY, before + size, sentence, size)


def with_least_audit(found: Outlook, least: int, counts: RowCounts) -> Outlook:
    if not least:
        return found
    figures = {"outlook": found.sentence, "least": f"{least:,}", "rows": f"{counts.sampled:,}"}
    if counts.found is None:
        sentence = tr(
            "At least {least} of the {rows} unchecked items will need a person. {outlook}", **figures
        )
    else:
        sentence = tr(
            "With no more finds, {least} of the {rows} unchecked items would need a person. {outlook}",
            **figures,
        )
    return replace(found, sentence=sentence, least_audit=least)


def with_warning(found: Outlook, warning: str) -> Outlook:
    if not warning or found.phase in (Phase.AUDIT, Phase.DONE):
        return found
    return replace(found, sentence=f"{warning} {found.sentence}".strip(), warning=warning)


def with_possible_misses(found: Outlook, count: int) -> Outlook:
    sentence = trn(
        "{outlook} {count} skipped or unreadable item counts as a miss until it is answered or removed.",
        "{outlook} {count} skipped or unreadable items count as misses until they are answered or removed.",
        count,
        outlook=found.sentence,
    )
    return replace(found, sentence=sentence) if count else found


def with_incomplete(found: Outlook, count: int) -> Outlook:
    if not count:
        return found
    sentence = trn(
        "First check {count} answer that was given before every class was on offer.",
        "First check {count} answers that were given before every class was on offer.",
        count,
    )
    if found.phase == Phase.AUDIT:
        return replace(found, sentence=f"{sentence} {found.sentence}")
    return Outlook(Phase.LEARNING, (found.remaining or 0) + count, sentence)


def after_withdrawal(found: Outlook, withdrawn: str) -> Outlook:
    if not withdrawn or found.phase == Phase.AUDIT:
        return found
    return replace(found, sentence=f"{withdrawn} {found.sentence}".strip(), withdrawn=withdrawn)


def all_answered(snapshot: Snapshot) -> Outlook:
    sentence = tr("Every item has been answered or skipped.")
    return Outlook(Phase.DONE, 0, about_batch(sentence, snapshot.batch, snapshot.pool.batch_names))


def for_plan(
    claim: Claim, plan: AuditPlan | None, planner: Planner | None, audits: Sequence[Audit], unchecked: int
) -> Outlook:
    """`unchecked` counts the imported and skipped items that the goal may ask."""
    if planner is None:
        return _too_early()
    forecast = planner.forecast
    if plan is None:
        if planner.counts.has_evidence:
            return _too_early()
        sentence = tr(
            "There is too little evidence: no item of these classes has been found yet. Try a search."
        )
        if claim.batch is not None:
            sentence = tr("No item of these classes has been found in this batch yet. Try a search.")
        return Outlook(Phase.LEARNING, None, sentence)
    found = _hedged(_planned(claim, plan, forecast, forecast.items + unchecked), forecast)
    last = audits[-1] if audits else None
    if last is None or last.result != "failed" or last.bound is None or not last.attempt:
        return found
    sentence = tr(
        "The last audit could only prove {bound}, so the work goes on. {outlook}",
        bound=percent(last.bound),
        outlook=found.sentence,
    )
    return replace(found, sentence=sentence)


def within_limits(found: Outlook, state: LabelState, *, has_model: bool) -> Outlook:
    """The pool or the budget may run out first, and some items only a person can settle."""
    snapshot = state.snapshot
    if found.phase == Phase.DONE:
        unsettled = len(snapshot.in_state(State.CONFLICT)) + len(snapshot.in_state(State.ASK_AGAIN))
        if not unsettled:
            return found
        found = about(unsettled)
    elif found.phase == Phase.LEARNING and found.remaining is None and not has_model:
        found = replace(found, sentence=_why_no_model(state))
    affordable = state.pricing.answers_affordable()
    if affordable < 1:
        sentence = tr("The budget is spent. Raise it to go on.")
        return replace(found, phase=Phase.BUDGET_SPENT, sentence=sentence)
    if found.remaining is None or found.remaining <= affordable:
        return found
    sentence = trn(
        "{outlook} The budget covers only {count} more answer.",
        "{outlook} The budget covers only {count} more answers.",
        int(affordable),
        outlook=found.sentence,
    )
    return replace(found, sentence=sentence)


def _planned(claim: Claim, plan: AuditPlan, forecast: Forecast, items: int) -> Outlook:
    left, sample = _rounded(plan.answers, items), _rounded(plan.sample, items)
    counts = {"left": f"{left:,}", "sample": f"{sample:,}"}
    if 2 * plan.answers > max(items, forecast.items + forecast.learned) and (
        forecast.is_mature or claim.targets
    ):
        if forecast.is_stuck and not claim.targets:
            sentence = tr(
                "More labels are not helping the model, so most items will need a person: about {left}.",
                **counts,
            )
        else:
            sentence = tr(
                "For this goal, most items will need a person: about {left} more answers.", **counts
            )
        return Outlook(Phase.MOSTLY_MANUAL, left, sentence, sample)
    if not plan.sample:
        return about(left)
    if claim.targets:
        sentence = tr(
            "Confirm the likeliest items first. About {left} answers to go, {sample} of them in the audit.",
            **counts,
        )
        return Outlook(Phase.CONFIRMING, left, sentence, sample)
    if not plan.before and not forecast.knows_every_item:
        sentence = tr("An audit of about {sample} answers will begin once every item is analysed.", **counts)
    else:
        sentence = tr("About {left} answers to go, {sample} of them in the audit.", **counts)
    return Outlook(Phase.LEARNING, left, sentence, sample)


def _hedged(found: Outlook, forecast: Forecast) -> Outlook:
    if forecast.is_mature:
        return found
    return replace(found, sentence=tr("{outlook} This is only a first guess.", outlook=found.sentence))


def _why_no_model(state: LabelState) -> str:
    if not state.snapshot.can_learn:
        return tr("An estimate comes once two classes have examples, and a few dozen items have answers.")
    return tr("An estimate comes once the model has been trained on the answers.")


def _too_early() -> Outlook:
    return Outlook(
        Phase.LEARNING, None, tr("An estimate comes once the model has learned from a few dozen answers.")
    )


def about(left: int) -> Outlook:
    return Outlook(
        Phase.LEARNING, left, trn("About {count} answer to go.", "About {count} answers to go.", left)
    )


def _rounded(answers: int, most: int) -> int:
    return min(roughly(max(answers, 1)), most) if answers else 0
