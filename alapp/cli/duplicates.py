"""`alapp duplicates`"""

import argparse
from pathlib import Path

from alapp.cli.terminal import progress_bar, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", metavar="PROJECT", type=Path)
    parser.add_argument("--merge", action="store_true", help="merge the pairs that are marked with *")


def run(arguments: argparse.Namespace) -> int:
    from alapp.project.project import Project

    with (
        progress_bar() as progress,
        Project.open(arguments.project, read_only=not arguments.merge, progress=progress) as project,
    ):
        pairs = project.duplicates.find(progress)
        advised = [pair for pair in pairs if pair.is_advised]
        merged = project.duplicates.merge(advised) if arguments.merge else 0
    for pair in pairs:
        say(f"{'*' if pair.is_advised else ' '} {' and '.join(pair.keys)}: {pair.reason}")
    say(f"Pairs: {len(pairs):,}. Clear cases (*): {len(advised):,}. Merged: {merged:,}.")
    return 0
