"""Translatable text for every layer. The window installs Qt's translator; elsewhere text stays English."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def set_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(template: str, /, **values: object) -> str:
    """Translate a literal template, then fill its `{fields}`."""
    return _translate(template).format(**values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """As `tr`, in the singular or plural. Both templates may use `{count}`."""
    return tr(one if count == 1 else many, count=f"{count:,}", **values)


def tr_later(template: str, /) -> str:
    """Mark a constant for translation. Pass it to `tr` when it is shown."""
    return template
