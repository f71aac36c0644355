from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from keeperscreen.campaign import restoring, sessions
from keeperscreen.campaign.playing import Order
from keeperscreen.rules.luck import RecoverLuck
from keeperscreen.store import backups
from keeperscreen.store.sqlite import FileTrouble
from tests.campaign.support import VERA, Keeper


def reasons(keeper):
    return [each.why for each in backups.backups_in(backups.folder_of(keeper.path))]


def test_opening_makes_a_backup_only_if_something_has_changed(keeper):
    keeper.restart()
    assert reasons(keeper) == ["on opening"]
    keeper.enter("vera spend 10")
    keeper.restart()
    assert reasons(keeper) == ["on opening"] * 2


def test_a_game_session_begins_with_a_backup(keeper):
    keeper.run(sessions.start, Order(RecoverLuck((VERA,)), in_order=(10, 1)), (VERA,))
    assert reasons(keeper) == ["at the start of a session", "on opening"]
    assert "session 1, 5 characters" in restoring.newest_good(keeper.path).contents


def test_a_backup_that_cannot_be_made_is_reported_and_play_goes_on(keeper, monkeypatch):
    monkeypatch.setenv("KEEPERSCREEN_HOME", str(keeper.path))
    keeper.restart()
    assert "no fresh backup" in keeper.campaign.backup_trouble
    keeper.enter("vera spend 1")


def test_backups_thin_out_with_age_and_the_oldest_month_stays():
    now = datetime(2030, 6, 30, 23, 59, tzinfo=UTC)
    every = [
        backups.Backup(now - timedelta(minutes=20 * step), "on opening", Path(str(step)))
        for step in range(20_000)
    ]
    surplus = set(backups.surplus(every, now))
    kept = [each for each in every if each not in surplus]
    assert kept[:5] == every[:5]
    assert len({each.made.hour for each in kept if now - each.made < timedelta(days=1)}) == 24
    assert {each.made.month for each in kept} == {each.made.month for each in every}
    assert len(kept) < 65


def test_thinning_happens_on_disk_and_spares_what_it_does_not_know(keeper):
    stranger = backups.folder_of(keeper.path) / "my own copy.keeper"
    stranger.touch()
    for _ in range(9):
        keeper.campaign.back_up("on opening")
    assert backups.NEWEST_KEPT <= len(reasons(keeper)) <= backups.NEWEST_KEPT + 1  # The hour may have turned.
    assert stranger.exists()


def test_the_newest_good_backup_is_restored_beside_a_damaged_file(keeper, tmp_path):
    for _ in range(2):
        keeper.enter("vera spend 10")
        keeper.restart()
    keeper.campaign.close()
    for path in (keeper.path, backups.backups_in(backups.folder_of(keeper.path))[0].path):
        path.write_bytes(path.read_bytes()[:9000])
    damaged = keeper.path.read_bytes()
    with pytest.raises(FileTrouble, match="damaged"):
        keeper.restart()
    assert [each.good for each in restoring.copies(restoring.shelves(keeper.path)[0])] == [False, True, True]
    backup = restoring.newest_good(keeper.path)
    with pytest.raises(FileTrouble, match="never overwritten"):
        restoring.restore(backup, keeper.path)
    restoring.restore(backup, tmp_path / "restored.keeper")
    with Keeper(tmp_path / "restored.keeper") as restored:
        assert restored[VERA].luck == 50
    assert keeper.path.read_bytes() == damaged
