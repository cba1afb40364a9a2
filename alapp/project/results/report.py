"""Gathers what the report says about a project."""

from collections import Counter
from datetime import date
from platform import python_version

import numpy as np

from alapp.acquire.strategies import STRATEGIES
from alapp.core.arrays import Ints
from alapp.core.events import FOR_BURST, FOR_GROUP, Event, Method
from alapp.core.goals.audits import Audit
from alapp.core.goals.costs import PerHour, PriceColumn
from alapp.core.goals.definitions import Certificate, Goal
from alapp.core.goals.wording import (
    batch_title,
    certificate_caveats,
    certificate_facts,
    certified,
    exact_percent,
    goal_title,
    percent,
)
from alapp.core.labels import Labels, Outcomes
from alapp.core.text import tr, trn
from alapp.core.values import LabelSource
from alapp.core.version import __version__
from alapp.export.report import Block, Points, Report, Table
from alapp.export.report_curves import Curves
from alapp.project.explore.charts import Charts
from alapp.project.goals.goals import Goals
from alapp.project.model.analyser import Analyser
from alapp.project.model.predictor import BlindModel, Predictor
from alapp.project.results.batch_table import batch_table
from alapp.project.results.flow_table import flow_blocks
from alapp.project.results.methods_text import methods_paragraph
from alapp.project.results.screening_text import screening_paragraph
from alapp.project.results.share_section import share_blocks
from alapp.project.results.shares import ShareTable
from alapp.project.screening.flow import Flow
from alapp.project.state.label_state import LabelState
from alapp.project.state.snapshot import Snapshot


def gather_report(
    state: LabelState,
    goals: Goals,
    predictor: Predictor,
    analyser: Analyser,
    outcomes: Outcomes,
    flow: Flow | None,
    shares: ShareTable | None,
    batch: int | None = None,
) -> Report:
    """With a `flow`, the job was to find all of a class, and what a review must report comes first.

    With a `batch`, every count and claim is about its items alone.
    """
    pool, names = state.pool, state.pool.batch_names
    certificate, counts = goals.certificate(batch), _counts(outcomes, state.snapshot_of(batch))
    if batch is None and goals.is_certified_in_parts:
        # If the pool has one, it is from before a batch was added.
        certificate = None
    answers = [event for _, event in state.ledger.answers() if batch in (None, pool.batches[event.item or 0])]
    no_claim = tr("There is no certificate, so this report makes no claim about how many labels are wrong.")
    sections: list[tuple[str, list[Block]]] = [
        (tr("Labels"), [_label_table(outcomes, counts)]),
        (tr("Audit"), _audit(certificate, goals.audits_of(batch), goals.withdrawn_of(batch))),
        (tr("How the answers were given"), _ways(answers)),
        (tr("Time and cost"), _effort(state, predictor, batch)),
        (tr("Versions and settings"), [_settings(state, analyser, goals.goal_of(batch), batch)]),
    ]
    if batch is not None:
        no_claim = tr(
            "This batch has no certificate, so this report makes no claim about how many labels are wrong."
        )
        if warning := goals.unusual.warning_about(batch):
            sections[0][1].append(warning)
    elif any(goals.audits_of(each) for each in range(len(names))) and len(names) > 1:
        replaces_audit = goals.is_certified_in_parts
        sections[1 : 1 + replaces_audit] = [(tr("Batches"), [batch_table(pool, goals)])]
    if shares is not None:
        sections.insert(0, (tr("Shares"), share_blocks(shares)))
    methods = tr("For a methods section")
    if flow is None:
        sections.append(
            (methods, [methods_paragraph(state, answers, certificate, analyser.encoder, counts[-1], batch)])
        )
    else:
        text = screening_paragraph(state, goals, analyser.encoder, flow)
        sections[:0] = [(tr("Flow of records"), flow_blocks(flow)), (methods, [text])]
        no_claim = tr("There is no certificate, so this report makes no claim about how many were missed.")
    title = tr("Labeling report: {name}", name=state.path.stem)
    if batch is not None:
        title = tr("{title}, {batch}", title=title, batch=batch_title(batch, names[batch]))
    headline = no_claim if certificate is None else certified(certificate)
    if batch is None and goals.is_certified_in_parts:
        headline = tr("No certificate covers all items together. Those of single batches are listed below.")
    return Report(title, headline, sections)


def _counts(outcomes: Outcomes, snapshot: Snapshot) -> Ints:
    """A row for each class, for none of them, for no label and for all. A column for each `LabelSource`."""
    parts = (outcomes.labels[snapshot.present & (outcomes.sources == source)] for source in LabelSource)
    return np.array([_counts_in(part, len(snapshot.classes)) for part in parts]).T


def _counts_in(labels: Labels, classes: int) -> list[int]:
    empty = labels.known & ~labels.has_any(range(classes))
    return [*labels.counts(classes), int(empty.sum()), int((~labels.known).sum()), len(labels)]


def _label_table(outcomes: Outcomes, counts: Ints) -> Table:
    titles = {
        LabelSource.HUMAN: tr("Answered"),
        LabelSource.IMPORTED: tr("Imported, unchecked"),
        LabelSource.GROUP: tr("With its group or burst, unchecked"),
        LabelSource.DUPLICATE: tr("Exact copy"),
        LabelSource.MODEL: tr("Model"),
        LabelSource.CLUSTER: tr("Cluster"),
        LabelSource.SKIPPED: tr("Skipped"),
        LabelSource.NONE: tr("Left open"),
    }
    used = [source for source in titles if counts[:, source].any()]
    named = list(zip(outcomes.class_names, counts, strict=False))
    named += [(tr("None of these"), counts[-3])] if counts[-3].any() else []
    named += [(tr("No label"), counts[-2])] if counts[-2].any() else []
    rows = [
        (name, *(f"{count:,}" for count in (*row[used], row.sum())))
        for name, row in (*named, (tr("All"), counts[-1]))
    ]
    return Table(rows, (tr("Class"), *(titles[source] for source in used), tr("All")), ends_in_totals=True)


def _audit(certificate: Certificate | None, audits: list[Audit], withdrawn: str) -> list[Block]:
    blocks: list[Block] = []
    if certificate is not None:
        caveats = Points(tr("What the certificate rests on"), certificate_caveats(certificate))
        blocks += [Table(certificate_facts(certificate)), caveats]
    elif audits and audits[-1].result == "running":
        blocks.append(tr("An audit is running. There is no result before its last answer."))
    elif any(audit.result == "passed" for audit in audits):
        blocks.append(
            withdrawn
            or tr("A certificate was withdrawn, because answers, classes or items changed afterwards.")
        )
    else:
        blocks.append(tr("No audit has passed. Accuracy on the items that alapp chose would be biased."))
    if attempts := [_attempt(audit) for audit in audits if audit.attempt]:
        caption = tr("Every attempt, as it stood when it ended. Each takes a part of the risk that is left.")
        header = (
            tr("Attempt"),
            tr("Limit"),
            tr("Risk"),
            tr("Sample"),
            tr("Errors"),
            tr("Bound"),
            tr("Result"),
        )
        blocks.append(Table(attempts, header, caption=caption))
    return blocks


def _attempt(audit: Audit) -> tuple[str, ...]:
    results = {
        "running": tr("Running"),
        "passed": tr("Passed"),
        "failed": tr("Failed"),
        "cancelled": tr("Cancelled"),
    }
    figures = ("", "") if audit.bound is None else (f"{len(audit.errors):,}", percent(audit.bound))
    terms = (exact_percent(audit.claim.limit), exact_percent(audit.risk), f"{len(audit.sample):,}")
    return (str(audit.attempt), *terms, *figures, results[audit.result])


def _ways(answers: list[Event]) -> list[Block]:
    lent = {FOR_GROUP: tr("With the rest of a group"), FOR_BURST: tr("With the rest of a burst")}
    counts = Counter((event.method, bool(event.suggested)) for event in answers if event.strategy not in lent)
    ways = Counter(lent[event.strategy] for event in answers if event.strategy in lent)
    for (method, suggested), count in counts.items():
        ways[_way(method, suggested)] += count
    rows = [(way, f"{count:,}") for way, count in ways.most_common()]
    blocks: list[Block] = (
        [Table(rows, (tr("Way"), tr("Answers")))] if rows else [tr("There are no answers yet.")]
    )
    if any(suggested for _, suggested in counts):
        blocks.append(tr("People tend to agree with a suggestion. No suggestion is ever shown in an audit."))
    return blocks


def _way(method: Method, suggested: bool) -> str:
    if method == "grid":
        return (
            tr("Many at once, confirming suggestions")
            if suggested
            else tr("Many at once, with no suggestion")
        )
    special = {
        "audit": tr("Blind, in an audit"),
        "review": tr("On reviewing an earlier answer"),
        "settle": tr("Settling a disagreement"),
        "import": tr("Imported"),
        "duplicate": tr("Taken over from a merged duplicate"),
    }
    singly = tr("Singly, with a suggestion shown") if suggested else tr("Singly, with no suggestion")
    return special.get(method, singly)


def _effort(state: LabelState, predictor: Predictor, batch: int | None) -> list[Block]:
    ledger = state.ledger
    if batch is None:
        # Under a batch's goal, the model has weighed only that batch's mistakes.
        model = predictor.current if state.batch is None else None
        totals = _spending(state, model, ledger.answer_count, ledger.seconds, ledger.cost)
        return [totals, *_curves(Charts(state, predictor))]
    every = (event for step in ledger.steps.values() for event in step.events)
    own = [event for event in every if event.item is not None and state.pool.batches[event.item] == batch]
    count = sum(event.kind == "answer" and event.method not in ("import", "duplicate") for event in own)
    return [_spending(state, None, count, sum(each.seconds for each in own), sum(each.cost for each in own))]


def _spending(
    state: LabelState, model: BlindModel | None, answers: int, seconds: float, cost: float
) -> Table:
    ledger, pricing = state.ledger, state.pricing
    facts = [
        (tr("Answers given"), f"{answers:,}"),
        (
            tr("Active time"),
            tr("{minutes:,.1f} minutes", minutes=seconds / 60) if seconds else tr("Not measured"),
        ),
    ]
    if not pricing.is_set:
        facts.append((tr("Costs"), tr("None were set, so the figures below count each label as 1")))
    facts.append((tr("Spent on labels"), f"{cost:,.2f}"))
    if model is not None and model.mistake_cost is not None:
        title = tr("Cost of the remaining mistakes, as the model estimates it")
        facts.append((title, f"{model.mistake_cost:,.2f}"))
    price, budget = pricing.costs.label, pricing.costs.budget
    if isinstance(price, PriceColumn):
        facts.append((tr("Column with each row's price"), price.name))
    elif isinstance(price, PerHour):
        facts.append((tr("Price of an hour"), f"{price.rate:,.10g}"))
    else:
        facts.append((tr("Price of a label"), f"{price:,.10g}"))
    names, costs = ledger.classes.names, pricing.mistake_costs()
    mistakes = ~np.eye(len(names), dtype=bool)
    values, uses = np.unique(costs[mistakes], return_counts=True)
    usual = values[uses.argmax()] if len(values) else pricing.costs.mistake
    facts.append(
        (
            tr("Cost of a mistake") if len(values) < 2 else tr("Cost of a mistake, unless listed"),
            f"{usual:,.10g}",
        )
    )
    for true, given in np.argwhere(mistakes & (costs != usual)):
        wording = tr("Calling “{true}” items “{given}” costs", true=names[true], given=names[given])
        facts.append((wording, f"{costs[true, given]:,.10g}"))
    if budget is not None:
        titles = {
            "labels": tr("Budget in labels"),
            "minutes": tr("Budget in minutes"),
            "money": tr("Budget in money"),
        }
        facts.append((titles[budget.unit], f"{budget.amount:,.10g}"))
    return Table(facts)


def _curves(charts: Charts) -> list[Curves]:
    history = charts.history()
    if np.isfinite(history.mistake_cost).sum() < 2:
        return []
    axis = (tr("Answers"), history.answers.astype(float))
    costs = {
        tr("Sum"): history.spent + history.mistake_cost,
        tr("Spent"): history.spent,
        tr("Likely mistakes"): history.mistake_cost,
    }
    estimate = tr(
        "This is the model's own view of the items that had no answer yet, not a measured accuracy."
    )
    return [
        Curves(tr("Cost"), tr("The cost of the likely mistakes is the model's own estimate."), *axis, costs),
        Curves(tr("Uncertainty"), estimate, *axis, {tr("Mean entropy, in bits"): history.uncertainty}),
    ]


def _settings(state: LabelState, analyser: Analyser, goal: Goal | None, batch: int | None) -> Table:
    import pyarrow
    import scipy
    import sklearn

    settings, pool = state.settings, state.pool
    no_encoder = tr("None needed") if analyser.finished else tr("Not known until the items are analysed")
    options = "".join(f", {name}={value}" for name, value in state.strategy_options.items())
    libraries = {"NumPy": np, "SciPy": scipy, "scikit-learn": sklearn, "PyArrow": pyarrow}
    facts = [
        (tr("Written on"), date.today().isoformat()),
        (tr("Source"), ", ".join(pool.batch_names) if batch is None else pool.batch_names[batch]),
        ("alapp", __version__),
        ("Python", python_version()),
        *((name, module.__version__) for name, module in libraries.items()),
        (tr("Encoder"), analyser.encoder or no_encoder),
        (tr("Seed"), str(settings.seed)),
        (tr("Strategy"), f"{tr(STRATEGIES[settings.strategy].title)} ({settings.strategy}{options})"),
        (tr("Goal"), goal_title(goal)),
    ]
    if learned := [column.name for column in pool.columns if column.learned]:
        count = len(learned)
        facts.append(
            (trn("Learned from {count} column", "Learned from {count} columns", count), ", ".join(learned))
        )
    return Table(facts)
