"""The roster, the armoury, settings, scenarios, relics, imports and the journal."""

from dataclasses import replace

import pytest

from keeperscreen.campaign import armoury, importing, plans, relics, roster, scenarios, settings
from keeperscreen.exchange.records import Record
from keeperscreen.rules.character import Character, Role, Sheet
from keeperscreen.rules.switches import DEFAULT_SWITCHES, Switch
from keeperscreen.rules.weapons import Weapon
from tests.campaign.support import BARON, JACK, PORTER, VERA
from tests.support import hero, weapon


def test_a_character_comes_back_from_the_file_as_it_went_in(keeper):
    newcomer = hero(
        name="Zoë",
        hp=7,
        db="+1D6",
        talents=("Lucky",),
        notes="Two\nlines",
        weapons=[weapon("12-gauge pump", spent=2, jammed=True, ranges=(2.5, 20, 50))],
    )
    (who,) = keeper.run(importing.bring_in, [Record(newcomer)])
    keeper.restart()
    assert keeper[who] == replace(newcomer, id=who)


def test_a_new_character_lacks_everything_but_a_name(keeper):
    who = keeper.run(roster.create, "  Nell   Gray ", Role.HERO)
    assert keeper[who] == Character(who, Sheet("Nell Gray", Role.HERO))
    keeper.enter("nell set con 50", "nell set siz 45", "nell set pow 60")
    assert (keeper[who].hp, keeper[who].mp, keeper[who].san, keeper[who].luck) == (19, 12, 60, None)


def test_a_duplicate_is_unhurt_and_has_a_ledger_of_its_own(keeper):
    keeper.enter("baron damage 3")
    copy = keeper.run(roster.duplicate, BARON)
    keeper.enter("baron2 spend 5")
    assert (keeper[copy].name, keeper[copy].hp, keeper[copy].luck) == ("Baron 2", 10, 45)
    assert (keeper[BARON].hp, keeper[BARON].luck) == (7, 50)


def test_the_retired_stay_on_the_books_and_out_of_play(keeper):
    keeper.run(roster.set_retired, JACK, True)
    assert keeper.read(roster.listing, JACK).retired
    assert keeper.read(roster.living_party) == (VERA,)
    assert "No character" in keeper.refused("jack spot 5")
    keeper.run(roster.set_retired, JACK, False)
    assert keeper.read(roster.living_party) == (VERA, JACK)


def test_hit_points_follow_the_role_and_the_low_pulp_switch(keeper):
    keeper.run(roster.edit, PORTER, "role", Role.HERO)
    assert keeper[PORTER].hp == 20
    keeper.enter("jack damage 9", "jack damage 4")
    keeper.run(settings.set_switch, Switch.LOW_PULP, True)
    keeper.restart()
    assert keeper.read(settings.overview).switches == DEFAULT_SWITCHES | {Switch.LOW_PULP}
    assert (keeper[VERA].hp, keeper[JACK].hp) == (10, 7)


def test_weapons_are_added_edited_and_put_away(keeper):
    keeper.run(roster.put_weapon, VERA, None, Weapon("Spade", "axe", "1D8+DB"))
    keeper.run(roster.put_weapon, VERA, 1, replace(keeper[VERA].weapons[1], damage="1D6"))
    keeper.run(roster.put_weapon, VERA, 0, None)
    assert keeper[VERA].weapons == (Weapon("Spade", "Fighting (Axe)", "1D6"),)


def test_the_keepers_weapon_stands_in_for_a_shipped_one_until_it_is_removed(keeper):
    shipped = keeper.read(armoury.weapons)
    keeper.run(armoury.save_weapon, weapon("Thompson", capacity=100))
    assert set(keeper.read(armoury.weapons)) - set(shipped) == {weapon("Thompson", capacity=100)}
    assert len(keeper.read(armoury.weapons)) == len(shipped)
    keeper.run(armoury.remove_weapon, "Thompson")
    assert keeper.read(armoury.weapons) == shipped


def test_a_scenario_keeps_its_status_staff_clues_and_notes(keeper):
    bell = keeper.run(scenarios.create, "The Bell")
    keeper.run(scenarios.set_status, bell, scenarios.Status.ACTIVE)
    keeper.run(scenarios.write_notes, bell, "Salt water")
    for who, assigned in ((VERA, True), (VERA, True), (JACK, True), (JACK, False)):
        keeper.run(scenarios.assign, bell, who, assigned)
    found, hidden, dropped = (
        keeper.run(scenarios.add_clue, bell, text) for text in ("Shrimp", "Tide", "Eel")
    )
    keeper.run(scenarios.tick_clue, found, True)
    keeper.run(scenarios.reword_clue, hidden, "A tide table")
    keeper.run(scenarios.remove_clue, dropped)
    keeper.restart()
    clues = [(found, "Shrimp", 0), (hidden, "A tide table", None)]
    assert keeper.read(scenarios.scenarios) == [(bell, "The Bell", "active", "Salt water", [VERA], clues)]


def test_deleting_a_scenario_spares_its_fights_and_can_be_undone(keeper):
    bell = keeper.run(scenarios.create, "The Bell")
    keeper.run(scenarios.add_clue, bell, "Shrimp")
    keeper.run(plans.create, "The dock", bell)
    before = keeper.rows()
    keeper.run(scenarios.remove, bell)
    assert [(plan.name, plan.scenario_id) for plan in keeper.read(plans.plans)] == [("The dock", None)]
    assert keeper.rows()["clues"] == []
    keeper.enter("undo")
    assert keeper.rows() == before


def test_a_relic_is_held_by_whoever_had_it_last(keeper):
    bell = keeper.run(relics.create, "The Bell")
    assert keeper.read(relics.relics)[0].holder is None
    keeper.run(relics.edit, bell, "san_cost", "1/1D4")
    keeper.run(relics.hand_over, bell, "The cellar", "delivered")
    keeper.run(relics.hand_over, bell, VERA, "signed out")
    keeper.run(roster.edit, VERA, "name", "Vera Doyle")
    (relic,) = keeper.read(relics.relics)
    assert (relic.san_cost, relic.holder.who) == ("1/1D4", VERA)
    assert [each[1:3] for each in relic.custody] == [
        ("The cellar", "delivered"),
        ("Vera Doyle", "signed out"),
    ]
    keeper.run(relics.remove, bell)
    assert keeper.read(relics.relics) == []


def test_a_classic_sheet_keeps_its_hit_points_unless_given_pulp_ones(keeper):
    classic = Record(hero(name="Nell", max_hp=10, hp=7))
    assert "20" in importing.remarks(classic, DEFAULT_SWITCHES)[0]
    added = keeper.run(importing.bring_in, [classic, importing.with_pulp_hp(classic, DEFAULT_SWITCHES)])
    pools = [(keeper[who].hp, keeper[who].sheet.full_hp(DEFAULT_SWITCHES)) for who in added]
    assert pools == [(7, 10), (17, 20)]


def test_an_imported_value_that_equals_its_formula_goes_on_following_it(keeper):
    (who,) = keeper.run(importing.bring_in, [Record(hero(name="Nell", build=0, db="0", mov=6))])
    keeper.enter("nell set str 90")
    sheet = keeper[who].sheet
    assert (sheet.size, str(sheet.damage_bonus), sheet.movement) == (1, "1D4", 6)


def test_an_import_is_all_or_nothing(keeper):
    records = [Record(hero(name="Nell")), Record(hero(name="Atlas", STR=10**6))]
    assert "STR" in keeper.refused(importing.bring_in, records)


def test_the_journal_is_filtered_by_person_kind_and_length(keeper):
    spot, spend, note = (keeper.enter(line).text for line in ("vera spot 5", "jack spend 1", "note ajar"))
    assert keeper.journal(who=VERA) == [spot]
    assert keeper.journal(kind="luck") == [spend]
    assert keeper.journal(most=2) == [spend, note]
    assert keeper.journal(session=1) == []


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ((roster.create, " ", Role.HERO), "name"),
        ((roster.create, "x" * 300, Role.HERO), "name"),
        ((roster.edit, VERA, "name", ""), "name"),
        ((roster.edit, VERA, "db", "lots"), "lots"),
        ((roster.edit, VERA, "san_loss", "1/1D0"), "1D0"),
        ((roster.edit, 99, "post", "Cook"), "no longer"),
        ((roster.put_weapon, VERA, 5, None), "no longer"),
        ((roster.put_weapon, VERA, None, Weapon("Spade", damage="1D0")), "1D0"),
        ((armoury.save_weapon, Weapon(" ")), "name"),
        ((armoury.remove_weapon, "Thompson"), "ships"),
        ((settings.rename, ""), "name"),
        ((scenarios.create, ""), "name"),
        ((scenarios.add_clue, 1, " "), "text"),
        ((scenarios.add_clue, 99, "Shrimp"), "no longer"),
        ((relics.edit, 1, "mp_cost", "some"), "some"),
        ((relics.hand_over, 1, ""), "name"),
        ((relics.hand_over, 1, 99), "no longer"),
    ],
)
def test_bad_input_is_refused_with_its_cause(keeper, command, cause):
    keeper.run(scenarios.create, "The Bell")
    keeper.run(relics.create, "The Bell")
    assert cause in keeper.refused(*command)
