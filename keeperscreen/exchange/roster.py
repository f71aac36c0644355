"""Spreadsheets saved as CSV, or pasted: one character a row."""

import csv
import io
import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import islice
from typing import TypeVar

from ..rules.character import Condition, Role, Wounds
from ..rules.derived import hit_points
from ..rules.errors import Refusal
from ..rules.words import excerpt
from .columns import SKILL_PREFIX, Column, column_named, unguarded, weapon_in
from .draft import Draft
from .labels import stat_named
from .skill_names import known_skill, skill_name
from .statblocks.cleaning import cleaned
from .statblocks.scores import Scores, read_scores
from .statblocks.sections import Section
from .values import items, key, line, number, stated, text

Row = list[str]
Choice = TypeVar("Choice", bound=StrEnum)

_MARKDOWN = "|"
_DELIMITERS = (",", ";", "\t", _MARKDOWN)
_CELLS_IN_A_TITLE = 2
_ROWS_SEARCHED = 30
_TEXT_SEARCHED = 100_000
_NOT_SKILLS = {"", "age", "born", "height", "id", "initiative", "no", "number", "page", "weight", "year"}
_SCORE = re.compile(r"\d{1,4}(?:[.,]0+)? ?%?(?: ?\([\d/ ]+\))?")
_SUMS = {"total", "totals", "sum", "average", "averages"}
_ROLES = {"pc": "hero", "investigator": "hero", "player": "hero", "monster": "creature"}


def delimiter_of(table: str, *, with_numbers: bool) -> str | None:
    """What divides the cells, if this is a table with a header, which may have to name STR or the like."""
    for delimiter in _DELIMITERS:
        for row in islice(_rows(table[:_TEXT_SEARCHED], delimiter), _ROWS_SEARCHED):
            # A list of names alone fits any delimiter, so it waits for the last.
            divided = len(row) > 1 or delimiter == _DELIMITERS[-1]
            if divided and _is_header(row) and (not with_numbers or any(map(stat_named, row))):
                return delimiter
    return None


def read(table: str, delimiter: str) -> tuple[list[Draft], list[str]]:
    """Everyone in the table, and the rows that hold nobody."""
    rows = list(_rows(table, delimiter))
    drafts, unread = [], []
    header: Row = []
    name_at = 0
    for place, row in enumerate(rows, 1):
        filled = [cell for cell in row if cell.strip()]
        if _is_header(row) and (not header or len(filled) > 1):
            header, name_at = row, _name_column(row)
        elif header and _is_person(row, name_at):
            drafts.append(_person(header, row, name_at))
        elif len(filled) > (0 if header else _CELLS_IN_A_TITLE):
            unread.append(f"Row {place}, “{excerpt(' '.join(filled))}”, is not a named character.")
    if header and len(rows[-1]) < len(header) and "\n" in "".join(rows[-1]).strip():
        unread.append(f"Row {len(rows)} leaves a quotation mark open, so the rows after it were not read.")
    return drafts, unread


def _rows(table: str, delimiter: str) -> Iterator[Row]:
    if delimiter == _MARKDOWN:
        table = re.sub(r"(?m)\*\*|^[-:| ]+$", "", table)
    try:
        for row in csv.reader(io.StringIO(table, newline=None), delimiter=delimiter, skipinitialspace=True):
            yield [unguarded(cell) for cell in row]
    except csv.Error:
        raise Refusal("The table has a cell too long to read, perhaps from an unclosed quotation.") from None


def _is_header(row: Row) -> bool:
    known = sum(1 for cell in row if stat_named(cell) or column_named(cell) or known_skill(cell))
    if any(column_named(cell) is Column.NAME for cell in row):
        return known > 1 or len(row) == 1
    # With no Name, the first column must be free to hold one, and not the margin of a Markdown table.
    free = bool(row and not stat_named(row[0]) and (row[0] or row[-1]))
    return (
        free and sum(1 for cell in row if stat_named(cell)) > 2 and all(number(cell) is None for cell in row)
    )


def _name_column(header: Row) -> int:
    named = [place for place, cell in enumerate(header) if column_named(cell) is Column.NAME]
    return min(named, key=lambda place: "name" not in key(header[place]), default=0)


def _is_person(row: Row, name_at: int) -> bool:
    """Whether a row has a name, and is no total, comment or footnote."""
    name = row[name_at].strip() if name_at < len(row) else ""
    remark = len(row) == 1 and re.search("^#|[:%]", name)
    return bool(name.strip("-") and key(name) not in _SUMS and not remark)


def _person(header: Row, row: Row, name_at: int) -> Draft:
    draft = Draft(row[name_at])
    for place, (title, cell) in enumerate(zip(header, row, strict=False)):
        if place != name_at and cell.strip():
            _read_cell(draft, line(title), cell)
    if surplus := [cell for cell in row[len(header) :] if cell.strip()]:
        draft.skip(
            f"“{excerpt(', '.join(surplus))}” lies beyond the last column, so the row may have slipped."
        )
    if not draft.role_stated and (draft.player or draft.archetype or _has_pulp_hp(draft)):
        draft.role = Role.HERO
    return draft


def _has_pulp_hp(draft: Draft) -> bool:
    con, siz = draft.numbers.get("CON"), draft.numbers.get("SIZ")
    return bool(con and siz and draft.numbers.get("max HP") == hit_points(con, siz, pulp=True))


def skill_titled(title: str) -> str | None:
    """The skill that a column of numbers holds, going by its title."""
    if title.startswith(SKILL_PREFIX):
        return title.removeprefix(SKILL_PREFIX)
    if stat_named(title) or column_named(title) or key(title) in _NOT_SKILLS:
        return None
    return skill_name(title.removesuffix("(%)").rstrip("% ").replace("_", " "))


def _read_cell(draft: Draft, title: str, cell: str) -> None:
    if label := stat_named(title):
        draft.state_in_full(label, cell)
    elif column := column_named(title):
        _read_column(draft, column, title, cell)
    elif (skill := skill_titled(title)) and (known_skill(skill) or _SCORE.fullmatch(line(cell))):
        draft.learn(skill, cell)
    else:
        draft.tell(title or "Also", cell)


def _read_column(draft: Draft, column: Column, title: str, cell: str) -> None:
    # This program ends each item with a line break, so that its commas are its own.
    listed = [line(item) for item in cell.split("\n")] if "\n" in cell else items(cell)
    match column:
        case Column.ROLE if role := _choice(Role, _ROLES.get(key(cell), cell)):
            draft.role, draft.role_stated = role, True
        case Column.WOUNDS if wounds := _choice(Wounds, cell):
            draft.wounds = wounds
        case Column.POST:
            draft.post = stated(cell)
        case Column.ROLE if not draft.post:
            draft.post = stated(cell)
        case Column.PLAYER:
            draft.player = stated(cell)
        case Column.ARCHETYPE:
            draft.archetype = stated(cell)
        case Column.ARMOUR:
            draft.state("Armour", cell)
        case Column.ATTACKS_PER_ROUND:
            draft.attacks_per_round = stated(cell)
        case Column.SAN_LOSS:
            draft.san_loss = stated(cell)
        case Column.PULP_HP:
            draft.pulp_hp = key(cell) in ("yes", "true", "1", "x")
        case Column.SKULL:
            draft.has_skull = key(cell) not in ("no", "false", "0")
        case Column.TALENTS:
            draft.talents += listed
        case Column.SPELLS:
            draft.spells += listed
        case Column.GEAR:
            draft.gear += listed
        case Column.TICKS:
            draft.ticks |= set(filter(None, listed))
        case Column.CONDITIONS if all(conditions := [_choice(Condition, name) for name in items(cell)]):
            draft.conditions |= set(filter(None, conditions))
        case Column.WEAPONS | Column.SKILLS:
            _read_scores(draft, cell, Section.COMBAT if column is Column.WEAPONS else Section.SKILLS)
        case Column.NOTES:
            draft.story.insert(0, text(cell))
        case _:
            draft.tell(title, cell)


def _choice(kind: type[Choice], cell: str) -> Choice | None:
    return next((member for member in kind if key(member) == key(cell)), None)


def _read_scores(draft: Draft, cell: str, section: Section) -> None:
    scores = Scores()
    for written in cell.split("\n"):
        if weapon := weapon_in(written):
            draft.attacks.append(weapon)
        else:
            read_scores(cleaned(written), section, scores)
    for skill, value in scores.skills:
        draft.learn(skill, value)
    draft.attacks += scores.attacks
    for leftover in filter(key, scores.leftovers):
        if stated(leftover):
            draft.tell(section.name.capitalize(), leftover)
            draft.skip(f"“{excerpt(leftover)}” is kept in the notes only.")
