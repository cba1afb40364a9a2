"""Acquisition functions: from a committee's probabilities to a score per item. Higher is asked first."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from alapp.core.arrays import Floats
from alapp.core.errors import AlappError
from alapp.core.label_space import ONE_CLASS, LabelSpace
from alapp.core.text import tr

# A member that rules a class out would otherwise make the KL divergence infinite.
_LEAST_PROBABILITY = 1e-12
_SUM_TOLERANCE = 1e-3


def entropy(members: Floats, space: LabelSpace = ONE_CLASS) -> Floats:
    return space.bits(members.mean(axis=0))


def least_confidence(members: Floats, space: LabelSpace = ONE_CLASS) -> Floats:
    mean = members.mean(axis=0)
    return 1 - space.chances(mean, space.likeliest(mean))


def smallest_margin(members: Floats, space: LabelSpace = ONE_CLASS) -> Floats:
    if space.multiple:
        return np.asarray(1 - np.abs(2 * members.mean(axis=0) - 1).min(axis=1))
    ordered = np.sort(members.mean(axis=0), axis=1)
    second = ordered[:, -2] if ordered.shape[1] > 1 else 0.0
    return np.asarray(1 - (ordered[:, -1] - second))


def largest_margin(members: Floats, space: LabelSpace = ONE_CLASS) -> Floats:
    if space.multiple:
        return np.asarray(1 - np.abs(2 * members.mean(axis=0) - 1).max(axis=1))
    return np.asarray(1 - np.ptp(members.mean(axis=0), axis=1))


def vote_disagreement(members: Floats, space: LabelSpace = ONE_CLASS) -> Floats:
    if space.multiple:
        ayes = (members > 0.5).sum(axis=0)
        return np.asarray((2 * ayes * (len(members) - ayes)).sum(axis=1), np.float64)
    votes = members.argmax(axis=2)
    return np.asarray(sum((votes != vote).sum(axis=0) for vote in votes), np.float64)


def pairwise_divergence(members: Floats, space: LabelSpace = ONE_CLASS) -> Floats:
    if space.multiple:
        members = np.concatenate([members, 1 - members], axis=2)
    # The sum over pairs (c, j) of p_c (log p_c - log p_j) needs no loop over the pairs.
    logs = np.log2(np.maximum(members, _LEAST_PROBABILITY))
    return np.asarray(np.maximum(len(members) * (members * (logs - logs.mean(axis=0))).sum(axis=(0, 2)), 0.0))


def noise(members: Floats, space: LabelSpace = ONE_CLASS) -> Floats:
    """The part of the entropy that more labels will not remove."""
    return np.asarray(space.bits(members).mean(axis=0))


def bald(members: Floats, space: LabelSpace = ONE_CLASS) -> Floats:
    """The rest of the entropy: the part that is due to the model's uncertainty."""
    return np.maximum(entropy(members, space) - noise(members, space), 0.0)


def expected_cost(
    members: Floats,
    mistake_costs: Floats | None = None,
    label_costs: Floats | float = 1.0,
    space: LabelSpace = ONE_CLASS,
) -> Floats:
    """`mistake_costs` is shaped (true class, given class). Without it, every mistake costs 1."""
    costs = 1 - np.eye(members.shape[2]) if mistake_costs is None else mistake_costs
    # Free labels come first, still in the order of their risk.
    return np.asarray(space.risks(members.mean(axis=0), costs) / np.maximum(label_costs, 1e-9))


SCORES: dict[str, Callable[[Floats, LabelSpace], Floats]] = {
    "entropy": entropy,
    "least-confidence": least_confidence,
    "smallest-margin": smallest_margin,
    "largest-margin": largest_margin,
    "qbc-votes": vote_disagreement,
    "qbc-kl": pairwise_divergence,
    "bald": bald,
    "expected-cost": lambda members, space: expected_cost(members, space=space),
}


def acquisition_scores(name: str, probabilities: ArrayLike) -> Floats:
    """Score each item from probabilities shaped (members, items, classes). Logarithms are base 2.

    Here `expected-cost` takes every mistake and every label to cost 1.
    """
    if name not in SCORES:
        raise AlappError(
            tr(
                'There is no acquisition function "{name}". Use one of: {names}.',
                name=name,
                names=", ".join(SCORES),
            )
        )
    return SCORES[name](_checked(probabilities), ONE_CLASS)


def _checked(probabilities: ArrayLike) -> Floats:
    wrong_shape = tr(
        "Give probabilities shaped (members, items, classes). For one model, pass [probabilities]."
    )
    try:
        members = np.asarray(probabilities, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise AlappError(wrong_shape) from error
    if members.ndim != 3 or not members.shape[0] or not members.shape[2]:
        raise AlappError(wrong_shape)
    if not ((members >= 0).all() and np.allclose(members.sum(axis=2), 1, atol=_SUM_TOLERANCE)):
        raise AlappError(
            tr("Each item's probabilities must lie between 0 and 1 and add up to 1. Normalise them first.")
        )
    return members
