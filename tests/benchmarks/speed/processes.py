"""Every measurement runs in a new process with an empty home, so that none warms or swells another."""

import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")


def apart(job, *arguments, window=False):
    """The window leaves one core to itself, as `alapp` does. Scripts and peers may use them all."""
    threads = max(1, len(os.sched_getaffinity(0)) - window)
    with TemporaryDirectory(dir=scratch()) as folder:
        variables = {**dict.fromkeys(_THREAD_LIMITS, str(threads)), "ALAPP_HOME": folder}
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _enter, (variables,)) as process:
            return process.submit(job, *arguments).result()


def _enter(variables):
    from alapp.features.encoders.catalogue import install_folder

    os.environ.update(variables, ALAPP_MODELS=str(install_folder()))


def scratch():
    """Lasts for one run."""
    return Path(os.environ["SPEED_SCRATCH"])


def home():
    """Lasts for one process."""
    return Path(os.environ["ALAPP_HOME"])


def resident_bytes(*, peak=False):
    # Not getrusage, whose peak starts at the parent's size.
    fields = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return 1024 * int(fields["VmHWM" if peak else "VmRSS"].split()[0])


def seconds(action, repeats=1):
    """The median."""
    taken = []
    for _ in range(repeats):
        began = time.perf_counter()
        action()
        taken.append(time.perf_counter() - began)
    return median(taken)
