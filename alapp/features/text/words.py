"""TF-IDF of the words, word pairs and word parts of the whole text, for finding a rare class."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np
from scipy import sparse

from alapp.core.arrays import Floats, Ints

# Scripts without spaces count by the character, so their pairs stand in for words.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
# The last ranges hold the Indic scripts, whose vowel signs are not letters to `\w`.
_WORD = re.compile(rf"[{_UNSPACED}]|(?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0966-\u0dff]){{2,}}")
# Cutting a word stems it in any language that inflects at the end.
_STEM = 6
_PART = 4
_PART_MARK = "#"
_PARTS_SHARE = 0.2
# Below 1, since common words tell what kind of study a text reports.
_IDF_POWER = 0.6
_COMMON_SHARE = 0.04
_MOST_DENSE_CELLS = 16_000_000

type Row = tuple[Ints, Floats]
"""The columns of a text's terms, and their weights."""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    columns: dict[str, int]
    idf: Floats
    is_part: Ints
    typical_length: float
    """In words."""

    def row(self, text: str) -> Row:
        known = [at for at in map(self.columns.get, _terms(_words(text))) if at is not None]
        columns, counts = np.unique(np.array(known, np.int32), return_counts=True)
        weights, kinds = (1 + np.log(counts)) * self.idf[columns], self.is_part[columns]
        scales = np.array([1 - _PARTS_SHARE, _PARTS_SHARE]) / (np.bincount(kinds, weights**2, 2) + 1e-9)
        return columns, (weights * np.sqrt(scales)[kinds]).astype(np.float32)

    def matrix(self, rows: Iterable[Row]) -> sparse.csr_array:
        columns, weights = zip((np.zeros(0, np.int32), np.zeros(0, np.float32)), *rows, strict=True)
        ends = np.cumsum([len(each) for each in columns], dtype=np.int32)
        cells = np.concatenate(weights), np.concatenate(columns), ends
        return sparse.csr_array(cells, (len(ends) - 1, len(self.idf)))


def fit_vocabulary(texts: Iterable[str]) -> Vocabulary:
    frequency: Counter[str] = Counter()
    lengths = []
    for words in map(_words, texts):
        frequency.update(dict.fromkeys(_terms(words)).keys())
        lengths.append(len(words))
    # A term that only one text has says nothing about another.
    shared = {term: count for term, count in frequency.items() if count > 1}
    return Vocabulary(
        columns={term: at for at, term in enumerate(shared)},
        idf=(np.log((1 + len(lengths)) / (1 + np.array(list(shared.values())))) + 1) ** _IDF_POWER,
        is_part=np.array([term.startswith(_PART_MARK) for term in shared], np.int8),
        typical_length=sum(lengths) / max(len(lengths), 1),
    )


def similarity_to(others: sparse.csr_array) -> Callable[[sparse.csr_array], Floats]:
    """Gives the products of any rows with these. A dense product is far quicker for the common terms."""
    frequency = np.bincount(others.indices, minlength=others.shape[1])
    commonest = np.argsort(-frequency, kind="stable")[: _MOST_DENSE_CELLS // max(others.shape[0], 1000)]
    common = np.sort(commonest[frequency[commonest] > max(_COMMON_SHARE * others.shape[0], 10)])
    rare = np.setdiff1d(np.flatnonzero(frequency), common)
    dense, rest = others[:, common].toarray().T, others[:, rare].T.tocsr()
    return lambda rows: np.asarray(rows[:, common].toarray() @ dense + (rows[:, rare] @ rest).toarray())


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def _terms(words: Sequence[str]) -> Iterable[str]:
    stems = [word[:_STEM] for word in words]
    return chain(stems, map(" ".join, pairwise(stems)), chain.from_iterable(map(_parts, words)))


@lru_cache(20_000)
def _parts(word: str) -> tuple[str, ...]:
    padded = f" {word} "
    return tuple(_PART_MARK + padded[at : at + _PART] for at in range(len(padded) - _PART + 1))
