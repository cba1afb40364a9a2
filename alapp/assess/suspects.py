"""Answers that the other answers contradict."""

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.labels import Labels
from alapp.core.learning import Model


def doubts(model: Model, answers: Labels) -> tuple[Ints, Floats, Ints]:
    """The answered items, most doubted first; the doubt of each, from 0 to 1; and its likeliest other class.

    A doubt above one half means that the other answers favour the other class.
    """
    labels, still_answered = answers.classes, answers[model.trained_on].known
    items, others = model.trained_on[still_answered], model.held_out[still_answered]
    # A class may have been added since the model was fitted.
    others = np.pad(others, ((0, 0), (0, max(0, labels.max(initial=0) + 1 - others.shape[1]))))
    given = np.arange(len(items)), labels[items]
    support = others[given]
    others[given] = -1
    doubt = (1 + others.max(axis=1) - support) / 2
    order = np.argsort(-doubt, kind="stable")
    return items[order], doubt[order], others.argmax(axis=1)[order]
