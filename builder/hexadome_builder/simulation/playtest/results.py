"""A playtest's raw results, from which its summary is made."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hexadome_builder.packs import Loaded
from hexadome_builder.simulation.playtest.baseline import Baseline
from hexadome_builder.simulation.playtest.evidence import evidence_of
from hexadome_builder.simulation.playtest.metrics import Json
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.plans import Plan
from hexadome_builder.simulation.playtest.tallies import Tally
from hexadome_builder.simulation.playtest.trials import Arm
from hexadome_builder.simulation.playtest.verdicts import AtItsBest, Evidence

INTERRUPTED = "It was interrupted."


class Results(NamedTuple):
    loaded: Loaded
    options: Options
    plan: Plan
    tallies: list[list[Tally]]
    """By trial and arm."""
    stopped: str | None
    """Why the games ended early."""
    baseline: Baseline | None = None
    suggestions: Mapping[str, list[Json]] | None = None
    """By character, if they were asked for."""
    bests: Mapping[str, AtItsBest] | None = None
    """By character."""

    def evidence(self, trial: int, character: str) -> Evidence:
        best = (self.bests or {}).get(character)
        return evidence_of(*self.main(trial), character)._replace(best=best)

    def arms(self, trial: int, purpose: str) -> Iterator[tuple[Arm, Tally]]:
        both = zip(self.plan.trials[trial].arms, self.tallies[trial], strict=True)
        return ((arm, tally) for arm, tally in both if arm.purpose == purpose)

    def main(self, trial: int) -> tuple[Arm, Tally]:
        return self.plan.trials[trial].arms[0], self.tallies[trial][0]
