"""Each class's name and description as one made-up example, and how far the answers bear it out."""

import re
from collections import Counter
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.label_space import LabelSpace
from alapp.core.learning import Features
from alapp.learn.kernel import Kernel

type ClassTexts = tuple[tuple[str, ...], ...]

# Two letters or more, or one ideograph.
_WORD = re.compile(r"[^\W\d_]{2,}|[\u3400-\u9fff]")
_MOST_REMEMBERED = 16

_SAMPLE = 3000
_MATCHES = 20
_ROUNDS = 3
# The kernels are fixed: one that is learned from a few answers would explain any codebook away.
_MATCHING_WEIGHT = 1.0
_JUDGING_WEIGHT = 0.25
_NOISE = 0.04

# Standard deviations of the codebook's strength around 1, and of each class's around that.
_SHARED_SPREAD = 0.5
_CLASS_SPREAD = 0.2
_WEAKEST = 0.2
# With one class an item the prototypes compete, and a strong one would take its neighbours' items.
_STRONGEST_OF_ONE = 1.0
_STRONGEST_OF_SEVERAL = 3.0


@dataclass(frozen=True, eq=False)
class Prototypes:
    """A row like those of `Features.detail` for each of some classes. None of them is an answer."""

    classes: Ints
    rows: Floats
    strengths: Floats
    """Each multiplies its prototype's target. An answer's is 1."""

    def targets(self, means: Floats) -> Floats:
        """Shaped (prototypes, classes), and centred on the classes' `means`."""
        one_hot = np.eye(len(means), dtype=np.float32)[self.classes]
        return np.asarray((one_hot - means) * self.strengths[:, np.newaxis], np.float32)


# Finding them takes longer than a fit, and they change only with the features or the codebook.
_remembered: WeakKeyDictionary[Features, dict[ClassTexts, Prototypes]] = WeakKeyDictionary()


def prototypes_of(features: Features, class_texts: ClassTexts) -> Prototypes:
    """There are none if the pool has no text, or no class has a text that means something."""
    known = _remembered.setdefault(features, {})
    if (found := known.get(class_texts)) is None:
        if len(known) >= _MOST_REMEMBERED:
            known.clear()
        found = known[class_texts] = _find_prototypes(features, class_texts)
    return found


def _find_prototypes(features: Features, class_texts: ClassTexts) -> Prototypes:
    if features.embed is None or not (entries := _meaningful(class_texts)):
        return Prototypes(np.zeros(0, np.intp), features.detail[:0], np.ones(0))
    owners, texts = zip(*entries, strict=True)
    classes, starts = np.unique(owners, return_index=True)
    means = np.array([part.mean(axis=0) for part in np.split(features.embed(texts), starts[1:])])
    sample = np.random.default_rng(0).permutation(np.flatnonzero(features.ready))[:_SAMPLE]
    return Prototypes(classes, _drawn_to_matches(means, features.detail[sample]), np.ones(len(classes)))


def _meaningful(class_texts: ClassTexts) -> list[tuple[int, str]]:
    """Leaves out texts without a word (`A`, `3`), and those whose words another class has too (`class_7`)."""
    worded = [{tuple(_WORD.findall(text.casefold())): text for text in texts} for texts in class_texts]
    uses = Counter(words for texts in worded for words in texts)
    return [
        (position, text.replace("_", " "))
        for position, texts in enumerate(worded)
        for words, text in texts.items()
        if words and uses[words] == 1
    ]


def _drawn_to_matches(texts: Floats, sample: Floats) -> Floats:
    """A name does not read like an item, so it moves halfway to the items that match it best.

    They also supply the columns beside the text, which `texts` lacks.
    """
    count, width = texts.shape
    kernel, rows = _fixed_kernel(width, _MATCHING_WEIGHT), texts
    scaled, matches = kernel.scale(sample[:, :width]), int(np.clip(len(sample) // (2 * count), 1, _MATCHES))
    for _ in range(_ROUNDS):
        centres = kernel.scale(rows[:, :width])
        root = kernel.inverse_root(centres).astype(np.float32)
        scores = root.T @ root @ kernel.between(centres, scaled)
        rows = sample[np.argpartition(-scores, matches - 1, axis=1)[:, :matches]].mean(axis=1)
        rows[:, :width] = (rows[:, :width] + texts) / 2
    return rows


def borne_out(prototypes: Prototypes, rows: Floats, given: Mask, space: LabelSpace) -> Prototypes:
    """With the strengths that fit the answers best, and without those that mislead or say nothing.

    This is generalised least squares. The classes share a prior, so a few answers judge a whole codebook.
    """
    count, classes = len(prototypes.classes), prototypes.classes
    if len(rows) < 2:
        return prototypes
    kernel, rates = _fixed_kernel(rows.shape[1], _JUDGING_WEIGHT), class_rates(given)
    root = kernel.inverse_root(kernel.scale(np.vstack([prototypes.rows, rows])))[count:]
    hints = -root[:, :count] @ prototypes.targets(rates)[:, classes]
    answers = root[:, count:] @ (given - rates)[:, classes]
    variance = np.square(answers).mean() + 1e-6
    precision, evidence = np.square(hints).sum(axis=0) / variance, (hints * answers).sum(axis=0) / variance
    shared = (evidence.sum() + 1 / _SHARED_SPREAD**2) / (precision.sum() + 1 / _SHARED_SPREAD**2)
    strengths = (evidence + shared / _CLASS_SPREAD**2) / (precision + 1 / _CLASS_SPREAD**2)
    kept = np.minimum(strengths, shared) > _WEAKEST
    strongest = _STRONGEST_OF_SEVERAL if space.multiple else _STRONGEST_OF_ONE
    return Prototypes(classes[kept], prototypes.rows[kept], np.minimum(strengths[kept], strongest))


def class_rates(given: Floats | Mask) -> Floats:
    """The share of the rows that have each class. It is never 0 or 1."""
    return np.asarray((given.sum(axis=0) + 1 / max(given.shape[1], 2)) / (len(given) + 1), np.float32)


def _fixed_kernel(width: int, view_weight: float) -> Kernel:
    return Kernel(np.full(width, view_weight**0.5, np.float32), _NOISE, rough=False)
