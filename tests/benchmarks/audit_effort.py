"""How many answers finish a whole table at "at most 2% wrong", audit included."""

import numpy as np
from goal_runs import arguments, exported, finish, labeled_table, scratch_project

import alapp


def main():
    parser = arguments(__doc__, seeds=20)
    parser.add_argument("--table", default="pendigits")
    options = parser.parse_args()
    pool, truth = labeled_table(options.data / "tables" / f"{options.table}.csv")
    totals = []
    for seed in range(options.seeds):
        with scratch_project(pool, sorted(set(truth.tolist())), seed=seed) as project:
            project.set_goal(alapp.ErrorBound(0.02))
            totals.append(finish(project, truth))
            certificate, wrong = project.certificate(), np.mean(exported(project) != truth)
            audits = ", ".join(
                f"{len(audit.errors)} in {len(audit.sample)} after {audit.frozen_after}"
                for audit in project.goals.audits
            )
        print(
            f"seed {seed}: {totals[-1]} answers; bound {certificate.bound:.2%}, truly wrong {wrong:.2%}; "
            f"audit errors: {audits}",
            flush=True,
        )
    print(
        f"{len(pool):,} rows: median {np.median(totals):.0f} answers, best {min(totals)}, worst {max(totals)}"
    )


if __name__ == "__main__":
    main()
