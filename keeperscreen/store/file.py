"""Making, opening and closing a `.keeper` file, and its transactions."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import Engine, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from ..rules.errors import Refusal
from ..rules.words import excerpt
from .history import install_triggers

APPLICATION_ID = int.from_bytes(b"KPSC")
REVISIONS = ("0001",)
"""Every format, oldest first, so that a current file is known without loading Alembic."""
LOCK_WAIT_SECONDS = 2

_CAUSES = {
    sqlite3.SQLITE_FULL: "cannot be saved, because the disk is full",
    sqlite3.SQLITE_READONLY: "cannot be saved, because it is read-only or has been moved",
    sqlite3.SQLITE_BUSY: "is being used by another program; try again in a moment",
    sqlite3.SQLITE_IOERR: "cannot be read or saved, because its drive is not answering",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened, because it or its folder is gone or closed to you",
    sqlite3.SQLITE_CORRUPT: "is damaged",
    sqlite3.SQLITE_NOTADB: "is not a Keeper's Screen campaign",
}


class FileTrouble(Refusal):
    """The file or its drive is at fault, and not what was asked of it."""


@contextmanager
def plain_words(path: Path) -> Iterator[None]:
    """Turn SQLite's troubles with a file into a sentence. Its other errors are bugs, and pass."""
    try:
        yield
    except (sqlite3.Error, DBAPIError) as error:
        code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
        if code not in _CAUSES:
            raise
        raise FileTrouble(f"{path.name} {_CAUSES[code]}.") from error


def connect(path: Path) -> sqlite3.Connection:
    """A connection that never creates the file and leaves transactions to us."""
    uri = f"{path.resolve().as_uri()}?mode=rw"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=LOCK_WAIT_SECONDS)


def engine_on(connection: sqlite3.Connection) -> Engine:
    return create_engine(
        "sqlite://",
        creator=lambda: connection,
        poolclass=StaticPool,
        json_serializer=partial(json.dumps, ensure_ascii=False),
    )


def revision_of(path: Path) -> str:
    """The format of a campaign file. Anything else is refused, and left untouched."""
    try:
        found = path.is_file()
    except OSError as error:
        raise FileTrouble(f"{excerpt(path.name)} cannot be opened: {error.strerror}.") from None
    if not found:
        raise FileTrouble(
            f"{path} is a folder, not a campaign." if path.is_dir() else f"There is no file {path}."
        )
    with plain_words(path), closing(connect(path)) as connection:
        if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise FileTrouble(f"{path.name} is not a Keeper's Screen campaign.")
        versioned = connection.execute("PRAGMA table_info(alembic_version)").fetchall()
        row = versioned and connection.execute("SELECT version_num FROM alembic_version").fetchone()
    if not row:
        raise FileTrouble(f"{path.name} is damaged.")
    revision: str = row[0]
    if revision not in REVISIONS:
        raise FileTrouble(f"{path.name} was saved by a newer Keeper's Screen; update this one to open it.")
    return revision


def _upgrade(path: Path) -> None:
    from .migrations import upgrade  # Alembic takes 150 ms to load, which a current file is spared.

    with plain_words(path), closing(connect(path)) as connection:
        upgrade(connection)


def create(path: Path) -> None:
    """Make an empty campaign file, never over an existing one."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise FileTrouble(f"{path} already exists, and is never overwritten.") from None
    except OSError as error:
        raise FileTrouble(f"{path} cannot be made: {error.strerror}.") from None
    try:
        _upgrade(path)
    except BaseException:
        path.unlink()
        raise


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        if revision_of(path) != REVISIONS[-1]:
            _upgrade(path)
        self._connection = connect(path)
        self._engine = engine_on(self._connection)
        try:
            with plain_words(path):
                # The rollback journal, not WAL: a copy of the one file must hold every commit.
                self._connection.executescript(
                    "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;"
                    "PRAGMA trusted_schema = OFF"
                )
                install_triggers(self._connection)
        except BaseException:
            self.close()
            raise

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[Session]:
        """A session that is rolled back unless it is committed."""
        with plain_words(self.path), Session(self._engine, expire_on_commit=False) as session:
            session.connection().exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield session
            finally:
                # SQLite keeps a transaction open when its COMMIT is refused, but SQLAlchemy thinks it over.
                self._connection.rollback()

    def outside_changes(self) -> int:
        """A number that changes whenever another process has written to the file."""
        with plain_words(self.path):
            return int(self._connection.execute("PRAGMA data_version").fetchone()[0])

    def close(self) -> None:
        self._engine.dispose()
        self._connection.close()
