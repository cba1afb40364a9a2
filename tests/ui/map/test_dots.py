import numpy as np
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor

from alapp.ui.map.dots import DotStyles, draw_dots


@pytest.mark.parametrize("count", [500, 100_000])
def test_dots_land_where_they_belong_at_double_scale(count):
    rng = np.random.default_rng(0)
    across, down = rng.uniform(-10, 210, count), rng.uniform(0, 50, count)
    across[:2], down[:2] = (50, 150), 25
    none = np.zeros(count, bool)
    styles = DotStyles((across > 100).astype(int), [QColor("red"), QColor("blue")], none, none)
    image = draw_dots(across, down, styles, QSize(200, 100), 2, QColor("black"))
    assert [image.pixelColor(x, 50).name() for x in (100, 300)] == ["#ff0000", "#0000ff"]
    assert image.pixelColor(100, 150).alpha() == 0
