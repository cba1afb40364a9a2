import pytest
from PySide6.QtCore import QEvent

from alapp.ui.session.clock import IDLE_AFTER_SECONDS, ActiveClock


def test_the_clock_leaves_out_idle_and_unfocused_time():
    now = [0.0]
    clock = ActiveClock(now=lambda: now[0])

    def after(seconds, kind):
        now[0] += seconds
        clock.eventFilter(clock, QEvent(kind))

    after(3, QEvent.Type.FocusOut)
    after(500, QEvent.Type.FocusIn)
    after(2, QEvent.Type.KeyPress)
    assert (clock.take(), clock.take()) == (5, 0)
    after(600, QEvent.Type.KeyPress)
    assert clock.take() == IDLE_AFTER_SECONDS


@pytest.mark.parametrize("view", ["Ctrl+3", "Ctrl+4"])
def test_time_in_the_map_or_the_browser_is_not_charged_to_an_answer(user, view):
    now, clock = [0.0], user.open_table().page.live.clock
    clock._now = lambda: now[0]
    clock.take()
    for seconds, key in ((2, view), (40, "Ctrl+1"), (3, "1")):
        now[0] += seconds
        user.look()
        user.press(key)
    assert user.project.status().seconds == 5
