"""How many deliberately wrong answers the Review tab lists first.

Usage: python tests/benchmarks/review_flips.py [DATA_FOLDER]
"""

import csv
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import alapp
from alapp.project.review import Review

ANSWERS, FLIPS, LOOKED_AT, SEEDS = 500, 25, 50, 3


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))[1:]


def flips_found(project, truth, seed):
    rng, names = np.random.default_rng(seed), sorted(set(truth.values()))
    items = rng.choice(len(truth), ANSWERS, replace=False).tolist()
    answers = {item: truth[project.items.key(item)] for item in items}
    for item in items[:FLIPS]:
        answers[item] = str(rng.choice([name for name in names if name != answers[item]]))
    project.answers.give(answers)
    project.wait()
    listed = {doubt.item for doubt in Review(project).doubted()[:LOOKED_AT]}
    project.undo()
    return len(listed & set(items[:FLIPS]))


def main(data):
    table = data / "tables" / "pendigits.csv"
    pools = (
        (table, {str(number): row[-1] for number, row in enumerate(rows_of(table), 1)}, ["label"]),
        (data / "images" / "eurosat", dict(rows_of(data / "images" / "eurosat.truth.csv")), []),
    )
    for source, truth, ignore in pools:
        with (
            TemporaryDirectory() as folder,
            alapp.Project.create(Path(folder) / "flips.alapp", source, ignore=ignore) as project,
        ):
            found = [flips_found(project, truth, seed) for seed in range(SEEDS)]
        print(f"{source.stem}: {found} of {FLIPS} in the first {LOOKED_AT}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "../shared/data"))
