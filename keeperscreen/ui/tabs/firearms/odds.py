"""The exact spread of hits and of damage, and the chance of dropping each target."""

from fractions import Fraction

from PySide6.QtWidgets import QFrame

from ....rules.fire_odds import FireOdds, TargetOdds
from ....rules.spread import Spread
from ....rules.words import percent
from ...widgets.buttons import Choice
from ...widgets.charts import Bar, BarChart
from ...widgets.layout import column, row
from ...widgets.text import Label

MOST_BARS = 12
_UNSEEN = Fraction(1, 2000)


def hit_bars(hits: Spread) -> list[Bar]:
    chances = [(count, chance) for count, chance in hits.chances().items() if chance >= _UNSEEN]
    return [Bar(str(count), float(chance), percent(chance)) for count, chance in chances]


def damage_bars(damage: Spread) -> list[Bar]:
    """No damage has a bar of its own. The rest is grouped, and the last bar takes the long tail."""
    chances = damage.chances()
    reach = max((value for value in chances if damage.at_least(value) >= _UNSEEN * 10), default=0)
    width = max(1, -(-reach // (MOST_BARS - 2)))
    bars = [("0", chances.get(0, Fraction(0)))]
    for low in range(1, reach + 1, width):
        high = low + width - 1
        if high >= reach and max(chances) > low:
            bars.append((f"{low}+", damage.at_least(low)))
        else:
            bars.append(
                (f"{low}–{high}" if width > 1 else str(low), damage.at_least(low) - damage.at_least(high + 1))
            )
    return [Bar(name, float(chance), percent(chance)) for name, chance in bars]


def _sentence(name: str, odds: TargetOdds) -> str:
    average = f"{float(odds.damage.mean):.1f} damage on average"
    return f"{name}: {average}." if odds.drop is None else f"{name}: {percent(odds.drop)} to drop, {average}."


class OddsPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._odds: FireOdds | None = None
        self.view = Choice[int](self._plot)
        self.chart = BarChart("Exact odds")
        self.drops = Label(wrap=True)
        self.setLayout(
            column(self.drops, row(Label("Exact odds", "heading"), (self.view, 1), gap=14), self.chart, gap=6)
        )

    def present(self, odds: FireOdds | None, names: dict[int | None, str]) -> None:
        self._odds = odds
        self.setVisible(odds is not None)
        if odds:
            lone = len(odds.targets) == 1
            views = [
                ("Damage after armour" if lone else f"Damage to {names[each.target]}", at)
                for at, each in enumerate(odds.targets)
            ]
            hits = [("Bullets that hit", -1)] if len(odds.hits.weights) > 2 or not views else []
            self.view.offer([*hits, *views], -1 if hits and -1 not in self.view.chips else None)
            self.drops.say("\n".join(_sentence(names[each.target], each) for each in odds.targets))
            self._plot()

    def _plot(self) -> None:
        if self._odds:
            at = self.view.value
            self.chart.plot(
                hit_bars(self._odds.hits) if at < 0 else damage_bars(self._odds.targets[at].damage)
            )
