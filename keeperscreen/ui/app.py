"""Starting the program, and what happens when it has a bug."""

import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from .. import __version__, places
from ..bundled import RESOURCES
from ..rules.errors import Refusal
from . import text_size, theme
from .preferences import Preferences
from .window import Window


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication([*sys.argv[:1], *theme.STYLE])
        app.setApplicationVersion(__version__)
        app.setDesktopFileName("keeperscreen")
        app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "app.png")))
    return app


def report_bugs(window: Window, log: Path) -> None:
    """A bug is logged and reported in the window, which stays open. Its command has been rolled back."""

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, Refusal):
            window.complain(error)
            return
        import logging.handlers

        window.complain(
            Refusal(f"Keeper's Screen has a bug, and your campaign is safe. Details are in {log}.")
        )
        log.parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(
            log, maxBytes=1_000_000, backupCount=1, encoding="utf-8"
        )
        handler.setFormatter(logging.Formatter(f"%(asctime)s version {__version__}"))
        handler.emit(logging.makeLogRecord({"exc_info": (kind, error, trace)}))
        handler.close()

    sys.excepthook = report


def launch(path: Path | None) -> Window:
    """Show the window with this campaign in it, or else the last one."""
    return _shown(_built(path))


def _built(path: Path | None) -> Window:
    window = Window(Preferences())
    for wanted in [path] if path else window.preferences.recent[:1]:
        window.filing.open(wanted)
    return window


def _shown(window: Window) -> Window:
    window.show()
    if window.view:
        window.view.go_to(window.view.current)
    else:
        window.welcome()
    return window


def start(path: Path | None) -> Window:
    QApplication.setOrganizationName("keeperscreen")
    QApplication.setApplicationName("keeperscreen")
    preferences = Preferences()
    with text_size.scaled(preferences.text_size):
        app = application()
    with theme.applying(app, preferences.text("theme")):
        window = _built(path)
    return _shown(window)


def run(window: Window) -> None:
    report_bugs(window, places.bug_log())
    application().exec()
    if window.reopening:
        text_size.reopen()
