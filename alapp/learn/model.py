"""The default learner: a Gaussian process over all views, joined by an additive model where that helps."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from alapp.core.arrays import NO_CLASS, Floats, Ints
from alapp.core.learning import Features
from alapp.core.packing import PackedRows
from alapp.jobs.parallel import parallel_map, worker_count
from alapp.jobs.priority import right_of_way
from alapp.learn.additive import Additive, fit_additive
from alapp.learn.blend import Blend, fit_blend, softmax
from alapp.learn.decision import ExpectedCounts, expect
from alapp.learn.kernel import Prior, learn_kernel
from alapp.learn.process import Process, fit_exact, fit_sparse

_FOR_COLUMNS = Prior(rough=True, sharpness=0.25, view_spread=1.0, noise=0.1, noise_spread=1.3)
_FOR_EMBEDDINGS = Prior(rough=False, sharpness=0.25, view_spread=0.6, noise=0.04, noise_spread=1.0)

# With more classes, the additive model's doubts draw questions to where only it is wrong.
_MOST_ADDITIVE_CLASSES = 3
_MOST_ADDITIVE_DIMENSIONS = 800
_MOST_ANSWERS = 25_000
_MOST_CENTRES = 1500
_KERNEL_ANSWERS = (300, 800)
_BLEND_ANSWERS = 2000
_MEMBERS = 12
# The process has unit variance, while a one-hot label's deviation is at most a half.
_DOUBT_SCALE = 0.5
_CELLS_AT_ONCE = 300_000
_ITEMS_WORTH_THREADS = 30_000


@dataclass(frozen=True, eq=False)
class Learner:
    """A `core.learning.Model`. Inside, only the classes that have examples take up columns."""

    trained_on: Ints
    held_out: Floats
    _detail: PackedRows
    _seen: Ints
    _process: Process
    _additive: Additive | None
    _blend: Blend
    _draws: Floats
    _tally: ExpectedCounts

    def covariance(self, items: Ints) -> tuple[Floats, float]:
        return self._process.covariance(self._detail[items]), self._process.kernel.noise

    def predict(self, items: Ints) -> Floats:
        return self._in_chunks(lambda rows: self._blended(rows, self._process.scores(rows)), items, ())

    def committee(self, items: Ints) -> Floats:
        """Draws from the posterior at each item: far apart where no answer is near, close where many are."""

        def members(rows: Floats) -> Floats:
            scores, spread = self._process.scores_and_spread(rows)
            shifts = self._blend.sharpness[0] * _DOUBT_SCALE * spread[:, np.newaxis] * self._draws
            return softmax(np.log(self._blended(rows, scores) + 1e-30) + shifts)

        return self._in_chunks(members, items, (_MEMBERS,))

    def decide(self, probabilities: Floats) -> Ints:
        return self._tally.decide(probabilities)

    def closeness(self, probabilities: Floats) -> Floats:
        return self._tally.closeness(probabilities)

    def for_pool(self, answered: Floats, probabilities: Floats, rows: Floats) -> Learner:
        """The same model, knowing how large each class is. The arguments are those of `decision.expect`."""
        return replace(self, _tally=expect(answered, probabilities, rows))

    def _blended(self, rows: Floats, scores: Floats) -> Floats:
        return self._blend.probabilities(
            [scores, self._additive.scores(rows)] if self._additive else [scores]
        )

    def _in_chunks(
        self, compute: Callable[[Floats], Floats], items: Ints, leading: tuple[int, ...]
    ) -> Floats:
        """Chunks fit the processor's cache, and none holds the interpreter for long."""
        result = np.zeros((*leading, len(items), self.held_out.shape[1]), np.float32)
        size = max(256, _CELLS_AT_ONCE // max(self._process.centres.shape))

        def fill(starts: range) -> None:
            for start in starts:
                right_of_way.give()
                rows = self._detail[items[start : start + size]]
                result[..., start : start + size, self._seen] = compute(rows)

        starts = range(0, len(items), size)
        if len(items) < _ITEMS_WORTH_THREADS:
            fill(starts)
        else:
            shares = worker_count()
            list(parallel_map(fill, (starts[first::shares] for first in range(shares))))
        return result


def fit_model(features: Features, labels: Ints, class_count: int, seed: int) -> Learner | None:
    """`None` until two classes have examples."""
    items = np.flatnonzero((labels != NO_CLASS) & features.ready)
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


def _fit(features: Features, items: Ints, given: Ints, class_count: int, rng: np.random.Generator) -> Learner:
    seen, classes, examples = np.unique(given, return_inverse=True, return_counts=True)
    is_table = features.kind == "table"
    draws = rng.normal(size=(_MEMBERS // 2, 1, len(seen))).astype(np.float32)
    rows = features.detail[items]
    one_hot = np.eye(len(seen), dtype=np.float32)[classes]
    targets = one_hot - 1 / len(seen)
    # A weighted shuffle, so that any prefix holds the rare classes too.
    order = np.argsort(rng.exponential(size=len(items)) * np.sqrt(examples[classes]))

    some = order[: np.clip(len(items) // 4, *_KERNEL_ANSWERS)]
    kernel = learn_kernel(
        rows[some], features.views, targets[some], _FOR_COLUMNS if is_table else _FOR_EMBEDDINGS
    )
    if len(items) <= _MOST_CENTRES:
        process, process_scores = fit_exact(kernel, rows, targets)
    else:
        process, process_scores = fit_sparse(kernel, rows, targets, order[:_MOST_CENTRES])
    additive, scores = None, [process_scores]
    if is_table and len(seen) <= _MOST_ADDITIVE_CLASSES and rows.shape[1] <= _MOST_ADDITIVE_DIMENSIONS:
        additive, additive_scores = fit_additive(rows, one_hot)
        scores.append(additive_scores)

    # The only example of a class cannot be predicted from the others, however good the model is.
    some = rng.permutation(np.flatnonzero(examples[classes] > 1))[:_BLEND_ANSWERS]
    blend = fit_blend([member[some] for member in scores], classes[some])
    held_out = np.zeros((len(items), class_count), np.float32)
    held_out[:, seen] = blend.probabilities(scores)
    even = ExpectedCounts(np.zeros(class_count), np.ones(class_count))
    # Mirrored pairs keep so small a committee centred on the prediction.
    mirrored = np.concatenate([draws, -draws]) / np.sqrt(np.square(draws).mean(axis=0))
    return Learner(items, held_out, features.detail, seen, process, additive, blend, mirrored, even)
