"""Undo and redo, by row images that temporary triggers log in the command's own transaction.

Triggers see cascades and bulk updates, which ORM events miss. The log holds data and no SQL, so a
file from a stranger cannot run anything through it. What every action runs is plain SQL, which takes a
fraction of the ORM's time.
"""

import json
import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from .models import TRACKED, UndoImageRow, UndoStepRow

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
    for name, table in TRACKED.items():
        old, new = (
            "json_object({})".format(
                ", ".join(f"'{column.name}', {row}.\"{column.name}\"" for column in table.c)
            )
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
    touched = _touched(sql(_TOUCHED, (step,)).fetchall())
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


def _touched(rows: Sequence[Sequence[Any]]) -> Touched:
    return Touched(frozenset(table for table, _ in rows), frozenset(who for _, who in rows if who))


def labels(connection: sqlite3.Connection) -> Labels:
    return Labels(*connection.execute(_LABELS).fetchone())


def travel(session: Session, *, redo: bool) -> tuple[str, Touched] | None:
    """Undo or redo one step. Returns its label and what it touched, or None if there is no such step."""
    nearest = UndoStepRow.id if redo else UndoStepRow.id.desc()
    step = session.scalar(select(UndoStepRow).filter_by(undone=redo).order_by(nearest).limit(1))
    if step is None:
        return None
    order = UndoImageRow.id if redo else UndoImageRow.id.desc()
    images = session.scalars(select(UndoImageRow).filter_by(step_id=step.id).order_by(order)).all()
    connection = session.connection()
    connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
    for image in images:
        table = TRACKED[image.table_name]
        wanted, other = (image.after, image.before) if redo else (image.before, image.after)
        if wanted is None:
            connection.execute(table.delete().where(table.c.id == json.loads(other or "")["id"]))
            continue
        # Plain SQL, since the images hold JSON columns as the text that SQLite stores.
        values = json.loads(wanted)
        columns = [f'"{column.name}"' for column in table.c]
        updates = ", ".join(f"{each} = excluded.{each}" for each in columns[1:])
        connection.exec_driver_sql(
            f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))}) "
            f"ON CONFLICT (id) DO UPDATE SET {updates}",
            tuple(values[column.name] for column in table.c),
        )
    step.undone = not redo
    return step.label, _touched(connection.exec_driver_sql(_TOUCHED, (step.id,)).all())


def forget(session: Session) -> None:
    session.execute(delete(UndoStepRow))
