"""A matrix that lives in a nameless file when it is too large for memory: 100,000 pictures take 768 MB."""

import mmap
import shutil
import tempfile
from typing import Any

import numpy as np

from alapp.core.arrays import Floats
from alapp.core.places import cache_folder

_MOST_IN_MEMORY = 100_000_000
_ROWS_AT_ONCE = 256


def zeros(rows: int, width: int) -> Floats:
    """In float16. Read and write it some rows at a time."""
    size = rows * width * np.dtype(np.float16).itemsize
    # Writing to a mapped file on a full disk would end the program.
    if size <= _MOST_IN_MEMORY or shutil.disk_usage(cache_folder()).free < 4 * size:
        return np.zeros((rows, width), np.float16)
    with tempfile.TemporaryFile(dir=cache_folder()) as file:
        file.truncate(size)
        pages = mmap.mmap(file.fileno(), size)
    matrix = np.frombuffer(pages, np.float16).reshape(rows, width).view(_Spilled)
    matrix.pages = pages
    return matrix


def split_columns(matrix: Floats, widths: list[int]) -> list[Floats]:
    """Views, not copies."""
    ends = np.cumsum(widths)
    return [
        np.ndarray.__getitem__(matrix, np.s_[:, end - width : end])
        for end, width in zip(ends, widths, strict=True)
    ]


class _Spilled(np.ndarray[Any, np.dtype[np.float16]]):
    """Indexing gives a plain copy, and hands the pages that it touched back to the system."""

    pages: mmap.mmap | None

    def __array_finalize__(self, parent: object) -> None:
        self.pages = getattr(parent, "pages", None)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, np.ndarray) and index.dtype.kind in "iu" and len(index) > _ROWS_AT_ONCE:
            # The system maps each row's neighbours too, so a scattered sample would touch the whole file.
            return np.concatenate(
                [self[index[at : at + _ROWS_AT_ONCE]] for at in range(0, len(index), _ROWS_AT_ONCE)]
            )
        rows = np.array(np.asarray(self)[index])
        self._release()
        return rows

    def __setitem__(self, index: Any, rows: Any) -> None:
        np.asarray(self)[index] = rows
        self._release()

    def _release(self) -> None:
        if self.pages is not None and hasattr(mmap, "MADV_DONTNEED"):
            self.pages.madvise(mmap.MADV_DONTNEED)
