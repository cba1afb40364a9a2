"""The rows of the printed table, and the targets that judge them."""

from dataclasses import dataclass

HEADER = "| Measure | alapp | Peer or baseline | Target | Result |\n|---|---|---|---|---|"
LONGEST_STALL = 0.1
MOST_BYTES = 1.5e9


@dataclass(frozen=True)
class Row:
    measure: str
    ours: str
    beside: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self):
        result = {None: "", True: "met", False: "**missed**"}[self.met]
        return f"| {self.measure} | {self.ours} | {self.beside} | {self.target} | {result} |"


def duration(seconds):
    return f"{1000 * seconds:.0f} ms" if seconds < 0.9995 else f"{seconds:.1f} s"


def timed(measure, seconds, limit=None):
    if limit is None:
        return Row(measure, duration(seconds))
    return Row(measure, duration(seconds), "", f"at most {duration(limit)}", seconds <= limit)


def faster(measure, ours, peer, theirs, times):
    target = "no slower" if times == 1 else f"{times:g} times faster"
    return Row(measure, duration(ours), f"{peer}: {duration(theirs)}", target, times * ours <= theirs)


def within(measure, ours, baseline, theirs, times):
    beside = f"{baseline}: {duration(theirs)}"
    return Row(measure, duration(ours), beside, f"within {times:g} times", ours <= times * theirs)


def memory(measure, size):
    return Row(measure, f"{size / 1e9:.2f} GB", "", f"at most {MOST_BYTES / 1e9:g} GB", size <= MOST_BYTES)


def stalls(pool, by_action):
    action = max(by_action, key=by_action.get)
    seconds = by_action[action]
    return Row(
        f"Longest event-loop stall, {pool}",
        f"{duration(seconds)} ({action})",
        target=f"at most {duration(LONGEST_STALL)}",
        met=seconds <= LONGEST_STALL,
    )
