import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextDocumentFragment

from alapp.ui.base import plain, theme


def test_a_tooltip_shows_markup_as_text():
    assert QTextDocumentFragment.fromHtml(plain.tooltip("<b>a</b> & b")).toPlainText() == "<b>a</b> & b"


def test_the_theme_follows_the_system_unless_one_is_preferred(qapp):
    system_turns = qapp.styleHints().colorSchemeChanged.emit
    try:
        system_turns(Qt.ColorScheme.Dark)
        assert qapp.palette().window().color().name() == theme.DARK.window
        theme.prefer("light")
        system_turns(Qt.ColorScheme.Dark)
        assert theme.colours() is theme.LIGHT
    finally:
        theme.prefer("")


@pytest.mark.parametrize("scheme", [theme.LIGHT, theme.DARK])
def test_text_has_enough_contrast(scheme):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    inks = (scheme.text, scheme.muted, scheme.accent, scheme.warning, scheme.good)
    pairs = [(ink, paper) for ink in inks for paper in (scheme.window, scheme.surface)]
    for pair in (*pairs, (scheme.on_accent, scheme.accent)):
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair
