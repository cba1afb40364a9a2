"""Goals and certificates in plain words, for the window, the commands and the report."""

import math
from collections.abc import Sequence
from decimal import ROUND_CEILING, Context

from alapp.core.goals.definitions import (
    Certificate,
    ErrorBound,
    FindAll,
    Goal,
    LeastCost,
    MissBound,
    ShareBound,
)
from alapp.core.text import tr, trn
from alapp.core.values import Share


def percent(share: float) -> str:
    """Three figures, rounded up, so that a bound is never shown lower than it is."""
    rounded = Context(3, ROUND_CEILING).create_decimal(f"{100 * share:.10g}")
    return f"{rounded.normalize():f}%"


def points(share: float) -> str:
    """Percentage points, rounded up to one decimal."""
    return f"{math.ceil(1000 * share - 1e-9) / 10:.1f}"


def share_range(share: Share) -> str:
    """Rounded outwards."""
    low = math.floor(1000 * share.low + 1e-9) / 10
    return tr("{low}% to {high}%", low=f"{low:.1f}", high=points(share.high))


def exact_percent(share: float) -> str:
    """For a figure that the user chose."""
    return f"{100 * share:.10g}%"


def roughly(count: int) -> int:
    """Two figures at most, since more would claim a precision that an estimate lacks."""
    return int(float(f"{count:.2g}"))


def goal_title(goal: Goal | None) -> str:
    match goal:
        case LeastCost():
            return tr("Least cost")
        case FindAll():
            return tr(
                "Find about {recall} of {classes}", recall=exact_percent(goal.recall), classes=_pooled(goal)
            )
        case ShareBound():
            # Not "±": a rare class's interval is lopsided, so one end can lie beyond the margin.
            return tr("Shares, with {width}-point intervals", width=f"{200 * goal.margin:.10g}")
        case ErrorBound():
            return tr("At most {limit} wrong", limit=exact_percent(goal.limit))
        case MissBound():
            return tr(
                "Miss at most {limit} of {classes}", limit=exact_percent(goal.limit), classes=_pooled(goal)
            )
    return tr("No goal")


def batch_title(batch: int, name: str) -> str:
    """With its number, since every week's file may have the same name."""
    return tr("{name} (batch {number})", name=name, number=batch)


def about_batch(text: str, batch: int | None, names: Sequence[str]) -> str:
    return text if batch is None else _titled(text, batch_title(batch, names[batch]))


def _titled(text: str, title: str) -> str:
    return tr("{batch}: {text}", batch=title, text=text)


def certified(certificate: Certificate) -> str:
    """The claim, and what it leaves out if that is more than rows with no label."""
    claim, batch = _with_exceptions(certificate), certificate.batch
    return claim if batch is None else _titled(claim, batch_title(batch, certificate.batch_name))


def _with_exceptions(certificate: Certificate) -> str:
    if not certificate.outside_rows or isinstance(certificate.goal, MissBound):
        return _claim(certificate)
    return trn(
        "{claim} This does not cover {count} item that had no frozen label.",
        "{claim} This does not cover {count} items that had no frozen label.",
        certificate.outside_rows,
        claim=_claim(certificate),
    )


def _claim(certificate: Certificate) -> str:
    figures = {"confidence": exact_percent(certificate.confidence), "bound": percent(certificate.bound)}
    if isinstance(certificate.goal, MissBound) and len(certificate.goal.classes) > 1:
        return tr(
            "With {confidence} confidence, at most {bound} of the items that are truly any of {classes} "
            "are exported with none of these classes. The bound is pooled, not per class.",
            classes=_names(certificate.goal),
            **figures,
        )
    if isinstance(certificate.goal, MissBound):
        return tr(
            "With {confidence} confidence, at most {bound} of the items that are truly {classes} "
            "are exported as something else, or with no label.",
            classes=_names(certificate.goal),
            **figures,
        )
    return tr(
        "With {confidence} confidence, at most {bound} of the exported labels "
        "differ from what you would have answered.",
        **figures,
    )


def certificate_facts(certificate: Certificate) -> list[tuple[str, str]]:
    """Its figures, each under a short name."""
    facts = [(tr("Goal"), goal_title(certificate.goal))]
    if certificate.batch is not None:
        facts.append((tr("Only the items from"), batch_title(certificate.batch, certificate.batch_name)))
    if isinstance(certificate.goal, MissBound):
        facts += [
            (tr("Found by people"), trn("{count} item", "{count} items", certificate.found_rows)),
            (tr("Missed"), trn("At most {count} item", "At most {count} items", certificate.wrong_rows)),
        ]
    else:
        everything = tr(
            "At most {wrong} of {rows} wrong ({share})",
            rows=f"{certificate.labeled_rows:,}",
            share=percent(certificate.bound),
            wrong=f"{certificate.wrong_rows:,}",
        )
        facts.append((tr("All exported labels"), everything))
    facts.append((tr("Answered by people"), trn("{count} item", "{count} items", certificate.answered_rows)))
    if certificate.machine_rows:
        machine = tr(
            "At most {wrong} of {machine} ({share})",
            wrong=f"{certificate.machine_wrong_rows:,}",
            machine=f"{certificate.machine_rows:,}",
            share=percent(certificate.machine_bound),
        )
        is_miss = isinstance(certificate.goal, MissBound)
        name = tr("Misses among the machine's labels") if is_miss else tr("The machine's labels alone")
        facts.append((name, machine))
    for name, count in (
        (tr("Imported, and not checked by a person"), certificate.imported_rows),
        (tr("Labeled with a group or burst, and not checked"), certificate.group_rows),
        (tr("Outside the audit, so counted as wrong"), certificate.assumed_wrong_rows),
    ):
        if count:
            facts.append((name, trn("{count} item", "{count} items", count)))
    if certificate.sample_size:
        risk = exact_percent(certificate.risk)
        facts += [
            (
                tr("Audit sample"),
                trn(
                    "{count} item, drawn at random", "{count} items, drawn at random", certificate.sample_size
                ),
            ),
            (tr("Errors in the sample"), f"{certificate.errors_found:,}"),
            (
                tr("Attempt"),
                tr("Number {attempt}, which spent a risk of {risk}", attempt=certificate.attempt, risk=risk),
            ),
        ]
    else:
        facts.append(
            (tr("Audit sample"), tr("None needed: the bound holds even if every unchecked label is wrong"))
        )
    frozen = trn(
        "{date}, after learning from {count} label",
        "{date}, after learning from {count} labels",
        certificate.frozen_after,
        date=certificate.frozen_at[:10],
    )
    return [*facts, (tr("Labels frozen"), frozen)]


def certificate_caveats(certificate: Certificate) -> list[str]:
    """What it assumes, and what it leaves out."""
    caveats = [
        tr(
            "It takes only people's answers as right. Every other label, even one that was "
            "imported or given to a whole group or burst, was in the audit's draw or is counted as wrong."
        ),
        tr("It holds for these items only, and says nothing about future data."),
        tr(
            "An export writes the frozen labels. Later training does not replace them, "
            "but a person's answer does."
        ),
    ]
    if certificate.later_classes:
        caveats.append(
            tr(
                "It is about the classes of its day. These were added after its audit: {classes}.",
                classes=", ".join(certificate.later_classes),
            )
        )
    if isinstance(certificate.goal, MissBound):
        caveats.append(tr("It is about misses only, and says nothing of mix-ups among the other classes."))
        if len(certificate.goal.classes) > 1:
            caveats.append(
                tr(
                    "It pools its classes. A rare one among them may be missed more often, "
                    "and an item that has the wrong one of them is no miss."
                )
            )
        if unlabeled := certificate.unlabeled_rows + certificate.outside_rows:
            caveats.append(
                trn(
                    "{count} item has no label. The bound allows for it being a miss.",
                    "{count} items have no label. The bound allows for them being misses.",
                    unlabeled,
                )
            )
        return caveats
    if certificate.unlabeled_rows:
        caveats.append(
            trn(
                "{count} skipped or unreadable item has no label, and is left out of the share.",
                "{count} skipped or unreadable items have no label, and are left out of the share.",
                certificate.unlabeled_rows,
            )
        )
    if certificate.outside_rows:
        caveats.append(
            trn(
                "{count} item was added or lost its answer after the labels were frozen, and is not covered.",
                "{count} items were added or lost their answers after the labels were frozen, "
                "and are not covered.",
                certificate.outside_rows,
            )
        )
    if certificate.small_classes:
        caveats.append(
            tr(
                "These classes are small enough to hide inside the bound, "
                "so all their labels could be wrong: {classes}.",
                classes=", ".join(certificate.small_classes),
            )
        )
    return caveats


def _names(goal: MissBound | FindAll) -> str:
    return ", ".join(goal.classes)


def _pooled(goal: MissBound | FindAll) -> str:
    return tr("{classes}, pooled", classes=_names(goal)) if len(goal.classes) > 1 else _names(goal)
