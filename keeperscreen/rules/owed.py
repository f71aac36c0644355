"""Follow-ups that a character owes: what each asks for, and what its answer does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from . import skills
from .character import Character, Condition, Owed
from .checks import by_hand
from .errors import Refusal
from .formula import parse_formula
from .outcome import Kind, Roll
from .play import Action, Play
from .rolling import describe, roll_skill
from .wounds import hurt, kill, knock_out, let_go_of_consciousness, start_dying

STRANGLING = parse_formula("1D6")


def _big_blow(play: Play, who: int, made: Roll) -> str:
    if made.passed:
        return "stays conscious"
    knock_out(play, who)
    return "blacks out"


def _dying(play: Play, who: int, made: Roll) -> str:
    if not made.passed:
        kill(play, who, "by the wound")
        return "dies"
    if not play.in_rounds(who):
        play.owe(who, Owed.DYING)
    return "clings to life"


def _relapse(play: Play, who: int, made: Roll) -> str:
    if made.passed:
        return "stays stable"
    play.change(who, hp=0)
    start_dying(play, who)
    return "is dying again"


def _catch_fire(play: Play, who: int, made: Roll) -> str:
    if made.passed:
        return "does not catch fire"
    play.afflict(who, Condition.BURNING)
    play.say(f"{play[who].name} is on fire.")
    return "catches fire"


class Question(NamedTuple):
    """`skill` and `answer` are None where no D100 is rolled."""

    text: str
    skill: str | None = None
    answer: Callable[[Play, int, Roll], str] | None = None


QUESTIONS = {
    Owed.BIG_BLOW: Question("CON or fall unconscious", "CON", _big_blow),
    Owed.DYING: Question("CON or die", "CON", _dying),
    Owed.RELAPSE: Question("CON or be dying again", "CON", _relapse),
    Owed.CATCH_FIRE: Question("Luck or catch fire", skills.LUCK, _catch_fire),
    Owed.STRANGLED: Question(f"{STRANGLING} from the garrote"),
    Owed.STAY_AWAKE: Question("Luck to stay conscious"),
}


def owed_roll(character: Character, skill: str) -> Owed | None:
    """The follow-up that a roll of `skill` would answer."""
    return next((owed for owed in character.owed if QUESTIONS[owed].skill == skill), None)


def _settle(play: Play, who: int, owed: Owed) -> None:
    if owed not in play[who].owed:
        raise Refusal(f"{play[who].name} does not owe that.")
    play.settle(who, owed)


@dataclass(frozen=True)
class Answer(Action):
    topic = "wound"
    who: int
    owed: Owed
    dice: int = 0

    def run(self, play: Play) -> None:
        _settle(play, self.who, self.owed)
        _, skill, answer = QUESTIONS[self.owed]
        if self.owed is Owed.STRANGLED:
            damage = play.amount("damage", "Garrote", STRANGLING)
            hurt(play, "damage", self.who, damage, source="the garrote")
            return
        if skill is None or answer is None:
            raise Refusal("That is paid in Luck, not rolled.")
        kind = Kind.LUCK if skill == skills.LUCK else Kind.FORCED
        made = roll_skill(play, "roll", self.who, skill, kind, *by_hand(self.dice))
        play.say(f"{describe(made)}.")
        play.rule(f"{made.name} {answer(play, self.who, made)}", good=made.passed)


@dataclass(frozen=True)
class Dismiss(Action):
    topic = "wound"
    who: int
    owed: Owed

    def run(self, play: Play) -> None:
        _settle(play, self.who, self.owed)
        if self.owed is Owed.STAY_AWAKE:
            let_go_of_consciousness(play, self.who)
        else:
            play.say(f"By hand: {play[self.who].name} is spared “{QUESTIONS[self.owed].text}”.")
