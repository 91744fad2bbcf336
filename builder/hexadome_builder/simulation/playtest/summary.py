"""A playtest's results as one JSON document. The terminal and the page both show only this."""

from collections import Counter
from collections.abc import Iterable, Iterator

from hexadome_builder.common.defaults import LANGUAGE
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.local_paths import LocalPaths
from hexadome_builder.common.reporting import as_json
from hexadome_builder.packs.load.loaded import paths_of
from hexadome_builder.simulation.games.catalogue import name_of, sources_in
from hexadome_builder.simulation.games.findings import fault_diagnostic
from hexadome_builder.simulation.playtest.figures import Json, named
from hexadome_builder.simulation.playtest.of_cards import of_character, of_tactic
from hexadome_builder.simulation.playtest.of_scenarios import of_scenario, of_secondary
from hexadome_builder.simulation.playtest.results import Results
from hexadome_engine.common.values import short_id
from hexadome_engine.effects.abilities import Ability
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.objectives import Objective
from hexadome_engine.model.scenarios import Scenario

NOTICE = "These are bot results. People play differently: take them as leads to try at the table."


def summary_of(results: Results) -> Json:
    plan, options = results.plan, results.options
    subjects, local = plan.subjects, LocalPaths(paths_of(results.loaded.packs))
    scenarios = {s.item.id: s.trial for s in subjects if isinstance(s.item, Scenario)}
    tested = set(scenarios)
    # Two trials share their seeds, so their games can't be pooled as if they were independent.
    for index, trial in enumerate(plan.trials):
        for id in trial.arms[0].draw.scenarios:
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
        "bot": options.bot,
        "rules": {"id": plan.stage.edition.id, "name": name_of(plan.stage.edition)},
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
            match = arm.draw.pair(arm.library, trial.seed, game.pair)[game.leg]
            setup = match.setup(arm.library)
            error = fault_diagnostic(
                fault, setup.scenario, setup.edition, results.loaded.packs, arm.library
            )
            found.setdefault(error.message, error)
    return list(found.values())


def _baseline(results: Results) -> Json | None:
    if not (baseline := results.baseline):
        return None
    characters = results.plan.stage.published.characters
    return {
        "source": baseline.source,
        "games": baseline.games,
        "rough": baseline.is_rough,
        "range": list(baseline.range),
        "characters": by_id(named(characters[id]) | e for id, e in baseline.characters.items()),
    }


def _unscripted(results: Results) -> Iterator[Json]:
    """In the packs that were asked for, and in any that they require."""
    packs = (each for pack in results.loaded.packs for each in (*pack.requirements, pack))
    items = (item for pack in dict.fromkeys(packs) for item in pack.items)
    for source in {s.id: s for item in items for s in sources_in(item)}.values():
        if isinstance(source.part, Ability) and source.part.unscripted:
            yield {"id": source.id, "name": source.described()}
