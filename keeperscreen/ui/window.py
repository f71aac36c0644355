"""The main window: which campaign is open, and the menu."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMainWindow, QMenu

from ..campaign import sample, showing
from ..campaign.gate import SUFFIX, Campaign
from ..campaign.work import Work
from ..rules.errors import Refusal
from .desk import Desk
from .importing import ImportDialog
from .players import PlayersWindow
from .preferences import Preferences
from .printing import offer_to_print
from .screen import Screen
from .welcome import Welcome
from .widgets.buttons import Handler, save_typing, shortcut
from .widgets.files import dropped_files, file_name
from .widgets.layout import step_focus

SIZE = (1366, 720)
SMALLEST = (1240, 620)
OUTSIDE_CHANGES_MS = 1000
_FILTER = f"Campaigns (*{SUFFIX})"


class Window(QMainWindow):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.view: Screen | None = None
        self.setWindowTitle("Keeper's Screen")
        self.setMinimumSize(*SMALLEST)
        self.resize(*SIZE)
        self.setAcceptDrops(True)
        self.restoreGeometry(preferences.geometry)
        self.menu = self._build_menu()
        self.welcome = Welcome(
            preferences.folder,
            [path for path in preferences.recent if path.exists()],
            new=self.create_named,
            sample=partial(self.create_named, "Sample campaign", with_sample=True),
            browse=self._browse,
            reopen=self.open,
        )
        self.setCentralWidget(self.welcome)
        self._watch = QTimer(self, interval=OUTSIDE_CHANGES_MS)
        self._watch.timeout.connect(self._look_outside)

    def open(self, path: Path) -> None:
        self._switch(lambda: Campaign(path))

    def create_at(self, path: Path, *, with_sample: bool = False) -> None:
        self._switch(lambda: Campaign.create(path, sample.fill if with_sample else None))

    def create_named(self, name: str, *, with_sample: bool = False) -> None:
        """A new campaign in the usual folder, under a file name that is free."""
        stem = file_name(name) or "Campaign"
        folder = self.preferences.folder
        paths = (folder / f"{stem}{f' {number}' if number > 1 else ''}{SUFFIX}" for number in count(1))
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self.complain(Refusal(f"{folder} cannot be made: {error.strerror}."))
            return
        self.create_at(next(path for path in paths if not path.exists()), with_sample=with_sample)

    def complain(self, trouble: Exception) -> None:
        if self.view:
            self.view.footer.complain(trouble)
        else:
            self.welcome.trouble.say(str(trouble), "bad")

    def open_import(self, *paths: Path) -> None:
        if not self.view:
            self.complain(Refusal("Start or open a campaign first, and then import into it."))
            return
        save_typing(self)
        dialog = ImportDialog(self.view, self.view.desk, partial(self.view.go_to, "Staff"))
        dialog.open()
        dialog.load(*paths)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = dropped_files(event)
        if campaigns := [path for path in paths if path.suffix.lower() == SUFFIX]:
            self.open(campaigns[0])
        else:
            self.open_import(*paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.keep("geometry", self.saveGeometry())
        self._close_campaign()
        super().closeEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return step_focus(self.view or self.welcome, forwards)

    def _switch(self, load: Callable[[], Campaign]) -> None:
        """The open campaign stays open unless the new one loads."""
        try:
            campaign = load()
        except Refusal as refusal:
            self.complain(refusal)
            return
        self._close_campaign()
        reopened = self.preferences.recent[:1] == [campaign.path.resolve()]
        self.preferences.note_opened(campaign.path)
        self.view = Screen(Desk(campaign), self.menu)
        self.setCentralWidget(self.view)
        self.view.show()
        self.view.go_to(self.preferences.text("tab") if reopened else "")
        self._watch.start()

    def _close_campaign(self) -> None:
        if self.view:
            save_typing(self)
            self._watch.stop()
            self.preferences.keep("tab", self.view.last_tab)
            for players in self.view.findChildren(PlayersWindow):
                players.close()
            self.view.hide()
            self.view.desk.campaign.close()
            self.view = None

    def _look_outside(self) -> None:
        if self.view:
            with self.view.desk.refusals():
                self.view.desk.campaign.notice_outside_changes()

    def _build_menu(self) -> QMenu:
        menu = QMenu(self)

        def add(text: str, handler: Handler, *keys: str) -> None:
            action = menu.addAction(text)
            action.triggered.connect(lambda: handler())
            action.setShortcuts([QKeySequence(each) for each in keys])
            self.addAction(action)

        add("&New campaign…", self._ask_new, "Ctrl+N")
        add("New from the sam&ple", partial(self.create_named, "Sample campaign", with_sample=True))
        add("&Open…", self._browse, "Ctrl+O")
        recent = menu.addMenu("&Recent")
        recent.aboutToShow.connect(lambda: self._list_recent(recent))
        add("&Import characters…", self.open_import, "Ctrl+I")
        add("Print or s&ave as PDF…", self._print, "Ctrl+P")
        menu.addSeparator()
        add("&Undo", lambda: self.view.footer.undo() if self.view else None, "Ctrl+Z")
        add("Re&do", lambda: self.view.footer.redo() if self.view else None, "Ctrl+Shift+Z", "Ctrl+Y")
        menu.addSeparator()
        for page, key in (
            ("Journal", "Ctrl+J"),
            ("Sessions", "Ctrl+E"),
            ("Settings", "Ctrl+,"),
            ("Help", "F1"),
        ):
            add(f"&{page}", partial(self._go_to, page), key)
        menu.addSeparator()
        add("Show the players the &turn order", partial(self._send, showing.turn_order), "F8")
        add("Show the players nothin&g", partial(self._send, showing.blank), "Shift+F8")
        menu.addSeparator()
        add("&Quit", self.close, "Ctrl+Q")
        shortcut(self, "F10", lambda: menu.popup(self.mapToGlobal(self.rect().topRight())))
        return menu

    def _go_to(self, page: str) -> None:
        if self.view:
            self.view.go_to(page)

    def _print(self) -> None:
        if self.view:
            offer_to_print(self, self.view.desk)

    def _send(self, query: Callable[[Work], showing.Slide]) -> None:
        if self.view:
            self.view.desk.sent.emit(query)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self.preferences.recent:
            menu.addAction(str(path).replace("&", "&&")).triggered.connect(
                lambda _=False, path=path: self.open(path)
            )

    def _browse(self) -> None:
        start = self.view.desk.campaign.path.parent if self.view else self.preferences.folder
        if name := QFileDialog.getOpenFileName(
            self, "Open a campaign", str(start), f"{_FILTER};;All files (*)"
        )[0]:
            self.open(Path(name))

    def _ask_new(self) -> None:
        start = self.view.desk.campaign.path.parent if self.view else self.preferences.folder
        never_overwrites = QFileDialog.Option.DontConfirmOverwrite
        if name := QFileDialog.getSaveFileName(
            self, "New campaign", str(start), _FILTER, options=never_overwrites
        )[0]:
            self.create_at(Path(name if name.endswith(SUFFIX) else name + SUFFIX))
