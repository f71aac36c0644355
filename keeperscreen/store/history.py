"""Undo and redo, by row images that temporary triggers log in the command's own transaction.

Triggers see cascades and bulk updates, which ORM events miss. The log holds data and no SQL, so a
file from a stranger cannot run anything through it. It is plain SQL, which takes a fraction of the
ORM's time.
"""

import json
import sqlite3
from typing import NamedTuple

from .formats import TRACKED, columns
from .sqlite import FileTrouble

STEPS_KEPT = 1000


class Labels(NamedTuple):
    undo: str | None
    redo: str | None


class Touched(NamedTuple):
    tables: frozenset[str]
    characters: frozenset[int]
    """Those whose own row or whose Luck is among it."""


_TOUCHED = """
    SELECT table_name, CASE table_name
        WHEN 'characters' THEN json_extract(coalesce("after", "before"), '$.id')
        WHEN 'luck' THEN json_extract(coalesce("after", "before"), '$.character_id')
    END
    FROM undo_images WHERE step_id = ?
"""
_LABELS = """
    SELECT (SELECT label FROM undo_steps WHERE NOT undone ORDER BY id DESC LIMIT 1),
        (SELECT label FROM undo_steps WHERE undone ORDER BY id LIMIT 1)
"""


def install_triggers(connection: sqlite3.Connection) -> None:
    """The triggers log only while `recording` names a step."""
    script = ["CREATE TEMP TABLE recording (step_id INTEGER)"]
    for name in TRACKED:
        names = columns(connection, name)
        old, new = (
            "json_object({})".format(", ".join(f"'{each}', {row}.\"{each}\"" for each in names))
            for row in ("OLD", "NEW")
        )
        for event, before, after in (("INSERT", "NULL", new), ("UPDATE", old, new), ("DELETE", old, "NULL")):
            script.append(
                f"CREATE TEMP TRIGGER log_{name}_{event} AFTER {event} ON main.{name} BEGIN "
                'INSERT INTO undo_images (step_id, table_name, "before", "after") '
                f"SELECT step_id, '{name}', {before}, {after} FROM recording; END"
            )
    connection.executescript(";".join(script))


def begin_step(connection: sqlite3.Connection) -> int:
    step = connection.execute("INSERT INTO undo_steps (label, undone) VALUES ('', 0)").lastrowid
    assert step
    connection.execute("INSERT INTO recording VALUES (?)", (step,))
    return step


def end_step(connection: sqlite3.Connection, step: int, label: str, *, continues: bool) -> Touched:
    """Close a step. One that `continues` joins its twin before it."""
    sql = connection.execute
    sql("DELETE FROM recording")
    touched = _touched(connection, step)
    if not touched.tables:
        return touched
    sql("DELETE FROM undo_steps WHERE undone OR id <= ?", (step - STEPS_KEPT,))
    sql("UPDATE undo_steps SET label = ? WHERE id = ?", (label, step))
    if continues:
        before = "SELECT id, label FROM undo_steps WHERE id < ? ORDER BY id DESC LIMIT 1"
        earlier, its_label = sql(before, (step,)).fetchone() or (None, None)
        if its_label == label:
            sql("UPDATE undo_images SET step_id = ? WHERE step_id = ?", (earlier, step))
            sql("DELETE FROM undo_steps WHERE id = ?", (step,))
    return touched


def _touched(connection: sqlite3.Connection, step: int) -> Touched:
    rows = connection.execute(_TOUCHED, (step,)).fetchall()
    return Touched(frozenset(table for table, _ in rows), frozenset(who for _, who in rows if who))


def labels(connection: sqlite3.Connection) -> Labels:
    return Labels(*connection.execute(_LABELS).fetchone())


def travel(connection: sqlite3.Connection, *, redo: bool) -> tuple[str, Touched] | None:
    """Undo or redo one step. Returns its label and what it touched, or None if there is no such step."""
    sql, order = connection.execute, "ORDER BY id" if redo else "ORDER BY id DESC"
    nearest = sql(f"SELECT id, label FROM undo_steps WHERE undone = ? {order} LIMIT 1", (redo,)).fetchone()
    if nearest is None:
        return None
    step, label = nearest
    sql("PRAGMA defer_foreign_keys = ON")
    images = f'SELECT table_name, "before", "after" FROM undo_images WHERE step_id = ? {order}'
    for table, before, after in sql(images, (step,)).fetchall():
        _put_back(connection, table, *((after, before) if redo else (before, after)))
    sql("UPDATE undo_steps SET undone = ? WHERE id = ?", (not redo, step))
    return label, _touched(connection, step)


def _put_back(connection: sqlite3.Connection, table: str, wanted: str | None, other: str | None) -> None:
    """Of an image, only the values are trusted: every name in the SQL is one of ours."""
    if table not in TRACKED:
        raise FileTrouble("The campaign's undo history is damaged.")
    if wanted is None:
        connection.execute(f"DELETE FROM {table} WHERE id = ?", (json.loads(other or "")["id"],))
        return
    names, values = list(columns(connection, table)), json.loads(wanted)
    quoted = [f'"{each}"' for each in names]
    updates = ", ".join(f"{each} = excluded.{each}" for each in quoted if each != '"id"')
    connection.execute(
        f"INSERT INTO {table} ({', '.join(quoted)}) VALUES ({', '.join('?' * len(names))}) "
        f"ON CONFLICT (id) DO UPDATE SET {updates}",
        [values[each] for each in names],
    )
