"""Ticking who is caught by something, and how far off each of them is."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QWidget

from ....rules.hazards import Victim
from ...widgets.buttons import Chips, Handler
from ...widgets.fields import Number, Picker
from ...widgets.flow import Flow
from ...widgets.layout import column, panel, refill, row
from ...widgets.text import Elided, Label


class Measure(NamedTuple):
    unit: str
    usual: str


FROM_A_BLAST = Measure("yards", "0")


class Victims(QFrame):
    """Its picker, `somebody`, is left for the form to place."""

    def __init__(self, invitation: str, on_edit: Handler) -> None:
        super().__init__()
        self._invitation, self._on_edit = invitation, on_edit
        self._measure: Measure | None = None
        self._names: dict[int, str] = {}
        self._distances: dict[int, tuple[QWidget, Number]] = {}
        self._distance_list = Flow(gap=10)
        self._chips = Chips[int](lambda who, on: self._ticked())
        self.somebody = Picker[int | None](invitation, self._add)
        self.setLayout(column(self._chips, self._distance_list, gap=6))

    @property
    def chosen(self) -> tuple[Victim, ...]:
        return tuple(Victim(who, self._distance(who)) for who in self._chips.on)

    def present(
        self, people: Iterable[tuple[str, int]], at_hand: Iterable[int] = (), *, afresh: bool
    ) -> None:
        """Those `at_hand` are always there to tick; anybody else is added from the list."""
        self._names = {who: name for name, who in people}
        self._offer(at_hand, [] if afresh else self._chips.on)

    def measure_in(self, measure: Measure | None) -> None:
        self._measure, self._distances = measure, {}
        self._ask_distances()

    def _distance(self, who: int) -> float:
        if self._measure is None:
            return 0
        typed = self._distances[who][1].decimal
        return float(self._measure.usual) if typed is None else typed

    def _offer(self, at_hand: Iterable[int], chosen: list[int]) -> None:
        shown = [who for who in dict.fromkeys((*at_hand, *chosen)) if who in self._names]
        self._chips.fill(((self._names[who], who) for who in shown), chosen)
        others = ((name, who) for who, name in self._names.items() if who not in shown)
        self.somebody.offer([(f"{self._invitation}…", None), *others])
        self.somebody.select(None)
        self._ask_distances()

    def _ask_distances(self) -> None:
        old, self._distances = self._distances, {}
        if self._measure:
            self._distances = {who: old.get(who) or self._box(who, self._measure) for who in self._chips.on}
        refill(self._distance_list, (frame for frame, _ in self._distances.values()))

    def _box(self, who: int, measure: Measure) -> tuple[QWidget, Number]:
        name = self._names[who]
        box = Number(f"{name}'s distance in {measure.unit}", self._on_edit, placeholder=measure.usual)
        return panel(row(Elided(name), box, Label(measure.unit, "small"), gap=4)), box

    def _add(self) -> None:
        if (who := self.somebody.value) is not None:
            self._offer(list(self._chips.chips), [*self._chips.on, who])
            self._on_edit()

    def _ticked(self) -> None:
        self._ask_distances()
        self._on_edit()
