"""What the firearms planner asks of the campaign."""

from ..rules.fire_odds import FireOdds, fire_odds
from ..rules.outcome import Choices
from ..rules.shooting import Fire, situations_of
from ..rules.shots import Situation
from .work import Work


def situations(
    work: Work, shooter: int | None, target: int | None, yards: float | None, dex: int | None
) -> frozenset[Situation]:
    return situations_of(work.table(), shooter, target, yards, dex)


def odds(work: Work, fire: Fire, choices: Choices) -> FireOdds:
    return fire_odds(work.table(), fire, choices)
