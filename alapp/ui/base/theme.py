"""Colours and the style sheet. Light and dark follow the system.

Custom painting reads `colours()` at paint time. Stock widgets take a look from `set_role`.
"""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template
from typing import Literal, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from alapp.core.places import resource

type Role = Literal[
    "title", "heading", "muted", "warning", "good", "primary", "quiet", "card", "banner", "bar", "footer"
]


@dataclass(frozen=True)
class Colours:
    """Blue and orange carry the meaning, since they differ under every common colour blindness."""

    window: str
    surface: str
    sunken: str
    border: str
    text: str
    muted: str
    accent: str
    accent_soft: str
    on_accent: str
    warning: str
    warning_soft: str
    good: str


LIGHT = Colours(
    window="#f4f5f7",
    surface="#ffffff",
    sunken="#e9ebef",
    border="#d7dae0",
    text="#1b1f27",
    muted="#5d6573",
    accent="#1f66d0",
    accent_soft="#e1ecfc",
    on_accent="#ffffff",
    warning="#a84b00",
    warning_soft="#fdf0df",
    good="#00745a",
)
DARK = Colours(
    window="#17191e",
    surface="#21242b",
    sunken="#2d313a",
    border="#383d48",
    text="#e8eaee",
    muted="#9ea6b4",
    accent="#6aa7ff",
    accent_soft="#24364f",
    on_accent="#0d1522",
    warning="#ffb057",
    warning_soft="#3b2e1c",
    good="#4fd1ab",
)
SERIES = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#b8a900", "#888888")
"""Colours for lines that are not classes, after Okabe and Ito."""

_current = LIGHT
_preferred: Colours | None = None


def colours() -> Colours:
    return _current


def follow_system() -> None:
    QApplication.setStyle("Fusion")
    hints = QApplication.styleHints()
    hints.colorSchemeChanged.connect(_match)
    _match(hints.colorScheme())


def prefer(name: str) -> None:
    """Overrides the system with "light" or "dark", since not every desktop says which it is."""
    global _preferred
    _preferred = {"light": LIGHT, "dark": DARK}.get(name)
    _match(QApplication.styleHints().colorScheme())


def apply(scheme: Colours) -> None:
    global _current
    _current = scheme
    QApplication.setPalette(_palette(scheme))
    sheet = Template(resource("style.qss").read_text(encoding="utf-8"))
    application = cast(QApplication, QApplication.instance())
    application.setStyleSheet(sheet.substitute(asdict(scheme), icons=resource("icons").as_posix()))


def set_role(widget: QWidget, role: Role | None) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def tinted(colour: str, strength: float) -> QColor:
    tint = QColor(colour)
    tint.setAlphaF(strength)
    return tint


def text_colour_on(background: QColor) -> QColor:
    """Black or white, whichever reads better on a class's colour."""
    lightness = 0.2126 * background.redF() ** 2.2 + 0.7152 * background.greenF() ** 2.2
    return QColor("black" if lightness + 0.0722 * background.blueF() ** 2.2 > 0.2 else "white")


def scaled_font(widget: QWidget, factor: float, *, bold: bool = False) -> QFont:
    """The widget's font at another size, so that the user's own text size carries through."""
    font = QFont(widget.font())
    font.setPointSizeF(widget.fontInfo().pointSizeF() * factor)
    font.setBold(bold)
    return font


@cache
def icon(name: str) -> QIcon:
    """A line icon from resources/icons, in a grey that reads on light and dark."""
    return QIcon(str(resource(f"icons/{name}.svg")))


def _match(scheme: Qt.ColorScheme) -> None:
    apply(_preferred or (DARK if scheme == Qt.ColorScheme.Dark else LIGHT))


def _palette(scheme: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(scheme.surface), QColor(scheme.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (scheme.text, texts),
        (scheme.surface, (role.Base, role.ToolTipBase)),
        (scheme.window, (role.AlternateBase,)),
        (scheme.muted, (role.PlaceholderText,)),
        (scheme.accent, (role.Highlight, role.Accent, role.Link)),
        (scheme.on_accent, (role.HighlightedText,)),
        (scheme.border, (role.Mid,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, tinted(scheme.muted, 150 / 255))
    return palette
