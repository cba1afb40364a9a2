"""The learner: an ensemble of a Gaussian process and whichever other members suit the data."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.labels import Labels
from alapp.core.learning import Features
from alapp.core.packing import PackedRows
from alapp.jobs.parallel import parallel_map, worker_count
from alapp.jobs.priority import right_of_way
from alapp.learn.decision import ExpectedCounts
from alapp.learn.ensemble import Member, Mixture, fit_mixture, softmax
from alapp.learn.gaussian_process import GaussianProcess, fit_exact, fit_sparse
from alapp.learn.kernel import Prior, learn_kernel
from alapp.learn.logistic import fit_logistic

_FOR_COLUMNS = Prior(rough=True, view_weight=0.25, view_spread=1.0, noise=0.1, noise_spread=1.3)
_FOR_EMBEDDINGS = Prior(rough=False, view_weight=0.25, view_spread=0.6, noise=0.04, noise_spread=1.0)

# With more classes, logistic regression draws questions to where only it is wrong.
_MOST_LOGISTIC_CLASSES = 3
_MOST_LOGISTIC_DIMENSIONS = 800
_MOST_ANSWERS = 25_000
_MOST_CENTRES = 1500
_KERNEL_ANSWERS = (300, 800)
_MIXTURE_ANSWERS = 2000
_COMMITTEE_SIZE = 12
# The process has unit variance, while a one-hot label's deviation is at most a half.
_DEVIATION_SCALE = 0.5
_CELLS_AT_ONCE = 300_000
_ITEMS_WORTH_THREADS = 30_000

type FitMember = Callable[[Floats, Floats], tuple[Member, Floats]]
"""From rows and their one-hot labels to a member and its out-of-sample scores for those rows."""


def _other_members(features: Features, class_count: int) -> list[FitMember]:
    """What joins the Gaussian process on this data."""
    is_small = class_count <= _MOST_LOGISTIC_CLASSES and features.detail.width <= _MOST_LOGISTIC_DIMENSIONS
    return [fit_logistic] if features.kind == "table" and is_small else []


@dataclass(frozen=True, eq=False)
class Classifier:
    """Predicts from rows of `Features.detail`, of any pool. Members score only the `seen` classes."""

    members: tuple[GaussianProcess, *tuple[Member, ...]]
    """The first also gives the posterior variance, which choosing questions needs."""
    mixture: Mixture
    seen: Ints
    expected: ExpectedCounts
    draws: Floats
    """Standard normal, one for each committee member and seen class."""

    def predict(self, rows: Floats) -> Floats:
        return self.for_all_classes(self.mixture.probabilities([each.scores(rows) for each in self.members]))

    def committee(self, rows: Floats) -> Floats:
        """Draws from the posterior at each row: far apart where no answer is near, close where many are."""
        scores, deviation = self.members[0].scores_and_deviation(rows)
        mixed = self.mixture.probabilities([scores, *(each.scores(rows) for each in self.members[1:])])
        shifts = self.mixture.sharpness[0] * _DEVIATION_SCALE * deviation[:, np.newaxis] * self.draws
        return self.for_all_classes(softmax(np.log(mixed + 1e-30) + shifts))

    def for_all_classes(self, probabilities: Floats) -> Floats:
        """Adds zeros for the classes without examples."""
        result = np.zeros((*probabilities.shape[:-1], len(self.expected.sizes)), np.float32)
        result[..., self.seen] = probabilities
        return result


@dataclass(frozen=True, eq=False)
class PoolModel:
    """A `core.learning.Model`: a classifier, applied to the items of the pool that it was fitted on."""

    classifier: Classifier
    detail: PackedRows
    trained_on: Ints
    held_out: Floats

    def covariance(self, items: Ints) -> tuple[Floats, float]:
        process = self.classifier.members[0]
        return process.covariance(self.detail[items]), process.kernel.noise

    def predict(self, items: Ints) -> Floats:
        return self._in_chunks(self.classifier.predict, items)

    def committee(self, items: Ints) -> Floats:
        return self._in_chunks(self.classifier.committee, items, _COMMITTEE_SIZE)

    def decide(self, probabilities: Floats) -> Labels:
        return Labels.single(self.classifier.expected.decide(probabilities))

    def ambiguity(self, probabilities: Floats) -> Floats:
        return self.classifier.expected.ambiguity(probabilities)

    def _in_chunks(self, compute: Callable[[Floats], Floats], items: Ints, *leading: int) -> Floats:
        """Chunks fit the processor's cache, and none holds the interpreter for long."""
        result = np.zeros((*leading, len(items), self.held_out.shape[1]), np.float32)
        size = max(256, _CELLS_AT_ONCE // max(self.classifier.members[0].centres.shape))
        threads = worker_count() if len(items) >= _ITEMS_WORTH_THREADS else 1

        def fill(thread: int) -> None:
            for start in range(thread * size, len(items), threads * size):
                right_of_way.give()
                result[..., start : start + size, :] = compute(self.detail[items[start : start + size]])

        list((parallel_map if threads > 1 else map)(fill, range(threads)))
        return result


def fit_model(features: Features, answers: Labels, class_count: int, seed: int) -> PoolModel | None:
    """`None` until two classes have examples."""
    items, labels = np.flatnonzero(answers.known & features.ready), answers.classes
    examples = np.bincount(labels[items])
    if np.count_nonzero(examples) < 2:
        return None
    rng = np.random.default_rng(seed % 2**64)
    if len(items) <= _MOST_ANSWERS:
        return _fit(features, items, labels[items], class_count, rng)
    # A column of imported labels can be far longer than is worth fitting. Small classes go in first.
    order = np.argsort(rng.exponential(size=len(items)) * np.minimum(examples[labels[items]], _MOST_CENTRES))
    fitted, rest = np.split(items[order], [_MOST_ANSWERS])
    model = _fit(features, fitted, labels[fitted], class_count, rng)
    held_out = np.vstack([model.held_out, model.predict(rest)])
    return replace(model, trained_on=items, held_out=held_out[np.argsort(order)])


def _fit(
    features: Features, items: Ints, given: Ints, class_count: int, rng: np.random.Generator
) -> PoolModel:
    seen, classes, examples = np.unique(given, return_inverse=True, return_counts=True)
    draws = rng.normal(size=(_COMMITTEE_SIZE // 2, 1, len(seen))).astype(np.float32)
    # Antithetic pairs keep so small a committee centred on the prediction.
    draws = np.concatenate([draws, -draws]) / np.sqrt(np.square(draws).mean(axis=0))
    rows, one_hot = features.detail[items], np.eye(len(seen), dtype=np.float32)[classes]
    # A weighted shuffle, so that any prefix holds the rare classes too.
    order = np.argsort(rng.exponential(size=len(items)) * np.sqrt(examples[classes]))
    members, scores = zip(
        _fit_process(features, rows, one_hot - 1 / len(seen), order),
        *(fit(rows, one_hot) for fit in _other_members(features, len(seen))),
        strict=True,
    )
    # The only example of a class cannot be predicted from the others, however good the model is.
    some = rng.permutation(np.flatnonzero(examples[classes] > 1))[:_MIXTURE_ANSWERS]
    mixture = fit_mixture(members, [each[some] for each in scores], classes[some])
    even = ExpectedCounts(np.zeros(class_count), np.ones(class_count))
    classifier = Classifier(members, mixture, seen, even, draws)
    return PoolModel(
        classifier, features.detail, items, classifier.for_all_classes(mixture.probabilities(scores))
    )


def _fit_process(features: Features, rows: Floats, targets: Floats, order: Ints) -> tuple[Member, Floats]:
    some = order[: np.clip(len(rows) // 4, *_KERNEL_ANSWERS)]
    prior = _FOR_COLUMNS if features.kind == "table" else _FOR_EMBEDDINGS
    kernel = learn_kernel(rows[some], features.views, targets[some], prior)
    if len(rows) <= _MOST_CENTRES:
        return fit_exact(kernel, rows, targets)
    return fit_sparse(kernel, rows, targets, order[:_MOST_CENTRES])
