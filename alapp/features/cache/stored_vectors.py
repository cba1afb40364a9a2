"""Vectors that stay in the cache's files until they are wanted: 100,000 pictures' would take 768 MB."""

import errno
import io
import os
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from alapp.core.arrays import Floats, Ints, Mask
from alapp.features.cache.vectors import VALUE, Keys, VectorCache
from alapp.jobs.progress import Progress

_NOWHERE = -1


class StoredVectors:
    """An item without a vector gets zeros. The files stay open, so they can be read after being deleted."""

    def __init__(self, items: int, width: int) -> None:
        self.in_memory: dict[int, Floats] = {}
        """By item, the vectors that are not yet in a file."""
        self.shape = (items, width)
        self._files: dict[tuple[int, int], io.FileIO] = {}
        self._file_of = np.full(items, _NOWHERE)
        self._row_of = np.zeros(items, np.int64)
        self._reading = threading.Lock()

    def find(self, items: Ints, keys: Keys, cache: VectorCache, progress: Progress) -> Mask:
        """Notes where the cache has the vector of each item's key. Returns which it has."""
        for found in cache.find(keys, progress):
            with suppress(OSError):
                self._file_of[items[found.wanted]] = self._open(found.path)
                self._row_of[items[found.wanted]] = found.rows
        is_stored: Mask = self._file_of[items] != _NOWHERE
        for item in self.in_memory.keys() & items[is_stored].tolist():
            del self.in_memory[item]
        return is_stored

    def read(self, items: Ints, start: int, width: int) -> Floats:
        """`width` numbers of each item's vector, from `start` on. Any thread may call it."""
        vectors, files = np.zeros((len(items), width), VALUE), list(self._files.values())
        offsets = (self._row_of[items] * self.shape[1] + start) * VALUE.itemsize
        places = zip(items.tolist(), self._file_of[items].tolist(), offsets.tolist(), strict=True)
        with self._reading:
            for vector, (item, file, offset) in zip(vectors, places, strict=True):
                if file != _NOWHERE:
                    files[file].seek(offset)
                    if files[file].readinto(vector.data) != vector.nbytes:
                        raise OSError(errno.EIO, os.strerror(errno.EIO), files[file].name)
                elif item in self.in_memory:
                    vector[:] = self.in_memory[item][start : start + width]
        return vectors

    def close(self) -> None:
        """Windows cannot delete the files until then."""
        for file in self._files.values():
            file.close()
        self.in_memory.clear()

    def _open(self, path: Path) -> int:
        """Files go by their inode, since one may have been replaced while it was open."""
        status = path.stat()
        if (identity := (status.st_dev, status.st_ino)) not in self._files:
            self._files[identity] = io.FileIO(path)
        return list(self._files).index(identity)


@dataclass(frozen=True)
class StoredBlock:
    """Some columns of the vectors, read by rows as an array would be."""

    vectors: StoredVectors
    start: int
    width: int
    dtype = VALUE

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), self.width

    def __len__(self) -> int:
        return self.vectors.shape[0]

    def __getitem__(self, items: Ints | slice) -> Floats:
        wanted = np.arange(*items.indices(len(self))) if isinstance(items, slice) else items
        return self.vectors.read(wanted, self.start, self.width)
