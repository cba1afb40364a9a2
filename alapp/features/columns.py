"""A table's number, date and category columns as blocks of numbers, and each column as a view."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc

from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool

NUMBERS = "numbers"
CATEGORIES = "categories"

_SAMPLE = 20_000
_WILD = 2
_WAVES = 4
_GRID = 256
_MOST_DEVIATIONS = 6
_WIDEST_CATEGORY = 48
# Bounds on all columns together: a wide table gets fewer waves, and a long one narrower categories.
_MOST_DIMENSIONS = 600
_MOST_CELLS = 120_000_000


def column_blocks(pool: Pool, progress: Progress) -> dict[str, Floats]:
    """Standardised numbers, NaN where empty, and category codes. Columns that tell nothing are left out."""
    numbers, categories = [], []
    learned = [column for column in pool.columns if column.learned]
    for done, column in enumerate(learned):
        progress.report(tr("Analysing the columns"), done, len(learned))
        if column.role in ("number", "date"):
            values = pool.numbers(column.name)
            known = values[np.isfinite(values) & pool.present]
            if len(known) and known.min() < known.max():
                numbers.append(_standardised(values, known))
            elif 0 < len(known) < np.count_nonzero(pool.present):
                categories.append(np.isfinite(values).astype(np.float32))
        elif column.role == "category":
            ranks = pc.rank(pool.texts(column.name).fill_null(""), tiebreaker="dense").to_numpy()
            codes = _by_frequency(ranks.astype(np.intp), pool.present)
            if codes.any():
                categories.append(codes.astype(np.float32))
    blocks = {NUMBERS: numbers, CATEGORIES: categories}
    return {name: np.array(columns).T for name, columns in blocks.items() if columns}


def _standardised(values: Floats, known: Floats) -> Floats:
    """A wild value, such as a typing slip, is first pulled in: it would flatten all the others."""
    # Dividing first keeps the squares of huge values finite.
    largest = np.abs(known).max()
    low, high = np.quantile(known[:: 1 + len(known) // _SAMPLE] / largest, [0.01, 0.99])
    reach = _WILD * (high - low) if high > low else np.inf
    values, known = ((some / largest).clip(low - reach, high + reach) for some in (values, known))
    return np.asarray((values - known.mean()) / max(float(known.std()), 1e-300), np.float32)


def _by_frequency(values: Ints, present: Mask) -> Ints:
    """0 for the commonest value. Values that occur once share the last code, so an id is a constant."""
    counts = np.bincount(values[present], minlength=values.max(initial=0) + 1)
    places = np.argsort(np.argsort(-counts, kind="stable"))
    return np.asarray(np.minimum(places, np.count_nonzero(counts > 1))[values])


@dataclass(frozen=True)
class ColumnView:
    """Functions from items to one column's part of the main view and of the learner's detail."""

    plain: Callable[[Ints], Floats]
    detail: Callable[[Ints], Floats]


def column_views(blocks: dict[str, Floats], items: Ints, rng: np.random.Generator) -> Iterator[ColumnView]:
    """A view of each column in `column_blocks`, centred on `items`."""
    numbers, categories = (list(blocks[name].T) if name in blocks else [] for name in (NUMBERS, CATEGORIES))
    sample = items if len(items) <= _SAMPLE else rng.choice(items, _SAMPLE, replace=False)
    count = max(len(numbers) + len(categories), 1)
    room = min(_MOST_DIMENSIONS, max(_MOST_CELLS // len(items), count * (1 + _WAVES)))
    waves = int(np.clip(room // count - 1, 1, _WAVES))
    for values in numbers:
        yield _number_view(values, sample, waves)
    width = int(np.clip((room - len(numbers) * (1 + waves)) // max(len(categories), 1), 4, _WIDEST_CATEGORY))
    for codes in categories:
        yield _category_view(codes, sample, width, rng)


def _number_view(values: Floats, sample: Ints, waves: int) -> ColumnView:
    """The value, and a few cosines of a blend of value and rank, which can bend and resist outliers."""
    known = values[sample][np.isfinite(values[sample])]
    knots, counts = np.unique(known if len(known) else [0.0], return_counts=True)
    ranks = (np.cumsum(counts) - counts / 2) / counts.sum()
    ranks = (ranks - 0.5) / max(np.sqrt(np.average((ranks - 0.5) ** 2, weights=counts)), 1e-9)
    blend = knots.clip(-4, 4) + ranks
    levels = (blend - blend[0]) / max(np.ptp(blend), 1e-9) * (_GRID - 1)
    usual = knots[np.searchsorted(np.cumsum(counts), counts.sum() / 2)]
    kept = np.unique(np.searchsorted(levels, np.linspace(0, levels[-1], _GRID)).clip(max=len(knots) - 1))
    orders = np.arange(1, waves + 1)
    curves = (np.cos(np.pi * np.linspace(0, 1, 4 * _GRID)[:, np.newaxis] * orders) / orders).astype(
        np.float32
    )
    has_gaps = bool(np.isnan(values).any())

    def filled(items: Ints) -> Floats:
        return np.asarray(np.nan_to_num(values[items], nan=usual))

    def bent(some: Floats) -> Floats:
        return np.asarray(curves[(4 * np.interp(some, knots[kept], levels[kept])).astype(np.intp)])

    def clipped(some: Floats) -> Floats:
        return some.clip(-_MOST_DEVIATIONS, _MOST_DEVIATIONS)[:, np.newaxis]

    straight, curved = _standardiser(clipped(filled(sample))), _standardiser(bent(filled(sample)))

    def detail(items: Ints) -> Floats:
        some = filled(items)
        parts = [straight(clipped(some)), curved(bent(some))]
        if has_gaps:
            parts.append(1.5 * np.isnan(values[items])[:, np.newaxis].astype(np.float32))
        return np.asarray(np.hstack(parts) / np.float32(np.sqrt(2)))

    return ColumnView(lambda items: straight(clipped(filled(items))), detail)


def _standardiser(sample: Floats) -> Callable[[Floats], Floats]:
    """Centres rows, and scales them to a mean squared length of 1."""
    centre, spread = sample.mean(axis=0), float(np.sqrt(sample.var(axis=0).sum()))
    return lambda rows: (rows - centre) / (spread if spread > 1e-3 else 1.0)


def _category_view(codes: Floats, sample: Ints, width: int, rng: np.random.Generator) -> ColumnView:
    count = int(codes.max()) + 1
    table = np.eye(count, min(count, width), dtype=np.float32)
    if count > width:
        # Random directions keep the rarer values about as far apart as columns of their own would.
        table[width:] = rng.choice([-1, 1], (count - width, width)) / np.sqrt(width)
    table -= table[codes[sample].astype(np.intp)].mean(axis=0)

    def look_up(items: Ints) -> Floats:
        return table[codes[items].astype(np.intp)]

    return ColumnView(look_up, look_up)
