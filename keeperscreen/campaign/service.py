"""One person's history: their scenarios, the relics that they have held, their wounds and their madness."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from . import journal
from .story import relics, scenarios
from .work import Work


class Topic(StrEnum):
    SCENARIOS = "Scenarios"
    RELICS = "Relics"
    WOUNDS = "Wounds"
    MADNESS = "Madness"


class Entry(NamedTuple):
    topic: Topic
    text: str
    session: int | None = None
    """None for how things stand now."""


# The journal files a line under its action, and a spell or a fight can both wound and madden.
_WORDING = {
    Topic.WOUNDS: re.compile(r" to \d+ HP\.$|major wound| is (dying|killed|unconscious|out of the fight)"),
    Topic.MADNESS: re.compile(r" loses [1-9]\d* SAN|a SAN loss of|has a bout of madness|insan(e|ity)\b"),
}
_NOT_PLAY = ("prep", "note")


def history(work: Work, who: int) -> list[Entry]:
    """How things stand, and then what has happened, latest first."""
    mind = work.cast.one(who).mind
    scars = {"Phobia": mind.phobias, "Mania": mind.manias, "Insane talent": mind.insane_talents}
    standing = [
        Entry(Topic.SCENARIOS, f"{each.name}: {each.status}.")
        for each in reversed(scenarios.scenarios(work))
        if who in each.people
    ]
    standing += [Entry(Topic.MADNESS, f"{kind}: {text}") for kind, texts in scars.items() for text in texts]
    past = [*_custody(work, who), *_sufferings(work, who)]
    return standing + sorted(past, key=lambda each: each.session or 0)[::-1]


def _custody(work: Work, who: int) -> Iterator[Entry]:
    for relic in relics.relics(work):
        held = False
        for change in relic.custody:
            how = f": {change.how}" if change.how else ""
            if change.who == who:
                yield Entry(Topic.RELICS, f"Took {relic.name}{how}.", change.session)
            elif held:
                yield Entry(Topic.RELICS, f"Gave up {relic.name} to {change.holder}{how}.", change.session)
            held = change.who == who


def _sufferings(work: Work, who: int) -> Iterator[Entry]:
    for line in journal.lines(work, who=who):
        topic = next((topic for topic, wording in _WORDING.items() if wording.search(line.text)), None)
        if topic and line.kind not in _NOT_PLAY:
            yield Entry(topic, line.text, line.session)
