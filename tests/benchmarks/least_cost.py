"""The true total cost of `auto` under `LeastCost`, against the cluster strategies and against hindsight."""

import numpy as np
from goal_runs import answer, arguments, batches, exported, labeled_table, scratch_project
from scipy.stats import gmean

import alapp

TABLES = ("segment", "pendigits", "spambase")
ROWS = 4_000
LABEL_COST, ERROR_COST = 1, 4
CLUSTER_STRATEGIES = ("alec", "cadu", "cats")


def true_cost(project, truth):
    mistakes = np.count_nonzero(exported(project) != truth)
    return LABEL_COST * project.answers.count + ERROR_COST * int(mistakes)


def run(pool, truth, strategy, seed):
    """The answers and the cost at the strategy's own stop, and for `auto` the least cost on the way."""
    with scratch_project(pool, sorted(set(truth.tolist())), strategy=strategy, seed=seed) as project:
        project.set_costs(LABEL_COST, ERROR_COST)
        project.set_goal(alapp.LeastCost())
        if strategy != "auto":
            # One at a time, so that no answer is wasted on a block that is about to split.
            project.wait()
            while queries := project.next():
                answer(project, truth, queries)
                if not project.blocks.answers_left():
                    # The model now decides whether to stop.
                    project.wait()
            return project.answers.count, true_cost(project, truth), np.nan
        costs = [true_cost(project, truth) for _ in batches(project, truth)]
        answers, own = project.answers.count, costs[-1]
        # Carry on past the stop, until the labels alone cost as much as the best total.
        project.set_goal(None)
        for _ in batches(project, truth):
            costs.append(true_cost(project, truth))
            if LABEL_COST * project.answers.count >= min(costs):
                break
        return answers, own, min(costs)


def main():
    parser = arguments(__doc__, seeds=3)
    parser.add_argument("--tables", nargs="+", default=TABLES)
    options = parser.parse_args()
    against_clusters, against_hindsight = [], []
    for name in options.tables:
        pool, truth = labeled_table(options.data / "tables" / f"{name}.csv", ROWS)
        runs = np.array([run(pool, truth, "auto", seed) for seed in range(options.seeds)])
        answers, own, best = runs.mean(axis=0)
        clusters = {strategy: run(pool, truth, strategy, 0)[1] for strategy in CLUSTER_STRATEGIES}
        against_clusters.append(own / min(clusters.values()))
        against_hindsight.append(own / best)
        print(
            f"{name}: auto stops at {answers:.0f} answers and costs {own:.0f}; best in hindsight {best:.0f} "
            f"(x{own / best:.2f}, worst seed x{max(runs[:, 1] / runs[:, 2]):.2f}); {clusters}",
            flush=True,
        )
    print(f"Geometric mean: x{gmean(against_clusters):.2f} of the best cluster strategy's cost")
    print(f"Geometric mean: x{gmean(against_hindsight):.2f} of the best stop in hindsight")


if __name__ == "__main__":
    main()
