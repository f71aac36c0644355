"""What a command or query is handed: its view of the campaign, which queries share between commits."""

from collections.abc import Callable, Iterable
from functools import cached_property, wraps
from random import Random
from typing import TypeVar, TypeVarTuple, cast

import msgspec
from sqlalchemy import select
from sqlalchemy.orm import Session

from ..rules.character import Character
from ..rules.chases.state import Chase
from ..rules.combat.fight import Fight
from ..rules.errors import Refusal
from ..rules.outcome import House, Table
from ..rules.switches import OPTIONS, Switch
from ..store.models import CampaignRow, FightRow, JournalRow, Row
from .cast import Cast
from .clock import to_minutes

_Row = TypeVar("_Row", bound=Row)
_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")
LONGEST_NAME = 200
_CAMPAIGN = select(CampaignRow)
_RUNNING = select(FightRow).filter_by(running=True)


def remembered(query: "Callable[[Work, *_Arguments], _Answer]") -> "Callable[[Work, *_Arguments], _Answer]":
    """For a query that many views ask: they share one answer until the next commit, and must not alter it."""

    @wraps(query)
    def ask(work: "Work", *args: *_Arguments) -> _Answer:
        if work.answers is None:
            return query(work, *args)
        if (query, args) not in work.answers:
            work.answers[query, args] = query(work, *args)
        return cast(_Answer, work.answers[query, args])

    return ask


class Work:
    def __init__(
        self,
        session: Session,
        rng: Random,
        known: dict[int, Character],
        answers: dict[object, object] | None = None,
    ) -> None:
        self.answers = answers
        """Those of `remembered` queries. A command has none, since it changes them as it goes."""
        self.session = session
        self.rng = rng
        self.cast = Cast(session, known)
        self.lines: list[str] = []
        self.continues = False
        self.milestone = ""
        """Why the campaign is to be backed up once this command is stored, if it is."""

    @cached_property
    def campaign(self) -> CampaignRow:
        return self.session.scalars(_CAMPAIGN).one()

    @property
    def switches(self) -> frozenset[Switch]:
        chosen = self.campaign.switches
        return frozenset(switch for switch, option in OPTIONS.items() if chosen.get(switch, option.default))

    @property
    def house(self) -> House:
        return msgspec.convert(self.campaign.house_rules, House)

    @remembered
    def running(self) -> FightRow | None:
        """The fight or chase that is on."""
        return self.session.scalars(_RUNNING).first()

    def running_fight(self) -> FightRow | None:
        row = self.running()
        return None if row is None or row.is_chase else row

    @remembered
    def table(self) -> Table:
        row = self.running()
        fight = msgspec.convert(row.state, Fight) if row and not row.is_chase else None
        chase = msgspec.convert(row.state, Chase) if row and row.is_chase else None
        self.cast.several(each.id for each in (fight.fighters if fight else chase.runners if chase else ()))
        return Table(self.cast, fight, self.switches, self.house, to_minutes(self.campaign.clock), chase)

    def get(self, kind: type[_Row], row_id: int) -> _Row:
        row = self.session.get(kind, row_id)
        if row is None:
            raise Refusal("That is no longer in the campaign.")
        return row

    def add(self, row: _Row) -> _Row:
        """Insert a row, so that it has its id."""
        self.session.add(row)
        self.session.flush()
        return row

    def log(
        self, text: str, kind: str = "prep", people: Iterable[int] = (), *, notable: bool = False
    ) -> None:
        """Write a journal line. A command's first one names its undo step."""
        self.lines.append(text)
        campaign = self.campaign
        self.session.add(
            JournalRow(
                text=text,
                kind=kind,
                people=sorted(people),
                opens=len(self.lines) == 1,
                notable=notable,
                session=campaign.session,
                clock=campaign.clock,
            )
        )

    def log_typing(self, text: str, people: Iterable[int] = ()) -> None:
        """Text is saved as it is typed, but a spell of typing is one line and one undo step."""
        self.continues = True
        if text == self.session.scalar(select(JournalRow.text).order_by(JournalRow.id.desc()).limit(1)):
            self.lines.append(text)
        else:
            self.log(text, people=people)


def worded(text: str, what: str) -> str:
    if not text.strip():
        raise Refusal(f"{what} needs some text.")
    return text.strip()


def named(text: str, what: str) -> str:
    """A name with its spacing tidied, refused if there is none or too much of it."""
    name = " ".join(text.split())
    if not name:
        raise Refusal(f"{what} needs a name.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A name has at most {LONGEST_NAME} characters.")
    return name
