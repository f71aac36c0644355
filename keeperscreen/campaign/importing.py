"""Bringing characters in from a file that has been read."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..exchange.reading import read_file
from ..exchange.records import Reading as Reading
from ..exchange.records import Record as Record
from ..rules.character import Character, Role, Sheet
from ..rules.derived import HIGHEST_LUCK
from ..rules.switches import Switch
from ..rules.words import listed
from . import armoury, roster
from .work import Work


def read(work: Work, path: Path) -> Reading:
    return read_file(path, armoury.weapons(work))


def contents(record: Record) -> list[str]:
    """What was read besides the numbers, a line for each kind of thing."""
    character, sheet = record.character, record.character.sheet
    parts = {
        "Skills": [f"{name} {value}" for name, value in sheet.skills.items()],
        "Weapons": [f"{weapon.name} ({weapon.damage})" for weapon in character.weapons],
        "Talents": sheet.talents,
        "Spells": sheet.spells,
        "Gear": sheet.gear,
    }
    return [f"{title}: {', '.join(items)}" for title, items in parts.items() if items]


def with_role(record: Record, role: Role) -> Record:
    character = record.character
    return replace(record, character=replace(character, sheet=replace(character.sheet, role=role)))


def pulp_hp_on_offer(character: Character, switches: frozenset[Switch]) -> int | None:
    """The hit points that a hero would have by the Pulp rule, if the sheet states fewer."""
    stated = character.sheet.max_hp or character.hp
    pulp = replace(character.sheet, max_hp=None).full_hp(switches)
    return pulp if character.is_hero and stated and pulp and pulp > stated else None


def with_pulp_hp(record: Record, switches: frozenset[Switch]) -> Record:
    """Any damage that the sheet shows is kept."""
    character = record.character
    pulp = pulp_hp_on_offer(character, switches)
    if pulp is None:
        return record
    stated = character.sheet.max_hp or character.hp or 0
    hp = pulp if character.hp is None else pulp - max(0, stated - character.hp)
    return replace(record, character=replace(character, sheet=replace(character.sheet, max_hp=None), hp=hp))


def remarks(record: Record, switches: frozenset[Switch]) -> list[str]:
    """What the Keeper should know before a record is brought in as it is."""
    character, found = record.character, list(record.notes)
    if pulp := pulp_hp_on_offer(character, switches):
        stated = character.sheet.max_hp or character.hp
        found.append(f"{character.name} keeps the {stated} hit points stated; a Pulp hero would have {pulp}.")
    if (character.luck or 0) > HIGHEST_LUCK:
        found.append(
            f"{character.name}'s Luck of {character.luck} comes in as {HIGHEST_LUCK}, the most there is."
        )
    return found


def _without_echoes(sheet: Sheet, switches: frozenset[Switch]) -> Sheet:
    """A stated value that equals its formula is no overrule, and goes on following the characteristics."""
    free = replace(sheet, max_hp=None, max_mp=None, mov=None, build=None, db=None)
    return replace(
        sheet,
        max_hp=None if sheet.max_hp == free.full_hp(switches) else sheet.max_hp,
        max_mp=None if sheet.max_mp == free.full_mp else sheet.max_mp,
        mov=None if sheet.mov == free.movement else sheet.mov,
        build=None if sheet.build == free.size else sheet.build,
        db=None if sheet.damage_bonus == free.damage_bonus else sheet.db,
    )


def bring_in(work: Work, records: Sequence[Record]) -> list[int]:
    """Add them all, as one undo step."""
    added = []
    for record in records:
        character = record.character
        added.append(
            roster.enrol(work, replace(character, sheet=_without_echoes(character.sheet, work.switches)))
        )
    work.log(f"Imported: {listed(record.character.name for record in records)}.", people=added)
    return added
