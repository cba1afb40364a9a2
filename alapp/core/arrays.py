"""Array types. An *item* is a position in the pool, which never changes; a class is a probability column."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.floating[Any]]
type Ints = NDArray[np.integer[Any]]
type Mask = NDArray[np.bool_]
