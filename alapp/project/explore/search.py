"""Lists the items that match a search, in the order asked for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
import pyarrow.compute as pc

from alapp.core.arrays import Ints, Mask
from alapp.core.geometry import squared_distances
from alapp.core.labels import Outcomes
from alapp.core.learning import Features
from alapp.core.text import tr
from alapp.core.values import LabelSource
from alapp.core.words import spellings, whole_words
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.pool.values.cells import as_mask, few_rows
from alapp.project.explore.column_values import compare, open_columns, sorted_by
from alapp.project.explore.search_syntax import Comparison, Condition, Joined, Not, Term, parse
from alapp.project.state.ledger import State
from alapp.project.state.snapshot import Snapshot

MOST_EXAMPLES = 50
_ITEMS_AT_ONCE = 16_384


class Show(Enum):
    ALL = auto()
    UNANSWERED = auto()
    ANSWERED = auto()
    IMPORTED = auto()
    COPIES = auto()
    MACHINE = auto()
    SKIPPED = auto()
    FLAGGED = auto()
    NOTED = auto()
    DISPUTED = auto()
    UNREADABLE = auto()


class Order(Enum):
    SOURCE = auto()
    LEAST_SURE = auto()
    SUREST = auto()
    NEWEST = auto()


@dataclass(frozen=True)
class Search:
    text: str = ""
    """As `search_syntax` reads it. Words are sought in the item's key, its shown cells and its note."""
    class_id: int | None = None
    """The answer, or else the machine's label."""
    show: Show = Show.ALL
    batch: int | None = None
    order: Order = Order.SOURCE
    like: tuple[int, ...] = ()
    """Examples. The items nearest to any of them come first, whatever the `order`."""
    column: str | None = None
    """The column to sort by. `order` settles ties."""
    descending: bool = False

    @property
    def needs_predictions(self) -> bool:
        by_confidence = self.order in (Order.LEAST_SURE, Order.SUREST) and not self.like
        return self.class_id is not None or self.show is Show.MACHINE or by_confidence


def find(
    search: Search,
    snapshot: Snapshot,
    features: Features | None,
    outcomes: Outcomes | None,
    notes: Mapping[int, str],
    flagged: list[int],
    progress: Progress,
) -> Ints:
    pool = snapshot.pool
    kept = _shown(snapshot, search.show, outcomes, flagged if search.show is Show.FLAGGED else [*notes])
    if search.batch is not None:
        kept = kept & (pool.batches == search.batch)
    if search.class_id is not None and outcomes is not None:
        position = snapshot.classes.position(search.class_id)
        kept = kept & outcomes.labels.has_any([] if position is None else [position])
    columns = open_columns(pool)
    kept = kept & _meeting(parse(search.text, columns), pool, notes, progress)
    items = pool.order[kept[pool.order]]
    if search.like:
        return items[:0] if features is None else nearest_first(features, search.like, items, progress)
    if search.order is Order.NEWEST:
        items = items[np.argsort(-snapshot.decided_at[items], kind="stable")]
    elif search.order is not Order.SOURCE and outcomes is not None:
        sign = 1 if search.order is Order.LEAST_SURE else -1
        items = items[np.argsort(sign * outcomes.confidences[items], kind="stable")]
    if search.column is not None and search.column in columns:
        progress.report(tr("Sorting"))
        items = sorted_by(pool, search.column, items, descending=search.descending)
    return items


def nearest_first(features: Features, examples: Sequence[int], items: Ints, progress: Progress) -> Ints:
    """Those of `items` that have been analysed, by their distance to the nearest example."""

    def analysed(some: Ints) -> Ints:
        some = some[some < len(features.ready)]
        return some[features.ready[some]]

    wanted, items = features.main_view[analysed(np.array(examples))], analysed(items)
    if not len(wanted):
        return items[:0]
    distances = np.empty(len(items), np.float32)
    for start in range(0, len(items), _ITEMS_AT_ONCE):
        progress.report(tr("Comparing"), start, len(items))
        chunk = slice(start, start + _ITEMS_AT_ONCE)
        distances[chunk] = squared_distances(features.main_view[items[chunk]], wanted).min(axis=1)
    distances[np.isin(items, examples)] = -1
    return items[np.argsort(distances, kind="stable")]


def _shown(snapshot: Snapshot, show: Show, outcomes: Outcomes | None, remarked: list[int]) -> Mask:
    states = {
        Show.ANSWERED: State.ANSWERED,
        Show.IMPORTED: State.IMPORTED,
        Show.SKIPPED: State.SKIPPED,
        Show.DISPUTED: State.CONFLICT,
    }
    if show in states:
        return np.asarray(snapshot.states == states[show])
    if show is Show.UNANSWERED:
        return np.asarray(snapshot.pool.usable & ~snapshot.shared_labels.known)
    if show is Show.COPIES:
        return snapshot.shared_labels.known & ~snapshot.labels.known
    if show is Show.MACHINE and outcomes is not None:
        return np.isin(outcomes.sources, (LabelSource.MODEL, LabelSource.CLUSTER))
    if show in (Show.FLAGGED, Show.NOTED):
        marked = np.zeros(len(snapshot.states), bool)
        marked[remarked] = True
        return marked
    return ~snapshot.pool.usable if show is Show.UNREADABLE else snapshot.pool.present


def _meeting(condition: Condition, pool: Pool, notes: Mapping[int, str], progress: Progress) -> Mask:
    progress.report(tr("Searching"))
    match condition:
        case Term(text, whole):
            return (_holding_phrase if whole else _holding)(pool, text, notes)
        case Comparison():
            return compare(pool, condition)
        case Not(part):
            return ~_meeting(part, pool, notes, progress)
        case Joined(parts, either):
            found = np.full(len(pool), not either)
            for part in parts:
                meeting = _meeting(part, pool, notes, progress)
                found = found | meeting if either else found & meeting
            return found


def _holding(pool: Pool, word: str, notes: Mapping[int, str]) -> Mask:
    found = np.zeros(len(pool), bool)
    for spelling in spellings(word):
        found |= pool.search(spelling)
        found[[item for item, note in notes.items() if spelling.casefold() in note.casefold()]] = True
    return found


def _holding_phrase(pool: Pool, phrase: str, notes: Mapping[int, str]) -> Mask:
    # The plain search for its longest word leaves few rows for the slower pattern.
    rows = np.flatnonzero(_holding(pool, max((word.strip("*") for word in phrase.split()), key=len), {}))
    found, pattern = np.zeros(len(pool), bool), whole_words([phrase], for_arrow=True)
    shown = (few_rows(pool.cells[column.name], rows) for column in pool.columns if column.shown)
    for cells in (pool.keys.take(rows), *shown):
        found[rows] |= as_mask(pc.match_substring_regex(cells, pattern, ignore_case=True))
    in_notes = re.compile(whole_words([phrase]), re.IGNORECASE)
    found[[item for item, note in notes.items() if in_notes.search(note)]] = True
    return found
