"""The campaign's name and optional rules, and this computer's theme."""

from functools import partial

from PySide6.QtWidgets import QApplication, QGridLayout

from ...campaign import settings
from ...rules.switches import OPTIONS, Switch
from .. import theme
from ..desk import Desk, View
from ..preferences import Preferences
from ..widgets.buttons import Choice, Tick
from ..widgets.fields import Field, labelled
from ..widgets.layout import MARGIN, STRETCH, card, column, row, scrolling
from ..widgets.text import Elided, Label

_TOPICS_ABREAST = 3


class SettingsPage(View):
    watches = frozenset({"campaign"})

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.name = Field("Campaign", lambda name: desk.do(settings.rename, name))
        self.organisation = Field("Organisation", lambda name: desk.do(settings.name_organisation, name))
        self.theme = Choice[str](self._change_theme)
        self.theme.offer(((name, name) for name in theme.THEMES), Preferences().text("theme"))
        self.switches = {
            switch: Tick(option.title, partial(self._set_switch, switch))
            for switch, option in OPTIONS.items()
        }
        topics = QGridLayout()
        topics.setContentsMargins(0, 0, 0, 0)
        topics.setSpacing(MARGIN)
        for at, topic in enumerate(dict.fromkeys(option.topic for option in OPTIONS.values())):
            options = (
                column(self.switches[switch], Label(option.effect, "small", wrap=True), gap=2)
                for switch, option in OPTIONS.items()
                if option.topic == topic
            )
            topics.addWidget(card(Label(topic, "heading"), *options, STRETCH), *divmod(at, _TOPICS_ABREAST))
        about = card(
            Label("Settings", "heading"),
            row(
                (labelled("Campaign", self.name), 2),
                (labelled("The heroes' organisation", self.organisation), 2),
                (labelled("Theme, on this computer", self.theme), 1),
                gap=MARGIN,
            ),
            Elided(f"Every change is saved at once in {desk.campaign.path}. Esc goes back.", "small"),
        )
        self.setLayout(
            column(
                about,
                Label("Optional rules, saved with this campaign", "heading"),
                (scrolling(topics), 1),
                gap=MARGIN,
                margin=MARGIN,
            )
        )

    def refresh(self) -> None:
        overview = self.desk.ask(settings.overview)
        self.name.present(overview.name)
        self.organisation.present(overview.organisation)
        for switch, tick in self.switches.items():
            tick.setChecked(switch in overview.switches)

    def _set_switch(self, switch: Switch, on: bool) -> None:
        self.desk.do(settings.set_switch, switch, on)
        self.refresh()

    def _change_theme(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        Preferences().keep("theme", self.theme.value)
        theme.apply(app, self.theme.value)
