"""Offers duplicate records for merging, and merges them."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from alapp.core.errors import AlappError
from alapp.core.events import Event, EventKind
from alapp.core.text import tr
from alapp.core.values import FIRST_LABEL_SET
from alapp.jobs.progress import Progress
from alapp.pool.duplicates import Match, find_duplicates
from alapp.pool.records import doi_of, record_columns
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import Ledger, State
from alapp.project.state.merged_records import MERGE_DUPLICATES, duplicate_event
from alapp.project.state.remarks import Remarks

_DECLINED = "not_duplicates"


@dataclass(frozen=True)
class Duplicate:
    """Two records that seem to stand for one publication."""

    keys: tuple[str, str]
    items: tuple[int, int]
    match: Match
    sure: bool
    declined: bool
    """Whether someone has seen the pair, and kept both."""

    @property
    def is_advised(self) -> bool:
        return self.sure and not self.declined

    @property
    def reason(self) -> str:
        if self.match == "doi":
            return tr("Same DOI") if self.sure else tr("Same DOI, other title")
        if self.match == "title":
            return tr("Same title") if self.sure else tr("Same title, other authors or abstract")
        return tr("Nearly the same title")


@dataclass(eq=False)
class Duplicates:
    _states: Mapping[str, LabelState]
    _remarks: Remarks
    _is_auditing: Callable[[], bool]

    @property
    def applies(self) -> bool:
        """Whether the items are literature records."""
        return bool(record_columns(self._first.pool))

    def find(self, progress: Progress | None = None) -> list[Duplicate]:
        return self.search_job()(progress or Progress())

    def search_job(self) -> Callable[[Progress], list[Duplicate]]:
        """As `find`, for this moment, with the work left for any thread."""
        pool, declined = self._first.pool, self._declined()
        return lambda progress: [
            Duplicate((pool.key(one), pool.key(other)), (one, other), match, sure, (one, other) in declined)
            for one, other, match, sure in find_duplicates(pool, progress)
        ]

    def title(self, item: int) -> str:
        pool = self._first.pool
        return " ".join((pool.cells[record_columns(pool)["title"]][item].as_py() or "").split())

    def doi(self, item: int) -> str:
        pool = self._first.pool
        return doi_of({part: pool.cells[name][item].as_py() for part, name in record_columns(pool).items()})

    def undecided(self, pairs: Iterable[Duplicate]) -> list[Duplicate]:
        """Those that have not been declined by now."""
        declined = self._declined()
        return [pair for pair in pairs if pair.items not in declined]

    def decline(self, pairs: Iterable[Duplicate]) -> None:
        """They are still listed, but no longer advised."""
        self._first.set_setting(_DECLINED, sorted(self._declined() | {pair.items for pair in pairs}))

    def merge(self, pairs: Iterable[Duplicate] | None = None, progress: Progress | None = None) -> int:
        """One step of undo. By default, the advised pairs. Returns how many records leave the pool."""
        if self._is_auditing():
            raise AlappError(
                tr("A sample or an audit is running, and must stay as it was drawn. Finish it, then merge.")
            )
        if pairs is None:
            pairs = [pair for pair in self.find(progress) if pair.is_advised]
        pool, events = self._first.pool, list[Event]()
        preference = partial(self._preference, record_columns(pool).get("abstract"))
        for group in self._groups(pairs):
            kept, *others = sorted(group, key=preference)
            events += [duplicate_event(pool, item, kept) for item in others]
            moved = [e for state in self._states.values() for e in _answers(state.ledger, kept, others)]
            moved += self._joined_remarks(kept, others)
            events += [event._replace(item=kept, key=pool.key(kept)) for event in moved]
        if events:
            self._first.log.commit(MERGE_DUPLICATES, events)
        return sum(event.kind == "duplicate" for event in events)

    @property
    def _first(self) -> LabelState:
        return self._states[FIRST_LABEL_SET]

    def _declined(self) -> set[tuple[int, int]]:
        return {(one, other) for one, other in self._first.setting(_DECLINED, [])}

    def _groups(self, pairs: Iterable[Duplicate]) -> list[frozenset[int]]:
        pool, groups = self._first.pool, dict[int, frozenset[int]]()
        for pair in pairs:
            items = {pool.merged.get(item, item) for item in pair.items}
            if len(items) > 1 and all(pool.present[item] for item in items):
                group = frozenset(items).union(*(groups.get(item, ()) for item in items))
                groups |= dict.fromkeys(group, group)
        return sorted(set(groups.values()), key=min)

    def _preference(self, abstract: str | None, item: int) -> tuple[bool, bool, int]:
        """Keeps the record that a person answered, or else one with an abstract, or else the earliest."""
        pool = self._first.pool
        is_answered = self._first.ledger.states[item] in (State.ANSWERED, State.CONFLICT)
        return not is_answered, not (abstract and pool.cells[abstract][item].as_py()), item

    def _joined_remarks(self, kept: int, others: list[int]) -> Iterator[Event]:
        kinds: tuple[EventKind, ...] = ("note", "flag")
        for kind in kinds:
            texts = dict.fromkeys(self._remarks.text(kind, item) for item in (kept, *others))
            if (text := "\n".join(filter(None, texts))) != self._remarks.text(kind, kept):
                yield Event(kind, text=text)


def _answers(ledger: Ledger, kept: int, others: list[int]) -> Iterator[Event]:
    """The duplicates' answers join those of the record that is kept. Any that differ make a conflict."""
    votes, label_of = ledger.votes(kept), ledger.classes.label_of
    for item in others:
        for person, vote in ledger.votes(item).items():
            is_import = vote.method == "import"
            if is_import and any(each.method != "import" for each in votes.values()):
                continue
            if person in votes:
                if label_of(votes[person]) == label_of(vote):
                    continue
                # One name has one vote, so a second opinion by the same person needs a name of its own.
                person = f"{person} (#{vote.key})".strip()
            votes[person] = vote._replace(
                person=person,
                method="import" if is_import else "duplicate",
                seconds=0.0,
                cost=0.0,
                predicted_class=None,
                predicted_set=None,
                confidence=None,
                # By its id, a colleague can still take the answer back.
                uid=vote.uid if vote.merged else secrets.randbits(63),
                merged=True,
            )
            yield votes[person]
