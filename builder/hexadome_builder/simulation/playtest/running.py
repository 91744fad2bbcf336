"""Runs a playtest: `playtest(packs, options, progress)` plays the games and gives a report."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property, partial

from hexadome_builder.common import compiled_engine
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.process_pool import ProcessPool, cores, uninterrupted
from hexadome_builder.packs import Loaded
from hexadome_builder.simulation.games.parallel import GAMES_PER_PROCESS
from hexadome_builder.simulation.games.pickling import packed
from hexadome_builder.simulation.playtest import baseline as baselines
from hexadome_builder.simulation.playtest.cluster import ClusterLost, on_cluster
from hexadome_builder.simulation.playtest.estimates import rate
from hexadome_builder.simulation.playtest.meter import Clock
from hexadome_builder.simulation.playtest.metrics import Json
from hexadome_builder.simulation.playtest.options import SLOW_BOTS, Options, Progress
from hexadome_builder.simulation.playtest.plans import plan_for
from hexadome_builder.simulation.playtest.results import INTERRUPTED, Results
from hexadome_builder.simulation.playtest.summary import diagnostics_of, summary_of
from hexadome_builder.simulation.playtest.tallies import TESTED, Tally
from hexadome_builder.simulation.playtest.text import text_of
from hexadome_builder.simulation.playtest.trials import (
    Played,
    Trial,
    batches_of,
    play_batch,
    play_sent,
)
from hexadome_engine.model.cards import Character

Listener = Callable[[Progress], object]

_COMPUTING = (
    "No stored baseline fits these rules, scenarios and bot, so the published characters play"
    " {:,} games too. The result is kept for next time."
)
_CLOSE = "It is too close to call so far, so {:,} more games follow."
TIMES_THE_GAMES = 4
_MARGIN = 1.5
"""In half-widths of the interval: about three standard errors. Stopping early only beyond this
margin keeps the longer run's verdict at 95% confidence (the Haybittle–Peto rule)."""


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
        return Report(Results(loaded, options, plan, *play_trials(plan.trials, options, progress)))

    key = baselines.key_of(plan.environment)
    extra = baselines.trial_for(plan.environment, 2 * min(trial.pairs for trial in judged))
    baseline = baselines.shipped(key) or baselines.cached(key, extra, options.cache)
    if baseline:
        tallies, stopped = play_trials(plan.trials, options, progress)
    else:
        note = _COMPUTING.format(extra.games)
        (*tallies, (own,)), stopped = play_trials([*plan.trials, extra], options, progress, note)
        baseline = baselines.baseline_from(extra, own)
        if own.pairs + own.lost_pairs == extra.pairs:
            baselines.keep(baseline, key, extra, options.cache)
    return Report(_extended(Results(loaded, options, plan, tallies, stopped, baseline), progress))


def _extended(results: Results, progress: Listener) -> Results:
    if not (extensions := _close_calls(results)):
        return results
    note = _CLOSE.format(sum(trial.games for trial in extensions.values()))
    try:
        tallies, stopped = play_trials(list(extensions.values()), results.options, progress, note)
    except ClusterLost as error:
        return results._replace(stopped=str(error))
    trials = list(results.plan.trials)
    for (place, extension), (tally,) in zip(extensions.items(), tallies, strict=True):
        results.tallies[place][0].add(tally)
        trials[place] = replace(trials[place], pairs=extension.first + extension.pairs)
    return results._replace(plan=replace(results.plan, trials=trials), stopped=stopped)


def play_trials(
    trials: Sequence[Trial], options: Options, progress: Listener, note: str = ""
) -> tuple[list[list[Tally]], str | None]:
    """A tally for each arm of each trial, and why the games ended early, if they did."""
    totals = [[Tally() for _ in trial.arms] for trial in trials]
    played, planned = 0, sum(trial.games for trial in trials)
    clock = Clock(planned)

    def tell(note: str = "") -> None:
        progress(Progress(played, planned, clock.seconds_left(played), note))

    if options.scheduler:
        batches = on_cluster(trials, options.scheduler, tell)
    else:
        batches = _on_this_machine(trials, options)
    try:
        with closing(batches):
            tell(note)
            for batch, tallies in batches:
                # Half a batch would leave the counts at odds with each other.
                with uninterrupted():
                    for total, tally in zip(totals[batch.trial], tallies, strict=True):
                        total.add(tally)
                    played += 2 * len(batch.pairs) * len(tallies)
                tell()
    except KeyboardInterrupt:
        return totals, INTERRUPTED if played < planned else None
    except ClusterLost as error:
        if not played:
            raise
        return totals, str(error)
    return totals, None


def _on_this_machine(trials: Sequence[Trial], options: Options) -> Played:
    compiled = compiled_engine.found_in(options.cache)
    games = sum(trial.games for trial in trials)
    jobs = min(options.jobs or cores(), games // (2 * GAMES_PER_PROCESS))
    # Only workers import the compiled engine, so with it even one is worth starting.
    size = jobs if jobs > 1 or compiled else 0
    with compiled_engine.handed_down(compiled), ProcessPool(size) as pool:
        for batch, tallies in pool.try_map(partial(play_sent, packed(trials)), batches_of(trials)):
            # Compiled code is stricter about types, so its crash may be no fault of the cards.
            if not tallies or (compiled and any("game-crash" in each.faults for each in tallies)):
                tallies = play_batch(trials[batch.trial], batch.pairs)
            yield batch, tallies


def _close_calls(results: Results) -> dict[int, Trial]:
    """The extra games for each trial that is too close to call, by its index in the plan."""
    options, baseline, found = results.options, results.baseline, {}
    if options.games or options.bot in SLOW_BOTS or results.stopped:
        return {}
    if baseline is None or baseline.is_rough:
        return {}
    for item, place in results.plan.subjects:
        trial, (arm, tally) = results.plan.trials[place], results.main(place)
        # With what-ifs the run is long already, and is about them.
        if not (isinstance(item, Character) and arm.lineup.guests and len(trial.arms) == 1):
            continue
        if estimate := rate(tally.scores[TESTED]):
            reach = _MARGIN * (estimate.high - estimate.low) / 2
            if any(abs(estimate.value - end) < reach for end in baseline.range):
                more = (TIMES_THE_GAMES - 1) * trial.pairs
                found[place] = replace(trial, first=trial.pairs, pairs=more)
    return found
