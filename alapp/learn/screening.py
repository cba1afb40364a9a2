"""Orders items by how likely they are to have a rare class. A few finds and many rejects teach it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.learning import Features, RankRequest, Words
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
_WORDS_WEIGHT = 1.0
_DETAIL_WEIGHT = 0.3
_REFERENCE = 2000
_ITEMS_AT_ONCE = 1000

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


def fit_screener(features: Features, request: RankRequest) -> PoolScreener | None:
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

    fits, prior = [_fit_detail(features, fitted, hinted.rows, wanted, noise)], [_DETAIL_WEIGHT]
    if features.words is not None:
        texts = [" ".join(hints[at]) for at in hinted.classes]
        fits.append(_fit_words(features.words, fitted, texts, wanted, noise))
        prior.append(_WORDS_WEIGHT)
    members, held_out = zip(*fits, strict=True)
    reference = _member_scores(members, shuffled[:_REFERENCE])
    weights = np.array(prior) / sum(prior) / (reference.std(axis=0) + 1e-6)
    centre = float(reference.mean(axis=0) @ weights)
    rest = np.r_[finds[_MOST_FITTED:], rejects[_MOST_FITTED:]][:_REFERENCE]
    tested = np.vstack([np.array(held_out).T[: len(answered)], _member_scores(members, rest)])
    return PoolScreener(
        members, weights, centre, np.r_[answered, rest], _squashed(tested @ weights - centre), is_hunch
    )


def _fit_detail(
    features: Features, items: Ints, hints: Floats, wanted: Mask, noise: Floats
) -> tuple[_Score, Floats]:
    kernel = usual_kernel(features)
    centres = kernel.scale(np.vstack([features.detail[items], hints]))
    weights, intercept, held_out = _ridge(_DETAIL_VARIANCE * kernel.among(centres), wanted, noise)
    weights *= _DETAIL_VARIANCE

    def score(some: Ints) -> Floats:
        return np.asarray(kernel.between(kernel.scale(features.detail[some]), centres) @ weights + intercept)

    return score, held_out


def _fit_words(
    words: Words, items: Ints, hints: list[str], wanted: Mask, noise: Floats
) -> tuple[_Score, Floats]:
    rows = sparse.vstack([words.of_items(items), words.of_texts(hints)], "csr")
    weights, intercept, held_out = _ridge((rows @ rows.T).toarray(), wanted, noise)
    term_weights = rows.T @ weights
    return lambda some: np.asarray(words.of_items(some) @ term_weights + intercept), held_out


def _ridge(similarities: Floats, wanted: Mask, noise: Floats) -> tuple[Floats, float, Floats]:
    """Kernel ridge regression: each example's weight, the intercept, and the leave-one-out scores."""
    right_of_way.give()
    targets = np.where(wanted, 1.0, -1.0)
    root = inverse_root(similarities + np.diag(noise) + _INTERCEPT_VARIANCE)
    weights = root.T @ (root @ targets)
    held_out = targets - weights / np.square(root).sum(axis=0)
    return weights, _INTERCEPT_VARIANCE * float(weights.sum()), held_out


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
