"""What stream mode decides and reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Decision:
    """Whether one arrival is asked. `score` and `threshold` are `None` while there is no model."""

    item: int
    score: float | None
    threshold: float | None
    asked: bool
    by_chance: bool
    owed: float
    """How many questions the stream is behind its share after this one; negative when it is ahead."""


@dataclass(frozen=True)
class StreamSettings:
    share: float
    first_arrival: int
    """Items from here on came after the stream began. Earlier ones are the backlog."""
    with_backlog: bool
    """Also go through the backlog, in order, at the user's pace."""


@dataclass(frozen=True)
class StreamStatus:
    seen: int
    asked: int
    waiting: int
    """Asked, and not yet answered or skipped."""
    to_come: int
    problem: str
    """Why the source cannot be watched just now, or empty."""
