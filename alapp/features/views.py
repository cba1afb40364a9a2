"""From raw blocks of numbers to the views that the learner compares items in."""

from collections.abc import Callable
from contextlib import nullcontext

import numpy as np

from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.learning import FeatureKind, Features
from alapp.core.packing import PackedRows
from alapp.core.text import tr
from alapp.features.columns import CATEGORIES, NUMBERS, column_views
from alapp.features.passes import Block
from alapp.features.reduction import projector, smoother, unit_rows
from alapp.features.threads import in_parallel
from alapp.features.weights import main_view_weights
from alapp.jobs.blas import one_blas_thread
from alapp.jobs.progress import Progress

_SAMPLE = 3000
_TABLE_ROWS_AT_ONCE = 6_000
_EMBEDDING_DIMENSIONS = 384
_WIDEST_EMBEDDING = 256
# The strongest directions of a vision model's inner layers say little about the class, so are toned down.
_WHITENING = {"middle": 0.5, "peaks": 0.5}
_WIDEST_MAIN_VIEW = 128
_MOST_MAIN_CELLS = 32_000_000
_MOST_DETAIL_CELLS = 200_000_000
_CLUSTER_DIMENSIONS = 32
_CLUSTER_WEIGHT = 0.5
_CONTRAST_DIMENSIONS = 48
_CONTRAST_WEIGHT = 0.1
# Past this, a row's neighbours are looked for by district, and the views are kept in bytes.
_MOST_ITEMS_KEPT_EXACT = 50_000

type _Source = Callable[[Ints], tuple[list[Floats], list[Floats]]]
"""From items to their parts of the main view, and their views for the learner."""


def build_views(
    kind: FeatureKind,
    blocks: dict[str, Block],
    ready: Mask,
    seed: int,
    progress: Progress,
) -> Features:
    """Every block but those of `column_blocks` is an embedding. Blocks are read a few rows at a time."""
    items, title = np.flatnonzero(ready), tr("Comparing the items")
    if not len(items) or not blocks:
        nothing = PackedRows.zeros(len(ready), 1, np.float32)
        return Features(kind, nothing, nothing, np.zeros(1, np.intp), ready)
    large = len(items) > _MOST_ITEMS_KEPT_EXACT
    rng = np.random.default_rng(seed % 2**64)
    sample = items if len(items) <= _SAMPLE else np.sort(rng.choice(items, _SAMPLE, replace=False))
    embeddings = [name for name in blocks if name not in (NUMBERS, CATEGORIES)]
    sources = []
    for name in embeddings:
        progress.report(title)
        room = min(_EMBEDDING_DIMENSIONS, _MOST_DETAIL_CELLS // (2 * len(items)))
        width = int(np.clip(room // len(embeddings), 32, _WIDEST_EMBEDDING))
        whitening = _WHITENING.get(name, 0.0)
        sources.append(_embedding(blocks[name], sample, width, whitening, rng, standardise=kind == "images"))
    if columns := {name: block[:] for name, block in blocks.items() if name not in embeddings}:
        sources.append(_columns(columns, items, sample, rng, progress, hurry=large))

    def describe(some: Ints) -> tuple[list[Floats], list[Floats]]:
        parts = [source(some) for source in sources]
        return [part for main, _ in parts for part in main], [view for _, views in parts for view in views]

    progress.report(title)
    main_parts, views = describe(sample)
    codes = columns[CATEGORIES][sample] if CATEGORIES in columns else np.zeros((len(sample), 0))
    weights = main_view_weights(main_parts, len(embeddings), codes)
    main = np.hstack(main_parts) * weights
    main_width = int(np.clip(_MOST_MAIN_CELLS // len(items), 16, _WIDEST_MAIN_VIEW))
    # Columns are kept as they are where they fit: cluster blocks may measure distance along the axes.
    compact = projector(main, main_width, rng) if main.shape[1] > main_width else np.asarray
    widths, scale = [view.shape[1] for view in views], 1 / np.sqrt(len(sources))
    main_view = PackedRows.zeros(len(ready), compact(main[:1]).shape[1], np.int8 if large else np.float32)
    detail = PackedRows.zeros(len(ready), sum(widths), np.int8 if large else np.float16)
    size = _TABLE_ROWS_AT_ONCE if large and not embeddings else _SAMPLE

    def fill(start: int) -> None:
        some = items[start : start + size]
        own_main, own_views = describe(some) if len(items) > _SAMPLE else (main_parts, views)
        main_view[some] = compact(np.hstack(own_main) * weights)
        detail[some] = np.hstack(own_views) * float(scale)

    with one_blas_thread() if len(items) > size else nullcontext():
        list(in_parallel(fill, range(0, len(items), size), progress, title, gentle=True))
    return Features(kind, main_view, detail, np.repeat(np.arange(len(widths)), widths), ready)


def _embedding(
    block: Block, sample: Ints, width: int, whitening: float, rng: np.random.Generator, *, standardise: bool
) -> _Source:
    """Two views: the embedding's main directions, and the same drawn towards the item's neighbours."""
    rows = block[sample].astype(np.float32)
    # A few of a vision model's dimensions are far larger than the rest, and would drown them.
    spread = rows.std(axis=0) + 0.05 * rows.std(axis=0).mean() + 1e-9

    def scaled(raw: Floats) -> Floats:
        return raw / spread if standardise else unit_rows(raw)

    project = projector(scaled(rows), width, rng)
    components = project(scaled(rows))
    sizes = components.std(axis=0)
    evened = (sizes + 0.01 * sizes.max() + 1e-9) ** -whitening
    # In so many dimensions, a search by district misses enough neighbours to cost labels.
    smooth = smoother(unit_rows(components * evened), neighbours=11, pull=0.75, rounds=2, hurry=False)

    def views(items: Ints) -> tuple[list[Floats], list[Floats]]:
        own = unit_rows(project(scaled(block[items].astype(np.float32))) * evened)
        drawn = unit_rows(smooth(own))
        return [(own + drawn) / 2], [own / 2**0.5, drawn / 2**0.5]

    return views


def _columns(
    blocks: dict[str, Floats],
    items: Ints,
    sample: Ints,
    rng: np.random.Generator,
    progress: Progress,
    *,
    hurry: bool,
) -> _Source:
    """A view for each column, and two that span them all."""
    columns = []
    for column in column_views(blocks, items, rng):
        progress.report(tr("Analysing the columns"))
        columns.append(column)
    rows = np.hstack([column.detail(sample) for column in columns])
    scale = 1 / max(float(np.sqrt(rows.var(axis=0).sum())), 1e-3)
    across = _across_columns(
        np.hstack([column.plain(sample) for column in columns]), rows * scale, rng, hurry
    )

    def views(some: Ints) -> tuple[list[Floats], list[Floats]]:
        plain = [column.plain(some) for column in columns]
        details = [column.detail(some) * scale for column in columns]
        details += across(np.hstack(plain), np.hstack(details))
        return [part * scale for part in plain], details

    return views


def _across_columns(
    plain: Floats, detail: Floats, rng: np.random.Generator, hurry: bool
) -> Callable[[Floats, Floats], list[Floats]]:
    """The cluster that a row lies in; and its whitened values, where gaps between related columns show."""
    project = projector(detail, _CLUSTER_DIMENSIONS, rng)
    smooth = smoother(project(detail), neighbours=8, pull=0.9, rounds=8, hurry=hurry)
    rotate = projector(plain, _CONTRAST_DIMENSIONS, rng)
    variances = rotate(plain).var(axis=0)
    evened = (variances + 0.003 * variances.mean() + 1e-9) ** -0.5
    evened *= np.sqrt(_CONTRAST_WEIGHT / max(float(variances @ evened**2), 1e-9))
    return lambda plain, detail: [smooth(project(detail)) * _CLUSTER_WEIGHT**0.5, rotate(plain) * evened]
