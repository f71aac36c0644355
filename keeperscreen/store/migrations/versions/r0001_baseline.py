"""The first format of a campaign file."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "campaign",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("organisation", sa.Text(), nullable=False),
        sa.Column("switches", sa.JSON(), nullable=False),
        sa.Column("house_rules", sa.JSON(), nullable=False),
        sa.Column("session", sa.Integer(), nullable=False),
        sa.Column("clock", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_campaign")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "deeds",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("rollers", sa.JSON(), nullable=False),
        sa.Column("record", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_deeds")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "fights",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("running", sa.Boolean(), nullable=False),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_fights")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "game_sessions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("played_on", sa.Text(), nullable=False),
        sa.Column("ended", sa.Boolean(), nullable=False),
        sa.Column("recap", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_game_sessions")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "journal",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("people", sa.JSON(), nullable=False),
        sa.Column("opens", sa.Boolean(), nullable=False),
        sa.Column("notable", sa.Boolean(), nullable=False),
        sa.Column("session", sa.Integer(), nullable=False),
        sa.Column("clock", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_journal")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_journal_session"), "journal", ["session"], unique=False)
    op.create_table(
        "pictures",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pictures")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_pictures_digest"), "pictures", ["digest"], unique=True)
    op.create_table(
        "relics",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("number", sa.Text(), nullable=False),
        sa.Column("picture", sa.Text(), nullable=True),
        sa.Column("known", sa.Text(), nullable=False),
        sa.Column("provenance", sa.Text(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=False),
        sa.Column("mp_cost", sa.Text(), nullable=False),
        sa.Column("san_cost", sa.Text(), nullable=False),
        sa.Column("luck_cost", sa.Text(), nullable=False),
        sa.Column("charges", sa.Integer(), nullable=True),
        sa.Column("tome", sa.Boolean(), nullable=False),
        sa.Column("reading_time", sa.Text(), nullable=False),
        sa.Column("mythos_gain", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_relics")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "scenarios",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_scenarios")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "undo_steps",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_undo_steps")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "weapons",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("weapon", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_weapons")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "characters",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("retired", sa.Boolean(), nullable=False),
        sa.Column("present", sa.Boolean(), nullable=False),
        sa.Column("template", sa.Boolean(), nullable=False),
        sa.Column("fight_id", sa.Integer(), nullable=True),
        sa.Column("department", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("portrait", sa.Text(), nullable=True),
        sa.Column("formulas", sa.JSON(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("characteristics", sa.JSON(), nullable=False),
        sa.Column("skills", sa.JSON(), nullable=False),
        sa.Column("max_hp", sa.Integer(), nullable=True),
        sa.Column("max_mp", sa.Integer(), nullable=True),
        sa.Column("mov", sa.Integer(), nullable=True),
        sa.Column("build", sa.Integer(), nullable=True),
        sa.Column("db", sa.Text(), nullable=True),
        sa.Column("armour", sa.Integer(), nullable=True),
        sa.Column("attacks_per_round", sa.Text(), nullable=False),
        sa.Column("wounds", sa.Text(), nullable=True),
        sa.Column("pulp_hp", sa.Boolean(), nullable=False),
        sa.Column("has_skull", sa.Boolean(), nullable=False),
        sa.Column("san_loss", sa.Text(), nullable=False),
        sa.Column("talents", sa.JSON(), nullable=False),
        sa.Column("spells", sa.JSON(), nullable=False),
        sa.Column("gear", sa.JSON(), nullable=False),
        sa.Column("post", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("archetype", sa.Text(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=False),
        sa.Column("hp", sa.Integer(), nullable=True),
        sa.Column("mp", sa.Integer(), nullable=True),
        sa.Column("san", sa.Integer(), nullable=True),
        sa.Column("weapons", sa.JSON(), nullable=False),
        sa.Column("conditions", sa.JSON(), nullable=False),
        sa.Column("ticks", sa.JSON(), nullable=False),
        sa.Column("owed", sa.JSON(), nullable=False),
        sa.Column("rounds_awake", sa.Integer(), nullable=False),
        sa.Column("burn", sa.Integer(), nullable=False),
        sa.Column("ward", sa.Integer(), nullable=False),
        sa.Column("injury", sa.JSON(), nullable=False),
        sa.Column("mind", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["fight_id"], ["fights.id"], name=op.f("fk_characters_fight_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_characters")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_characters_fight_id"), "characters", ["fight_id"], unique=False)
    op.create_index(op.f("ix_characters_role"), "characters", ["role"], unique=False)
    op.create_table(
        "events",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("scenario_id", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("due", sa.Text(), nullable=False),
        sa.Column("dealt_with", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["scenario_id"], ["scenarios.id"], name=op.f("fk_events_scenario_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_events")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_events_scenario_id"), "events", ["scenario_id"], unique=False)
    op.create_table(
        "fight_plans",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("scenario_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["scenario_id"], ["scenarios.id"], name=op.f("fk_fight_plans_scenario_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_fight_plans")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_fight_plans_scenario_id"), "fight_plans", ["scenario_id"], unique=False)
    op.create_table(
        "handouts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("scenario_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("picture", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["scenario_id"], ["scenarios.id"], name=op.f("fk_handouts_scenario_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_handouts")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_handouts_scenario_id"), "handouts", ["scenario_id"], unique=False)
    op.create_table(
        "relic_properties",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("relic_id", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("revealed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["relic_id"], ["relics.id"], name=op.f("fk_relic_properties_relic_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_relic_properties")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_relic_properties_relic_id"), "relic_properties", ["relic_id"], unique=False)
    op.create_table(
        "scenes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("scenario_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("notes", sa.Text(), nullable=False),
        sa.Column("reached", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["scenario_id"], ["scenarios.id"], name=op.f("fk_scenes_scenario_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_scenes")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_scenes_scenario_id"), "scenes", ["scenario_id"], unique=False)
    op.create_table(
        "undo_images",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("step_id", sa.Integer(), nullable=False),
        sa.Column("table_name", sa.Text(), nullable=False),
        sa.Column("before", sa.Text(), nullable=True),
        sa.Column("after", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["step_id"], ["undo_steps.id"], name=op.f("fk_undo_images_step_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_undo_images")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_undo_images_step_id"), "undo_images", ["step_id"], unique=False)
    op.create_table(
        "assignments",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("scenario_id", sa.Integer(), nullable=False),
        sa.Column("character_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"], ["characters.id"], name=op.f("fk_assignments_character_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["scenario_id"], ["scenarios.id"], name=op.f("fk_assignments_scenario_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_assignments")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_assignments_character_id"), "assignments", ["character_id"], unique=False)
    op.create_index(op.f("ix_assignments_scenario_id"), "assignments", ["scenario_id"], unique=False)
    op.create_table(
        "clues",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("scenario_id", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("scene_id", sa.Integer(), nullable=True),
        sa.Column("leads_to_id", sa.Integer(), nullable=True),
        sa.Column("finder_id", sa.Integer(), nullable=True),
        sa.Column("found_in_session", sa.Integer(), nullable=True),
        sa.Column("found_at", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["finder_id"], ["characters.id"], name=op.f("fk_clues_finder_id"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["leads_to_id"], ["scenes.id"], name=op.f("fk_clues_leads_to_id"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["scenario_id"], ["scenarios.id"], name=op.f("fk_clues_scenario_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["scene_id"], ["scenes.id"], name=op.f("fk_clues_scene_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_clues")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_clues_finder_id"), "clues", ["finder_id"], unique=False)
    op.create_index(op.f("ix_clues_leads_to_id"), "clues", ["leads_to_id"], unique=False)
    op.create_index(op.f("ix_clues_scenario_id"), "clues", ["scenario_id"], unique=False)
    op.create_index(op.f("ix_clues_scene_id"), "clues", ["scene_id"], unique=False)
    op.create_table(
        "custody",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("relic_id", sa.Integer(), nullable=False),
        sa.Column("character_id", sa.Integer(), nullable=True),
        sa.Column("holder", sa.Text(), nullable=False),
        sa.Column("how", sa.Text(), nullable=False),
        sa.Column("session", sa.Integer(), nullable=False),
        sa.Column("clock", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"], ["characters.id"], name=op.f("fk_custody_character_id"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["relic_id"], ["relics.id"], name=op.f("fk_custody_relic_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_custody")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_custody_character_id"), "custody", ["character_id"], unique=False)
    op.create_index(op.f("ix_custody_relic_id"), "custody", ["relic_id"], unique=False)
    op.create_table(
        "luck",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("character_id", sa.Integer(), nullable=False),
        sa.Column("amount", sa.Integer(), nullable=False),
        sa.Column("why", sa.Text(), nullable=False),
        sa.Column("session", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"], ["characters.id"], name=op.f("fk_luck_character_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_luck")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_luck_character_id"), "luck", ["character_id"], unique=False)
    op.create_table(
        "planned_foes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("plan_id", sa.Integer(), nullable=False),
        sa.Column("character_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"], ["characters.id"], name=op.f("fk_planned_foes_character_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["plan_id"], ["fight_plans.id"], name=op.f("fk_planned_foes_plan_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_planned_foes")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_planned_foes_character_id"), "planned_foes", ["character_id"], unique=False)
    op.create_index(op.f("ix_planned_foes_plan_id"), "planned_foes", ["plan_id"], unique=False)
