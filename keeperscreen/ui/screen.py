"""The screen of an open campaign: tabs on top, the sidebar at the right and quick entry below."""

from functools import cached_property, partial
from pkgutil import resolve_name

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QSizePolicy, QStackedWidget, QTabBar

from ..campaign import settings
from ..campaign.clock import spoken
from ..campaign.encounters import chases, fights
from ..rules.combat.turns import NextTurn
from .desk import Desk, View
from .footer import Footer
from .players import PlayersWindow
from .sidebar import Sidebar
from .widgets.buttons import Button, icon_button, save_typing, shortcut
from .widgets.layout import STRETCH, column, panel, row
from .widgets.text import Label

TABS = {
    "Difficulty": "tabs.difficulty:DifficultyTab",
    "Combat": "tabs.combat:CombatTab",
    "Firearms": "tabs.firearms:FirearmsTab",
    "Luck": "tabs.luck:LuckTab",
    "Mind": "tabs.mind:MindTab",
    "Chase": "tabs.chase:ChaseTab",
    "Staff": "tabs.staff:StaffTab",
    "Scenarios & Relics": "tabs.scenarios:ScenariosTab",
}
PAGES = TABS | {
    "Journal": "pages.journal:JournalPage",
    "Sessions": "pages.sessions:SessionsPage",
    "Settings": "pages.settings:SettingsPage",
    "Help": "pages.help:HelpPage",
}
_TABS_WITH_TURNS = ("Combat", "Firearms", "Chase")


class Screen(View):
    watches = frozenset({"campaign"})

    def __init__(self, desk: Desk, menu: QMenu) -> None:
        super().__init__(desk)
        self.current = self.last_tab = ""
        self._pages: dict[str, View] = {}
        self._stack = QStackedWidget()
        # No page may push the window larger than the Keeper has made it.
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for index, name in enumerate(TABS):
            self.tabs.addTab(name.upper().replace("&", "&&"))
            self.tabs.setTabToolTip(index, f"Ctrl+{index + 1}")
            shortcut(self, f"Ctrl+{index + 1}", partial(self.go_to, name))
        self.tabs.tabBarClicked.connect(lambda index: self.go_to(list(TABS)[index]) if index >= 0 else None)
        self.session = Button("", partial(self.go_to, "Sessions"), "quiet", "Start or end a session; recaps")
        self.clock = Button("", partial(self.go_to, "Mind"), "quiet", "Move the clock on")
        menu_button = icon_button("menu", "Menu")
        menu_button.setMenu(menu)
        for each in (self.session, self.clock, menu_button):  # Each has a key of its own.
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        header = row(
            Label("Keeper's Screen", "masthead"),
            self.tabs,
            STRETCH,
            row(self.session, self.clock, menu_button, gap=0),
            gap=14,
        )
        header.setContentsMargins(16, 0, 8, 0)
        self.sidebar, self.footer = Sidebar(desk), Footer(desk)
        self.setLayout(
            column(
                panel(header, "header"), (row((self._stack, 1), self.sidebar, gap=0), 1), self.footer, gap=0
            )
        )
        desk.wanted.connect(self.go_to)
        desk.sent.connect(lambda query: self.players.send(query))
        shortcut(self, "Ctrl+K", self.footer.entry.take_keyboard)
        shortcut(self, "Esc", self._back_to_tab)
        shortcut(self, "Ctrl+Space", self.next_turn)

    def refresh(self) -> None:
        overview = self.desk.ask(settings.overview)
        path = self.desk.campaign.path
        name = overview.name if overview.name == path.stem else f"{overview.name} ({path.name})"
        self.window().setWindowTitle(f"{name} — Keeper's Screen")
        self.session.setText(f"Session {overview.session}" if overview.session else "Sessions")
        self.clock.setText(spoken(overview.clock))

    @cached_property
    def players(self) -> PlayersWindow:
        return PlayersWindow(self.desk, self)

    def page(self, name: str) -> View:
        """Pages are imported and built when they are first wanted, which keeps start-up quick."""
        if name not in self._pages:
            page = self._pages[name] = resolve_name(f"{__package__}.{PAGES[name]}")(self.desk)
            self._stack.addWidget(page)
            if name in _TABS_WITH_TURNS:
                shortcut(page, "Space", self.next_turn)
        return self._pages[name]

    def go_to(self, name: str, subject: object = None) -> None:
        save_typing(self)
        self.current = name if name in PAGES else next(iter(TABS))
        if self.current in TABS:
            self.last_tab = self.current
            self.tabs.setCurrentIndex(list(TABS).index(self.current))
        page = self.page(self.current)
        self._stack.setCurrentWidget(page)
        page.setFocus()
        page.reveal(subject)

    def next_turn(self) -> None:
        tab = "Chase" if self.desk.ask(chases.running) else "Combat" if self.desk.ask(fights.running) else ""
        if tab and self.desk.play(NextTurn()):
            self.go_to(tab)

    def _back_to_tab(self) -> None:
        self.footer.entry.clear()
        self.go_to(self.last_tab)
