import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

import alapp
from alapp.acquire.strategies import STRATEGIES


def trained(user, **options):
    user.open_table(**options).let_it_learn()
    for _ in range(4):
        user.answer(3)
        user.let_it_learn()
    return user.view.side


def choose(user, name):
    chooser = user.page.strategy
    chooser.setCurrentIndex(chooser.findData(name))
    chooser.activated.emit(chooser.currentIndex())
    user.let_it_learn()


def test_empty_charts_say_what_will_fill_them(user):
    side = user.open_table().view.side
    assert all(chart.empty_sentence for chart in (side.probabilities, side.pool, side.history, side.counts))


def test_the_four_charts_follow_the_answers(user):
    side = trained(user)
    user.until(
        lambda: not any(c.empty_sentence for c in (side.probabilities, side.pool, side.history, side.counts))
    )
    expected = user.project.items.query(user.view.current.item).probabilities
    user.until(lambda: {bar.name: bar.length for bar in side.probabilities.bars.bars} == expected)
    user.until(lambda: sum(int(bar.value) for bar in side.counts.bars.bars) == 12)
    user.until(lambda: round(np.square(side.pool.histogram.opts["height"]).sum()) == 108)
    user.until(lambda: side.history.curve.getData()[0][-1] == 12)
    assert side.pool.marker.isVisible()
    assert QImage.fromData(side.pool.as_png()).width() == 2 * side.pool.width()


def test_the_shown_guess_can_be_taken_and_a_hidden_one_cannot(user):
    side = trained(user)
    user.until(side.probabilities.bars.isVisible)
    key, guess = user.key, side.probabilities.bars.bars[0].name
    user.press("Shift+Return")
    user.look()
    user.press("Ctrl+Shift+C", "Shift+Return")
    assert user.project.labels()[key] == guess and len(user.project.labels()) == 13


def test_charts_out_of_sight_are_not_drawn(user, monkeypatch):
    asked = []
    user.open_table()
    monkeypatch.setattr(user.project.charts, "item_doubts", asked.append)
    user.answer(5)
    user.let_it_learn()
    assert not asked
    user.press("Ctrl+I")
    assert asked


def test_every_strategy_can_be_chosen_without_swapping_the_item(user):
    trained(user)
    on_screen = user.key
    for name, strategy in STRATEGIES.items():
        choose(user, name)
        assert user.project.status().strategy == name
        assert user.key == on_screen or (strategy.uses_blocks and user.key is None)
        assert user.page.strategy.currentText() == strategy.title
        user.window.grab()


def test_a_committee_strategy_shows_its_charts_and_a_click_opens_an_item(user):
    side = trained(user, spread=1.5)
    choose(user, "bald")
    user.until(lambda: side.scatter.isVisible() and not side.scatter.empty_sentence)
    assert abs(sum(bar.length for bar in side.votes.bars.bars) - 1) < 1e-9 and len(side.split.bars.bars) == 2
    spot = max(side.scatter.top_scoring.points(), key=lambda spot: spot.pos().y())
    plot = side.scatter.plot
    side.scatter.grab()
    view = plot.getViewWidget()
    place = view.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(spot.pos())))
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert user.view.current.item == spot.data()


def test_nothing_hints_at_the_prediction_during_an_audit(user):
    side = trained(user, rows=600)
    user.page.live.attempt(lambda: user.project.set_goal(alapp.ErrorBound(0.1)))
    for _ in range(150):
        if user.view.current.item in user.project.model.hidden:
            break
        user.answer(1)
        user.let_it_learn()
    assert user.view.current.item in user.project.model.hidden
    user.until(lambda: "Hidden" in side.probabilities.empty_sentence and not side.pool.marker.isVisible())
    assert not user.view.current.query.probabilities and "random" in user.view.reason.text()
    user.press("Ctrl+I")
    user.until(lambda: not side.scatter.empty_sentence)
    assert side.votes.empty_sentence and side.split.empty_sentence and not len(side.scatter.this_item.data)
    drawn = [
        spot.data() for points in (side.scatter.points, side.scatter.top_scoring) for spot in points.points()
    ]
    assert not np.isin(drawn, user.project.model.hidden).any()
