"""The classes, replayed from their events."""

import json
from collections.abc import Iterable

from alapp.core.errors import AlappError
from alapp.core.events import Event
from alapp.core.labels import Label, label_code, label_name, label_with_code
from alapp.core.text import tr
from alapp.core.values import Answer, LabelClass

_NO_CLASS_COLOUR = "#8a919e"


class ClassList:
    """The classes in force, in the order in which they were added. Never changed once built."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.defined: dict[int, LabelClass] = {}
        self._merged_into: dict[int, int | None] = {}
        self._split: set[int] = set()
        self._dropped: set[int] = set()
        self.once_named: dict[str, int] = {}
        """The id that last had each name."""
        self._once_coded: dict[str, int] = {}
        for event in events:
            assert event.class_id is not None and event.text is not None
            detail = json.loads(event.text)
            if event.kind == "class":
                look = (detail["name"], detail["colour"], detail["key"], detail["description"])
                self.defined[event.class_id] = LabelClass(
                    event.class_id,
                    *look,
                    examples=tuple(detail["examples"]),
                    keywords=tuple(detail["keywords"]),
                    quotes=tuple(detail["quotes"]),
                    code=detail["code"],
                )
                self.once_named[detail["name"]] = event.class_id
                if detail["code"]:
                    self._once_coded[detail["code"]] = event.class_id
            else:
                self._merged_into[event.class_id] = detail["into"]
                if detail["split"]:
                    self._split.add(event.class_id)
                if detail["dropped"]:
                    self._dropped.add(event.class_id)
        self.all = tuple(each for each in self.defined.values() if each.id not in self._merged_into)
        self.ids = tuple(each.id for each in self.all)
        self.names = tuple(each.name for each in self.all)
        self._positions = {class_id: position for position, class_id in enumerate(self.ids)}

    def __len__(self) -> int:
        return len(self.all)

    def named(self, name: str) -> LabelClass | None:
        return self.all[self.names.index(name)] if name in self.names else None

    @property
    def known(self) -> dict[str, str]:
        """The class that data mean by each name, code, or name from before a rename or merge."""
        ids = (*self.once_named.items(), *self._once_coded.items(), *zip(self.names, self.ids, strict=True))
        return {word: self.names[at] for word, each in ids if (at := self.position(each)) is not None}

    def require(self, name: str) -> LabelClass:
        found = self.named(str(name).strip())
        if found is None:
            raise AlappError(
                tr(
                    "There is no class named {name}. The classes are: {names}.",
                    name=repr(name),
                    names=", ".join(self.names),
                )
            )
        return found

    def position(self, class_id: int | None) -> int | None:
        """The probability column that an answer with this id counts for today, if any."""
        return None if class_id is None else self._positions.get(self._after_merges(class_id))

    def positions_of(self, names: Iterable[str]) -> tuple[int, ...]:
        """Ascending."""
        return tuple(sorted({self.names.index(self.require(name).name) for name in names}))

    def ids_named(self, names: Iterable[str]) -> list[int]:
        return [self.require(name).id for name in names]

    def names_with_ids(self, class_ids: Iterable[int]) -> tuple[str, ...]:
        """After any merges, and without the classes that were deleted."""
        positions = set(map(self.position, class_ids))
        return tuple(name for position, name in enumerate(self.names) if position in positions)

    def with_id(self, class_id: int | None) -> LabelClass | None:
        """What `class_of` gave this id stands for today, after any merges."""
        return self.class_of(self.label_with_id(class_id))

    def label_with_id(self, class_id: int | None) -> Label | None:
        class_ids = None if class_id is None else label_with_code(class_id)
        return None if class_ids is None else self.label_from(class_ids)

    def label_of(self, event: Event) -> Label | None:
        """What an answer means today. It has no label if it names a class that was deleted or split."""
        return None if event.class_ids is None else self.label_from(event.class_ids)

    def label_from(self, class_ids: Iterable[int]) -> Label | None:
        positions = [
            self.position(each) for each in class_ids if self._after_merges(each) not in self._dropped
        ]
        return None if None in positions else frozenset(each for each in positions if each is not None)

    def ids_of(self, label: Label) -> list[int]:
        return [self.ids[position] for position in sorted(label)]

    def class_of(self, label: Label | None) -> LabelClass | None:
        """For showing a label. A set of classes looks like one class, with an id of its own."""
        if label is None or len(label) == 1:
            return None if label is None else self.all[min(label)]
        names = " + ".join(self.names[position] for position in sorted(label)) or tr("None of these")
        colour = self.all[min(label)].colour if label else _NO_CLASS_COLOUR
        return LabelClass(label_code(frozenset(self.ids_of(label))), names, colour)

    def answer_of(self, label: Label, *, multiple: bool) -> Answer:
        return frozenset(self.names[at] for at in label) if multiple else self.names[min(label)]

    def name_of(self, label: Label | None) -> str:
        return label_name(label, self.names)

    def was_split(self, class_id: int) -> bool:
        return self._after_merges(class_id) in self._split

    def _after_merges(self, class_id: int) -> int:
        while (into := self._merged_into.get(class_id)) is not None:
            class_id = into
        return class_id


def definition(label_class: LabelClass) -> Event:
    detail = {
        "name": label_class.name,
        "colour": label_class.colour,
        "key": label_class.key,
        "description": label_class.description,
        "examples": label_class.examples,
        "keywords": label_class.keywords,
        "quotes": label_class.quotes,
        "code": label_class.code,
    }
    return Event("class", class_id=label_class.id, text=json.dumps(detail, ensure_ascii=False))


def retirement(
    class_id: int, *, into: int | None = None, split: bool = False, dropped: bool = False
) -> Event:
    """An answer keeps its other classes when one is `dropped`. Otherwise it is lost with the class."""
    detail = {"into": into, "split": split, "dropped": dropped}
    return Event("retire", class_id=class_id, text=json.dumps(detail))
