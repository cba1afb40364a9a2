"""Several classes an item, and the codebook: calibration, bad names, a late class, and speed.

Usage: python -m tests.benchmarks.class_sets {calibration,naming,late,speed} [SET ...] [--seeds N]
"""

import argparse
import csv
import time
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score
from sklearn.preprocessing import MultiLabelBinarizer

from alapp.assess.suspects import likeliest_to_have
from alapp.core.label_space import ONE_CLASS, SEVERAL_CLASSES
from alapp.core.sources import ReadOptions
from alapp.jobs.blas import one_blas_thread
from alapp.pool.reading import read_source
from alapp.pool.sync.sharing import subset
from alapp.project.model.ranking import rank
from tests.benchmarks.learner_checks import TABLE_ROWS, features_of
from tests.learn.pools import calibration_error, clouds, set_request, table

BATCH, ANSWERS, BEFORE_LATE, AFTER_LATE, LATE_CLASSES = 10, 300, 150, 30, 5
UNRELATED = [
    "walnut",
    "tundra",
    "violin",
    "saffron",
    "glacier",
    "lantern",
    "otter",
    "quartz",
    "meadow",
    "anvil",
]


def load(data, name):
    """The features, the true classes shaped (items, classes), and their names."""
    if (folder := data / "images" / name).is_dir():
        with folder.with_suffix(".truth.csv").open(encoding="utf-8") as file:
            by_key = dict(csv.reader(file))
        pool = read_source(folder)
        cells = [by_key[key] for key in pool.keys.to_pylist()]
    else:
        pool = read_source(data / "tables" / f"{name}.csv", ReadOptions(roles={"label": "ignored"}))
        cells = pool.texts("label").fill_null("").to_pylist()[:TABLE_ROWS]
        pool = subset(pool, np.arange(len(cells)))
    coder = MultiLabelBinarizer()
    truth = coder.fit_transform([set(cell.split("|")) - {""} for cell in cells]).astype(bool)
    return features_of(pool), truth, coder.classes_.tolist()


def space_of(truth):
    return ONE_CLASS if (truth.sum(axis=1) == 1).all() else SEVERAL_CLASSES


def ranker(features, truth, names, seed):
    """From the answered items, and any changes to the request, to a ranking."""
    usual = {"seed": seed, "space": space_of(truth), "class_texts": tuple((name,) for name in names)}
    return lambda answered, said=truth, **changes: rank(
        features, set_request(said, answered, **(usual | changes))
    )


def rounds(rank_with, count, answered=()):
    """Yields the answered items and their ranking after each batch."""
    ranking = rank_with(answered)
    for _ in range(count // BATCH):
        answered = [*answered, *ranking.queue[:BATCH]]
        yield answered, (ranking := rank_with(answered))


def finished(truth, ranking):
    """The answers, and the model's labels for the rest."""
    given = truth.copy()
    if ranking.model is not None:
        given[ranking.scored] = ranking.model.decide(ranking.probabilities).members(truth.shape[1])
    return given


def calibration(features, truth, names, seed):
    """mean confidence in the whole label, share right and calibration error, at 100 and at 300 answers"""
    figures, space = [], space_of(truth)
    for answered, ranking in rounds(ranker(features, truth, names, seed), ANSWERS):
        if len(answered) in (100, ANSWERS):
            confidence = space.chances(ranking.probabilities, ranking.model.decide(ranking.probabilities))
            right = (finished(truth, ranking) == truth).all(axis=1)[ranking.scored]
            figures += [confidence.mean(), right.mean(), calibration_error(confidence, right)]
    return figures


def naming(features, truth, names, seed):
    """mean macro F1 from 10 to 300 answers with names that are right, numbers, unrelated, another class's"""
    rng, count = np.random.default_rng(seed), len(names)
    pairs = rng.permutation([f"{first} {second}" for first in UNRELATED for second in UNRELATED])
    numbers = [f"class_{position}" for position in range(count)]
    figures = []
    for said in (names, numbers, pairs[:count], np.roll(names, rng.integers(1, count))):
        scores = []
        for answered, ranking in rounds(ranker(features, truth, said, seed), ANSWERS):
            given = finished(truth, ranking)
            if ranking.model is None:
                given[np.setdiff1d(np.arange(len(truth)), answered)] = False
            scores.append(f1_score(truth, given, average="macro"))
        figures.append(np.mean(scores))
    return figures


def late(features, truth, names, seed):
    """F1 of a late class if older answers deny it, as it is, and had they known it; then the share of the
    older items with it that the first tenth offered holds, when it is added and 30 answers later"""
    figures = []
    common_enough = np.flatnonzero(truth.mean(axis=0) > 0.02)
    for position in np.random.default_rng(seed).permutation(common_enough)[:LATE_CLASSES]:
        others = np.arange(len(names)) != position
        *_, (older, _) = rounds(
            ranker(features, truth[:, others], np.array(names)[others], seed), BEFORE_LATE
        )
        older, said, decided_at = np.array(older), truth.copy(), np.ones(len(truth), int)
        said[older, position] = decided_at[older] = 0
        informed = ranker(features, truth, names, seed)
        denied = partial(informed, said=said)
        aware = partial(denied, decided_at=decided_at, added_at=(~others).astype(int))
        lasts = [list(rounds(each, AFTER_LATE, older))[-1][1] for each in (denied, aware, informed)]
        scores = [
            f1_score(*(a[last.scored, position] for a in (truth, finished(truth, last)))) for last in lasts
        ]
        offered = [likeliest_to_have(each.model, position, older) for each in (aware(older), lasts[1])]
        if having := truth[older, position].sum():
            figures.append(
                [*scores, *(truth[items[: len(older) // 10], position].sum() / having for items in offered)]
            )
    return np.mean(figures, axis=0)


def speed(rows=100_000, class_count=50, repeats=9):
    print("answers: CPU seconds to a new ranking with one class of 2 | one of 50 | several of 50")
    rng = np.random.default_rng(0)
    points, cloud = clouds(rng.normal(0, 1, (class_count, 20)), rows // class_count)
    features, one = table(points), np.eye(class_count, dtype=bool)[cloud]
    reach = points @ rng.normal(size=(20, class_count))
    cases = (
        (np.eye(2, dtype=bool)[cloud % 2], ONE_CLASS),
        (one, ONE_CLASS),
        (one | (reach > np.quantile(reach, 0.97, axis=0)), SEVERAL_CLASSES),
    )
    for count in (30, 300, 1000):
        times = np.zeros((repeats, len(cases)))
        for turn, case in np.ndindex(times.shape):
            truth, space = cases[case]
            request = set_request(truth, np.arange(count + turn), space=space)
            started = time.process_time()
            rank(features, request)
            times[turn, case] = time.process_time() - started
        print("{}: {:.3f} | {:.3f} | {:.3f}".format(count, *np.median(times, axis=0)), flush=True)


def main():
    checks = {check.__name__: check for check in (calibration, naming, late)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=[*checks, "speed"])
    parser.add_argument("sets", nargs="*", default=["nlupp_banking", "goemotions", "hallmarks"])
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--seeds", type=int, default=2)
    arguments = parser.parse_args()
    if arguments.check == "speed":
        return speed()
    check = checks[arguments.check]
    print("set:", *check.__doc__.split())
    for name in arguments.sets:
        loaded = load(arguments.data, name)
        figures = np.mean([check(*loaded, seed) for seed in range(arguments.seeds)], axis=0)
        print(f"{name}:", *(f"{figure:.3f}" for figure in figures), flush=True)
    return None


if __name__ == "__main__":
    with one_blas_thread():
        main()
