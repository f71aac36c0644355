"""`MODULE CAMPAIGN`: run a program until its window is painted and has shown a typed digit, then end it.

It loads nothing of Qt before the program does, so that neither side is helped or hindered.
"""

import os
import runpy
import sys


def until_usable(*_):
    from PySide6.QtGui import QInputMethodEvent
    from PySide6.QtWidgets import QApplication

    while not (QApplication.focusWidget() and QApplication.focusWindow().isExposed()):
        QApplication.processEvents()
    box, digit = QApplication.focusWidget(), QInputMethodEvent()
    digit.setCommitString("7")
    QApplication.postEvent(box, digit)
    for _ in range(3):  # The digit, the layout and the paint.
        QApplication.processEvents()
    print(box.text(), flush=True)
    os._exit(0)


class OnceQtIsLoaded:
    """Replaces the event loop, and keeps the program's preferences apart from the user's own."""

    def find_spec(self, *_):
        if application := getattr(sys.modules.get("PySide6.QtWidgets"), "QApplication", None):
            sys.meta_path = sys.meta_path[1:]
            application.exec = until_usable
            settings = sys.modules["PySide6.QtCore"].QSettings
            settings.setDefaultFormat(settings.Format.IniFormat)
            settings.setPath(
                settings.Format.IniFormat, settings.Scope.UserScope, f"{sys.argv[1]} preferences"
            )


sys.meta_path.insert(0, OnceQtIsLoaded())
del sys.argv[0]
runpy.run_module(sys.argv[0], run_name="__main__")
