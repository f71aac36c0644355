"""One scenario: its status, staff, clues, fights and notes."""

from functools import partial

from PySide6.QtWidgets import QFrame

from ....campaign import plans, roster, scenarios
from ....campaign.scenarios import Scenario, Status
from ...desk import Desk
from ...widgets.buttons import Button, Chips, WideButton
from ...widgets.fields import Field, Line, Notes, Picker
from ...widgets.layout import MARGIN, STRETCH, column, panel, refill, row
from ...widgets.table import Column, Row, Table
from ...widgets.text import Label


class ScenarioCard(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("card")
        self._desk = desk
        self._id = 0
        self._plans: list[plans.Plan] = []
        self.name = Field(
            "Name of the scenario", lambda text: desk.do(scenarios.rename, self._id, text), kind="title"
        )
        statuses = [(each.title(), each) for each in Status]
        self.status = Picker[Status](
            "Status", lambda: desk.do(scenarios.set_status, self._id, self.status.value), statuses
        )
        self.staff = Chips[int](lambda who, on: desk.do(scenarios.assign, self._id, who, on))
        self.found = Label(kind="heading")
        self.clues = Table[int](
            "Clues", Column("", editable=True), empty="No clues yet. Type one below.", wraps=True
        )
        self.clues.on_tick = lambda clue, found: desk.do(scenarios.tick_clue, clue, found)
        self.clues.on_edit = lambda clue, column, text: desk.do(scenarios.reword_clue, clue, text)
        self.new_clue = Line("New clue", placeholder="A new clue, then Enter", on_enter=self._add_clue)
        self.notes = Notes(
            "Notes",
            lambda text: desk.do(scenarios.write_notes, self._id, text),
            placeholder="What is really going on",
        )
        self._fights = column(gap=4)
        remove_clue = Button(
            "Remove", lambda: self.clues.key and desk.do(scenarios.remove_clue, self.clues.key), "quiet"
        )
        clues = column(self.found, (self.clues, 1), row((self.new_clue, 1), remove_clue))
        fights = row(Label("Fights", "heading"), STRETCH, Button("Prepare one…", self._prepare, "quiet"))
        self.setLayout(
            column(
                row(
                    (self.name, 1),
                    self.status,
                    Button("Delete", lambda: desk.do(scenarios.remove, self._id), "quiet"),
                ),
                row(Label("Staff", "heading"), (self.staff, 1), gap=14),
                (
                    row(
                        (clues, 1),
                        (column(Label("Notes", "heading"), (self.notes, 1), fights, self._fights), 1),
                        gap=16,
                    ),
                    1,
                ),
                gap=MARGIN,
                margin=MARGIN,
            )
        )

    def present(self, scenario: Scenario) -> None:
        self._id = scenario.id
        self.name.present(scenario.name)
        self.status.select(scenario.status)
        self.staff.fill(((hero.name, hero.id) for hero in self._desk.ask(roster.heroes)), scenario.staff)
        self.clues.fill(
            Row(clue.id, (clue.text,), clue.found_in_session is not None) for clue in scenario.clues
        )
        self.found.setText(
            f"Clues · {sum(bool(each.ticked) for each in self.clues.rows)} of {len(scenario.clues)} found"
        )
        self.notes.present(scenario.notes)
        own = [plan for plan in self._desk.ask(plans.plans) if plan.scenario_id == scenario.id]
        if own != self._plans:
            self._plans = own
            refill(self._fights, map(self._fight_row, own))

    def _fight_row(self, plan: plans.Plan) -> QFrame:
        edit = WideButton(plan.name, partial(self._desk.wanted.emit, "Combat", plan.id))
        return panel(row((edit, 1), Button("Start", partial(self._start, plan.id)), gap=4))

    def _add_clue(self) -> None:
        if self._desk.do(scenarios.add_clue, self._id, self.new_clue.text()):
            self.new_clue.clear()
            self.clues.scrollToBottom()

    def _prepare(self) -> None:
        if plan_id := self._desk.do(plans.create, "A new fight", self._id):
            self._desk.wanted.emit("Combat", plan_id)

    def _start(self, plan_id: int) -> None:
        with self._desk.refusals():
            self._desk.campaign.run(plans.start, plan_id)
            self._desk.wanted.emit("Combat", None)
