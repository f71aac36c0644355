"""An open `.keeper` file, and its transactions."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy.orm import Session

from . import search
from .backups import back_up
from .formats import REVISIONS, revision_of
from .history import History
from .sqlite import FileTrouble, connect, copy, engine_on, plain_words

CACHE_KIB = 4096
"""Enough for the sheets of a thousand characters, which every action looks through."""


def upgrade(path: Path, to: str = REVISIONS[-1]) -> None:
    from . import migrations  # Alembic takes 150 ms to load, which a current file is spared.

    with closing(connect(path)) as connection:
        migrations.upgrade(connection, to)


def bring_up_to_date(path: Path) -> None:
    """Refuse what is not a whole campaign, and migrate one of an earlier format once it is backed up."""
    if revision_of(path) == REVISIONS[-1]:
        return
    with plain_words(path), closing(connect(path)) as connection:
        back_up(connection, path, "before an upgrade")
    try:
        with plain_words(path):
            upgrade(path, REVISIONS[-1])
    except FileTrouble:
        raise
    except Exception as error:
        raise FileTrouble(f"{path.name} could not be brought up to date, and is left as it was.") from error


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        with plain_words(path):
            self._connection = connect(path)
        self._engine = engine_on(self._connection)
        self.session = Session(self._engine, expire_on_commit=False)
        self._identity = self._stamp = self._look()
        self._rewrites = 0
        self._has_triggers = False
        try:
            with plain_words(path):
                self.session.connection()  # SQLAlchemy rolls back whatever is open when it first connects.
                # The rollback journal, not WAL: a copy of the one file must hold every commit.
                self._connection.executescript(
                    "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;"
                    f"PRAGMA cache_size = -{CACHE_KIB}"
                )
                self.history = History(self._connection)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[None]:
        """One moment of the file, even of one that has gone. `session` keeps the rows that it has loaded."""
        written = self._connection.total_changes
        with self._transaction(writing=False):
            yield
            self.session.flush()
            assert self._connection.total_changes == written, "A query has tried to write"

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """It begins and ends with no rows loaded, and is rolled back unless it is committed."""
        self.check_in_place()
        self._install_triggers()
        self.session.expunge_all()
        with self._transaction(writing=True), self.session:
            yield self.session

    def has_written(self) -> bool:
        """Whether the step has changed a row yet, in the file or only in the session."""
        session = self.session
        return self.history.step_has_changes or bool(session.new or session.dirty or session.deleted)

    def commit(self) -> None:
        self.session.flush()
        self._connection.commit()

    def check_in_place(self) -> None:
        now = self._look()
        if now is None:
            raise FileTrouble(f"{self.path.name} has been moved or deleted, or its drive has gone.")
        if self._identity and not os.path.samestat(now, self._identity):
            raise FileTrouble(f"{self.path.name} has been replaced by another file, as a sync program might.")

    def outside_changes(self) -> tuple[int, int]:
        """A value that changes whenever another process has written to the file."""
        with plain_words(self.path):
            if not self._connection.in_transaction:
                self._notice_rewriting()
            return self._connection.execute("PRAGMA data_version").fetchone()[0], self._rewrites

    def save_copy(self, path: Path) -> None:
        copy(self._connection, path)

    def back_up(self, why: str, *, only_if_changed: bool = False) -> None:
        self.check_in_place()
        back_up(self._connection, self.path, why, only_if_changed=only_if_changed)

    def close(self) -> None:
        self.session.close()
        self._engine.dispose()
        self._connection.close()

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[None]:
        with plain_words(self.path):
            self._notice_rewriting()
            self._connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield
            finally:
                self._connection.rollback()  # SQLite keeps a transaction open when its COMMIT is refused.
                if writing:
                    self._stamp = self._look()

    def _install_triggers(self) -> None:
        """At the first write, which spares the start. If the file is busy, the next tries again."""
        if not self._has_triggers:
            with plain_words(self.path):
                self.history.install_triggers()
                search.install_triggers(self._connection)
            self._has_triggers = True

    def _look(self) -> os.stat_result | None:
        try:
            return self.path.stat()
        except OSError:
            return None

    def _notice_rewriting(self) -> None:
        """A copy written over the file can have SQLite's own count of changes, and pass for the same."""
        now = self._look()
        if now and self._stamp and now.st_mtime_ns != self._stamp.st_mtime_ns:
            self._stamp = now
            self._rewrites += 1
            self._connection.execute("PRAGMA shrink_memory")
