"""`MODULE CAMPAIGN`: run a program until its window is painted and has shown a typed key, then end it."""

import os
import runpy
import sys

from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication


def until_usable(*_):
    while not (QApplication.focusWidget() and QApplication.focusWindow().isExposed()):
        QApplication.processEvents()
    box = QApplication.focusWidget()
    QApplication.postEvent(box, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_7, Qt.KeyboardModifier(0), "7"))
    for _ in range(3):  # The key, the layout and the paint.
        QApplication.processEvents()
    print(box.text(), flush=True)
    os._exit(0)


QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, os.environ["KEEPERSCREEN_HOME"])
QApplication.exec = until_usable
del sys.argv[0]
runpy.run_module(sys.argv[0], run_name="__main__")
