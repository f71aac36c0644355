"""The one way into a campaign. A command is one transaction, one undo step and one report of change."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Concatenate, ParamSpec, Self, TypeVar

from ..rules.character import Character
from ..rules.errors import Refusal
from ..store import history
from ..store.file import CampaignFile, create
from ..store.models import TRACKED, CampaignRow
from .work import Work

P = ParamSpec("P")
R = TypeVar("R")

SUFFIX = ".keeper"
FIRST_MORNING = "1934-03-12T09:00"
EVERYTHING = frozenset(TRACKED)


def storable(text: str) -> str:
    """Text from the operating system, with a ? for each byte that was not UTF-8."""
    return text.encode(errors="replace").decode()


class Campaign:
    def __init__(self, path: Path, rng: Random | None = None) -> None:
        self.path = path
        self.rng = rng or Random()
        self.on_change: Callable[[frozenset[str]], None] = lambda tables: None
        """Called after each commit with the tables that it touched."""
        self._file = CampaignFile(path)
        self._known: dict[int, Character] = {}
        self._outside = self._reported = self._file.outside_changes()

    @classmethod
    def create(cls, path: Path, fill: Callable[[Work], None] | None = None) -> Self:
        """A new campaign, named after its file. What `fill` puts in it cannot be undone."""
        create(path)
        campaign = cls(path)
        try:
            with campaign._file.transaction(writing=True) as session:
                session.add(CampaignRow(name=storable(path.stem), clock=FIRST_MORNING))
                if fill:
                    fill(Work(session, campaign.rng, {}))
                session.commit()
        except BaseException:
            campaign.close()
            path.unlink()
            raise
        return campaign

    def read(self, query: Callable[Concatenate[Work, P], R], /, *args: P.args, **kwargs: P.kwargs) -> R:
        """Run a query. It returns frozen values, never rows."""
        with self._file.transaction() as session:
            return query(Work(session, self.rng, self._fresh_characters()), *args, **kwargs)

    def run(self, command: Callable[Concatenate[Work, P], R], /, *args: P.args, **kwargs: P.kwargs) -> R:
        """Run a command and commit it. If it raises, nothing has changed."""
        with self._file.transaction(writing=True) as session:
            work = Work(session, self.rng, dict(self._fresh_characters()))
            step = history.begin_step(session)
            result = command(work, *args, **kwargs)
            touched = history.end_step(session, step, next(iter(work.lines), ""), continues=work.continues)
            if not touched:
                return result
            assert work.lines, f"{command} changed the campaign without a journal line"
            session.commit()
        self._changed(touched)
        return result

    def undo(self) -> str:
        return self._travel("undo")

    def redo(self) -> str:
        return self._travel("redo")

    def labels(self) -> history.Labels:
        """What undo and redo would each do."""
        return self.read(lambda work: history.labels(work.session))

    def notice_outside_changes(self) -> None:
        """Report whatever another window or the command line has written since the last look."""
        if (version := self._file.outside_changes()) != self._reported:
            self._reported = version
            self._changed(EVERYTHING)

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _travel(self, direction: str) -> str:
        with self._file.transaction(writing=True) as session:
            step = history.travel(session, redo=direction == "redo")
            if step is None:
                raise Refusal(f"There is nothing to {direction}.")
            session.commit()
        label, touched = step
        self._changed(touched)
        return label

    def _fresh_characters(self) -> dict[int, Character]:
        if (version := self._file.outside_changes()) != self._outside:
            self._outside = version
            self._known.clear()
        return self._known

    def _changed(self, tables: frozenset[str]) -> None:
        if tables & {"characters", "luck"}:
            self._known.clear()
        self.on_change(tables)
