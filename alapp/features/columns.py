"""A table's number, date and category columns as blocks of numbers."""

import numpy as np

from alapp.core.arrays import Floats
from alapp.core.progress import Progress
from alapp.pool.pool import Pool


def column_blocks(pool: Pool, seed: int, progress: Progress) -> dict[str, Floats]:
    """`numbers` holds NaN for an empty cell. `categories` holds codes, 0 for the commonest value."""
    numbers, categories = [], []
    for column in pool.columns:
        progress.check()
        if column.role in ("number", "date"):
            values = pool.numbers(column.name)
            known = values[np.isfinite(values)]
            if len(known) and known.min() < known.max():
                numbers.append(((values - known.mean()) / known.std()).astype(np.float32))
        elif column.role == "category":
            codes = pool.texts(column.name).fill_null("").dictionary_encode().indices.to_numpy()
            categories.append(np.argsort(np.argsort(-np.bincount(codes)))[codes].astype(np.float32))
    blocks = {"numbers": numbers, "categories": categories}
    return {name: np.column_stack(columns) for name, columns in blocks.items() if columns}
