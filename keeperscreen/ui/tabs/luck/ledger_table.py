"""The ledger's lines, each tall enough for its whole reason."""

from collections.abc import Iterable

from PySide6.QtCore import Qt

from ...widgets.table import Column, Row, Table

_REASON = 1
_PADDING = 24
"""Of a cell, on both sides together."""


class LedgerTable(Table[int]):
    def __init__(self) -> None:
        super().__init__(
            "Luck ledger",
            Column("Who", 140),
            Column("Why"),
            Column("Amount", 62, numeric=True),
            Column("Balance", 62, numeric=True),
            Column("Session", 60, numeric=True),
            empty="Every gain and spend of Luck is written here.",
        )
        self.setWordWrap(True)
        # Queued, as a header tells of a new width before it has finished sharing them out.
        self.horizontalHeader().sectionResized.connect(
            self._heighten_long_rows, Qt.ConnectionType.QueuedConnection
        )

    def fill(self, rows: Iterable[Row[int]]) -> None:
        super().fill(rows)
        self._heighten_long_rows()

    def _heighten_long_rows(self) -> None:
        """A table that `wraps` lays out every cell at each change, and a ledger may have thousands."""
        metrics, room = self.fontMetrics(), self.columnWidth(_REASON) - _PADDING
        usual = self.verticalHeader().defaultSectionSize()
        for number, line in enumerate(self.rows):
            if metrics.horizontalAdvance(str(line.cells[_REASON])) > room:
                self.resizeRowToContents(number)
            else:
                self.setRowHeight(number, usual)
