"""How an item and its class are put into words."""

from alapp.core.text import tr
from alapp.project.explore.items import Items

_EXCERPT = 160


def title(items: Items, item: int) -> str:
    """A picture's path, or a row's key."""
    key = items.shown_key(item)
    return key if items.kind == "images" else tr("Row {key}", key=key)


def name(items: Items, item: int) -> str:
    """As `title`, but a row with free text goes by its first words."""
    texts = (cell for column, cell in items.row(item) if column.role == "text" and cell.strip())
    text = "" if items.kind == "images" else next(texts, "")
    return shortened(text, _EXCERPT) or title(items, item)


def suggestion(class_name: str, confidence: float) -> str:
    return tr("Suggested: {name} ({confidence})", name=class_name, confidence=percent(confidence))


def percent(confidence: float) -> str:
    """Rounded down, so that only certainty reads as 100%."""
    return f"{int(confidence * 100)}%"


def shortened(text: str, length: int) -> str:
    """On one line."""
    return " ".join(text[:length].split()) + "…" * (len(text) > length)
