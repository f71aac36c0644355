"""The short words that show how somebody stands."""

from ...rules.character import Character, Condition
from ...rules.words import counted, duration
from ..widgets.painting import Tag

_MILD = (Condition.PRONE, Condition.OUT)
_IN_ORDER = list(Condition).index


def time_left(character: Character, condition: Condition) -> str:
    """How long a condition has to run, if it is on a timer."""
    mind = character.mind
    if condition is Condition.BOUT and mind.bout:
        return counted(mind.bout.rounds, "round") if mind.bout.rounds else duration(mind.bout.minutes)
    return duration(mind.temporary_minutes) if condition is Condition.TEMPORARY_INSANITY else ""


def condition_tags(character: Character) -> list[Tag]:
    return [
        Tag(", ".join(filter(None, (each, time_left(character, each)))), "text" if each in _MILD else "bad")
        for each in sorted(character.conditions, key=_IN_ORDER)
    ]
