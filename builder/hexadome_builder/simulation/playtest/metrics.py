"""Turns a tally's counts into the rates and averages of the JSON summary."""

from collections.abc import Sequence
from typing import Any

from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.playtest.estimates import Gaps, Scores, difference, rate
from hexadome_builder.simulation.playtest.tallies import Tally
from hexadome_engine.model.items import Item

Json = dict[str, Any]

AVERAGES = {
    "points": "Its side’s points",
    "points_against": "The other side’s points",
    "scoring_rounds": "Rounds in the zone as its side scored",
    "frags": "Frags made",
    "damage_dealt": "Damage dealt",
    "damage_taken": "Damage taken",
    "fragged": "Times fragged",
    "survival": "Games never fragged",
}
"""What is counted of a character in each game."""


def named(item: Item) -> Json:
    return {"id": item.id, "name": name_of(item)}


def rounded(number: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(number, 4) + 0.0


def rate_of(scores: Scores) -> Json:
    if not (found := rate(scores)):
        return {"games": 0, "win_rate": None, "interval": [0.0, 1.0]}
    interval = [rounded(found.low), rounded(found.high)]
    return {"games": found.games, "win_rate": rounded(found.value), "interval": interval}


def gain_over(gaps: Gaps, sign: int = -1) -> Json | None:
    """How much the first arm beats the one with these gaps by; the reverse with `sign` 1."""
    if not (found := difference(gaps)):
        return None
    interval = sorted(rounded(sign * end) for end in (found.low, found.high))
    return {"games": found.games, "change": rounded(sign * found.value), "interval": interval}


def games_in(scores: Scores) -> int:
    return sum(games * count for (_, games), count in scores.items())


def averages_of(tally: Tally, character: str) -> dict[str, float]:
    games = games_in(tally.scores[character, "overall"])
    return {name: rounded(tally.counts[character, name] / games) for name in AVERAGES if games}


def scenario_averages(tally: Tally, id: str) -> dict[str, float]:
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


def pursuits(tally: Tally, scenarios: Sequence[str], objective: str) -> Json:
    """How often a secondary was picked, and what came of it then."""
    picked, scored, maxed, earned = (
        sum(tally.counts[scenario, name, objective] for scenario in scenarios)
        for name in ("picked", "scored", "maxed", "earned")
    )
    shares = {"scored": scored, "maxed": maxed, "points": earned}
    return {"picked": picked} | {
        k: rounded(n / picked) if picked else None for k, n in shares.items()
    }
