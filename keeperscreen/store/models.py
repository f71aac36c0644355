"""The tables of a campaign file.

Undo keeps row images as JSON, which cannot hold BLOBs and rounds floats, so every column of a
tracked table is an integer or text. A change here needs an Alembic revision.
"""

from typing import Any, ClassVar

from sqlalchemy import JSON, ForeignKey, MetaData, Text, func, select
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

Document = dict[str, Any]


class Row(DeclarativeBase):
    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        str: Text,
        Document: JSON,
        list[Document]: JSON,
        list[str]: JSON,
        list[int]: JSON,
    }
    # Stored fights and deeds name characters by id, so no id is ever used twice.
    __table_args__: Any = {"sqlite_autoincrement": True}  # noqa: RUF012

    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)


def owned_by(table: str) -> Any:
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), index=True)


def refers_to(table: str) -> Any:
    return mapped_column(ForeignKey(f"{table}.id", ondelete="SET NULL"), index=True)


class CampaignRow(Row):
    """The one row about the campaign as a whole."""

    __tablename__ = "campaign"

    name: Mapped[str]
    organisation: Mapped[str] = mapped_column(default="")
    switches: Mapped[Document] = mapped_column(default=dict)
    """Only those that the Keeper has set; the rest are at their defaults."""
    house_rules: Mapped[Document] = mapped_column(default=dict)
    session: Mapped[int] = mapped_column(default=0)
    clock: Mapped[str]


class GameSessionRow(Row):
    __tablename__ = "game_sessions"

    number: Mapped[int]
    played_on: Mapped[str]
    ended: Mapped[bool] = mapped_column(default=False)
    recap: Mapped[str] = mapped_column(default="")


class LuckRow(Row):
    """A line of the ledger. Luck is stored nowhere else: a balance is the sum of these."""

    __tablename__ = "luck"

    character_id: Mapped[int] = owned_by("characters")
    amount: Mapped[int]
    why: Mapped[str]
    session: Mapped[int]


class CharacterRow(Row):
    __tablename__ = "characters"

    # Their place in the campaign.
    retired: Mapped[bool] = mapped_column(default=False)
    present: Mapped[bool] = mapped_column(default=True)
    template: Mapped[bool] = mapped_column(default=False)
    fight_id: Mapped[int | None] = owned_by("fights")
    """Set for a foe made for one fight, who goes when it ends."""
    department: Mapped[str] = mapped_column(default="")
    status: Mapped[str] = mapped_column(default="on duty")
    portrait: Mapped[str | None]
    formulas: Mapped[Document] = mapped_column(default=dict)
    """The dice by which a template rolls each copy's characteristics."""

    # The fields of `rules.character.Sheet`.
    name: Mapped[str]
    role: Mapped[str] = mapped_column(index=True)
    characteristics: Mapped[Document]
    skills: Mapped[Document]
    max_hp: Mapped[int | None]
    max_mp: Mapped[int | None]
    mov: Mapped[int | None]
    build: Mapped[int | None]
    db: Mapped[str | None]
    armour: Mapped[int | None]
    attacks_per_round: Mapped[str]
    wounds: Mapped[str | None]
    pulp_hp: Mapped[bool]
    has_skull: Mapped[bool]
    san_loss: Mapped[str]
    talents: Mapped[list[str]]
    spells: Mapped[list[str]]
    gear: Mapped[list[str]]
    post: Mapped[str]
    player: Mapped[str]
    archetype: Mapped[str]
    notes: Mapped[str]

    # The fields of `rules.character.Character`.
    hp: Mapped[int | None]
    mp: Mapped[int | None]
    san: Mapped[int | None]
    weapons: Mapped[list[Document]]
    conditions: Mapped[list[str]]
    ticks: Mapped[list[str]]
    owed: Mapped[list[str]]
    rounds_awake: Mapped[int]
    burn: Mapped[int]
    ward: Mapped[int]
    injury: Mapped[Document]
    mind: Mapped[Document]


LUCK_BALANCE = (
    select(func.sum(LuckRow.amount)).where(LuckRow.character_id == CharacterRow.id).scalar_subquery()
)


class JournalRow(Row):
    __tablename__ = "journal"

    text: Mapped[str]
    kind: Mapped[str]
    people: Mapped[list[int]]
    opens: Mapped[bool]
    """Whether it is the first line of its action."""
    notable: Mapped[bool]
    session: Mapped[int] = mapped_column(index=True)
    clock: Mapped[str]


class DeedRow(Row):
    """A recent action with its dice, so that Luck can still be spent on it."""

    __tablename__ = "deeds"

    kind: Mapped[str]
    rollers: Mapped[list[int]]
    record: Mapped[str]


class WeaponRow(Row):
    """A weapon that the Keeper has added to the catalogue."""

    __tablename__ = "weapons"

    weapon: Mapped[Document]


class FightRow(Row):
    """A fight or chase that has been started. One is running, and any others are paused.

    They share a table because either can turn into the other, keeping the foes that were made for it.
    """

    __tablename__ = "fights"

    name: Mapped[str]
    is_chase: Mapped[bool] = mapped_column(default=False)
    running: Mapped[bool]
    state: Mapped[Document]


class PlanRow(Row):
    """A prepared fight."""

    __tablename__ = "fight_plans"

    name: Mapped[str]
    scenario_id: Mapped[int | None] = refers_to("scenarios")


class PlannedFoeRow(Row):
    __tablename__ = "planned_foes"

    plan_id: Mapped[int] = owned_by("fight_plans")
    character_id: Mapped[int] = owned_by("characters")
    number: Mapped[int]


class ChasePlanRow(Row):
    """A prepared chase."""

    __tablename__ = "chase_plans"

    name: Mapped[str]
    scenario_id: Mapped[int | None] = refers_to("scenarios")
    state: Mapped[Document]
    numbers: Mapped[Document] = mapped_column(default=dict)
    """By a runner's id, how many of them there are, where it is more than one."""


class ScenarioRow(Row):
    __tablename__ = "scenarios"

    name: Mapped[str]
    status: Mapped[str]
    notes: Mapped[str] = mapped_column(default="")


class AssignmentRow(Row):
    __tablename__ = "assignments"

    scenario_id: Mapped[int] = owned_by("scenarios")
    character_id: Mapped[int] = owned_by("characters")


class SceneRow(Row):
    """A scene, a place or a conclusion: anything that a clue can lead to."""

    __tablename__ = "scenes"

    scenario_id: Mapped[int] = owned_by("scenarios")
    kind: Mapped[str]
    name: Mapped[str]
    notes: Mapped[str] = mapped_column(default="")
    reached: Mapped[bool] = mapped_column(default=False)


class ClueRow(Row):
    __tablename__ = "clues"

    scenario_id: Mapped[int] = owned_by("scenarios")
    text: Mapped[str]
    scene_id: Mapped[int | None] = refers_to("scenes")
    leads_to_id: Mapped[int | None] = refers_to("scenes")
    finder_id: Mapped[int | None] = refers_to("characters")
    found_in_session: Mapped[int | None]
    found_at: Mapped[str | None]


class EventRow(Row):
    __tablename__ = "events"

    scenario_id: Mapped[int] = owned_by("scenarios")
    text: Mapped[str]
    due: Mapped[str]
    dealt_with: Mapped[bool] = mapped_column(default=False)


class HandoutRow(Row):
    __tablename__ = "handouts"

    scenario_id: Mapped[int] = owned_by("scenarios")
    name: Mapped[str]
    text: Mapped[str] = mapped_column(default="")
    picture: Mapped[str | None]


class RelicRow(Row):
    __tablename__ = "relics"

    name: Mapped[str]
    number: Mapped[str] = mapped_column(default="")
    picture: Mapped[str | None]
    known: Mapped[str] = mapped_column(default="")
    provenance: Mapped[str] = mapped_column(default="")
    notes: Mapped[str] = mapped_column(default="")
    mp_cost: Mapped[str] = mapped_column(default="")
    san_cost: Mapped[str] = mapped_column(default="")
    luck_cost: Mapped[str] = mapped_column(default="")
    charges: Mapped[int | None]
    tome: Mapped[bool] = mapped_column(default=False)
    reading_time: Mapped[str] = mapped_column(default="")
    mythos_gain: Mapped[str] = mapped_column(default="")


class PropertyRow(Row):
    """One truth about a relic."""

    __tablename__ = "relic_properties"

    relic_id: Mapped[int] = owned_by("relics")
    text: Mapped[str]
    revealed: Mapped[bool] = mapped_column(default=False)


class CustodyRow(Row):
    """A change of hands. A relic's holder is whoever its latest row names."""

    __tablename__ = "custody"

    relic_id: Mapped[int] = owned_by("relics")
    character_id: Mapped[int | None] = refers_to("characters")
    holder: Mapped[str]
    """A place, or the character's name as it then was."""
    how: Mapped[str]
    session: Mapped[int]
    clock: Mapped[str]


class PictureRow(Row):
    """Other rows name a picture by its digest. It never changes, so undo has no need to track it."""

    __tablename__ = "pictures"

    digest: Mapped[str] = mapped_column(index=True, unique=True)
    data: Mapped[bytes]


class UndoStepRow(Row):
    __tablename__ = "undo_steps"

    label: Mapped[str]
    undone: Mapped[bool]


class UndoImageRow(Row):
    """One row before and after a change. An insert has no `before`, and a delete no `after`."""

    __tablename__ = "undo_images"

    step_id: Mapped[int] = owned_by("undo_steps")
    table_name: Mapped[str]
    before: Mapped[str | None]
    after: Mapped[str | None]


_UNTRACKED = ("pictures", "undo_steps", "undo_images")
TRACKED = {name: table for name, table in Row.metadata.tables.items() if name not in _UNTRACKED}
