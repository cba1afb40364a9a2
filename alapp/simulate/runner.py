"""Plays the user in throwaway projects. Only the answers to their questions ever reach them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from alapp.acquire.strategies import STRATEGIES
from alapp.core.arrays import Ints
from alapp.core.goals.definitions import LeastCost
from alapp.core.labels import Labels
from alapp.core.text import tr
from alapp.core.values import names_in
from alapp.jobs.progress import Progress, Stage
from alapp.pool.pool import Pool
from alapp.project.project import Project
from alapp.project.state.settings import check_strategy, names_to_seek
from alapp.simulate.results import Comparison, Curve
from alapp.simulate.setup import Setup, split_choice
from alapp.simulate.truth import LabeledPool


@dataclass(frozen=True, eq=False)
class _Run:
    accuracy: list[float]
    macro_f1: list[float]
    labels_used: int


def compare(labeled: LabeledPool, setup: Setup, progress: Progress) -> Comparison:
    """Run every strategy with every seed. Items whose class is unknown take no part."""
    labeled = labeled.without_unlabeled()
    pool, multiple = labeled.pool, labeled.multiple
    named = [names_in(labeled.truth[item]) for item in range(len(pool))]
    classes = tuple(sorted(set().union(*named)))
    truth = Labels.of(frozenset(map(classes.index, names)) for names in named)
    for strategy in setup.compared:
        check_strategy(split_choice(strategy)[0], multiple=multiple)
    budget = min(setup.budget, len(pool))
    checkpoints = np.append(np.arange(setup.batch, budget, setup.batch), budget)
    total, done, curves = len(setup.compared) * setup.seeds * budget, 0, []
    for strategy in setup.compared:
        name, options = split_choice(strategy)
        runs = []
        for seed in range(setup.seeds):
            title = tr(
                "{strategy}, run {run} of {runs}",
                strategy=tr(STRATEGIES[name].title),
                run=seed + 1,
                runs=setup.seeds,
            )
            answers = spoiled(truth, len(classes), setup.wrong_share, seed, multiple=multiple)
            with (
                TemporaryDirectory(prefix="alapp-") as folder,
                _start(Path(folder), pool, classes, multiple, seed) as project,
            ):
                project.set_strategy(
                    name, **(options or _options_among(classes, setup.options.get(name, {})))
                )
                project.set_costs(setup.label_cost, _costs_among(classes, setup))
                if STRATEGIES[name].uses_blocks:
                    # The blocks then decide when to stop.
                    project.set_goal(LeastCost())
                # The first wait is for features, whose own progress says more.
                project.wait(progress if done == 0 else Progress(lambda _: progress.check()))
                report = partial(_report, progress, title, done, total)
                runs.append(_play(project, answers, truth, checkpoints, report))
                # It now knows its pictures' digests, so the next run need not read them again.
                pool, encoder = project.data.pool, project.analysis.encoder
            done += budget
        accuracy, macro_f1 = (
            np.array([run.accuracy for run in runs]),
            np.array([run.macro_f1 for run in runs]),
        )
        curves.append(Curve(strategy, accuracy, macro_f1, np.array([run.labels_used for run in runs])))
    return Comparison(setup, int(pool.usable.sum()), classes, encoder, checkpoints, tuple(curves))


def spoiled(truth: Labels, classes: int, wrong_share: float, seed: int, *, multiple: bool = False) -> Labels:
    """The simulated user's answers. Under one seed, every strategy meets the same mistakes.

    A wrong answer has another class. A wrong set has one class too many or too few.
    """
    rng = np.random.default_rng([seed, classes])
    wrong = rng.permutation(len(truth)) < round(wrong_share * len(truth))
    if not multiple:
        return Labels.single((truth.classes + wrong * rng.integers(1, classes, len(truth))) % classes)
    members = truth.members(classes)
    members[wrong, rng.integers(classes, size=np.count_nonzero(wrong))] ^= True
    return Labels.from_members(members)


def _start(folder: Path, pool: Pool, classes: tuple[str, ...], multiple: bool, seed: int) -> Project:
    path = folder / "trial.alapp"
    return Project.from_pool(path, pool, classes=classes, multiple=multiple, seed=seed, scratch=True)


def _costs_among(classes: tuple[str, ...], setup: Setup) -> float | dict[tuple[str, str], float]:
    if isinstance(setup.error_cost, int | float):
        return setup.error_cost
    return {pair: cost for pair, cost in setup.error_cost.items() if set(pair) <= set(classes)}


def _options_among(classes: tuple[str, ...], options: Mapping[str, object]) -> Mapping[str, object]:
    """A class that is sought may have no example among the known answers."""
    if "classes" not in options:
        return options
    return {"classes": [name for name in names_to_seek(options) if name in classes]}


def _report(
    progress: Progress, title: str, before: int, total: int, given: int, _stage: Stage | None
) -> None:
    progress.report(title, before + given, total)


def _play(
    project: Project,
    answers: Labels,
    truth: Labels,
    checkpoints: Ints,
    report: Callable[[int, Stage | None], None],
) -> _Run:
    accuracy: list[float] = []
    macro_f1, given, names = [], 0, project.classes.names
    for checkpoint in checkpoints.tolist():
        before = given
        report(given, None)
        while given < checkpoint and (queries := project.next(checkpoint - given)):
            for query in queries:
                project.label(query.key, [names[at] for at in answers.at(query.item) or ()])
            given += len(queries)
            project.wait(Progress(partial(report, given)))
        if given > before or not accuracy:
            outcomes = project.resolver.outcomes(
                with_predictions=True, progress=Progress(partial(report, given))
            )
            usable = project.data.pool.usable
            right, found = truth[usable], outcomes.labels[usable]
            true, said = right.members(len(names)), found.members(len(names))
            f1 = 2 * (true & said).sum(axis=0) / np.maximum(true.sum(axis=0) + said.sum(axis=0), 1)
            scores = right.same(found).mean(), f1[true.any(axis=0)].mean()
        accuracy.append(float(scores[0]))
        macro_f1.append(float(scores[1]))
    return _Run(accuracy, macro_f1, given)
