"""The totals, the background work, who is labeling, and whether everything is saved."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QInputDialog, QWidget

from alapp.core.text import tr, trn
from alapp.project.results.status import Status
from alapp.ui.base import plain, preferences, theme
from alapp.ui.base.layouts import hbox
from alapp.ui.base.tasks import after_painting, show_stage
from alapp.ui.importing.reports import show_unreadable
from alapp.ui.session.live import LiveProject

_ANNOUNCEMENT_MS = 7000


class StatusBar(plain.Panel):
    def __init__(self, live: LiveProject) -> None:
        super().__init__("footer")
        self._live = live
        self.totals = plain.label()
        self.announcement = plain.ElidedLabel("muted")
        self._stage = plain.label(role="muted")
        self._bar = plain.progress_bar(tr("Background work"), 90)
        self.unreadable = plain.side_button("", lambda: show_unreadable(live, self))
        self._person = plain.side_button("", lambda: ask_person(live, self))
        plain.set_tip(self._person, tr("Who is labeling. Each answer records this name."))
        self.saved = plain.label()
        hbox(
            self.totals,
            (self.announcement, 1),
            self._stage,
            self._bar,
            self.unreadable,
            self._person,
            self.saved,
            on=self,
            margins=(14, 2, 14, 1),
            gap=12,
        )
        self._fade = QTimer(self, singleShot=True, interval=_ANNOUNCEMENT_MS)
        self._fade.timeout.connect(self.announcement.clear)
        refresh_soon = after_painting(self, self._refresh)
        live.changed.connect(refresh_soon)
        live.progressed.connect(refresh_soon)
        live.announced.connect(self._announce)
        self._refresh()

    def _announce(self, sentence: str) -> None:
        self.announcement.setText(sentence)
        self._fade.start()

    def _refresh(self) -> None:
        status, failed = self._live.project.status(), self._live.last_write_failed
        self.totals.setText("  ·  ".join(_totals(status)))
        copies = trn(
            "Includes {count} exact copy of an answered item.",
            "Includes {count} exact copies of answered items.",
            status.duplicates,
        )
        plain.set_tip(self.totals, copies if status.duplicates else "")
        stage = None if status.paused else status.analysing or self._live.project.blocks.stage
        if stage is not None:
            share = f"{stage.done / stage.total:.0%}" if stage.total else ""
            self._stage.setText(f"{stage.title} {share}")
            show_stage(self._bar, stage)
        self._stage.setVisible(stage is not None)
        self._bar.setVisible(stage is not None and stage.total > 0)
        self.unreadable.setText(trn("{count} unreadable", "{count} unreadable", status.unreadable))
        self.unreadable.setVisible(status.unreadable > 0)
        self._person.setText(plain.literal(self._live.project.person))
        self.saved.setText(tr("Last change not saved") if failed else tr("Saved"))
        plain.set_tip(self.saved, str(self._live.project.path))
        theme.set_role(self.saved, "warning" if failed else "good")


def _totals(status: Status) -> list[str]:
    parts = [
        tr("{labeled:,} of {items:,} labeled", labeled=status.labeled + status.duplicates, items=status.items)
    ]
    if status.seconds >= 1:
        parts.append(_duration(round(status.seconds)))
    if status.costs_are_set:
        parts.append(tr("cost {cost:,.2f}", cost=status.cost))
    if status.conflicts:
        parts.append(trn("{count} conflict", "{count} conflicts", status.conflicts))
    if status.missing:
        parts.append(trn("{count} missing", "{count} missing", status.missing))
    return parts


def _duration(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    if hours:
        return tr("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return tr("{minutes} min", minutes=minutes) if minutes else tr("{seconds} s", seconds=seconds)


def recall_person(live: LiveProject) -> None:
    """A share of the work that was written for a colleague keeps that colleague's name."""
    if not live.project.settings.person:
        live.project.person = preferences.text("person")


def ask_person(live: LiveProject, parent: QWidget) -> None:
    question = tr("Your name, which is recorded with each answer:")
    name, accepted = QInputDialog.getText(parent, tr("Who is labeling"), question, text=live.project.person)
    if accepted and name.strip():
        live.project.person = name
        preferences.remember("person", live.project.person)
        live.progressed.emit()
