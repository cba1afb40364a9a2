"""When the work is done, and what a passed audit certifies."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class LeastCost:
    """Stop when another label is not expected to pay for itself."""


@dataclass(frozen=True)
class ErrorBound:
    """At most `max_error` of the exported labels are wrong."""

    max_error: float
    confidence: float = 0.95


@dataclass(frozen=True)
class MissBound:
    """At most `max_missed` of the items that belong to `classes` are exported as something else."""

    classes: Sequence[str]
    max_missed: float
    confidence: float = 0.95


Goal = LeastCost | ErrorBound | MissBound


@dataclass(frozen=True)
class Certificate:
    bound: float
    confidence: float
    sample_size: int
    errors_found: int
