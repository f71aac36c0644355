"""The tables on the reference cards, each worked out by the rule that it shows. Headings come first."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from ..rules import derived, hazards, lookups, resting, skills, talents
from ..rules.character import Character, Role, Sheet
from ..rules.chases.moves import FLOORING_DICE
from ..rules.chases.rounds import speed_from
from ..rules.chases.track import BARRIER_HP, random_difficulty
from ..rules.chases.vehicles import HORSE, MOTORS
from ..rules.checks import DICE_CAP, Check, Difficulty, Level, Modifier, by_hand
from ..rules.combat.manoeuvres import IMPOSSIBLE_BUILD_GAP
from ..rules.combat.ranges import RANGE_BANDS
from ..rules.combat.shots import MODIFIERS, Aim, Gunner, Mode, Situation, tally
from ..rules.luck import price_of_staying_awake
from ..rules.minds import bouts, insane_talents, powers, sanity, therapy
from ..rules.weapons import Weapon
from ..rules.words import listed, percent, signed
from .catalogue import shipped_weapons

Rows = Iterator[tuple[object, ...]]

GENERATED: dict[str, Callable[[], Rows]] = {}
"""By the name that a card gives as its `table`."""

_SAMPLE_SKILL = 60
_SAMPLE_VOLLEY = 6


def cell(value: object) -> str:
    """A value from the rules, as a card prints it."""
    if not isinstance(value, Modifier):
        return str(value)
    return f"{signed(value.steps)} difficulty" if value.steps else _dice(value.dice)


def _dice(net: int) -> str:
    return f"{signed(net)} {'die' if abs(net) == 1 else 'dice'}" if net else "none"


def _generated(table: Callable[[], Rows]) -> Callable[[], Rows]:
    GENERATED[table.__name__] = table
    return table


@_generated
def levels() -> Rows:
    yield "Level", f"At skill {_SAMPLE_SKILL}"
    for level, results in groupby(range(1, 101), Check(_SAMPLE_SKILL).level):
        first, *rest = results
        yield level, f"{first:02}–{rest[-1]:02}" if rest else f"{first:02}"


@_generated
def dice_odds() -> Rows:
    yield "Dice", f"Chance at skill {_SAMPLE_SKILL}"
    for net in range(DICE_CAP, -DICE_CAP - 1, -1):
        yield _dice(net), percent(Check(_SAMPLE_SKILL, modifiers=by_hand(net)).chance)


@_generated
def starting_dice() -> Rows:
    yield "Value", "Roll"
    yield from lookups.STARTING_DICE.items()


@_generated
def builds() -> Rows:
    yield "STR+SIZ", "Bonus", "Build"
    for build, totals in groupby(range(2, 685), partial(derived.build, 0)):
        first, *_, last = totals
        yield f"{first}–{last}", derived.bonus_text(derived.damage_bonus(0, first)), build


@_generated
def movement_rates() -> Rows:
    yield "STR and DEX", "MOV"
    yield "Both under SIZ", derived.movement_rate(strength=0, dex=0, siz=1)
    yield "Both over SIZ", derived.movement_rate(strength=1, dex=1, siz=0)
    yield "Anything else", derived.movement_rate(strength=0, dex=0, siz=0)


@_generated
def skill_bases() -> Rows:
    yield "Skill", "Base"
    yield from sorted(each for each in skills.BASES.items() if not skills.is_combat(each[0]))


@_generated
def combat_bases() -> Rows:
    yield "Skill", "Base"
    yield from sorted(each for each in skills.BASES.items() if skills.is_combat(each[0]))


@_generated
def build_gaps() -> Rows:
    yield "Target larger by", "Penalty"
    for gap in range(1, IMPOSSIBLE_BUILD_GAP):
        yield f"{gap} Build", _dice(-gap)
    yield f"{IMPOSSIBLE_BUILD_GAP} or more", "no roll"


@_generated
def armour() -> Rows:
    yield "Protection", "Points"
    yield from lookups.ARMOUR.items()


@_generated
def range_bands() -> Rows:
    yield "Out to", "Difficulty"
    for multiple, difficulty, _ in RANGE_BANDS:
        yield f"base range × {multiple}", difficulty


@_generated
def firearm_modifiers() -> Rows:
    yield "Situation", "Effect"
    for situation, modifier in MODIFIERS.items():
        if situation is not Situation.SCOPE:
            yield modifier.reason.capitalize(), modifier


@_generated
def slugs() -> Rows:
    yield "Gauge", "Damage"
    yield from lookups.SLUGS.items()


@_generated
def volleys() -> Rows:
    yield "Volley", "Difficulty", "Dice"
    gunner = Gunner(Weapon("", ranges=(1,), automatic=True), _SAMPLE_SKILL)
    # A plan stops by itself at the first volley that cannot hit.
    for number, shot in enumerate(gunner.plan((Aim(count=100),), Mode.AUTO).shots, 1):
        check = shot.check
        yield number, check.difficulty, "" if check.difficulty is Difficulty.IMPOSSIBLE else _dice(check.dice)


@_generated
def volley_hits() -> Rows:
    yield f"{_SAMPLE_VOLLEY} bullets", "Hits", "Impales"
    for name, level, difficulty in (
        ("A pass", Level.REGULAR, Difficulty.REGULAR),
        ("Extreme, with less needed", Level.EXTREME, Difficulty.HARD),
        ("Extreme, as needed", Level.EXTREME, Difficulty.EXTREME),
        ("01, with less needed", Level.CRITICAL, Difficulty.EXTREME),
        ("01, as needed", Level.CRITICAL, Difficulty.CRITICAL),
    ):
        hits = tally(_SAMPLE_VOLLEY, level, difficulty)
        yield name, sum(hits), hits.extreme


@_generated
def hand_weapons() -> Rows:
    yield "Weapon", "Damage", "Impales"
    for weapon in shipped_weapons():
        if not weapon.ranges:
            yield weapon.name, weapon.damage, "yes" if weapon.impales else ""


@_generated
def guns() -> Rows:
    yield "Weapon", "Damage", "Yards"
    for weapon in shipped_weapons():
        if weapon.ranges:
            yield weapon.name, weapon.damage.replace("/", " / "), " / ".join(f"{y:g}" for y in weapon.ranges)


@_generated
def magazines() -> Rows:
    yield "Weapon", "Holds", "Fails on"
    for weapon in shipped_weapons():
        if weapon.malfunction:
            yield (
                weapon.name,
                weapon.capacity or "",
                f"{weapon.malfunction} {'jam' if weapon.jams else 'dud'}",
            )


def _hazards(source: hazards.Source) -> Rows:
    yield "Cause", "Damage"
    yield from ((hazard.name, hazard.damage) for hazard in hazards.HAZARDS if hazard.source is source)


@_generated
def blast_rings() -> Rows:
    yield "Out to", "Damage"
    for ring, share in enumerate(hazards.BLAST_SHARES, 1):
        yield f"radius × {ring}", "all" if share == 1 else f"1/{share}"


@_generated
def staying_awake() -> Rows:
    yield "Round", "Luck", "In all"
    total = 0
    for paid in range(6):
        price = price_of_staying_awake(Character(0, Sheet("", Role.HERO), rounds_awake=paid))
        total += price
        yield paid + 1, price, total


def _talents(table: str) -> Rows:
    yield f"D{len(talents.TABLES[table])}", "Talent", "Luck"
    for face, talent in enumerate(talents.TABLES[table], 1):
        yield face, talent.name, talent.price or ""


@_generated
def archetypes() -> Rows:
    yield "Archetype", "Core"
    yield from ((name, listed(core, "or")) for name, core in lookups.ARCHETYPES.items())


@_generated
def sample_losses() -> Rows:
    yield "Sight", "Loss"
    yield from sanity.SAMPLE_LOSSES.items()


def _bouts(texts: tuple[str, ...]) -> Rows:
    yield bouts.TABLE_DIE, "Bout"
    yield from enumerate(texts, 1)


@_generated
def gifts_of_madness() -> Rows:
    yield insane_talents.TABLE_DIE, "Talent", "Helps"
    faces = range(1, insane_talents.TABLE_DIE.highest + 1)
    for name, results in groupby(faces, insane_talents.insane_talent):
        helps = listed(insane_talents.INSANE_TALENTS[name], "or")
        yield "–".join(map(str, results)), name, helps or "any one skill"


@_generated
def months_of_care() -> Rows:
    yield "Where", "Helps on", "Harms from"
    for care, highest in therapy.CARE_HELPS_TO.items():
        yield care.capitalize(), f"01–{highest}", therapy.CARE_HARMS_FROM


@_generated
def power_costs() -> Rows:
    yield "Power", "MP", "Takes"
    for power in powers.POWERS.values():
        cost = f"{power.cost} per {power.per}" if power.per else power.cost
        yield power.name, cost, power.time and f"{power.time} {power.unit}s"


@_generated
def mp_rates() -> Rows:
    yield "POW", "MP an hour"
    step = resting.POW_FOR_FASTER_MP
    yield f"Up to {step}", resting.mp_an_hour(step)
    yield from ((f"Over {power}", resting.mp_an_hour(power + 1)) for power in (step, 2 * step))


@_generated
def speed_rolls() -> Rows:
    yield "Roll", "MOV"
    yield from ((level, signed(speed_from(level))) for level in (Level.EXTREME, Level.REGULAR, Level.FAILURE))


@_generated
def barriers() -> Rows:
    yield "Barrier", "HP"
    yield from BARRIER_HP.items()


@_generated
def vehicles() -> Rows:
    yield "Vehicle", "MOV", "Build"
    yield from ((each.name, f"{each.of_the_period().mov} ({each.mov})", each.build) for each in MOTORS)
    yield HORSE.name, HORSE.mov, HORSE.build


@_generated
def flooring_it() -> Rows:
    yield "Locations", "Rolls"
    yield from ((far, _dice(dice)) for far, dice in FLOORING_DICE.items())


@_generated
def random_obstacles() -> Rows:
    yield "D100", "The way ahead"
    for difficulty, results in groupby(range(1, 101), random_difficulty):
        first, *_, last = results
        yield f"{first:02}–{last:02}", difficulty or "Clear"


GENERATED |= {
    "bouts_real_time": partial(_bouts, bouts.REAL_TIME),
    "bouts_summary": partial(_bouts, bouts.SUMMARY),
}
GENERATED |= {f"harm_{source.name.lower()}": partial(_hazards, source) for source in hazards.Source}
GENERATED |= {f"talents_{table.lower()}": partial(_talents, table) for table in talents.TABLES}
