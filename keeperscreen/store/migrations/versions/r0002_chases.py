"""Chases, running and prepared."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("fights", sa.Column("is_chase", sa.Boolean()))
    op.execute("UPDATE fights SET is_chase = 0")
    with op.batch_alter_table("fights", table_kwargs={"sqlite_autoincrement": True}) as fights:
        fights.alter_column("is_chase", nullable=False)
    op.create_table(
        "chase_plans",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("scenario_id", sa.Integer(), nullable=True),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.Column("numbers", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["scenario_id"], ["scenarios.id"], name=op.f("fk_chase_plans_scenario_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chase_plans")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_chase_plans_scenario_id"), "chase_plans", ["scenario_id"], unique=False)
