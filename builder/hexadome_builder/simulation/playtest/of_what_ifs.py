"""The part of a summary that gives swept values and a compared version."""

from hexadome_builder.simulation.playtest.estimates import rate
from hexadome_builder.simulation.playtest.figures import (
    Json,
    averages_of,
    gain_over,
    pursuits,
    rate_of,
    scenario_averages,
)
from hexadome_builder.simulation.playtest.results import Results
from hexadome_builder.simulation.playtest.tallies import Tally
from hexadome_builder.simulation.playtest.trials import Arm
from hexadome_engine.model.cards import Character
from hexadome_engine.model.items import Item
from hexadome_engine.model.scenarios import Scenario


def what_ifs(results: Results, trial: int, item: Item) -> Json:
    sweeps: dict[str, list[Json]] = {}
    for arm, tally in results.arms(trial, "sweep"):
        field, value = arm.about
        sweeps.setdefault(field, []).append(
            {
                "value": int(value) if value.removeprefix("-").isdecimal() else value,
                "current": arm.library is results.main(trial)[0].library,
                **_version(results, trial, item, arm, tally),
                "difference": gain_over(tally.gaps, sign=1),
            }
        )
    compared = [
        _version(results, trial, item, arm, tally) | {"difference": gain_over(tally.gaps)}
        for arm, tally in results.arms(trial, "compare")
    ]
    return {"sweeps": sweeps, "compared": compared[0] if compared else None}


def _version(results: Results, trial: int, item: Item, arm: Arm, tally: Tally) -> Json:
    scores = tally.scores[results.plan.trials[trial].compared]
    figures = rate_of(scores)
    if isinstance(item, Scenario):
        return figures | {"averages": scenario_averages(tally, arm.draw.scenarios[0])}
    if arm.draw.secondary:
        return figures | pursuits(tally, arm.draw.scenarios, arm.draw.secondary)
    if isinstance(item, Character) and results.baseline:
        # Under other house rules, the published range would be another too.
        is_alike = arm.purpose == "sweep" or results.plan.is_compared_alike
        figures["verdict"] = results.baseline.judge(rate(scores)) if is_alike else "unsure"
        figures["averages"] = averages_of(tally, arm.draw.guests[0])
    return figures
