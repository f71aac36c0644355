def test_each_spend_is_offered_or_explained(keeper):
    keeper.go("Luck")
    assert "Vera Lindqvist is not hurt." in keeper.screen
    assert not keeper.buttons("Spend ")
    keeper.line("vera damage 5", "vera spot 70")
    keeper.click("Spend 10: Spot Hidden 70 becomes 60", keeper.go("Luck"))
    keeper.fill("Dice for: Spend 20: shrugs off 1D6 damage", "4\n")
    assert (keeper["Vera"].hp, keeper["Vera"].luck) == (23, 14)
    assert "Vera Lindqvist has 14 Luck, and this costs 20." in keeper.screen


def test_the_ledger_and_chart_follow_an_entry_by_hand(keeper):
    tab = keeper.go("Luck")
    keeper.fill("An amount of Luck", "4\tbribed the porter")
    keeper.click("Spend")
    assert tab.ledger.rows[0].cells == ("Vera Lindqvist", "bribed the porter", "−4", 40, 3)
    assert tab.chart.series[0].points[-1][1] == 40


def test_an_absent_hero_recovers_nothing(keeper):
    keeper.go("Luck")
    keeper.click("Start session 4")
    keeper.click("Include Mack")
    keeper.click("Begin")
    assert keeper["Mack"].luck == 58
    assert keeper["Vera"].luck > 44
    assert len(keeper.window.view.sidebar.cards) == 3


def test_a_long_campaign_shows_its_recent_sessions_until_all_are_asked_for(keeper, monkeypatch):
    monkeypatch.setattr("keeperscreen.ui.tabs.luck.RECENT_SESSIONS", 2)
    tab = keeper.go("Luck")
    assert {row.cells[-1] for row in tab.ledger.rows} == {2, 3}
    assert all(0 < x < 2 for series in tab.chart.series for x, _ in series.points)
    keeper.click("Every session")
    assert {row.cells[-1] for row in tab.ledger.rows} == {"–", 1, 2, 3}
