"""Decides which item is on screen. It moves on only when the user acts, never because a ranking arrived."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from alapp.core.arrays import Ints
from alapp.core.text import tr, trn
from alapp.core.values import Answer, Query
from alapp.jobs.priority import right_of_way
from alapp.project.project import Project
from alapp.project.state.ledger import State
from alapp.ui.base import preferences
from alapp.ui.session.live import LiveProject

_STEPS_BACK = 200
_SETTLED = (State.ANSWERED, State.IMPORTED, State.SKIPPED)


def asks_every_set() -> bool:
    return preferences.text("label-sets") != "one"


class CurrentItem(QObject):
    """While `is_browsing`, the user looks at items of their own choice, and the question waits."""

    moved = Signal()

    def __init__(self, live: LiveProject, parent: QObject) -> None:
        super().__init__(parent)
        self._live = live
        self._items = live.project.items
        self.label_set = live.project
        """The one that the keys answer. It leaves the page's own only while the item is on screen."""
        self.query: Query | None = None
        self.is_browsing = False
        self._state = State.OPEN
        self._interrupted: Query | None = None
        self._skips_to_revisit: list[int] = []
        self._found: Ints = np.zeros(0, np.int64)
        self.found_words: re.Pattern[str] | None = None
        """Those of the search whose items the user is going through."""
        self._revisited: int | None = None
        self._recording = False
        self._batch = live.project.goals.batch
        live.changed.connect(self._check_after_change)
        live.ranked.connect(self._check_after_ranking)
        live.audit_changed.connect(self._hide_prediction)

    @property
    def item(self) -> int | None:
        return None if self.query is None else self.query.item

    @property
    def is_handled(self) -> bool:
        return self.item is not None and self.label_set.items.state(self.item) != State.OPEN

    def answer(self, name: Answer) -> bool:
        assert self.item is not None
        project, names = self.label_set, {self.item: name}
        suggested = project.model.exists
        return self._record(lambda s: project.answers.give(names, seconds=s, suggested=suggested))

    def answer_group(self, name: Answer, parent: QWidget) -> bool:
        """A group can be large, and its pictures have to be read, so this is a task."""
        assert self.item is not None
        project, title = self.label_set, tr("Labeling the group")
        give = partial(project.answers.give_to_group, self.item, name, suggested=project.model.exists)
        seconds, self._recording = self._live.clock.take(), True
        try:
            others = self._live.run_task(
                parent, title, lambda progress: give(seconds=seconds, progress=progress)
            )
        finally:
            self._recording = False
        if others is not None:
            self._next_set_or_item()
            self._live.announced.emit(
                trn(
                    "{count} item of the group was labeled.",
                    "{count} items of the group were labeled.",
                    others + 1,
                )
            )
        return others is not None

    def answer_burst(self, frame: int, name: Answer, others: Collection[int], seen: Collection[int]) -> bool:
        project = self.label_set
        give = partial(project.answers.give_to_burst, frame, name, others, seen=seen)
        return self._record(lambda seconds: give(seconds=seconds, suggested=project.model.exists))

    def skip(self, frames: Sequence[int] = ()) -> None:
        """An item that the user came back to, and that has an answer or a skip, is left as it is."""
        assert self.item is not None
        came_back = self.is_browsing or self._is_past_question
        if came_back and self.label_set.items.state(self.item) in _SETTLED:
            self._move_on()
        else:
            items = [each for each in frames if self.label_set.items.state(each) == State.OPEN] or [self.item]
            self._record(lambda seconds: self.label_set.answers.skip(items, seconds=seconds))

    def clear(self) -> None:
        if (item := self.item) is not None:
            self._live.attempt(lambda: self.label_set.answers.clear([item]))

    def open(self, item: int, reason: str = "") -> None:
        if item == self.item and not reason:
            return
        if not self.is_browsing:
            self._interrupted = self.query
        query = self._items.query(item)
        self._show(replace(query, reason=reason or query.reason), is_browsing=True)

    def bring_back(self, item: int, label_set: str) -> None:
        """After an undo. Asked through the project where it can be, so that the log says how it was asked."""
        self._skips_to_revisit = []
        reason = tr("Back, because you undid your last step")
        if item in [query.item for query in self._live.next(1)]:
            self._interrupted = None
            self._show(replace(self._items.query(item), reason=reason), is_browsing=False)
        else:
            self.open(item, reason)
        if (undone_in := self._live.project.label_sets.get(label_set)) and self._items.state(
            item
        ) != State.OPEN:
            self.turn_to(undone_in)

    def step_through_recent(self, back: int) -> None:
        if back > 0 and self.label_set is not self._live.project:
            self.turn_to(self._other_sets()[-1])
            return
        recent = [answer.item for answer in self._live.project.answers.recent(_STEPS_BACK)]
        place = (recent.index(self.item) if self.item in recent else -1) + back
        if 0 <= place < len(recent):
            self.open(recent[place])
        elif place < 0 and self.is_browsing:
            self.resume()

    def skipped(self) -> Ints:
        return self._items.in_state(State.SKIPPED)

    def revisit_skipped(self) -> None:
        self._skips_to_revisit = self.skipped().tolist()
        self._move_on()

    def go_through(self, found: Ints, words: re.Pattern[str] | None) -> None:
        """Shows a search's items one by one, and then the questions again."""
        self._skips_to_revisit, self._found, self.found_words = [], found, words
        self._open_found()

    def resume(self) -> None:
        """Go back to the question that browsing interrupted, or else to the next one."""
        self._skips_to_revisit, self._found, self.found_words = [], self._found[:0], None
        waiting, self._interrupted = self._interrupted, None
        query = next(iter(self._live.next(1)), None)
        auditing = len(self._live.project.model.hidden) > 0
        unfinished = None if waiting is None or auditing else self._set_to_ask(waiting.item)
        if unfinished is self._live.project and query is None:
            unfinished = None
        self._show(query if unfinished is None else waiting, is_browsing=False)
        if unfinished is not None and unfinished is not self.label_set:
            self.turn_to(unfinished)

    def turn_to(self, label_set: Project) -> None:
        """Stays on the item."""
        if self.item is not None:
            self.label_set, self._state = label_set, self._items.state(self.item)
            if label_set is not self._live.project:
                label_set.questions.offer_picked([self.item])
            self.moved.emit()

    def turn_to_next_set(self) -> None:
        self.turn_to(self._other_sets()[0])

    @property
    def _is_past_question(self) -> bool:
        return self.label_set is not self._live.project or self._state in (State.ANSWERED, State.SKIPPED)

    def _other_sets(self) -> list[Project]:
        """Beginning after the one that is up."""
        every = list(self._live.project.label_sets.values())
        at = every.index(self.label_set)
        return [*every[at + 1 :], *every[:at]]

    def _set_to_ask(self, item: int, besides: Project | None = None) -> Project | None:
        """The first that still wants an answer to the item, beginning with the page's own."""
        own = self._live.project
        for each in (own, *(self._other_sets() if asks_every_set() else ())):
            skipped = item == self._revisited and each.items.state(item) == State.SKIPPED
            wanted = each is not besides and (skipped or each.items.is_askable(item))
            if wanted and own.screening.concerns(each.name, item) and each.costs.affordable([item]):
                return each
        return None

    def _next_set_or_item(self) -> None:
        assert self.item is not None
        in_turn = not self.is_browsing or self.item == self._revisited
        if in_turn and (following := self._set_to_ask(self.item, self.label_set)) is not None:
            self.turn_to(following)
        else:
            self._move_on()

    def _move_on(self) -> None:
        while self._skips_to_revisit:
            left, item = len(self._skips_to_revisit), self._skips_to_revisit.pop(0)
            if self._items.state(item) == State.SKIPPED:
                self.open(
                    item, trn("The last skipped item", "One of {count} skipped items still to see", left)
                )
                self._revisited = item
                return
        # After a look at an earlier answer, the item that was waiting comes back.
        if len(self._found) and self._found[0] == self.item:
            self._found = self._found[1:]
        self._open_found()

    def _open_found(self) -> None:
        if left := len(self._found):
            reason = trn(
                "The last item of your search", "One of {count} items of your search still to see", left
            )
            self.open(int(self._found[0]), reason)
        else:
            self.resume()

    @right_of_way.claimed()
    def _record(self, write: Callable[[float], object]) -> bool:
        self._recording = True
        try:
            saved = self._live.attempt(lambda: write(self._live.clock.take()))
        finally:
            self._recording = False
        if saved:
            self._next_set_or_item()
        return saved

    def _show(self, query: Query | None, *, is_browsing: bool) -> None:
        self.query, self.is_browsing, self.label_set = query, is_browsing, self._live.project
        self._revisited = None
        self._state = State.OPEN if query is None else self._items.state(query.item)
        self.moved.emit()

    def _check_after_change(self) -> None:
        if self._recording:
            return
        earlier_batch, self._batch = self._batch, self._live.project.goals.batch
        if other_batch := self._batch != earlier_batch:
            self._interrupted = None
        if (item := self.item) is not None:
            before, self._state = self._state, self._items.state(item)
            settled = self._state != before and self._state in _SETTLED
            gone = not self._live.project.data.pool.present[item]
            stays = self.is_browsing or self.label_set is not self._live.project
            if gone or (not stays and (settled or other_batch or not self._live.next(1))):
                self.resume()
                return
        self._check_after_ranking()

    def _check_after_ranking(self) -> None:
        # A picture that proves unreadable was never on screen, so nothing is swapped.
        if self.query is None or not (
            self.is_browsing or self._live.project.data.pool.usable[self.query.item]
        ):
            self.resume()

    def _hide_prediction(self) -> None:
        """If a sample takes in the item on screen, the reason for asking would give the prediction away."""
        if self.query and self.query.probabilities and self._live.project.model.is_hidden(self.query.item):
            reason = tr("Hidden for a random sample, so that it cannot sway your answer.")
            self.query = replace(self.query, probabilities={}, reason=reason)
            self.moved.emit()
