"""Gathers from the ranking and the answers what `assess` needs to plan and to stop."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from alapp.acquire.draws import best_first
from alapp.assess import stopping
from alapp.assess.audit import Tally, error_chances, labels_to_freeze
from alapp.assess.estimates import Calibration, calibrate, learning_pace, skill
from alapp.assess.planning import Doubts, Plan, answers_worth_searching, plan_audit
from alapp.core.arrays import NO_CLASS, Floats, Ints, Mask
from alapp.core.audits import Audit, Claim
from alapp.project.goals.claims import target_positions
from alapp.project.goals.coverage import tally_for_new_audit
from alapp.project.goals.imported import Imported, imported_doubts
from alapp.project.goals.skips import skipped_once
from alapp.project.ranker import Ranked
from alapp.project.workspace import Workspace

_ENOUGH_TO_JUDGE = 20
"""Answers before any forecast."""
_ENOUGH_TO_GIVE_UP = 80
"""Answers before a class with no example is taken to be absent, or the model to be stuck."""
_RECENT_ANSWERS = 100
_LONGEST_LOOK_BACK = 2_000
LARGEST_SAMPLE = 20_000
"""A forecast looks at no more items than this. Only a survey sees all of a larger pool."""
_THINNING = 4
_NEXT_QUESTIONS = 20
_LEADS = 200
_SHORTEST_SEARCH = 30
_SEARCH_SHARE = 0.25
"""The share of the answers, latest first, that shows how often finds are turning up."""


class Suspects(NamedTuple):
    """The open or imported items that an audit would most likely count as errors, likeliest first."""

    items: Ints
    chances: Floats
    to_confirm: int
    """How many of the first are predicted as a class that must not be missed."""


class Forecast:
    """Good until the project or its ranking next changes. Each part is worked out when it is first wanted."""

    def __init__(self, workspace: Workspace, ranked: Ranked, audits: Sequence[Audit], leads: Ints) -> None:
        """`leads` are items that a look at the whole pool found doubtful, most doubtful first."""
        assert ranked.model is not None
        self.ranked, self._model = ranked, ranked.model
        self.snapshot = workspace.snapshot
        self.learned = len(ranked.model.trained_on)
        self.items = int(np.count_nonzero(self.snapshot.askable))
        self._workspace = workspace
        self._audits = audits
        self._leads = leads
        self._plans: dict[tuple[Claim, float], Plan | None] = {}
        self._imported: dict[Claim, Imported] = {}
        self._suspects: dict[Claim, Suspects] = {}

    @cached_property
    def can_judge(self) -> bool:
        return self._has_learned_enough and len(self._sample[0]) > 0

    @cached_property
    def _has_learned_enough(self) -> bool:
        """Early on, the model is sure of itself because it has not met the pool's other kinds yet."""
        return self.learned >= (_ENOUGH_TO_JUDGE if self._examples.all() else _ENOUGH_TO_GIVE_UP)

    @cached_property
    def _examples(self) -> Ints:
        return np.bincount(self.snapshot.given[self.snapshot.answered], minlength=len(self.snapshot.classes))

    @property
    def mistake_cost(self) -> float:
        """What the mistakes on the open rows are expected to cost."""
        return float(self._risks(*self._sample).mean() * self.items)

    @property
    def is_seasoned(self) -> bool:
        """Late enough for a gloomy forecast to be believed."""
        return self.learned >= _ENOUGH_TO_GIVE_UP

    @cached_property
    def knows_every_item(self) -> bool:
        """With its final features, since a first quick pass makes a worse model."""
        analyser = self._workspace.analyser
        if not analyser.finished or self.ranked.features is not analyser.features:
            return False
        ready, askable = self.ranked.features.ready, self.snapshot.askable
        return not (askable[: len(ready)] & ~ready).any() and not askable[len(ready) :].any()

    @cached_property
    def stops(self) -> bool:
        """Whether another label is not expected to pay for itself."""
        pricing, queue = self._workspace.pricing, self.ranked.ranking.queue
        upcoming = queue[self.snapshot.askable[queue]][:_NEXT_QUESTIONS]
        if not self.can_judge or not self.knows_every_item or not len(upcoming):
            return False
        prices = np.array([pricing.typical_price()]) if pricing.prices is None else pricing.prices[upcoming]
        teaching = stopping.teaching_value(self.mistake_cost, self.learned, self.pace)
        return not stopping.label_pays(
            self._risks(upcoming, self._corrected(upcoming)), prices, float(teaching)
        )

    @cached_property
    def labels_worth_buying(self) -> int:
        price, risks = self._workspace.pricing.typical_price(), self._risks(*self._sample)
        return stopping.labels_worth_buying(
            risks, price, self.items, self.mistake_cost, self.learned, self.pace
        )

    @cached_property
    def is_settled(self) -> bool:
        if not self.can_judge or not self.knows_every_item:
            return False
        doubts = 1 - self._sample[1].max(axis=1)
        return stopping.is_settled(doubts, self.items, self._examples, self._recent_guesses[1])

    @cached_property
    def is_stuck(self) -> bool:
        model = self.ranked.model
        if model is None or not self.is_seasoned or not self.knows_every_item:
            return False
        if np.count_nonzero(self._examples >= stopping.FEWEST_EXAMPLES) < 2:
            return False
        some = slice(None, None, 1 + self.learned // LARGEST_SAMPLE)
        answers = self.ranked.request.labels[model.trained_on[some]]
        return stopping.is_stuck(skill(model.held_out[some], answers), self.pace, self.learned)

    @cached_property
    def class_shares(self) -> Floats:
        """Of the whole pool: what people have answered, and what the model expects of the rest."""
        items, probabilities = self._sample
        copies = self.snapshot.copies[items]
        rows = self.snapshot.class_rows.astype(float)
        rows += (
            np.bincount(probabilities.argmax(axis=1), copies, len(rows))
            * self._open_rows
            / max(int(copies.sum()), 1)
        )
        return np.asarray(rows / max(rows.sum(), 1))

    def tally(self, claim: Claim) -> Tally:
        targets = target_positions(claim, self.snapshot.classes)
        return tally_for_new_audit(
            self.snapshot, targets, skipped_once(self.snapshot, self._workspace.ledger)
        )

    def imported(self, claim: Claim) -> Imported:
        if claim not in self._imported:
            targets = target_positions(claim, self.snapshot.classes)
            self._imported[claim] = imported_doubts(
                self.snapshot, self._workspace.ledger, self._model, targets
            )
        return self._imported[claim]

    def plan(self, claim: Claim, risk: float) -> Plan | None:
        """`None` while it is too early to say."""
        if (claim, risk) not in self._plans:
            self._plans[claim, risk] = self._planned(claim, risk)
        return self._plans[claim, risk]

    def _planned(self, claim: Claim, risk: float) -> Plan | None:
        counts, imported = self.tally(claim), self.imported(claim)
        if not claim.targets and counts.share(counts.sampled) <= claim.limit:
            return Plan(0, 0, 0)
        if not self._has_learned_enough or not (len(self._sample[0]) or len(imported.items)):
            return None
        doubts, finds = self._doubts(claim), len(imported.finds)
        plans = []
        for confirmed in np.unique(np.geomspace(1, finds + 1, 8).round().astype(int) - 1).tolist():
            more = replace(counts, found=(counts.found or 0) + confirmed) if confirmed else counts
            if more.has_evidence:
                plan = plan_audit(doubts, more, claim.limit, risk, self.learned, self.pace)
                plans.append(replace(plan, before=plan.before + confirmed, imported_finds=confirmed))
        if (best := min(plans, key=lambda plan: plan.answers, default=None)) is None:
            return None
        if claim.targets and best.sample and not best.before:
            searching = answers_worth_searching(counts, claim.limit, risk, *self._recent_finds(claim))
            return replace(best, before=min(searching, doubts.items), sample=max(best.sample - searching, 1))
        return best

    def _doubts(self, claim: Claim) -> Doubts:
        items, probabilities = self._sample
        imported = self.imported(claim)
        some = slice(None, None, 1 + len(imported.items) // LARGEST_SAMPLE)
        chances = np.r_[self._error_chances(probabilities, claim), imported.chances[some]]
        open_copies, copies = self._rows_settled(items), self._rows_settled(imported.items)
        rows = np.r_[_scaled(open_copies, self._open_rows), _scaled(copies[some], int(copies.sum()))]
        answers = np.r_[
            _scaled(np.ones_like(open_copies), self.items), _scaled(np.ones_like(copies[some]), len(copies))
        ]
        order = np.argsort(-chances * np.r_[open_copies, copies[some]])
        to_confirm = self.suspects(claim).to_confirm if claim.targets else 0
        return Doubts(chances[order], rows[order], answers[order], to_confirm)

    def _recent_finds(self, claim: Claim) -> tuple[int, int]:
        """How many finds the latest chosen answers brought, and how many answers those are."""
        ledger, targets = self._workspace.ledger, target_positions(claim, self.snapshot.classes)
        count = max(_SHORTEST_SEARCH, int(_SEARCH_SHARE * ledger.answer_count))
        answers = islice(ledger.answers(newest_first=True), _LONGEST_LOOK_BACK)
        chosen = (event for _, event in answers if event.method not in ("import", "audit"))
        is_find = [
            self.snapshot.classes.position(event.class_id) in targets for event in islice(chosen, count)
        ]
        return sum(is_find), len(is_find)

    def suspects(self, claim: Claim) -> Suspects:
        if claim not in self._suspects:
            askable, scored = self.snapshot.askable, self.ranked.ranking.scored
            targets = target_positions(claim, self.snapshot.classes)
            if len(scored) > LARGEST_SAMPLE:
                # A sweep has scored the whole pool, which is too much to go through between two keys.
                scored = np.r_[scored[self.ranked.sample[::_THINNING]], self.ranked.ranking.carry]
            items = np.union1d(scored[askable[scored]], self._leads[askable[self._leads]][:_LEADS])
            probabilities = self.ranked.probabilities(items)
            chances = self._error_chances(probabilities, claim)
            predicted = np.isin(probabilities.argmax(axis=1), targets)
            imported, seed = self.imported(claim), self.ranked.request.seed
            worst = best_first(imported.items, imported.chances, LARGEST_SAMPLE // _THINNING, seed)
            items, chances = np.r_[items, imported.items[worst]], np.r_[chances, imported.chances[worst]]
            predicted = np.pad(predicted, (0, len(worst)))
            order = best_first(items, chances * self._rows_settled(items), len(items), seed)
            order = order[np.argsort(~predicted[order], kind="stable")]
            self._suspects[claim] = Suspects(items[order], chances[order], int(predicted.sum()))
        return self._suspects[claim]

    def _rows_settled(self, items: Ints) -> Ints:
        return self.snapshot.copies[self.snapshot.pool.copy_of[items]]

    @cached_property
    def _open_rows(self) -> int:
        return int(np.count_nonzero(self.snapshot.open_rows))

    @cached_property
    def _sample(self) -> tuple[Ints, Floats]:
        """A fair sample of the open items, with their corrected probabilities."""
        ranking, places = self.ranked.ranking, self.ranked.sample
        places = places[self.snapshot.askable[ranking.scored[places]]]
        return ranking.scored[places], self._calibration.corrected(ranking.probabilities[places])

    def _corrected(self, items: Ints) -> Floats:
        return self._calibration.corrected(self.ranked.probabilities(items))

    def _risks(self, items: Ints, probabilities: Floats) -> Floats:
        costs = self._workspace.pricing.mistake_costs()
        return np.asarray((probabilities @ costs).min(axis=1) * self.snapshot.copies[items])

    def _error_chances(self, probabilities: Floats, claim: Claim) -> Floats:
        targets = target_positions(claim, self.snapshot.classes)
        classes = labels_to_freeze(probabilities, self._workspace.pricing.mistake_costs(), targets)
        return error_chances(probabilities, classes, targets)

    @cached_property
    def _recent_guesses(self) -> tuple[Floats, Mask]:
        """The model's doubt before each of the latest answers, newest first, and whether it was wrong."""
        position = self.snapshot.classes.position
        answers = islice(self._workspace.ledger.answers(newest_first=True), _LONGEST_LOOK_BACK)
        predicted = (
            (1 - event.confidence, position(event.class_id) != position(event.predicted_class))
            for _, event in answers
            # The model's guess for an imported label is mostly that label.
            if event.confidence is not None
            and self._workspace.ledger.imported_class(event.item or 0) == NO_CLASS
        )
        doubts, wrong = np.array(list(islice(predicted, _RECENT_ANSWERS))).reshape(-1, 2).T
        return doubts, wrong.astype(bool)

    @cached_property
    def _calibration(self) -> Calibration:
        """Recent answers test the model's doubtful end. The last finished audit tests its confident end."""
        doubts, wrong = self._recent_guesses
        finished = [each for each in self._audits if each.result in ("passed", "failed") and each.attempt]
        for audit in finished[-1:]:
            by_model = audit.doubts >= 0
            doubts = np.r_[doubts, audit.doubts[by_model]]
            wrong = np.r_[wrong, np.isin(audit.sample[by_model], audit.errors)]
        return calibrate(doubts, wrong)

    @cached_property
    def pace(self) -> float:
        """Over the later three quarters of the answers."""
        learned, points = len(self.snapshot.answered), []
        for step in islice(reversed(self._workspace.ledger.steps.values()), _LONGEST_LOOK_BACK):
            learned -= len(step.events) if step.action in ("label", "import", "merge") else 0
            if learned < max(self.learned / 4, 1):
                break
            if step.uncertainty is not None:
                points.append((learned, step.uncertainty))
        counts, uncertainties = np.array(points).reshape(-1, 2).T
        return learning_pace(counts, uncertainties)


def _scaled(counts: Ints, total: int) -> Floats:
    """What each member of a sample stands for."""
    return np.asarray(counts * (total / max(int(counts.sum()), 1)))
