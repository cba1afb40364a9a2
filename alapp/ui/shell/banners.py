"""Banners that do not interrupt the keys: background trouble, and the offer of pretrained models."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from alapp.core.text import tr
from alapp.features.encoders import install
from alapp.features.encoders.catalogue import Subject
from alapp.jobs.progress import Stage
from alapp.ui.base import plain, theme
from alapp.ui.base.layouts import hbox
from alapp.ui.base.tasks import BackgroundJob, show_stage
from alapp.ui.importing.updates import relink
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.files import ask_for_folder


class NoticeBanner(QFrame):
    """A notice stays until it is dismissed. A source out of reach shows until it is back."""

    def __init__(self, live: LiveProject) -> None:
        super().__init__()
        self._live = live
        self._told: set[str] = set()
        self._notice = ""
        self._introduction = ""
        self.message = plain.label(wrap=True)
        self._locate = plain.side_button(tr("Find the data…"), lambda: relink(live, self), None)
        self.dismiss = plain.icon_button("close", tr("Dismiss"), self._dismiss)
        hbox((self.message, 1), self._locate, self.dismiss, on=self, margins=(14, 4, 6, 4))
        live.failed.connect(self._tell)
        live.progressed.connect(self._refresh)
        self.hide()

    def introduce(self, notice: str) -> None:
        """For news that is no trouble."""
        self._notice = self._introduction = notice
        self._refresh()

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notice = notice
            self._refresh()

    def _dismiss(self) -> None:
        self._notice = ""
        self._refresh()

    def _refresh(self) -> None:
        message = self._notice or str(self._live.project.analysis.paused or "")
        self.message.setText(message)
        theme.set_role(self, "card" if message == self._introduction else "banner")
        self._locate.setVisible(not self._notice)
        self.dismiss.setVisible(bool(self._notice))
        self.setVisible(bool(message))


class EncoderBanner(plain.Panel):
    """Shows while built-in features stand in for a model. Nothing is downloaded unless the user asks."""

    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__("banner", parent)
        self._live = live
        self._put_aside = False
        self._failure = ""
        self._job = BackgroundJob(self)
        self._job.progressed.connect(self._show_stage)
        self._job.finished.connect(self._installed)
        self._job.failed.connect(self._failed)

        self.message = plain.label(wrap=True)
        self._bar = plain.named(QProgressBar(textVisible=False), tr("Installing the pretrained models"))
        self._bar.setFixedWidth(220)
        self.download = plain.side_button("", partial(self._install, None), "primary")
        plain.set_tip(
            self.download, tr("A one-time download from huggingface.co. None of your data is sent.")
        )
        self.from_folder = plain.side_button(tr("From a folder…"), self._choose_folder, None)
        plain.set_tip(
            self.from_folder, tr("Without internet: choose a copy of another computer's models folder.")
        )
        self.not_now = plain.side_button(tr("Not now"), self._dismiss)
        self.cancel = plain.side_button(tr("Cancel"), self._stop, None)
        hbox(
            (self.message, 1),
            self._bar,
            self.download,
            self.from_folder,
            self.not_now,
            self.cancel,
            on=self,
            margins=(14, 8, 8, 8),
        )
        live.ranked.connect(self._refresh)
        self._refresh()

    def offer(self) -> None:
        """For the menu: bring back a dismissed offer, or say that there is nothing to install."""
        self._put_aside = False
        self._refresh()
        if self.isHidden():
            plain.show_notice(
                self.parentWidget(),
                tr("This project has every pretrained model that it needs.")
                if self._live.project.analysis.features is not None
                else tr(
                    "The data is still being analysed. If a pretrained model is missing, alapp will say so."
                ),
            )

    @property
    def _subject(self) -> Subject | None:
        return self._live.project.analysis.lacking

    def _refresh(self) -> None:
        notice, busy = self._live.project.analysis.notice, self._job.running
        shown = busy or (bool(notice) and not self._put_aside)
        if shown and not busy:
            self.message.setText(self._failure or notice)
            megabytes = round(install.download_size(self._subject) / 1e6)
            self.download.setText(tr("Download ({size} MB)", size=megabytes) if megabytes else tr("Download"))
        for widget in (self.download, self.from_folder, self.not_now):
            widget.setHidden(busy)
        self._bar.setVisible(busy)
        self.cancel.setVisible(busy)
        self.setVisible(shown)

    def _choose_folder(self) -> None:
        if folder := ask_for_folder(self, tr("Choose the folder that holds the models"), Path.home()):
            self._install(folder)

    def _install(self, folder: Path | None) -> None:
        self._failure = ""
        self._job.start(partial(install.fetch, folder, subject=self._subject))
        self._show_stage(Stage(tr("Installing the pretrained models")))
        self._refresh()

    def _show_stage(self, stage: Stage) -> None:
        self.message.setText(stage.title)
        show_stage(self._bar, stage)

    def _installed(self) -> None:
        self._live.project.analysis.restart()
        self._live.announced.emit(tr("The pretrained model is installed. Your data is being analysed again."))
        self._dismiss()

    def _failed(self, message: str) -> None:
        self._failure = message
        self._refresh()

    def _stop(self) -> None:
        self._job.cancel()
        self._refresh()

    def _dismiss(self) -> None:
        self._put_aside, self._failure = True, ""
        self._refresh()
