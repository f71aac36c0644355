"""Time between the action: a new scene, and a night's rest."""

from dataclasses import dataclass, replace

from .character import Character, Condition, Wounds
from .play import Action, Play
from .talents import QUICK_HEALER_HP
from .wounds import let_go_of_consciousness, restore, rouse

PULP_DAILY_HP = 2
CLASSIC_DAILY_HP = 1
MINUTES_A_DAY = 24 * 60


def daily_healing(character: Character) -> int:
    if character.sheet.wound_rules is Wounds.PULP:
        return QUICK_HEALER_HP if character.sheet.has("Quick Healer") else PULP_DAILY_HP
    return 0 if Condition.MAJOR_WOUND in character.conditions else CLASSIC_DAILY_HP


def _close_scene(play: Play, who: int) -> None:
    character = play[who]
    play.change(who, mind=replace(character.mind, last_loss=None))
    if Condition.HOLDING_ON in character.conditions:
        let_go_of_consciousness(play, who)
    if Condition.OUT in character.conditions and character.sheet.wound_rules is not Wounds.MOOK:
        play.relieve(who, Condition.OUT, Condition.PRONE)
        play.say(f"{character.name} is back, with {character.hp} HP.")


@dataclass(frozen=True)
class NewScene(Action):
    topic = "time"
    everyone: tuple[int, ...]

    def run(self, play: Play) -> None:
        play.say("A new scene.")
        for who in self.everyone:
            _close_scene(play, who)


@dataclass(frozen=True)
class NightsRest(Action):
    topic = "time"
    everyone: tuple[int, ...]

    def run(self, play: Play) -> None:
        play.say("A day passes, with a night's rest.")
        for who in self.everyone:
            _close_scene(play, who)
            character = play[who]
            if character.conditions & {Condition.DYING, Condition.STABILISED}:
                play.say(f"{character.name} needs treatment, and rest does not help.")
            elif Condition.DEAD not in character.conditions:
                self._rest(play, character)

    @staticmethod
    def _rest(play: Play, character: Character) -> None:
        who = character.id
        play.relieve(who, Condition.PRONE, Condition.STUNNED)
        if character.mp is not None and character.sheet.full_mp is not None:
            play.change(who, mp=max(character.mp, character.sheet.full_mp))
        if character.hp is None or character.sheet.full_hp(play.table.switches) is None:
            return
        if healed := restore(play, who, daily_healing(character)):
            play.say(f"{character.name} heals {healed} HP, to {play.hp(who)}.")
            play.change(
                who, injury=replace(character.injury, minutes=character.injury.minutes + MINUTES_A_DAY)
            )
        if play.hp(who):
            rouse(play, who)
