"""Verbs that move the story on."""

import re

from ....rules.errors import Refusal
from ....rules.resting import DAY, HOUR, WEEK, NewScene, NightsRest, PassTime
from ... import roster
from ...playing import Order
from ...work import Work
from .reading import TableVerb, Words


def _wait(work: Work, words: Words) -> Order:
    found = re.fullmatch(r"([0-9]{1,6}) ?(\D+)", " ".join(words))
    if not found:
        raise Refusal("Say how long, as in “wait 10 minutes” or “wait 3 days”.")
    units = {"minutes": 1, "mins": 1, "hours": HOUR, "hrs": HOUR, "days": DAY, "weeks": WEEK}
    size = next((size for unit, size in units.items() if unit.startswith(found[2].casefold())), None)
    if size is None:
        raise Refusal("Time passes in minutes, hours, days or weeks.")
    return Order(PassTime(roster.everyone(work), int(found[1]) * size))


TABLE_VERBS = {
    "scene": TableVerb(
        lambda work, words: Order(NewScene(roster.everyone(work))),
        "scene",
        "a new scene, which brings back a hero who escaped death",
    ),
    "day": TableVerb(
        lambda work, words: Order(NightsRest(roster.everyone(work))), "day", "a day, with a night's rest"
    ),
    "wait": TableVerb(_wait, "wait 10 min, wait 3 days", "moves the clock on", True),
}
