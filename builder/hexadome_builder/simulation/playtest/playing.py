"""Plays trials on this machine or a cluster, and ends each as soon as its question is answered."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from hexadome_builder.common import compiled_engine
from hexadome_builder.common.process_pool import ProcessPool, cores, uninterrupted
from hexadome_builder.common.translatable import Translatable, in_a_row
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.games.parallel import GAMES_PER_PROCESS
from hexadome_builder.simulation.games.pickling import packed
from hexadome_builder.simulation.playtest.baseline import Baseline
from hexadome_builder.simulation.playtest.cluster import ClusterLost, on_cluster
from hexadome_builder.simulation.playtest.estimates import PAIRS_BETWEEN_LOOKS, Z_TO_STOP, rate
from hexadome_builder.simulation.playtest.evidence import evidence_of
from hexadome_builder.simulation.playtest.meter import Clock
from hexadome_builder.simulation.playtest.options import Listener, Options, Progress
from hexadome_builder.simulation.playtest.remarks import percent, span
from hexadome_builder.simulation.playtest.results import INTERRUPTED
from hexadome_builder.simulation.playtest.tallies import TESTED, Tally
from hexadome_builder.simulation.playtest.trials import (
    Batch,
    Played,
    Trial,
    batches_of,
    play_batch,
    play_sent,
)
from hexadome_builder.simulation.playtest.verdicts import judge
from hexadome_builder.simulation.power.profile import PowerProfile

StopRule = Callable[[Trial, Tally], bool]

_ESTIMATES_SHOWN = 2
_PAIRS_TO_SETTLE_FAIR = 90
"""With fewer, luck could hide what it does in play."""


class Outcome(NamedTuple):
    tallies: list[list[Tally]]
    """By trial and arm."""
    stopped: str | None
    """Why the games ended before their time, if they did."""
    pairs: list[int]
    """Each trial's planned pairs, or those after which its rule ended it."""


def once_judged(baseline: Baseline, profile: PowerProfile | None = None) -> StopRule:
    """Ends a character's trial when its verdict is known. One with what-ifs is about those."""

    def is_judged(trial: Trial, tally: Tally) -> bool:
        if len(trial.arms) > 1 or not (id := _tested_character(trial)):
            return False
        evidence = evidence_of(trial.arms[0], tally, id, Z_TO_STOP)
        found = judge(evidence._replace(profile=profile or evidence.profile), baseline)
        is_hasty = found.verdict == "fair" and tally.pairs < _PAIRS_TO_SETTLE_FAIR
        return found.is_settled and not is_hasty

    return is_judged


def play_trials(
    trials: Sequence[Trial],
    options: Options,
    progress: Listener,
    note: str = "",
    may_stop: StopRule | None = None,
) -> Outcome:
    """Batches are added in order, and any that were played past a stop are thrown away. So the
    results are the same however many workers there are.
    """
    totals = [[Tally() for _ in trial.arms] for trial in trials]
    done, ends = [0] * len(trials), [trial.pairs for trial in trials]
    clock = Clock()

    def games_in(pairs: Sequence[int]) -> int:
        return sum(2 * len(trial.arms) * count for trial, count in zip(trials, pairs, strict=True))

    def tell(note: str = "") -> None:
        played, planned = games_in(done), games_in(ends)
        going = (at for at in range(len(trials)) if done[at] < ends[at])
        estimates = list(filter(None, (_estimate(trials[at], totals[at][0]) for at in going)))
        left, so_far = clock.seconds_left(played, planned), in_a_row(estimates[:_ESTIMATES_SHOWN])
        progress(Progress(played, planned, left, note, so_far, may_stop is not None))

    def is_wanted(batch: Batch) -> bool:
        return done[batch.trial] < ends[batch.trial]

    batches = filter(is_wanted, batches_of(trials))
    if options.scheduler:
        played = on_cluster(trials, batches, options.scheduler, tell)
    else:
        played = _on_this_machine(trials, batches, options)
    try:
        with closing(played):
            tell(note)
            for batch, tallies in (each for each in played if is_wanted(each[0])):
                at = batch.trial
                # Half a batch would leave the counts at odds with each other.
                with uninterrupted():
                    for total, tally in zip(totals[at], tallies, strict=True):
                        total.add(tally)
                    done[at] += len(batch.pairs)
                is_look = done[at] % PAIRS_BETWEEN_LOOKS == 0
                if may_stop and is_look and may_stop(trials[at], totals[at][0]):
                    ends[at] = done[at]
                tell()
                if done == ends:
                    break
    except KeyboardInterrupt:
        return Outcome(totals, INTERRUPTED if done != ends else None, ends)
    except ClusterLost as error:
        if not any(done):
            raise
        return Outcome(totals, str(error), ends)
    return Outcome(totals, None, ends)


def _tested_character(trial: Trial) -> str | None:
    lineup = trial.arms[0].lineup
    return lineup.guests[0] if lineup.guests and not lineup.tests_a_card else None


def _estimate(trial: Trial, tally: Tally) -> str | None:
    id, wins = _tested_character(trial), rate(tally.scores[TESTED]) if tally.pairs else None
    if not (id and wins):
        return None
    arm = trial.arms[0]
    name = arm.about[0] if arm.about else name_of(arm.library.characters[id])
    figures = f"{percent(wins.value)} ({span((wins.low, wins.high))})"
    return Translatable("{name} wins {figures}.", name=name, figures=figures)


def _on_this_machine(trials: Sequence[Trial], batches: Iterable[Batch], options: Options) -> Played:
    compiled = compiled_engine.found_in(options.cache)
    games = sum(trial.games for trial in trials)
    jobs = min(options.jobs or cores(), games // (2 * GAMES_PER_PROCESS))
    # Only workers import the compiled engine, so with it even one is worth starting.
    size = jobs if jobs > 1 or compiled else 0
    with compiled_engine.handed_down(compiled), ProcessPool(size) as pool:
        for batch, tallies in pool.try_map(partial(play_sent, packed(trials)), batches):
            # Compiled code is stricter about types, so its crash may be no fault of the cards.
            if not tallies or (compiled and any("game-crash" in each.faults for each in tallies)):
                tallies = play_batch(trials[batch.trial], batch.pairs)
            yield batch, tallies
