"""The short words that show how somebody stands."""

from collections.abc import Mapping

from ...rules.character import Character, Condition
from ...rules.combat.fight import READIED_GUN_DEX, Fighter, Mark, has_gun_ready
from ...rules.combat.movement import opponents
from ...rules.words import counted, duration
from ..widgets.painting import Tag

_MILD = (Condition.PRONE, Condition.OUT)


def time_left(character: Character, condition: Condition) -> str:
    """How long a condition has to run, if it is on a timer."""
    mind = character.mind
    if condition is Condition.BOUT and mind.bout:
        return counted(mind.bout.rounds, "round") if mind.bout.rounds else duration(mind.bout.minutes)
    return duration(mind.temporary_minutes) if condition is Condition.TEMPORARY_INSANITY else ""


def condition_tags(character: Character) -> list[Tag]:
    return [
        Tag(", ".join(filter(None, (each, time_left(character, each)))), "text" if each in _MILD else "bad")
        for each in Condition
        if each in character.conditions
    ]


def fight_tags(fighter: Fighter, characters: Mapping[int, Character]) -> list[Tag]:
    tags = (
        [Tag(f"gun ready +{READIED_GUN_DEX}")]
        if has_gun_ready(fighter) and fighter.initiative is None
        else []
    )
    tags += [Tag(mark) for mark in Mark if mark in fighter.marks and mark is not Mark.GUN_READY]
    tags += [Tag(str(die), "good" if die.dice > 0 else "bad") for die in fighter.carry]
    if fighter.aiming_at is not None:
        tags.append(Tag("aiming"))
    if fighter.held_by is not None:
        tags.append(Tag("held", "bad"))
    if opponents(fighter, characters):
        tags.append(Tag("in melee"))
    if any(weapon.jammed for weapon in characters[fighter.id].weapons):
        tags.append(Tag("jammed", "bad"))
    return tags
