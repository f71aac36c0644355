"""Game sessions: the start of a night's play."""

from datetime import date

from ..store.models import GameSessionRow
from . import deeds, roster
from .playing import Done, Order, perform
from .work import Work


def start(work: Work, recovery: Order, present: tuple[int, ...]) -> Done:
    """Open the next game session with these heroes at the table, and their Luck recovery."""
    work.campaign.session += 1
    work.add(GameSessionRow(number=work.campaign.session, played_on=date.today().isoformat()))
    work.log(f"Session {work.campaign.session} begins.", "story")
    roster.set_present(work, present)
    deeds.close_all(work)
    return perform(work, recovery)
