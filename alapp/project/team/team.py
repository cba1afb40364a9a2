"""A second opinion with no server: split the work, merge it back, and measure agreement."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from alapp.core.errors import AlappError
from alapp.core.text import tr, trn
from alapp.core.values import FIRST_LABEL_SET
from alapp.jobs.progress import Progress
from alapp.pool.sync.sharing import match
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import State
from alapp.project.state.stored_pool import StoredPool
from alapp.project.team.agreement import Agreement, agreements_in
from alapp.project.team.colleague import Colleague, read_colleague
from alapp.project.team.copies import onto_answered_copies
from alapp.project.team.merging import Incoming
from alapp.project.team.shares import SharePlan, draw_shares, plan_shares, second_opinion_items, write_shares


@dataclass(frozen=True)
class MergeResult:
    answers: int
    """How many came in that were not here before."""
    withdrawn: int
    """Answers from an earlier merge that their author has since taken back."""
    unmatched: int
    """Answered items of the other project that this pool lacks."""
    without_class: int
    """How many of `answers` give no label, because their class was deleted or split here."""
    new_classes: tuple[str, ...]
    conflicts: tuple[str, ...]
    """The keys of all items that now await settling."""
    agreements: tuple[Agreement, ...]

    @property
    def notes(self) -> list[str]:
        """Sentences for the user on all that did not simply join."""
        names = ", ".join(self.new_classes)
        sentences = (
            (
                len(self.new_classes),
                trn("New class: {names}.", "New classes: {names}.", len(self.new_classes), names=names),
            ),
            (
                self.withdrawn,
                trn(
                    "{count} earlier answer was taken back.",
                    "{count} earlier answers were taken back.",
                    self.withdrawn,
                ),
            ),
            (
                self.without_class,
                trn(
                    "{count} answer gives no label, because its class was deleted or split here.",
                    "{count} answers give no label, because their class was deleted or split here.",
                    self.without_class,
                ),
            ),
            (
                self.unmatched,
                trn(
                    "{count} answer was left out, because this project lacks its item.",
                    "{count} answers were left out, because this project lacks their items.",
                    self.unmatched,
                ),
            ),
        )
        return [sentence for count, sentence in sentences if count]


@dataclass(eq=False)
class Team:
    _state: LabelState
    _stored_pool: StoredPool
    _every_state: Callable[[], Mapping[str, LabelState]]
    _add_set: Callable[[str, bool], LabelState]
    """From a name, and whether an item can have several classes."""

    @property
    def can_copy_pictures(self) -> bool:
        """Not where a table names the pictures, since its cells would have to change."""
        return self._state.pool.is_picture_folder and not self._state.pool.options.id_column

    def plan(self, colleagues: int, overlap: int | None = None, most_each: int | None = None) -> SharePlan:
        """The sizes that `split` would use."""
        return plan_shares(self._state, colleagues, overlap, most_each)

    def split(
        self,
        people: Sequence[str],
        folder: Path | str,
        overlap: int | None = None,
        progress: Progress | None = None,
        *,
        most_each: int | None = None,
        join_overlap: bool = True,
        copy_pictures: bool = False,
    ) -> list[Path]:
        """Write each person a project with open items of their own, and `overlap` items that all get.

        With `join_overlap`, this project asks the overlap first too.
        """
        names = [name.strip() for name in ([people] if isinstance(people, str) else people) if name.strip()]
        return write_shares(
            self._state,
            self._stored_pool,
            list(self._every_state().values()),
            names,
            Path(folder).expanduser().resolve(),
            partial(draw_shares, self._state, names, self.plan(len(names), overlap, most_each)),
            progress or Progress(),
            overlap_first=True,
            join_overlap=join_overlap,
            copy_pictures=copy_pictures and self.can_copy_pictures,
        )

    def second_opinion_size(self, *, everything: bool = False) -> int:
        return len(second_opinion_items(self._state, everything=everything))

    def second_opinion(
        self,
        person: str,
        folder: Path | str,
        progress: Progress | None = None,
        *,
        everything: bool = False,
        copy_pictures: bool = False,
    ) -> Path:
        """Write a project with the items that have an answer here, or with all, and none of the answers."""
        items = second_opinion_items(self._state, everything=everything)
        if not len(items):
            raise AlappError(tr("No item has an answer yet. Answer some first, or hand out all items."))
        (path,) = write_shares(
            self._state,
            self._stored_pool,
            list(self._every_state().values()),
            [person.strip()] if person.strip() else [],
            Path(folder).expanduser().resolve(),
            lambda: (items, [items[:0]]),
            progress or Progress(),
            overlap_first=False,
            join_overlap=False,
            copy_pictures=copy_pictures and self.can_copy_pictures,
        )
        return path

    def merge(self, other_path: Path, progress: Progress | None = None) -> MergeResult:
        """One step of undo. The other file is only read."""
        state, progress = self._state, progress or Progress()
        if other_path.exists() and other_path.samefile(state.path):
            raise AlappError(
                tr("{path} is this project. Choose a colleague's file to merge.", path=other_path)
            )
        their_pool, theirs = read_colleague(other_path, state.pool, progress)
        our_items = match(state.pool, their_pool)
        if not (our_items >= 0).any():
            raise AlappError(
                tr(
                    "{path} is about other data: none of its items is in this project. "
                    "Choose a copy or a share of this project.",
                    path=other_path,
                )
            )
        ours = dict(self._every_state())
        for name in theirs.keys() & ours.keys():
            _check_fit(ours[name], theirs[name])
        progress.check()
        ours |= {
            name: self._add_set(name, each.settings.multiple)
            for name, each in theirs.items()
            if name not in ours
        }
        incoming = [
            Incoming(ours[name], each, onto_answered_copies(ours[name], each, our_items))
            for name, each in theirs.items()
        ]
        if events := [event for each in incoming for event in each.events]:
            ours[FIRST_LABEL_SET].commit("merge", events, progress)
        labeled_there = np.any([each.ledger.labels.known for each in theirs.values()], axis=0)
        conflicts = (
            item for each in ours.values() for item in each.snapshot.in_state(State.CONFLICT).tolist()
        )
        return MergeResult(
            answers=sum(each.answers for each in incoming),
            withdrawn=sum(each.withdrawn for each in incoming),
            unmatched=int(np.count_nonzero((our_items < 0) & labeled_there)),
            without_class=sum(each.without_class for each in incoming),
            new_classes=tuple(added.name for each in incoming for added in each.new_classes),
            conflicts=tuple(map(state.pool.key, dict.fromkeys(conflicts))),
            agreements=self.agreements(),
        )

    def agreements(self) -> tuple[Agreement, ...]:
        """For each label set, one for each pair of people who have answered the same items."""
        return tuple(found for each in self._every_state().values() for found in agreements_in(each))


def _check_fit(ours: LabelState, theirs: Colleague) -> None:
    answers = (theirs.ledger.classes.label_of(answer) for _, answer in theirs.ledger.answers())
    if not ours.multiple and any(label is not None and len(label) != 1 for label in answers):
        raise AlappError(
            tr(
                "{path} gives items several classes. Allow that here too, then merge again.",
                path=theirs.path,
            )
        )
