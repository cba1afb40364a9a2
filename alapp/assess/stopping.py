"""Whether another label is worth having."""

import numpy as np

from alapp.core.arrays import Floats, Ints, Mask

FEWEST_EXAMPLES = 10
"""Of a class, before anything is said about how well it is learned."""
_TEACHING = 0.5
"""The share of the model's forecast fall in cost that is teaching, beyond settling the item itself."""
_SETTLED_DOUBT = 0.1
_HARDEST = 20
_CALM_ANSWERS = 80
_GUESSING_SKILL = 0.1
"""Above zero, since choosing the questions makes even random answers look a little predictable."""
_FLAT_PACE = 0.05
_ENOUGH_FOR_A_PLATEAU = 400


def teaching_value(mistake_cost: float, learned: int, pace: float, ahead: Floats | float = 0.0) -> Floats:
    """What one label saves on the other items, `ahead` labels from now, if costs fall at `pace`."""
    later = learned + np.asarray(ahead)
    return np.asarray(_TEACHING * pace * mistake_cost * (learned / later) ** pace / later)


def label_pays(risks: Floats, prices: Floats, teaching: float) -> bool:
    """Whether the next questions are expected to save more than they cost."""
    return bool(risks.mean() + teaching > prices.mean()) or not prices.any()


def labels_worth_buying(
    risks: Floats, price: float, items: int, mistake_cost: float, learned: int, pace: float
) -> int:
    """Roughly how many of `items` will still pay. `risks` is a fair sample of theirs."""
    ahead = np.linspace(0, items, len(risks), endpoint=False)
    shrunk = np.sort(risks)[::-1] * (learned / (learned + ahead)) ** (pace / 2)
    pays = shrunk + teaching_value(mistake_cost, learned, pace, ahead) > price
    return items if pays.all() else int(ahead[pays.argmin()])


def is_settled(doubts: Floats, items: int, examples: Ints, surprises: Mask) -> bool:
    """The model is sure even where it doubts most, and has earned the right to be.

    `doubts` is a fair sample. `surprises` marks the latest answers that went against the model's guess.
    """
    # A model that has hardly seen a class is sure that nothing else belongs to it.
    if examples.min() < FEWEST_EXAMPLES or len(surprises) < _CALM_ANSWERS or surprises[:_CALM_ANSWERS].any():
        return False
    hardest = max(1, round(_HARDEST * len(doubts) / items))
    return bool(np.sort(doubts)[-hardest:].mean() < _SETTLED_DOUBT)


def is_stuck(skill: float, pace: float, learned: int) -> bool:
    """The model is no better than a guess, or has long been getting no surer."""
    return skill < _GUESSING_SKILL or (learned >= _ENOUGH_FOR_A_PLATEAU and pace < _FLAT_PACE)
