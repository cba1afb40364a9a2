"""The choices that the reader made, each of which the user can overrule."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from alapp.core.sources import Inspection, ReadOptions
from alapp.core.text import tr, tr_later
from alapp.ui.base import plain
from alapp.ui.widgets.fields import Choice

_ENCODINGS = {
    "utf-8": tr_later("Unicode (UTF-8)"),
    "utf-16": tr_later("Unicode (UTF-16)"),
    "cp1252": tr_later("Western European"),
    "mac-roman": tr_later("Western European (Mac)"),
    "cp850": tr_later("Western European (DOS)"),
    "cp1250": tr_later("Central European"),
    "cp1257": tr_later("Baltic"),
    "cp1251": tr_later("Cyrillic"),
    "cp1253": tr_later("Greek"),
    "cp1254": tr_later("Turkish"),
    "cp1255": tr_later("Hebrew"),
    "cp1256": tr_later("Arabic"),
    "gb18030": tr_later("Chinese (GBK)"),
    "big5hkscs": tr_later("Chinese (Big5)"),
    "cp932": tr_later("Japanese (Shift JIS)"),
    "cp949": tr_later("Korean"),
    "cp874": tr_later("Thai"),
    "cp1258": tr_later("Vietnamese"),
}
_SEPARATORS = {
    ",": tr_later("Comma"),
    ";": tr_later("Semicolon"),
    "\t": tr_later("Tab"),
    "|": tr_later("Vertical bar"),
    " ": tr_later("Space"),
    "": tr_later("None: one column"),
}
_TITLES = {
    "text_files": tr_later("Text files hold"),
    "encoding": tr_later("Encoding"),
    "separator": tr_later("Separator"),
    "header_row": tr_later("Header row"),
    "stored_values": tr_later("Cells"),
    "decimal_comma": tr_later("Decimal mark"),
    "day_first": tr_later("Date order"),
    "id_column": tr_later("Name rows by"),
    "image_column": tr_later("Pictures in"),
}
_HEADER_ROWS = 300
_PER_LINE = 4

Choices = list[tuple[str, Any]]


class Corrections(QWidget):
    corrected = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.choices = {name: Choice() for name in _TITLES}
        self._labels = {name: plain.label(tr(title), "muted") for name, title in _TITLES.items()}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(3)
        for name, choice in self.choices.items():
            choice.setAccessibleName(tr(_TITLES[name]))
            choice.activated.connect(self.corrected)
        for column in range(_PER_LINE):
            self._grid.setColumnStretch(column, 1)

    def applied_to(self, options: ReadOptions) -> ReadOptions:
        chosen = {name: choice.value for name, choice in self.choices.items() if choice.count()}
        return replace(options, **chosen)

    def show_reading(self, inspection: Inspection, options: ReadOptions) -> None:
        """Only what applies to this table is offered. The first entry of each list is what was found."""
        place = 0
        for name, offered in _offers(inspection, options).items():
            choice, label = self.choices[name], self._labels[name]
            choice.offer(offered, getattr(options, name))
            for line, widget in enumerate((label, choice)):
                self._grid.removeWidget(widget)
                if offered:
                    self._grid.addWidget(widget, 2 * (place // _PER_LINE) + line, place % _PER_LINE)
                if widget.parent() is not None:
                    widget.setVisible(bool(offered))
            place += bool(offered)


def _offers(inspection: Inspection, options: ReadOptions) -> dict[str, Choices]:
    layout, columns = inspection.layout, inspection.columns
    numbers = [column for column in columns if column.role == "number"]
    dates = [column for column in columns if column.role == "date"]
    names = [(column.name, column.name) for column in columns]
    encodings = [(tr(title), name) for name, title in _ENCODINGS.items()]
    separators = [(tr(title), mark) for mark, title in _SEPARATORS.items()]
    rows = [(tr("None"), 0), *((tr("Row {row}", row=row), row) for row in range(1, _HEADER_ROWS + 1))]
    marks = [(tr("Point: 1,234.5"), False), (tr("Comma: 1.234,5"), True)]
    orders = [(tr("Day first"), True), (tr("Month first"), False)]
    encoding = "utf-8" if layout.encoding in ("ascii", "utf-8-sig") else layout.encoding

    def offer(choices: Choices, found: object, chosen: object) -> Choices:
        if found is None:
            return []
        title = next((title for title, value in choices if value == found), str(found))
        return [(tr("Auto: {found}", found=title) if chosen is None else tr("Auto"), None), *choices]

    texts = [
        (tr("Tables"), "tables"),
        (tr("One text per line"), "lines"),
        (tr("One text per file"), "documents"),
    ]
    cells = [(tr("As shown: 12%"), False), (tr("As stored: 0.12"), True)]
    row_name = tr("Path") if inspection.image_column or layout.text_files == "documents" else tr("Row number")
    return {
        "text_files": offer(texts, layout.text_files, options.text_files),
        "encoding": offer(encodings, encoding, options.encoding),
        "separator": offer(separators, layout.separator, options.separator),
        "header_row": offer(rows, layout.header_row, options.header_row),
        "stored_values": cells if layout.sheet else [],
        "decimal_comma": offer(
            marks, any(c.decimal_comma for c in numbers) if numbers else None, options.decimal_comma
        ),
        "day_first": offer(orders, dates[0].day_first if dates else None, options.day_first),
        "id_column": [(row_name, None), *names],
        "image_column": offer([(tr("No column"), ""), *names], inspection.image_column, options.image_column),
    }


def page_choices(pages: int) -> Choices:
    return [
        *((tr("Learn from page {page}", page=page + 1), page) for page in range(pages)),
        (tr("Learn from the brightest of all pages"), "max"),
        (tr("Learn from the average of all pages"), "mean"),
    ]
