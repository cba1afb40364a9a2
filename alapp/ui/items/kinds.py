"""What differs between showing pictures and showing rows. Views ask `kind_of`, and never test the kind."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from PySide6.QtCore import Qt

from alapp.core.sources import Column
from alapp.core.text import tr, tr_later, trn
from alapp.project.explore.items import Items
from alapp.ui.base import plain, wording
from alapp.ui.items.delegate import PictureDelegate
from alapp.ui.items.gallery_views import GalleryRows, GalleryTiles
from alapp.ui.items.row_delegate import RowDelegate

_MOST_FIELDS = 16
_FIELDS_UNDER_PICTURE = 5
_MOST_PASSAGES = 3
_MOST_IN_PASSAGES = 500
_MOST_IN_LINE = 160
_MOST_IN_FIELD = 36


class ItemKind(ABC):
    has_picture: bool
    search_prompt: str
    size_title: str
    """For the slider of a list. Pass it and `search_prompt` to `tr`."""
    size_preference: str
    group_sample: int
    """How many items stand for a group of similar ones."""
    neighbours: int
    """How many similar items the Review tab shows."""
    review_split: tuple[Qt.Orientation, list[int]]
    """How an item and its neighbours share the Review tab."""
    gallery_view: type[GalleryTiles | GalleryRows]
    delegate: type[PictureDelegate | RowDelegate]

    def __init__(self, items: Items) -> None:
        self._items = items

    @abstractmethod
    def title(self, item: int) -> str: ...

    def name(self, item: int) -> str:
        """What a person would know the item by."""
        return self.title(item)

    def preview_text(self, item: int, caption: str) -> str:
        """As rich text."""
        title = self.title(item)
        # The end of a path tells pictures apart.
        title = "…" * (len(title) > _MOST_IN_FIELD) + title[-_MOST_IN_FIELD:]
        lines = [f"<b>{_short(caption, _MOST_IN_LINE)}</b>", plain.muted_markup(title)]
        remarks = filter(None, (self._items.flag(item), self._items.note(item)))
        lines += [f"<i>{_short(remark, _MOST_IN_LINE)}</i>" for remark in remarks]
        return "<br>".join(lines) + self._cells_text(self._items.row(item))

    @abstractmethod
    def _cells_text(self, row: Sequence[tuple[Column, str]]) -> str: ...


class _Pictures(ItemKind):
    has_picture = True
    search_prompt = tr_later("Search file names and notes")
    size_title, size_preference = tr_later("Size"), "pictures"
    group_sample, neighbours = 18, 6
    review_split = (Qt.Orientation.Horizontal, [590, 470])
    gallery_view, delegate = GalleryTiles, PictureDelegate

    def title(self, item: int) -> str:
        return self._items.shown_key(item)

    def _cells_text(self, row: Sequence[tuple[Column, str]]) -> str:
        return "".join(
            f"<br>{_muted(each.name)} {_short(cell)}" for each, cell in row[:_FIELDS_UNDER_PICTURE]
        )


class _Rows(ItemKind):
    has_picture = False
    search_prompt = tr_later("Search rows and notes")
    size_title, size_preference = tr_later("Row height"), "rows"
    group_sample, neighbours = 12, 5
    review_split = (Qt.Orientation.Vertical, [255, 245])
    gallery_view, delegate = GalleryRows, RowDelegate

    def title(self, item: int) -> str:
        return tr("Row {key}", key=self._items.shown_key(item))

    def name(self, item: int) -> str:
        texts = (cell for column, cell in self._items.row(item) if column.role == "text" and cell.strip())
        return wording.shortened(next(texts, ""), _MOST_IN_LINE) or self.title(item)

    def _cells_text(self, row: Sequence[tuple[Column, str]]) -> str:
        texts = [cell for column, cell in row if column.role == "text"][:_MOST_PASSAGES]
        passages = "".join(f"<p>{_short(text, _MOST_IN_PASSAGES // len(texts))}</p>" for text in texts)
        fields = [(column.name, cell) for column, cell in row if column.role != "text"]
        return passages + _table(fields, _MOST_FIELDS // 2 if texts else _MOST_FIELDS)


def kind_of(items: Items) -> ItemKind:
    return _Pictures(items) if items.kind == "images" else _Rows(items)


def _table(fields: list[tuple[str, str]], most: int) -> str:
    rows = "".join(
        f'<tr><td style="padding-right:12px">{_muted(name)}</td><td>{_short(cell)}</td></tr>'
        for name, cell in fields[:most]
    )
    if (rest := len(fields) - most) > 0:
        more = trn("and {count} more column", "and {count} more columns", rest)
        rows += f'<tr><td colspan="2">{plain.muted_markup(more)}</td></tr>'
    return f'<table style="margin-top:6px">{rows}</table>' if rows else ""


def _muted(text: str) -> str:
    return plain.muted_markup(wording.shortened(text, _MOST_IN_FIELD))


def _short(text: str, length: int = _MOST_IN_FIELD) -> str:
    return plain.markup(wording.shortened(text, length))
