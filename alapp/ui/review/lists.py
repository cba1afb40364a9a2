"""The lists that the Review tab offers, and how their entries are worded."""

from collections.abc import Callable
from dataclasses import dataclass

from alapp.core.text import tr, tr_later
from alapp.project.explore.items import Items
from alapp.project.project import Project
from alapp.project.review import Doubt, Review
from alapp.project.state.ledger import State
from alapp.ui.base.commands import shown_key

FLAG_KEY = "Ctrl+B"
_NAMES_LISTED = 3


@dataclass(frozen=True)
class ReviewList:
    """Pass the texts to `tr`. The doubted answers have no `items`, since they come with their doubts."""

    title: str
    explanation: str
    empty: str
    items: Callable[[Review], list[int]] | None


DOUBTED = ReviewList(
    tr_later("Doubted"),
    tr_later(
        "The answers that fit the other answers least. Each is judged by a model that has not seen it "
        "(leave-one-out). The number counts those where the model is nearly sure of another class."
    ),
    tr_later("Every answer has been checked. New answers will appear here, the most doubtful first."),
    None,
)
CONFLICTS = ReviewList(
    tr_later("Conflicts"),
    tr_later("Items on which people disagree. They are exported without a label until someone settles them."),
    tr_later("There are no conflicts. After you merge a colleague's work, any disagreements wait here."),
    Review.conflicts,
)
SKIPPED = ReviewList(
    tr_later("Skipped"),
    tr_later("Items put off for later. They are not asked again unless you choose them."),
    tr_later("Nothing is skipped. Items that you skip while labeling wait here."),
    Review.skipped,
)
FLAGGED = ReviewList(
    tr_later("Flagged"),
    tr_later("Items marked for attention. Take the flag away once one has been dealt with."),
    tr_later("Nothing is flagged. Press the flag above an item to keep it here."),
    Review.flagged,
)
NOTED = ReviewList(
    tr_later("Notes"),
    tr_later("Items that have a note."),
    tr_later("There are no notes. Press the note button above an item to write one."),
    Review.noted,
)
LATE = ReviewList(
    tr_later("New classes"),
    tr_later("Items that were answered before the newest classes existed, likeliest first to have one."),
    tr_later("When you add a class, earlier answers that may have it wait here."),
    Review.may_have,
)
ALL = (DOUBTED, CONFLICTS, SKIPPED, FLAGGED, NOTED, LATE)
"""The last is only for items that can have several classes."""


def summary(listed: ReviewList, items: Items, item: int, doubt: Doubt | None) -> str:
    """The second line of an entry."""
    label = items.label(item)
    if listed is CONFLICTS:
        return " / ".join(dict.fromkeys(items.votes(item).values()))
    if listed is NOTED:
        return items.note(item)
    if listed is FLAGGED:
        return items.note(item) or items.flag(item)
    if label is None:
        return items.note(item) or tr("No label")
    if doubt is not None and doubt.contradicted:
        names = {"name": label.name, "rival": doubt.rival}
        return tr("{name}: {rival}?", **names) if items.multiple else tr("{name}, or {rival}?", **names)
    return label.name


def verdict(listed: ReviewList, project: Project, item: int, doubt: Doubt | None) -> str:
    """The sentence above the item."""
    items = project.items
    label = items.label(item)
    if items.state(item) == State.CONFLICT:
        votes = (
            tr("{person} said {name}", person=person, name=name)
            if person
            else tr("imported as {name}", name=name)
            for person, name in items.votes(item).items()
        )
        return tr("People disagree: {votes}", votes=" · ".join(votes))
    if label is None:
        return tr("This item has no label yet.")
    if listed is LATE:
        late = ", ".join(Review(project).added_since(item)[-_NAMES_LISTED:])
        return tr("Labeled {name}. Added since then: {late}.", name=label.name, late=late)
    if doubt is None:
        return tr("Labeled {name}.", name=label.name)
    names = {"name": label.name, "rival": doubt.rival}
    if project.multiple and doubt.contradicted:
        if doubt.rival in [each.name for each in project.classes.members(label.id)]:
            return tr("Labeled {name}. The other answers speak against {rival}.", **names)
        return tr("Labeled {name}. The other answers suggest {rival} too.", **names)
    if doubt.is_strong:
        return tr("Labeled {name}, but the other answers point to {rival}.", **names)
    if doubt.contradicted:
        return tr("Labeled {name}. The model leans to {rival}, but it may just be a hard item.", **names)
    return tr("Labeled {name}, and the other answers point the same way.", name=label.name)


def hint(listed: ReviewList, items: Items, item: int) -> str:
    """What to do next, where no button says it."""
    if items.state(item) == State.CONFLICT:
        return tr("Choose a class to settle it.")
    if listed is FLAGGED:
        return tr("{key} takes the flag away.", key=shown_key(FLAG_KEY))
    return "" if items.label(item) else tr("Choose a class to label it.")
