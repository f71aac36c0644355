"""Every row of a campaign as JSON's values, and a new file made from them."""

import json
import sqlite3
from base64 import b64decode, b64encode
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import CompoundSelect, select
from sqlalchemy.orm import Session

from ..rules.words import excerpt
from . import search
from .file import upgrade
from .formats import REVISIONS, TRACKED, columns
from .models.every import METADATA
from .models.story import PictureRow
from .sqlite import FileTrouble, connect

Tables = dict[str, list[dict[str, Any]]]
# The journal names people who have since gone, whose ids must not be given out again.
_KEEP_IDS_APART = """
    UPDATE sqlite_sequence
    SET seq = max(seq, (SELECT coalesce(max(value), 0) FROM journal, json_each(people)))
    WHERE name = 'characters'
"""


def dump(session: Session, pictures: CompoundSelect[Any]) -> Tables:
    """All but the undo history, with only the pictures whose digests `pictures` selects."""
    tables = {
        name: [dict(row) for row in session.execute(select(METADATA.tables[name]).order_by("id")).mappings()]
        for name in TRACKED
    }
    shown = select(PictureRow).where(PictureRow.digest.in_(pictures)).order_by(PictureRow.digest)
    tables["pictures"] = [
        {"digest": row.digest, "data": b64encode(row.data).decode()} for row in session.scalars(shown)
    ]
    return tables


def load(path: Path, revision: str, tables: Tables) -> None:
    """Fill an empty file in the format that the rows were dumped from, then bring it up to date."""
    upgrade(path, revision)
    with closing(connect(path)) as connection:
        connection.execute("BEGIN")
        for name, rows in tables.items():
            _insert(connection, name, rows)
        if broken := connection.execute("PRAGMA foreign_key_check").fetchone():
            raise FileTrouble(
                f"The export is not whole: a row of {broken[0]} needs one of {broken[2]} that is missing."
            )
        connection.execute(_KEEP_IDS_APART)
        if revision == REVISIONS[-1]:
            search.rebuild(connection)
        connection.execute("COMMIT")
    if revision != REVISIONS[-1]:
        upgrade(path)


_FORMS: dict[str, tuple[type, ...]] = {
    "JSON": (dict, list),
    "TEXT": (str,),
    "BLOB": (str,),
    "INTEGER": (int,),
    "BOOLEAN": (bool,),
}


def _stored(value: Any, kind: str) -> object:
    if value is not None and not isinstance(value, _FORMS[kind]):
        raise TypeError(f"{excerpt(json.dumps(value))} is not {kind.lower()}")
    if kind == "JSON":
        return json.dumps(value, ensure_ascii=False)
    return b64decode(str(value), validate=True) if kind == "BLOB" else value


def _insert(connection: sqlite3.Connection, table: str, rows: list[dict[str, Any]]) -> None:
    """Only names that the file itself gives ever reach the SQL."""
    kinds = columns(connection, table)
    if "id" not in kinds or table.startswith(("undo_", "search")):
        raise FileTrouble(f"The export has a table “{excerpt(table)}”, which no campaign does.")
    names = ", ".join(f'"{name}"' for name in kinds)
    values = (tuple(_stored(row.get(name), kind) for name, kind in kinds.items()) for row in rows)
    try:
        connection.executemany(
            f'INSERT INTO "{table}" ({names}) VALUES ({", ".join("?" * len(kinds))})', values
        )
    except (sqlite3.IntegrityError, TypeError, ValueError, OverflowError) as error:
        raise FileTrouble(f"The export's {table} cannot be read: {error}.") from None
