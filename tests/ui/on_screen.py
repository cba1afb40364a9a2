"""Puts a view or dialog on screen by itself."""


def shown(qtbot, widget, *size):
    """With the keyboard in its window."""
    qtbot.addWidget(widget)
    if size:
        widget.resize(*size)
    with qtbot.waitExposed(widget):
        widget.show()
    widget.activateWindow()
    qtbot.waitUntil(widget.isActiveWindow)
    return widget
