"""`alapp selftest`"""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Imports, embeds, ranks, labels in a real window, reopens and exports. Exits with 0 or 1."


def run(arguments: argparse.Namespace) -> int:
    from alapp.ui.selftest import run

    return run.run()
