"""Quick entry, what it is about to do or has just done, and what undo would take back."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ..campaign import quick
from ..campaign.gate import EVERYTHING
from ..rules.errors import Missing, Refusal
from ..rules.words import excerpt
from .desk import Desk, View
from .widgets.buttons import Button, Handler
from .widgets.fields import Line
from .widgets.layout import row
from .widgets.text import Label, restyle, tip

_LONGEST_MESSAGE = 190


class QuickEntry(Line):
    """Up and Down recall earlier lines."""

    def __init__(self, on_edit: Handler, on_enter: Handler) -> None:
        super().__init__(
            "Quick entry", on_edit, placeholder="Ctrl+K: roll, spend or note. F1 for help", on_enter=on_enter
        )
        self.setFixedWidth(360)
        self._earlier: list[str] = []
        self._back = 0

    def finish(self) -> None:
        self._earlier.append(self.text())
        self._back = 0
        self.clear()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if event.key() == Qt.Key.Key_Up else -1
            self._back = max(0, min(len(self._earlier), self._back + step))
            self.setText(self._earlier[-self._back] if self._back else "")
            self.textEdited.emit(self.text())
        else:
            super().keyPressEvent(event)


class Footer(View):
    watches = EVERYTHING

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setObjectName("footer")
        self.setFixedHeight(50)
        self.entry = QuickEntry(self._foretell, self._enter)
        self.message = Label(kind="small", wrap=True)
        self.undo_button = Button("", self.undo, "quiet")
        layout = row(self.entry, (self.message, 1), self.undo_button, gap=14)
        layout.setContentsMargins(12, 2, 8, 2)
        self.setLayout(layout)
        desk.told.connect(self.tell)
        desk.refused.connect(self.complain)

    def refresh(self) -> None:
        label = self.desk.campaign.labels().undo
        self.undo_button.setText(f"Ctrl+Z undoes “{excerpt(label, 34)}”" if label else "")
        self.undo_button.setToolTip(tip(label or ""))
        self.undo_button.setVisible(bool(label))
        self._foretell()

    def undo(self) -> None:
        self._run("undo")

    def redo(self) -> None:
        self._run("redo")

    def tell(self, text: str, tone: str = "") -> None:
        self.message.setText(excerpt(text, _LONGEST_MESSAGE))
        self.message.setToolTip(tip(text))
        restyle(self.message, "tone", tone)

    def complain(self, refusal: Exception) -> None:
        how = (
            f" Type “{refusal.name} set {refusal.value}” and the number."
            if isinstance(refusal, Missing)
            else ""
        )
        self.tell(f"{refusal}{how}", "bad")

    def _foretell(self) -> None:
        try:
            self.tell(
                quick.foretell(self.desk.campaign, self.entry.text()) if self.entry.text().strip() else ""
            )
        except Refusal as refusal:
            self.tell(str(refusal))

    def _enter(self) -> None:
        if self.entry.text().strip() and (reply := self._run(self.entry.text())):
            self.entry.finish()
            self.tell(reply.text, "good")

    def _run(self, line: str) -> quick.Reply | None:
        with self.desk.refusals():
            reply = quick.enter(self.desk.campaign, line)
            self.tell(reply.text)
            if reply.done:
                self.desk.played.emit(reply.done)
            return reply
        return None
