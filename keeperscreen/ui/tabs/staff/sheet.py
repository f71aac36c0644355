"""One character's sheet. Every box saves itself."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from ....campaign import roster, settings
from ....rules.character import Role
from ...desk import Desk
from ...widgets.buttons import Button, Choice, save_typing
from ...widgets.fields import Field, Picker
from ...widgets.layout import MARGIN, column, row
from .kit import KitPane
from .numbers import Numbers
from .pane import Pane
from .particulars import NotesPane, StatePane
from .skills import Skills

_PLACEHOLDERS = {"post": "Post or description", "archetype": "Archetype", "player": "Player"}


class SheetCard(QFrame):
    def __init__(self, desk: Desk, show: Callable[[int], object]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._desk, self._show = desk, show
        self.who = 0
        self._retired = False
        self.fields = {"name": Field("Name", partial(self._edit, "name"), kind="title")}
        self.fields |= {
            name: Field(text, partial(self._edit, name), placeholder=text)
            for name, text in _PLACEHOLDERS.items()
        }
        roles = [("NPC" if role is Role.NPC else role.title(), role) for role in Role]
        self.role = Picker[Role]("Role", lambda: self._edit("role", self.role.value), roles)
        self.duplicate = Button("Duplicate", self._duplicate)
        self.retire = Button("", lambda: desk.do(roster.set_retired, self.who, not self._retired))
        self.numbers, self.skills = Numbers(desk), Skills(desk)
        self.kit, self.state, self.notes = KitPane(desk), StatePane(desk), NotesPane(desk)
        self._panes = {
            "Weapons, talents": self.kit,
            "Conditions": self.state,
            "Spells, gear, notes": self.notes,
        }
        self.pane = Choice[Pane](lambda: self.present(self.who), self._panes.items())
        self.setLayout(
            column(
                row((self.fields["name"], 1), self.role, self.duplicate, self.retire),
                row((self.fields["post"], 2), (self.fields["archetype"], 1), (self.fields["player"], 1)),
                self.numbers,
                (
                    row(
                        (self.skills, 1),
                        (column(self.pane, *((pane, 1) for pane in self._panes.values())), 1),
                        gap=16,
                    ),
                    1,
                ),
                margin=MARGIN,
            )
        )

    def present(self, who: int) -> None:
        if who != self.who:
            save_typing(self)
        self.who = who
        character, listing = self._desk.ask(roster.character, who), self._desk.ask(roster.listing, who)
        switches = self._desk.ask(settings.overview).switches
        for name, field in self.fields.items():
            field.present(getattr(character.sheet, name))
        self.role.select(character.sheet.role)
        self._retired = bool(listing and listing.retired)
        self.retire.setText("Bring back" if self._retired else "Retire")
        for pane in self._panes.values():
            pane.setVisible(pane is self.pane.value)
        for pane in (self.numbers, self.skills, self.pane.value):
            pane.who = who
            pane.present(character, switches)

    def _edit(self, field: str, value: object) -> None:
        self._desk.do(roster.edit, self.who, field, value)

    def _duplicate(self) -> None:
        if copy := self._desk.do(roster.duplicate, self.who):
            self._show(copy)
