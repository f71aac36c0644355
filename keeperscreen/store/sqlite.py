"""Connecting to a file, and SQLite's troubles with it in plain words."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from secrets import token_hex

import msgspec
from sqlalchemy import Engine, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from ..rules.errors import Refusal
from ..rules.words import excerpt

LOCK_WAIT_SECONDS = 2

_CAUSES = {
    sqlite3.SQLITE_FULL: "cannot be saved, because the disk is full",
    sqlite3.SQLITE_READONLY: "cannot be saved, because it or its folder is read-only",
    sqlite3.SQLITE_BUSY: "is being used by another program; try again in a moment",
    sqlite3.SQLITE_IOERR: "cannot be read or saved, because its drive is not answering",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened, because it or its folder is gone or closed to you",
    sqlite3.SQLITE_CORRUPT: "is damaged, or its drive has failed",  # SQLite takes a failed read for damage.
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
    except (json.JSONDecodeError, msgspec.DecodeError) as error:
        raise FileTrouble(f"{path.name} is damaged: {excerpt(str(error), 90)}.") from error


def connect(path: Path) -> sqlite3.Connection:
    """A connection that never creates the file and leaves transactions to us."""
    uri = f"{path.resolve().as_uri()}?mode=rw"
    connection = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=LOCK_WAIT_SECONDS)
    connection.execute("PRAGMA trusted_schema = OFF")
    return connection


def engine_on(connection: sqlite3.Connection) -> Engine:
    return create_engine(
        "sqlite://",
        creator=lambda: connection,
        poolclass=StaticPool,
        json_serializer=partial(json.dumps, ensure_ascii=False),
        json_deserializer=msgspec.json.decode,
    )


@contextmanager
def new_file(path: Path, *, replace: bool = False) -> Iterator[Path]:
    """An empty draft beside `path`, which takes its name only once it is whole."""
    draft = path.parent / f".{token_hex(6)}.draft"
    try:
        if not replace and path.exists():
            raise FileTrouble(f"{path} already exists, and is never overwritten.")
        draft.touch()
        try:
            with plain_words(path):
                yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileTrouble(f"{path} cannot be made: {error.strerror}.") from None


def copy(source: sqlite3.Connection, path: Path) -> None:
    """Through the backup API, which copies one moment of the file whoever else is writing."""
    with new_file(path) as draft, closing(connect(draft)) as target:
        source.backup(target, progress=_give_up_if_busy)


def _give_up_if_busy(status: int, remaining: int, total: int) -> None:
    """Python would try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise FileTrouble(f"The campaign {_CAUSES[sqlite3.SQLITE_BUSY]}.")
