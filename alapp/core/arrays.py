"""Array types. An *item* is a position in the pool, which never changes; a class is a probability column."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]

NO_CLASS = -1
