import alapp
from alapp.ui.goals.goal_dialog import GoalDialog
from alapp.ui.results import view as results_view
from alapp.ui.results.view import ResultsView
from tests.samples import blob_table, read_csv, write_csv


def test_from_the_offer_to_a_saved_table(user, tmp_path, monkeypatch):
    user.truth = blob_table(tmp_path / "points.csv", 600)
    rows = [
        (*row.values(), ("<b>N</b>", "S")[at % 2]) for at, row in enumerate(read_csv(tmp_path / "points.csv"))
    ]
    user.open(write_csv(tmp_path / "survey.csv", [("x", "y", "region"), *rows]), list("abc"))
    user.answer(10)
    view = user.page.show_view(ResultsView)
    user.until(view.draw.isVisible)
    assert not view.chart.isVisible() and "no random sample" in view.nothing.text()

    def choose(dialog):
        dialog.interval.edit.setText("16")
        assert dialog.share_bound.text() == "Shares, with 16-point intervals"
        dialog.accept()
        return True

    monkeypatch.setattr(GoalDialog, "run", choose)
    user.click(view.draw)
    assert user.project.goals.goal == alapp.ShareBound(0.08) and user.page.is_labeling
    user.return_to_window()
    user.let_it_learn()
    while user.key is not None:
        user.answer(1)
        user.let_it_learn()
    assert user.project.answers.count < 120

    user.until(user.page.goal_banner.results.isVisible)
    assert "Export" not in user.view.no_question.detail.text()
    user.click(user.view.no_question.results)
    user.until(view.chart.isVisible)
    assert not user.page.goal_banner.results.isVisible()
    assert [each.share for each in view.chart.list.intervals] == list(user.project.shares().values())
    view.by.setCurrentText("region")
    view.by.activated.emit(view.by.currentIndex())
    user.until(lambda: len(view.table.rows) == 6)
    share = user.project.shares(by="region")["S"]["a"]
    assert view.table.rows[3][:3] == ["S", "a", f"{share.estimate:.1%}"]
    assert [each.name for each in view.chart.list.intervals] == ["<b>N</b>", "S"]
    assert view.chart.height() < view.chart.list.height() + 60
    assert view.chart.as_png().startswith(b"\x89PNG")

    monkeypatch.setattr(results_view, "ask_where_to_save", lambda *_: tmp_path / "shares.csv")
    user.click(view.save_table)
    assert float(read_csv(tmp_path / "shares.csv")[3]["share"]) == round(share.estimate, 6)
