"""A page of the grid, and the user's changes to it before it is confirmed."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto


class Grouping(Enum):
    SUGGESTED = auto()
    ANSWERED = auto()
    LOOK_ALIKES = auto()
    """There is no suggestion, but one class probably fits them all."""
    LOOSE = auto()
    AUDITED = auto()


@dataclass(frozen=True)
class Group:
    kind: Grouping
    items: tuple[int, ...]
    class_id: int | None = None


@dataclass(frozen=True)
class _Marks:
    by_group: Mapping[int, int] = field(default_factory=dict)
    """The class that each item got along with its whole group."""
    own: Mapping[int, int] = field(default_factory=dict)
    left_out: frozenset[int] = frozenset()


class Draft:
    """Labels are ids, as `Classes.with_id` takes them, so that renaming a class leaves the page as it is."""

    def __init__(self, groups: Iterable[Group], confidences: Mapping[int, float] | None = None) -> None:
        self.groups = [group for group in groups if group.items]
        self.confidences = confidences or {}
        self.group_of = {item: group for group in self.groups for item in group.items}
        self.items = list(self.group_of)
        self._history = [_Marks()]

    @property
    def is_touched(self) -> bool:
        return len(self._history) > 1

    @property
    def has_choices(self) -> bool:
        """Whether dropping the page would lose a class that the user gave."""
        return bool(self.choices)

    @property
    def choices(self) -> dict[int, int]:
        """The classes that the user gave."""
        chosen = {**self._marks.by_group, **self._marks.own}
        return {item: chosen[item] for item in self.items if item in chosen}

    @property
    def left_out(self) -> frozenset[int]:
        return self._marks.left_out

    def class_of(self, item: int) -> int | None:
        return self._marks.own.get(item, self.group_class(item))

    def group_class(self, item: int) -> int | None:
        return self._marks.by_group.get(item, self.group_of[item].class_id)

    def is_fixed(self, item: int) -> bool:
        return self.class_of(item) != self.group_class(item)

    def is_left_out(self, item: int) -> bool:
        return item in self._marks.left_out

    def lacks_class(self, item: int) -> bool:
        return self.class_of(item) is None and not self.is_left_out(item)

    def followers(self, item: int) -> list[int]:
        """The members of the item's group that have had no choice of their own."""
        members = self.group_of[item].items
        return [each for each in members if not self.is_fixed(each) and not self.is_left_out(each)]

    def name(self, items: Sequence[int], class_id: int) -> None:
        """Naming all that follow a group renames the group. Naming an item also ticks it."""
        by_group, own = dict(self._marks.by_group), {**self._marks.own, **dict.fromkeys(items, class_id)}
        for group in self.groups:
            followers = self.followers(group.items[0])
            if group.kind in _RENAMEABLE and followers and set(followers) <= set(items):
                by_group.update(dict.fromkeys(group.items, class_id))
                own = {item: given for item, given in own.items() if item not in followers}
        self._history.append(_Marks(by_group, own, self._marks.left_out.difference(items)))

    def toggle(self, items: Collection[int]) -> None:
        """Leave these out, or tick them again if they are all out."""
        out = self._marks.left_out
        out = out.difference(items) if out.issuperset(items) else out.union(items)
        self._history.append(replace(self._marks, left_out=out))

    def undo(self) -> None:
        if self.is_touched:
            self._history.pop()

    def answers(self, among: Collection[int]) -> dict[int, int]:
        """What confirming these items would record. An answer that stands is not given twice."""
        return {
            item: class_id
            for item, group in self.group_of.items()
            if item in among
            and (class_id := self.class_of(item)) is not None
            and not self.is_left_out(item)
            and not (group.kind is Grouping.ANSWERED and class_id == group.class_id)
        }

    def without(self, items: Collection[int]) -> Draft:
        rest = Draft(
            (replace(g, items=tuple(item for item in g.items if item not in items)) for g in self.groups),
            self.confidences,
        )
        rest._history = list(self._history)
        return rest

    def followed_by(self, later: Draft) -> Draft:
        """One page with the items and the user's changes of both."""
        both = Draft(
            (*self.groups, *later.without(self.group_of).groups), {**later.confidences, **self.confidences}
        )
        ours, theirs = self._marks, later._marks
        marks = _Marks(
            {**ours.by_group, **theirs.by_group},
            {**ours.own, **theirs.own},
            ours.left_out.difference(later.items) | theirs.left_out,
        )
        both._history = [*self._history, marks]
        return both

    def adopt_choices(self, earlier: Draft, is_current: Callable[[int], bool]) -> None:
        """Keep what the user did to the same items under another grouping."""
        if earlier.is_touched:
            self.choose(
                {item: each for item, each in earlier.choices.items() if is_current(each)}, earlier.left_out
            )

    def choose(self, classes: Mapping[int, int], left_out: Iterable[int]) -> None:
        self._history.append(_Marks({}, classes, frozenset(left_out)))

    @property
    def _marks(self) -> _Marks:
        return self._history[-1]


_RENAMEABLE = (Grouping.SUGGESTED, Grouping.LOOK_ALIKES)
