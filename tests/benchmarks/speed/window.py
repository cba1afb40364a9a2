"""The window's sections of the table."""

from tests.benchmarks.speed import modes, visits
from tests.benchmarks.speed.inputs import Input
from tests.benchmarks.speed.processes import apart
from tests.benchmarks.speed.projects import LABELS
from tests.benchmarks.speed.results import Row, memory, stalls, timed, within

_KEY = "Key press to next item painted, 99th percentile"
_CHORES = {
    "exporting": "Export as CSV with predictions",
    "merging": "Merging 500 answers",
    "rescanning": "Rescan with nothing changed",
    "adding": "Adding 1,000 rows, up to a model that has them,",
}
_PRESSES = 100
_FEW_PRESSES = 30
_LONG_SESSION = 5_000
# The log, which undo needs, has to grow. This allows 5 kB for each answer.
_MOST_GROWTH = 25e6


def _visit(visit, *arguments):
    return apart(visit, *arguments, window=True)


def tables():
    small = _visit(visits.new_source, Input("mixed", 1_000), _PRESSES)
    large = _visit(visits.new_source, Input("mixed", 1_000_000), _PRESSES)
    yield within(f"{_KEY}, 1M rows", large["key"], "1,000 rows", small["key"], 1.5)
    yield timed("Opening a new 1M-row table to the first question", large["open"])
    yield from _ending("a new 1M-row table", large)
    yield from _tour("1M rows", _visit(visits.reopened, Input("mixed", 1_000_000), LABELS, 10, "leeds"))


def folders():
    small = _visit(visits.new_source, Input("pictures", 1_000), _PRESSES)
    large = _visit(visits.new_source, Input("pictures", 100_000), _PRESSES)
    yield within(f"{_KEY}, 100,000 images being analysed", large["key"], "1,000 images", small["key"], 1.5)
    measure = "Opening a new 100,000-image folder to the first question"
    yield within(measure, large["open"], "1,000 images", small["open"], 3)
    yield from _ending("a new 100,000-image folder", large)


def analysed():
    figures = _visit(visits.reopened, Input("pictures", 100_000), LABELS, 10, "0123")
    yield from _tour("100,000 synthetic image vectors", figures)


def photos():
    figures = _visit(visits.new_source, Input("pictures", 60, pixels=(6000, 4000)), 15, 0, (0.5, 0.7))
    yield timed("Opening a folder of 24-megapixel JPEGs to the first question", figures["open"])
    yield timed(f"{_KEY}, 24-megapixel JPEGs, an answer every 0.6 s", figures["key"], 0.1)
    yield from _ending("24-megapixel JPEGs", figures)


def texts():
    figures = _visit(visits.new_source, Input("texts", 200_000), _PRESSES)
    yield timed("Opening 200,000 texts to the first question", figures["open"])
    yield timed(f"{_KEY}, 200,000 texts being analysed", figures["key"], 0.1)
    yield from _ending("200,000 texts", figures)


def crowded():
    for title, pool, labels in (
        ("20,000 labels", Input("numbers", 100_000), 20_000),
        ("100 classes", Input("numbers", 100_000, 100), 2_000),
    ):
        figures = _visit(visits.reopened, pool, labels, _FEW_PRESSES)
        yield timed(f"{_KEY}, {title} in 100,000 rows", figures["key"], 0.1)
        yield from _return(title, figures)
        yield stalls(title, figures["stalls"])


def other_modes():
    figures = _visit(modes.visit, Input("mixed", 1_000_000))
    yield timed("The slowest key press under BALD, blocks, other goals or a stream, 1M rows", figures["key"])
    yield stalls("the dialogs, those modes and a row arriving, 1M rows", figures["stalls"])
    yield memory("Peak memory through all of that, 1M rows", figures["peak"])


def endurance():
    figures = _visit(visits.long_session, Input("numbers", 20_000), _LONG_SESSION)
    grown = (
        f"{figures['bytes'] / 1e6:+.0f} MB, {figures['objects']:+} Qt objects, {figures['threads']:+} threads"
    )
    tight = figures["bytes"] <= _MOST_GROWTH and figures["objects"] <= 0 and figures["threads"] <= 0
    target = f"under {_MOST_GROWTH / 1e6:.0f} MB, and no more of either"
    yield Row(f"Growth over {_LONG_SESSION:,} answers in a row", grown, target=target, met=tight)
    yield within(
        "Median key press in the last 500 of them", figures["last"], "the first 500", figures["first"], 1.5
    )


def _return(pool, figures):
    yield timed(f"Reopening to the first question, {pool}", figures["open"])
    yield timed(f"Reopening to a full model, {pool}", figures["model"])
    yield timed(f"Key press to a new ranking in the window, {pool}", figures["ranking"])
    yield timed(f"Undo to the item painted, {pool}", figures["undo"], 0.1)


def _tour(pool, figures):
    yield from _return(pool, figures)
    again = figures["rewritten"]
    yield Row(f"Feature files computed again on reopening, {pool}", str(again), target="none", met=not again)
    yield timed(f"Confirming a grid page to the next one painted, {pool}", figures["grid"])
    yield timed(f"Search, {pool}", figures["search"])
    yield timed(f"The map, laid out and coloured, {pool}", figures["map"])
    yield timed(f"Opening Review, {pool}", figures["review"])
    for chore, title in _CHORES.items():
        if chore in figures:
            yield timed(f"{title} in the window, {pool}", figures[chore])
    yield timed(f"{_KEY}, under an error bound, {pool}", figures["goal key"], 0.1)
    yield timed(
        f"The slowest key press from before an audit to its certificate, {pool}", figures["audit key"]
    )
    idle = figures["idle"]
    yield Row(f"Idle CPU, {pool}", f"{idle:.2%} of a core", target="under 0.5%", met=idle < 0.005)
    yield stalls(pool, figures["stalls"])
    yield memory(f"Peak memory of the window through every view, {pool}", figures["tour peak"])
    yield memory(f"The same, with every one of those jobs on top, {pool}", figures["peak"])


def _ending(pool, figures):
    yield timed(f"Closing in mid-computation, {pool}", figures["close"], 1.0)
    yield stalls(pool, figures["stalls"])
    yield memory(f"Peak memory, {pool}", figures["peak"])
