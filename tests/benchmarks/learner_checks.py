"""The learner's figures beside labels saved: calibration, wrong answers and rare classes.

Usage: python -m tests.benchmarks.learner_checks {honesty,rare} [DATA_FOLDER] [--seeds N]
"""

import argparse
import csv
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from alapp.core.sources import ReadOptions
from alapp.features.analysis import analyse
from alapp.jobs.progress import Progress
from alapp.pool.reading import read_source
from alapp.pool.sync.sharing import subset
from tests.learn.pools import calibration_error, finished, rounds

TABLE_ROWS, ANSWERS, WRONG_SHARE, RARE_SHARE = 3000, 200, 0.05, 0.01


def load(data, name, rows=TABLE_ROWS):
    """A pool and its true classes. Exact copies are asked like any other item here."""
    if (folder := data / "images" / name).is_dir():
        with folder.with_suffix(".truth.csv").open(encoding="utf-8") as file:
            by_key = dict(csv.reader(file))
        pool = read_source(folder)
        names = [by_key[key] for key in pool.keys.to_pylist()]
    else:
        pool = read_source(data / "tables" / f"{name}.csv", ReadOptions(roles={"label": "ignored"}))
        names = pool.texts("label").to_pylist()[:rows]
        pool = subset(pool, np.arange(len(names)))
    return pool, np.unique(names, return_inverse=True)[1]


def features_of(pool):
    return list(analyse(pool, 0, Progress()))[-1].features


def quality(truth, labels, ranking):
    return f1_score(truth, finished(labels, ranking), average="macro")


def honesty(data, seeds):
    print("set: calibration error | macro F1 with wrong answers, auto and random")
    for path in [*sorted((data / "images").glob("*/")), *sorted((data / "tables").glob("*.csv"))]:
        pool, truth = load(data, path.stem)
        features, figures = features_of(pool), []
        for seed in range(seeds):
            *_, (_, ranking) = rounds(features, truth, ANSWERS, seed=seed)
            given = ranking.model.decide(ranking.probabilities).classes
            error = calibration_error(
                ranking.probabilities[np.arange(len(given)), given], given == truth[ranking.scored]
            )
            rng, classes = np.random.default_rng(seed), truth.max() + 1
            slips = (rng.random(len(truth)) < WRONG_SHARE) * rng.integers(1, classes, len(truth))
            said = (truth + slips) % classes
            *_, auto = rounds(features, said, ANSWERS, seed=seed)
            *_, random = rounds(features, said, ANSWERS, 50, seed=seed, strategy="random")
            figures.append((error, quality(truth, *auto), quality(truth, *random)))
        print("{}: {:.3f} | {:.3f} {:.3f}".format(path.stem, *np.mean(figures, axis=0)), flush=True)


def rare(data, seeds):
    print("set: answers until the first example of each class in turn, thinned to 1% | their mean | random")
    for name in ("neu_steel", "eurosat", "cifar10", "segment", "pendigits"):
        pool, truth = load(data, name)
        needed, at_random = [], []
        for index in range(truth.max() + 1):
            others = np.flatnonzero(truth != index)
            few = np.flatnonzero(truth == index)[: round(RARE_SHARE * len(others))]
            kept = np.union1d(others, few)
            features = features_of(subset(pool, kept))
            needed.append(
                np.mean([first_example(features, truth[kept], index, seed) for seed in range(seeds)])
            )
            at_random.append((len(kept) + 1) / (len(few) + 1))
        print(f"{name}: {np.round(needed)} | {np.mean(needed):.0f} | {np.mean(at_random):.0f}", flush=True)


def first_example(features, truth, index, seed):
    for labels, ranking in rounds(features, truth, len(truth), seed=seed):
        if index in (next_batch := truth[ranking.queue[:10]].tolist()):
            return np.count_nonzero(labels >= 0) + next_batch.index(index) + 1
    return len(truth)


if __name__ == "__main__":
    checks = {check.__name__: check for check in (honesty, rare)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--seeds", type=int, default=2)
    arguments = parser.parse_args()
    checks[arguments.check](arguments.data, arguments.seeds)
