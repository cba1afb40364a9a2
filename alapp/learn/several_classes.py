"""Any number of classes an item. One process serves all classes, so the cost barely grows with them."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from alapp.core.arrays import Floats, Mask
from alapp.core.labels import Labels
from alapp.core.learning import Features
from alapp.learn import committee
from alapp.learn.codebook import Prototypes, class_rates
from alapp.learn.decision import Thresholds, best_thresholds, even_odds
from alapp.learn.gaussian_process import GaussianProcess, fit_process, rare_first
from alapp.learn.link import Link, fit_link

_LEAST_SHARE_ASKED = 0.2


@dataclass(frozen=True, eq=False)
class SetClassifier:
    """Predicts from rows of `Features.detail`, of any pool. Each class has its own probability."""

    process: GaussianProcess
    link: Link
    expected: Thresholds
    draws: Floats

    def predict(self, rows: Floats) -> Floats:
        return np.asarray(expit(self.link.logits(self.process.scores(rows))))

    def committee(self, rows: Floats) -> Floats:
        scores, deviation = self.process.scores_and_deviation(rows)
        shifts = committee.shifts(self.draws, deviation, self.link.sharpness)
        return np.asarray(expit(self.link.logits(scores) + shifts))

    def decide(self, probabilities: Floats) -> Labels:
        return Labels.from_members(self.expected.decide(probabilities))

    def expecting(self, answered: Floats, probabilities: Floats, weights: Floats) -> SetClassifier:
        return replace(self, expected=best_thresholds(answered, probabilities, weights))


def fit_set_classifier(
    features: Features,
    rows: Floats,
    given: Mask,
    unasked: Mask,
    prototypes: Prototypes,
    rng: np.random.Generator,
) -> tuple[SetClassifier, Floats]:
    """As `fit_classifier`. `unasked` marks the classes that did not exist when a row was answered."""
    count = given.shape[1]
    draws, order = committee.draw(count, rng), rare_first(given, rng)

    def fit(targets: Floats) -> tuple[GaussianProcess, Link, Floats]:
        rates = class_rates(targets)
        process, scores = fit_process(features, rows, targets, rates, order, prototypes)
        link = fit_link(scores, given, ~unasked, rates, rng)
        return process, link, expit(link.logits(scores))

    process, link, held_out = fit(given.astype(np.float32))
    if unasked.any():
        asked = np.maximum(1 - unasked.mean(axis=0), _LEAST_SHARE_ASKED)
        hidden = np.minimum((1 - asked) / asked * held_out / np.maximum(1 - held_out, 1e-6), 1)
        process, link, held_out = fit(np.where(unasked, hidden, given).astype(np.float32))
    return SetClassifier(process, link, even_odds(count), draws), held_out
