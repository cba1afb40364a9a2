"""What the classes' names and descriptions say about an item, and how far the answers bear that out."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.learning import Features
from alapp.learn.kernel import Kernel, inverse_root

# Two letters or more, or one ideograph.
_WORD = re.compile(r"[^\W\d_]{2,}|[\u3400-\u9fff]")
_VIEW_WEIGHT = 1.0
_NOISE = 0.1
_TRUST = 1.0
_TRUST_SPREAD = 0.5
_CLASS_SPREAD = 0.2


@dataclass(frozen=True, eq=False)
class Codebook:
    """A Gaussian process fitted to the classes' texts alone. It is the prior mean of the answers' process."""

    kernel: Kernel
    centres: Floats
    weights: Floats
    """Shaped (texts, classes)."""

    @property
    def classes(self) -> Ints:
        """Those that it says something about."""
        return np.flatnonzero(self.weights.any(axis=0))

    def scores(self, rows: Floats) -> Floats:
        scaled = self.kernel.scale(rows[:, : self.centres.shape[1]])
        return np.asarray(self.kernel.between(scaled, self.centres) @ self.weights)

    def only(self, classes: Ints) -> Codebook:
        return replace(self, weights=self.weights[:, classes])

    def trusted(self, kernel: Kernel, rows: Floats, targets: Floats) -> Codebook:
        """Scaled by generalised least squares on the answers: a misleading text ends with no weight."""
        if len(rows) < 2:
            return self
        root = inverse_root(kernel.among(kernel.scale(rows)) + kernel.noise * np.eye(len(rows)))
        hints, answers = root @ self.scores(rows), root @ targets
        variance = np.square(answers).mean() + 1e-6
        precision, evidence = (
            np.square(hints).sum(axis=0) / variance,
            (hints * answers).sum(axis=0) / variance,
        )
        shared = (evidence.sum() + _TRUST / _TRUST_SPREAD**2) / (precision.sum() + 1 / _TRUST_SPREAD**2)
        trust = (evidence + shared / _CLASS_SPREAD**2) / (precision + 1 / _CLASS_SPREAD**2)
        return replace(self, weights=self.weights * np.maximum(trust, 0).astype(np.float32))


def read_codebook(features: Features, class_texts: Sequence[Sequence[str]]) -> Codebook | None:
    """`None` if the pool has no text, or no class has a text that means something."""
    if features.embed is None or not (entries := _meaningful(class_texts)):
        return None
    owners, texts = zip(*entries, strict=True)
    rows = features.embed(texts)
    kernel = Kernel(np.full(rows.shape[1], _VIEW_WEIGHT**0.5, np.float32), _NOISE, rough=False)
    centres, targets = kernel.scale(rows), np.eye(len(class_texts))[list(owners)]
    weights = np.linalg.solve(kernel.among(centres) + _NOISE * np.eye(len(rows)), targets)
    return Codebook(kernel, centres, weights.astype(np.float32))


def _meaningful(class_texts: Sequence[Sequence[str]]) -> list[tuple[int, str]]:
    """Leaves out texts without a word (`A`, `3`), and those whose words another class has too (`class_7`)."""
    worded = [{tuple(_WORD.findall(text.casefold())): text for text in texts} for texts in class_texts]
    uses = Counter(words for texts in worded for words in texts)
    return [
        (position, text.replace("_", " "))
        for position, texts in enumerate(worded)
        for words, text in texts.items()
        if words and uses[words] == 1
    ]
