"""A matrix that takes little memory, and is read and written some rows at a time."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from alapp.core.arrays import Floats, Ints, Mask

_LEVELS = 127


@dataclass(frozen=True, eq=False)
class PackedRows:
    """`values` are floats, or else bytes that count each row's own step, so that no outlier is cut off."""

    values: NDArray[Any]
    steps: Floats
    """Empty for floats."""

    @classmethod
    def zeros(cls, rows: int, width: int, dtype: DTypeLike) -> PackedRows:
        return cls(np.zeros((rows, width), dtype), np.zeros((rows if dtype == np.int8 else 0, 1), np.float32))

    @property
    def width(self) -> int:
        return int(self.values.shape[1])

    def __getitem__(self, items: Ints | Mask | slice | list[int]) -> Floats:
        """In float32."""
        rows = self.values[items].astype(np.float32)
        if len(self.steps):
            rows *= self.steps[items]
        return rows

    def __setitem__(self, items: Ints, rows: Floats) -> None:
        if len(self.steps):
            self.steps[items] = steps = np.abs(rows).max(axis=1, keepdims=True) / _LEVELS + 1e-30
            rows = np.rint(rows / steps)
        self.values[items] = rows
