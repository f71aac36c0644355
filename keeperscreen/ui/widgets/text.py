"""Labels. Whatever a user typed is shown as typed, never as markup."""

import html

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Set a property that the style sheet selects on."""
    if (widget.property(name) or "") != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def tip(text: str) -> str:
    """Text made safe for a tooltip, which always reads markup."""
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def tone_of(good: bool | None) -> str:
    return "" if good is None else "good" if good else "bad"


class Label(QLabel):
    def __init__(self, text: str = "", kind: str = "", *, wrap: bool = False, width: int = 0) -> None:
        super().__init__()
        self._heights: dict[int, int] = {}
        """By width. Qt asks at every pass of any layout above, and would set the text in type each time."""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("kind", kind)
        self.setWordWrap(wrap)
        self.setText(text)
        if wrap:
            self.setMinimumWidth(1)  # Or one long word would push the window wider.
        if width:
            self.setFixedWidth(width)

    def setText(self, text: str) -> None:
        shown = text.upper() if self.property("kind") == "heading" else text
        if shown != self.text():
            self._heights.clear()
            super().setText(shown)

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = super().heightForWidth(width)
        return self._heights[width]

    def changeEvent(self, event: QEvent) -> None:
        self._heights.clear()  # Its font or its padding may be another.
        super().changeEvent(event)

    def say(self, text: str, tone: str = "") -> None:
        """Show `text`, or take up no room if there is none."""
        self.setText(text)
        if text:
            restyle(self, "tone", tone)
        self.setVisible(bool(text))


class Elided(Label):
    """One line, cut short with an ellipsis and given in full as a tooltip."""

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), shown)
