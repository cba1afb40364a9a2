"""The ways of choosing questions that a user can pick from."""

from dataclasses import dataclass

import numpy as np

from alapp.acquire.draws import lottery
from alapp.acquire.scores import SCORES, expected_cost
from alapp.core.arrays import Floats, Ints
from alapp.core.learning import Model, RankRequest
from alapp.core.text import tr_later

# Copies multiply what an answer settles, but not what it teaches.
_COPIES_POWER = 0.25

MOST_LIKELY = "most-likely"


@dataclass(frozen=True)
class Strategy:
    """Pass `title`, `summary` and `formula` to `tr` to show them."""

    name: str
    title: str
    summary: str
    formula: str
    uses_committee: bool = False
    uses_blocks: bool = False
    """Cluster blocks choose the questions. Where a score is needed, it is that of `auto`."""


_ALL = (
    Strategy(
        "auto",
        tr_later("Auto"),
        tr_later("The best choice for most data: surveys the pool, then asks where an answer helps most."),
        tr_later("Cluster centres first, then the close calls that remove the most posterior variance"),
    ),
    Strategy(
        "random",
        tr_later("Random"),
        tr_later("Gives a fair sample of the pool, but needs the most answers."),
        tr_later("Uniform sampling without replacement"),
    ),
    Strategy(
        MOST_LIKELY,
        tr_later("Most likely first"),
        tr_later("Helps to find all of a rare class, having looked at as few items as possible."),
        tr_later("Kernel ridge regression of the sought classes against the rest, highest score first"),
    ),
    Strategy(
        "entropy",
        tr_later("Most uncertain"),
        tr_later("Helps when an item could belong to any of several classes."),
        tr_later("Entropy: H(p) = −Σ p log₂ p"),
    ),
    Strategy(
        "least-confidence",
        tr_later("Weakest guess"),
        tr_later("Helps to catch the items that the model most likely has wrong."),
        tr_later("Least confidence: 1 − max p"),
    ),
    Strategy(
        "smallest-margin",
        tr_later("Closest call"),
        tr_later("Helps to sharpen the line between two classes that look alike."),
        tr_later("Smallest margin: 1 − (first − second of p)"),
    ),
    Strategy(
        "largest-margin",
        tr_later("Nothing ruled out"),
        tr_later("Helps with a few classes, by asking where not even one can be ruled out."),
        tr_later("Largest margin: 1 − (max p − min p)"),
    ),
    Strategy(
        "qbc-votes",
        tr_later("Split vote"),
        tr_later("Helps early on, when several models fit your answers yet pick different classes."),
        tr_later("Query by committee: the number of ordered pairs of members whose top classes differ"),
        uses_committee=True,
    ),
    Strategy(
        "qbc-kl",
        tr_later("Differing opinions"),
        tr_later("Helps when several models pick the same class but differ in how sure they are."),
        tr_later("Query by committee: Σ KL(pᵢ, pⱼ) over ordered pairs of members"),
        uses_committee=True,
    ),
    Strategy(
        "bald",
        tr_later("Most to learn"),
        tr_later("Helps with noisy data, by passing over items that more answers would not clear up."),
        tr_later("BALD: H(p) − mean H(pᵢ)"),
        uses_committee=True,
    ),
    Strategy(
        "expected-cost",
        tr_later("Costliest mistake"),
        tr_later("Helps when some mistakes, or some answers, cost more than others."),
        tr_later("Expected cost: minⱼ Σₖ pₖ M[k][j], divided by the cost of the item's label"),
    ),
    Strategy(
        "alec",
        tr_later("Cluster blocks: sample"),
        tr_later("Helps when similar items share a class: a few answers label a whole block."),
        tr_later("ALEC: active learning through density clustering"),
        uses_blocks=True,
    ),
    Strategy(
        "cadu",
        tr_later("Cluster blocks: by cost"),
        tr_later("Helps when you know your costs: asks in each block only while that pays."),
        tr_later("CADU: cost-sensitive active learning with a uniform model of label distribution"),
        uses_blocks=True,
    ),
    Strategy(
        "cats",
        tr_later("Cluster blocks: by cost and purity"),
        tr_later("Helps when you know your costs, and roughly how mixed the blocks tend to be."),
        tr_later("CATS: cost-sensitive active learning through statistical methods"),
        uses_blocks=True,
    ),
)
STRATEGIES: dict[str, Strategy] = {strategy.name: strategy for strategy in _ALL}


def is_auto(strategy: str) -> bool:
    return strategy == "auto" or STRATEGIES[strategy].uses_blocks


def score_items(
    strategy: str, model: Model, items: Ints, request: RankRequest, probabilities: Floats | None = None
) -> Floats:
    """Each item's score under the named strategy. Pass `model.predict(items)` if it is already at hand."""
    if strategy == "random":
        return lottery(items, request.seed)
    if STRATEGIES[strategy].uses_committee:
        return SCORES[strategy](model.committee(items), request.space)
    members = (model.predict(items) if probabilities is None else probabilities)[np.newaxis]
    if strategy == MOST_LIKELY:
        return request.space.chances_of_any(members[0], request.sought)
    prices = 1.0 if request.label_costs is None else request.label_costs[items]
    if strategy == "expected-cost":
        return expected_cost(members, request.mistake_costs, prices, request.space)
    if not is_auto(strategy):
        return SCORES[strategy](members, request.space)
    if request.has_goal:
        return np.asarray(
            expected_cost(members, request.mistake_costs, prices, request.space) * request.copies[items]
        )
    return np.asarray(model.ambiguity(members[0]) * request.copies[items] ** _COPIES_POWER)
