"""The parts of a summary that are about a scenario or a secondary."""

from hexadome_builder.simulation.games.catalogue import Catalogue
from hexadome_builder.simulation.playtest.figures import (
    Json,
    named,
    pursuits,
    rate_of,
    rounded,
    scenario_averages,
)
from hexadome_builder.simulation.playtest.of_what_ifs import what_ifs
from hexadome_builder.simulation.playtest.results import Results
from hexadome_builder.simulation.playtest.tallies import TESTED
from hexadome_engine.model.objectives import Objective


def of_scenario(results: Results, id: str, trial: int, is_tested: bool) -> Json:
    arm, tally = results.main(trial)
    scenario, catalogue = arm.library.scenarios[id], Catalogue(arm.library)
    rounds = tally.counts_under(id, "rounds")
    games = sum(rounds.values())
    return {
        **named(scenario),
        "tested": is_tested,
        "games": games,
        "first_side": rate_of(tally.scores[id, "first-side"]),
        "underdog": rate_of(tally.scores[id, "underdog"]),
        "zones": {zone: rate_of(each) for zone, each in tally.scores_under(id, "zone").items()},
        "averages": scenario_averages(tally, id),
        "rounds": dict(sorted(rounds.items(), key=lambda pair: int(pair[0]))),
        "points_from": [
            {
                "id": source,
                "name": found.name if (found := catalogue.get(source)) else f"The {source}",
                "points": rounded(points / games),
            }
            for source, points in tally.counts_under(id, "points-from").items()
        ],
        "secondaries": [
            named(objective) | pursuits(tally, [id], objective.id)
            for objective in arm.library.secondaries("hexadome")
            if scenario.mission and scenario.mission.secondaries
        ],
        "heat": {"stood": tally.counts_under(id, "stood"), "fell": tally.counts_under(id, "fell")},
        **(what_ifs(results, trial, scenario) if is_tested else {"sweeps": {}, "compared": None}),
    }


def of_secondary(results: Results, objective: Objective, trial: int) -> Json:
    """One player on the tested side is given it, whatever the bot would have picked."""
    arm, tally = results.main(trial)
    return {
        **named(objective),
        **rate_of(tally.scores[TESTED]),
        **pursuits(tally, arm.draw.scenarios, objective.id),
        **what_ifs(results, trial, objective),
    }
