"""One row of dice for each of several people or skills, applied together as one action."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from ...campaign import playing
from ...campaign.playing import Order
from ...rules.errors import Refusal
from ...rules.outcome import Outcome
from ...rules.play import Action
from ..desk import Desk
from ..widgets.buttons import Handler, Tick
from ..widgets.fields import Number
from ..widgets.layout import column, panel, refill, row
from ..widgets.text import Elided, Label

_BOX_WIDTH = 78


class Entry(NamedTuple):
    key: Hashable
    title: str
    detail: str
    action: Action
    """This row's share alone, so that it can be previewed before the others are typed."""
    note: str = ""
    """What stands in place of the result until a die is typed."""


class GridRow(QFrame):
    def __init__(self, desk: Desk, entry: Entry, on_enter: Handler, words: Callable[[Outcome], str]) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self._desk, self._on_enter, self._words = desk, on_enter, words
        self.entry = entry
        self.boxes: dict[str, Number] = {}
        self.tick = Tick("", lambda on: self.update_preview(), checked=True)
        self.tick.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Tab goes from die to die.
        self._title, self._detail = Elided(kind="strong"), Elided(kind="small")
        self.result = Label(wrap=True)
        self._box_list = row(gap=6)
        self.below = column(gap=4)
        names = panel(column(self._title, self._detail, gap=0))
        names.setFixedWidth(170)
        layout = column(row(self.tick, names, self._box_list, (self.result, 1)), self.below, gap=2)
        layout.setContentsMargins(0, 4, 0, 3)
        self.setLayout(layout)

    def typed(self) -> dict[str, tuple[int, ...]]:
        return {slot: box.dice for slot, box in self.boxes.items() if box.text().strip()}

    def update_preview(self) -> None:
        self._title.setText(self.entry.title)
        self._detail.setText(self.entry.detail)
        self.tick.setAccessibleName(f"Include {self.entry.title}")
        try:
            outcome = self._desk.ask(playing.preview, Order(self.entry.action, self.typed())).outcome
        except Refusal as refusal:
            self.result.say(str(refusal), "bad")
            return
        self.boxes = {slot: self._box(slot, dice) for slot, dice in _reached(outcome)}
        refill(self._box_list, self.boxes.values())
        for box in self.boxes.values():
            box.setEnabled(self.tick.isChecked())
        self.result.say((self._words(outcome) if self.typed() else self.entry.note) or " ")

    def _box(self, slot: str, dice: str) -> Number:
        box = self.boxes.get(slot) or Number(
            "", self.update_preview, width=_BOX_WIDTH, on_enter=self._on_enter
        )
        box.setAccessibleName(f"{dice} for {self.entry.title}")
        box.setPlaceholderText(dice)
        return box


def _reached(outcome: Outcome) -> Iterable[tuple[str, str]]:
    """The dice up to the first that is still open, since later ones depend on it."""
    dice = [(roll.slot, "1D100", roll.natural) for roll in outcome.rolls]
    dice += [(each.slot, str(each.formula), each.total) for each in outcome.amounts]
    for slot, name, result in dice:
        yield slot, name
        if result is None:
            return


class DiceGrid(QFrame):
    def __init__(
        self,
        desk: Desk,
        on_enter: Handler,
        words: Callable[[Outcome], str] = lambda outcome: " ".join(outcome.lines),
    ) -> None:
        super().__init__()
        self._make = partial(GridRow, desk, on_enter=on_enter, words=words)
        self.rows: dict[Hashable, GridRow] = {}
        self._list = column(gap=0)
        self.setLayout(self._list)

    def fill(self, entries: Iterable[Entry]) -> None:
        old, self.rows = self.rows, {}
        for entry in entries:
            line = self.rows[entry.key] = old.get(entry.key) or self._make(entry)
            line.entry = entry
        refill(self._list, self.rows.values())
        for line in self.rows.values():
            line.update_preview()

    @property
    def included(self) -> list[GridRow]:
        return [line for line in self.rows.values() if line.tick.isChecked()]

    def order(self, action: Action) -> Order:
        """The whole action, with the dice of every included row."""
        return Order(action, {slot: dice for line in self.included for slot, dice in line.typed().items()})

    def clear(self) -> None:
        for line in self.rows.values():
            for box in line.boxes.values():
                box.clear()
            line.update_preview()

    def take_keyboard(self) -> None:
        boxes: list[QWidget] = [box for line in self.included for box in line.boxes.values()]
        if boxes:
            boxes[0].setFocus()
