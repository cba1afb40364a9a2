"""Memory and waiting times of the cluster strategies on a large made-up table.

python tests/benchmarks/large_blocks.py [--rows 100000] [--columns 100] [--answers 300]
"""

import argparse
import resource
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import alapp

CLASSES = list("abcde")


def write_table(path, rows, columns):
    rng = np.random.default_rng(0)
    truth = rng.integers(len(CLASSES), size=rows)
    hidden = 2 * rng.normal(size=(len(CLASSES), 8))[truth] + rng.normal(size=(rows, 8))
    header = ",".join(f"x{column}" for column in range(columns))
    np.savetxt(path, hidden @ rng.normal(size=(8, columns)), "%.3f", ",", header=header, comments="")
    return truth


def measure(project, truth, strategy, answers):
    began = time.perf_counter()
    project.set_strategy(strategy)
    project.set_goal(alapp.LeastCost())
    project.wait()
    built, waits, asked = time.perf_counter() - began, [], []
    while len(asked) < answers:
        began = time.perf_counter()
        queries = project.next()
        waits.append(time.perf_counter() - began)
        if not queries:
            break
        asked.append(queries[0].item)
        project.label(queries[0].key, CLASSES[truth[asked[-1]]])
    right = np.mean(project.blocks.inference()()[0] == truth)
    median, worst = 1000 * np.quantile(waits, [0.5, 1])
    print(f"{strategy}: tree {built:.1f} s; next question {median:.0f} ms, at worst {worst:.0f} ms; ", end="")
    print(f"{right:.1%} right after {len(asked)} answers")
    project.answers.clear(asked)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--columns", type=int, default=100)
    parser.add_argument("--answers", type=int, default=300)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        table = Path(folder) / "table.csv"
        truth = write_table(table, arguments.rows, arguments.columns)
        with alapp.Project.create(Path(folder) / "blocks.alapp", table, classes=CLASSES) as project:
            project.wait()
            for strategy in ("alec", "cadu", "cats"):
                measure(project, truth, strategy, arguments.answers)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"Peak memory of the whole process: {peak / 1e9:.2f} GB")


if __name__ == "__main__":
    main()
