"""Gives new classes their ids, colours and keys."""

import colorsys
import secrets
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count

import numpy as np

from alapp.core.errors import AlappError
from alapp.core.events import Event
from alapp.core.text import tr
from alapp.core.values import Answer, LabelClass, names_in
from alapp.pool.pool import Pool
from alapp.project.state.class_list import definition

MOST_CLASSES = 1_000
_LONGEST_NAME = 500
# How Python, NumPy and pandas print an empty cell.
_NO_VALUE = ("None", "nan", "NaN", "<NA>", "NaT")
_KEYS = tuple("1234567890")
# Okabe and Ito's colours, then Paul Tol's: both sets stay distinct with colour blindness.
_COLOURS = (
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00",
    "#999933", "#882255", "#44aa99", "#6655cc", "#ddcc77", "#888888",
)  # fmt: skip
_GOLDEN_TURN = 0.381966


def checked_name(name: object, *, multiple: bool = False) -> str:
    is_missing = not isinstance(name, str) and str(name) in _NO_VALUE
    cleaned = "" if is_missing else str(name).strip()
    if not cleaned:
        raise AlappError(tr("A class needs a name."))
    if len(cleaned) > _LONGEST_NAME or any("\ud800" <= letter <= "\udfff" for letter in cleaned):
        raise AlappError(tr("A class name must be plain text of at most {most} letters.", most=_LONGEST_NAME))
    if multiple and "|" in cleaned:
        raise AlappError(
            tr(
                "“{name}” holds a bar (|), which joins an item's classes in exports. Choose another name.",
                name=cleaned,
            )
        )
    return cleaned


def new_classes(names: Iterable[str], existing: Sequence[LabelClass]) -> list[LabelClass]:
    """A class for each of these checked names that `existing` lacks."""
    taken = {each.name for each in existing}
    wanted = [name for name in dict.fromkeys(names) if name not in taken]
    if len(existing) + len(wanted) > MOST_CLASSES:
        raise AlappError(
            tr(
                "That would make {count} classes; the limit is {most}. Check where the labels come from.",
                count=f"{len(existing) + len(wanted):,}",
                most=f"{MOST_CLASSES:,}",
            )
        )
    used = {each.key for each in existing} | {each.colour for each in existing}
    # A class named "0" that answered to the key 1 would be a trap.
    own_keys = {name for name in wanted if name in _KEYS and name not in used}
    keys = (key for key in _KEYS if key not in used | own_keys)
    colours = (colour for colour in map(_colour, count()) if colour not in used)
    # Ids are random, so that copies of a project agree on the classes they share and on no others.
    return [
        LabelClass(
            1 + secrets.randbelow(2**31 - 1),
            name,
            next(colours),
            name if name in own_keys else next(keys, ""),
        )
        for name in wanted
    ]


def _colour(number: int) -> str:
    if number < len(_COLOURS):
        return _COLOURS[number]
    channels = colorsys.hsv_to_rgb(number * _GOLDEN_TURN % 1, 0.6, 0.6 + 0.1 * (number % 3))
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)


def import_events(
    pool: Pool, names: Mapping[int, Answer], classes: Sequence[LabelClass], *, multiple: bool
) -> list[Event]:
    """The definitions of any new classes, then an imported answer for each item."""
    definitions, answers = answer_events(names, classes, multiple=multiple)
    keys = pool.keys.take(np.array(list(answers), np.int64)).to_pylist()
    return definitions + [
        Event("answer", item, key, answer.class_id, method="import", class_set=answer.class_set)
        for (item, answer), key in zip(answers.items(), keys, strict=True)
    ]


def answer_events(
    names: Mapping[int, Answer], classes: Sequence[LabelClass], *, multiple: bool
) -> tuple[list[Event], dict[int, Event]]:
    """The definitions of any new classes, and for each item an answer that names its classes."""
    cleaned = {answer: _checked_names(answer, multiple) for answer in dict.fromkeys(names.values())}
    added = new_classes(chain.from_iterable(cleaned.values()), classes)
    ids = {each.name: each.id for each in (*classes, *added)}
    events = {answer: Event("answer").naming([ids[name] for name in its]) for answer, its in cleaned.items()}
    return [*map(definition, added)], {int(item): events[answer] for item, answer in names.items()}


def as_answer(given: object) -> Answer:
    """From what a script passes: a name, or any collection of names."""
    if isinstance(given, Mapping):
        raise AlappError(tr("Give the classes as a list of names."))
    if isinstance(given, Iterable) and not isinstance(given, str | bytes):
        return frozenset(map(checked_name, given))
    return checked_name(given)


def _checked_names(answer: Answer, multiple: bool) -> list[str]:
    names = names_in(answer)
    if len(names) != 1 and not multiple:
        raise AlappError(
            tr("Each item has one class here. Give one name, or let items have several classes first.")
        )
    return sorted({checked_name(name, multiple=multiple) for name in names})
