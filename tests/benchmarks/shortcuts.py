"""What each shortcut for large pools costs in labels: the labels needed with it, over those needed without.

Usage: python -m tests.benchmarks.shortcuts [SHORTCUT ...] [--data FOLDER] [--seeds N]
"""

import argparse
import os
from pathlib import Path
from tempfile import gettempdir
from unittest.mock import patch

import numpy as np

from alapp.features import columns, views
from alapp.features.encoders import install
from alapp.features.encoders.graphs import pooling
from alapp.features.encoders.graphs.builder import Graph
from alapp.learn import gaussian_process
from tests.benchmarks.learner_checks import features_of, load
from tests.benchmarks.speed.inputs import Input
from tests.learn.pools import rounds, table

ANSWERS, BATCH, FIRST_ROUND_JUDGED = 300, 10, 5
JUDGED_ITEMS, RESAMPLES = 10_000, 1000
PICTURES_AND_TEXTS = ("eurosat", "cifar10", "magnetic_tile", "sms_spam", "thucnews_zh")


def curves(features, truth, seeds, answers=ANSWERS, batch=BATCH, **changes):
    """For each seed, the macro F1 of the finished data set after each batch."""
    judged = np.random.default_rng(0).permutation(len(truth))[:JUDGED_ITEMS]
    true = truth[judged]

    def quality(labels, ranking):
        if ranking.model is None:
            return 0.0
        given = np.where(
            labels[judged] >= 0, true, ranking.model.decide(ranking.model.predict(judged)).classes
        )
        right, sizes = np.bincount(true, given == true), np.bincount(np.r_[true, given])
        return np.mean(2 * right / sizes)

    return np.array(
        [
            [quality(*turn) for turn in rounds(features, truth, answers, batch, seed=seed, **changes)]
            for seed in range(seeds)
        ]
    )


def labels_ratio(quick, full):
    """Over the range of quality that both mean curves pass through."""
    both = [np.maximum.accumulate(each.mean(axis=0)) for each in (quick, full)]
    levels = np.linspace(max(c[FIRST_ROUND_JUDGED] for c in both), min(c[-1] for c in both), 20)
    needed = [np.interp(levels, curve, np.arange(len(curve))) for curve in both]
    return np.log(needed[0] / needed[1]).mean()


def report(title, pairs):
    """Each pool's ratio, and their geometric mean with a 90% interval from resampling the seeds."""
    rng, ratios, resampled = np.random.default_rng(0), [], []
    for name, quick, full in pairs:
        ratios.append(labels_ratio(quick, full))
        draws = rng.integers(len(quick), size=(RESAMPLES, len(quick)))
        resampled.append([labels_ratio(quick[draw], full[draw]) for draw in draws])
        print(f"  {name}: {summary(ratios[-1], resampled[-1])}", flush=True)
    print(f"{title}: {summary(np.mean(ratios), np.mean(resampled, axis=0))}", flush=True)


def summary(ratio, resampled):
    return "{:.2f} ({:.2f} to {:.2f})".format(*np.exp([ratio, *np.quantile(resampled, [0.05, 0.95])]))


def shortlist(data, seeds):
    """Scoring a few thousand items after each batch, and never the whole pool."""
    for name, (features, truth) in _large_pools(data, "pendigits", "mammography", "adult"):
        yield name, *(curves(features, truth, seeds, whole_pool=whole) for whole in (False, True))


def tables(data, seeds):
    """The views that a table of a million rows gets."""
    for name in ("segment", "pendigits", "spambase", "mammography", "adult"):
        yield name, *_as_if_large(data, name, seeds, 1_000_000)


def embeddings(data, seeds):
    """The views that 200,000 pictures or texts get."""
    for name in PICTURES_AND_TEXTS:
        yield name, *_as_if_large(data, name, seeds, 200_000)


def encoders(data, seeds):
    """8-bit arithmetic and pooled patches, against the published models. This downloads those again."""
    home = Path(gettempdir(), "alapp-exact-encoders")
    apart = patch.dict(os.environ, ALAPP_HOME=str(home), ALAPP_MODELS=str(home / "models"))
    with (
        apart,
        patch.object(Graph, "linear", Graph.exact_linear),
        patch.object(pooling, "pool", lambda _graph, tokens, _width: pooling.Pooled(tokens, "", "")),
        patch.object(pooling, "spread", lambda _graph, tokens, _members: tokens),
    ):
        install.fetch()
    for name in PICTURES_AND_TEXTS:
        pool, truth = load(data, name)
        with apart:
            exact = features_of(pool)
        yield name, curves(features_of(pool), truth, seeds), curves(exact, truth, seeds)


def solver(data, seeds):
    """Fitting through centres, judged from where that begins up to three times as many answers."""
    answers, batch = 3 * gaussian_process.MOST_CENTRES, gaussian_process.MOST_CENTRES // FIRST_ROUND_JUDGED
    for name, (features, truth) in _large_pools(data, "mammography", "adult", "thucnews_zh"):
        with patch.object(gaussian_process, "MOST_CENTRES", answers):
            exact = curves(features, truth, seeds, answers, batch)
        yield name, curves(features, truth, seeds, answers, batch), exact


def _large_pools(data, *names):
    made_up = Input("numbers", 200_000)
    yield "200,000 made-up rows", (table(made_up.vectors(16)), made_up.truth)
    for name in names:
        pool, truth = load(data, name, rows=None)
        yield name, (features_of(pool), truth)


def _as_if_large(data, name, seeds, size):
    """The limits on cells shrink in the proportion that the pool would have grown."""
    pool, truth = load(data, name)
    limits = {
        limit: getattr(views, limit) * len(pool) // size
        for limit in ("_MOST_MAIN_CELLS", "_MOST_DETAIL_CELLS", "_MOST_ITEMS_KEPT_EXACT")
    }
    with (
        patch.multiple(views, **limits),
        patch.object(columns, "_MOST_CELLS", columns._MOST_CELLS * len(pool) // size),
    ):
        reduced = features_of(pool)
    return curves(reduced, truth, seeds), curves(features_of(pool), truth, seeds)


if __name__ == "__main__":
    shortcuts = {
        shortcut.__name__: shortcut for shortcut in (shortlist, tables, embeddings, encoders, solver)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shortcuts", nargs="*", metavar="SHORTCUT", help=", ".join(shortcuts))
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--seeds", type=int, default=30)
    arguments = parser.parse_args()
    for title in arguments.shortcuts or shortcuts:
        report(title, shortcuts[title](arguments.data, arguments.seeds))
