"""Skills with their half and fifth, and experience ticks."""

import re

from ....campaign import roster
from ....campaign.matching import matches
from ....rules.character import Character
from ....rules.checks import thresholds
from ....rules.errors import Refusal
from ....rules.skills import standard_name
from ....rules.switches import Switch
from ...desk import Desk
from ...widgets.fields import Line
from ...widgets.layout import column
from ...widgets.table import Column, Row, Table
from .pane import Pane


class Skills(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._character: Character | None = None
        self.search = Line(
            "Find or set a skill",
            self._list,
            placeholder="Find a skill, or set one: Pilot (Boat) 40",
            on_enter=self._set,
        )
        self.table = Table[str](
            "Skills",
            Column("Tick and skill"),
            Column("Value", 50, numeric=True, editable=True),
            Column("Half", 42, numeric=True),
            Column("Fifth", 44, numeric=True),
            empty="No such skill yet. Add a number and press Enter to make it.",
        )
        self.table.on_tick = lambda skill, on: desk.do(roster.set_tick, self.who, skill, on)
        self.table.on_edit = lambda skill, column, text: self.set_number(skill, text)
        self.setLayout(column(self.search, self.table, gap=4))

    def present(self, character: Character, switches: frozenset[Switch]) -> None:
        self._character = character
        self._list()

    def _typed(self) -> tuple[str, str]:
        """The name typed, and the number after it if there is one."""
        found = re.fullmatch(r"(.*?)(?:\s+(\d+)%?)?", self.search.text().strip())
        return (found[1], found[2] or "") if found else ("", "")

    def _fitting(self, *, closest: bool) -> list[str]:
        names = self._character.sheet.skill_names if self._character else []
        typed = self._typed()[0]
        return (
            [name for name, _ in matches(typed, zip(names, names, strict=True), closest=closest)]
            if typed
            else names
        )

    def _list(self) -> None:
        """Their own skills first, and then those still at base."""
        if character := self._character:
            own = character.sheet.learnt | character.ticks
            rows = []
            for name in sorted(self._fitting(closest=False), key=lambda name: name not in own):
                value = character.value(name)
                numbers = (None,) * 3 if value is None else thresholds(value)
                rows.append(Row(name, (name, *numbers), name in character.ticks, dim=name not in own))
            self.table.fill(rows)

    def _set(self) -> None:
        (name, value), fitting = self._typed(), self._fitting(closest=True)
        with self.desk.refusals():
            if not value:
                raise Refusal("To set a skill, type its number after its name.")
            if len(fitting) > 1:
                raise Refusal(f"“{name}” fits several skills; type more of it.")
            self.search.clear()
            self.set_number(fitting[0] if fitting else standard_name(name), value)
            self._list()
