"""Adding, editing, merging, splitting and deleting classes. Each change is one step of undo."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.labels import Labels
from alapp.core.text import tr
from alapp.core.values import LabelClass
from alapp.pool.codebook import read_codebook
from alapp.pool.reading import absolute
from alapp.project.labeling.codebook import with_codebook, write_codebook
from alapp.project.state.class_list import definition, retirement
from alapp.project.state.label_state import LabelState
from alapp.project.state.new_classes import checked_name, new_classes


class Classes:
    """A sequence of the classes in force, in the order of the probability columns."""

    def __init__(self, state: LabelState) -> None:
        self._state = state

    def __iter__(self) -> Iterator[LabelClass]:
        return iter(self._state.classes.all)

    def __len__(self) -> int:
        return len(self._state.classes)

    def __getitem__(self, position: int) -> LabelClass:
        return self._state.classes.all[position]

    @property
    def names(self) -> tuple[str, ...]:
        return self._state.classes.names

    @property
    def known(self) -> dict[str, str]:
        """The class that each name, code or former name stands for in imported data."""
        return self._state.classes.known

    def named(self, name: str) -> LabelClass | None:
        return self._state.classes.named(name)

    def with_id(self, class_id: int | None) -> LabelClass | None:
        """The class, or the set of classes, that this id stands for after any merges."""
        return self._state.classes.with_id(class_id)

    def is_current(self, class_id: int) -> bool:
        """Whether the id stands for the same classes as it did."""
        return (found := self.with_id(class_id)) is not None and found.id == class_id

    def members(self, class_id: int | None) -> list[LabelClass]:
        """The classes that `with_id` stands for."""
        return [self[position] for position in sorted(self._state.classes.label_with_id(class_id) or ())]

    def combined(self, names: Iterable[str]) -> LabelClass | None:
        """These classes as one, for showing. The inverse of `members`."""
        classes = self._state.classes
        return classes.class_of(classes.label_from(classes.ids_named(names)))

    def counts(self) -> list[int]:
        """How many items people have given each class."""
        return list(self._state.snapshot.answer_counts.tolist())

    def count_of_none(self) -> int:
        """How many items people have answered with "None of these"."""
        snapshot = self._state.snapshot
        return int(snapshot.given[snapshot.answered].same(Labels.of([frozenset()])).sum())

    def add(self, name: str) -> LabelClass:
        [added] = new_classes([self._unused(name)], list(self))
        self._state.commit("add class", [definition(added)])
        return added

    def edit(self, edited: LabelClass) -> None:
        """Store a changed class. Its key is taken from its old class."""
        old = next((each for each in self if each.id == edited.id), None)
        if old is None:
            raise AlappError(tr("The class {name} no longer exists.", name=repr(edited.name)))
        name = old.name if checked_name(edited.name) == old.name else self._unused(edited.name)
        examples = tuple(dict.fromkeys(map(int, edited.examples)))
        edited = replace(
            edited,
            name=name,
            key=edited.key.lower(),
            description=edited.description.strip(),
            examples=examples,
            keywords=_tidied(edited.keywords),
            quotes=_tidied(edited.quotes),
        )
        if not all(0 <= item < len(self._state.pool) for item in examples):
            raise AlappError(tr("A class's examples must be items of this project."))
        if not re.fullmatch("#[0-9a-fA-F]{6}", edited.colour):
            raise AlappError(tr("Write a colour as #rrggbb, not {colour}.", colour=repr(edited.colour)))
        if not re.fullmatch("[0-9a-z]?", edited.key):
            raise AlappError(tr("A class's key is one digit or one letter from A to Z."))
        displaced = [
            replace(each, key="") for each in self if edited.key and each.key == edited.key and each != old
        ]
        if edited != old:
            self._state.commit("edit class", [*map(definition, displaced), definition(edited)])

    def rename(self, name: str, new_name: str) -> None:
        self.edit(replace(self._require(name), name=new_name))

    def merge(self, name: str, into: str) -> None:
        """The other class takes over its answers, and what the codebook says of it."""
        merged, target = self._require(name), self._require(into)
        if merged == target:
            raise AlappError(tr("Choose another class to merge {name} into.", name=repr(name)))
        grown = replace(
            target,
            description="\n".join(dict.fromkeys(filter(None, (target.description, merged.description)))),
            examples=tuple(dict.fromkeys(target.examples + merged.examples)),
            keywords=_tidied(target.keywords + merged.keywords),
            quotes=_tidied(target.quotes + merged.quotes),
        )
        self._state.commit("merge classes", [retirement(merged.id, into=target.id), definition(grown)])

    def split(self, name: str, parts: Sequence[str]) -> None:
        """Replace a class by others, one of which may keep its name. Its items are asked again."""
        old = self._require(name)
        names = list(dict.fromkeys(map(self._checked, [parts] if isinstance(parts, str) else parts)))
        if len(names) < 2:
            raise AlappError(tr("Name at least two classes to split {name} into.", name=repr(name)))
        # The part that keeps the name also keeps its look and its key, which the user's fingers know.
        stays = old.name in names
        added = new_classes(names, [each for each in self if stays or each != old])
        if stays:
            [renewed] = new_classes([old.name], ())
            added.insert(0, replace(old, id=renewed.id, examples=()))
        self._state.commit("split class", [retirement(old.id, split=True), *map(definition, added)])

    def delete(self, name: str) -> None:
        """Its items go back to having no label. Where they can have several classes, they keep the others."""
        self._state.commit("delete class", [retirement(self._require(name).id, dropped=self._state.multiple)])

    def load(self, path: Path | str) -> int:
        """Adds a codebook sheet's classes, and updates those that are here. Returns how many it names."""
        entries = read_codebook(absolute(path))
        loaded = with_codebook(self._state.classes, entries, self._state.pool, multiple=self._state.multiple)
        if changed := [each for each in loaded if each != self.named(each.name)]:
            self._state.commit("load codebook", [*map(definition, changed)])
        return len(entries)

    def save(self, path: Path | str) -> None:
        """As a codebook sheet, in the format of the suffix."""
        write_codebook(list(self), self._state.pool, absolute(path), self._state.path)

    def _checked(self, name: str) -> str:
        return checked_name(name, multiple=self._state.multiple)

    def _require(self, name: str) -> LabelClass:
        return self._state.classes.require(name)

    def _unused(self, name: str) -> str:
        name = self._checked(name)
        if self.named(name) is not None:
            raise AlappError(tr("There already is a class named {name}.", name=repr(name)))
        return name


def _tidied(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, [texts] if isinstance(texts, str) else texts))))
