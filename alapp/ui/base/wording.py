"""Short phrases that several views share."""

from alapp.core.text import tr


def suggestion(class_name: str, confidence: float) -> str:
    return tr("Suggested: {name} ({confidence})", name=class_name, confidence=percent(confidence))


def percent(confidence: float) -> str:
    """Rounded down, so that only certainty reads as 100%."""
    return f"{int(confidence * 100)}%"


def shortened(text: str, length: int) -> str:
    """On one line."""
    return " ".join(text[:length].split()) + "…" * (len(text) > length)
