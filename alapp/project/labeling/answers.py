"""Giving, skipping and taking back answers. Each call is one step, on disk when it returns."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import Ints
from alapp.core.errors import AlappError
from alapp.core.events import FOR_BURST, FOR_GROUP, Event, Method, Step
from alapp.core.goals.costs import checked_amount
from alapp.core.text import tr
from alapp.core.values import Answer, Certified, LabelClass
from alapp.jobs.progress import Progress
from alapp.project.labeling.bursts import Burst, burst_around
from alapp.project.labeling.questions import Questions
from alapp.project.model.predictor import Predictor
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import State
from alapp.project.state.new_classes import answer_events
from alapp.project.state.remarks import Remarks


@dataclass(frozen=True)
class RecentAnswer:
    item: int
    label: LabelClass | None
    """`None` for a skip."""


@dataclass(eq=False)
class Answers:
    _state: LabelState
    _remarks: Remarks
    _questions: Questions
    _predictor: Predictor
    _certified: Callable[[], Ints | None]

    def give(
        self,
        names: Mapping[int, Answer],
        *,
        method: Method = "single",
        seconds: float = 0.0,
        suggested: bool = False,
    ) -> None:
        """Label items by class name, adding any new class. The time is shared among the items."""
        if names:
            self._commit("label", self._events(names, method, seconds, suggested))

    def rest_of_group(self, item: int) -> Ints:
        """The other items that `give_to_group` would label. None while an audit runs."""
        snapshot, pool = self._state.snapshot, self._state.pool
        if pool.group_of is None or len(self._predictor.hidden):
            return np.zeros(0, np.int64)
        members: Ints = np.flatnonzero((pool.group_of == pool.group_of[item]) & pool.usable)
        members = members[pool.copy_of[members] != pool.copy_of[item]]
        members = self._uncertified(members)
        earlier = self._state.ledger.by_group[members] & ~self._state.ledger.by_burst[members]
        return np.asarray(members[snapshot.open_rows[members] | (earlier & snapshot.unchecked[members])])

    def give_to_group(
        self,
        item: int,
        name: Answer,
        *,
        seconds: float = 0.0,
        suggested: bool = False,
        progress: Progress | None = None,
    ) -> int:
        """Answers the item, and lends its label to the rest of its group. Returns how many those are."""
        if self._state.pool.group_of is None:
            raise AlappError(tr("This project has no groups. Choose where they come from first."))
        if len(self._predictor.hidden):
            raise AlappError(tr("A sample or an audit is running, and it judges each item by itself."))
        rest = self.rest_of_group(item).tolist()
        events = self._events({item: name}, "single", seconds, suggested)
        self._commit("label", [*events, *self._lent(events[-1], rest, FOR_GROUP)], progress)
        return len(rest)

    def burst(self, item: int) -> Burst:
        """While an audit runs, each frame stands alone."""
        if len(self._predictor.hidden) or self._state.pool.bursts is None:
            return Burst((item,), frozenset([item]), frozenset([item]))
        burst = burst_around(item, self._state)
        free = burst.free & {item, *self._uncertified(np.array(burst.frames)).tolist()}
        return Burst(burst.frames, free, burst.usual & free)

    def _uncertified(self, items: Ints) -> Ints:
        """An unchecked label in place of a certified one would count against its certificate."""
        return items if (marks := self._certified()) is None else items[marks[items] == Certified.NO]

    def give_to_burst(
        self,
        item: int,
        name: Answer,
        others: Collection[int],
        *,
        seen: Collection[int] = (),
        seconds: float = 0.0,
        suggested: bool = False,
    ) -> int:
        """Answers the item and these other frames of its burst. Returns how many those are.

        Those that were `seen` are answers too, as far as the budget goes. The rest borrow the label, as in a
        group. An open frame that is left out is asked next: the model would take it for its neighbours.
        """
        burst, state = self.burst(item), self._state
        rest = [each for each in burst.frames if each != item and each in burst.free]
        taken = [each for each in rest if each in others]
        own = [item, *(each for each in taken if each in seen)]
        own = own[: max(1, state.pricing.affordable(own))]
        events = self._events(dict.fromkeys(own, name), "grid" if own[1:] else "single", seconds, suggested)
        events += self._lent(events[-1], [each for each in taken if each not in own], FOR_BURST)
        left_out = [each for each in rest if each not in taken and state.snapshot.open_rows[each]]
        self._commit("label", [*events, *self._about(left_out, Event("clear", strategy=FOR_BURST))])
        return len(taken)

    def _lent(self, answer: Event, items: list[int], way: str) -> list[Event]:
        return self._about(
            items, Event("answer", method="import", strategy=way).naming(answer.class_ids or ())
        )

    def _about(self, items: list[int], event: Event) -> list[Event]:
        keys = self._state.pool.keys.take(np.array(items, np.int64)).to_pylist()
        return [event._replace(item=item, key=key) for item, key in zip(items, keys, strict=True)]

    def _events(
        self, names: Mapping[int, Answer], method: Method, seconds: float, suggested: bool
    ) -> list[Event]:
        state = self._state
        each_took = checked_amount(seconds) / len(names)
        definitions, answers = answer_events(names, state.classes.all, multiple=state.multiple)
        audited = set(self._predictor.hidden.tolist())
        events = [
            self._detailed(item, answer, each_took)._replace(
                method=self._method(item, method, audited), suggested=suggested and item not in audited
            )
            for item, answer in answers.items()
        ]
        return [*definitions, *events]

    def skip(self, items: Sequence[int], *, seconds: float = 0.0) -> None:
        if len(items):
            each_took = checked_amount(seconds) / len(items)
            is_blind = self._state.ledger.skip_keeps_import
            events = [
                self._detailed(item, Event("skip", method="audit" if is_blind(item) else "single"), each_took)
                for item in map(int, items)
            ]
            self._commit("skip", events)

    def clear(self, items: Sequence[int]) -> None:
        """Take away answers or skips, so that the items can be asked again."""
        if len(items):
            self._commit("clear", self._about(list(map(int, items)), Event("clear")))

    def set_note(self, item: int, note: str) -> None:
        self._remark(Event("note", text=note.strip()), item)

    def set_flag(self, item: int, reason: str) -> None:
        """An empty reason takes the flag away."""
        self._remark(Event("flag", text=reason.strip()), item)

    @property
    def count(self) -> int:
        """How many people gave, counting a changed answer twice."""
        return self._state.ledger.answer_count

    def is_reviewed(self, item: int) -> bool:
        return any(vote.method in ("review", "settle") for vote in self._state.ledger.votes(item).values())

    @property
    def to_undo(self) -> Step | None:
        return self._state.log.to_undo

    @property
    def to_redo(self) -> Step | None:
        return self._state.log.to_redo

    def undo(self) -> Step | None:
        """Returns the step that was taken back, if there was one."""
        if (step := self.to_undo) is not None:
            self._state.log.commit("undo", target=step.id)
        return step

    def redo(self) -> Step | None:
        if (step := self.to_redo) is not None:
            self._state.log.commit("redo", target=step.id)
        return step

    def by_key(self) -> dict[str, Answer]:
        """A missing item keeps its answer, unless another item has taken its key."""
        pool, snapshot = self._state.pool, self._state.snapshot
        items = np.flatnonzero(snapshot.given.known)
        keys = pool.keys.take(items).to_pylist()
        return {
            key: answer
            for key, (item, answer) in zip(keys, snapshot.answers_for(items).items(), strict=True)
            if pool.present[item] or (item not in pool.merged and pool.find(key) == item)
        }

    def recent(self, count: int) -> list[RecentAnswer]:
        """The items last answered or skipped here, newest first, with their labels now."""
        ledger, found = self._state.ledger, {}
        for step in reversed(ledger.steps.values()):
            for item in step.items[::-1] if step.action in ("label", "skip") else ():
                if ledger.states[item] in (State.ANSWERED, State.SKIPPED) and self._state.pool.present[item]:
                    found[item] = RecentAnswer(item, ledger.classes.class_of(ledger.labels.at(item)))
                if len(found) >= count:
                    return list(found.values())[:count]
        return list(found.values())

    def _detailed(self, item: int, event: Event, seconds: float) -> Event:
        return event._replace(
            item=item,
            key=self._state.pool.key(item),
            seconds=seconds,
            cost=self._state.pricing.price(item, seconds, skipped=event.kind == "skip"),
            **self._questions.how_asked(item),
        )

    def _method(self, item: int, method: Method, audited: set[int]) -> Method:
        if self._state.ledger.states[item] == State.CONFLICT:
            return "settle"
        return "audit" if item in audited else method

    def _remark(self, event: Event, item: int) -> None:
        if event.text != self._remarks.text(event.kind, item):
            # Remarks are about the item, whichever label set is open.
            self._state.log.commit(
                event.kind, [event._replace(item=int(item), key=self._state.pool.key(item))]
            )

    def _commit(self, action: str, events: Sequence[Event], progress: Progress | None = None) -> None:
        self._questions.forget(self._state.commit(action, events, progress).items)
