"""Works out which of a colleague's events this project lacks.

Events keep their ids from file to file. That tells what each side has already seen, so a merge can be
repeated, reversed or passed on through a third file, and nothing comes in twice.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

import numpy as np

from alapp.core.arrays import Ints
from alapp.core.events import Event
from alapp.core.values import LabelClass
from alapp.project.state.class_list import definition
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import Ledger
from alapp.project.state.new_classes import new_classes
from alapp.project.team.colleague import Colleague
from alapp.project.team.people import name_people


class _Side:
    """One project's log, by event id."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.own = {event.uid for event in ledger.all_events() if not event.merged}
        """Made in this very file, even if undone since."""
        in_force = [event for step in ledger.steps.values() for event in step.events]
        self.in_force = {event.uid: event for event in in_force if event.kind != "clear"}
        self.seen = self.own | self.in_force.keys()
        self.remarks = {
            (event.kind, event.item): event for event in in_force if event.kind in ("note", "flag")
        }


class Incoming:
    """`our_items` has our item for each of theirs, or -1."""

    def __init__(self, ours: LabelState, theirs: Colleague, our_items: Ints) -> None:
        self._ours, self._theirs = _Side(ours.ledger), _Side(theirs.ledger)
        touched = {event.item for event in theirs.ledger.all_events() if event.item is not None}
        pairs = [(int(our_items[item]), item) for item in sorted(touched) if our_items[item] >= 0]
        unseen = {pair: self._unseen_answers(*pair) for pair in pairs}
        self._people = name_people(
            ours, theirs, [(pair[0], answer) for pair in pairs for answer in unseen[pair]], self._theirs.seen
        )
        self._class_ids, unknown = self._match_classes()
        self._multiple, self._their_settings = ours.multiple, theirs.settings
        self.answers = 0
        """How many votes join, or replace an earlier one by the same person."""
        self.withdrawn = 0
        """Votes that were merged before, and that their author has taken back."""
        self.without_class = 0
        """How many of `answers` name a class that was deleted or split here."""
        events = [
            event._replace(item=item, key=ours.pool.key(item), merged=True)
            for item, theirs_item in pairs
            for event in (
                *self._votes(item, theirs_item, unseen[item, theirs_item]),
                *self._remarks(item, theirs_item),
            )
        ]
        used = {class_id for event in events for class_id in event.class_ids or ()}
        self.new_classes = _adopted([each for each in unknown if each.id in used], ours.ledger.classes.all)
        self.events = [*ours.own([*map(definition, self.new_classes)]), *events]

    def _unseen_answers(self, item: int, their_item: int) -> list[Event]:
        """Those since replaced come too: they hold time spent, and each person's first opinion."""
        theirs, ours = self._theirs.ledger, self._ours.ledger
        unseen = {
            event.uid: event
            for event in theirs.history(their_item)
            if event.kind == "answer"
            and event.uid not in self._ours.seen
            and theirs.classes.label_of(event) is not None
        }
        # Labels that both projects imported are no second opinion, and must not undo a correction.
        named_here = {_name(ours, event) for event in ours.history(item)} if unseen else set()
        return [
            answer
            for answer in unseen.values()
            if answer.method != "import" or _name(theirs, answer) not in named_here
        ]

    def _votes(self, item: int, their_item: int, unseen: list[Event]) -> list[Event]:
        ours, theirs = self._ours.ledger, self._theirs.ledger
        here = ours.votes(item)
        there = {
            vote.uid: vote
            for vote in theirs.votes(their_item).values()
            if theirs.classes.label_of(vote) is not None
        }
        their_history = theirs.history(their_item)
        settlements = {answer.uid for answer in unseen if answer.method == "settle"}
        settled = max((at for at, event in enumerate(their_history) if event.uid in settlements), default=0)
        overruled = {event.uid for event in their_history[:settled]}
        last_word = max((at for at, event in enumerate(their_history) if not event.merged), default=0)
        still_meant = there.keys() | {event.uid for event in their_history[last_word:]}
        taken_back = [
            vote
            for vote in here.values()
            if vote.merged and vote.uid in self._theirs.own and vote.uid not in still_meant
        ]
        kept = {
            vote.uid
            for vote in here.values()
            if vote.uid in there or not (vote.uid in overruled or vote in taken_back)
        }
        reactions = answers_after_others(their_history)
        news = [
            self._translated(answer, reaction=answer.uid in reactions, overrules=not kept)
            for answer in unseen
        ]
        news += self._restored(item, there, here)
        standing = dict(here)
        for answer in news:
            standing = {**({} if answer.method == "settle" else standing), answer.person: answer}
        wanted = kept | there.keys()
        joined = [answer for answer in news if answer.uid in there]
        self.answers += len(joined)
        self.without_class += sum(
            ours.classes.label_from(ours.classes.defined.keys() & set(answer.class_ids or ())) is None
            for answer in joined
        )
        self.withdrawn += 0 if joined else len(taken_back)
        return news + [
            Event("clear", person=vote.person, at=vote.at, uid=vote.uid)
            for vote in standing.values()
            if vote.uid not in wanted
        ]

    def _translated(self, answer: Event, *, reaction: bool, overrules: bool) -> Event:
        method = answer.method
        # A settlement overrules only the answers that its author saw.
        if method != "import" and (not overrules if method == "settle" else reaction):
            method = "review"
        label = self._theirs.ledger.classes.label_of(answer) or ()
        return answer.naming({self._class_ids[position] for position in label})._replace(
            text=self._not_offered(answer, label) if self._multiple else None,
            person=self._people[answer.person],
            method=method,
            predicted_class=None,
            predicted_set=None,
            confidence=None,
            model_revision=None,
        )

    def _not_offered(self, answer: Event, label: Iterable[int]) -> str | None:
        """The ids of the classes that the answer had no way to name."""
        theirs, settings = self._theirs.ledger, self._their_settings
        assert answer.item is not None
        when = theirs.offered_at[answer.item]
        several = settings.multiple and when >= settings.multiple_since
        offered = {
            self._class_ids[at] for at in (*label, *np.flatnonzero(several & (theirs.added_at <= when)))
        }
        ours = self._ours.ledger.classes
        covered = set(map(ours.position, offered))
        lacked = [each for each in ours.ids if ours.position(each) not in covered]
        lacked += [each for each in self._class_ids if each not in offered and each not in ours.defined]
        return json.dumps(lacked) if lacked else None

    def _restored(self, item: int, there: Mapping[int, Event], here: Mapping[str, Event]) -> Iterator[Event]:
        """Votes that stand again there, because the step that displaced them here has been undone."""
        history = self._ours.ledger.history(item)
        standing = {vote.uid for vote in here.values()}
        places = {event.uid: at for at, event in enumerate(history) if event.kind == "answer"}
        for uid in there:
            if uid in places and uid not in standing:
                vote = history[places[uid]]
                displacing = [
                    event
                    for event in history[places[uid] + 1 :]
                    if event.person == vote.person or event.method == "settle" or not event.merged
                ]
                if all(event.merged and event.uid in self._theirs.own for event in displacing):
                    method = "review" if vote.method == "settle" else vote.method
                    yield vote._replace(seconds=0.0, cost=0.0, method=method)

    def _remarks(self, item: int, their_item: int) -> Iterator[Event]:
        """Each comes in once, so that a flag that was dealt with here stays away."""
        for kind in ("note", "flag"):
            other, mine = self._theirs.remarks.get((kind, their_item)), self._ours.remarks.get((kind, item))
            if other is not None and other.text and other.uid not in self._ours.seen:
                lines = (mine.text or "").splitlines() if mine else []
                yield other._replace(
                    class_id=None,
                    class_set=None,
                    text="\n".join(dict.fromkeys([*lines, *other.text.splitlines()])),
                )

    def _match_classes(self) -> tuple[list[int], list[LabelClass]]:
        """Our id for each of their classes, and those that are new here.

        A class is known by its id, which survives renaming; then by an earlier merge; then by its name.
        """
        ours, held = self._ours.ledger.classes, self._ours.in_force
        merged_as = {
            event.class_id: held[uid].class_id
            for uid, event in self._theirs.in_force.items()
            if event.kind == "answer" and uid in held
        }
        ids, unknown = [], []
        for each in self._theirs.ledger.classes.all:
            known = each.id if each.id in ours.defined else merged_as.get(each.id)
            namesake = ours.named(each.name)
            if known is not None and (
                namesake is None or ours.position(known) is not None or ours.was_split(known)
            ):
                ids.append(known)
            elif namesake is not None:
                ids.append(namesake.id)
            else:
                ids.append(each.id)
                unknown.append(each)
        return ids, unknown


def answers_after_others(history: list[Event]) -> set[int]:
    """The ids of the answers that were given here with a colleague's already in view."""
    first_merged = next((at for at, event in enumerate(history) if event.merged), len(history))
    return {event.uid for event in history[first_merged:] if not event.merged and event.method != "audit"}


def _name(ledger: Ledger, event: Event) -> str:
    return ledger.classes.name_of(ledger.classes.label_of(event))


def _adopted(theirs: list[LabelClass], ours: tuple[LabelClass, ...]) -> list[LabelClass]:
    """Their classes, with colours and keys that are free here."""
    fresh = new_classes((each.name for each in theirs), ours)
    return [
        replace(old, colour=new.colour, key=new.key, examples=())
        for new, old in zip(fresh, theirs, strict=True)
    ]
