"""Cells that join several classes, such as `a|b`, `a; b` or `a, b`."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from statistics import fmean

from alapp.core.sources import Problem
from alapp.core.text import tr
from alapp.pool.values.cells import shorten

_COMMAS = ",，、"
# The less likely a mark is within a class's name, the earlier it comes.
_SEPARATORS = ("|｜", "\r\n", ";；", _COMMAS)
_ENCLOSED = r'[(\[（][^()\[\]（）\n]*[)\]）]|"[^"\n]*"'
_NOTHING = "(?!)"
_MOST_CLASSES = 300
_MOST_WORDS = 3


def split_cells(
    cells: Collection[str], known: Collection[str] = ()
) -> tuple[dict[str, list[str]], list[Problem]]:
    """The classes in each of a column's distinct cells, and notes where that is in doubt.

    `known` names are never split.
    """
    whole = _pattern_of(known)
    separator, *weaker = _occurring([re.sub(whole, "", cell) for cell in cells]) or ["\n"]
    classes = {cell: [cell] if cell in known else _split(cell, separator, whole) for cell in cells}
    doubts = list(_never_apart(classes.values(), known)) if separator == _COMMAS else []
    for marks in weaker:
        names = dict.fromkeys(chain.from_iterable(classes.values()))
        parts = {name: [name] if name in known else _split(name, marks, whole) for name in names}
        uses = Counter(chain(known, *parts.values()))
        joined = [name for name in names if len(parts[name]) > 1]
        of_classes = [name for name in joined if all(uses[part] > 1 for part in parts[name])]
        # Several people filled in the column, each with a separator of their own.
        if len(of_classes) > max(1, len(joined) / 2):
            classes = {cell: [p for name in each for p in parts[name]] for cell, each in classes.items()}
            doubts.append(_taken_as_several(of_classes[0]))
        else:
            doubts += map(_taken_as_one, of_classes)
    return classes, doubts


def look_joined(cells: Collection[str]) -> bool:
    """Whether a column's distinct cells are lists of classes, rather than prose or `Lyon, France`."""
    separator = next(iter(_occurring(cells)), "\n")
    rows = [_split(cell, separator) for cell in cells]
    if not (joined := [name for row in rows if len(row) > 1 for name in row]):
        return False
    places = defaultdict(set)
    for row in rows:
        for at, name in enumerate(row):
            places[name].add(at if len(row) > 1 else -1)
    # A class turns up alone, or at different places in the list.
    if 3 * sum(len(places[name]) > 1 for name in joined) >= len(joined):
        return True
    are_names = len(places) <= _MOST_CLASSES and fmean(len(name.split()) for name in places) <= _MOST_WORDS
    return separator != _COMMAS and are_names


def _occurring(cells: Iterable[str]) -> list[str]:
    text = "\0".join(re.sub(_ENCLOSED, "", cell) for cell in cells)
    return [marks for marks in _SEPARATORS if any(mark in text for mark in marks)]


def _pattern_of(known: Iterable[str]) -> str:
    """Matches a name that holds a separator, where it stands between separators."""
    marks = "".join(_SEPARATORS)
    names = sorted((name for name in known if set(name) & set(marks)), key=len, reverse=True)
    return rf"(?<![^{marks}])\s*(?:{'|'.join(map(re.escape, names))})\s*(?![^{marks}])" if names else _NOTHING


def _split(cell: str, marks: str, whole: str = _NOTHING) -> list[str]:
    """Also at line ends, but never within brackets, quotes or what `whole` matches."""
    parts = (part.strip() for part in re.findall(rf"(?:{whole}|{_ENCLOSED}|[^{marks}\r\n])+", cell))
    return [part[1:-1] if re.fullmatch(r'"[^"]+"', part) else part for part in parts if part]


def _never_apart(rows: Collection[Sequence[str]], known: Collection[str]) -> Iterator[Problem]:
    """Neighbours that only occur together may be one name with a comma in it."""
    uses = Counter(chain(known, *rows))
    for (first, second), count in Counter(chain.from_iterable(map(pairwise, rows))).items():
        if count == uses[first] == uses[second] and not (first + second).isdigit():
            yield _taken_as_several(f"{first}, {second}")


def _taken_as_several(text: str) -> Problem:
    reason = tr(
        "“{cell}” was taken as several classes. If it is one, write it as ['{cell}'].", cell=shorten(text)
    )
    return Problem(text, reason)


def _taken_as_one(text: str) -> Problem:
    reason = tr(
        "“{cell}” was taken as one class. If it is several, join them as in the other cells.",
        cell=shorten(text),
    )
    return Problem(text, reason)
