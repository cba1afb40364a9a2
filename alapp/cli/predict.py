"""`alapp predict`"""

import argparse
from pathlib import Path

from alapp.cli.export import add_output_arguments, say_result
from alapp.cli.terminal import progress_bar


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", metavar="PROJECT", type=Path, help="it is only read")
    parser.add_argument("source", metavar="SOURCE", type=Path, help="the new folder or table")
    add_output_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from alapp.project.project import Project
    from alapp.project.reuse import predict

    with (
        progress_bar() as progress,
        Project.open(arguments.project, read_only=True, progress=progress) as project,
    ):
        result = predict(project, arguments.source, arguments.out, exact=arguments.exact, progress=progress)
    say_result(result)
    return 0
