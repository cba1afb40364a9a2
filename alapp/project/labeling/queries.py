"""Turns chosen items into the queries that a caller sees."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.values import Query
from alapp.project.workspace import Workspace

type Reason = str | Callable[[Mapping[str, float]], str]
"""A sentence, or a way to word one from the item's probabilities."""


def make_queries(
    workspace: Workspace, items: Ints, reasons: Reason | Sequence[Reason], scores: Floats | None = None
) -> list[Query]:
    """Items under audit come without probabilities."""
    names, queries = workspace.ledger.classes.names, []
    for place, (item, row) in enumerate(zip(items.tolist(), workspace.probabilities(items), strict=True)):
        by_name = {} if np.isnan(row).any() else dict(zip(names, row.tolist(), strict=True))
        reason = reasons if isinstance(reasons, str) or callable(reasons) else reasons[place]
        worded = reason if isinstance(reason, str) else reason(by_name)
        queries.append(
            Query(
                workspace.pool.key(item),
                0.0 if scores is None else float(scores[place]),
                by_name,
                worded,
                item,
            )
        )
    return queries


def joined(first: list[Query], then: list[Query], count: int) -> list[Query]:
    taken = {query.item for query in first}
    return [*first, *(query for query in then if query.item not in taken)][:count]
