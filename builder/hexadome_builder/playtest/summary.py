"""A playtest's results as one JSON document. The terminal and the page both show only this."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import exp, log

from hexadome_builder.diagnostics import Diagnostic
from hexadome_builder.playing.catalogue import Catalogue, name_of, price_of, sources_in
from hexadome_builder.playing.findings import fault_diagnostic
from hexadome_builder.playtest.ablation import abilities_of
from hexadome_builder.playtest.estimates import rate
from hexadome_builder.playtest.figures import Json, averages_of, gain_over, rate_of, rounded
from hexadome_builder.playtest.results import Results
from hexadome_builder.playtest.tallies import TESTED, Tally
from hexadome_builder.playtest.trials import Arm
from hexadome_builder.reporting import as_json
from hexadome_engine.content.cards import Character, Tactic
from hexadome_engine.content.items import Item
from hexadome_engine.content.scenarios import Scenario
from hexadome_engine.language.abilities import Ability, Action, Switch
from hexadome_engine.language.triggers import Skill
from hexadome_engine.values import short_id

NOTICE = "These are bot results. People play differently: take them as leads to try at the table."
_SIGNS = {"partner": 1, "opponent": -1}


def summary_of(results: Results) -> Json:
    plan, options = results.plan, results.options
    subjects = plan.subjects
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
            pack.manifest.id: pack.manifest.name.in_language("en") for pack in results.loaded.packs
        },
        "bot": options.bot,
        "rules": {"id": plan.stage.edition.id, "name": name_of(plan.stage.edition)},
        "seed": options.seed,
        "baseline": _baseline(results),
        "characters": by_id(
            _character(results, item, trial) for item, trial in subjects if type(item) is Character
        ),
        "tactics": by_id(
            _tactic(results, item, trial) for item, trial in subjects if type(item) is Tactic
        ),
        "scenarios": by_id(
            _scenario(results, id, trial, id in tested) for id, trial in scenarios.items()
        ),
        "unscripted": list(_unscripted(results)),
        "diagnostics": [as_json(found) for found in diagnostics_of(results)],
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


def _named(item: Item) -> Json:
    return {"id": item.id, "name": name_of(item)}


def _baseline(results: Results) -> Json | None:
    if not (baseline := results.baseline):
        return None
    characters = results.plan.stage.published.characters
    return {
        "source": baseline.source,
        "games": baseline.games,
        "rough": baseline.is_rough,
        "range": list(baseline.range),
        "characters": by_id(_named(characters[id]) | e for id, e in baseline.characters.items()),
    }


def _character(results: Results, character: Character, trial: int) -> Json:
    assert results.baseline
    (arm, tally), id = results.main(trial), character.id
    overall = rate_of(tally.scores[id, "overall"])
    worths = {each.about[0]: gain_over(own.gaps) for each, own in results.arms(trial, "without")}
    common = [arm.library.actions[each] for each in results.plan.stage.edition.common_actions]
    tactics = [arm.library.tactics[each] for each in arm.draw.decks[id]]
    catalogue = Catalogue(arm.library)
    return {
        **_named(character),
        **overall,
        "verdict": results.baseline.judge(rate(tally.scores[id, "overall"])),
        "averages": averages_of(tally, id),
        "abilities": [
            _ability(ability, catalogue, tally, character, overall["games"])
            | {"worth": worths.get(ability.id)}
            for ability in (*abilities_of(character), *common, *tactics)
        ],
        "scenarios": [
            _named(arm.library.scenarios[scenario]) | rate_of(scores)
            for scenario, scores in tally.scores_under(id, "scenario").items()
        ],
        "partners": _company(results, trial, id, "partner"),
        "opponents": _company(results, trial, id, "opponent"),
        **_what_ifs(results, trial, character),
    }


def _ability(
    ability: Ability, catalogue: Catalogue, tally: Tally, owner: Character | None, games: int
) -> Json:
    source = catalogue.get(ability.id)
    name, kind = source.name if source else ability.key, "tactic"
    if isinstance(ability, Switch):
        is_general = owner and any(p and ability in p.switches for p in (owner, owner.reverse))
        name, kind = f"{'Any roll' if is_general else name}: {price_of(ability)}", "switch"
    elif isinstance(ability, Action):
        kind = "attack" if ability.is_attack else "action"
    elif isinstance(ability, Skill):
        kind = "skill" if ability.when or ability.unscripted else "passive"
    whose = "" if kind == "tactic" or owner is None else owner.id
    available, used, uses = (
        tally.counts[whose, count, ability.id] for count in ("available", "used", "uses")
    )
    return {
        "id": ability.id,
        "name": name,
        "kind": kind,
        "unscripted": ability.unscripted is not None,
        "games": tally.counts[ability.id, "in-deck"] if kind == "tactic" else games,
        "available": available,
        "used": used,
        "uses": uses,
    }


def _company(results: Results, trial: int, id: str, role: str) -> list[Json]:
    """The best for the character first. `expected` is what the other's own strength explains."""
    assert results.baseline
    arm, tally = results.main(trial)
    own, rows = rate(tally.scores[id, "overall"]), []
    for other, scores in tally.scores_under(id, role).items():
        theirs = results.baseline.characters.get(other, {}).get("win_rate", 0.5)
        lean = _log_odds(own.value if own else 0.5) + _log_odds(theirs) * _SIGNS[role]
        expected = {"expected": rounded(1 / (1 + exp(-lean)))}
        rows.append(_named(arm.library.characters[other]) | rate_of(scores) | expected)
    return sorted(rows, key=lambda row: -row["win_rate"])


def _log_odds(share: float) -> float:
    share = min(0.999, max(0.001, share))
    return log(share / (1 - share))


def _what_ifs(results: Results, trial: int, item: Item) -> Json:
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
        return figures | {"averages": _scenario_averages(tally, arm.draw.scenarios[0])}
    if isinstance(item, Character) and results.baseline:
        # Under other house rules, the published range would be another too.
        is_alike = arm.purpose == "sweep" or results.plan.is_compared_alike
        figures["verdict"] = results.baseline.judge(rate(scores)) if is_alike else "unsure"
        figures["averages"] = averages_of(tally, arm.draw.guests[0])
    return figures


def _tactic(results: Results, tactic: Tactic, trial: int) -> Json:
    arm, tally = results.main(trial)
    (control, other), *_ = results.arms(trial, "control")
    against = "another card"
    if control.draw.tactic:
        against = "the published card" if arm.library.tactics[control.draw.tactic].do else "a blank"
    return {
        **_ability(tactic, Catalogue(arm.library), tally, None, 0),
        **rate_of(tally.scores[TESTED]),
        "worth": gain_over(other.gaps),
        "instead_of": against,
        **_what_ifs(results, trial, tactic),
    }


def _scenario(results: Results, id: str, trial: int, is_tested: bool) -> Json:
    arm, tally = results.main(trial)
    scenario, catalogue = arm.library.scenarios[id], Catalogue(arm.library)
    rounds = tally.counts_under(id, "rounds")
    games = sum(rounds.values())
    return {
        **_named(scenario),
        "tested": is_tested,
        "games": games,
        "first_side": rate_of(tally.scores[id, "first-side"]),
        "underdog": rate_of(tally.scores[id, "underdog"]),
        "zones": {zone: rate_of(each) for zone, each in tally.scores_under(id, "zone").items()},
        "averages": _scenario_averages(tally, id),
        "rounds": dict(sorted(rounds.items(), key=lambda pair: int(pair[0]))),
        "points_from": [
            {
                "id": source,
                "name": found.name if (found := catalogue.get(source)) else short_id(source),
                "points": rounded(points / games),
            }
            for source, points in tally.counts_under(id, "points-from").items()
        ],
        "heat": {"stood": tally.counts_under(id, "stood"), "fell": tally.counts_under(id, "fell")},
        **(_what_ifs(results, trial, scenario) if is_tested else {"sweeps": {}, "compared": None}),
    }


def _scenario_averages(tally: Tally, id: str) -> dict[str, float]:
    lengths = tally.counts_under(id, "rounds")
    games = sum(lengths.values())
    totals = {
        "rounds": sum(int(rounds) * count for rounds, count in lengths.items()),
        "draws": tally.counts[id, "draws"],
        "points": tally.counts[id, "all-points"],
        "margin": tally.counts[id, "margin"],
        "frags": tally.counts[id, "all-frags"],
    }
    return {name: rounded(total / games) for name, total in totals.items() if games}


def _unscripted(results: Results) -> Iterator[Json]:
    """In the packs that were asked for, and in any that they require."""
    packs = (each for pack in results.loaded.packs for each in (*pack.requirements, pack))
    items = (item for pack in dict.fromkeys(packs) for item in pack.items)
    for source in {s.id: s for item in items for s in sources_in(item)}.values():
        if isinstance(source.part, Ability) and source.part.unscripted:
            yield {"id": source.id, "name": source.described()}
