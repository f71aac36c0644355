"""Blows, shots and ramming during a chase. The first two are the fight's own, paid for in actions."""

from dataclasses import replace

from .. import skills
from ..combat.attacking import must_be_able
from ..combat.gun_handling import ClearJam, Reload
from ..combat.melee import Attack, Defence
from ..combat.shooting import Fire
from ..combat.shots import Situation
from ..contests import Winner, contest_odds
from ..errors import Refusal
from ..outcome import Kind, Roll
from ..play import Action, Play
from ..rolling import contest, describe
from ..switches import Switch
from ..words import counted, percent
from .running import (
    change_runner,
    harm,
    lose_actions,
    need_runner,
    roll_on_the_move,
    spend_actions,
    still_running,
    whose_vehicle,
)
from .state import Chase


def _use_attack(play: Play, who: int, actions: int) -> None:
    made = still_running(play, who).attacks
    spend_actions(play, who, actions)
    if made >= play[who].sheet.attacks:
        play.object(f"{play[who].name} has made {counted(made, 'attack')} this round.")
    change_runner(play, who, attacks=made + 1)


def _close_with(play: Play, who: int, target: int) -> None:
    if apart := abs(still_running(play, target).at - need_runner(play, who).at):
        play.object(f"{play[target].name} is {counted(apart, 'location')} away.")


class ChaseAttack(Action):
    topic = "chase"
    attack: Attack

    def run(self, play: Play) -> None:
        attack = self.attack
        if not play[attack.attacker].weapon(attack.weapon).thrown:
            _close_with(play, attack.attacker, attack.target)
        _use_attack(play, attack.attacker, 1)
        result = attack.exchange(play)
        if attack.goal and result is Winner.FIRST:
            lose_actions(play, "delay", attack.target)
        elif attack.counter_goal and result is Winner.SECOND:
            lose_actions(play, "delay", attack.attacker)


class ChaseShot(Action):
    topic = "chase"
    fire: Fire
    moving: bool = False

    @property
    def as_fired(self) -> Fire:
        moving = {Situation.RUNNING} if self.moving else set()
        aims = (replace(aim, situations=aim.situations | moving) for aim in self.fire.aims)
        return replace(self.fire, aims=tuple(aims))

    def run(self, play: Play) -> None:
        assert self.fire.shooter is not None
        if self.moving and not play.on(Switch.SHOTS_ON_THE_MOVE):
            raise Refusal("Shooting on the move is switched off in this campaign's settings.")
        _use_attack(play, self.fire.shooter, 0 if self.moving else 1)
        self.as_fired.run(play)


class ChaseReload(Action):
    """Seeing to a gun takes the round's attack, and an action."""

    topic = "chase"
    who: int
    weapon: int

    def run(self, play: Play) -> None:
        _use_attack(play, self.who, 1)
        jammed = play[self.who].weapon(self.weapon).jammed
        (ClearJam if jammed else Reload)(self.who, self.weapon).run(play)


def charged(chase: Chase, action: Action) -> Action:
    """An action of a fight as a chase charges for it, wherever it was asked for. Any other is as it was."""
    if not chase.round:
        return action
    running = {each.id for each in chase.runners if not each.fate}
    match action:
        case Attack():
            return ChaseAttack(action)
        case Fire() if action.shooter in running:
            return ChaseShot(action)
        case Reload() | ClearJam() if action.who in running:
            return ChaseReload(action.who, action.weapon)
    return action


class Ram(Action):
    """An exchange with vehicles for weapons. Somebody on foot can only dodge."""

    topic = "chase"
    who: int
    target: int
    defence: Defence = Defence.DODGE

    def run(self, play: Play) -> None:
        own, other = still_running(play, self.who).vehicle, still_running(play, self.target)
        name, foe = play[self.who].name, play[self.target].name
        if own is None:
            raise Refusal(f"{name} has no vehicle to ram with.")
        if self.target == self.who or other.rides_with is not None:
            raise Refusal("Choose another driver, or somebody on foot, as the target.")
        if self.defence is Defence.FIGHT_BACK and not other.vehicle:
            raise Refusal(f"{foe} is on foot, and cannot ram back.")
        must_be_able(play, self.who)
        _close_with(play, self.who, self.target)
        _use_attack(play, self.who, 1)
        attack = roll_on_the_move(play, "attack", self.who, own.skill, kind=Kind.COMBAT)
        defence = None
        if self.defence in (Defence.DODGE, Defence.FIGHT_BACK):
            must_be_able(play, self.target)
            skill = other.vehicle.skill if other.vehicle else skills.DODGE
            defence = roll_on_the_move(play, "defence", self.target, skill, kind=Kind.COMBAT)
        result = self._decide(play, attack, defence)
        rammed_back = result is Winner.SECOND and self.defence is Defence.FIGHT_BACK
        headline = f"{name} rams home" if result is Winner.FIRST else f"{name} misses"
        play.rule(f"{foe} rams back" if rammed_back else headline)
        rolls = "; ".join(describe(made) for made in (attack, defence) if made)
        play.say(f"{whose_vehicle(play, self.who)} goes for {foe}. {rolls}.")
        if result is Winner.FIRST:
            _collide(play, self.who, self.target)
        elif rammed_back:
            _collide(play, self.target, self.who)

    def _decide(self, play: Play, attack: Roll, defence: Roll | None) -> Winner:
        on_tie = Winner.SECOND if self.defence is Defence.DODGE else Winner.FIRST
        if not play.settled:
            odds = contest_odds(attack.check, defence.check, on_tie)[Winner.FIRST] if defence else None
            play.foresee(f"{percent(attack.check.chance if odds is None else odds)} to ram")
        if defence:
            return contest(play, attack, defence, on_tie)
        return Winner.FIRST if attack.passed else Winner.NEITHER


def _collide(play: Play, rammer: int, target: int) -> None:
    own, other = need_runner(play, rammer).vehicle, need_runner(play, target).vehicle
    assert own is not None
    build = other.left if other else max(0, play[target].need(play[target].sheet.size, "Build"))
    damage = play.amount("ram", "Damage", own.ram_damage)
    harm(play, "ram", target, damage, "a vehicle")
    harm(play, "ram", rammer, damage // 2, most_build=build)
