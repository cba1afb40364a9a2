"""Puts a row's cells in reading order, in pages that are quick to lay out."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from alapp.core.sources import Column

_PAGE_CHARACTERS = 20_000
_PAGE_CELLS = 150
_LONGEST_FIELD = 2_000
_TITLES = ("title", "article title", "document title", "primary title", "headline", "标题", "题名", "题目")
_ABSTRACTS = ("abstract", "abstract note", "摘要")
_LISTS = ("authors", "author", "keywords", "mesh terms", "作者", "关键词")
_SOURCES = ("journal", "source title", "publication title", "affiliations", "publisher", "期刊")


class Kind(IntEnum):
    TITLE = 0
    ABSTRACT = 1
    PASSAGE = 2
    FIELD = 3


class Piece(NamedTuple):
    kind: Kind
    name: str
    text: str


def pages_of(cells: Sequence[tuple[Column, str]]) -> list[list[Piece]]:
    """The title, the abstract, other free text, then the rest. Nothing is left out, and there is a page."""
    is_record = any(_plain(column) in _TITLES + _ABSTRACTS for column, _ in cells)
    pieces = sorted((_piece(*cell, is_record=is_record) for cell in cells), key=lambda piece: piece.kind)
    pages: list[list[Piece]] = [[]]
    used = 0
    for piece in pieces:
        for text in _cut(piece.text):
            # A title or a few fields share the page of a long text, rather than having one of their own.
            if used + len(text) > 1.25 * _PAGE_CHARACTERS or len(pages[-1]) == _PAGE_CELLS:
                pages.append([])
                used = 0
            pages[-1].append(piece._replace(text=text))
            used += len(text)
    return pages


def _plain(column: Column) -> str:
    return column.name.lower().replace("_", " ").strip()


def _piece(column: Column, text: str, *, is_record: bool) -> Piece:
    name = _plain(column)
    if name in _TITLES + _ABSTRACTS and column.role == "text":
        return Piece(Kind.ABSTRACT if name in _ABSTRACTS else Kind.TITLE, column.name, text)
    if is_record and name in _LISTS + _SOURCES:
        return Piece(Kind.FIELD, column.name, "; ".join(text.splitlines()))
    is_prose = column.role == "text" or len(text) > _LONGEST_FIELD
    return Piece(Kind.PASSAGE if is_prose else Kind.FIELD, column.name, text)


def _cut(text: str) -> Iterator[str]:
    """At the end of a line, a sentence or a word, where there is one near."""
    start = 0
    while len(text) - start > _PAGE_CHARACTERS:
        end = start + _PAGE_CHARACTERS
        breaks = (text.rfind(mark, end - _PAGE_CHARACTERS // 10, end) + 1 for mark in "\n。 ")
        end = next(filter(None, breaks), end)
        yield text[start:end]
        start = end
    yield text[start:]
