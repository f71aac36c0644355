from PySide6.QtCore import Qt

from keeperscreen.campaign import relics, scenarios

TAB = "Scenarios & Relics"


def test_a_scenario_is_made_staffed_and_given_a_clue(keeper):
    clues = keeper.go(TAB).scenario.clues
    keeper.go(TAB).new_scenario.click()
    keeper.type("The Second Bell\n")
    keeper.pick("Status", "Active")
    keeper.click("Mack Doyle")
    keeper.fill("New clue", "Wet footprints\n")
    clues.model().setData(clues.model().index(0, 0), Qt.CheckState.Checked, Qt.ItemDataRole.CheckStateRole)
    made = keeper.ask(scenarios.scenarios)[-1]
    assert (made.name, made.status, made.staff) == ("The Second Bell", "active", [keeper["Mack"].id])
    assert [(clue.text, clue.found_in_session) for clue in made.clues] == [("Wet footprints", 3)]


def test_a_prepared_fight_starts_from_its_scenario(keeper):
    keeper.go(TAB)
    keeper.buttons("Start")[1].click()
    assert (keeper.window.view.current, keeper.battle.name) == ("Combat", "Two men in the alley")


def test_a_relic_changes_hands(keeper):
    keeper.go(TAB).relics.selectRow(0)
    keeper.fill("New holder", "mack")
    keeper.fill("How", "for safe keeping\n")
    holder = keeper.ask(relics.relics)[0].holder
    assert (holder.who, holder.how) == (keeper["Mack"].id, "for safe keeping")
