"""Every verb of quick entry, with the example and meaning that the help shows."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ...rules.bouts import HaveBout
from ...rules.buying import BUYABLE, CANCEL
from ...rules.character import Condition, Owed
from ...rules.checks import Difficulty
from ...rules.dice import read_numbers
from ...rules.errors import Refusal
from ...rules.gun_handling import Reload
from ...rules.hazards import Harm, Victim
from ...rules.luck import EscapeDeath, LuckEntry, RecoverLuck, ShrugOff, StayAwake
from ...rules.overrules import POOLS, STATED, Note, SetCondition, SetValue
from ...rules.owed import Answer
from ...rules.play import Action
from ...rules.powers import ASSAULT, HURL, POWERS, UsePower
from ...rules.resting import DAY, HOUR, WEEK, NewScene, NightsRest, PassTime
from ...rules.sanity import BuyOffLoss, HalveLoss, Harden, SanityRoll
from ...rules.skill_rolls import Entrant, GroupLuck, PartyRoll, SkillRoll
from ...rules.skills import NAMED_ROLLS
from ...rules.treatment import FIRST_AID, MEDICINE, Heal, Treat
from ...rules.turns import NextTurn
from ...rules.words import excerpt
from .. import minds, playing, roster
from ..matching import pick
from ..playing import Order
from ..work import Work
from .checks import read_roll, rollable, split_dice, split_terms

Words = list[str]


class TableVerb(NamedTuple):
    read: Callable[[Work, Words], Order]
    example: str
    meaning: str
    takes_words: bool = False


class CharacterVerb(NamedTuple):
    read: Callable[[Work, int, Words], Order]
    example: str
    meaning: str


def _rolled(action: Action, words: Words) -> Order:
    return Order(action, in_order=read_numbers(" ".join(words)))


def _just_dice(make: Callable[[int], Action]) -> Callable[[Work, int, Words], Order]:
    return lambda work, who, words: _rolled(make(who), words)


def _notation(words: Words, what: str) -> tuple[str, Words]:
    """Leading dice notation, however it is spaced, and the words after it."""
    if not words:
        raise Refusal(f"Say how much: {what}.")
    notation, *rest = re.sub(r"\s*([-+/])\s*", r"\1", " ".join(words)).split()
    return notation, rest


def _number(words: Words, what: str) -> int:
    if not words or not re.fullmatch("[0-9]{1,6}", words[0]):
        raise Refusal(f"{what} is a whole number{f', which “{excerpt(words[0])}” is not' if words else ''}.")
    return int(words[0])


def _sanity(party: tuple[int, ...], words: Words) -> Order:
    loss, dice = _notation(words, "a SAN loss such as 0/1d6")
    return _rolled(SanityRoll(party, loss), dice)


def _sees(work: Work, party: tuple[int, ...], words: Words) -> Order:
    name, dice = split_dice(words)
    horror = pick(
        " ".join(name), ((each.name, each) for each in minds.horrors(work)), "creature with a SAN loss"
    )
    return Order(SanityRoll(party, horror.loss, horror.name, mythos=True), in_order=dice)


def _bout(work: Work, who: int, words: Words) -> Order:
    summary = bool(words) and words[0].casefold() == "summary"
    return _rolled(HaveBout(who, summary), words[summary:])


def _power(work: Work, who: int, words: Words) -> Order:
    name, dice = split_dice(words)
    untargeted = ((power.name, power.name) for power in POWERS.values() if power not in (HURL, ASSAULT))
    return Order(UsePower(who, pick(" ".join(name), untargeted, "power")), in_order=dice)


def _wait(work: Work, words: Words) -> Order:
    found = re.fullmatch(r"([0-9]{1,6}) ?(\D+)", " ".join(words))
    if not found:
        raise Refusal("Say how long, as in “wait 10 minutes” or “wait 3 days”.")
    units = {"minutes": 1, "mins": 1, "hours": HOUR, "hrs": HOUR, "days": DAY, "weeks": WEEK}
    size = next((size for unit, size in units.items() if unit.startswith(found[2].casefold())), None)
    if size is None:
        raise Refusal("Time passes in minutes, hours, days or weeks.")
    return Order(PassTime(roster.everyone(work), int(found[1]) * size))


def _all(work: Work, words: Words) -> Order:
    party = roster.able_party(work)
    verb = words[0].casefold() if words else ""
    if verb == "san":
        return _sanity(party, words[1:])
    if verb in ("see", "sees"):
        return _sees(work, party, words[1:])
    if verb == "recover":
        return _rolled(RecoverLuck(roster.living_party(work)), words[1:])
    skill, difficulty, dice, rolled = read_roll(words, work.cast.several(party))
    return Order(PartyRoll(party, ((skill, difficulty),), dice), in_order=rolled)


def _group(work: Work, words: Words) -> Order:
    if not words or words[0].casefold() != "luck":
        raise Refusal("The one roll that a group makes together is “group luck”.")
    return _rolled(GroupLuck(roster.living_party(work)), words[1:])


def _buy(work: Work, who: int, words: Words) -> Order:
    name, dice = split_dice(words)
    level = pick(" ".join(name), ((each, each) for each in BUYABLE), "level of success") if name else None
    return replace(playing.purchase(work, who, level), in_order=dice)


def _cancel(work: Work, who: int, words: Words) -> Order:
    return replace(playing.purchase(work, who, CANCEL), in_order=read_numbers(" ".join(words)))


def _push(work: Work, who: int, words: Words) -> Order:
    return replace(playing.second_try(work, who), in_order=read_numbers(" ".join(words)))


def _entry(sign: int) -> Callable[[Work, int, Words], Order]:
    return lambda work, who, words: Order(
        LuckEntry(who, sign * _number(words, "An amount of Luck"), " ".join(words[1:]))
    )


def _damage(work: Work, who: int, words: Words) -> Order:
    damage, dice = _notation(words, "a number, or dice such as 1d6")
    return _rolled(Harm((Victim(who),), damage), dice)


def _heal(work: Work, who: int, words: Words) -> Order:
    amount, dice = _notation(words, "a number, or dice such as 1d4")
    return _rolled(Heal(who, amount), dice)


def _treat(skill: str) -> Callable[[Work, int, Words], Order]:
    def read(work: Work, who: int, words: Words) -> Order:
        rest, difficulty, dice = split_terms(words)
        name, rolled = split_dice(rest)
        healer = Entrant(who, skill, dice=dice)
        if not name:  # With no patient, it is a plain roll of the skill.
            return Order(SkillRoll(healer, difficulty), in_order=rolled)
        if difficulty is not Difficulty.REGULAR:
            raise Refusal("The difficulty of a treatment goes by the wound, so leave it out.")
        patient = pick(" ".join(name), ((each.name, each.id) for each in roster.in_play(work)), "character")
        if skill == MEDICINE and Owed.CARE in work.cast[patient].owed:
            return Order(Answer(patient, Owed.CARE, dice, roller=who), in_order=rolled)
        return Order(Treat(healer, patient), in_order=rolled)

    return read


def _resilient(work: Work, who: int, words: Words) -> Order:
    return _rolled(BuyOffLoss(who, _number(words, "A number of points") if words else None), words[1:])


def _reload(work: Work, who: int, words: Words) -> Order:
    character = work.cast[who]
    used = [(weapon.name, index) for index, weapon in enumerate(character.weapons) if weapon.spent]
    if not used:
        raise Refusal(f"{character.name} has nothing that needs reloading.")
    if len(used) > 1 and not words:
        raise Refusal(f"Say which to reload: {' or '.join(name for name, _ in used)}.")
    return Order(Reload(who, pick(" ".join(words), used, "weapon") if words else used[0][1]))


def _condition(on: bool) -> Callable[[Work, int, Words], Order]:
    def read(work: Work, who: int, words: Words) -> Order:
        if not words:
            raise Refusal("Name a condition, such as prone.")
        condition = pick(" ".join(words), ((str(each), each) for each in Condition), "condition")
        return Order(SetCondition(who, condition, on))

    return read


def _set(work: Work, who: int, words: Words) -> Order:
    if len(words) < 2 or not re.fullmatch("-?[0-9]{1,6}", words[-1]):
        raise Refusal("Say what to set and to which number, as in “set dex 55”.")
    names = [name for name in (*rollable([work.cast[who]]), *POOLS, *STATED) if name not in NAMED_ROLLS]
    return Order(
        SetValue(who, pick(" ".join(words[:-1]), zip(names, names, strict=True), "value"), int(words[-1]))
    )


TABLE_VERBS = {
    "all": TableVerb(_all, "all spot hard, all san 0/1d4", "the whole party rolls, in its order", True),
    "group": TableVerb(_group, "group luck 40", "one Luck roll, by the unluckiest hero", True),
    "next": TableVerb(lambda work, words: Order(NextTurn()), "next", "the next turn of the fight"),
    "scene": TableVerb(
        lambda work, words: Order(NewScene(roster.everyone(work))),
        "scene",
        "a new scene, which brings back a hero who escaped death",
    ),
    "day": TableVerb(
        lambda work, words: Order(NightsRest(roster.everyone(work))), "day", "a day, with a night's rest"
    ),
    "wait": TableVerb(_wait, "wait 10 min, wait 3 days", "moves the clock on", True),
    "note": TableVerb(
        lambda work, words: Order(Note(" ".join(words))),
        "note the door was ajar",
        "a line in the journal",
        True,
    ),
}

CHARACTER_VERBS = {
    "push": CharacterVerb(_push, "vera push 22", "pushes her last failed check"),
    "buy": CharacterVerb(
        _buy, "vera buy, vera buy hard", "Luck on her last check; bare, just enough to pass"
    ),
    "cancel": CharacterVerb(_cancel, "vera cancel", "Luck against a combat fumble or malfunction"),
    "spend": CharacterVerb(
        _entry(-1), "vera spend 10 bribed the porter", "Luck spent, with an optional reason"
    ),
    "gain": CharacterVerb(_entry(1), "vera gain 5", "Luck gained, with an optional reason"),
    "recover": CharacterVerb(
        _just_dice(lambda who: RecoverLuck((who,))),
        "vera recover 36 3 5",
        "Luck recovery: the D100, then each D10",
    ),
    "shrug": CharacterVerb(_just_dice(ShrugOff), "vera shrug 4", "Luck for hit points"),
    "awake": CharacterVerb(_just_dice(StayAwake), "vera awake", "Luck for one more round conscious"),
    "survive": CharacterVerb(_just_dice(EscapeDeath), "vera survive 3", "all her Luck to escape death"),
    "damage": CharacterVerb(_damage, "thug3 damage 7", "a blow, through armour and the wound rules"),
    "heal": CharacterVerb(_heal, "vera heal 3", "hit points back"),
    "aid": CharacterVerb(
        _treat(FIRST_AID), "okafor aid vera 30 3", "First Aid on somebody: the roll, then the healing"
    ),
    "medicine": CharacterVerb(_treat(MEDICINE), "okafor medicine vera 30 3", "Medicine on somebody"),
    "san": CharacterVerb(
        lambda work, who, words: _sanity((who,), words),
        "vera san 1/1d6 83 4",
        "a SAN roll, then its loss dice",
    ),
    "sees": CharacterVerb(
        lambda work, who, words: _sees(work, (who,), words),
        "vera sees warden 83 4",
        "the SAN roll for a creature; or “all see”",
    ),
    "bout": CharacterVerb(
        _bout, "vera bout 6 3, vera bout summary", "a bout of madness: which, then how long"
    ),
    "hardened": CharacterVerb(_just_dice(Harden), "mack hardened", "the talent cancels his last SAN loss"),
    "power": CharacterVerb(_power, "odile power medium 7 30", "a psychic power: the MP dice, then the roll"),
    "halve": CharacterVerb(_just_dice(HalveLoss), "vera halve", "Luck halves her last SAN loss"),
    "resilient": CharacterVerb(_resilient, "odile resilient 3", "the talent buys off that much of the loss"),
    "reload": CharacterVerb(_reload, "mack reload", "reloads; name the weapon if several need it"),
    "is": CharacterVerb(_condition(True), "vera is prone", "marks a condition"),
    "not": CharacterVerb(_condition(False), "vera not prone", "lifts a condition"),
    "set": CharacterVerb(_set, "vera set dex 55", "sets any number on the sheet by hand"),
}
