"""Orders items by how likely they are to have a rare class. A few finds and many rejects teach it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.learning import Comparison, Features, RankRequest
from alapp.jobs.priority import right_of_way
from alapp.learn.codebook import prototypes_of
from alapp.learn.gaussian_process import usual_kernel
from alapp.learn.kernel import inverse_root

# Noise variances. The finds are fitted closely. The rejects have little in common, so they count as a crowd.
_FIND_NOISE = 0.3
_REJECT_NOISE = 30.0
_FEWEST_REJECTS = 100
_MOST_FITTED = 1000
"""Of the finds, and of the rejects."""
_INTERCEPT_VARIANCE = 10.0
_DETAIL_VARIANCE = 4.0
_EVEN_LENGTH = 20
"""In texts of so many words, the words and the detail count alike."""
_REFERENCE = 1000
_ITEMS_AT_ONCE = 500

type _Score = Callable[[Ints], Floats]


@dataclass(frozen=True, eq=False)
class PoolScreener:
    """A `core.learning.Screener`: a weighted sum of its members' scores."""

    members: tuple[_Score, ...]
    weights: Floats
    centre: float
    trained_on: Ints
    held_out: Floats
    is_hunch: bool

    def scores(self, items: Ints) -> Floats:
        return _squashed(_member_scores(self.members, items) @ self.weights - self.centre)


def fit_screener(features: Features, request: RankRequest, check: Callable[[], None]) -> PoolScreener | None:
    """`None` if no class is sought, or there is neither a find nor a text that says what to look for."""
    sought, known = list(request.sought), request.labels.known & features.ready
    if not sought or not features.ready.any():
        return None
    is_find = request.labels.has_any(sought)
    if request.space.multiple and request.decided_at is not None and request.added_at is not None:
        known &= is_find | (request.decided_at >= request.added_at[sought].max())
    shuffled = np.random.default_rng(request.seed % 2**64).permutation(np.flatnonzero(features.ready))
    finds, rejects = (shuffled[(known & side)[shuffled]] for side in (is_find, ~is_find))
    described = [request.class_texts[at] for at in sought if at < len(request.class_texts)]
    # A name alone, which may be "relevant", is only worth following until the first find.
    is_hunch = not len(finds) and all(len(texts) < 2 for texts in described)
    hints = tuple(texts if is_hunch else texts[1:] for texts in described)
    hinted = prototypes_of(features, hints)
    if not len(finds) and not len(hinted.classes):
        return None
    # Nearly all unread items are rejects, so some stand in until there are real ones.
    assumed = shuffled[request.askable[shuffled]][: max(_FEWEST_REJECTS - len(rejects), 0)]
    answered = np.r_[finds[:_MOST_FITTED], rejects[:_MOST_FITTED]]
    fitted = np.r_[answered, assumed]
    wanted = np.r_[is_find[fitted], np.ones(len(hinted.classes), bool)]
    noise = np.where(wanted, _FIND_NOISE, _REJECT_NOISE)
    noise[len(fitted) :] *= 1 + len(finds)

    comparisons = [_by_detail(features, fitted, hinted.rows)]
    if features.words is not None:
        comparisons.append(
            features.words.compare(fitted, [" ".join(hints[at]) for at in hinted.classes], check)
        )
    members, held_out = zip(*(_ridge(each, answered, wanted, noise) for each in comparisons), strict=True)
    tested, reference = np.transpose(held_out), _member_scores(members, shuffled[:_REFERENCE])
    shares = np.ones(1)
    if features.words is not None:
        shares = _shares(comparisons[1].typical_length, tested[is_find[answered]], reference)
    weights = shares / (reference.std(axis=0) + 1e-6)
    centre = float(reference.mean(axis=0) @ weights)
    rest = np.r_[finds[_MOST_FITTED:][:_REFERENCE], rejects[_MOST_FITTED:][:_REFERENCE]]
    scores = _squashed(np.vstack([tested, _member_scores(members, rest)]) @ weights - centre)
    return PoolScreener(members, weights, centre, np.r_[answered, rest], scores, is_hunch)


def _by_detail(features: Features, items: Ints, hints: Floats) -> Comparison:
    kernel = usual_kernel(features)
    centres = kernel.scale(np.vstack([features.detail[items], hints]))
    return Comparison(
        _DETAIL_VARIANCE * kernel.among(centres),
        lambda some: _DETAIL_VARIANCE * kernel.between(kernel.scale(features.detail[some]), centres),
    )


def _ridge(comparison: Comparison, answered: Ints, wanted: Mask, noise: Floats) -> tuple[_Score, Floats]:
    """Kernel ridge regression, and the leave-one-out scores of its first examples, which are `answered`."""
    right_of_way.give()
    root = inverse_root(comparison.among + np.diag(noise) + _INTERCEPT_VARIANCE)
    inverse = root.T @ root
    weights = inverse @ np.where(wanted, 1.0, -1.0)
    own, similarities = slice(len(answered)), comparison.to(answered).astype(float) + _INTERCEPT_VARIANCE
    influence = np.vecdot(similarities, inverse[own]) * (weights / np.diag(inverse))[own]
    intercept = _INTERCEPT_VARIANCE * weights.sum()
    return lambda some: comparison.to(some) @ weights + intercept, similarities @ weights - influence


def _shares(typical_length: float, finds: Floats, reference: Floats) -> Floats:
    """Those of the detail and of the words, from their scores for the finds and for a sample of the pool.

    Words serve long texts, and meaning short ones. The detail gains if it ranks the finds better, as it will
    where the other columns tell the class.
    """
    above = [
        (pool >= own[:, np.newaxis]).mean(axis=1).sum()
        for pool, own in zip(reference.T, finds.T, strict=True)
    ]
    lead = max((above[1] + 1) / (above[0] + 1), 1) ** 2
    detail = lead * _EVEN_LENGTH / max(typical_length, 1)
    return np.array([detail, 1]) / (detail + 1)


def _member_scores(members: tuple[_Score, ...], items: Ints) -> Floats:
    """Shaped (items, members)."""
    scores = np.empty((len(items), len(members)))
    for start in range(0, len(items), _ITEMS_AT_ONCE):
        right_of_way.give()
        part = slice(start, start + _ITEMS_AT_ONCE)
        scores[part] = np.transpose([member(items[part]) for member in members])
    return scores


def _squashed(scores: Floats) -> Floats:
    """Between 0 and 1, in the same order."""
    return np.asarray(0.5 + np.arctan(scores / 3) / np.pi)
