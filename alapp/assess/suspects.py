"""Answers that the other answers contradict."""

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.label_space import ONE_CLASS, LabelSpace
from alapp.core.labels import Labels
from alapp.core.learning import Model


def doubts(model: Model, answers: Labels, space: LabelSpace = ONE_CLASS) -> tuple[Ints, Floats, Ints]:
    """The answered items, most doubted first; the doubt of each, from 0 to 1; and its rival class.

    The rival is the likeliest other class or, for sets, the class that is most wrongly present or absent.
    A doubt above one half means that the other answers favour the rival over the answer.
    """
    still_answered = answers[model.trained_on].known
    items, others = model.trained_on[still_answered], model.held_out[still_answered]
    # A class may have been added since the model was fitted.
    known = others.shape[1]
    count = max([known, *(max(label) + 1 for label in answers[items].distinct()[0] if label)])
    others = np.pad(others, ((0, 0), (0, count - known)))
    given = answers[items].members(count)
    if space.multiple:
        # A slip could add any of the classes, and the model knows little of one with few examples.
        benefit = count * others + 1 / given.sum(axis=0).clip(1)
        against = np.where(given, (1 - others) / (1 - others + benefit), others)
        against[:, known:] = 0
    else:
        against = np.where(given, -1, (1 + others - others[given][:, np.newaxis]) / 2)
    doubt = against.max(axis=1)
    order = np.argsort(-doubt, kind="stable")
    return items[order], doubt[order], against.argmax(axis=1)[order]


def likeliest_to_have(model: Model, position: int, items: Ints) -> Ints:
    """Answered `items`, likeliest first to have a class that was added after their answers.

    `model` must have a column for the class. An item's own answer has no say, since it lacks the class.
    """
    chances = model.predict(items)[:, position]
    _, ours, theirs = np.intersect1d(items, model.trained_on, return_indices=True)
    chances[ours] = model.held_out[theirs, position]
    return items[np.argsort(-chances, kind="stable")]
