"""What the window does about its file: copies, exports, backups, and the ways out of trouble."""

import pytest
from PySide6.QtWidgets import QFileDialog

from keeperscreen.campaign import quick
from keeperscreen.campaign.gate import Campaign
from tests.campaign.support import rows


@pytest.fixture
def answer(monkeypatch):
    """What the Keeper will choose in the system's own dialog for saving."""
    return lambda path: monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *a, **k: (str(path), ""))


def test_a_file_that_is_no_campaign_leaves_the_open_one_open(keeper, tmp_path):
    stranger = tmp_path / "letter.keeper"
    stranger.write_text("Dear Vera")
    keeper.window.filing.open(stranger)
    assert "letter.keeper is not a Keeper's Screen campaign." in keeper.screen
    assert keeper["Vera"].hp == 24


def test_a_change_from_outside_shows_up(keeper):
    with Campaign(keeper.path) as other:
        quick.enter(other, "vera damage 3")
    card = keeper.window.view.sidebar.cards[keeper["Vera"].id]
    keeper.wait_for(lambda: "HP 21 of 24" in card.accessibleName())
    assert "caught up" in keeper.message


def test_a_deleted_file_takes_no_action_and_play_goes_on_elsewhere(keeper, tmp_path, answer):
    keeper.line("vera damage 3")
    keeper.path.unlink()
    keeper.line("vera damage 5")
    assert "has been moved or deleted" in keeper.window.filing.bar.sentence.text()
    assert keeper["Vera"].hp == 21
    answer(tmp_path / "rescued")
    keeper.click("Save elsewhere")
    keeper.line("vera damage 1")
    keeper.restart()
    assert (keeper.path.name, keeper["Vera"].hp) == ("rescued.keeper", 20)
    assert not keeper.window.filing.bar.isVisible()


def test_a_damaged_file_is_left_alone_and_its_newest_backup_is_offered(keeper):
    keeper.line("vera damage 3")
    keeper.window.filing.backup_timer.timeout.emit()
    path = keeper.path
    keeper.quit()
    damaged = path.read_bytes()[:20_000]
    path.write_bytes(damaged)
    keeper.start()
    assert "is damaged" in keeper.screen
    keeper.click("Restore the backup of")
    assert (keeper.path.name, keeper["Vera"].hp) == ("Sample campaign restored.keeper", 21)
    assert path.read_bytes() == damaged


def test_a_backup_is_chosen_by_what_is_in_it_and_overwrites_nothing(keeper):
    for line in ("note first", "note second"):
        keeper.line(line)
        keeper.window.filing.backup_timer.timeout.emit()
    path, before = keeper.path, rows(keeper.path)
    keeper.choose("Backups…")
    listed = keeper.front.copies
    assert [listed.model().index(at, 2).data().splitlines()[1] for at in (0, 1)] == ["second", "first"]
    listed.select(1)
    keeper.click("Restore")
    assert "first" in keeper.journal and "second" not in keeper.journal
    assert rows(path) == before


def test_a_dry_run_leaves_the_campaign_as_it_was(keeper):
    keeper.choose("Dry run in a copy")
    assert keeper.window.windowTitle().endswith("(Sample campaign dry run.keeper) — Keeper's Screen")
    keeper.line("vera damage 9")
    keeper.restart()
    assert keeper["Vera"].hp == 15
    assert "This is a dry run" in keeper.screen
    keeper.click("Back to the campaign")
    assert keeper["Vera"].hp == 24
    assert "This is a dry run" not in keeper.screen


def test_a_copy_never_overwrites(keeper, tmp_path, answer):
    (tmp_path / "taken.keeper").write_text("mine")
    answer(tmp_path / "taken.keeper")
    keeper.choose("Save a copy…")
    assert "never overwritten" in keeper.screen
    assert (tmp_path / "taken.keeper").read_text() == "mine"


def test_an_export_opens_as_the_same_campaign(keeper, tmp_path, answer):
    keeper.line("next", "vera spend 10")
    before = rows(keeper.path)
    answer(tmp_path / "all.json")
    keeper.choose("Export everything…")
    keeper.window.filing.open(tmp_path / "all.json")
    assert (keeper.path, rows(keeper.path)) == (tmp_path / "all.keeper", before)


def test_the_menu_asks_for_a_campaign_where_it_needs_one(newcomer):
    newcomer.choose("Export everything…")
    assert "Start or open a campaign first." in newcomer.screen
