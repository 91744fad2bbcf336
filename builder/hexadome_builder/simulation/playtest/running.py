"""Runs a playtest: `playtest(packs, options, progress)` plays the games and gives a report."""

from dataclasses import replace
from functools import cached_property

from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.translatable import Translatable, in_a_row
from hexadome_builder.packs import Loaded
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.playtest import baseline as baselines
from hexadome_builder.simulation.playtest.best_settings import at_their_best, played
from hexadome_builder.simulation.playtest.cluster import ClusterLost
from hexadome_builder.simulation.playtest.evidence import profile_in
from hexadome_builder.simulation.playtest.metrics import Json
from hexadome_builder.simulation.playtest.options import Listener, Options
from hexadome_builder.simulation.playtest.plans import Plan, plan_for
from hexadome_builder.simulation.playtest.playing import once_judged, play_trials
from hexadome_builder.simulation.playtest.results import INTERRUPTED, Results
from hexadome_builder.simulation.playtest.suggestions import suggestions_for
from hexadome_builder.simulation.playtest.summary import diagnostics_of, summary_of
from hexadome_builder.simulation.playtest.tallies import Tally
from hexadome_builder.simulation.playtest.text import text_of
from hexadome_builder.simulation.playtest.trials import Trial
from hexadome_engine.model.cards import Character


class Report:
    def __init__(self, results: Results) -> None:
        self.results = results

    @property
    def complete(self) -> bool:
        return self.results.stopped is None

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        """Of the games that went wrong, and were left out."""
        return diagnostics_of(self.results)

    def json(self) -> Json:
        return summary_of(self.results)

    def text(self) -> str:
        return text_of(self.json())


def playtest(
    loaded: Loaded, options: Options | None = None, progress: Listener = lambda _: None
) -> Report:
    """The packs must have loaded without errors.

    A KeyboardInterrupt during the games, from Ctrl-C or raised by `progress`, ends them early: the
    report then holds those played so far, and is not `complete`.
    """
    options = options or Options()
    plan = plan_for(loaded, options)
    judged = [plan.trials[trial] for item, trial in plan.subjects if isinstance(item, Character)]
    if not judged:
        tallies, stopped, _ = play_trials(plan.trials, options, progress)
        return Report(Results(loaded, options, plan, tallies, stopped))

    key, note = baselines.key_of(plan.environment), _first_impressions(plan)
    extra = baselines.trial_for(plan.environment, 2 * min(trial.pairs for trial in judged))
    baseline = baselines.shipped(key) or baselines.cached(key, extra, options.cache)
    tallies, stopped = [[Tally() for _ in trial.arms] for trial in plan.trials], None
    is_played = False
    if not baseline:
        # The rule for stopping needs the baseline, so then that has to be played first.
        along = plan.trials if options.games else []
        note = in_a_row((note, _computing(extra.games)))
        (*own, (theirs,)), stopped, _ = play_trials([*along, extra], options, progress, note)
        baseline, note = _kept(theirs, key, extra, options), ""
        tallies, is_played = own or tallies, bool(own or stopped)
    if not is_played:
        rule = None if options.games else once_judged(baseline)
        tallies, stopped, pairs = play_trials(plan.trials, options, progress, note, rule)
        trials = [replace(t, pairs=count) for t, count in zip(plan.trials, pairs, strict=True)]
        plan = replace(plan, trials=trials)
    results = Results(loaded, options, plan, tallies, stopped, baseline)
    if not (stopped or options.games):
        results = _with_bests(results, baseline, progress)
    return Report(_with_suggestions(results, progress) if options.suggest else results)


def _first_impressions(plan: Plan) -> str:
    """What the profiles say, which is known before any game."""
    characters = (each for each in plan.subjects if isinstance(each.item, Character))
    profiles = (profile_in(plan.trials[trial].arms[0], item.id) for item, trial in characters)
    return in_a_row(
        Translatable("{name} {does}.", name=name_of(each.character), does=each.findings[0].text)
        for each in profiles
        if each.findings
    )


def _computing(games: int) -> str:
    return Translatable(
        "No stored baseline fits these rules, scenarios and bot, so the published characters play"
        " {games:,} games too. The result is kept for next time.",
        games=games,
    )


def _kept(tally: Tally, key: str, trial: Trial, options: Options) -> baselines.Baseline:
    baseline = baselines.baseline_from(trial, tally)
    if tally.pairs + tally.lost_pairs == trial.pairs:
        baselines.keep(baseline, key, trial, options.cache)
    return baseline


def _with_bests(results: Results, baseline: baselines.Baseline, progress: Listener) -> Results:
    trials = results.plan.trials
    characters = {
        item.id: played(trials[trial], results.main(trial)[1])
        for item, trial in results.plan.subjects
        if isinstance(item, Character) and trials[trial].arms[0].lineup.guests
    }
    bests, stopped = at_their_best(characters, baseline, results.options, progress)
    return results._replace(bests=bests, stopped=stopped)


def _with_suggestions(results: Results, progress: Listener) -> Results:
    found, stopped = {}, results.stopped
    try:
        for item, _ in results.plan.subjects:
            if isinstance(item, Character) and not stopped:
                found[item.id], stopped = suggestions_for(results, item, progress)
    except KeyboardInterrupt:
        stopped = INTERRUPTED
    except ClusterLost as error:
        stopped = str(error)
    return results._replace(suggestions=found, stopped=stopped)
