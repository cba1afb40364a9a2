"""Times alapp beside its peers, and prints a Markdown table with each target met or missed."""

import argparse
import os
import platform
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from tests.benchmarks.speed import commands, encoder, files, jobs, ranking, window
from tests.benchmarks.speed.results import HEADER, Row

SECTIONS = {
    "ranking": ranking.rows,
    "encoder": encoder.rows,
    "files": files.rows,
    "commands": commands.rows,
    "tables": window.tables,
    "folders": window.folders,
    "analysed": window.analysed,
    "photos": window.photos,
    "texts": window.texts,
    "crowded": window.crowded,
    "modes": window.other_modes,
    "jobs": jobs.rows,
    "endurance": window.endurance,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.speed", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of: {', '.join(SECTIONS)}")
    parser.add_argument(
        "--inputs", type=Path, default=Path(gettempdir(), "alapp-speed"), help="keeps the generated inputs"
    )
    parser.add_argument("--peer-python", default=sys.executable, help="a Python that has transformers")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section named {', '.join(sorted(unknown))}")
    arguments.inputs.mkdir(parents=True, exist_ok=True)
    if not os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    print(_machine(), HEADER, sep="\n\n", flush=True)
    with TemporaryDirectory(prefix="run-", dir=arguments.inputs) as scratch:
        os.environ.update(
            SPEED_INPUTS=str(arguments.inputs.resolve()),
            SPEED_SCRATCH=str(Path(scratch).resolve()),
            SPEED_PEER_PYTHON=arguments.peer_python,
        )
        return max([_run(name) for name in arguments.sections or SECTIONS])


def _run(section):
    """Returns 1 if the section broke. A missed target is a result, not a failure."""
    began = time.perf_counter()
    try:
        for row in SECTIONS[section]():
            print(row, flush=True)
    except Exception as error:
        print(Row(f"The section `{section}`", f"failed with {type(error).__name__}", met=False), flush=True)
        sys.excepthook(*sys.exc_info())
        return 1
    print(f"({section} took {time.perf_counter() - began:.0f} s)", file=sys.stderr)
    return 0


def _machine():
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    model = next((line.partition(": ")[2] for line in lines if line.startswith("model name")), "unknown")
    return (
        f"{len(os.sched_getaffinity(0))} cores ({model}), load {os.getloadavg()[0]:.1f} at the start, "
        f"Python {platform.python_version()}, window system {os.environ.get('QT_QPA_PLATFORM', 'native')}."
    )


if __name__ == "__main__":
    sys.exit(main())
