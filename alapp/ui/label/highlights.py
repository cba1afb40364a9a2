"""Text as markup in which chosen words are marked, and nothing else is interpreted."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtGui import QColor

from alapp.core.values import LabelClass
from alapp.core.words import finder
from alapp.ui.base import plain, theme
from alapp.ui.items.row_delegate import FOUND_COLOUR

_LIGHT_TINT, _DARK_TINT = 0.34, 0.46


class Highlight(NamedTuple):
    pattern: re.Pattern[str]
    colour: str = FOUND_COLOUR
    is_line: bool = False
    """An underline, which can show together with another highlight's background."""

    @property
    def style(self) -> str:
        if self.is_line:
            return (
                f"text-decoration:underline; font-weight:600; color:{getattr(theme.colours(), self.colour)}"
            )
        # A tint of the page's own colour keeps the text readable in either theme.
        colour, tint = QColor(self.colour), _DARK_TINT if theme.colours() is theme.DARK else _LIGHT_TINT
        # A class may be yellow too, so the words of a search are also bold.
        weight = "font-weight:600; " * (self.colour == FOUND_COLOUR)
        return f"{weight}background-color:rgba({colour.red()},{colour.green()},{colour.blue()},{tint})"


def keyword_highlights(classes: Iterable[LabelClass]) -> list[Highlight]:
    return [Highlight(pattern, each.colour) for each in classes if (pattern := _finder(each.keywords))]


def marked(text: str, highlights: Sequence[Highlight]) -> str:
    """Where backgrounds overlap, the later one shows."""
    toggles: dict[int, list[int]] = defaultdict(list, {0: [], len(text): []})
    for number, highlight in enumerate(highlights):
        for found in highlight.pattern.finditer(text):
            toggles[found.start()].append(number)
            toggles[found.end()].append(number)
    styles, active, parts = [each.style for each in highlights], set[int](), []
    for start, end in pairwise(sorted(toggles)):
        for number in toggles[start]:
            active ^= {number}
        part, style = plain.markup(text[start:end]), "; ".join(styles[number] for number in sorted(active))
        parts.append(f'<span style="{style}">{part}</span>' if style else part)
    return "".join(parts)


@lru_cache(1024)
def _finder(keywords: tuple[str, ...]) -> re.Pattern[str] | None:
    return finder(keywords)
