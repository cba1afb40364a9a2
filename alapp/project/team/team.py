"""A second opinion with no server: split the work, merge it back, and measure agreement."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np

from alapp.assess.agreement import cohens_kappa
from alapp.core.errors import AlappError
from alapp.core.labels import Label, Labels
from alapp.core.text import tr, trn
from alapp.jobs.progress import Progress
from alapp.pool.sync.sharing import match
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import State
from alapp.project.state.stored_pool import StoredPool
from alapp.project.team.colleague import Colleague
from alapp.project.team.copies import onto_answered_copies
from alapp.project.team.merging import Incoming, answers_after_others
from alapp.project.team.shares import SharePlan, plan_shares, write_shares


@dataclass(frozen=True)
class Agreement:
    """Between the answers that two people gave before either saw the other's."""

    people: tuple[str, str]
    overlap: int
    agreed: int
    kappa: float | None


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
    _path: Path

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
            self._path.stem,
            names,
            Path(folder).expanduser().resolve(),
            self.plan(len(names), overlap, most_each),
            progress or Progress(),
            join_overlap=join_overlap,
            copy_pictures=copy_pictures and self.can_copy_pictures,
        )

    def merge(self, other_path: Path, progress: Progress | None = None) -> MergeResult:
        """One step of undo. The other file is only read."""
        state, progress = self._state, progress or Progress()
        if other_path.exists() and other_path.samefile(self._path):
            raise AlappError(
                tr("{path} is this project. Choose a colleague's file to merge.", path=other_path)
            )
        other = Colleague(other_path, state.pool, progress)
        our_items = match(state.pool, other.pool)
        if not (our_items >= 0).any():
            raise AlappError(
                tr(
                    "{path} is about other data: none of its items is in this project. "
                    "Choose a copy or a share of this project.",
                    path=other_path,
                )
            )
        incoming = Incoming(state, other, onto_answered_copies(state, other, our_items))
        progress.check()
        if incoming.events:
            state.commit("merge", incoming.events, progress)
        return MergeResult(
            answers=incoming.answers,
            withdrawn=incoming.withdrawn,
            unmatched=int(np.count_nonzero((our_items < 0) & other.ledger.labels.known)),
            without_class=incoming.without_class,
            new_classes=tuple(each.name for each in incoming.new_classes),
            conflicts=tuple(map(state.pool.key, state.snapshot.in_state(State.CONFLICT).tolist())),
            agreements=self.agreements(),
        )

    def agreements(self) -> tuple[Agreement, ...]:
        """One for each pair of people who have answered the same items. Settling does not change it."""
        ledger = self._state.ledger
        given: dict[str, dict[int, Label]] = defaultdict(dict)
        for item in {
            answer.item for _, answer in ledger.answers() if answer.merged and answer.item is not None
        }:
            history = ledger.history(item)
            reactions = answers_after_others(history)
            for event in history:
                label = ledger.classes.label_of(event)
                independent = (
                    event.method not in ("settle", "review", "import") and event.uid not in reactions
                )
                if independent and label is not None:
                    given[event.person][item] = label
        found = []
        for first, second in combinations(sorted(given), 2):
            if both := sorted(given[first].keys() & given[second].keys()):
                ones, others = (Labels.of(given[person][item] for item in both) for person in (first, second))
                found.append(
                    Agreement(
                        (first, second),
                        len(both),
                        int(ones.same(others).sum()),
                        cohens_kappa(ones.classes, others.classes),
                    )
                )
        return tuple(found)
