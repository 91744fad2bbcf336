"""The places where standing scores, and what one more character there is worth."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final

from hexadome_engine.bots.bitboard import FAR, Bitboard
from hexadome_engine.model.scenarios import Scenario, ScoringRule
from hexadome_engine.rules.scoring import times_paid

Crowd = tuple[int, ...]
"""For each of a side's characters that may end the round at a site: the chance, in tenths."""

POINT: Final = 1.6
"""A victory point's weight. It is above 1 because the other estimates tend to run high."""

_ONE_OF_MANY: Final = 0.49
"""What holding one zone is worth, of the points for holding more zones than the rival."""


class Payoff:
    def __init__(self, lead: Callable[[int, int], float]) -> None:
        """`lead` takes a side's count and the rival's, and gives its points less theirs."""
        self._lead = cache(lead)
        self._known: dict[tuple[int, Crowd], float] = {}

    def expected(self, own: Crowd, rival: Crowd, more: int = 0) -> float:
        """The side's lead, with so many more of its characters there."""
        total = 0.0
        for count, chance in enumerate(_turnout(own), more):
            lead = self._known.get((count, rival))
            if lead is None:
                leads = [p * self._lead(count, b) for b, p in enumerate(_turnout(rival))]
                lead = self._known[count, rival] = sum(leads, 0.0)
            total += chance * lead
        return total

    def joining(self, own: Crowd, rival: Crowd, weight: int) -> float:
        """What a side gains by one more character, who counts as `weight`."""
        return _joining(self, own, rival, weight)


@lru_cache(maxsize=1 << 14)
def _joining(payoff: Payoff, own: Crowd, rival: Crowd, weight: int) -> float:
    return payoff.expected(own, rival, weight) - payoff.expected(own, rival)


@dataclass(frozen=True, eq=False)
class Site:
    region: int
    within: Sequence[int]
    """By steps: the region from which it is so near."""
    steps: bytes
    """By hex: the steps to it."""
    core: int
    """The part of it that is not at its edge."""
    now: Payoff | None
    later: Payoff | None
    """What it pays in the rounds after this one."""
    pull: float = 0.0
    """What being near it is worth for later rounds, whoever else is."""


@lru_cache(maxsize=512)
def frag_points(scenario: Scenario, round: int, made: int, suffered: int) -> float:
    """What one more frag would score for a side, given both sides' frags this round."""
    before = frag_lead(scenario, round, made, suffered)
    return frag_lead(scenario, round, made + 1, suffered) - before


def frag_lead(scenario: Scenario, round: int, made: int, suffered: int) -> float:
    rules = [rule for rule in _paying(scenario, round) if rule.count == "frags"]
    return _lead(rules, made, suffered)


@lru_cache(maxsize=512)
def site(
    bitboard: Bitboard, region: int, now: Payoff | None, later: Payoff | None, pull: float = 0.0
) -> Site:
    within, steps = ways_to(bitboard, region)
    core = region & ~bitboard.grown(bitboard.open & ~region)
    return Site(region, within, steps, core, now, later, pull)


@lru_cache(maxsize=256)
def ways_to(bitboard: Bitboard, region: int) -> tuple[Sequence[int], bytes]:
    within = bitboard.spread(region & bitboard.open, bitboard.open, FAR - 1)
    within.append(bitboard.board)
    return within, bytes(next(n for n, near in enumerate(within) if near & b) for b in bitboard.bit)


@lru_cache(maxsize=512)
def zone_sites(
    bitboard: Bitboard, scenario: Scenario, scoring_zone: str | None, round: int
) -> Sequence[Site]:
    goes_on = round < scenario.rounds
    moves = bool(scenario.scoring_zone and scenario.scoring_zone.moves)
    sites = []
    for zone, hexes in bitboard.grid.zones.items():
        now = _payoff(_paying(scenario, round), zone, zone == scoring_zone)
        later = _payoff(_paying(scenario, round + 1), zone, zone == scoring_zone and not moves)
        if now or (later and goes_on):
            pull = (0.31 if later is None else 0.25) if goes_on else 0.02
            sites.append(
                site(bitboard, bitboard.region(hexes), now, later if goes_on else None, pull)
            )
    if (moves and goes_on) or not (sites or (scenario.mission and scenario.mission.markers)):
        # The middle is the nearest place to wherever the zone, or the fight, goes next.
        middle = bitboard.near[len(bitboard.bit) // 2][2]
        sites.append(site(bitboard, middle, None, None, pull=0.3 if moves else 0.071))
    return sites


def _paying(scenario: Scenario, round: int) -> list[ScoringRule]:
    return [rule for rule in scenario.scoring if not rule.rounds or rule.rounds.covers(round)]


def _lead(rules: Iterable[ScoringRule], own: int, rival: int) -> float:
    return sum(r.points * (times_paid(r, own, rival) - times_paid(r, rival, own)) for r in rules)


def _payoff(rules: Sequence[ScoringRule], zone: str, is_scoring: bool) -> Payoff | None:
    here = [
        rule
        for rule in rules
        if rule.count == "characters" and (rule.zone == zone if rule.zone else is_scoring)
    ]
    held = _ONE_OF_MANY * _lead([rule for rule in rules if rule.count == "zones"], 3, 2)
    return _shared_payoff(tuple(here), held) if here or held else None


@lru_cache(maxsize=64)
def _shared_payoff(here: Sequence[ScoringRule], held: float) -> Payoff:
    """Zones and rounds that pay alike share what has been worked out."""
    return Payoff(
        lambda own, rival: _lead(here, own, rival) + held * ((own > rival) - (own < rival))
    )


def payoff_of_the_next_zone(scenario: Scenario, zone: str, round: int) -> Payoff | None:
    """What it would pay in the round after this one, if it were the scoring zone then."""
    return _payoff(_paying(scenario, round + 1), zone, True)


@lru_cache(maxsize=4096)
def _turnout(crowd: Crowd) -> Sequence[float]:
    """The chance that 0, 1, 2 and so on are there."""
    spread = [1.0]
    for tenths in crowd:
        pairs = zip([*spread, 0.0], [0.0, *spread], strict=True)
        spread = [((10 - tenths) * same + tenths * fewer) / 10 for same, fewer in pairs]
    return spread
