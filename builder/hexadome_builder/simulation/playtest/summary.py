"""A playtest's results as one JSON document. The terminal and the page both show only this."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import exp, log

from hexadome_builder.common.defaults import LANGUAGE
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.local_paths import LocalPaths
from hexadome_builder.common.reporting import as_json
from hexadome_builder.common.translatable import Translatable
from hexadome_builder.packs.load.loaded import paths_of
from hexadome_builder.simulation.games.catalogue import Catalogue, name_of, sources_in
from hexadome_builder.simulation.games.game_diagnostics import fault_diagnostic
from hexadome_builder.simulation.games.mechanics import joint_fingerprint
from hexadome_builder.simulation.playtest.estimates import rate
from hexadome_builder.simulation.playtest.evidence import evidence_of, tactics_in, usage_of
from hexadome_builder.simulation.playtest.metrics import (
    Json,
    averages_of,
    gain_over,
    named,
    pursuits,
    rate_of,
    rounded,
    scenario_averages,
)
from hexadome_builder.simulation.playtest.results import Results
from hexadome_builder.simulation.playtest.tallies import TESTED, Tally
from hexadome_builder.simulation.playtest.trials import Arm
from hexadome_builder.simulation.playtest.verdicts import judge
from hexadome_builder.simulation.playtest.what_ifs import abilities_of
from hexadome_engine.common.values import short_id
from hexadome_engine.effects.abilities import Worded
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.items import Item
from hexadome_engine.model.objectives import Objective
from hexadome_engine.model.scenarios import Scenario

NOTICE = Translatable(
    "These are bot results. People play differently: take them as leads to try at the table."
)
_SIGNS = {"partner": 1, "opponent": -1}


def summary_of(results: Results) -> Json:
    plan, options = results.plan, results.options
    subjects, local = plan.subjects, LocalPaths(paths_of(results.loaded.packs))
    scenarios = {s.item.id: s.trial for s in subjects if isinstance(s.item, Scenario)}
    tested = set(scenarios)
    # Two trials share their seeds, so their games can't be pooled as if they were independent.
    for index, trial in enumerate(plan.trials):
        for id in trial.arms[0].lineup.scenarios:
            scenarios.setdefault(id, index)
    return {
        "games": sum(2 * tallies[0].pairs for tallies in results.tallies),
        "games_planned": sum(2 * trial.pairs for trial in plan.trials),
        "games_lost": sum(2 * tally.lost_pairs for each in results.tallies for tally in each),
        "complete": results.stopped is None,
        "stopped": results.stopped,
        "notice": NOTICE,
        "packs": {
            pack.manifest.id: pack.manifest.name.in_language(LANGUAGE)
            for pack in results.loaded.packs
        },
        "fingerprints": {p.manifest.id: joint_fingerprint(p.items) for p in results.loaded.packs},
        "bot": options.bot,
        "rules": {"id": plan.environment.edition.id, "name": name_of(plan.environment.edition)},
        "seed": options.seed,
        "baseline": _baseline(results),
        "characters": by_id(
            of_character(results, item, trial)
            for item, trial in subjects
            if type(item) is Character
        ),
        "tactics": by_id(
            of_tactic(results, item, trial) for item, trial in subjects if type(item) is Tactic
        ),
        "secondaries": by_id(
            of_secondary(results, item, trial)
            for item, trial in subjects
            if type(item) is Objective
        ),
        "scenarios": by_id(
            of_scenario(results, id, trial, id in tested) for id, trial in scenarios.items()
        ),
        "unscripted": list(_unscripted(results)),
        "diagnostics": [as_json(local.finding(found)) for found in diagnostics_of(results)],
    }


def by_id(entries: Iterable[Json]) -> dict[str, Json]:
    """By the file's name, or as `pack/id` where two share one."""
    listed = list(entries)
    names = Counter(short_id(entry["id"]) for entry in listed)
    return {e["id"] if names[short_id(e["id"])] > 1 else short_id(e["id"]): e for e in listed}


def diagnostics_of(results: Results) -> list[Diagnostic]:
    found: dict[str, Diagnostic] = {}
    for index, trial in enumerate(results.plan.trials):
        arm, tally = results.main(index)
        for game, fault in tally.faults.values():
            match = arm.lineup.pair(arm.library, trial.seed, game.pair)[game.leg]
            setup = match.setup(arm.library)
            error = fault_diagnostic(
                fault, setup.scenario, setup.edition, results.loaded.packs, arm.library
            )
            found.setdefault(error.message, error)
    return list(found.values())


def _baseline(results: Results) -> Json | None:
    if not (baseline := results.baseline):
        return None
    characters = results.plan.environment.published.characters
    return {
        "source": baseline.source,
        "games": baseline.games,
        "rough": baseline.is_rough,
        "range": list(baseline.range),
        "fair_range": list(baseline.fair_range),
        "characters": by_id(named(characters[id]) | e for id, e in baseline.characters.items()),
    }


def _unscripted(results: Results) -> Iterator[Json]:
    """In the packs that were asked for, and in any that they require."""
    packs = (each for pack in results.loaded.packs for each in (*pack.requirements, pack))
    items = (item for pack in dict.fromkeys(packs) for item in pack.items)
    for source in {s.id: s for item in items for s in sources_in(item)}.values():
        if isinstance(source.part, Worded) and source.part.unscripted:
            yield {"id": source.id, "name": source.described()}


def of_character(results: Results, character: Character, trial: int) -> Json:
    assert results.baseline
    (arm, tally), id = results.main(trial), character.id
    overall = rate_of(tally.scores[id, "overall"])
    worths = {each.about[0]: gain_over(own.gaps) for each, own in results.arms(trial, "without")}
    common = [arm.library.actions[each] for each in results.plan.environment.edition.common_actions]
    tactics, evidence = tactics_in(arm, id), results.evidence(trial, id)
    judgement = judge(evidence, results.baseline)
    catalogue = Catalogue(arm.library)
    return {
        **named(character),
        **overall,
        "verdict": judgement.verdict,
        "reason": judgement.reason,
        "grounds": judgement.grounds,
        "advice": judgement.advice,
        "best": evidence.best and evidence.best.as_json(),
        "suggestions": (results.suggestions or {}).get(id),
        "profile": evidence.profile.as_json(),
        "averages": averages_of(tally, id),
        "abilities": [
            usage_of(ability, catalogue, tally, character, overall["games"])
            | {"worth": worths.get(ability.id)}
            for ability in (*abilities_of(character), *common, *tactics)
        ],
        "scenarios": [
            named(arm.library.scenarios[scenario]) | rate_of(scores)
            for scenario, scores in tally.scores_under(id, "scenario").items()
        ],
        "partners": _matchups(results, trial, id, "partner"),
        "opponents": _matchups(results, trial, id, "opponent"),
        **what_ifs(results, trial, character),
    }


def _matchups(results: Results, trial: int, id: str, role: str) -> list[Json]:
    """The best for the character first. `expected` is what the other's own strength explains."""
    assert results.baseline
    arm, tally = results.main(trial)
    own, rows = rate(tally.scores[id, "overall"]), []
    for other, scores in tally.scores_under(id, role).items():
        theirs = results.baseline.characters.get(other, {}).get("win_rate", 0.5)
        lean = _log_odds(own.value if own else 0.5) + _log_odds(theirs) * _SIGNS[role]
        expected = {"expected": rounded(1 / (1 + exp(-lean)))}
        rows.append(named(arm.library.characters[other]) | rate_of(scores) | expected)
    return sorted(rows, key=lambda row: -row["win_rate"])


def _log_odds(share: float) -> float:
    share = min(0.999, max(0.001, share))
    return log(share / (1 - share))


def of_tactic(results: Results, tactic: Tactic, trial: int) -> Json:
    arm, tally = results.main(trial)
    (control, other), *_ = results.arms(trial, "control")
    against = "another card"
    if control.lineup.tactic:
        against = (
            "the published card" if arm.library.tactics[control.lineup.tactic].do else "a blank"
        )
    return {
        **usage_of(tactic, Catalogue(arm.library), tally, None, 0),
        **rate_of(tally.scores[TESTED]),
        "worth": gain_over(other.gaps),
        "instead_of": against,
        **what_ifs(results, trial, tactic),
    }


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
        **pursuits(tally, arm.lineup.scenarios, objective.id),
        **what_ifs(results, trial, objective),
    }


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
        return figures | {"averages": scenario_averages(tally, arm.lineup.scenarios[0])}
    if arm.lineup.secondary:
        return figures | pursuits(tally, arm.lineup.scenarios, arm.lineup.secondary)
    if isinstance(item, Character) and results.baseline:
        # Under other house rules, the published range would be another too.
        is_alike = arm.purpose == "sweep" or results.plan.is_compared_alike
        evidence = evidence_of(arm, tally, arm.lineup.guests[0])
        figures["verdict"] = judge(evidence, results.baseline).verdict if is_alike else "unsure"
        figures["averages"] = evidence.averages
    return figures
