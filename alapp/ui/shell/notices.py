"""Trouble in the background and other news, said once and without interrupting the keys."""

from PySide6.QtWidgets import QFrame

from alapp.core.text import tr
from alapp.ui.base import plain, theme
from alapp.ui.base.layouts import hbox
from alapp.ui.importing.updates import relink
from alapp.ui.session.live import LiveProject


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
