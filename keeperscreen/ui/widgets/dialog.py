"""A dialog for prep. Nothing in play opens one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from ...rules.errors import Refusal
from .buttons import Button
from .layout import STRETCH, Part, column, row, step_focus
from .text import Label


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.trouble = Label(wrap=True)

    def arrange(
        self, *parts: Part, verb: str, act: Callable[[], object], others: tuple[QWidget, ...] = ()
    ) -> None:
        """Lay out the parts above the buttons. A refusal from `act` is shown, and the dialog stays open."""
        self.confirm = Button(verb, lambda: self.attempt(act), "primary")
        self.confirm.setDefault(True)
        buttons = row(*others, STRETCH, Button("Cancel", self.reject), self.confirm)
        self.setLayout(column(Label(self.windowTitle(), "heading"), *parts, self.trouble, buttons, margin=16))
        self.trouble.say("")

    def attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except Refusal as refusal:
            self.trouble.say(str(refusal), "bad")
        else:
            self.accept()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return step_focus(self, forwards)
