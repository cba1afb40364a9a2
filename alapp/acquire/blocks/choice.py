"""The label-distribution model that a strategy's options name."""

import math
from collections.abc import Mapping
from numbers import Real

from alapp.acquire.blocks.models import (
    Binomial,
    Distribution,
    DrawnShape,
    Shaped,
    Uniform,
    mincurve_shape,
    v_shape,
)
from alapp.core.blocks import DEFAULT_DISTRIBUTION, DEFAULT_SHAPE, DISTRIBUTIONS
from alapp.core.errors import AlappError
from alapp.core.text import tr

_OWN_OPTION = {"general": "shape", "binomial": "p"}


def distribution_for(strategy: str, options: Mapping[str, object], classes: int) -> Distribution:
    """Raises `AlappError` for options that the strategy cannot use."""
    name = str(options.get("distribution", DEFAULT_DISTRIBUTION)).lower() if strategy == "cats" else "uniform"
    if name not in DISTRIBUTIONS:
        raise AlappError(
            tr(
                "There is no distribution called {name!r}. Choose one of: {names}.",
                name=name,
                names=", ".join(DISTRIBUTIONS),
            )
        )
    allowed = ("distribution", _OWN_OPTION.get(name)) if strategy == "cats" else ()
    for option in options:
        if option not in allowed:
            raise AlappError(
                tr(
                    "The option {option!r} does not apply to this choice of {strategy}. Leave it out.",
                    option=option,
                    strategy=strategy,
                )
            )
    if name == "uniform":
        # This is 1 for two classes, and keeps a block's quota from growing with their number.
        return Uniform(2 / classes)
    if name == "binomial":
        first = _first_share(options.get("p", 1 / classes))
        return Binomial((first, *[(1 - first) / (classes - 1)] * (classes - 1)))
    if name == "general":
        return Shaped(DrawnShape(_heights(options.get("shape", DEFAULT_SHAPE))))
    return Shaped(v_shape if name == "v" else mincurve_shape)


def _first_share(share: object) -> float:
    if not isinstance(share, Real) or not 0 < float(share) < 1:
        raise AlappError(tr("p is the first class's share of the items. Give a number above 0 and below 1."))
    return float(share)


def _heights(shape: object) -> tuple[float, ...]:
    given = shape if isinstance(shape, list | tuple) else ()
    heights = tuple(float(height) if isinstance(height, Real) else math.nan for height in given)
    if len(heights) < 2 or not all(0 <= height < math.inf for height in heights) or not any(heights):
        raise AlappError(
            tr("A shape is a list of two or more heights, none negative and not all 0, such as 4, 1, 4.")
        )
    return heights
