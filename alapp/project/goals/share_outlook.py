"""Puts into one plain sentence how far the shares are from their margin."""

import numpy as np

from alapp.core.goals.definitions import Outlook, Phase
from alapp.core.goals.wording import exact_percent, points, roughly
from alapp.core.text import tr, trn
from alapp.project.audit.share_status import ShareStatus
from alapp.project.goals.forecast import Forecast

_NARROWING = 0.8
"""The power of the sample's size by which intervals narrow, between the usual 0.5 and 1 with no errors."""


def reached(status: ShareStatus) -> Outlook:
    if not status.counts.widest:
        return Outlook(Phase.DONE, 0, tr("Every item has been answered, so the shares are exact."))
    sentence = tr(
        "Target reached: the widest {confidence} interval spans {width} points, of the {allowed} allowed.",
        width=points(status.counts.widest),
        allowed=points(2 * status.goal.margin),
        confidence=exact_percent(status.goal.confidence),
    )
    return Outlook(Phase.DONE, 0, sentence)


def too_early() -> Outlook:
    sentence = tr("First a few dozen answers teach the model. Then a random sample gives the shares.")
    return Outlook(Phase.LEARNING, None, sentence)


def before_sample(training: int, planned: int, forecast: Forecast) -> Outlook:
    left, sample = roughly(training + planned), f"{roughly(planned):,}"
    if training or forecast.knows_every_item:
        sentence = tr(
            "About {left} answers to go, {sample} of them in a random sample.",
            left=f"{left:,}",
            sample=sample,
        )
    else:
        sentence = tr(
            "A random sample of about {sample} answers will begin once every item is analysed.", sample=sample
        )
    return Outlook(Phase.LEARNING, left, sentence)


def during_sample(status: ShareStatus, loose_ends: int) -> Outlook:
    """`loose_ends` counts the items that are asked before the next one is drawn."""
    evidence, width = status.evidence, points(status.counts.widest)
    if not len(status.unasked) and not loose_ends:
        sentence = tr(
            "Skipped items keep an interval {width} points wide. Answer them, or give them a class such as "
            "“unclear”.",
            width=width,
        )
        return Outlook(Phase.NOT_HELPING, 0, sentence)
    frames = list(zip(evidence.tally.frames, evidence.reaches, strict=True))
    done = sum(len(np.unique(frame.sample.priorities[:reach])) for frame, reach in frames)
    planned = sum(frame.sample.planned for frame, _ in frames)
    excess = (status.counts.widest - status.uncovered) / max(
        2 * status.goal.margin - status.uncovered, status.goal.margin
    )
    foreseen = done * (max(excess, 1) ** (1 / _NARROWING) - 1)
    left = foreseen if 2 * done > planned and all(evidence.reaches) else max(planned - done, 0)
    left = max(
        min(roughly(round(left) + loose_ends), int(np.count_nonzero(evidence.waiting)) + loose_ends), 1
    )
    sentence = trn(
        "Random sample: the widest interval spans {width} points. About {count} answer to go.",
        "Random sample: the widest interval spans {width} points. About {count} answers to go.",
        left,
        width=width,
    )
    return Outlook(Phase.SAMPLE, left, sentence, done + left)
