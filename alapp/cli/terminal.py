"""Printing and progress bars."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from alapp.jobs.progress import Progress, Stage

# Users' text could otherwise break the line, or steer the terminal.
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def say(line: str) -> None:
    print(_CONTROL_CHARACTERS.sub(" ", line))


def say_aside(line: str) -> None:
    print("alapp:", _CONTROL_CHARACTERS.sub(" ", line), file=sys.stderr)


def say_json(value: object) -> None:
    print(json.dumps(value, indent=2))


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Drawn on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield Progress()
        return
    from tqdm import tqdm

    with tqdm(leave=False, unit="", dynamic_ncols=True, miniters=0) as bar:

        def show(stage: Stage) -> None:
            if (bar.desc, bar.total or 0) != (stage.title, stage.total):
                bar.desc, bar.total = stage.title, stage.total
                bar.reset()
            bar.update(stage.done - bar.n)

        yield Progress(show)
