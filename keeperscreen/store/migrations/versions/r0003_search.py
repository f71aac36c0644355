"""The full-text index, which is filled after every upgrade."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute(
        "CREATE VIRTUAL TABLE search USING fts5(name, body, within UNINDEXED, "
        "tokenize = 'unicode61 remove_diacritics 2', prefix = '2 3', columnsize = 0)"
    )
