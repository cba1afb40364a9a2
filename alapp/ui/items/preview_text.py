"""What a preview says about an item, as rich text."""

from alapp.core.text import trn
from alapp.project.explore.items import Items
from alapp.ui.base import plain, theme
from alapp.ui.items import wording

_MOST_FIELDS = 16
_FIELDS_UNDER_PICTURE = 5
_MOST_PASSAGES = 3
_MOST_IN_PASSAGES = 500
_MOST_IN_LINE = 160
_MOST_IN_FIELD = 36


def described(items: Items, item: int, caption: str) -> str:
    title = wording.title(items, item)
    # The end of a path tells pictures apart.
    title = "…" * (len(title) > _MOST_IN_FIELD) + title[-_MOST_IN_FIELD:]
    lines = [f"<b>{_short(caption, _MOST_IN_LINE)}</b>", _muted(plain.markup(title))]
    lines += [
        f"<i>{_short(each, _MOST_IN_LINE)}</i>" for each in (items.flag(item), items.note(item)) if each
    ]
    row = items.row(item)
    if items.kind == "images":
        lines += [f"{_muted(_short(each.name))} {_short(cell)}" for each, cell in row[:_FIELDS_UNDER_PICTURE]]
        return "<br>".join(lines)
    texts = [cell for column, cell in row if column.role == "text"][:_MOST_PASSAGES]
    passages = "".join(f"<p>{_short(text, _MOST_IN_PASSAGES // len(texts))}</p>" for text in texts)
    fields = [(column.name, cell) for column, cell in row if column.role != "text"]
    return "<br>".join(lines) + passages + _table(fields, _MOST_FIELDS // 2 if texts else _MOST_FIELDS)


def _table(fields: list[tuple[str, str]], most: int) -> str:
    rows = "".join(
        f'<tr><td style="padding-right:12px">{_muted(_short(name))}</td><td>{_short(cell)}</td></tr>'
        for name, cell in fields[:most]
    )
    if (rest := len(fields) - most) > 0:
        more = trn("and {count} more column", "and {count} more columns", rest)
        rows += f'<tr><td colspan="2">{_muted(plain.markup(more))}</td></tr>'
    return f'<table style="margin-top:6px">{rows}</table>' if rows else ""


def _muted(markup: str) -> str:
    return f'<span style="color:{theme.colours().muted}">{markup}</span>'


def _short(text: str, length: int = _MOST_IN_FIELD) -> str:
    return plain.markup(wording.shortened(text, length))
