import numpy as np
import rispy

_TOPICS = (
    "owl nocturnal hunting feathers talons roost prey vole moonlight hoot",
    "bridge concrete girder load traffic steel span rivet cable pier",
)


def record(title, *lines, kind="JOUR"):
    return "\n".join([f"TY  - {kind}", f"TI  - {title}", *lines, "ER  - ", "", ""])


def write_ris(path, *records):
    path.write_text("".join(records), encoding="utf-8")
    return path


def read_ris(path):
    with path.open(encoding="utf-8") as file:
        return rispy.load(file)


def review_records(count, every=8):
    """Records of which the first and each eighth are about owls, and the decision for each key."""
    rng, records, truth = np.random.default_rng(0), [], {}
    for at in range(count):
        words = _TOPICS[bool(at % every)].split()
        title = f"{' '.join(rng.choice(words, 5))} {at}"
        records.append(record(title, f"AB  - {' '.join(rng.choice(words, 30))}", f"DO  - 10.1000/{at}"))
        truth[str(at + 1)] = "exclude" if at % every else "include"
    return records, truth
