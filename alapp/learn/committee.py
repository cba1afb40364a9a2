"""A committee as draws from the posterior: far apart where no answer is near, close where many are."""

import numpy as np

from alapp.core.arrays import Floats

SIZE = 12
# The process has unit variance, while a 0/1 label's deviation is at most a half.
_DEVIATION_SCALE = 0.5


def draw(class_count: int, rng: np.random.Generator) -> Floats:
    """Standard normal, one for each member and class."""
    draws = rng.normal(size=(SIZE // 2, 1, class_count)).astype(np.float32)
    # Antithetic pairs keep so small a committee centred on the prediction.
    return np.asarray(np.concatenate([draws, -draws]) / np.sqrt(np.square(draws).mean(axis=0)))


def shifts(draws: Floats, deviation: Floats, sharpness: float) -> Floats:
    """What each member adds to the logits, shaped (members, rows, classes)."""
    return np.asarray(sharpness * _DEVIATION_SCALE * deviation[:, np.newaxis] * draws)
