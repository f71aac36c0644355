"""Cells of one width, as many abreast as fit."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget


class Grid(QFrame):
    def __init__(self, cells: Iterable[QWidget], cell_width: int, abreast: Sequence[int], gap: int) -> None:
        """`abreast` holds the numbers of columns that suit these cells."""
        super().__init__()
        self._cells, self._step, self._choices = list(cells), cell_width + gap, abreast
        self._columns = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(gap)
        self._lay_out(max(abreast))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._step * min(self._choices), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = (each for each in self._choices if each * self._step <= self.width())
        self._lay_out(max(fitting, default=min(self._choices)))

    def _lay_out(self, columns: int) -> None:
        if columns != self._columns:
            self._columns = columns
            for at, cell in enumerate(self._cells):
                self._grid.removeWidget(cell)
                self._grid.addWidget(cell, *divmod(at, columns))
            for place in range(max(self._choices)):
                self._grid.setColumnStretch(place, int(place < columns))
