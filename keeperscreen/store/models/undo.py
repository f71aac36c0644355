"""The undo history."""

from sqlalchemy.orm import Mapped

from . import Row, owned_by


class UndoStepRow(Row):
    __tablename__ = "undo_steps"

    label: Mapped[str]
    undone: Mapped[bool]


class UndoImageRow(Row):
    """One row before and after a change. An insert has no `before`, and a delete no `after`."""

    __tablename__ = "undo_images"

    step_id: Mapped[int] = owned_by("undo_steps")
    table_name: Mapped[str]
    before: Mapped[str | None]
    after: Mapped[str | None]
