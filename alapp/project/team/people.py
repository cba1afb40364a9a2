"""Tells colleagues apart, even if they share a login name and their files share a name too."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from alapp.core.events import Event
from alapp.project.state.label_state import LabelState
from alapp.project.team.colleague import Colleague


def name_people(
    ours: LabelState, theirs: Colleague, news: Sequence[tuple[int, Event]], seen_there: set[int]
) -> dict[str, str]:
    """The name here of each person behind `news`, which pairs our items with their unseen answers."""
    held = {answer.uid: answer for _, answer in ours.ledger.answers()}
    local = {ours.log.person} | {answer.person for answer in held.values() if not answer.merged}
    used = local | {answer.person for answer in held.values()}
    merged_as: dict[str, dict[str, None]] = defaultdict(dict)
    for _, answer in theirs.ledger.answers(newest_first=True):
        if answer.uid in held and held[answer.uid].merged:
            merged_as[answer.person][held[answer.uid].person] = None
    if theirs.settings.person and theirs.settings.person not in local:
        # A share was written for this very colleague, who may have had an earlier one.
        merged_as[theirs.settings.person][theirs.settings.person] = None
    brought: dict[str, list[tuple[int, Event]]] = defaultdict(list)
    for item, answer in news:
        brought[answer.person].append((item, answer))

    def loses_no_vote(name: str, person: str) -> bool:
        """One person has one vote, so an answer under this name replaces the last."""
        votes = ((ours.ledger.votes(item).get(name), answer) for item, answer in brought[person])
        return all(
            vote is None or vote.uid in seen_there or vote.class_ids == new.class_ids for vote, new in votes
        )

    names: dict[str, str] = {}
    for person in brought:
        earlier = (name for name in merged_as[person] if name not in names.values())
        names[person] = next((name for name in earlier if loses_no_vote(name, person)), "") or next(
            name for name in _variants(person, theirs.path.stem) if name not in used
        )
        used.add(names[person])
    return names


def _variants(person: str, file_name: str) -> Iterator[str]:
    """Labels that came with the data have no person."""
    yield person or file_name
    for number in count(1):
        source = file_name if number == 1 else f"{file_name} {number}"
        yield f"{person} ({source})" if person else source
