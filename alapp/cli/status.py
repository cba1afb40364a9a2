"""`alapp status`"""

import argparse
from dataclasses import asdict
from pathlib import Path
from typing import Any

from alapp.cli.terminal import say, say_json
from alapp.core.goals import Goal

_COUNTS = (
    "items",
    "labeled",
    "imported",
    "duplicates",
    "skipped",
    "conflicts",
    "unreadable",
    "missing",
    "remaining",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", metavar="PROJECT", type=Path)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    from alapp.project.project import Project

    with Project.open(arguments.project, read_only=True) as project:
        status, goal, certificate = project.status(), project.goals.goal, project.certificate()
        outlook = project.goals.outlook()
    totals = asdict(status)
    facts = {
        name: totals[name] for name in ("kind", *_COUNTS, "classes", "seconds", "cost", "budget", "strategy")
    }
    facts["goal"] = _goal_facts(goal)
    facts["certificate"] = certificate and {**asdict(certificate), "goal": _goal_facts(certificate.goal)}
    if arguments.json:
        say_json(facts)
        return 0
    lines = {name.capitalize(): f"{totals[name]:,}" for name in _COUNTS if totals[name] or name == "labeled"}
    lines["Classes"] = (
        ", ".join(f"{name} ({count:,})" for name, count in status.classes.items()) or "none yet"
    )
    lines["Active time"] = f"{status.seconds / 60:,.1f} min"
    lines["Cost"] = f"{status.cost:,.2f}"
    if status.budget is not None:
        lines["Budget left"] = (
            f"{status.budget_left:,.2f} of {status.budget.amount:,g} ({status.budget.unit})"
        )
    lines["Strategy"] = status.strategy
    lines["Goal"] = "none" if goal is None else repr(goal)
    lines["Certificate"] = (
        "none"
        if certificate is None
        else f"at most {certificate.bound:.2%} with {certificate.confidence:.0%} confidence; "
        f"{certificate.errors_found:,} wrong among {certificate.sample_size:,} audited"
    )
    for name, value in lines.items():
        say(f"{name + ':':<13} {value}")
    if outlook.sentence:
        say(outlook.sentence)
    return 0


def _goal_facts(goal: Goal | None) -> dict[str, Any] | None:
    return None if goal is None else {"type": type(goal).__name__, **asdict(goal)}
