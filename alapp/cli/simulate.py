"""`alapp simulate`"""

import argparse
from pathlib import Path

from alapp.cli.reading import add_source_arguments, names, read_options
from alapp.cli.terminal import progress_bar, say, say_aside, say_json
from alapp.core.errors import AlappError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source_arguments(parser)
    parser.add_argument(
        "--truth",
        required=True,
        metavar="COLUMN|folders",
        help="the column, or the subfolders, with the right answers",
    )
    parser.add_argument(
        "--strategy",
        type=names,
        default=("auto",),
        metavar="A,B",
        help="compared with random; cats:uniform picks a distribution (default: auto)",
    )
    parser.add_argument(
        "--budget", type=int, default=200, metavar="N", help="answers in each run (default: 200)"
    )
    parser.add_argument(
        "--seeds", type=int, default=3, metavar="N", help="runs of each strategy (default: 3)"
    )
    parser.add_argument(
        "--batch", type=int, default=10, metavar="N", help="answers between retrains (default: 10)"
    )
    parser.add_argument(
        "--wrong",
        type=float,
        default=0.0,
        metavar="SHARE",
        help="make this share of the answers wrong, such as 0.05",
    )
    parser.add_argument(
        "--target",
        type=float,
        metavar="ACCURACY",
        help="such as 0.95 (default: what random reaches in the end)",
    )
    parser.add_argument("--multiple", action="store_true", help="an item can have several classes")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw the curves in a .png or .svg file")
    parser.add_argument("--json", action="store_true", help="print every figure as JSON")


def run(arguments: argparse.Namespace) -> int:
    from alapp.simulate.runner import compare
    from alapp.simulate.setup import Setup
    from alapp.simulate.truth import read_labeled

    setup = Setup(
        arguments.strategy,
        arguments.budget,
        arguments.seeds,
        arguments.batch,
        arguments.wrong,
        arguments.target,
    )
    source = arguments.source.expanduser().resolve()
    if arguments.plot is not None:
        _check_plot(arguments.plot, source)
    with progress_bar() as progress:
        labeled = read_labeled(
            source, arguments.truth, read_options(arguments), progress, multiple=arguments.multiple
        )
        comparison = compare(labeled, setup, progress)
    if left_out := len(labeled.pool) - comparison.items:
        say_aside(f"Left out, as unlabeled or unreadable: {left_out:,} of {len(labeled.pool):,} items.")
    if arguments.json:
        say_json(comparison.as_json())
    else:
        rows = comparison.table()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for first, *others in rows:
            say("   ".join([first.ljust(widths[0]), *map(str.rjust, others, widths[1:], strict=False)]))
    if arguments.plot is not None:
        from alapp.ui.methods.plotting import save_plot

        save_plot(comparison, arguments.plot)
    return 0


def _check_plot(path: Path, source: Path) -> None:
    """Before the long part, not after it."""
    if path.suffix.lower() not in (".png", ".svg"):
        raise AlappError(f"{path} is not a kind of plot that alapp draws. End its name in .png or .svg.")
    if not path.parent.is_dir():
        raise AlappError(f"{path} cannot be written: its folder does not exist. Choose another.")
    if path.resolve().is_relative_to(source) and (path.exists() or path.suffix.lower() == ".png"):
        raise AlappError(
            f"{path} would be part of the data, which alapp never changes. Choose another place."
        )
