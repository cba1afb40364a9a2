"""Compares a pool's texts by their words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock

import numpy as np
from scipy import sparse

from alapp.core.arrays import Floats, Ints
from alapp.core.learning import Comparison
from alapp.features.text.words import Row, Vocabulary, fit_vocabulary, similarity_to
from alapp.jobs.priority import right_of_way
from alapp.pool.pool import Pool

# Sizes are in characters.
_LONGEST = 20_000
_SAMPLE_SIZE = 12_000_000
_REMEMBERED_SIZE = 25_000_000
_SAMPLE_ITEMS = 20_000
_MOST_REMEMBERED = 50_000
MOST_COMPARED_IN_FULL = 6_000
_ROWS_AT_ONCE = 250
_NEIGHBOURS = 10
_PULL = 0.3


@dataclass(frozen=True, eq=False)
class _Index:
    vocabulary: Vocabulary
    row: Callable[[int], Row]
    pairs: Floats | None = None
    """The similarity of every two items, in a pool that is small enough."""
    blend: sparse.csr_array | None = None
    """With `pairs`: mixes each item with its nearest neighbours."""

    def rows(self, items: Ints) -> sparse.csr_array:
        return self.vocabulary.matrix(map(self.row, items.tolist()))


class PoolWords:
    """A `core.learning.Words`. It reads nothing until it is first called.

    A large pool's memory is bounded by a sample's vocabulary, and the rows that were last asked for.
    """

    def __init__(self, pool: Pool, columns: Sequence[str]) -> None:
        """`columns` are in the order of `Documents.columns`."""
        # The first of several is the title, which counts twice.
        self._cells = [pool.cells[name] for name in (*columns[: len(columns) > 1], *columns)]
        self._present = pool.present
        self._index: _Index | None = None
        self._lock = Lock()

    def compare(self, items: Ints, texts: Sequence[str], check: Callable[[], None]) -> Comparison:
        with self._lock:
            index = self._index = self._index or self._build(check)
        vocabulary = index.vocabulary
        written = vocabulary.matrix(map(vocabulary.row, texts))
        if index.pairs is None or index.blend is None:
            examples = sparse.vstack([index.rows(items), written], "csr")
            likeness = similarity_to(examples)
            return Comparison(
                likeness(examples), lambda some: likeness(index.rows(some)), vocabulary.typical_length
            )
        to_pool, between = index.pairs[items].T.astype(np.float32), written @ written.T
        if texts:
            everything = index.rows(np.arange(len(to_pool)))
            to_pool = np.hstack([to_pool, everything @ written.T.toarray()])
        among = np.vstack([to_pool[items], np.hstack([to_pool[items, len(items) :].T, between.toarray()])])
        return Comparison(among, (index.blend @ to_pool).__getitem__, vocabulary.typical_length)

    def _text(self, item: int) -> str:
        right_of_way.give()
        return "\n".join(cells[item].as_py() or "" for cells in self._cells)[:_LONGEST]

    def _build(self, check: Callable[[], None]) -> _Index:
        present, sizes = np.flatnonzero(self._present), [1]

        def sample() -> Iterator[str]:
            total = 0
            for item in np.random.default_rng(0).permutation(present)[:_SAMPLE_ITEMS].tolist():
                check()
                yield (text := self._text(item))
                sizes.append(len(text))
                if (total := total + len(text)) > _SAMPLE_SIZE:
                    return

        vocabulary = fit_vocabulary(sample())
        room = min(int(_REMEMBERED_SIZE / np.mean(sizes)), _MOST_REMEMBERED)
        index = _Index(vocabulary, lru_cache(room)(lambda item: vocabulary.row(self._text(item))))
        if len(self._present) > min(MOST_COMPARED_IN_FULL, room):
            return index
        return _compared_in_full(index, len(self._present), check)


def _compared_in_full(index: _Index, count: int, check: Callable[[], None]) -> _Index:
    """An item that shares few words with the finds may still have neighbours that share many."""
    parts, blocks = np.array_split(np.arange(count), 1 + count // _ROWS_AT_ONCE), []
    for part in parts:
        check()
        blocks.append(index.rows(part))
    likeness = similarity_to(sparse.vstack(blocks, "csr"))
    pairs, size = np.empty((count, count), np.float16), min(_NEIGHBOURS, max(count - 1, 1))
    nearest = np.empty((count, size), np.intp)
    for part, block in zip(parts, blocks, strict=True):
        check()
        pairs[part] = similarities = likeness(block)
        similarities[np.arange(len(part)), part] = -1
        nearest[part] = np.argpartition(-similarities, size - 1, axis=1)[:, :size]
    # A text with nothing in common with any other has no neighbours.
    shares = (np.take_along_axis(pairs, nearest, axis=1) > 0) * (_PULL / size)
    pull = sparse.csr_array((shares.ravel(), nearest.ravel(), size * np.arange(count + 1)), pairs.shape)
    blend = (pull + sparse.diags_array(1 - shares.sum(axis=1))).astype(np.float32)
    return _Index(index.vocabulary, index.row, pairs, blend)
