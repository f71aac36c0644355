"""Undo and redo, by row images that temporary triggers log in the command's own transaction.

Triggers see cascades and bulk updates, which ORM events miss. The log holds data and no SQL, so a
file from a stranger cannot run anything through it.
"""

import json
import sqlite3
from typing import NamedTuple

from sqlalchemy import delete, select, text
from sqlalchemy.orm import Session

from .models import TRACKED, UndoImageRow, UndoStepRow

STEPS_KEPT = 1000


class Labels(NamedTuple):
    undo: str | None
    redo: str | None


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


def begin_step(session: Session) -> UndoStepRow:
    step = UndoStepRow(label="", undone=False)
    session.add(step)
    session.flush()
    session.execute(text("INSERT INTO recording VALUES (:step)"), {"step": step.id})
    return step


def end_step(session: Session, step: UndoStepRow, label: str, *, continues: bool) -> frozenset[str]:
    """Close a step and return the tables that it touched. One that `continues` joins its twin before it."""
    session.flush()
    session.execute(text("DELETE FROM recording"))
    touched = frozenset(session.scalars(select(UndoImageRow.table_name).filter_by(step_id=step.id)))
    if not touched:
        return touched
    session.execute(delete(UndoStepRow).where(UndoStepRow.undone | (UndoStepRow.id <= step.id - STEPS_KEPT)))
    step.label = label
    if continues:
        earlier = session.scalars(
            select(UndoStepRow).where(UndoStepRow.id < step.id).order_by(UndoStepRow.id.desc()).limit(1)
        ).first()
        if earlier and earlier.label == label:
            for image in session.scalars(select(UndoImageRow).filter_by(step_id=step.id)):
                image.step_id = earlier.id
            session.flush()
            session.delete(step)
    return touched


def _next_step(session: Session, *, redo: bool) -> UndoStepRow | None:
    order = UndoStepRow.id if redo else UndoStepRow.id.desc()
    return session.scalars(select(UndoStepRow).filter_by(undone=redo).order_by(order).limit(1)).first()


def labels(session: Session) -> Labels:
    steps = (_next_step(session, redo=redo) for redo in (False, True))
    return Labels(*(step.label if step else None for step in steps))


def travel(session: Session, *, redo: bool) -> tuple[str, frozenset[str]] | None:
    """Undo or redo one step. Returns its label and tables, or None if there is no such step."""
    step = _next_step(session, redo=redo)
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
    return step.label, frozenset(image.table_name for image in images)


def forget(session: Session) -> None:
    session.execute(delete(UndoStepRow))
