"""Verbs for a fight and its wounds."""

from collections.abc import Callable

from ....rules.character import Owed
from ....rules.checks import Difficulty
from ....rules.errors import Refusal
from ....rules.gun_handling import Reload
from ....rules.hazards import Harm, Victim
from ....rules.owed import Answer
from ....rules.resting import is_cared_for
from ....rules.skill_rolls import Entrant, SkillRoll
from ....rules.treatment import FIRST_AID, MEDICINE, Heal, Treat
from ....rules.turns import NextTurn
from ... import roster
from ...matching import pick
from ...playing import Order
from ...work import Work
from ..checks import split_dice, split_terms
from .reading import CharacterVerb, TableVerb, Words, read_notation, with_dice


def _damage(work: Work, who: int, words: Words) -> Order:
    damage, dice = read_notation(words, "a number, or dice such as 1d6")
    return with_dice(Harm((Victim(who),), damage), dice)


def _heal(work: Work, who: int, words: Words) -> Order:
    amount, dice = read_notation(words, "a number, or dice such as 1d4")
    return with_dice(Heal(who, amount), dice)


def _treat(skill: str) -> Callable[[Work, int, Words], Order]:
    def read(work: Work, who: int, words: Words) -> Order:
        rest, difficulty, dice = split_terms(words)
        name, rolled = split_dice(rest)
        healer = Entrant(who, skill, dice=dice)
        if not name:  # With no patient, it is a plain roll of the skill.
            return Order(SkillRoll(healer, difficulty), in_order=rolled)
        if difficulty is not Difficulty.REGULAR:
            raise Refusal("The difficulty of a treatment goes by the wound, so leave it out.")
        patient = roster.called(work, " ".join(name))
        if skill == MEDICINE and is_cared_for(work.cast[patient]):
            return Order(Answer(patient, Owed.CARE, dice, roller=who), in_order=rolled)
        return Order(Treat(healer, patient), in_order=rolled)

    return read


def _reload(work: Work, who: int, words: Words) -> Order:
    character = work.cast[who]
    used = [(weapon.name, index) for index, weapon in enumerate(character.weapons) if weapon.spent]
    if not used:
        raise Refusal(f"{character.name} has nothing that needs reloading.")
    if len(used) > 1 and not words:
        raise Refusal(f"Say which to reload: {' or '.join(name for name, _ in used)}.")
    return Order(Reload(who, pick(" ".join(words), used, "weapon") if words else used[0][1]))


TABLE_VERBS = {
    "next": TableVerb(lambda work, words: Order(NextTurn()), "next", "the next turn of the fight or chase"),
}


CHARACTER_VERBS = {
    "damage": CharacterVerb(_damage, "thug3 damage 7", "a blow, through armour and the wound rules"),
    "heal": CharacterVerb(_heal, "vera heal 3", "hit points back"),
    "aid": CharacterVerb(
        _treat(FIRST_AID), "okafor aid vera 30 3", "First Aid on somebody: the roll, then the healing"
    ),
    "medicine": CharacterVerb(_treat(MEDICINE), "okafor medicine vera 30 3", "Medicine on somebody"),
    "reload": CharacterVerb(_reload, "mack reload", "reloads; name the weapon if several need it"),
}
