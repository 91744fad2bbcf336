"""What positions and damage to enemies are worth for a mission's objectives."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from typing import TYPE_CHECKING, Final, NamedTuple

from hexadome_engine.bots.bitboard import Bitboard
from hexadome_engine.bots.scoring_sites import POINT, Payoff, Site, site
from hexadome_engine.common.values import Coord
from hexadome_engine.missions.events import QUARTERS
from hexadome_engine.missions.timed_rules import characters_there
from hexadome_engine.missions.trackers import ObjectiveTracker
from hexadome_engine.model.library import Library
from hexadome_engine.model.objectives import ObjectiveRule
from hexadome_engine.model.scenarios import Scenario
from hexadome_engine.rules import markers
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece, Seat

if TYPE_CHECKING:
    from hexadome_engine.bots.position import Position

_ONE_MARKER: Final = {"any": 0.25, "more": 0.6, "each": 1.0}
"""The share of a rule's points that hangs on holding one marker."""
_EACH_LATER_ROUND: Final = 0.6
_SECONDARY_POINT: Final = 1.3 * POINT
"""Nobody else can score a secondary for its player, while any ally can make up for a marker."""
_BORROWED: Final = 0.4
"""What a deed is worth to a partner who has to pay to count it."""


class Goal(NamedTuple):
    """A place where one character would score for a secondary."""

    region: int
    now: float
    later: float
    idle: bool = False
    """Whether an attack would forfeit `now`."""


@lru_cache(maxsize=256)
def marker_sites(
    bitboard: Bitboard, scenario: Scenario, library: Library, round: int
) -> Sequence[Site]:
    mission = scenario.mission
    if mission is None:
        return ()
    rules = [rule for id in mission.primaries for rule in library.objectives[id].scoring]

    def payoff(number: int, round: int) -> Payoff | None:
        held = 0.0
        for rule in rules:
            if rule.count == "markers" and _pays_for(rule, round, scenario.rounds):
                held += rule.points * _ONE_MARKER[rule.is_]
        if round == scenario.rounds:
            held += sum([f.points * len(f.die) / 6 for f in mission.stone if number in f.markers])
        return Payoff(lambda own, rival: held * ((own > rival) - (own < rival))) if held else None

    regions = _marker_regions(bitboard, scenario, mission.hold_within)
    pull = 0.15 if round < scenario.rounds else 0.02
    return [
        site(bitboard, region, payoff(number, round), payoff(number, round + 1), pull)
        for number, region in enumerate(regions, 1)
    ]


def goals_of(position: Position, piece: Piece) -> Iterator[Goal]:
    game = position.game
    for tracker in game.scorer.trackers if game.scorer else ():
        if tracker.side != piece.side or tracker.is_full:
            continue
        for rule in tracker.objective.scoring:
            # A primary's markers are sites, for both sides.
            if rule.counts_deeds or (rule.count == "markers" and tracker.seat is None):
                continue
            able = [each for each in game.characters if _may_score(game, tracker, rule, each)]
            if piece in able and (goal := _goal(position, tracker, rule, piece, able)):
                yield goal


def bounty(game: Game, victim: Piece, dealer: Seat | None) -> tuple[float, float]:
    """What the victim's rivals score for each damage to it, and for its frag."""
    scorer = game.scorer
    if scorer is None or victim.name not in scorer.roster.units:
        return 0.0, 0.0
    shared: list[tuple[float, float]] = []
    only_one = [(0.0, 0.0)]
    for tracker in scorer.trackers:
        if tracker.side == victim.side or tracker.is_full or scorer.lost_to(tracker, victim.name):
            continue
        worths = {"damage": 0.0, "frags": 0.0}
        for index, rule in enumerate(tracker.objective.scoring):
            if rule.count in worths and tracker.is_about(rule, victim.name, scorer.roster):
                credit = _credit(game, tracker, rule, dealer)
                worths[rule.count] += credit * _deed(game, tracker, index, victim)
        is_exclusive = tracker.seat is not None and not tracker.objective.starred
        (only_one if is_exclusive else shared).append((worths["damage"], worths["frags"]))
    shared.append(max(only_one, key=lambda worth: 3 * worth[0] + worth[1]))
    return sum([worth[0] for worth in shared]), sum([worth[1] for worth in shared])


def _credit(
    game: Game, tracker: ObjectiveTracker, rule: ObjectiveRule, dealer: Seat | None
) -> float:
    seats = tracker.seats_for(rule)
    if len(seats) > 1 or (dealer and dealer.index in seats):
        return 1.0
    if dealer is None:
        return 0.5
    can_borrow = any(each.borrows for each in game.stratagems)
    return _BORROWED if can_borrow and game.seats[seats[0]].command_points else 0.0


def _deed(game: Game, tracker: ObjectiveTracker, index: int, victim: Piece) -> float:
    rule = tracker.objective.scoring[index]
    if not rule.holds_in(game.round, game.scenario.rounds):
        return 0.0
    down = sum(p.where == "infirmary" and p.side == victim.side for p in game.characters)
    if rule.when:
        is_met = rule.count == "frags" and down >= rule.at_least
        share = {"any": 0.0 if is_met else 0.8 / rule.at_least, "more": 0.7, "each": 1.0}[rule.is_]
        return rule.points * share / (1 if rule.count == "frags" else 3)
    period = {"enemy": victim.name, "game": "game", "round": game.round}.get(rule.once_per or "")
    if (index, period) in tracker.paid:
        return 0.0
    if rule.count == "frags" and rule.once_per in ("round", "turn") and rule.per > 1:
        return rule.points * (0.8 if down + 1 >= rule.per else 0.5 / rule.per)
    # Part of a payment may never be completed.
    return rule.points / rule.per * (1.0 if rule.per == 1 else 0.8)


def _pays_for(rule: ObjectiveRule, round: int, last: int) -> bool:
    """Whether the rule looks at where characters have ended that round's activations."""
    if rule.when == "game-ends":
        return round == last
    judged_in = round + (rule.when == "my-turn-starts")
    return judged_in <= last and rule.holds_in(judged_in, last)


def _may_score(game: Game, tracker: ObjectiveTracker, rule: ObjectiveRule, piece: Piece) -> bool:
    scorer = game.scorer
    return bool(
        scorer
        and piece.seat
        and piece.seat.index in tracker.seats_for(rule)
        and piece.where != "infirmary"
        and scorer.roster.fits(piece.name, rule.of, tracker.named)
        and not scorer.lost_to(tracker, piece.name)
    )


def _goal(
    position: Position,
    tracker: ObjectiveTracker,
    rule: ObjectiveRule,
    piece: Piece,
    able: list[Piece],
) -> Goal | None:
    game, needed = position.game, rule.at_least if rule.is_ == "any" else 1
    if len(able) < needed:
        return None
    regions = _assigned(position, rule, piece, able)
    if not regions.get(piece):
        return None
    round, last = max(1, game.round), game.scenario.rounds
    gaps = {each: _gap(position, each, region) for each, region in regions.items()}
    in_time = [each for each in gaps if gaps[each] <= position.strides.get(each, (0, 0))[1]]
    others = [each for each in in_time if each is not piece]
    now = float(rule.points * _pays_for(rule, round, last) * (len(others) + 1 >= needed))
    now *= 0.8 ** min(needed - 1, sum(gaps[each] > 0 for each in others))
    if rule.throughout and not _began_there(game, rule, piece):
        now = 0.0
    if rule.idle and piece.attacked_in == game.round:
        now = 0.0
    payments = sum(_pays_for(rule, each, last) for each in range(round + 1, last + 1))
    later = _EACH_LATER_ROUND * tracker.within_cap(rule.points * payments) / (1 + needed // 3)
    if rule.when == "game-ends":
        later /= max(1, last - round)
    return Goal(regions[piece], _SECONDARY_POINT * now, _SECONDARY_POINT * later, rule.idle)


def _assigned(
    position: Position, rule: ObjectiveRule, piece: Piece, able: list[Piece]
) -> Mapping[Piece, int]:
    """Where each of the characters that the rule needs is to go: the best placed are sent."""
    game, bitboard = position.game, position.bitboard
    zones = [side.zone for side in game.sides]
    if zones[0] is None or zones[1] is None:
        return {}
    if rule.count == "quarters":
        centres = game.library.boards[game.scenario.board].zones
        quarters = _quarters(bitboard, centres[zones[0]].centre, centres[zones[1]].centre)
        turns = {(each, at): _turns(position, each, at) for each in able[:4] for at in quarters}
        best = min(
            permutations(quarters, min(4, len(able))),
            key=lambda order: round(
                sum([turns[each] for each in zip(able, order, strict=False)]), 6
            ),
        )
        return dict(zip(able, best, strict=False))
    if rule.in_ in ("own-zone", "enemy-zone"):
        zone = zones[(piece.side or 0) ^ (rule.in_ == "enemy-zone")]
        region = bitboard.region(game.grid.zones[str(zone)])
    elif rule.in_ == "centre":
        region = bitboard.ring(game.grid.index[Coord(0, 0)], 0, rule.within or 0)
    else:
        assert game.scenario.mission is not None
        within = game.scenario.mission.hold_within if rule.within is None else rule.within
        region = 0
        for each in _marker_regions(bitboard, game.scenario, within):
            region |= each
    if rule.is_ == "any" and region:
        able = sorted(able, key=lambda each: _turns(position, each, region))[: rule.at_least]
    return dict.fromkeys(able, region)


def _gap(position: Position, piece: Piece, region: int) -> int:
    return position.steps_to(piece, site(position.bitboard, region, None, None))


def _turns(position: Position, piece: Piece, region: int) -> float:
    """A measure of how long it would take to get there."""
    gap, speed = _gap(position, piece, region), piece.profile.speed if piece.profile else 0
    return gap / (speed or 0.5) + (gap > position.strides.get(piece, (0, 0))[1])


def _began_there(game: Game, rule: ObjectiveRule, piece: Piece) -> bool:
    start = game.scorer.starts[piece.side or 0] if game.scorer else None
    return bool(
        start and characters_there(rule, start, start, piece.side or 0, [piece.name]).number
    )


def _marker_regions(bitboard: Bitboard, scenario: Scenario, within: int) -> list[int]:
    markers = scenario.mission.markers if scenario.mission else ()
    return [bitboard.ring(bitboard.grid.index[marker], 0, within) for marker in markers]


@lru_cache(maxsize=64)
def _quarters(bitboard: Bitboard, zone: Coord, opposite: Coord) -> Sequence[int]:
    where = [markers.quarter_of(coord, zone, opposite) for coord in bitboard.grid.coords]
    return [bitboard.region(i for i, each in enumerate(where) if each == name) for name in QUARTERS]
