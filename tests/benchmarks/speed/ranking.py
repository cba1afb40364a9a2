"""From an answer to a new ranking, through the API, beside scikit-activeml."""

from functools import partial

import numpy as np

import alapp
from tests.benchmarks.speed import projects
from tests.benchmarks.speed.inputs import Input
from tests.benchmarks.speed.processes import apart, seconds
from tests.benchmarks.speed.results import faster, within

MILLION, TENTH, PICTURES = Input("numbers", 1_000_000), Input("numbers", 100_000), Input("pictures", 100_000)
# DINOv2-small's class token, which is what a script would hand to a peer. alapp's own vectors are wider.
_PEER_PICTURE_WIDTH = 384
_ANSWERS = 11
_LINEAR, _FOREST, _FORESTS = "margin, logistic regression", "margin, random forest", "ten small forests"


def rows():
    million, peer = apart(time_ours, MILLION, ["auto"], True), apart(time_peer, MILLION, [_LINEAR, _FOREST])
    measure = "Answer to a new ranking"
    yield faster(f"{measure}, 1M rows", million["auto"], f"scikit-activeml {_LINEAR}", peer[_LINEAR], 2)
    pictures, theirs = apart(time_ours, PICTURES, ["auto"]), apart(time_peer, PICTURES, [_LINEAR])
    yield faster(
        f"{measure}, 100,000 synthetic image vectors", pictures["auto"], "the same", theirs[_LINEAR], 2
    )
    tenth = apart(time_ours, TENTH, ["qbc-votes", "bald"], True)
    theirs = apart(time_peer, TENTH, ["qbc-votes", "bald"])
    for name, title in (("qbc-votes", "QBC"), ("bald", "BALD")):
        yield faster(
            f"{measure}, {title}, 100,000 rows", tenth[name], f"scikit-activeml, {_FORESTS}", theirs[name], 5
        )
    yield faster("Rescoring all 1M rows", million["sweep"], f"scikit-activeml {_FOREST}", peer[_FOREST], 1)
    yield within(
        "The same, against a tenth of the size", million["sweep"], "100,000 rows", tenth["sweep"], 12
    )


def time_ours(pool, strategies, sweep=False):
    figures = {}
    with alapp.Project.open(projects.copy(pool)) as project:
        project.wait()
        if sweep:
            figures["sweep"] = seconds(partial(_sweep, project))
        for strategy in strategies:
            project.set_strategy(strategy)
            project.wait()
            figures[strategy] = seconds(partial(projects.answer_and_wait, project, pool), _ANSWERS)
    return figures


def _sweep(project):
    project._ranker.sweep()
    project._ranker.sweeper.wait()
    project.wait()
    assert len(project._ranker.latest.ranking.scored) == project.status().remaining


def time_peer(pool, methods):
    """The peer gets its numbers ready-made, in memory."""
    from skactiveml.classifier import SklearnClassifier
    from skactiveml.pool import GreedyBALD, QueryByCommittee, UncertaintySampling
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.linear_model import LogisticRegression

    vectors = pool.vectors(_PEER_PICTURE_WIDTH if pool.kind == "pictures" else 16)
    labels, answered = np.full(pool.size, np.nan), list(pool.answers(projects.LABELS))
    labels[answered] = pool.truth[answered]
    wrap = partial(SklearnClassifier, classes=np.arange(pool.class_count))
    margin = partial(UncertaintySampling("margin_sampling", random_state=0).query, vectors, labels)
    forests = [wrap(RandomForestClassifier(10, random_state=seed)) for seed in range(10)]
    queries = {
        _LINEAR: partial(margin, clf=wrap(LogisticRegression(max_iter=300))),
        _FOREST: partial(margin, clf=wrap(RandomForestClassifier(random_state=0))),
        "qbc-votes": partial(QueryByCommittee("vote_entropy").query, vectors, labels, ensemble=forests),
        "bald": partial(GreedyBALD().query, vectors, labels, ensemble=forests),
    }
    return {name: seconds(queries[name], 1 if name == _FOREST else 3) for name in methods}
