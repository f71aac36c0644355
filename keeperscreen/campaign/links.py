"""`[[Links]]` in notes, to any character, relic, clue, scene or scenario; and what links back."""

import re
from typing import Any, NamedTuple

from sqlalchemy import Select, select

from ..store.models import CharacterRow, ClueRow, HandoutRow, RelicRow, ScenarioRow, SceneRow
from .matching import matches
from .work import Work

_LINK = re.compile(r"\[\[([^\[\]\n]{1,400})\]\]")


class Subject(NamedTuple):
    """Anything that can be linked to, and gone to."""

    kind: str
    id: int
    name: str
    scenario_id: int | None = None

    @property
    def address(self) -> str:
        return f"{self.kind}:{self.id}"

    @property
    def link(self) -> str:
        """What to type in a note. Some of a long name's words are enough."""
        return f"[[{' '.join(re.sub(r'[][]', ' ', self.name).split()[:10])}]]"


def subjects(work: Work) -> list[Subject]:
    sources: dict[str, Select[*tuple[Any, ...]]] = {
        "character": select(CharacterRow.id, CharacterRow.name).where(CharacterRow.fight_id.is_(None)),
        "relic": select(RelicRow.id, RelicRow.name),
        "scenario": select(ScenarioRow.id, ScenarioRow.name, ScenarioRow.id),
        "scene": select(SceneRow.id, SceneRow.name, SceneRow.scenario_id),
        "handout": select(HandoutRow.id, HandoutRow.name, HandoutRow.scenario_id),
        "clue": select(ClueRow.id, ClueRow.text, ClueRow.scenario_id),
    }
    return [Subject(kind, *row) for kind, query in sources.items() for row in work.session.execute(query)]


def at(work: Work, address: str) -> Subject | None:
    return next((each for each in subjects(work) if each.address == address), None)


def _target(text: str, among: list[Subject], scenario_id: int | None) -> Subject | None:
    """Of several that fit equally, the first kind wins, and the note's own scenario before another."""
    found = [subject for _, subject in matches(text, ((each.name, each) for each in among))]
    return min(found, key=lambda each: each.scenario_id not in (None, scenario_id), default=None)


def as_markdown(work: Work, notes: str, scenario_id: int | None = None) -> str:
    """The notes with each link made a Markdown one. One that leads nowhere stays as it was typed."""
    among = subjects(work) if _LINK.search(notes) else []

    def link(found: re.Match[str]) -> str:
        target = _target(found[1], among, scenario_id)
        return f"[{found[1]}]({target.address})" if target else found[0]

    return _LINK.sub(link, notes)


def as_names(notes: str) -> str:
    """The notes with each link as its bare words, for paper."""
    return _LINK.sub(r"\1", notes)


def back_links(work: Work, address: str) -> list[Subject]:
    """Whatever has notes that link to `address`."""
    among = subjects(work)
    by_address, found = {each.address: each for each in among}, []
    if address not in by_address:
        return []
    wanted = [by_address[address]]
    for kind, row in (
        ("scenario", ScenarioRow),
        ("scene", SceneRow),
        ("relic", RelicRow),
        ("character", CharacterRow),
    ):
        for row_id, notes in work.session.execute(select(row.id, row.notes).where(row.notes.contains("[["))):
            source = by_address.get(f"{kind}:{row_id}")
            texts = (text for text in _LINK.findall(notes) if _target(text, wanted, None))
            if source and any(_target(text, among, source.scenario_id) in wanted for text in texts):
                found.append(source)
    return found
