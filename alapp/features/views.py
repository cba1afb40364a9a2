"""From raw blocks of numbers to the views that the learner compares items in."""

from typing import Literal

import numpy as np

from alapp.core.arrays import Floats, Mask
from alapp.core.learning import Features
from alapp.core.progress import Progress


def build_views(
    kind: Literal["images", "text", "table"],
    blocks: dict[str, Floats],
    ready: Mask,
    seed: int,
    progress: Progress,
) -> Features:
    parts = [np.zeros((len(ready), 1), dtype=np.float32)]
    for name, block in blocks.items():
        progress.check()
        if name == "categories":
            parts += [np.eye(21, dtype=np.float32)[np.minimum(codes, 20).astype(int)] for codes in block.T]
        elif name == "numbers":
            parts.append(np.nan_to_num(block))
        else:
            wide = block.astype(np.float32)
            parts.append(wide / np.maximum(np.linalg.norm(wide, axis=1, keepdims=True), 1e-9))
    return Features(kind, {"main": np.hstack(parts) * ready[:, np.newaxis]}, ready)
