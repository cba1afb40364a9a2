"""`alapp merge`"""

import argparse
from pathlib import Path

from alapp.cli.terminal import progress_bar, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", metavar="PROJECT", type=Path, help="takes in the answers")
    parser.add_argument("other", metavar="OTHER", type=Path, help="a colleague's project, which is only read")


def run(arguments: argparse.Namespace) -> int:
    from alapp.project.project import Project

    with progress_bar() as progress, Project.open(arguments.project, progress=progress) as project:
        result = project.merge(arguments.other, progress)
    say(f"New answers: {result.answers:,}")
    for note in result.notes:
        say(note)
    for agreement in result.agreements:
        where = "" if len(project.label_sets) == 1 else f"{agreement.label_set}: "
        say(
            f"{where}{' and '.join(agreement.people)} agree on {agreement.agreed:,} of an overlap of "
            f"{agreement.overlap:,}. Cohen's kappa: {_worded(agreement.kappa)}"
        )
        for name, kappa in agreement.by_class.items():
            say(f"  {name}: {_worded(kappa)}")
    say(f"Conflicts to settle in the window: {len(result.conflicts):,}")
    for key in result.conflicts:
        say(f"  {key}")
    return 0


def _worded(kappa: float | None) -> str:
    return "undefined" if kappa is None else f"{kappa:.2f}"
