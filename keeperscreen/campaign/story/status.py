"""How far a scenario has got."""

from enum import StrEnum


class Status(StrEnum):
    PLANNED = "planned"
    ACTIVE = "active"
    SOLVED = "solved"
    ABANDONED = "abandoned"
