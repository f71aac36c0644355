from keeperscreen.campaign import cards
from keeperscreen.campaign.encounters import chase_plans, chases, fights
from keeperscreen.rules.chases.track import Location, Obstacle
from keeperscreen.rules.checks import Difficulty
from keeperscreen.ui.tabs.chase.turn import FORMS


def runner(keeper, name):
    return keeper.ask(chases.running).chase.runner(keeper[name].id)


def test_the_sample_chase_is_run_by_keyboard_and_ends_in_a_fight(keeper):
    keeper.go("Chase")
    keeper.click("Start this chase")
    keeper.type("40\t70\n")
    assert "MOV: Mack Doyle at 11, Lucian Crewe at 9." in keeper.screen
    keeper.press("Space")
    assert "to hit" in keeper.screen
    keeper.press("Space")
    keeper.type("90\t10\t2\n")
    crewe = runner(keeper, "Lucian")
    assert (crewe.at, crewe.vehicle.left, crewe.actions) == (3, 6, -2)
    keeper.press("Space", "Space", "Return")
    keeper.type("30\n")
    assert (runner(keeper, "Mack").at, runner(keeper, "Vera").at) == (3, 3)
    keeper.restart()
    assert "ROUND 1 · CAUGHT UP" in keeper.screen
    keeper.press("F8")
    assert keeper.window.view.players.slide.track[0].name == "The fish market"
    keeper.click("Turn into a fight")
    assert (keeper.window.view.current, len(keeper.battle.order)) == ("Combat", 7)
    assert [each.name for each in keeper.ask(fights.paused)] == ["The loading dock"]


def test_luck_is_offered_on_a_hazard_once_and_taken_with_one_key(keeper):
    keeper.go("Chase")
    keeper.click("Start this chase")
    keeper.line("speed 40 40", "next", "next")
    keeper.go("Chase")
    keeper.type("60\t10\t2\n")
    assert len(keeper.buttons("Spend", keeper.window.view.page("Chase"))) == 1
    keeper.press("B")
    assert (runner(keeper, "Lucian").vehicle.left, keeper["Lucian"].luck) == (7, 70)


def test_a_chase_is_prepared_without_touching_the_fight(keeper):
    battle = keeper.battle
    tab = keeper.go("Chase")
    keeper.click("New")
    keeper.type("Rooftops\n")
    keeper.pick("Add somebody", "Thug")
    keeper.pick("Way of travelling", "Horse")
    keeper.fill("Name of the location", "The attic\nThe leads")
    keeper.press("Tab")
    keeper.pick("On the way in", "A hazard")
    keeper.type("A gap\tjum\t")
    keeper.pick("Difficulty", "Hard")
    keeper.fill("Damage or HP", "1d6\n")
    plan = keeper.ask(chase_plans.prepared, tab.lobby.plan.id)
    gap = Obstacle("A gap", "Jump", Difficulty.HARD, "1D6")
    assert (plan.name, plan.chase.track) == ("Rooftops", (Location("The attic"), Location("The leads", gap)))
    assert (plan.chase.runners[-1].quarry, plan.chase.runners[-1].vehicle.name) == (True, "Horse")
    assert keeper.battle == battle


def test_a_fight_turns_into_a_chase_and_one_on_the_spot_asks_for_the_other_side(keeper):
    keeper.go("Chase")
    keeper.click("The heroes give chase")
    assert runner(keeper, "Thug 4").quarry
    keeper.click("End chase")
    keeper.click("The heroes flee")
    keeper.type("2\n")
    keeper.click("Back to the chase")
    assert [each.quarry for each in keeper.ask(chases.running).chase.runners] == [True] * 4 + [False] * 2
    assert "Who is faster?" in keeper.screen


def test_a_tall_window_shows_the_rule_for_the_speed_rolls(keeper):
    keeper.resize(1920, 1030)
    keeper.go("Chase")
    keeper.click("Start this chase")
    assert "SPEED ROLLS AND THE START OF A CHASE" in keeper.screen
    assert {title for form in FORMS for title in form.cards} <= {
        each.title for each in cards.cards(frozenset())
    }


def test_with_nothing_prepared_there_is_no_empty_list(newcomer):
    newcomer.fill("Name of the campaign", "Empty\n")
    newcomer.go("Chase")
    assert "None yet." in newcomer.screen
    newcomer.click("New")
    assert newcomer.named("Prepared chase").currentText() == "A new chase"
