import threading

import pytest
from PIL import Image

import alapp
from tests.samples import COLOURS, answer, blob_table, colour_images


def create(tmp_path, source, classes=("a", "b", "c")):
    return alapp.Project.create(tmp_path / "p.alapp", source, classes=classes)


def keys(project, count=1000):
    project.wait()
    return [query.key for query in project.next(count)]


def grow(table, rows):
    with table.open("a", encoding="utf-8") as file:
        file.writelines(f"{row / 50:.3f},{row % 7 - 3}\n" for row in rows)


def test_the_pool_goes_by_in_order_and_the_share_holds(tmp_path):
    truth = blob_table(tmp_path / "t.csv", rows=1000, spread=1.5)
    with create(tmp_path, tmp_path / "t.csv") as project:
        project.set_stream(0.1)
        assert keys(project, 3) == keys(project, 3) != []
        asked = answer(project, truth, 1000)
        assert asked == sorted(asked, key=int)
        assert 90 <= len(asked) <= 110
        assert len(project.predictions()) == 1000 - len(asked)
        scores = {True: [], False: []}
        for decision in project.stream.decisions(500):
            scores[decision.asked].append(decision.score)
        assert sum(scores[True]) / len(scores[True]) > 2 * sum(scores[False]) / len(scores[False])
        project.set_stream(None)
        assert len(keys(project, 5)) == 5


def test_a_growing_table_loses_nothing_while_the_user_is_behind_or_away(tmp_path):
    table = tmp_path / "t.csv"
    truth = blob_table(table)
    with create(tmp_path, table) as project:
        answer(project, truth, 20)
        project.stream.set(0.2, with_backlog=False)
        assert keys(project) == []
        grow(table, range(100))
        project.wait()
        assert project.stream.status().seen == 100
        waiting = keys(project)
        assert 10 <= len(waiting) <= 30
        assert min(map(int, waiting)) > 120
    grow(table, range(100, 200))
    with alapp.Project.open(project.path) as project:
        assert keys(project)[: len(waiting)] == waiting
        assert project.stream.status().seen == 200
        project.label(waiting[0], "a")
        project.skip(waiting[1])
        assert keys(project, 1) == [waiting[2]]
        project.undo()
        assert keys(project, 1) == [waiting[1]]


def test_a_picture_waits_until_it_is_whole(tmp_path):
    folder = tmp_path / "pictures"
    truth = colour_images(folder, 24)
    Image.effect_noise((64, 64), 50).save(tmp_path / "new.png")
    content = (tmp_path / "new.png").read_bytes()
    with create(tmp_path, folder, COLOURS) as project:
        answer(project, truth, 10)
        project.stream.set(1, with_backlog=False)
        (folder / "new.png").write_bytes(content[:500])
        assert keys(project) == []
        (folder / "new.png").write_bytes(content)
        assert keys(project) == ["new.png"]
        assert set(project.next()[0].probabilities) == set(COLOURS)


def test_the_source_is_watched_without_being_asked(tmp_path):
    table, woken = tmp_path / "t.csv", threading.Semaphore(0)
    blob_table(table)
    with create(tmp_path, table) as project:
        project.stream.set(1, with_backlog=False)
        project.wait()
        project.go_live(woken.release)
        grow(table, [1])
        while not (queries := project.next()):
            assert woken.acquire(timeout=60)
        assert queries[0].key == "121"


def test_a_source_that_goes_away_is_reported_and_picked_up_again(tmp_path):
    table = tmp_path / "t.csv"
    blob_table(table)
    with create(tmp_path, table) as project:
        project.set_stream(0.5)
        away = table.rename(tmp_path / "away")
        assert len(keys(project, 3)) == 3
        assert "t.csv" in project.stream.status().problem
        away.rename(table)
        project.wait()
        assert project.stream.status().problem == ""


@pytest.mark.parametrize("share", [0, -0.1, 1.5, "half", float("nan"), True])
def test_a_bad_share_changes_nothing(tmp_path, share):
    blob_table(tmp_path / "t.csv", rows=12)
    with create(tmp_path, tmp_path / "t.csv") as project:
        with pytest.raises(alapp.AlappError, match="share"):
            project.set_stream(share)
        assert project.stream.settings is None


def test_a_burst_is_decided_in_slices_while_a_window_is_open(tmp_path):
    table = tmp_path / "t.csv"
    blob_table(table)
    with create(tmp_path, table) as project:
        project.stream.set(0.1, with_backlog=False)
        project.go_live(lambda: None)
        grow(table, range(1000))
        project.stream.look_now()
        project.poll()
        assert 0 < project.stream.status().seen < 1000
        while project.poll():
            pass
        assert project.stream.status().seen == 1000
