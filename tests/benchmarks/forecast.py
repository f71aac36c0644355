"""A thousand runs of the sample's four heroes against seven foes."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from keeperscreen.campaign import plans, roster, sample
from keeperscreen.campaign.gate import Campaign
from keeperscreen.rules.forecast import Forecaster
from keeperscreen.rules.tactics import Spending, Tactics

from .measure import Result, median_seconds

FOES = {"Lucian Crewe": 1, "Thug": 6}
RUNS, REPEATS, LIMIT = 1000, 3, 3


def line_up():
    with TemporaryDirectory() as folder, Campaign.create(Path(folder, "a.keeper"), sample.fill) as campaign:
        ids = {each.name: each.id for each in campaign.read(roster.on_the_books)}
        plan = campaign.run(plans.create, "Four against seven")
        for name, number in FOES.items():
            campaign.run(plans.set_foes, plan, ids[name], number)
        return campaign.read(plans.line_up, plan)


def timed(sides, spending):
    forecasts, start = [], process_time()
    wall = median_seconds(
        lambda: forecasts.append(Forecaster(sides, Tactics(spending), RUNS).play_all()), REPEATS
    )
    beside = (
        f"{(process_time() - start) / REPEATS:.2f} s of CPU, {forecasts[0].rounds.value:.1f} rounds a run"
    )
    return Result(f"Forecast, 4 against 7, Luck {spending.lower()}", wall, LIMIT, " s", beside)


def run():
    sides = line_up()
    for spending in Spending:
        yield timed(sides, spending)
