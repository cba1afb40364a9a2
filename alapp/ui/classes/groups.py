"""Finding the classes: the user looks at groups of similar items, and names them."""

from collections import Counter

from PySide6.QtCore import QSignalBlocker, QStringListModel, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QListWidget, QSpinBox, QWidget

from alapp.core.events import Step
from alapp.core.text import tr, trn
from alapp.core.values import Answer
from alapp.project.explore.groups import SimilarItems
from alapp.ui.base import plain, theme
from alapp.ui.base.layouts import hbox, vbox
from alapp.ui.base.tasks import BackgroundJob
from alapp.ui.classes.matching import folded
from alapp.ui.items import painting
from alapp.ui.items.gallery import Gallery
from alapp.ui.items.kinds import kind_of
from alapp.ui.session.live import LiveProject
from alapp.ui.session.undoing import StepButtons
from alapp.ui.widgets.dialogs import Dialog

_USUAL_GROUPS = 10
_MOST_GROUPS = 50
_LIST_WIDTH = 230


class GroupsDialog(Dialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Find classes from clusters"), parent)
        self.resize(1060, 650)
        self._live = live
        self._items = live.project.items
        self.groups: list[SimilarItems] = []
        self._job = BackgroundJob(self)
        self._class_names = QStringListModel(self)
        self.list = plain.named(QListWidget(), tr("Clusters"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.count = plain.named(QSpinBox(), tr("Number of clusters"))
        self.count.setKeyboardTracking(False)
        self.count.setRange(2, _MOST_GROUPS)
        self.count.setValue(_USUAL_GROUPS)
        plain.set_tip(self.count, tr("If the clusters look mixed, ask for more (k-means)."))
        self.gallery = Gallery(live, tr("Items of this cluster"), fades=True)
        self.name = QLineEdit(placeholderText=tr("What are these? Type a name"))
        self.name.setAccessibleName(tr("Class name"))
        self.name.setCompleter(
            QCompleter(self._class_names, self, caseSensitivity=Qt.CaseSensitivity.CaseInsensitive)
        )
        self.label_button = plain.button("", self._label, "primary")
        self.skip_button = plain.button(tr("Next cluster"), self._move_on)
        self.steps = StepButtons(live, self)
        self.news = plain.ElidedLabel("muted")
        self.advice = plain.label(_advice(False), wrap=True)
        self._place_parts()

        self.list.currentRowChanged.connect(self._show_group)
        self.count.valueChanged.connect(self._regroup)
        self.gallery.toggled.connect(self._update_buttons)
        self.name.textChanged.connect(self._update_buttons)
        # Queued, since the completer writes its choice into the field after this signal.
        self.name.returnPressed.connect(self._label, Qt.ConnectionType.QueuedConnection)
        self.steps.stepped.connect(self._show_step)
        self._job.finished.connect(self._show_groups)
        self._job.failed.connect(self._show_empty)
        live.ranked.connect(self._start_if_waiting)
        live.changed.connect(self._describe)
        live.clock.take()
        self._regroup()

    def showEvent(self, event: QShowEvent) -> None:
        """The clock watches input on the native window. `winId` would make the page below native too."""
        super().showEvent(event)
        self.windowHandle().installEventFilter(self._live.clock)

    def done(self, result: int) -> None:
        self._job.cancel()
        super().done(result)

    def _start_if_waiting(self) -> None:
        if not self.groups and not self._job.running:
            self._regroup()

    def _regroup(self) -> None:
        job = self._live.project.explorer.groups(self.count.value(), kind_of(self._items).group_sample)
        self._show_empty(
            tr("Clusters will appear once some items have been analysed.")
            if job is None
            else tr("Clustering similar items")
        )
        if job is not None:
            self._job.start(job)

    def _show_empty(self, why: str) -> None:
        self.groups = []
        self.list.clear()
        self.gallery.show_items([], why)
        self._update_buttons()

    def _show_groups(self, groups: list[SimilarItems]) -> None:
        self._show_empty(tr("There are no open items to cluster."))
        self.groups = groups
        self.list.addItems([""] * len(groups))
        self._describe()
        self.list.setCurrentRow(0)
        if not self.count.hasFocus():
            self.name.setFocus()

    def _name_of(self, group: SimilarItems) -> str:
        names = Counter(name for item in group.items for name in self._names_of(item))
        return names.most_common(1)[0][0] if names else ""

    def _names_of(self, item: int) -> list[str]:
        ticked = self._items.classes_to_start_from(item)
        return [name for name in self._live.project.classes.names if name in ticked]

    def _describe(self) -> None:
        classes = self._live.project.classes
        self._class_names.setStringList(list(classes.names))
        for place, group in enumerate(self.groups):
            named, row = classes.named(self._name_of(group)), self.list.item(place)
            if group.is_unusual:
                row.setText(tr("Unusual items"))
                plain.set_tip(row, tr("The least like anything in the clusters. Rare classes show up here."))
                row.setIcon(painting.swatch(theme.colours().border))
                continue
            title = tr("Cluster {number}", number=place + 1) if named is None else named.name
            row.setText(tr("{title} · {share:.0%}", title=title, share=max(group.share, 0.01)))
            plain.set_tip(row, tr("About {share:.1%} of the open items", share=group.share))
            row.setIcon(painting.swatch(theme.colours().border if named is None else named.colour))

    def _show_group(self) -> None:
        if self.groups:
            group = self.groups[self.list.currentRow()]
            name = "" if group.is_unusual else self._name_of(group)
            ticked = [item for item in group.items if name in (self._names_of(item) or [""])]
            ticked = [] if group.is_unusual else ticked
            self.gallery.view.fades = not group.is_unusual
            self.advice.setText(_advice(group.is_unusual))
            self.gallery.show_items(group.items, "", ticked=ticked)
            self.name.setText(name)
            self._update_buttons()

    def _update_buttons(self) -> None:
        ticked = len(self.gallery.ticked())
        self.label_button.setText(trn("Label {count} item", "Label {count} items", ticked))
        self.label_button.setEnabled(bool(ticked and self.name.text().strip()))
        self.skip_button.setEnabled(len(self.groups) > 1)

    def _label(self) -> None:
        """Only items that are ticked, and have been on screen, get the label."""
        project, typed, ticked = self._live.project, self.name.text().strip(), self.gallery.ticked()
        seen = [item for item in ticked if item in self.gallery.seen]
        if not typed or not seen:
            return
        alike = (name for name in project.classes.names if folded(name) == folded(typed))
        name = typed if project.classes.named(typed) else next(alike, typed)
        kept = {item: self._names_of(item) for item in seen}
        names: dict[int, Answer] = {
            item: frozenset([*had, name]) if project.multiple else name
            for item, had in kept.items()
            if name not in had
        }
        if self._live.may_spend(self, list(names)) and self._live.attempt(
            lambda: project.answers.give(names, method="grid", seconds=self._live.clock.take())
        ):
            self._report(name, len(seen), len(ticked) - len(seen))
            if self.groups[here := self.list.currentRow()].is_unusual:
                self._go_to(here)
            else:
                self._move_on()

    def _report(self, name: str, labeled: int, unseen: int) -> None:
        news = [trn("{count} item labeled {name}.", "{count} items labeled {name}.", labeled, name=name)]
        if unseen:
            news.append(
                trn(
                    "{count} was out of view, so it stays open.",
                    "{count} were out of view, so they stay open.",
                    unseen,
                )
            )
        if all(self._name_of(group) for group in self.groups if not group.is_unusual):
            news.append(tr("Every cluster has a name."))
        self.news.setText(" ".join(news))

    def _move_on(self) -> None:
        """To the next group that has no name."""
        here, count = self.list.currentRow(), len(self.groups)
        following = [(here + step) % count for step in range(1, count + 1)]
        self._go_to(next((at for at in following if not self._name_of(self.groups[at])), following[0]))

    def _show_step(self, step: Step) -> None:
        self.news.setText("")
        touched = (at for at, group in enumerate(self.groups) if set(step.items) & set(group.items))
        self._go_to(next(touched, self.list.currentRow()))

    def _go_to(self, place: int) -> None:
        with QSignalBlocker(self.list):
            self.list.setCurrentRow(place)
        self._show_group()
        self.name.setFocus()

    def _place_parts(self) -> None:
        counting = hbox((plain.label(tr("Number of clusters")), 1), self.count)
        self.list.setFixedWidth(_LIST_WIDTH)
        left = vbox(plain.label(tr("Share of the open items"), "muted"), (self.list, 1), counting)
        right = vbox((self.gallery, 1), hbox((self.name, 1), self.label_button, self.skip_button))
        self.steps.setMinimumWidth(_LIST_WIDTH)
        footer = hbox(self.steps, (self.news, 1), plain.button(tr("Done"), self.accept))
        self.add(self.advice, (hbox(left, (right, 1)), 1), footer)


def _advice(is_unusual: bool) -> str:
    if is_unusual:
        return tr(
            "These fit no cluster well, and may be of rare classes. Tick those of one kind, and name them."
        )
    return tr(
        "Untick what does not belong, then name the cluster. Only the items that you see get the label. "
        "Clusters may share a name."
    )
