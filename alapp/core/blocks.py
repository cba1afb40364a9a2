"""What the cluster strategies offer and report."""

from dataclasses import dataclass

from alapp.core.arrays import Ints

DISTRIBUTIONS = ("mincurve", "v", "uniform", "binomial", "general")
DEFAULT_DISTRIBUTION = "mincurve"
DEFAULT_SHAPE = (4.0, 1.0, 1.0, 1.0, 4.0)


@dataclass(frozen=True, eq=False)
class BlockView:
    """A block as the window shows it. `needed` answers close it, if they all agree."""

    items: Ints
    answers: int
    needed: int
    label: str | None
    confidence: float
