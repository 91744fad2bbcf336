"""The parts of a summary that are about a character or a tactic."""

from math import exp, log

from hexadome_builder.simulation.games.catalogue import Catalogue, price_of
from hexadome_builder.simulation.playtest.ablation import abilities_of
from hexadome_builder.simulation.playtest.estimates import rate
from hexadome_builder.simulation.playtest.figures import (
    Json,
    averages_of,
    gain_over,
    named,
    rate_of,
    rounded,
)
from hexadome_builder.simulation.playtest.of_what_ifs import what_ifs
from hexadome_builder.simulation.playtest.results import Results
from hexadome_builder.simulation.playtest.tallies import TESTED, Tally
from hexadome_engine.effects.abilities import Ability, Action, Switch
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.cards import Character, Tactic

_SIGNS = {"partner": 1, "opponent": -1}


def of_character(results: Results, character: Character, trial: int) -> Json:
    assert results.baseline
    (arm, tally), id = results.main(trial), character.id
    overall = rate_of(tally.scores[id, "overall"])
    worths = {each.about[0]: gain_over(own.gaps) for each, own in results.arms(trial, "without")}
    common = [arm.library.actions[each] for each in results.plan.stage.edition.common_actions]
    tactics = [arm.library.tactics[each] for each in arm.draw.decks[id]]
    catalogue = Catalogue(arm.library)
    return {
        **named(character),
        **overall,
        "verdict": results.baseline.judge(rate(tally.scores[id, "overall"])),
        "averages": averages_of(tally, id),
        "abilities": [
            _ability(ability, catalogue, tally, character, overall["games"])
            | {"worth": worths.get(ability.id)}
            for ability in (*abilities_of(character), *common, *tactics)
        ],
        "scenarios": [
            named(arm.library.scenarios[scenario]) | rate_of(scores)
            for scenario, scores in tally.scores_under(id, "scenario").items()
        ],
        "partners": _company(results, trial, id, "partner"),
        "opponents": _company(results, trial, id, "opponent"),
        **what_ifs(results, trial, character),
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
        rows.append(named(arm.library.characters[other]) | rate_of(scores) | expected)
    return sorted(rows, key=lambda row: -row["win_rate"])


def _log_odds(share: float) -> float:
    share = min(0.999, max(0.001, share))
    return log(share / (1 - share))


def of_tactic(results: Results, tactic: Tactic, trial: int) -> Json:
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
        **what_ifs(results, trial, tactic),
    }
