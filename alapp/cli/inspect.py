"""`alapp inspect`"""

import argparse

from alapp.cli.reading import add_source_arguments, read_options
from alapp.cli.terminal import progress_bar, say, say_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, with the first 20 rows")


def run(arguments: argparse.Namespace) -> int:
    from alapp.pool.inspection import inspect_source

    with progress_bar() as progress:
        found = inspect_source(arguments.source, read_options(arguments), progress=progress)
    if arguments.json:
        say_json(found.as_json())
        return 0
    say(f"{'Images' if found.kind == 'images' else 'Rows'}: {found.items:,}")
    for column in found.columns:
        say(f"  {column.role:<9} {column.name}")
    for problem in found.problems:
        say(f"{problem.where}: {problem.reason}")
    if aside := [each.kind for each in found.non_items if each.kind not in arguments.put_back]:
        say(f"To make items of the rows set aside, add --put-back {','.join(aside)}")
    return 0
