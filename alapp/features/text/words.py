"""TF-IDF of the words, word pairs and word parts of the whole text, for finding a rare class."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from threading import Lock

import numpy as np
from scipy import sparse

from alapp.core.arrays import Floats, Ints
from alapp.jobs.priority import right_of_way
from alapp.pool.pool import Pool

# Scripts without spaces count by the character, so their pairs stand in for words.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
# The last range holds the Indic scripts, whose vowel signs are not letters to `\w`.
_WORD = re.compile(rf"[{_UNSPACED}]|(?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0966-\u0dff]){{2,}}")
# Cutting a word stems it in any language that inflects at the end.
_STEM = 6
_IDF_POWER = 0.75
_LONGEST = 20_000
_SAMPLE_SIZE = 8_000_000
_SAMPLE_ITEMS = 20_000
_REMEMBERED_SIZE = 40_000_000
_MOST_REMEMBERED = 50_000

type _Row = tuple[Ints, Floats]
"""The columns of a text's terms, and their weights."""


@dataclass(frozen=True, eq=False)
class _Vocabulary:
    columns: dict[str, int]
    idf: Floats

    def row(self, text: str) -> _Row:
        right_of_way.give()
        known = [at for at in map(self.columns.get, _terms(text)) if at is not None]
        columns, counts = np.unique(np.array(known, np.int32), return_counts=True)
        weights = (1 + np.log(counts)) * self.idf[columns]
        return columns, (weights / max(float(np.linalg.norm(weights)), 1e-9)).astype(np.float32)

    def matrix(self, rows: Iterable[_Row]) -> sparse.csr_array:
        columns, weights = zip((np.zeros(0, np.int32), np.zeros(0, np.float32)), *rows, strict=True)
        ends = np.cumsum([len(each) for each in columns], dtype=np.int32)
        cells = np.concatenate(weights), np.concatenate(columns), ends
        return sparse.csr_array(cells, (len(ends) - 1, len(self.idf)))


class PoolWords:
    """A `core.learning.Words`. It reads nothing until it is first called, and then only the items asked for.

    Any thread may call it. Memory is bounded by a sample's vocabulary and the latest rows.
    """

    def __init__(self, pool: Pool, columns: Sequence[str]) -> None:
        """`columns` are in the order of `Documents.columns`."""
        # The first of several is the title, which counts twice.
        self._cells = [pool.cells[name] for name in (*columns[: len(columns) > 1], *columns)]
        self._present = pool.present
        self._vocabulary: _Vocabulary | None = None
        self._lock = Lock()

    def of_items(self, items: Ints) -> sparse.csr_array:
        return self._fitted().matrix(map(self._row, items.tolist()))

    def of_texts(self, texts: Sequence[str]) -> sparse.csr_array:
        vocabulary = self._fitted()
        return vocabulary.matrix(map(vocabulary.row, texts))

    def _text(self, item: int) -> str:
        return "\n".join(cells[item].as_py() or "" for cells in self._cells)[:_LONGEST]

    def _fitted(self) -> _Vocabulary:
        with self._lock:
            if self._vocabulary is None:
                self._vocabulary, mean_size = self._fit()
                vocabulary, room = self._vocabulary, min(_REMEMBERED_SIZE // mean_size, _MOST_REMEMBERED)
                self._row = lru_cache(room)(lambda item: vocabulary.row(self._text(item)))
            return self._vocabulary

    def _fit(self) -> tuple[_Vocabulary, int]:
        """Returns the mean length of a text too."""
        frequency: Counter[str] = Counter()
        size = count = 0
        for item in np.random.default_rng(0).permutation(np.flatnonzero(self._present))[:_SAMPLE_ITEMS]:
            right_of_way.give()
            text = self._text(int(item))
            frequency.update(dict.fromkeys(_terms(text)).keys())
            size, count = size + len(text), count + 1
            if size > _SAMPLE_SIZE:
                break
        # A term that only one text has says nothing about another.
        shared = {term: texts for term, texts in frequency.items() if texts > 1}
        idf = (np.log((1 + count) / (1 + np.array(list(shared.values())))) + 1) ** _IDF_POWER
        return _Vocabulary({term: at for at, term in enumerate(shared)}, idf), 1 + size // max(count, 1)


def _terms(text: str) -> list[str]:
    stems = [word[:_STEM] for word in _WORD.findall(unicodedata.normalize("NFKC", text).casefold())]
    return [*stems, *map(" ".join, pairwise(stems))]
