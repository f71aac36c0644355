"""A first draft of a game session's recap, in Markdown, from the journal's notable lines."""

import re

from sqlalchemy import func, select

from ..store.models import JournalRow, LuckRow
from . import roster
from .clock import spoken
from .journal import lines
from .work import Work

ALWAYS_NOTABLE = ("story", "note")


def _as_text(text: str) -> str:
    """So that a name such as `*Star*` or `<b>` reads as it was typed."""
    return re.sub(r"([\\`*_\[\]<>#|])", r"\\\1", " ".join(text.split()))


def draft(work: Work, number: int) -> str:
    notable = JournalRow.notable | JournalRow.kind.in_(ALWAYS_NOTABLE)
    events = work.session.scalars(
        select(JournalRow.text).filter_by(session=number).where(notable).order_by(JournalRow.id)
    )
    times = [line.clock for line in lines(work, session=number)]
    spent = dict(
        work.session.execute(
            select(LuckRow.character_id, func.sum(-LuckRow.amount))
            .where(LuckRow.session == number, LuckRow.amount < 0)
            .group_by(LuckRow.character_id)
        ).all()
    )
    parts = [f"# {_as_text(work.campaign.name)}: session {number}"]
    if times:
        parts.append(" to ".join(dict.fromkeys(map(spoken, (times[0], times[-1])))))
    parts += [
        "## What happened",
        "\n".join(f"- {_as_text(text)}" for text in events) or "Nothing of note yet.",
    ]
    standing = []
    for hero in roster.party(work):
        pools = [
            f"{name} {value}"
            for name, value in (("HP", hero.hp), ("SAN", hero.san), ("Luck", hero.luck))
            if value is not None
        ]
        spending = [f"{spent[hero.id]} Luck spent"] if hero.id in spent else []
        standing.append(
            f"- **{_as_text(hero.name)}**: {', '.join([*pools, *spending, *sorted(hero.conditions)])}"
        )
    return "\n\n".join([*parts, *(["## The heroes", "\n".join(standing)] if standing else [])]) + "\n"
