import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel, QScrollArea

from keeperscreen.campaign import settings
from keeperscreen.rules.switches import Switch
from keeperscreen.ui import theme
from keeperscreen.ui.app import report_bugs
from keeperscreen.ui.screen import PAGES, TABS
from keeperscreen.ui.screenshots import draw_tabs

AWKWARD = "<b>Lady</b> <img src=x> Wilhelmina Featherstonehaugh-Cholmondeley & Daughters"


def test_a_switch_is_saved_with_the_campaign(keeper):
    keeper.press("Ctrl+,")
    keeper.click("Low pulp")
    keeper.restart()
    assert Switch.LOW_PULP in keeper.ask(settings.overview).switches
    assert keeper["Vera"].hp == 12


def test_a_bug_is_logged_and_the_window_stays_open(keeper, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_bugs(keeper.window, tmp_path / "bugs.log")
    sys.excepthook(KeyError, KeyError("boom"), None)
    assert "has a bug" in keeper.message
    assert "KeyError: 'boom'" in (tmp_path / "bugs.log").read_text()


def assert_nothing_sticks_out(keeper):
    for name in PAGES:
        keeper.window.view.go_to(name)
        keeper.settle()
        page = keeper.window.view.page(name)
        assert page.minimumSizeHint().width() <= page.width(), name
        assert page.minimumSizeHint().height() <= page.height(), name
        for area in keeper.visible(QScrollArea):
            assert area.widget().width() <= area.viewport().width(), name
        assert all(label.textFormat() is Qt.TextFormat.PlainText for label in keeper.visible(QLabel)), name
        assert page.mapTo(keeper.window, QPoint(page.width(), 0)).x() <= 1366


def test_every_page_fits_when_empty(newcomer):
    newcomer.fill("Name of the campaign", "Empty\n")
    assert_nothing_sticks_out(newcomer)


def test_every_page_fits_eight_heroes_with_awkward_names(keeper):
    keeper.go("Staff")
    keeper.fill("Name", f"{AWKWARD}\n")
    for _ in range(4):
        keeper.click("Duplicate")
    keeper.play_until("<b>")
    assert_nothing_sticks_out(keeper)
    assert AWKWARD.upper() in keeper.go("Combat").turn.title.text()


def test_screenshots_draw_every_tab(themed, tmp_path):
    pictures = [QImage(str(path)) for path in draw_tabs(tmp_path, None)]
    assert [(each.width(), each.height()) for each in pictures] == [(1366, 720)] * len(TABS)
    assert pictures[0] != pictures[1]


def luminance(colour):
    parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in parts
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("name", theme.THEMES)
def test_text_has_enough_contrast(name):
    colours = theme.THEMES[name]._asdict()
    inks, grounds = (
        ("text", "dim", "accent", "good", "bad", "san", "mp"),
        ("ground", "well", "card", "raised", "wash"),
    )
    for pair in [(ink, ground) for ink in inks for ground in grounds] + [("on_accent", "accent")]:
        darker, lighter = sorted(luminance(colours[token]) + 0.05 for token in pair)
        assert lighter / darker >= 4.5, pair
