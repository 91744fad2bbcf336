"""How the published characters fare under the same conditions. Verdicts compare with this."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles
from typing import Any, Literal, NamedTuple

from hexadome_builder.common.cache import Cache
from hexadome_builder.simulation.playtest.environment import Environment
from hexadome_builder.simulation.playtest.metrics import averages_of, rate_of
from hexadome_builder.simulation.playtest.options import BOT, SLOW_BOTS
from hexadome_builder.simulation.playtest.plans import roster_trial
from hexadome_builder.simulation.playtest.tallies import Tally
from hexadome_builder.simulation.playtest.trials import Trial, behaviour_digest

SHIPPED = Path(__file__).with_name("baseline.json")
"""`make baseline` writes it."""

_METHOD = 1
"""Raise it when line-ups are drawn, or figures counted, in another way."""
_SEED = -1
"""Not a seed that anyone types, so that a playtest's games are independent of the baseline's."""
_PROBE_GAMES = 8
_FEWEST_GAMES, _MOST_GAMES = 8, 4096
_FEWEST_FOR_QUARTILES = 8
_GAMES_TO_CALL_FAIR = 500
"""With fewer, chance alone makes the range so wide that anything would fit inside it."""

Source = Literal["shipped", "cached", "computed"]


class Baseline(NamedTuple):
    source: Source
    games: int
    characters: dict[str, dict[str, Any]]
    """By id: `win_rate`, `interval`, `games`, `averages`, and in the shipped one `best`."""

    @property
    def range(self) -> tuple[float, float]:
        rates = [each["win_rate"] for each in self.characters.values()]
        return min(rates, default=0.0), max(rates, default=1.0)

    @property
    def fair_range(self) -> tuple[float, float]:
        """Within Tukey's fences: one character that bots play badly doesn't stretch it."""
        rates, (low, high) = [each["win_rate"] for each in self.characters.values()], self.range
        if len(rates) < _FEWEST_FOR_QUARTILES:
            return low, high
        first, _, third = quantiles(rates, method="inclusive")
        reach = 1.5 * (third - first)
        return max(low, round(first - reach, 4)), min(high, round(third + reach, 4))

    @property
    def best_bars(self) -> tuple[float, float] | None:
        """The middle and the highest of the win rates in the characters' best settings."""
        rates = [each["best"]["win_rate"] for each in self.characters.values() if "best" in each]
        return (median(rates), max(rates)) if rates else None

    @property
    def is_rough(self) -> bool:
        return self.games < _GAMES_TO_CALL_FAIR

    def as_text(self, key: str) -> str:
        document = {"key": key, "games": self.games, "characters": self.characters}
        return json.dumps(document, indent=1) + "\n"


def key_of(environment: Environment) -> str:
    """Depends on how the engine and the bot play, so that refactoring them keeps the key."""
    arm, bot = environment.roster_arm, environment.roster_arm.lineup.bot
    start = f"{_METHOD}-{bot}-{environment.content_key()}"
    if bot in SLOW_BOTS:
        # One game probes the slow bot. The default bot probes the rules, which is much faster.
        start, arm = (
            f"{start}-{behaviour_digest(arm, 1)}",
            replace(arm, lineup=replace(arm.lineup, bot=BOT)),
        )
    return f"{start}-{behaviour_digest(arm, _PROBE_GAMES)}"


def trial_for(environment: Environment, games_of_subject: int) -> Trial:
    """About twice the subject's games, in sizes that can be reused."""
    games = min(_MOST_GAMES, max(_FEWEST_GAMES, 1 << (2 * games_of_subject - 1).bit_length()))
    return trial_of(environment, games)


def trial_of(environment: Environment, games: int) -> Trial:
    return roster_trial(environment, _SEED, games // 2)


def shipped(key: str) -> Baseline | None:
    with suppress(OSError):
        return _read(SHIPPED.read_bytes(), key, "shipped")
    return None


def cached(key: str, trial: Trial, folder: Path | None) -> Baseline | None:
    stored = _cache(folder).get(f"{key}-{trial.games}")
    return _read(stored, key, "cached") if stored else None


def keep(baseline: Baseline, key: str, trial: Trial, folder: Path | None) -> None:
    _cache(folder).put(f"{key}-{trial.games}", baseline.as_text(key).encode())


def baseline_from(trial: Trial, tally: Tally) -> Baseline:
    characters = {
        id: {**rate_of(tally.scores[id, "overall"]), "averages": averages_of(tally, id)}
        for id in trial.arms[0].lineup.roster
        if (id, "overall") in tally.scores
    }
    return Baseline("computed", 2 * tally.pairs, characters)


def _cache(folder: Path | None) -> Cache:
    return Cache(folder and folder / "baselines")


def _read(data: bytes, key: str, source: Source) -> Baseline | None:
    document = json.loads(data)
    if document["key"] != key:
        return None
    return Baseline(source, document["games"], document["characters"])
