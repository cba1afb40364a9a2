"""Stream mode's settings."""

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.methods.stream_chart import StreamChart
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.fields import Form

_USUAL_PERCENT = 10


def edit_stream(live: LiveProject, parent: QWidget | None) -> None:
    StreamDialog(live, parent).run()


class StreamDialog(Dialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Stream mode"), parent)
        self.resize(600, 520)
        self._live = live
        settings, pool = live.project.stream.settings, live.project.data.pool
        self.share = QSpinBox(minimum=1, maximum=100, suffix="%")
        self.share.setValue(_USUAL_PERCENT if settings is None else round(100 * settings.share))
        self.backlog = QCheckBox(tr("Also go through the items that are already here, in order"))
        self.backlog.setChecked(settings is None or settings.with_backlog)
        self.status = plain.label(wrap=True)
        self.chart = StreamChart(live)
        self.stop_button = plain.button(tr("Stop the stream"), self._stop)

        form = Form()
        form.setFieldGrowthPolicy(Form.FieldGrowthPolicy.FieldsStayAtSizeHint)
        form.add(tr("Share of items to ask about"), self.share)
        form.addRow(self.backlog)
        introduction = tr(
            "alapp watches {source} and decides at once whether to ask you about each new item or let it "
            "pass. Questions wait until you get to them, and passed items keep a prediction.",
            source=pool.source.name,
        )
        self.body.addWidget(plain.label(introduction, wrap=True))
        self.body.addLayout(form)
        self.body.addWidget(self.chart, 1)
        legend = tr("Diamonds were asked, and dots passed. The line is the score needed to be asked.")
        self.body.addWidget(plain.label(legend, "muted", wrap=True))
        self.body.addWidget(self.status)
        self.add_buttons(tr("Start") if settings is None else tr("Apply"), self.stop_button)
        self.stop_button.setVisible(settings is not None)
        self.status.setVisible(settings is not None)
        live.ranked.connect(self._show_status)
        self._show_status()

    def _show_status(self) -> None:
        status = self._live.project.stream.status()
        self.status.setText(
            tr(
                "Waiting for your answer: {waiting:,}. Still to go by: {to_come:,}.",
                waiting=status.waiting,
                to_come=status.to_come,
            )
        )

    def accept(self) -> None:
        self._set(self.share.value() / 100)

    def _stop(self) -> None:
        self._set(None)

    def _set(self, share: float | None) -> None:
        if self._live.attempt(
            lambda: self._live.project.stream.set(share, with_backlog=self.backlog.isChecked())
        ):
            super().accept()
