"""Changing a row without loading it, for the writes that every action makes."""

from collections.abc import Mapping
from functools import cache

from sqlalchemy import Update, bindparam
from sqlalchemy.orm import Session

from .models import Row


@cache
def _statement(kind: type[Row]) -> Update:
    table = Row.metadata.tables[kind.__tablename__]
    return table.update().where(table.c.id == bindparam("row_id"))


def change(session: Session, kind: type[Row], row_id: int, values: Mapping[str, object]) -> None:
    session.flush()
    session.connection().execute(_statement(kind), {"row_id": row_id, **values})
    if loaded := session.identity_map.get(session.identity_key(kind, row_id)):
        session.expire(loaded)
