"""Dividing labeled items into train, validation and test parts."""

import math
from collections.abc import Iterable
from itertools import combinations
from numbers import Real

import numpy as np

from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.errors import AlappError
from alapp.core.labels import Outcomes
from alapp.core.text import tr, trn
from alapp.jobs.progress import Progress
from alapp.pool.values.cells import listed

PARTS = ("train", "validation", "test")
NO_PART = len(PARTS)
TRAIN = 0
# Classes that are too small to divide would otherwise all go to the largest part.
_WEIGHT_OF_SIZE = 4
_MOST_UNITS_EXCHANGED = 1000
_MOST_EXCHANGES = 100


def checked_shares(split: object) -> Floats:
    shares = list(split) if isinstance(split, Iterable) else []
    are_numbers = len(shares) == len(PARTS) and all(isinstance(each, Real) for each in shares)
    if not are_numbers or min(shares) < 0 or not shares[0] or not math.isclose(sum(shares), 1, abs_tol=0.011):
        raise AlappError(
            tr(
                "A split is three shares, for train, validation and test, that add up to 1, such as "
                "0.8, 0.1, 0.1. The first cannot be 0."
            )
        )
    return np.asarray(np.array(shares, float) / float(sum(shares)))


def split_items(
    outcomes: Outcomes, by_people: Mask, units: Ints, shares: Floats, seed: int, progress: Progress
) -> Ints:
    """For each item a position in `PARTS`, or `NO_PART`. Items with the same code in `units` stay together.

    The shares are of people's answers. Any other label goes to train, unless its unit is held out.
    """
    answered, used = np.flatnonzero(by_people), np.flatnonzero(shares)
    distinct, places = np.unique(units[answered], return_inverse=True)
    _check_enough(len(answered), len(distinct), shares[used])
    members = outcomes.labels[answered].members(len(outcomes.class_names))
    columns = np.c_[members, ~members.any(axis=1), np.ones(len(answered), bool)]
    counts = np.array([np.bincount(places[has], minlength=len(distinct)) for has in columns.T if has.any()]).T
    of_unit = np.full(len(units), TRAIN)
    of_unit[distinct] = used[_apportioned(counts.astype(float), shares[used], seed, progress)]
    parts = of_unit[units]
    return np.asarray(np.where(by_people | (outcomes.labels.known & (parts == TRAIN)), parts, NO_PART))


def _check_enough(answers: int, units: int, shares: Floats) -> None:
    if answers < (needed := math.ceil(1 / shares.min() - 1e-6)):
        raise AlappError(
            tr(
                "This split needs at least {needed:,} items that people have answered, and there are "
                "{count:,}. Imported labels and the model's do not count, since nobody has checked them. "
                "Answer more items first.",
                needed=needed,
                count=answers,
            )
        )
    if units < len(shares):
        raise AlappError(
            tr(
                "A group, or a set of copies, is never divided. This split needs answers in {needed} of "
                "them, and there are answers in {count}. Answer items of other groups, "
                "or choose smaller groups.",
                needed=len(shares),
                count=units,
            )
        )


def _apportioned(counts: Floats, shares: Floats, seed: int, progress: Progress) -> Ints:
    """A part for each row of `counts`, shaped (units, classes), whose last column is the unit's size.

    It lowers the chi-squared distance between the parts' counts and their shares of each column.
    """
    totals = counts.sum(axis=0)
    wanted = np.outer(shares, totals)
    weights = 1 / wanted
    weights[:, -1] *= _WEIGHT_OF_SIZE
    rarest = np.where(counts > 0, totals, np.inf).min(axis=1)
    parts, excess = np.zeros(len(counts), np.int64), -wanted
    # Small units of common classes come last, and even out what the others have left.
    order = np.lexsort((np.random.default_rng(seed).random(len(counts)), -counts[:, -1], rarest))
    for done, unit in enumerate(order):
        if not done % 1000:
            progress.report(tr("Dividing the items"), done, len(order))
        parts[unit] = (weights * (2 * excess + counts[unit]) @ counts[unit]).argmin()
        excess[parts[unit]] += counts[unit]
    for empty in np.setdiff1d(np.arange(len(shares)), parts):
        spare = np.flatnonzero(np.bincount(parts)[parts] > 1)
        parts[spare[counts[spare, -1].argmin()]] = empty
    for _ in range(_MOST_EXCHANGES if len(counts) <= _MOST_UNITS_EXCHANGED else 0):
        progress.check()
        if not sum(
            _exchange(counts, parts, pair, wanted, weights) for pair in combinations(range(len(shares)), 2)
        ):
            break
    return parts


def _exchange(counts: Floats, parts: Ints, pair: tuple[int, int], wanted: Floats, weights: Floats) -> bool:
    """Makes the best move or swap between two parts, in place, if one helps. It leaves neither empty."""
    first, second = pair
    ours, theirs = (np.flatnonzero(parts == part) for part in pair)
    # The row of zeros stands for no unit, so that a swap with it is a move.
    given, taken = (np.vstack([counts[each], np.zeros(counts.shape[1])]) for each in (ours, theirs))
    slope = 2 * (
        weights[first] * (given.sum(axis=0) - wanted[first])
        - weights[second] * (taken.sum(axis=0) - wanted[second])
    )
    curve = weights[first] + weights[second]
    change = np.add.outer(given**2 @ curve - given @ slope, taken**2 @ curve + taken @ slope)
    change -= 2 * (given * curve) @ taken.T
    if len(ours) == 1:
        change[0, -1] = 0
    if len(theirs) == 1:
        change[-1, 0] = 0
    out, back = np.unravel_index(change.argmin(), change.shape)
    if helps := bool(change[out, back] < -1e-9):
        parts[ours[out : out + 1]], parts[theirs[back : back + 1]] = second, first
    return helps


def split_notes(outcomes: Outcomes, parts: Ints, items: Ints, shares: Floats) -> list[str]:
    parts, labels, names = parts[items], outcomes.labels[items], outcomes.class_names
    train, validation, test, _ = np.bincount(parts, minlength=NO_PART + 1).tolist()
    notes = [
        tr(
            "Train has {train:,} items, validation {validation:,} and test {test:,}.",
            train=train,
            validation=validation,
            test=test,
        )
    ]
    if unused := int(np.count_nonzero(labels.known & (parts == NO_PART))):
        notes.append(
            trn(
                "{count} item is in no part: no person gave its label, and its group is in "
                "validation or test.",
                "{count} items are in no part: no person gave their labels, and their groups are in "
                "validation or test.",
                unused,
            )
        )
    in_use = labels.counts(len(names)) > 0
    for part in np.flatnonzero(shares):
        if len(lacking := np.flatnonzero(in_use & (labels[parts == part].counts(len(names)) == 0))):
            notes.append(
                tr(
                    "The part “{part}” has no item of: {classes}. These need more answers, in more groups if "
                    "there are groups.",
                    part=PARTS[part],
                    classes=listed([names[at] for at in lacking]),
                )
            )
    return notes
