"""What a pool shows of the table that it was read from."""


def rows(pool):
    return [[cell for _, cell in pool.row(item)] for item in range(len(pool))]


def said(pool):
    return " ".join(f"{problem.where}: {problem.reason}" for problem in pool.problems)
