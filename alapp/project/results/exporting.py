"""Exports of the labeled data, the event log and the report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from alapp.core.arrays import Ints, Mask
from alapp.core.errors import AlappError
from alapp.core.goals.wording import about_batch, certified
from alapp.core.labels import Outcomes
from alapp.core.sources import ExportResult, FolderLayout
from alapp.core.text import tr, trn
from alapp.core.values import LabelSource
from alapp.export.extras import Extras
from alapp.export.layouts import check_layout
from alapp.export.report import export_report
from alapp.export.ris import Screened
from alapp.export.splitting import NO_PART, TRAIN, checked_shares, split_items, split_notes
from alapp.export.writing import closed_to_files, export_items, export_table
from alapp.jobs.progress import Progress
from alapp.pool.reading import absolute
from alapp.pool.units import units_of
from alapp.project.goals.goals import Goals
from alapp.project.model.analyser import Analyser
from alapp.project.model.predictor import Predictor
from alapp.project.results.event_table import event_table
from alapp.project.results.remark_columns import remark_columns
from alapp.project.results.resolver import Resolver
from alapp.project.results.shares import Shares
from alapp.project.screening.decisions import REASONS, with_standing_reasons
from alapp.project.screening.screening import Screening
from alapp.project.state.burst_finder import BurstFinder
from alapp.project.state.claims import checked_batch
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import State
from alapp.project.state.remarks import Remarks


@dataclass(eq=False)
class Exports:
    _state: LabelState
    _remarks: Remarks
    _resolver: Resolver
    _goals: Goals
    _shares: Shares
    _predictor: Predictor
    _analyser: Analyser
    _screening: Screening
    _of_every_set: Callable[[], list[Exports]]
    _bursts: BurstFinder

    @property
    def protected(self) -> list[Path]:
        """What no export may be written onto."""
        return [self._state.path, *(batch.source for batch in self._state.pool.imports)]

    def items(
        self,
        path: Path,
        *,
        with_predictions: bool = False,
        exact: bool = False,
        batch: int | None = None,
        split: Sequence[float] | None = None,
        layout: FolderLayout | None = None,
        only_human: bool = False,
        with_notes: bool = True,
        progress: Progress | None = None,
    ) -> ExportResult:
        """`batch` is a position in the pool's `batch_names`, to export one import on its own."""
        state, progress = self._state, progress or Progress()
        batch = checked_batch(batch, state.pool)
        check_layout(layout, path)
        shares = None if split is None else checked_shares(split)
        with_predictions = with_predictions and not only_human
        if shares is not None:
            self._bursts.wait(progress)
        if shares is not None and (state.pool.group_column or state.pool.bursts):
            # Copies tie their groups together, whether or not the analysis has come to them.
            self._resolver.read_every_picture(progress)
        every = self._outcomes(with_predictions, progress)
        pool, leading = state.pool, next(iter(every))
        items = pool.order if batch is None else pool.order[pool.batches[pool.order] == batch]
        if only_human:
            every = {each: _only(outcomes, each._by_people(outcomes)) for each, outcomes in every.items()}
            items = items[np.any([outcomes.labels[items].known for outcomes in every.values()], axis=0)]
            if not len(items):
                raise AlappError(tr("No person has answered any of these items yet."))
        parts, on_split = None, []
        if shares is not None:
            by_people = leading._by_people(every[leading])
            parts = split_items(
                every[leading], by_people, units_of(pool), shares, state.settings.seed, progress
            )
            on_split = split_notes(every[leading], parts, items, shares)
            trains = np.isin(parts, (TRAIN, NO_PART))
            every = {each: _only(own, trains | each._by_people(own)) for each, own in every.items()}
        first, *further = every.values()
        result = export_items(
            pool,
            first,
            path,
            further=further,
            screened=Screened(self._screening.label_set, self._screening.relevant, self._screening.undecided),
            extras=Extras(parts, layout, self.remarks() if with_notes else {}),
            items=items,
            exact=exact,
            protected=self.protected,
            progress=progress,
        )
        notes = [
            _titled(note, outcomes.name) if further else note
            for exports, outcomes in every.items()
            for note in exports._notes(outcomes, items, with_predictions) + exports._claims(batch)
        ]
        if merged := sum(batch in (None, pool.batches[item]) for item in pool.merged):
            notes.append(
                trn(
                    "{count} merged duplicate was left out.",
                    "{count} merged duplicates were left out.",
                    merged,
                )
            )
        return replace(result, notes=(*on_split, *result.notes, *notes))

    def remarks(self) -> dict[str, dict[int, str]]:
        """The columns that `with_notes` adds."""
        return remark_columns(
            self._remarks, ((each._state, each._predictor.hidden) for each in self._of_every_set())
        )

    def log(self, path: Path | str, *, exact: bool = False, progress: Progress | None = None) -> ExportResult:
        """Every event, with those that were undone marked."""
        progress = progress or Progress()
        table = event_table(self._state.log, self._remarks, progress)
        return export_table(table, absolute(path), exact=exact, protected=self._closed(), progress=progress)

    def report(
        self,
        path: Path | str,
        *,
        with_predictions: bool = False,
        batch: int | None = None,
        progress: Progress | None = None,
    ) -> ExportResult:
        from alapp.project.results.report import gather_report

        batch = checked_batch(batch, self._state.pool)
        every, screening = self._outcomes(with_predictions, progress or Progress()), self._screening
        has_flow = batch is None and screening.seeks(screening.label_set)
        flows = {screening.label_set: screening.flow()} if has_flow else {}
        reports = {
            outcomes.name: gather_report(
                each._state,
                each._goals,
                each._predictor,
                each._analyser,
                outcomes,
                flows.get(outcomes.name),
                each._shares.for_report(batch),
                batch,
            )
            for each, outcomes in every.items()
            # The flow of records lists the reasons.
            if not (flows and outcomes.name == REASONS)
        }
        report, *further = reports.values()
        if further:
            claims = " ".join(_titled(each.headline, name) for name, each in reports.items())
            sections = [
                (_titled(title, name), blocks)
                for name, each in reports.items()
                for title, blocks in each.sections
            ]
            report = replace(report, headline=claims, sections=sections)
        return export_report(report, absolute(path), protected=self._closed())

    def _outcomes(self, with_predictions: bool, progress: Progress) -> dict[Exports, Outcomes]:
        """Of every label set, for one and the same pool."""
        every = self._of_every_set()
        for each in every:
            each._resolver.prepare_export(with_predictions, progress)
        by_name = {
            each._state.name: each._resolver.outcomes(with_predictions=with_predictions, progress=progress)
            for each in every
        }
        by_name = with_standing_reasons(by_name, self._screening.label_set, self._screening.relevant)
        return {each: by_name[each._state.name] for each in every}

    def _by_people(self, outcomes: Outcomes) -> Mask:
        """The items whose label a person gave, to the item or to an exact copy."""
        snapshot = self._state.snapshot
        return snapshot.human_labels.known & outcomes.labels.known & snapshot.pool.present

    def _notes(self, outcomes: Outcomes, items: Ints, with_predictions: bool) -> list[str]:
        notes = self._left_out()
        if (with_predictions and outcomes.name != REASONS) or (
            outcomes.certified is not None and self._predictor.is_hidden(items).any()
        ):
            notes += self._unpredicted(outcomes, items)
        return notes

    def _claims(self, batch: int | None) -> list[str]:
        """What is certified of the exported batch, or of the pool."""
        goals, names = self._goals, self._state.pool.batch_names
        if batch is not None and (own := goals.certificate(batch)) is not None:
            return [certified(own)]
        batches = range(len(names)) if len(names) > 1 else ()
        reasons = {
            each: goals.withdrawn_of(each) for each in ((None, *batches) if batch is None else (batch,))
        }
        notes = [about_batch(reason, each, names) for each, reason in reasons.items() if reason]
        if batch is not None and goals.certificate() is not None:
            notes.append(
                tr(
                    "This batch has no certificate of its own. "
                    "The bound for all items may not hold for this part."
                )
            )
        elif batch is None and goals.is_certified_in_parts:
            notes.append(tr("The certificates are for single batches, and not for all items together."))
        return notes

    def _closed(self) -> list[Path]:
        return closed_to_files(self._state.pool, self.protected)

    def _unpredicted(self, outcomes: Outcomes, items: Ints) -> list[str]:
        """Why items have no label although predictions were asked for."""
        state, unlabeled = self._state, items[~outcomes.labels[items].known]
        if withheld := int(self._predictor.is_hidden(unlabeled).sum()):
            return [withheld_note(withheld)]
        if not self._predictor.exists and state.snapshot.askable[unlabeled].any():
            return [tr("There is no model yet. Label examples of at least two classes first.")]
        return []

    def _left_out(self) -> list[str]:
        snapshot, notes = self._state.snapshot, []
        if missing := int(np.count_nonzero(snapshot.given[~snapshot.pool.index.present].known)):
            notes.append(
                trn(
                    "{count} labeled item is missing or has changed, so its label was left out.",
                    "{count} labeled items are missing or have changed, so their labels were left out.",
                    missing,
                )
            )
        if disputed := len(snapshot.in_state(State.CONFLICT)):
            notes.append(
                trn(
                    "{count} item has conflicting answers, so it has no label.",
                    "{count} items have conflicting answers, so they have no label.",
                    disputed,
                )
            )
        return notes


def _only(outcomes: Outcomes, kept: Mask) -> Outcomes:
    sources = np.where(kept | ~outcomes.labels.known, outcomes.sources, LabelSource.NONE).astype(np.int8)
    return replace(outcomes, labels=outcomes.labels.only(kept), sources=sources)


def withheld_note(count: int) -> str:
    return trn(
        "{count} item is part of the running audit or sample, so it has no label.",
        "{count} items are part of the running audit or sample, so they have no label.",
        count,
    )


def _titled(text: str, label_set: str) -> str:
    return tr("{label_set}: {text}", label_set=label_set, text=text)
