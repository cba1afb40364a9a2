"""Pictures analysed in a second, decoding included, beside `transformers`."""

import os
import subprocess
import time
from collections import defaultdict
from pathlib import Path

import alapp
from tests.benchmarks.speed.inputs import Input
from tests.benchmarks.speed.processes import apart, home
from tests.benchmarks.speed.results import Row

PICTURES = Input("pictures", 300, pixels=(640, 480))
NOT_INSTALLED = 3


def rows():
    ours = apart(time_ours, PICTURES.source)
    if ours is None:
        yield Row("Images analysed per second", "skipped: run `alapp models fetch` first")
        return
    script = Path(__file__).with_name("transformers_peer.py")
    peer = subprocess.run(
        [os.environ["SPEED_PEER_PYTHON"], "-P", script, PICTURES.source],
        stdout=subprocess.PIPE,
        env={name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")},
    )
    if peer.returncode != NOT_INSTALLED:
        peer.check_returncode()
    for title, rate, times in zip(("quick pass", "full pass"), ours, (5, 2), strict=True):
        beside, met = "skipped: `transformers` is not installed (see `--peer-python`)", None
        if not peer.returncode:
            theirs = float(peer.stdout)
            beside, met = f"`transformers` DINOv2-small at 224 px: {theirs:.1f}", rate >= times * theirs
        yield Row(
            f"640 × 480 images analysed per second, {title}",
            f"{rate:.1f}",
            beside,
            f"{times} times faster",
            met,
        )


def time_ours(source):
    """Each pass's rate from its first report of progress to its last, with all else that the project does."""
    from alapp.features.encoders.catalogue import PICTURES as ENCODER

    if ENCODER.locate() is None:
        return None
    reports = defaultdict(list)

    def note(stage):
        if stage.title.startswith("Analysing the pictures") and stage.total == PICTURES.size:
            reports[stage.title].append((time.perf_counter(), stage.done))

    with alapp.Project.create(home() / "work.alapp", source, classes=PICTURES.classes) as project:
        project.wait(alapp.Progress(note))
    return [(each[-1][1] - each[0][1]) / (each[-1][0] - each[0][0]) for each in reports.values()]
