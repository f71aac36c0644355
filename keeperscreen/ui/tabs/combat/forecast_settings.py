"""How the fighters of a forecast behave, and how many times it is played."""

from PySide6.QtWidgets import QFrame

from ....campaign.encounters import forecasts
from ....rules.forecasting.estimates import USUAL_RUNS, USUAL_SEED
from ....rules.forecasting.tactics import USUAL_YARDS, Spending, Tactics
from ...widgets.buttons import Handler
from ...widgets.fields import Number, Picker, labelled
from ...widgets.layout import column, row
from ...widgets.text import Label

_RANGES = (2, USUAL_YARDS, 25, 50)


class SettingsPanel(QFrame):
    def __init__(self, on_change: Handler) -> None:
        super().__init__()
        self._spending = Picker("Heroes spend Luck", on_change, ((each, each) for each in Spending))
        self._spending.select(Tactics().spending)
        ranges = [("No shooting", None), *((f"{yards} yards", yards) for yards in _RANGES)]
        self._yards = Picker[int | None]("Range of shots", on_change, ranges)
        self._yards.select(Tactics().yards)
        self._runs = Number("Runs", on_change, placeholder=str(USUAL_RUNS), width=72)
        self._seed = Number("Seed", on_change, placeholder=str(USUAL_SEED), width=72)
        pickers = ((labelled(each.accessibleName(), each), 1) for each in (self._spending, self._yards))
        boxes = row(*pickers, labelled("Runs", self._runs), labelled("Seed", self._seed))
        self.setLayout(column(boxes, Label(forecasts.LIMITS, "small", wrap=True), gap=6))

    @property
    def tactics(self) -> Tactics:
        return Tactics(self._spending.value, self._yards.value)

    @property
    def runs(self) -> int:
        return USUAL_RUNS if self._runs.whole is None else self._runs.whole

    @property
    def seed(self) -> int:
        return USUAL_SEED if self._seed.whole is None else self._seed.whole
