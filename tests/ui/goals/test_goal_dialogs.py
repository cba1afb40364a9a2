import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication, QDialog

from alapp import ErrorBound, LeastCost, MissBound
from alapp.core.goals.costs import Budget, Costs, PerHour, PriceColumn
from alapp.core.goals.definitions import Phase
from alapp.ui.goals.banner import GoalBanner, GoalButton
from alapp.ui.goals.cost_chart import CostChart
from alapp.ui.goals.costs_dialog import CostsDialog
from alapp.ui.goals.goal_dialog import CertificateDialog, GoalDialog, show_certificate
from tests.project.work import Work
from tests.samples import write_csv


@pytest.fixture
def live(table_live):
    return table_live[0]


@pytest.fixture
def work(table_live):
    live, truth = table_live
    return Work(live.project, truth, None)


def saved(dialog):
    dialog.go_ahead.click()
    return dialog.result() == QDialog.DialogCode.Accepted


def costs(live):
    return live.project.settings.costs


@pytest.mark.parametrize("bad", ["-1", "", "cheap", "nan", "inf", "1,500"])
@pytest.mark.parametrize("name", ["price", "mistake", "budget"])
def test_a_bad_cost_gets_a_message_at_its_field_and_changes_nothing(live, show, messages, name, bad):
    dialog = show(CostsDialog(live))
    dialog.has_budget.click()
    dialog.budget.edit.setText("50")
    field = getattr(dialog, name)
    field.edit.setText(bad)
    assert not saved(dialog)
    assert field.message.isVisible()
    assert (costs(live), messages) == (None, [])
    field.edit.setText("2")
    assert not field.message.isVisible()
    assert saved(dialog)


def test_an_hourly_price_and_a_budget_are_saved_and_shown_again(live, show):
    QLocale.setDefault(QLocale("de"))
    try:
        dialog = show(CostsDialog(live))
        dialog.price_kind.setCurrentIndex(1)
        dialog.price.edit.setText("40,5")
        dialog.has_budget.click()
        dialog.budget.edit.setText("30")
        dialog.budget_unit.setCurrentText("minutes")
        assert saved(dialog)
        assert saved(show(CostsDialog(live)))
    finally:
        QLocale.setDefault(QLocale.system())
    assert costs(live) == Costs(PerHour(40.5), 4.0, budget=Budget(30, "minutes"))


def test_a_price_column_with_a_gap_is_refused_at_the_field(make_live, show, tmp_path):
    rows = [(n / 7, n / 4, "" if n == 3 else n / 2) for n in range(40)]
    live = make_live(write_csv(tmp_path / "priced.csv", [("x", "fee", "gappy"), *rows]))
    dialog = show(CostsDialog(live))
    dialog.price_kind.setCurrentIndex(dialog.price_kind.findData("gappy"))
    assert not saved(dialog)
    assert "Row 4 has no price" in dialog.price.message.text()
    dialog.price_kind.setCurrentIndex(dialog.price_kind.findData("fee"))
    assert saved(dialog)
    assert costs(live).label == PriceColumn("fee")


def test_the_matrix_is_worded_plainly_and_finds_a_bad_cost_on_another_page(live, show):
    for name in ("<b>d", "e"):
        live.project.classes.add(name)
    dialog = show(CostsDialog(live))
    dialog.by_kind.click()
    field = dialog.matrix.fields["a", "<b>d"]
    assert field.edit.accessibleName() == "Calling “a” items “<b>d” costs"
    field.edit.setText("-20")
    dialog.matrix.true_class.setCurrentText("e")
    dialog.matrix.fields["e", "a"].edit.setText("7")
    assert not saved(dialog)
    assert dialog.matrix.fields["a", "<b>d"].message.isVisible()
    dialog.matrix.fields["a", "<b>d"].edit.setText("20")
    assert saved(dialog)
    table = live.project.costs.mistake_costs()
    assert (table[0, 3], table[3, 0], table[4, 0]) == (20, 4, 7)


def test_a_dialog_that_grows_keeps_its_buttons_on_the_screen(live, show, qtbot):
    dialog = show(CostsDialog(live))
    bottom, before = dialog.screen().availableGeometry().bottom(), dialog.height()
    dialog.move(0, bottom - before - 20)
    dialog.by_kind.click()
    qtbot.waitUntil(lambda: dialog.height() > before + 50)
    assert dialog.geometry().bottom() <= bottom


def test_the_effort_shows_before_the_goal_is_set(live, work, show):
    work.until(lambda: len(live.project.labels()) >= 40)
    button, dialog = show(GoalButton(live)), show(GoalDialog(live))
    dialog.error_bound.click()
    dialog.max_error.edit.setText("15")
    assert "in the audit" in dialog.effort.text()
    assert live.project.goals.goal is None
    dialog.confidence.setCurrentText("99%")
    assert saved(dialog)
    assert live.project.goals.goal == ErrorBound(0.15, 0.99)
    assert button.text() == "Goal: At most 15% wrong"


def test_an_incomplete_goal_is_refused_at_the_field(live, show):
    live.project.set_goal(LeastCost())
    dialog = show(GoalDialog(live))
    dialog.error_bound.click()
    for bad in ("", "0", "100", "two"):
        dialog.max_error.edit.setText(bad)
        assert not saved(dialog)
        assert dialog.max_error.message.isVisible()
    dialog.miss_bound.click()
    assert not saved(dialog)
    assert dialog.max_missed.message.text() == "Tick at least one class."
    assert live.project.goals.goal == LeastCost()
    dialog.classes.item(1).setCheckState(Qt.CheckState.Checked)
    assert saved(dialog)
    assert live.project.goals.goal == MissBound(["b"], 0.1)


def test_a_rare_class_brings_up_the_miss_bound(live, work, show):
    live.project.label("1", "rare")
    work.until(lambda: len(live.project.labels()) >= 40)
    dialog = show(GoalDialog(live))
    dialog.error_bound.click()
    assert dialog.rare_warning.isVisible()
    dialog.take_suggestion.click()
    assert saved(dialog)
    assert live.project.goals.goal == MissBound(["rare"], 0.1)


def test_the_banner_leads_through_the_audit_to_the_certificate(live, work, show, qtbot):
    banner = show(GoalBanner(live))
    qtbot.waitUntil(banner.isHidden)
    live.attempt(lambda: live.project.set_goal(ErrorBound(0.15)))
    sample = work.reach_audit()
    live.attempt(lambda: live.project.skip(sample[0].key))
    qtbot.waitUntil(lambda: banner.sentence.text().startswith(f"Audit: 1 of {len(sample)}"))
    with qtbot.waitSignal(live.item_requested) as request:
        banner.revisit.click()
    assert request.args == [sample[0].item]
    live.attempt(lambda: work.answer(sample))
    qtbot.waitUntil(banner.certificate.isVisible)
    with qtbot.waitSignal(banner.export_requested):
        banner.export.click()
    show(CertificateDialog(live.project.certificate())).copy.click()
    assert "With 95% confidence" in QApplication.clipboard().text()
    banner.carry_on.click()
    assert live.project.next()
    assert live.project.certificate() is not None


def test_cancelling_an_audit_asks_first(live, work, show, messages):
    live.project.set_goal(ErrorBound(0.15))
    work.reach_audit()
    banner = show(GoalBanner(live))
    banner.refresh()
    messages.accept = False
    banner.cancel_audit.click()
    assert work.phase == Phase.AUDIT
    messages.accept = True
    banner.cancel_audit.click()
    assert (live.project.goals.audits[-1].result, live.project.goals.goal) == ("cancelled", ErrorBound(0.15))
    show_certificate(live, None)
    assert "no certificate" in messages[-1]


def test_an_audit_that_is_ready_can_be_put_off_or_begun(live, work, show):
    live.project.set_goal(ErrorBound(0.15))
    work.until(lambda: work.phase == Phase.AUDIT_READY)
    banner = show(GoalBanner(live))
    banner.refresh()
    assert "begins after 5 more answers" in banner.sentence.text()
    banner.put_off.click()
    banner.refresh()
    assert "begins after 20 more answers" in banner.sentence.text()
    banner.start_audit.click()
    assert work.phase == Phase.AUDIT


def test_advice_to_stop_can_be_hidden(live, work, show):
    work.until(lambda: work.phase == Phase.NOT_HELPING)
    banner = show(GoalBanner(live))
    banner.refresh()
    assert "stopped helping" in banner.sentence.text()
    banner.dismiss.click()
    banner.refresh()
    assert banner.isHidden()


def test_the_chart_shows_spent_cost_likely_mistakes_and_their_sum(live, work, show, qtbot):
    live.project.set_costs(0.5, 4)
    chart = show(CostChart(live))
    qtbot.waitUntil(lambda: bool(chart.empty_sentence))
    work.until(lambda: len(live.project.labels()) >= 40, batch=10)
    live.changed.emit()
    qtbot.waitUntil(lambda: not chart.empty_sentence)
    spent, mistakes, total = (curve.yData[-1] for curve in chart.curves)
    assert (spent, total) == (20, 20 + mistakes)
    assert chart.figures[0].text() == "Spent 20.00"


def test_the_classes_to_find_are_listed_under_the_chosen_goal(table_live, show):
    dialog = show(GoalDialog(table_live[0]))
    for chosen, following in ((dialog.find_all, dialog.miss_bound), (dialog.miss_bound, dialog.share_bound)):
        chosen.click()
        QApplication.processEvents()
        assert dialog.classes.isVisible()
        assert chosen.y() < dialog.classes.mapTo(dialog, dialog.classes.rect().topLeft()).y() < following.y()
