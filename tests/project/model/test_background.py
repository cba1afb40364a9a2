import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import alapp
from alapp.jobs.parallel import window_is_open
from alapp.jobs.priority import right_of_way
from alapp.project.model import ranking
from tests.samples import answer, blob_table


def test_labeling_goes_on_while_a_fit_hangs_and_requests_collapse(table_project, monkeypatch):
    project, truth = table_project
    answer(project, truth, 10)
    started, release, sizes, real = threading.Event(), threading.Event(), [], ranking.rank

    def held_up(features, request, progress):
        started.set()
        release.wait(60)
        sizes.append(int(request.labels.known.sum()))
        return real(features, request, progress)

    monkeypatch.setattr(ranking, "rank", held_up)
    for _ in range(50):
        [query] = project.next()
        project.label(query.key, truth[query.key])
        assert started.wait(30)
    assert (len(project.labels()), sizes) == (60, [])
    release.set()
    project.wait()
    assert sizes == [11, 60]


def test_a_failing_fit_is_reported_once_and_labeling_goes_on(table_project, monkeypatch, caplog):
    project, truth = table_project
    answer(project, truth, 10)
    private = "pat" + "ient 4711"

    def broken(*_):
        raise ValueError(private)

    with monkeypatch.context() as patch:
        patch.setattr(ranking, "rank", broken)
        project.label(project.next()[0].key, "a")
        with pytest.raises(alapp.AlappError, match="answers are saved"):
            project.wait()
        assert project.take_failure() is None
        assert len(project.next(5)) == 5
    assert "ValueError" in caplog.text
    assert private not in caplog.text
    project.wait()
    assert project.model.is_current


def test_a_script_that_forgets_to_close_still_exits(tmp_path):
    blob_table(tmp_path / "points.csv")
    code = "import alapp; p = alapp.Project.create('p.alapp', 'points.csv'); p.label('1', 'a')"
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path, timeout=120).returncode == 0


def test_a_ranking_runs_on_one_blas_thread_and_restores_the_limit(table_project, monkeypatch):
    def limits():
        return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}

    project, _ = table_project
    project.wait()
    seen, rank = [], ranking.rank
    monkeypatch.setattr(ranking, "rank", lambda *given: seen.append(limits()) or rank(*given))
    # Only the thread that set a limit may change it, until that thread ends.
    with ThreadPoolExecutor(1) as thread:
        earlier = thread.submit(threadpool_limits, 2, "blas").result()
    project.label("1", "a")
    project.wait()
    with earlier:
        assert seen == [{1}] and limits() == {2}


def test_a_window_sweeps_a_large_pool_that_an_answer_only_shortlists(tmp_path):
    truth = blob_table(tmp_path / "points.csv", rows=9000)
    with alapp.Project.create(tmp_path / "p.alapp", tmp_path / "points.csv") as project:
        answer(project, truth, 10)
        ranker = project._ranker
        assert len(ranker.latest.ranking.scored) < project.status().remaining
        project.go_live(lambda: None)
        answer(project, truth, 1)
        ranker.sweeper.wait()
        project.poll()
        assert len(ranker.latest.ranking.scored) == project.status().remaining


def test_a_job_waits_while_the_window_claims_the_right_of_way(monkeypatch):
    monkeypatch.setattr("alapp.jobs.priority._LONGEST_CLAIM_SECONDS", 600)
    monkeypatch.setattr(window_is_open, "is_set", lambda: True)
    with ThreadPoolExecutor(1) as thread:
        with right_of_way.claimed():
            job = thread.submit(alapp.Progress().check)
            alapp.Progress().check()
            assert not wait([job], 0.1).done
        job.result()
