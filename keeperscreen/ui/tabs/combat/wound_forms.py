"""Harm and treatment, which need no fight."""

from PySide6.QtWidgets import QFrame

from ....campaign import fights, roster
from ....rules.hazards import HAZARDS, Harm, Hazard, Source, Victim
from ....rules.play import Action
from ....rules.skill_rolls import Entrant
from ....rules.treatment import FIRST_AID, MEDICINE, Treat
from ...desk import Desk
from ...widgets.buttons import Chip, Chips, Handler
from ...widgets.fields import Line, Number, Picker
from ...widgets.layout import STRETCH, Flow, column, panel, refill, row
from ...widgets.text import Elided, Label
from .form import Form

_DISTANCES = {Source.FALL: ("feet", "10"), Source.BLAST: ("yards", "0")}


def _people(desk: Desk) -> list[tuple[str, int]]:
    battle = desk.ask(fights.running)
    if battle:
        return [(each.character.name, each.character.id) for each in battle.order]
    return [(each.name, each.id) for each in desk.ask(roster.in_play)]


class HarmForm(Form):
    title = "Harm"
    key = "H"
    needs_fight = False

    def __init__(self, desk: Desk, on_edit: Handler) -> None:
        super().__init__(desk, on_edit)
        hazards = [(each.name, each) for each in HAZARDS]
        self.hazard = self.pickers["N"] = Picker[Hazard]("Hazard", self._picked_hazard, hazards)
        self.damage = Line("Damage", on_edit)
        self.damage.setFixedWidth(90)
        self.damage.setText(self.hazard.value.damage)
        self.exerting = Chip("Struggling", lambda on: on_edit())
        self.exerting.hide()
        self.victims = Chips[int](lambda who, on: self._picked_victims())
        self.somebody = self.pickers["T"] = Picker[int | None]("Somebody else", self._add_victim)
        self.distances: dict[int, tuple[QFrame, Number]] = {}
        self._distance_list = Flow(gap=10)
        self._names: dict[int, str] = {}
        self.setLayout(
            column(
                row(self.hazard, self.damage, self.exerting, self.somebody, STRETCH),
                self.victims,
                self._distance_list,
                gap=6,
            )
        )

    def present(self, *, afresh: bool) -> None:
        """The party is always there to tick; anybody else is added from the list."""
        self._names = {who: name for name, who in _people(self.desk)}
        chosen = [] if afresh else self.victims.on
        self._offer([hero.id for hero in self.desk.ask(roster.party)], chosen)

    def action(self) -> Action:
        hazard = self.hazard.value
        victims = []
        for who in self.victims.on:
            box = self.distances[who][1] if who in self.distances else None
            distance = (
                0 if box is None else float(box.placeholderText()) if box.decimal is None else box.decimal
            )
            victims.append(Victim(who, distance))
        return Harm(
            tuple(victims), self.damage.text(), hazard.source, hazard.radius, self.exerting.isChecked()
        )

    def _offer(self, shown: list[int], chosen: list[int]) -> None:
        shown = [who for who in dict.fromkeys((*shown, *chosen)) if who in self._names]
        self.victims.fill(((self._names[who], who) for who in shown), chosen)
        self.somebody.offer(
            [
                ("Somebody else…", None),
                *((name, who) for who, name in self._names.items() if who not in shown),
            ]
        )
        self.somebody.select(None)
        self._ask_distances()

    def _ask_distances(self) -> None:
        old, self.distances = self.distances, {}
        if asked := _DISTANCES.get(self.hazard.value.source):
            unit, usual = asked
            for who in self.victims.on:
                box = Number(f"{self._names[who]}'s distance in {unit}", self.on_edit, placeholder=usual)
                self.distances[who] = old.get(who) or (
                    panel(row(Elided(self._names[who]), box, Label(unit, "small"), gap=4)),
                    box,
                )
        refill(self._distance_list, (frame for frame, _ in self.distances.values()))

    def _add_victim(self) -> None:
        if (who := self.somebody.value) is not None:
            self._offer(list(self.victims.chips), [*self.victims.on, who])
            self.on_edit()

    def _picked_victims(self) -> None:
        self._ask_distances()
        self.on_edit()

    def _picked_hazard(self) -> None:
        self.damage.setText(self.hazard.value.damage)
        self.exerting.setVisible(self.hazard.value.source is Source.AIR)
        self.distances = {}
        self._picked_victims()


class TreatForm(Form):
    title = "First Aid"
    key = "F"
    needs_fight = False

    def __init__(self, desk: Desk, on_edit: Handler) -> None:
        super().__init__(desk, on_edit)
        self.healer = self.pickers["D"] = Picker[int]("Healer", on_edit)
        self.skill = self.pickers["N"] = Picker(
            "Treatment", on_edit, [(each, each) for each in (FIRST_AID, MEDICINE)]
        )
        self.patient = self.pickers["T"] = Picker[int]("Patient", on_edit)
        self.setLayout(row(self.healer, self.skill, Label("on", "dim"), self.patient, STRETCH, gap=6))

    def present(self, *, afresh: bool) -> None:
        people, party = _people(self.desk), self.desk.ask(roster.party)
        self.healer.offer(people)
        self.patient.offer(people)
        if afresh and party:
            best = max(party, key=lambda hero: (not hero.is_down, hero.skill(FIRST_AID)))
            self.healer.select(self.stage.actor.id if self.in_fight else best.id)
            self.patient.select(min(party, key=lambda hero: (not hero.is_down, hero.hp or 0)).id)

    def action(self) -> Action:
        return Treat(Entrant(self.healer.value, self.skill.value), self.patient.value)
