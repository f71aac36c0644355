"""Scenarios, their staff and their clues."""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import delete, select

from ..rules.errors import Refusal
from ..rules.words import excerpt
from ..store.models import AssignmentRow, ClueRow, ScenarioRow
from .work import Work, named


class Status(StrEnum):
    PLANNED = "planned"
    ACTIVE = "active"
    SOLVED = "solved"
    ABANDONED = "abandoned"


class Clue(NamedTuple):
    id: int
    text: str
    found_in_session: int | None


class Scenario(NamedTuple):
    id: int
    name: str
    status: Status
    notes: str
    staff: list[int]
    clues: list[Clue]


def scenarios(work: Work) -> list[Scenario]:
    found = {
        row.id: Scenario(row.id, row.name, Status(row.status), row.notes, [], [])
        for row in work.session.scalars(select(ScenarioRow))
    }
    for assignment in work.session.scalars(select(AssignmentRow)):
        found[assignment.scenario_id].staff.append(assignment.character_id)
    for clue in work.session.scalars(select(ClueRow).order_by(ClueRow.id)):
        found[clue.scenario_id].clues.append(Clue(clue.id, clue.text, clue.found_in_session))
    return list(found.values())


def create(work: Work, name: str) -> int:
    row = work.add(ScenarioRow(name=named(name, "A scenario"), status=Status.PLANNED))
    work.log(f"A scenario is opened: {row.name}.")
    return row.id


def rename(work: Work, scenario_id: int, name: str) -> None:
    row = work.get(ScenarioRow, scenario_id)
    old, row.name = row.name, named(name, "A scenario")
    work.log(f"The scenario {old} is renamed {row.name}.")


def set_status(work: Work, scenario_id: int, status: Status) -> None:
    row = work.get(ScenarioRow, scenario_id)
    row.status = status
    work.log(f"{row.name} is {status}.", "story")


def write_notes(work: Work, scenario_id: int, notes: str) -> None:
    row = work.get(ScenarioRow, scenario_id)
    row.notes = notes
    work.log_typing(f"The notes of {row.name} are edited.")


def assign(work: Work, scenario_id: int, who: int, assigned: bool) -> None:
    scenario, name = work.get(ScenarioRow, scenario_id), work.cast.one(who).name
    work.session.execute(delete(AssignmentRow).filter_by(scenario_id=scenario_id, character_id=who))
    if assigned:
        work.add(AssignmentRow(scenario_id=scenario_id, character_id=who))
    work.log(f"{name} is {'assigned to' if assigned else 'taken off'} {scenario.name}.", people=[who])


def remove(work: Work, scenario_id: int) -> None:
    row = work.get(ScenarioRow, scenario_id)
    work.session.delete(row)
    work.log(f"The scenario {row.name} is deleted.")


def _clue_text(text: str) -> str:
    if not text.strip():
        raise Refusal("A clue needs some text.")
    return text.strip()


def add_clue(work: Work, scenario_id: int, text: str) -> int:
    scenario = work.get(ScenarioRow, scenario_id)
    row = work.add(ClueRow(scenario_id=scenario_id, text=_clue_text(text)))
    work.log(f"A clue is added to {scenario.name}: {excerpt(row.text)}")
    return row.id


def reword_clue(work: Work, clue_id: int, text: str) -> None:
    work.get(ClueRow, clue_id).text = _clue_text(text)
    work.log(f"A clue is reworded: {excerpt(text)}")


def tick_clue(work: Work, clue_id: int, found: bool) -> None:
    row = work.get(ClueRow, clue_id)
    row.found_in_session = work.campaign.session if found else None
    work.log(f"Clue {'found' if found else 'not found after all'}: {row.text}", "story")


def remove_clue(work: Work, clue_id: int) -> None:
    row = work.get(ClueRow, clue_id)
    work.session.delete(row)
    work.log(f"A clue is deleted: {excerpt(row.text)}")
