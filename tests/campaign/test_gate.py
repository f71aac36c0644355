import pytest

from keeperscreen.campaign import quick, roster
from keeperscreen.campaign.encounters import fights
from keeperscreen.campaign.gate import EVERYTHING
from keeperscreen.rules.errors import Refusal
from tests.campaign.support import JACK, VERA, Keeper


@pytest.fixture
def reports(keeper):
    reports = []
    keeper.campaign.on_change = reports.append
    return reports


@pytest.mark.parametrize("error", [Refusal("No."), KeyError("a bug")])
def test_a_command_that_fails_halfway_leaves_no_trace(keeper, reports, error):
    def halfway(work):
        quick.play_line(work, "vera damage 5")
        quick.play_line(work, "vera spend 10")
        work.session.flush()
        raise error

    vera, before = keeper[VERA], keeper.path.read_bytes()
    with pytest.raises(type(error)):
        keeper.run(halfway)
    assert (keeper[VERA], keeper.path.read_bytes(), reports) == (vera, before, [])
    keeper.enter("vera spend 1", "undo")
    assert keeper[VERA] == vera


def test_a_change_with_no_journal_line_is_a_bug(keeper):
    before = keeper.rows()
    with pytest.raises(AssertionError, match="without a journal line"):
        keeper.run(lambda work: setattr(work.campaign, "name", "Unsaid"))
    assert keeper.rows() == before


def test_a_query_cannot_write(keeper):
    vera, before = keeper[VERA], keeper.rows()
    with pytest.raises(AssertionError, match="tried to write"):
        keeper.read(lambda work: work.log("Unsaid"))
    assert (keeper[VERA], keeper.rows()) == (vera, before)


def test_each_commit_reports_its_tables_once(keeper, reports):
    keeper.enter("note ajar", "vera gain 1", "undo")
    assert reports == [{"journal"}, {"journal", "luck"}, {"journal", "luck"}]


def test_the_report_comes_after_the_commit(keeper):
    seen = []
    keeper.campaign.on_change = lambda tables: seen.append((keeper[VERA].luck, len(keeper.rows()["journal"])))
    keeper.enter("vera gain 1")
    assert seen == [(61, 1)]


def test_another_programs_changes_are_seen_and_reported_once(keeper, reports):
    assert keeper[VERA].hp == 20
    with Keeper(keeper.path) as other:
        other.enter("vera damage 3")
    assert keeper[VERA].hp == 17
    keeper.campaign.notice_outside_changes()
    keeper.campaign.notice_outside_changes()
    assert reports == [EVERYTHING]


def test_queries_share_an_answer_until_anybody_commits(keeper):
    party = keeper.read(roster.party)
    assert keeper.read(roster.party) is party
    keeper.enter("vera damage 3")
    assert keeper.read(roster.party)[0].hp == 17
    assert keeper.read(fights.running) is None
    with Keeper(keeper.path) as other:
        other.run(fights.start, "The crypt")
    assert keeper.read(fights.running).name == "The crypt"


@pytest.mark.parametrize("line", ["vera damage 3", "vera spend 3"])
def test_only_the_characters_that_a_step_touched_are_read_again(keeper, line):
    vera, jack = keeper[VERA], keeper[JACK]
    keeper.enter(line)
    assert keeper[VERA] != vera
    keeper.enter("undo")
    assert keeper[VERA] == vera
    assert keeper[JACK] is jack
