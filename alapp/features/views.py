"""From raw blocks of numbers to the views that the learner compares items in."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.learning import FeatureKind, Features
from alapp.core.packing import PackedRows
from alapp.core.text import tr
from alapp.features.columns import (
    CATEGORIES,
    NUMBERS,
    CategoryView,
    NumberView,
    fit_column_views,
    split_columns,
)
from alapp.features.passes import FURTHER_BLOCKS, EmbedTexts, RawBlocks
from alapp.features.reduction import Projection, Smoother, fit_pca, fit_smoother, unit_rows
from alapp.features.threads import in_parallel
from alapp.features.weights import main_view_weights
from alapp.jobs.blas import one_blas_thread
from alapp.jobs.progress import Progress

_SAMPLE = 3000
_TABLE_ROWS_AT_ONCE = 6_000
_EMBEDDING_DIMENSIONS = 384
_WIDEST_EMBEDDING = 256
_PICTURES_A_COMPONENT, _FEWEST_COMPONENTS = 4, 16
# The strongest directions of a vision model's inner layers say little about the class, so are toned down.
_WHITENING = {"middle": 0.5, "peaks": 0.5}
_WIDEST_MAIN_VIEW = 128
_MOST_MAIN_CELLS = 32_000_000
_MOST_DETAIL_CELLS = 200_000_000
_CLUSTER_DIMENSIONS = 32
_CLUSTER_WEIGHT = 0.5
_WHITENED_DIMENSIONS = 48
_WHITENED_WEIGHT = 0.1
# Past this, the search for a row's neighbours is approximate, and the views are kept in 8 bits.
_MOST_ITEMS_KEPT_EXACT = 50_000

type _Parts = tuple[list[Floats], list[Floats]]
"""Some items' parts of the main view, and their views for the learner."""


@dataclass(frozen=True, eq=False)
class EmbeddingViews:
    """Two views: an embedding's principal components, and the same smoothed over the item's neighbours."""

    block: str
    spread: Floats | None
    """Divides each dimension. Without it, rows are scaled to unit length."""
    pca: Projection
    whitening: Floats
    smoother: Smoother
    reach: float = np.inf
    """The squared distance from the centre that nearly all of the pool is within."""

    def remoteness(self, blocks: RawBlocks, items: Ints) -> Floats:
        """Above 1 beyond the pool's reach. The views hide this: they draw any item in among the pool's."""
        rows = blocks[self.block][items].astype(np.float32)
        centred = (unit_rows(rows) if self.spread is None else rows / self.spread) - self.pca.centre
        return np.asarray(np.vecdot(centred, centred) / self.reach)

    def __call__(self, blocks: RawBlocks, items: Ints) -> _Parts:
        rows = blocks[self.block][items].astype(np.float32)
        own = unit_rows(
            self.pca(unit_rows(rows) if self.spread is None else rows / self.spread) * self.whitening
        )
        smoothed = unit_rows(self.smoother(own))
        return [(own + smoothed) / 2], [own / 2**0.5, smoothed / 2**0.5]


@dataclass(frozen=True, eq=False)
class TableViews:
    """A view for each column, one of the row's cluster, and the whitened row, where contrasts show."""

    columns: tuple[NumberView | CategoryView, ...]
    scale: float
    cluster_pca: Projection
    smoother: Smoother
    rotation: Projection
    whitening: Floats

    def __call__(self, blocks: RawBlocks, items: Ints) -> _Parts:
        plain, details = [], []
        for view, column in zip(self.columns, split_columns(blocks), strict=True):
            own, detail = view(column[items])
            plain.append(own)
            details.append(detail * self.scale)
        cluster = self.smoother(self.cluster_pca(np.hstack(details))) * _CLUSTER_WEIGHT**0.5
        whitened = self.rotation(np.hstack(plain)) * self.whitening
        return [part * self.scale for part in plain], [*details, cluster, whitened]


@dataclass(frozen=True, eq=False)
class ViewTransform:
    kind: FeatureKind
    sources: tuple[EmbeddingViews | TableViews, ...]
    views: Ints
    """As in `Features`."""
    main_weights: Floats
    main_pca: Projection | None = None
    in_bytes: bool = False

    def __call__(
        self, blocks: RawBlocks, ready: Mask, progress: Progress, known: _Parts | None = None
    ) -> Features:
        """Reads the blocks a few rows at a time. `known` has the parts of all ready items, if at hand."""
        main_width = self.main_pca.axes.shape[1] if self.main_pca else len(self.main_weights)
        main_view = PackedRows.zeros(len(ready), main_width, np.int8 if self.in_bytes else np.float32)
        detail = PackedRows.zeros(len(ready), len(self.views), np.int8 if self.in_bytes else np.float16)
        items = np.flatnonzero(ready & bool(self.sources))
        size = _TABLE_ROWS_AT_ONCE if self.in_bytes and self.kind == "table" else _SAMPLE

        def fill(start: int) -> None:
            some = items[start : start + size]
            main_parts, views = known or _parts(self.sources, blocks, some)
            main = np.hstack(main_parts) * self.main_weights
            main_view[some] = self.main_pca(main) if self.main_pca else main
            detail[some] = np.hstack(views) * float(1 / np.sqrt(len(self.sources)))

        with one_blas_thread() if len(items) > size else nullcontext():
            list(
                in_parallel(
                    fill, range(0, len(items), size), progress, tr("Comparing the items"), gentle=True
                )
            )
        return Features(self.kind, main_view, detail, self.views, ready, looks=self._looks())

    @property
    def blocks(self) -> list[str]:
        """The embeddings that it reads, in order."""
        return [source.block for source in self.sources if isinstance(source, EmbeddingViews)]

    def _looks(self) -> Ints | None:
        further = np.isin(self.blocks, FURTHER_BLOCKS)
        looks = np.repeat(further * further.cumsum(), 2)
        return np.pad(looks, (0, self.views.max() + 1 - len(looks))) if further.any() else None

    def of_texts(self, embed: EmbedTexts, texts: Sequence[str]) -> Floats:
        """As `Features.embed`. The embeddings' views come before those of any other columns."""
        sources = [source for source in self.sources if isinstance(source, EmbeddingViews)]
        _, views = _parts(sources, embed(texts), np.arange(len(texts)))
        return np.asarray(np.hstack(views) / np.sqrt(len(self.sources)), np.float32)


def fit_views(
    kind: FeatureKind,
    blocks: RawBlocks,
    ready: Mask,
    seed: int,
    progress: Progress,
    dates: Sequence[int] = (),
) -> tuple[ViewTransform, Features]:
    """The transform, and what it gives for these blocks. All but those of `encode_columns` are embeddings."""
    items, title = np.flatnonzero(ready), tr("Comparing the items")
    if not len(items) or not blocks:
        transform = ViewTransform(kind, (), np.zeros(1, np.intp), np.ones(1))
        return transform, transform(blocks, ready, progress)
    large = len(items) > _MOST_ITEMS_KEPT_EXACT
    rng = np.random.default_rng(seed % 2**64)
    sample = items if len(items) <= _SAMPLE else np.sort(rng.choice(items, _SAMPLE, replace=False))
    embeddings = [name for name in blocks if name not in (NUMBERS, CATEGORIES)]
    sources: list[EmbeddingViews | TableViews] = []
    for name in embeddings:
        progress.report(title)
        room = min(_EMBEDDING_DIMENSIONS, _MOST_DETAIL_CELLS // (2 * len(items)))
        width = int(np.clip(room // len(set(embeddings) - set(FURTHER_BLOCKS)), 32, _WIDEST_EMBEDDING))
        sources.append(_fit_embedding(kind, name, blocks[name][sample].astype(np.float32), width, rng))
    if len(blocks) > len(embeddings):
        sources.append(_fit_table(blocks, items, sample, rng, progress))
    progress.report(title)
    main_parts, views = parts = _parts(sources, blocks, sample)
    codes = blocks[CATEGORIES][sample] if CATEGORIES in blocks else np.zeros((len(sample), 0))
    weights = main_view_weights(main_parts, len(embeddings), codes, dates)
    width = int(np.clip(_MOST_MAIN_CELLS // len(items), 16, _WIDEST_MAIN_VIEW))
    # Columns are kept as they are where they fit: cluster blocks may measure distance along the axes.
    pca = fit_pca(np.hstack(main_parts) * weights, width, rng) if len(weights) > width else None
    owners = np.repeat(np.arange(len(views)), [view.shape[1] for view in views])
    transform = ViewTransform(kind, tuple(sources), owners, weights, pca, large)
    return transform, transform(blocks, ready, progress, parts if sample is items else None)


def _parts(sources: Iterable[EmbeddingViews | TableViews], blocks: RawBlocks, items: Ints) -> _Parts:
    parts = [source(blocks, items) for source in sources]
    return [part for main, _ in parts for part in main], [view for _, views in parts for view in views]


def _fit_embedding(
    kind: FeatureKind, name: str, rows: Floats, width: int, rng: np.random.Generator
) -> EmbeddingViews:
    # A few of a vision model's dimensions are far larger than the rest, and would drown them.
    spread = rows.std(axis=0) + 0.05 * rows.std(axis=0).mean() + 1e-9 if kind == "images" else None
    rows = unit_rows(rows) if spread is None else rows / spread
    if kind == "images":
        # In a small pool, the further components only tell its own pictures apart.
        width = min(width, max(len(rows) // _PICTURES_A_COMPONENT, _FEWEST_COMPONENTS))
    pca = fit_pca(rows, width, rng)
    components = pca(rows)
    sizes = components.std(axis=0)
    whitening = (sizes + 0.01 * sizes.max() + 1e-9) ** -_WHITENING.get(name, 0.0)
    # In so many dimensions, the approximate search misses enough neighbours to cost labels.
    smoother = fit_smoother(unit_rows(components * whitening), neighbours=11, pull=0.75, rounds=2, exact=True)
    # A few rows lie closer to their own centre than new ones will.
    reach = np.quantile(np.square(rows - pca.centre).sum(axis=1), 0.99) * (1 + 10 / len(rows)) + 1e-9
    return EmbeddingViews(name, spread, pca, whitening, smoother, float(reach))


def _fit_table(
    blocks: RawBlocks, items: Ints, sample: Ints, rng: np.random.Generator, progress: Progress
) -> TableViews:
    views, parts = [], []
    for view, column in zip(fit_column_views(blocks, items, rng), split_columns(blocks), strict=True):
        progress.report(tr("Analysing the columns"))
        views.append(view)
        parts.append(view(column[sample]))
    plain, detail = map(np.hstack, zip(*parts, strict=True))
    scale = 1 / max(float(np.sqrt(detail.var(axis=0).sum())), 1e-3)
    pca, exact = fit_pca(detail * scale, _CLUSTER_DIMENSIONS, rng), len(items) <= _MOST_ITEMS_KEPT_EXACT
    smoother = fit_smoother(pca(detail * scale), neighbours=8, pull=0.9, rounds=8, exact=exact)
    rotation = fit_pca(plain, _WHITENED_DIMENSIONS, rng)
    variances = rotation(plain).var(axis=0)
    whitening = (variances + 0.003 * variances.mean() + 1e-9) ** -0.5
    whitening *= np.sqrt(_WHITENED_WEIGHT / max(float(variances @ whitening**2), 1e-9))
    return TableViews(tuple(views), scale, pca, smoother, rotation, whitening)
