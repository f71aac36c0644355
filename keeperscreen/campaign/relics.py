"""Relics, and whose hands they have passed through."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import func, select

from ..rules.formula import parse_formula
from ..rules.sanity import parse_loss
from ..store.models import CharacterRow, CustodyRow, RelicRow
from .work import Work, named


class Custody(NamedTuple):
    who: int | None
    holder: str
    how: str
    session: int
    clock: datetime


class Relic(NamedTuple):
    id: int
    name: str
    powers: str
    mp_cost: str
    san_cost: str
    other_cost: str
    notes: str
    custody: list[Custody]

    @property
    def holder(self) -> Custody | None:
        return self.custody[-1] if self.custody else None


def relics(work: Work) -> list[Relic]:
    found = {
        row.id: Relic(row.id, row.name, row.powers, row.mp_cost, row.san_cost, row.other_cost, row.notes, [])
        for row in work.session.scalars(select(RelicRow))
    }
    holder = func.coalesce(CharacterRow.name, CustodyRow.holder)
    for row, name in work.session.execute(
        select(CustodyRow, holder).outerjoin(CharacterRow).order_by(CustodyRow.id)
    ):
        change = Custody(row.character_id, name, row.how, row.session, datetime.fromisoformat(row.clock))
        found[row.relic_id].custody.append(change)
    return list(found.values())


def create(work: Work, name: str) -> int:
    row = work.add(RelicRow(name=named(name, "A relic")))
    work.log(f"A relic is catalogued: {row.name}.")
    return row.id


def edit(work: Work, relic_id: int, field: str, text: str) -> None:
    """Change the name, the powers, the notes or one of the costs."""
    row = work.get(RelicRow, relic_id)
    if field == "name":
        text = named(text, "A relic")
    elif text and field == "mp_cost":
        parse_formula(text)
    elif text and field == "san_cost":
        parse_loss(text)
    setattr(row, field, text)
    work.log_typing(f"The entry for {row.name} is edited.")


def hand_over(work: Work, relic_id: int, to: int | str, how: str = "") -> None:
    """To a character by id, or to a place by name."""
    relic, campaign = work.get(RelicRow, relic_id), work.campaign
    who = to if isinstance(to, int) else None
    holder = work.cast.one(to).name if isinstance(to, int) else named(to, "A holder or place")
    how = how.strip()
    work.add(
        CustodyRow(
            relic_id=relic_id,
            character_id=who,
            holder=holder,
            how=how,
            session=campaign.session,
            clock=campaign.clock,
        )
    )
    work.log(f"{relic.name} passes to {holder}{f': {how}' if how else ''}.", "story", [who] if who else [])


def remove(work: Work, relic_id: int) -> None:
    row = work.get(RelicRow, relic_id)
    work.session.delete(row)
    work.log(f"The relic {row.name} is deleted.")
