"""Gives new classes their ids, colours and keys."""

import colorsys
import secrets
from collections.abc import Iterable, Sequence
from itertools import count

from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.core.values import LabelClass

MOST_CLASSES = 1_000
_LONGEST_NAME = 500
_KEYS = tuple("1234567890")
# Okabe and Ito's colours, then Paul Tol's: both sets stay distinct with colour blindness.
_COLOURS = (
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00",
    "#999933", "#882255", "#44aa99", "#6655cc", "#ddcc77", "#888888",
)  # fmt: skip
_GOLDEN_TURN = 0.381966


def checked_name(name: object) -> str:
    cleaned = "" if name is None else str(name).strip()
    if not cleaned:
        raise AlappError(tr("A class needs a name."))
    if len(cleaned) > _LONGEST_NAME or any("\ud800" <= letter <= "\udfff" for letter in cleaned):
        raise AlappError(tr("A class name must be plain text of at most {most} letters.", most=_LONGEST_NAME))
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
