"""Character n-gram TF-IDF, reduced by SVD. It needs no download and serves every language."""

import unicodedata
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_range_finder

from alapp.core.arrays import Floats
from alapp.features.reduction import main_axes

RECIPE = "characters-3"
WIDTH = 256

_LONGEST_GRAM = 3
_BUCKET_BITS = 20
_MOST_GRAMS = 50_000
_SPARE_DIRECTIONS = 10
_MIXER = np.uint64(0x9E3779B97F4A7C15)


class CharacterModel:
    def __init__(self, sample: Sequence[str], width: int = WIDTH) -> None:
        counts = _count(sample)
        frequency = np.bincount(counts.indices, minlength=counts.shape[1])
        commonest = np.argsort(-frequency, kind="stable")[:_MOST_GRAMS]
        # A gram that only one document has says nothing about likeness.
        self._grams = np.sort(commonest[: max(1, np.count_nonzero(frequency > 1))])
        self._rarity = (np.log((1 + len(sample)) / (1 + frequency[self._grams])) + 1).astype(np.float32)
        weighted = self._weigh(counts)
        size = min(width + _SPARE_DIRECTIONS, *weighted.shape)
        basis = randomized_range_finder(weighted.T, size=size, n_iter=2, random_state=0)
        axes = basis @ main_axes(weighted @ basis, width)
        self._axes = np.zeros((len(self._grams), width), np.float32)
        self._axes[:, : axes.shape[1]] = axes

    def embed(self, texts: Sequence[str]) -> Floats:
        return np.asarray(self._weigh(_count(texts)) @ self._axes, np.float16)

    def _weigh(self, counts: sparse.csr_array) -> sparse.csr_array:
        kept = counts[:, self._grams]
        kept.data = (1 + np.log(kept.data)) * self._rarity[kept.indices]
        return normalize(kept, copy=False)


def _count(texts: Sequence[str]) -> sparse.csr_array:
    """Hashed counts of the grams within words, which a space on either side belongs to.

    scikit-learn's vectorisers make a Python string of every gram, which takes many times as long.
    """
    padded = [f" {' '.join(unicodedata.normalize('NFKC', text).casefold().split())} " for text in texts]
    letters = np.frombuffer("".join(padded).encode("utf-32-le"), "<u4")
    owners = np.repeat(np.arange(len(texts), dtype=np.uint64), [len(text) for text in padded])
    space = letters == ord(" ")
    hashes, unbroken, cells = np.zeros(len(letters), np.uint64), np.ones(len(letters), bool), []
    for length in range(1, _LONGEST_GRAM + 1):
        last = letters[length - 1 :]
        hashes = (hashes[: len(last)] ^ last) * _MIXER
        hashes ^= hashes >> 32
        unbroken = unbroken[: len(last)] & (owners[: len(last)] == owners[length - 1 :])
        if length > 2:
            unbroken &= ~space[length - 2 : -1]
        kept = unbroken & ~space if length == 1 else unbroken
        cells.append(owners[: len(last)][kept] << _BUCKET_BITS | hashes[kept] >> 64 - _BUCKET_BITS)
    found, counts = np.unique(np.concatenate(cells).view(np.int64), return_counts=True)
    starts = np.searchsorted(found, np.arange(len(texts) + 1) << _BUCKET_BITS)
    buckets = found & (1 << _BUCKET_BITS) - 1
    return sparse.csr_array((counts.astype(np.float32), buckets, starts), (len(texts), 1 << _BUCKET_BITS))
