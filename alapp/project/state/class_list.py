"""The classes, replayed from their events."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from alapp.core.arrays import NO_CLASS
from alapp.core.errors import AlappError
from alapp.core.events import Event
from alapp.core.text import tr
from alapp.core.values import LabelClass


class ClassList:
    """The classes in force, in the order in which they were added. Never changed once built."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.defined: dict[int, LabelClass] = {}
        self._merged_into: dict[int, int] = {}
        self._split: set[int] = set()
        for event in events:
            assert event.class_id is not None and event.text is not None
            detail = json.loads(event.text)
            if event.kind == "class":
                detail["examples"] = tuple(detail["examples"])
                self.defined[event.class_id] = LabelClass(event.class_id, **detail)
            else:
                self._merged_into[event.class_id] = NO_CLASS if detail["into"] is None else detail["into"]
                if detail["split"]:
                    self._split.add(event.class_id)
        self.all = tuple(each for each in self.defined.values() if each.id not in self._merged_into)
        self.ids = tuple(each.id for each in self.all)
        self.names = tuple(each.name for each in self.all)
        self._positions = {class_id: position for position, class_id in enumerate(self.ids)}

    def __len__(self) -> int:
        return len(self.all)

    def named(self, name: str) -> LabelClass | None:
        return self.all[self.names.index(name)] if name in self.names else None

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

    def position(self, class_id: int | None) -> int:
        """The probability column that an answer with this id counts for today, or `NO_CLASS`."""
        return NO_CLASS if class_id is None else self._positions.get(self._last_heir(class_id), NO_CLASS)

    def was_split(self, class_id: int) -> bool:
        return self._last_heir(class_id) in self._split

    def _last_heir(self, class_id: int) -> int:
        while self._merged_into.get(class_id, NO_CLASS) != NO_CLASS:
            class_id = self._merged_into[class_id]
        return class_id


def definition(label_class: LabelClass) -> Event:
    detail = {name: value for name, value in asdict(label_class).items() if name != "id"}
    return Event("class", class_id=label_class.id, text=json.dumps(detail, ensure_ascii=False))


def retirement(class_id: int, *, into: int | None = None, split: bool = False) -> Event:
    return Event("retire", class_id=class_id, text=json.dumps({"into": into, "split": split}))
