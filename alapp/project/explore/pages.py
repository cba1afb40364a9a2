"""Chooses the items for a page of the grid, groups them, and records a confirmed page."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

import numpy as np

from alapp.acquire.coverage import look_alikes, worth_a_page
from alapp.core.arrays import NO_CLASS, Floats, Ints, Mask
from alapp.core.goals.costs import PerHour
from alapp.core.goals.definitions import LeastCost
from alapp.jobs.progress import Progress
from alapp.project.explore.pages_draft import Draft, Group, Grouping
from alapp.project.labeling.queries import make_queries
from alapp.project.model.ranker import Ranked
from alapp.project.project import Project
from alapp.project.state.ledger import State

_CANDIDATES = 1_500
_MOST_ANSWERS_COMPARED = 4_000
_PASSED_OVER_REMEMBERED = 500
_CHOICES_FOR_EACH = 3
_SPARE_GROUPS = 2
_FEWEST_GROUPS = 6
_SMALLEST_GROUP = 3
_LARGEST_GROUP = 7

Choice = list[list[int]]
"""Groups of look-alikes, or a single list of items that are to be grouped by their suggestions."""


class Pages:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._workspace = project.workspace
        self._passed_over: deque[int] = deque(maxlen=_PASSED_OVER_REMEMBERED)

    @property
    def has_learned(self) -> bool:
        """Whether the ranking in hand has seen every answer."""
        latest = self._workspace.ranker.latest
        return latest is not None and latest.snapshot.step_id == self._workspace.ledger.last_step_id

    def awaits_analysis(self, count: int) -> bool:
        """Whether too few items have been analysed so far to choose a good page of `count`."""
        analyser, latest = self._workspace.analyser, self._workspace.ranker.latest
        if analyser.finished or analyser.paused:
            return False
        return latest is None or int(np.count_nonzero(latest.features.ready)) < _CHOICES_FOR_EACH * count

    def choosing(self, lines: int, columns: int) -> Callable[[Progress], Choice]:
        """A job for any thread that picks the next page. Pass its result to `offer`."""
        workspace, count = self._workspace, lines * columns
        wanted = count + len(self._passed_over)
        queries, ranked = self._project.questions.reserved(wanted), workspace.ranker.latest
        if queries is None and ranked is not None and self._may_choose_freely():
            askable = workspace.snapshot.askable[: len(ranked.features.ready)] & ranked.features.ready
            askable[[item for item in self._passed_over if item < len(askable)]] = False
            if np.count_nonzero(askable) > count:
                among, answered = np.flatnonzero(askable), workspace.snapshot.answered
                if self._knows_too_little():
                    sizes = _group_sizes(len(workspace.ledger.classes), lines, columns)
                    return partial(_choose_look_alikes, ranked, among, answered, sizes)
                return partial(_choose_typical, ranked, among, answered, count)
        if queries is None:
            queries = self._project.questions.next(wanted)
        passed_over = set(self._passed_over)
        items = [query.item for query in queries]
        items = [item for item in items if item not in passed_over] or items
        return lambda _: [items[:count]]

    def offer(self, choice: Choice) -> Draft:
        if len(choice) > 1:
            groups = [tuple(self._offered(group)) for group in choice]
            return Draft(Group(Grouping.LOOK_ALIKES, group) for group in groups)
        return self.grouped(self._offered(choice[0]), asked=True)

    def grouped(self, items: Sequence[int], *, asked: bool = False) -> Draft:
        """By suggested class, surest first, then those without a suggestion, then those answered.

        If the items were `asked`, an imported label is only a suggestion, for the user to confirm.
        """
        workspace, wanted = self._workspace, np.array(items, np.int64)
        wanted = wanted[workspace.pool.usable[wanted]]
        given, audited = workspace.snapshot.shared_labels[wanted], np.isin(wanted, workspace.hidden())
        suggested, confidences = self._suggestions(wanted)
        # Enter alone must not settle what people disagree on.
        suggested[workspace.ledger.states[wanted] == State.CONFLICT] = NO_CLASS
        to_check = workspace.snapshot.unchecked[wanted] & (asked | audited)
        suggested[to_check], given[to_check] = np.where(audited, NO_CLASS, given)[to_check], NO_CLASS
        members: dict[tuple[Grouping, int], list[int]] = defaultdict(list)
        for place in np.argsort(-confidences, kind="stable").tolist():
            if given[place] != NO_CLASS:
                key = (Grouping.ANSWERED, int(given[place]))
            elif suggested[place] != NO_CLASS:
                key = (Grouping.SUGGESTED, int(suggested[place]))
            else:
                key = (Grouping.AUDITED if audited[place] else Grouping.LOOSE, NO_CLASS)
            members[key].append(int(wanted[place]))
        ids = workspace.ledger.classes.ids
        order = sorted(members, key=lambda key: (key[0] is Grouping.ANSWERED, key[0].value, key[1]))
        shown = (given == NO_CLASS) & (suggested != NO_CLASS) & ~to_check
        return Draft(
            (
                Group(kind, tuple(members[kind, at]), None if at == NO_CLASS else ids[at])
                for kind, at in order
            ),
            dict(zip(wanted[shown].tolist(), confidences[shown].tolist(), strict=True)),
        )

    def distinct(self, items: Ints) -> Ints:
        """These items in their order, without unreadable ones or a second exact copy of an open one."""
        pool = self._workspace.pool
        items = items[pool.usable[items]]
        firsts = np.zeros(len(pool), np.int64)
        firsts[pool.copy_of[items[::-1]]] = items[::-1]
        kept: Mask = (firsts[pool.copy_of[items]] == items) | (self._workspace.ledger.states[items] > 0)
        return items[kept]

    def confirm(self, answers: Mapping[int, int], seconds: float, *, suggested: bool) -> None:
        """One step, with the time shared among the items."""
        classes = self._workspace.ledger.classes
        names = {item: classes.names[classes.position(class_id)] for item, class_id in answers.items()}
        self._project.answers.give(names, method="grid", seconds=seconds, suggested=suggested)

    def pass_over(self, items: Iterable[int]) -> None:
        """Keep these off the next pages while there are others to show."""
        self._passed_over.extend(items)

    def _offered(self, items: list[int]) -> list[int]:
        """The loop's own questions are on record already, with their scores."""
        questions = self._project.questions
        unrecorded = np.array([item for item in items if not questions.how_asked(item)], np.int64)
        questions.offer(make_queries(self._workspace, unrecorded, ""))
        return items

    def _suggestions(self, items: Ints) -> tuple[Ints, Floats]:
        classes, confidences = np.full(len(items), NO_CLASS), np.zeros(len(items))
        ranked = self._workspace.ranker.usable
        if ranked is not None and ranked.model is not None:
            probabilities = self._workspace.probabilities(items)
            known = ~np.isnan(probabilities).any(axis=1)
            # The likeliest class needs the fewest fixes, whatever a mistake would cost.
            classes[known] = probabilities[known].argmax(axis=1)
            confidences[known] = probabilities[known].max(axis=1)
        return classes, confidences

    def _may_choose_freely(self) -> bool:
        """Easy items are worth confirming only where answers are not paid for or rationed one by one."""
        pricing = self._workspace.pricing
        budget, price = pricing.costs.budget, pricing.costs.label
        paid_each = pricing.is_set and not isinstance(price, PerHour) and price != 0
        counted = paid_each or (budget is not None and budget.unit == "labels")
        return (
            self._workspace.settings.strategy == "auto"
            and not counted
            and pricing.budget_left() != 0
            and not isinstance(self._project.goals.goal, LeastCost)
        )

    def _knows_too_little(self) -> bool:
        counts = np.array(self._project.classes.counts())
        most_unseen = 2 * np.count_nonzero(counts) < len(counts) and counts.sum() < _LARGEST_GROUP * len(
            counts
        )
        return self._workspace.ranker.usable is None or bool(most_unseen)


def _group_sizes(class_count: int, lines: int, columns: int) -> list[int]:
    """A few more groups than classes, none of which runs over the end of a line."""
    if columns < _SMALLEST_GROUP:
        lines, columns = 1, lines * columns
    wanted = max(class_count + _SPARE_GROUPS, _FEWEST_GROUPS)
    to_a_line = max(math.ceil(wanted / lines), math.ceil(columns / _LARGEST_GROUP))
    to_a_line = max(1, min(to_a_line, columns // _SMALLEST_GROUP))
    sizes = [len(part) for part in np.array_split(np.arange(columns), to_a_line)]
    return (sizes * lines)[:wanted]


def _vectors(ranked: Ranked, items: Ints) -> Floats:
    return ranked.features.main_view[items[ranked.knows(items)]]


def _sample(ranked: Ranked, among: Ints, answered: Ints) -> Ints:
    rng = np.random.default_rng([ranked.request.seed % 2**32, len(answered)])
    return rng.choice(among, min(len(among), _CANDIDATES), replace=False)


def _choose_look_alikes(ranked: Ranked, among: Ints, answered: Ints, sizes: list[int], _: Progress) -> Choice:
    items = _sample(ranked, among, answered)
    known = _vectors(ranked, answered[-_MOST_ANSWERS_COMPARED:])
    groups = [items[group].tolist() for group in look_alikes(_vectors(ranked, items), known, sizes)]
    # Features that tell no items apart say nothing about their classes.
    return groups if len(groups) > 1 else [items[: sum(sizes)].tolist()]


def _choose_typical(ranked: Ranked, among: Ints, answered: Ints, count: int, _: Progress) -> Choice:
    items = _sample(ranked, among, answered)
    known = _vectors(ranked, answered[-_MOST_ANSWERS_COMPARED:])
    labels = ranked.snapshot.given[ranked.snapshot.answered]
    examples = np.bincount(labels, minlength=ranked.request.class_count)
    picks = worth_a_page(_vectors(ranked, items), known, ranked.probabilities(items), examples, count)
    return [items[picks].tolist()]
