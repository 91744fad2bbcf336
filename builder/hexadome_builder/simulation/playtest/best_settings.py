"""Plays a character as a player would use it: in the scenario and with the partner that suit it.

Both are picked by games already played, and measured in fresh ones, which luck can't flatter.
"""

from collections.abc import Mapping
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from hexadome_builder.common.translatable import Translatable
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.playtest.baseline import Baseline
from hexadome_builder.simulation.playtest.estimates import Z_TO_STOP, Estimate, Scores, Z, rate
from hexadome_builder.simulation.playtest.evidence import evidence_of
from hexadome_builder.simulation.playtest.options import Listener, Options
from hexadome_builder.simulation.playtest.playing import play_trials
from hexadome_builder.simulation.playtest.tallies import TESTED, Tally
from hexadome_builder.simulation.playtest.trials import Arm, Trial
from hexadome_builder.simulation.playtest.verdicts import AtItsBest, Evidence, judge

_FRESH_PAIRS = 10**8
"""Its pairs start so much further on than those that picked the setting."""
_NOTE = Translatable(
    "Now in the scenario and beside the partner that suited it best, in fresh games."
)


class Played(NamedTuple):
    """A character's games among all scenarios and partners."""

    trial: Trial
    tally: Tally
    evidence: Evidence


def played(trial: Trial, tally: Tally) -> Played:
    return Played(trial, tally, evidence_of(trial.arms[0], tally, trial.arms[0].lineup.guests[0]))


def at_their_best(
    characters: Mapping[str, Played], baseline: Baseline, options: Options, progress: Listener
) -> tuple[dict[str, AtItsBest], str | None]:
    """For each whose verdict this could change. Also gives why the games ended early, if so."""
    open_ = {
        key: each
        for key, each in characters.items()
        if baseline.best_bars and judge(each.evidence, baseline).verdict != "strong"
        if each.tally.pairs
    }
    trials = {
        best_trial(each.trial, each.tally, baseline, options.usual_games // 2): each.evidence
        for each in open_.values()
    }

    def is_known(trial: Trial, tally: Tally) -> bool:
        best = at_its_best(trial, tally, baseline, Z_TO_STOP)
        return judge(trials[trial]._replace(best=best), baseline).is_best_settled

    if not trials:
        return {}, None
    tallies, stopped, _ = play_trials(list(trials), options, progress, _NOTE, is_known)
    found = zip(open_, trials, tallies, strict=True)
    bests = {key: at_its_best(trial, tally, baseline) for key, trial, (tally,) in found}
    return {key: best for key, best in bests.items() if best}, stopped


def best_trial(trial: Trial, tally: Tally, baseline: Baseline, pairs: int) -> Trial:
    """`tally` has the games of the trial's character that pick the setting."""
    arm = trial.arms[0]
    id = arm.lineup.guests[0]
    usual = _share(tally.scores[id, "overall"])
    scenarios, partners = tally.scores_under(id, "scenario"), tally.scores_under(id, "partner")

    def gain(partner: str) -> float:
        """In standard errors, so that a partner of few games doesn't win by luck."""
        scores = partners[partner]
        return (_share(scores) - usual - _edge(partner, baseline)) * sqrt(scores.total())

    scenario = max(scenarios, key=lambda each: _share(scenarios[each]))
    lineup = replace(arm.lineup, scenarios=(scenario,), guests=(id, max(partners, key=gain)))
    about = (f"At its best, {name_of(arm.library.characters[id])}",)
    arms = (Arm(arm.library, lineup, about=about),)
    return Trial(arms, frozenset(), trial.seed, pairs, first=trial.first + _FRESH_PAIRS)


def at_its_best(trial: Trial, tally: Tally, baseline: Baseline, z: float = Z) -> AtItsBest | None:
    if not (wins := rate(tally.scores[TESTED], z)):
        return None
    library, lineup = trial.arms[0].library, trial.arms[0].lineup
    edge = _edge(lineup.guests[1], baseline)
    value, low, high = (min(1.0, max(0.0, each - edge)) for each in wins[:3])
    scenario, partner = library.scenarios[lineup.scenarios[0]], library.characters[lineup.guests[1]]
    return AtItsBest(scenario, partner, Estimate(value, low, high, wins.games))


def _edge(partner: str, baseline: Baseline) -> float:
    """What a partner adds to any side's win rate."""
    return float(baseline.characters.get(partner, {}).get("win_rate", 0.5)) - 0.5


def _share(scores: Scores) -> float:
    found = rate(scores)
    return found.value if found else 0.0
