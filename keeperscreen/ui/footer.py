"""Quick entry, what it is about to do or has just done, and what undo would take back."""

from ..campaign.gate import EVERYTHING
from ..rules.errors import Missing
from ..rules.words import excerpt
from .desk import Desk, View
from .quick_entry import QuickEntry
from .widgets.buttons import Button
from .widgets.layout import row
from .widgets.text import Label, restyle, tip

_LONGEST_MESSAGE = 190


class Footer(View):
    watches = EVERYTHING

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setObjectName("footer")
        self.setFixedHeight(50)
        self.entry = QuickEntry(desk)
        self.entry.setFixedWidth(360)
        self.entry.said.connect(self.tell)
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
        self.entry.foretell()

    def undo(self) -> None:
        self.entry.play("undo")

    def redo(self) -> None:
        self.entry.play("redo")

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
