"""`alapp models`"""

import argparse
from pathlib import Path

from alapp.cli.terminal import progress_bar, say
from alapp.core.errors import AlappError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action",
        nargs="?",
        choices=["fetch"],
        help="download them; without it, says whether they are installed",
    )
    parser.add_argument(
        "--from", dest="folder", type=Path, metavar="DIR", help="take them from a folder instead"
    )


def run(arguments: argparse.Namespace) -> int:
    from alapp.features.encoders import install

    if arguments.folder is not None and arguments.action != "fetch":
        raise AlappError("--from goes with fetch. Run 'alapp models fetch --from DIR'.")
    if arguments.action == "fetch":
        with progress_bar() as progress:
            install.fetch(arguments.folder, progress)
    if install.installed():
        say("The pretrained encoders are installed.")
    else:
        say(
            "The pretrained encoders are not installed, so built-in features serve. Run 'alapp models fetch'."
        )
    return 0
