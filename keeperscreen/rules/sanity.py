"""A SAN roll and its loss, and the Luck that lessens it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from .checks import Check, Level
from .errors import Refusal
from .formula import Formula, parse_formula
from .luck import HeroSpend, Terms
from .mind import Loss
from .outcome import Kind
from .play import Action, Play
from .rolling import describe, roll
from .talents import TALENTS
from .words import excerpt

HALVING_PRICE = 2
"""Luck for each point of the full loss."""


class SanLoss(NamedTuple):
    """What is lost on a success and on a failure. With no `success`, there is no roll to make."""

    success: Formula | None
    failure: Formula


def parse_loss(text: str) -> SanLoss:
    """Read `0/1D6`, or `1D10` for a loss that no roll avoids."""
    *success, failure = text.split("/", 1)
    try:
        loss = SanLoss(parse_formula(success[0]) if success else None, parse_formula(failure))
    except Refusal as cause:
        raise Refusal(f"“{excerpt(text)}” is not a SAN loss such as 0/1D6: {cause}") from None
    if any(part and part.highest < 0 for part in loss):
        raise Refusal("A SAN loss cannot be less than 0.")
    return loss


@dataclass(frozen=True)
class SanityRoll(Action):
    topic = "sanity"
    party: tuple[int, ...]
    loss: str

    def run(self, play: Play) -> None:
        success, failure = parse_loss(self.loss)
        if not self.party:
            raise Refusal("No hero is able to roll.")
        for who in self.party:
            san = play[who].need(play[who].san, "SAN")
            dice, how = failure, play[who].name
            if success is not None:
                made = roll(play, f"san {who}", who, "SAN", Check(san), Kind.SANITY)
                how = f"{describe(made)}, and"
                if made.passed:
                    dice = success
                elif made.level is Level.FUMBLE:
                    dice = Formula(flat=failure.highest)
            lost = play.amount(f"loss {who}", f"{play[who].name} loses", dice)
            _lose(play, who, Loss(lost, lost, san) if lost else None)
            play.say(f"{how} loses {lost} SAN: {play[who].san} left.")


def _lose(play: Play, who: int, loss: Loss | None) -> None:
    play.change(who, mind=replace(play[who].mind, last_loss=loss))
    if loss:
        play.change(who, san=max(0, loss.san_before - loss.left))


def _last_loss(play: Play, who: int) -> Loss:
    loss = play[who].mind.last_loss
    if loss is None or not loss.left or play[who].san != max(0, loss.san_before - loss.left):
        raise Refusal(f"{play[who].name} has no fresh SAN loss to lessen.")
    return loss


@dataclass(frozen=True)
class HalveLoss(HeroSpend):
    def terms(self, play: Play) -> Terms:
        loss = _last_loss(play, self.who)
        if loss.halved:
            raise Refusal(f"{play[self.who].name}'s last SAN loss is already halved.")
        if loss.left != loss.full:
            raise Refusal("A SAN loss is halved before Resilient is used on it, not after.")
        return Terms(HALVING_PRICE * loss.full, f"a SAN loss of {loss.full} becomes {loss.full // 2}")

    def take_effect(self, play: Play, price: int) -> None:
        loss = _last_loss(play, self.who)
        _lose(play, self.who, replace(loss, left=loss.full // 2, halved=True))
        play.say(f"{play[self.who].name} is back to {play[self.who].san} SAN.")


@dataclass(frozen=True)
class BuyOffLoss(HeroSpend):
    """The Resilient talent. With no `points`, it takes off as many as Luck allows."""

    points: int | None = None

    def terms(self, play: Play) -> Terms:
        hero = play[self.who]
        if not hero.sheet.has("Resilient"):
            raise Refusal(f"{hero.name} is not Resilient.")
        left = _last_loss(play, self.who).left
        points = max(1, min(left, hero.spendable_luck)) if self.points is None else self.points
        if not 1 <= points <= left:
            raise Refusal(f"From 1 to {left} of that SAN loss can be bought off, not {points}.")
        return Terms(
            points * TALENTS["Resilient"].price, f"Resilient, a SAN loss of {left} becomes {left - points}"
        )

    def take_effect(self, play: Play, price: int) -> None:
        loss = _last_loss(play, self.who)
        _lose(play, self.who, replace(loss, left=loss.left - price // TALENTS["Resilient"].price))
        play.say(f"{play[self.who].name} is back to {play[self.who].san} SAN.")
