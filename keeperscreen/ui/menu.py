"""The menu, and with it the keys that work from anywhere."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from ..campaign import showing
from ..rules.errors import Refusal
from .printing import offer_to_print
from .screen import Screen
from .widgets.buttons import Handler

if TYPE_CHECKING:
    from .window import Window

_PAGE_KEYS = {"Journal": "Ctrl+J", "Sessions": "Ctrl+E", "Settings": "Ctrl+,", "Help": "F1"}


class Menu(QMenu):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        files = window.filing
        self._add("&New campaign…", files.ask_new, "Ctrl+N")
        self._add("New from the sam&ple", files.create_sample)
        self._add("&Open…", files.browse, "Ctrl+O")
        self._recent = self.addMenu("&Recent")
        self._recent.aboutToShow.connect(self._list_recent)
        self._add("&Backups…", files.show_backups)
        self.addSeparator()
        self._add("Save a &copy…", files.save_copy, "Ctrl+Shift+S")
        self._add("Dr&y run in a copy", files.dry_run)
        self._add("E&xport everything…", files.export)
        self._add("&Import characters…", window.open_import, "Ctrl+I")
        self._on_screen("Print or s&ave as PDF…", lambda view: offer_to_print(window, view.desk), "Ctrl+P")
        self.addSeparator()
        self._on_screen("&Undo", lambda view: view.footer.undo(), "Ctrl+Z")
        self._on_screen("Re&do", lambda view: view.footer.redo(), "Ctrl+Shift+Z", "Ctrl+Y")
        self.addSeparator()
        for page, key in _PAGE_KEYS.items():
            self._on_screen(page, partial(Screen.go_to, name=page), key)
        self.addSeparator()
        self._on_screen(
            "Show the players the &turn order or the chase",
            lambda view: view.desk.sent.emit(showing.turn_order),
            "F8",
        )
        self._on_screen(
            "Show the players nothin&g", lambda view: view.desk.sent.emit(showing.blank), "Shift+F8"
        )
        self.addSeparator()
        self._add("&Quit", window.close, "Ctrl+Q")

    def _add(self, text: str, handler: Handler, *keys: str) -> None:
        def act() -> None:
            try:
                handler()
            except Refusal as refusal:
                self._window.complain(refusal)

        action = self.addAction(text)
        action.triggered.connect(act)
        action.setShortcuts([QKeySequence(each) for each in keys])
        self._window.addAction(action)

    def _on_screen(self, text: str, handler: Callable[[Screen], object], *keys: str) -> None:
        self._add(text, lambda: handler(self._window.view) if self._window.view else None, *keys)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in self._window.preferences.recent:
            action = self._recent.addAction(str(path).replace("&", "&&"))
            action.triggered.connect(lambda _=False, path=path: self._window.filing.open(path))
