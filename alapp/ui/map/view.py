"""The Map tab: similar items lie close together, and a lasso opens them in the grid."""

import weakref

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF
from PySide6.QtGui import QHideEvent, QKeyEvent, QPolygonF, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from alapp.core.arrays import Ints
from alapp.core.learning import Features
from alapp.core.text import tr, tr_later
from alapp.project.explore.map_layout import MapLayout
from alapp.ui.base import plain
from alapp.ui.base.commands import Command, run_key
from alapp.ui.base.layouts import STRETCH, hbox, vbox
from alapp.ui.base.plain import speak
from alapp.ui.base.tasks import BackgroundJob, Deferred
from alapp.ui.items.preview import HoverPreview
from alapp.ui.map.canvas import Canvas, Name
from alapp.ui.map.colouring import Colouring, Legend, colouring
from alapp.ui.session.final_labels import FinalLabels
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import JobProgress

_LEGEND_WIDTH = 260
_MOST_NAMES = 30
ZOOM_STEP = 1.5
_PAN_STEP = 0.15


class MapView(QWidget):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("See the items on a map"))
        self._live = live
        live.clock.stop_in(self)
        self._mapped: weakref.ref[Features] | None = None
        self._colouring: Colouring | None = None
        self._was_stopped = False
        self.job = BackgroundJob(self)
        self._refresh_when_free = Deferred(self, self._refresh)
        self.final_labels = FinalLabels(live, self)
        self.canvas = Canvas()
        self.legend = Legend()
        self.preview = HoverPreview(live, self.canvas, side=200, delay_ms=60)
        self.working = JobProgress(self.job, self.final_labels.job)
        self.by_class = plain.side_button(tr("Class"), self._colour)
        self.by_doubt = plain.side_button(tr("Uncertainty"), self._colour)
        plain.set_tip(self.by_doubt, tr("The probability that the model gives its own label"))
        self.redraw_button = plain.side_button(tr("Update the map"), self._lay_out, None)
        self.note = plain.label(role="muted", wrap=True)
        self._place_parts()
        self.setFocusProxy(self.canvas)

        self.job.finished.connect(self._show_map_layout)
        self.job.failed.connect(self._note_stopped)
        self.working.cancelled.connect(self._note_cancelled)
        self.final_labels.updated.connect(self._refresh)
        self.legend.itemSelectionChanged.connect(self._style_dots)
        self.canvas.pointed.connect(self._show_preview)
        self.canvas.clicked.connect(self._open_dot)
        self.canvas.lassoed.connect(self._open_dots)

    def open_view(self) -> None:
        self._open_dots(self.canvas.dots_within(QPolygonF(QRectF(self.canvas.rect()))))

    def switch_colours(self) -> None:
        (self.by_doubt if self.by_class.isChecked() else self.by_class).click()

    def show_all(self) -> None:
        self.legend.clearSelection()
        self.canvas.reset()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(run_key(event, MAP_COMMANDS, self))

    def showEvent(self, event: QShowEvent) -> None:
        self.final_labels.refresh()
        self._refresh_when_free.run()

    def hideEvent(self, event: QHideEvent) -> None:
        self.preview.dismiss()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._refresh_when_free.run()

    def _place_parts(self) -> None:
        modes = QButtonGroup(self)
        for button in (self.by_class, self.by_doubt):
            button.setCheckable(True)
            modes.addButton(button)
        self.by_class.setChecked(True)
        top = hbox(
            plain.label(tr("Colour by"), "muted"),
            self.by_class,
            self.by_doubt,
            STRETCH,
            self.working,
            self.redraw_button,
            plain.side_button(tr("Zoom in"), lambda: self.canvas.zoom_by(ZOOM_STEP)),
            plain.side_button(tr("Zoom out"), lambda: self.canvas.zoom_by(1 / ZOOM_STEP)),
            plain.side_button(tr("Show the whole map"), self.show_all),
            plain.side_button(tr("Open what is in view in the grid"), self.open_view, None),
            margins=(2, 0, 0, 0),
        )
        for part in (self.legend, self.note):
            part.setFixedWidth(_LEGEND_WIDTH)
        middle = hbox((self.canvas, 1), vbox(self.legend, self.note), gap=12)
        hint = plain.ElidedLabel("muted")
        hint.setText(
            tr("Draw around dots to open them in the grid, or click one. Scroll to zoom, Shift-drag to move.")
        )
        vbox(top, (middle, 1), hint, on=self, margins=(12, 8, 12, 8), gap=8)

    def _refresh(self) -> None:
        """A map in use is never swapped for a better one unasked: the dots would move under the pointer."""
        if self.canvas.map_layout is None and not self.job.running and not self._was_stopped:
            self._lay_out()
        self._colour()

    def _lay_out(self) -> None:
        project, self._was_stopped = self._live.project, False
        self.canvas.message = tr("The map appears here once some items have been analysed.")
        if project.analysis.features is not None and (job := project.explorer.map()) is not None:
            self._mapped = weakref.ref(project.analysis.features)
            self.canvas.message = tr("Laying out the map…")
            self.job.start(job)
        self._describe()

    def _note_cancelled(self) -> None:
        self._note_stopped(tr("The map was cancelled. Choose “Update the map” to lay it out."))

    def _note_stopped(self, why: str) -> None:
        self._was_stopped, self._mapped = True, None
        self.canvas.message = why
        self._describe()

    def _show_map_layout(self, map_layout: MapLayout) -> None:
        self._colouring = None
        self.canvas.set_map_layout(map_layout)
        self._colour()

    def _colour(self) -> None:
        if not self.isVisible():
            return
        self._describe()
        if (map_layout := self.canvas.map_layout) is None:
            return
        project = self._live.project
        by_doubt, classes = self.by_doubt.isChecked(), list(project.classes)
        self._colouring = colouring(map_layout.items, self.final_labels.outcomes, classes, by_doubt=by_doubt)
        # Its neighbours' colours would give away the suggestion for an item under audit.
        shown = project.data.pool.usable.copy()
        shown[project.model.hidden] = False
        self._colouring.lines[~shown[map_layout.items]] = -1
        self.legend.describe(self._colouring)
        self._style_dots()

    def _style_dots(self) -> None:
        if (map_layout := self.canvas.map_layout) is None or (colours := self._colouring) is None:
            return
        styles = colours.styles(picked := self.legend.picked)
        names: list[Name] = []
        if self.by_class.isChecked():
            largest = np.argsort(colours.counts[:-1])[::-1].tolist()
            for line in [line for line in largest if not picked or line in picked][:_MOST_NAMES]:
                if (centre := map_layout.centre(colours.lines, line)) is not None:
                    names.append((colours.titles[line], colours.colours[line], QPointF(*centre)))
        self.canvas.set_styles(styles, styles.on_top if picked else colours.lines >= 0, names)

    def _describe(self) -> None:
        project = self._live.project
        features = project.analysis.features
        outdated = features is not None and (self._mapped is None or self._mapped() is not features)
        self.redraw_button.setVisible(outdated and not self.job.running)
        notes = [
            tr("Similar items lie close together. Ringed dots are answers. Click a colour to pick it out.")
        ]
        if self.canvas.map_layout is not None and (outdated or not project.analysis.finished):
            notes.append(tr("This map was laid out before the analysis of all items had finished."))
        if len(project.model.hidden):
            notes.append(tr("Items that the random sample may ask are left off the map."))
        self.note.setText("\n\n".join(notes))
        self.canvas.update()
        speak(self.canvas, self.canvas.message if self.canvas.map_layout is None else self.note.text())

    def _show_preview(self, dot: int | None) -> None:
        if dot is None or self.canvas.map_layout is None:
            self.preview.dismiss()
            return
        item, near = int(self.canvas.map_layout.items[dot]), QRect(0, 0, 20, 20)
        near.moveCenter(self.canvas.spot(dot).toPoint())
        self.preview.show_item(item, near, self.final_labels.caption(item))

    def _open_dot(self, dot: int) -> None:
        if self.canvas.map_layout is not None:
            self._live.item_requested.emit(int(self.canvas.map_layout.items[dot]))

    def _open_dots(self, dots: Ints) -> None:
        if self.canvas.map_layout is None or not len(dots):
            self._live.announced.emit(tr("There are no items there."))
            return
        items = self.canvas.map_layout.items[dots]
        if (outcomes := self.final_labels.outcomes) is not None:
            # Class by class, with the answered ones last, so that each page is quick to check.
            is_answered = np.isnan(outcomes.confidences[items]) & outcomes.labels[items].known
            items = items[np.lexsort((outcomes.labels[items].distinct()[1], is_answered))]
        self._live.grid_requested.emit(items)


MAP_COMMANDS: tuple[Command[MapView], ...] = (
    Command(tr_later("Open what is in view in the grid"), MapView.open_view, ("Return", "Enter")),
    Command(tr_later("Colour by class or by uncertainty"), MapView.switch_colours, ("Space",)),
    Command(tr_later("Zoom in"), lambda view: view.canvas.zoom_by(ZOOM_STEP), ("+", "="), repeats=True),
    Command(tr_later("Zoom out"), lambda view: view.canvas.zoom_by(1 / ZOOM_STEP), ("-",), repeats=True),
    Command(tr_later("Show the whole map"), MapView.show_all, ("Home", "Esc")),
    Command(tr_later("Scroll up"), lambda view: view.canvas.pan(0, -_PAN_STEP), ("Up",), repeats=True),
    Command(tr_later("Scroll down"), lambda view: view.canvas.pan(0, _PAN_STEP), ("Down",), repeats=True),
    Command(tr_later("Scroll left"), lambda view: view.canvas.pan(-_PAN_STEP, 0), ("Left",), repeats=True),
    Command(tr_later("Scroll right"), lambda view: view.canvas.pan(_PAN_STEP, 0), ("Right",), repeats=True),
)
