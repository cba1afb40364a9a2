"""The commands, each from the start of its process to its end."""

import subprocess
import sys
from functools import partial

from tests.benchmarks.speed import projects
from tests.benchmarks.speed.inputs import Input
from tests.benchmarks.speed.processes import apart, home, seconds
from tests.benchmarks.speed.results import Row, duration, timed

MILLION, THOUSAND = Input("mixed", 1_000_000), Input("mixed", 1_000)
_UNTIL_FIRST_PAINT = """
import os
from alapp.__main__ import main
from alapp.ui.shell.welcome import Welcome
Welcome.paintEvent = lambda *_: os._exit(0)
main()
"""


def rows():
    yield timed("Start-up to the painted welcome screen", apart(time_start), 1.0)
    large, small = apart(time_commands, MILLION), apart(time_commands, THOUSAND)
    for name, taken in large.items():
        yield Row(f"`alapp {name}`, 1M rows", duration(taken), f"1,000 rows: {duration(small[name])}")


def time_start():
    return seconds(partial(_python, "-c", _UNTIL_FIRST_PAINT), 3)


def time_commands(pool):
    project = projects.built(pool)
    arguments = {
        "inspect": [pool.source],
        "new": [pool.source, home() / "new.alapp", "--classes", ",".join(pool.classes)],
        "status": [project],
        "export": [project, home() / "out.csv"],
        "merge": [home() / "new.alapp", project],
    }
    return {name: seconds(partial(run_alapp, name, *rest)) for name, rest in arguments.items()}


def run_alapp(*arguments):
    _python("-m", "alapp", *arguments)


def _python(*arguments):
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True, timeout=300)
