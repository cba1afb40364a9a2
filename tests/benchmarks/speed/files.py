"""Importing, exporting, rescanning and merging, through the API, beside pandas."""

import shutil
from functools import partial
from statistics import median

import alapp
from tests.benchmarks.speed import projects
from tests.benchmarks.speed.inputs import Input
from tests.benchmarks.speed.processes import apart, home, resident_bytes, seconds
from tests.benchmarks.speed.results import Row, duration, memory, timed, within

MILLION, TENTH, PICTURES = Input("mixed", 1_000_000), Input("mixed", 100_000), Input("pictures", 100_000)
_TURNS = 5
_FORMATS = {".csv": "CSV", ".parquet": "Parquet", ".jsonl": "JSON Lines"}


def rows():
    turns = [[apart(time_import, reader, MILLION) for reader in (_create, _read_csv)] for _ in range(_TURNS)]
    imported, read = map(median, zip(*turns, strict=True))
    yield within("Importing 1M rows of 20 columns", imported, "`pandas.read_csv`", read, 3)
    ours, tenth = apart(time_table, MILLION), apart(time_table, TENTH)
    yield within("Exporting them as CSV", ours["CSV"], "`to_csv`", apart(time_to_csv, MILLION), 3)
    yield memory("Peak memory of a script that imports, learns and exports, 1M rows", ours.pop("peak"))
    yield memory("The same, once it has also merged and rescanned", ours.pop("later peak"))
    for name, taken in ours.items():
        beside = f"100,000 rows: {duration(tenth[name])}"
        title = f"Export as {name}" if name in _FORMATS.values() else name
        yield Row(f"{title}, 1M rows", duration(taken), beside)
    yield timed("Export as xlsx, 100,000 rows", tenth["xlsx"])
    for name, taken in apart(time_folder, PICTURES).items():
        yield timed(f"{name}, 100,000 images", taken)


def time_import(reader, pool):
    """After a small file, so that neither side is timed loading its libraries."""
    if isinstance(small := reader(Input("mixed", 1_000).source), alapp.Project):
        small.wait()
    return seconds(partial(reader, pool.source))


def _create(source):
    return alapp.Project.create(home() / f"{source.stem}.alapp", source)


def _read_csv(source):
    import pandas

    return pandas.read_csv(source)


def time_table(pool):
    path, source, create = home() / "work.alapp", shutil.copy(pool.source, home()), alapp.Project.create
    opened = []
    figures = {"Import": seconds(lambda: opened.append(create(path, source, classes=pool.classes)))}
    with opened.pop() as project:
        project.answers.give(pool.answers(projects.LABELS))
        figures["Features and the first ranking"] = seconds(project.wait)
        for suffix, name in (_FORMATS if pool.size > TENTH.size else {**_FORMATS, ".xlsx": "xlsx"}).items():
            figures[name] = seconds(partial(project.export, home() / f"out{suffix}"))
        figures["Export as CSV with predictions"] = seconds(
            partial(project.export, home() / "out.csv", with_predictions=True)
        )
        figures["peak"] = resident_bytes(peak=True)
        figures["Merging 500 answers"] = _time_merge(project, pool)
        _repeat_last_row(source)
        figures["Rescan after a row was added"] = seconds(project.rescan)
        assert project.status().items == pool.size + 1
    return {**figures, "later peak": resident_bytes(peak=True)}


def _repeat_last_row(source):
    with open(source, "r+b") as file:  # noqa: PTH123
        file.seek(-1000, 2)
        file.write(b"new" + file.read().splitlines(keepends=True)[-1])


def _time_merge(project, pool):
    theirs = projects.colleague(project.path, pool)
    before = project.answers.count
    taken = seconds(partial(project.merge, theirs))
    assert project.answers.count > before
    return taken


def time_folder(pool):
    with alapp.Project.open(projects.copy(pool)) as project:
        project.wait()
        return {
            "Export as CSV": seconds(partial(project.export, home() / "out.csv")),
            "Export of 500 labeled images as class folders": seconds(partial(project.export, home() / "out")),
            "Rescan with nothing changed": seconds(project.rescan),
        }


def time_to_csv(pool):
    return seconds(partial(_read_csv(pool.source).to_csv, home() / "out.csv", index=False))
