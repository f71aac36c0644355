"""The Firearms tab: the set-up at the left, and the odds and the dice at the right."""

from collections.abc import Sequence

from ....campaign import firing
from ....campaign.playing import Order
from ....rules.fire_odds import FireOdds
from ....rules.outcome import Roll, Verdict
from ....rules.shooting import Fire
from ....rules.words import counted, percent, signed
from ...desk import Desk, View
from ...shared.dice_rows import Columns
from ...shared.resolver import Resolver
from ...widgets.layout import MARGIN, STRETCH, card, column, row, scrolling
from ...widgets.text import Label
from .odds import OddsPanel
from .shooter import ShooterPanel
from .targets import TargetsPanel


class ShotColumns(Columns):
    titles = (("Dice", 34), ("Needs", 42), ("Hit", 54), ("Impale", 54), ("Jam", 50))

    def __init__(self) -> None:
        self.odds: FireOdds | None = None
        self.targets: list[str] = []

    def name(self, roll: Roll) -> str:
        odds = self.odds and self.odds.shots.get(roll.slot)
        return self.targets[odds.shot.aim] if odds else roll.slot.capitalize()

    def cells(self, roll: Roll) -> Sequence[str]:
        odds = self.odds and self.odds.shots.get(roll.slot)
        chances = (
            [percent(each, 1) for each in (odds.hit, odds.extreme, odds.malfunction)] if odds else [""] * 3
        )
        return signed(roll.check.dice), str(roll.check.required), *chances

    def working(self, roll: Roll) -> str:
        odds = self.odds and self.odds.shots.get(roll.slot)
        shot = (
            [odds.shot.band, *[counted(odds.shot.bullets, "round")] * (odds.shot.bullets > 1)] if odds else []
        )
        return " · ".join(filter(None, (str(roll.check.difficulty), *shot, roll.check.working)))


class FirearmsTab(View):
    watches = View.watches | {"weapons", "deeds"}

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.shooter = ShooterPanel(desk, self._edited)
        self.targets = TargetsPanel(desk, self._edited)
        self.odds = OddsPanel()
        self._columns = ShotColumns()
        self.resolver = Resolver(desk, self._fire, "Fire", columns=self._columns, odds=self.odds)
        self.resolver.previewed.connect(self._work_out)
        left = card(scrolling(column(self.shooter, self.targets, STRETCH, gap=MARGIN)), width=470)
        right = card(Label("Before the dice", "heading"), self.resolver)
        self.setLayout(row(left, (right, 1), gap=MARGIN, margin=MARGIN))

    def refresh(self) -> None:
        self._present()
        self.resolver.update_preview()

    def reveal(self, subject: object) -> None:
        if isinstance(subject, Fire):
            self.shooter.adopt(subject)
            self.targets.adopt(subject.aims)
            self._edited()
        self.resolver.take_keyboard()

    def _present(self) -> None:
        self.shooter.refresh()
        self.targets.refresh(self.shooter)

    def _edited(self) -> None:
        self._present()
        self.resolver.reset()

    def _fire(self) -> Fire:
        return self.shooter.fire(self.targets.aims(self.shooter))

    def _work_out(self, order: Order | None) -> None:
        odds = None
        if order and isinstance(order.action, Fire):
            odds = self.desk.ask(firing.odds, order.action, order.choices)
        self._columns.odds, self._columns.targets = odds, self.targets.names()
        self.odds.present(odds, self.targets.names_by_id())
        self.resolver.foresight = self._foresight(odds) if odds else None

    def _foresight(self, odds: FireOdds) -> Verdict:
        shots = [each.shot for each in odds.shots.values()]
        fired, wasted = sum(shot.bullets for shot in shots), sum(shot.wasted for shot in shots)
        parts = [f"{counted(fired, 'round')} fired", *[f"{wasted} lost in the sweep"] * bool(wasted)]
        if (loaded := self.shooter.loaded) is not None:
            parts.append(f"{max(0, loaded - fired - wasted)} left")
        headline = f"{percent(odds.hits.at_least(1))} to hit{' at least once' if len(shots) > 1 else ''}"
        return Verdict(headline, " ".join([f"{', '.join(parts)}.", *odds.plan.notes]))
