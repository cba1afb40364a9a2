from alapp import LeastCost
from alapp.core.goals.definitions import Phase


def answers_bought(start, label, error, **options):
    work = start(LeastCost(), **options)
    work.project.set_costs(label, error)
    return work.finish(batch=10)


def test_dearer_mistakes_buy_more_labels_and_free_labels_buy_all(start):
    cheap, dear = (answers_bought(start, 1, error, rows=300, spread=1.8) for error in (1.5, 12))
    assert 20 <= cheap < 100 < dear < 300
    assert answers_bought(start, 0, 4, rows=60) == 60


def test_the_stop_outlasts_a_restart_but_not_a_change_of_costs(start):
    work = start(LeastCost(), spread=1.3)
    work.finish()
    assert work.project.goals.outlook().sentence.startswith("Target reached")
    project = work.reopen()
    assert (project.next(), work.phase) == ([], Phase.DONE)
    project.set_goal(None)
    assert project.next()
    project.set_goal(LeastCost())
    project.set_costs(0.01, 4)
    project.wait()
    assert project.next()
    assert project.goals.outlook().remaining > 0


def test_under_a_goal_the_remaining_items_get_the_class_of_least_expected_cost(start):
    work = start(LeastCost(), spread=1.8)
    work.until(lambda: len(work.project.labels()) >= 40)

    def called_a():
        return sum(each.label == "a" for each in work.project.predictions().values())

    before = called_a()
    work.project.set_costs(error={("a", "b"): 100, ("a", "c"): 100})
    assert called_a() > before + 20


def test_cluster_blocks_decide_their_own_stop(start):
    work = start(LeastCost(), strategy="cadu")
    assert work.project.goals.outlook().remaining == work.project.blocks.answers_left() > 1
    assert work.finish() < 200
    assert (work.phase, work.project.blocks.answers_left()) == (Phase.DONE, 0)


def test_with_no_goal_it_says_when_labels_have_stopped_helping_and_goes_on_asking(start):
    for spread, words in ((0.6, "have stopped helping"), (1_000, "are not helping")):
        work = start(spread=spread)
        assert work.phase == Phase.OPEN
        assert work.until(lambda work=work: work.phase == Phase.NOT_HELPING, batch=10) <= 200
        assert words in work.project.goals.outlook().sentence
        assert work.project.next()


def test_it_says_what_is_missing_while_there_is_no_model(start):
    project = start(LeastCost(), rows=60).project
    project.answers.give(dict.fromkeys(range(40), "a"))
    project.wait()
    assert "two classes" in project.goals.outlook().sentence
    assert project.next()


def test_it_is_not_done_while_a_split_class_needs_answers(start):
    work = start(rows=12)
    work.finish()
    assert work.phase == Phase.DONE
    work.project.classes.split("a", ["x", "y"])
    assert (work.phase, work.project.goals.outlook().remaining) == (Phase.LEARNING, 4)
