"""Conditions and wound rules; spells, gear and notes."""

from functools import partial

from ....campaign import roster
from ....rules.character import WOUNDS_BY_ROLE, Character, Condition, Wounds
from ....rules.overrules import SetCondition
from ....rules.switches import Switch
from ...desk import Desk
from ...widgets.buttons import Chips, Tick
from ...widgets.fields import Notes, Picker, labelled
from ...widgets.layout import STRETCH, column, row
from ...widgets.text import Label
from .pane import Pane


class StatePane(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.conditions = Chips[Condition](
            lambda condition, on: desk.play(SetCondition(self.who, condition, on))
        )
        self.wounds = Picker[Wounds | None]("Wound rules", lambda: self.edit("wounds", self.wounds.value))
        self.pulp_hp = Tick("Hit points of a Pulp hero", partial(self.edit, "pulp_hp"))
        self.skull = Tick("Can be knocked out", partial(self.edit, "has_skull"))
        self.template = Tick("A template: fights get copies of it", self._set_template)
        wounds = row(Label("Wound rules", "small"), self.wounds, STRETCH)
        self.setLayout(
            column(self.conditions, wounds, self.pulp_hp, self.skull, self.template, STRETCH, gap=10)
        )

    def present(self, character: Character, switches: frozenset[Switch]) -> None:
        sheet, listing = character.sheet, self.desk.ask(roster.listing, character.id)
        self.conditions.fill(((each.capitalize(), each) for each in Condition), character.conditions)
        self.wounds.offer(
            [(f"By role: {WOUNDS_BY_ROLE[sheet.role]}", None), *((each.title(), each) for each in Wounds)]
        )
        self.wounds.select(sheet.wounds)
        self.pulp_hp.setChecked(sheet.pulp_hp)
        self.pulp_hp.setVisible(not character.is_hero)
        self.skull.setChecked(sheet.has_skull)
        self.template.setChecked(bool(listing and listing.template))

    def _set_template(self, on: bool) -> None:
        self.template.setChecked(not on)  # Until it is stored.
        self.desk.do(roster.set_template, self.who, on)


class NotesPane(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.lists = {
            field: Notes(field.title(), partial(self._save_list, field), placeholder="One to a line", lines=4)
            for field in ("spells", "gear")
        }
        self.notes = Notes("Notes", partial(self.edit, "notes"), placeholder="Anything worth remembering")
        lists = row(*(labelled(field.title(), box) for field, box in self.lists.items()))
        self.setLayout(column(lists, (self.notes, 1)))

    def present(self, character: Character, switches: frozenset[Switch]) -> None:
        for field, box in self.lists.items():
            if _lines(box.toPlainText()) != getattr(character.sheet, field):
                box.present("\n".join(getattr(character.sheet, field)))
        self.notes.present(character.sheet.notes)

    def _save_list(self, field: str, text: str) -> None:
        self.edit(field, _lines(text))


def _lines(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.splitlines())))
