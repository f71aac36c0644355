"""The campaign as plain JSON values, for scripts and other tools."""

import json
from pathlib import Path
from typing import Any

from ..rules.character import Character, Condition
from ..rules.derived import CHARACTERISTICS, bonus_text
from ..rules.switches import Switch
from ..store import rows
from ..store.formats import REVISIONS
from ..store.sqlite import new_file
from . import pictures, roster
from .cast import plain
from .export_mark import MARK
from .work import Work


def character_json(character: Character, switches: frozenset[Switch] | None) -> dict[str, Any]:
    """With no `switches`, nothing is derived: the values are those that were stated."""
    sheet = character.sheet
    derive = switches is not None
    bonus = sheet.damage_bonus if derive or sheet.db is not None else None
    attacks = sheet.attacks_per_round
    return {
        "name": sheet.name,
        "role": sheet.role,
        "characteristics": {name: sheet.characteristics.get(name) for name in CHARACTERISTICS},
        "hp": character.hp,
        "max_hp": sheet.max_hp if switches is None else sheet.full_hp(switches),
        "mp": character.mp,
        "max_mp": sheet.full_mp if derive else sheet.max_mp,
        "san": character.san,
        "max_san": sheet.max_san,
        "luck": character.luck,
        "mov": sheet.movement if derive else sheet.mov,
        "build": sheet.size if derive else sheet.build,
        "db": None if bonus is None else bonus_text(bonus),
        "skills": dict(sheet.skills),
        "weapons": [plain(weapon) | {"loaded": weapon.loaded} for weapon in character.weapons],
        "armour": sheet.armour,
        "attacks_per_round": int(attacks) if attacks.isdecimal() and len(attacks) < 4 else attacks or None,
        "san_loss": sheet.san_loss or None,
        "spells": sheet.spells,
        "gear": sheet.gear,
        "talents": sheet.talents,
        "ticks": sorted(character.ticks),
        "conditions": [condition for condition in Condition if condition in character.conditions],
        "owed": character.owed,
        "post": sheet.post,
        "player": sheet.player,
        "archetype": sheet.archetype,
        "notes": sheet.notes,
    }


def export(work: Work) -> dict[str, Any]:
    """The characters with their derived values and the journal, for scripts; then every row, to import."""
    standing = sorted(roster.on_the_books(work))
    characters = [
        {"id": each.id, "retired": each.retired, "template": each.template}
        | character_json(character, work.switches)
        for each, character in zip(standing, work.cast.several(each.id for each in standing), strict=True)
    ]
    tables = rows.dump(work.session, pictures.in_use())
    return {
        "about": {"kind": MARK, "format": REVISIONS[-1]},
        "campaign": tables["campaign"][0],
        "characters": characters,
        "journal": tables["journal"],
        "tables": tables,
    }


def as_text(exported: dict[str, Any]) -> str:
    return json.dumps(exported, ensure_ascii=False, indent=2)


def export_to(work: Work, path: Path) -> None:
    with new_file(path, replace=True) as draft:
        draft.write_text(as_text(export(work)), encoding="utf-8")
