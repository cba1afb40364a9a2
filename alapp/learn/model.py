"""The learner: a classifier for one class an item or for several, fitted to a pool's answers."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.label_space import ONE_CLASS, LabelSpace
from alapp.core.labels import Labels
from alapp.core.learning import Features, RankRequest
from alapp.core.packing import PackedRows
from alapp.jobs.blas import one_blas_thread
from alapp.jobs.parallel import parallel_map, worker_count
from alapp.jobs.priority import right_of_way
from alapp.learn import committee
from alapp.learn.codebook import ClassTexts, Prototypes, borne_out, prototypes_of
from alapp.learn.forest import Forest
from alapp.learn.gaussian_process import MOST_CENTRES, rare_first, smallest_class
from alapp.learn.one_class import Classifier, fit_classifier
from alapp.learn.own_vectors import JoinedRows, weigh_own_vectors
from alapp.learn.several_classes import SetClassifier, fit_set_classifier

_MOST_ANSWERS = 25_000
_JUDGING_ANSWERS = 300
_CELLS_AT_ONCE = 300_000
_ITEMS_WORTH_THREADS = 30_000


@dataclass(frozen=True, eq=False)
class PoolModel:
    """A `core.learning.Model`: a classifier, applied to the items of the pool that it was fitted on."""

    classifier: Classifier | SetClassifier
    detail: PackedRows
    trained_on: Ints
    held_out: Floats

    def covariance(self, items: Ints) -> tuple[Floats, float]:
        process = self.classifier.process
        return process.covariance(self.detail[items]), process.kernel.noise

    def predict(self, items: Ints) -> Floats:
        return self._in_chunks(self.classifier.predict, items)

    def applied_to(self, features: Features, item: int) -> PoolModel:
        if isinstance(self.detail, JoinedRows):
            return replace(self, detail=self.detail.of_variants(item, features.detail))
        return replace(self, detail=features.detail)

    def committee(self, items: Ints) -> Floats:
        return self._in_chunks(self.classifier.committee, items, committee.SIZE)

    def dissent(self, items: Ints) -> Floats:
        members = self.classifier.members if isinstance(self.classifier, Classifier) else ()
        forest = next((member for member in members if isinstance(member, Forest)), None)
        return np.zeros(len(items)) if forest is None else 1 - forest.votes(self.detail[items]).max(axis=1)

    def decide(self, probabilities: Floats) -> Labels:
        return self.classifier.decide(probabilities)

    def ambiguity(self, probabilities: Floats) -> Floats:
        return self.classifier.expected.ambiguity(probabilities)

    def expecting(self, answered: Floats, probabilities: Floats, weights: Floats) -> PoolModel:
        """With its decisions fitted to a pool. The arguments are those of `decision.expected_counts`."""
        return replace(self, classifier=self.classifier.expecting(answered, probabilities, weights))

    def _in_chunks(self, compute: Callable[[Floats], Floats], items: Ints, *leading: int) -> Floats:
        """Chunks fit the processor's cache, and none holds the interpreter for long."""
        result = np.zeros((*leading, len(items), self.held_out.shape[1]), np.float32)
        size = max(256, _CELLS_AT_ONCE // max(self.classifier.process.centres.shape))
        threads = worker_count() if len(items) >= _ITEMS_WORTH_THREADS else 1

        def fill(thread: int) -> None:
            for start in range(thread * size, len(items), threads * size):
                right_of_way.give()
                result[..., start : start + size, :] = compute(self.detail[items[start : start + size]])

        if threads == 1:
            fill(0)
        else:
            with one_blas_thread():
                list(parallel_map(fill, range(threads)))
        return result


def fit_requested(features: Features, request: RankRequest) -> PoolModel | None:
    return fit_model(
        features,
        request.labels,
        request.class_count,
        request.seed,
        request.space,
        request.class_texts,
        request.decided_at,
        request.added_at,
    )


def fit_model(
    features: Features,
    answers: Labels,
    class_count: int,
    seed: int,
    space: LabelSpace = ONE_CLASS,
    class_texts: ClassTexts = (),
    decided_at: Ints | None = None,
    added_at: Ints | None = None,
) -> PoolModel | None:
    """`None` until the answers or the codebook tell classes apart. Arguments are as in `RankRequest`."""
    features = weigh_own_vectors(features, answers, class_count, seed)
    items = np.flatnonzero(answers.known & features.ready)
    given, prototypes = answers[items].members(class_count), prototypes_of(features, class_texts)
    if len(prototypes.classes):
        some = rare_first(given, np.random.default_rng(seed % 2**64))[:_JUDGING_ANSWERS]
        prototypes = borne_out(prototypes, features.detail[items[some]], given[some], space)
    if not _can_learn(given, prototypes, space):
        return None
    rng = np.random.default_rng(seed % 2**64)
    order = np.arange(len(items))
    if len(items) > _MOST_ANSWERS:
        # A column of imported labels can be far longer than is worth fitting. Small classes go in first.
        order = np.argsort(rng.exponential(size=len(items)) * np.minimum(smallest_class(given), MOST_CENTRES))
    fitted, rest = np.split(items[order], [_MOST_ANSWERS])
    rows, given = features.detail[fitted], given[order[:_MOST_ANSWERS]]
    classifier: Classifier | SetClassifier
    if space.multiple:
        unasked = np.zeros_like(given)
        if decided_at is not None and added_at is not None:
            unasked = (decided_at[fitted, np.newaxis] < added_at) & ~given
        classifier, held_out = fit_set_classifier(features, rows, given, unasked, prototypes, rng)
    else:
        classifier, held_out = fit_classifier(features, rows, given, prototypes, rng)
    model = PoolModel(classifier, features.detail, items, held_out)
    return replace(model, held_out=np.vstack([held_out, model.predict(rest)])[np.argsort(order)])


def _can_learn(given: Mask, prototypes: Prototypes, space: LabelSpace) -> bool:
    if (given != given[:1]).any():
        return True
    if not len(prototypes.classes):
        return False
    return space.multiple or len(np.union1d(prototypes.classes, np.flatnonzero(given.any(axis=0)))) > 1
