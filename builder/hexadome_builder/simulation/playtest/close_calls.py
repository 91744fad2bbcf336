"""Which characters play on after the usual games, because luck could yet change their verdict."""

from dataclasses import replace

from hexadome_builder.simulation.playtest.estimates import rate
from hexadome_builder.simulation.playtest.options import SLOW_BOTS
from hexadome_builder.simulation.playtest.results import Results
from hexadome_builder.simulation.playtest.tallies import TESTED
from hexadome_builder.simulation.playtest.trials import Trial
from hexadome_engine.model.cards import Character

TIMES_THE_GAMES = 4
_MARGIN = 1.5
"""In half-widths of the interval: about three standard errors. Stopping early only beyond this
margin keeps the longer run's verdict at 95% confidence (the Haybittle–Peto rule)."""


def extensions(results: Results) -> dict[int, Trial]:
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
