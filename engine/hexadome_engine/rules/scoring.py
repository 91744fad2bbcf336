"""The Objectives phase's points, and the scoring zone."""

from collections.abc import Sequence

from hexadome_engine.missions.events import Bonus
from hexadome_engine.model.scenarios import ScoringRule
from hexadome_engine.rules.evaluating import holds, most_of
from hexadome_engine.state.context import Context
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PickName
from hexadome_engine.state.pieces import Piece, Seat
from hexadome_engine.state.queries import FIGURES


def score_round(game: Game) -> None:
    for rule in game.scenario.scoring:
        if rule.rounds and not rule.rounds.covers(game.round):
            continue
        counts = [_count(game, rule, side.index) for side in game.sides]
        for side in game.sides:
            if holds(rule.if_, _context_of(game, side.index)):
                times = times_paid(rule, counts[side.index], counts[1 - side.index])
                award(game, side.leader, rule.points * times, game.scenario.id)


def award(game: Game, seat: Seat, points: int, source: str) -> None:
    add_points(game, seat, points, source)
    if game.scorer and points > 0:
        game.scorer.read(Bonus(seat.index, source, points))


def add_points(game: Game, seat: Seat, points: int, source: str) -> None:
    if points > 0:
        game.sides[seat.side].points += points
        game.record("points", seat, what=source, amount=points)


def total_this_round(game: Game, kind: str, side: int) -> int:
    """How many ledger entries of a kind the side has to its credit."""
    return sum(
        entry.kind == kind and entry.seat is not None and game.seats[entry.seat].side == side
        for entry in game.ledger
        if entry.round == game.round
    )


def burn_scoring_zone(game: Game) -> None:
    rule, zone = game.scenario.scoring_zone, game.scoring_zone
    if rule and rule.burns and zone and zone not in game.burnt and _standing_in(game, zone):
        game.burnt.append(zone)
        game.record("burnt", what=zone)


def move_scoring_zone(game: Game) -> None:
    rule = game.scenario.scoring_zone
    scored = any(total_this_round(game, "points", side.index) for side in game.sides)
    unburnt = [zone for zone in game.grid.deployment_zones if zone not in game.burnt]
    if not (rule and rule.moves and scored and unburnt):
        return
    empty = [zone for zone in unburnt if not _standing_in(game, zone)]
    options = [PickName(zone) for zone in empty or unburnt]
    set_scoring_zone(game, game.ask(game.underdog_seat, "zone", options))


def set_scoring_zone(game: Game, zone: str) -> None:
    game.scoring_zone = zone
    game.record("scoring-zone", game.underdog_seat, what=zone)
    for piece in _standing_in(game, zone):
        outside = _nearest_free_outside(game, game.grid.zones[zone])
        game.set_hex(piece, game.ask_hex(game.underdog_seat, outside, piece.name))
        game.record("placed", game.underdog_seat, piece, at=piece.hex)


def _nearest_free_outside(game: Game, zone: Sequence[int]) -> list[int]:
    """Next to the zone, unless there is no room there."""
    gaps = {i: min(game.grid.distance[i][j] for j in zone) for i in game.grid.hexes}
    free = {i: gap for i, gap in gaps.items() if gap and game.is_free(i)}
    nearest = min(free.values())
    return [i for i, gap in free.items() if gap == nearest]


def _standing_in(game: Game, zone: str) -> list[Piece]:
    return [piece for piece in game.characters if piece.hex in game.grid.zones[zone]]


def _scorers(game: Game, zone: str | None, side: int) -> int:
    pieces = _standing_in(game, zone) if zone else []
    own = (piece for piece in pieces if piece.side == side and game.allowed(piece, "score"))
    return sum(max(0, game.answer(FIGURES["presence"], piece, 1)) for piece in own)


def _context_of(game: Game, side: int) -> Context:
    return Context(game, game.sides[side].leader, game.scenario.id)


def _count(game: Game, rule: ScoringRule, side: int) -> int:
    if not isinstance(rule.count, str):
        return most_of(rule.count or 1, _context_of(game, side))
    if rule.count == "frags":
        return total_this_round(game, "frag", side)
    if rule.count == "zones":
        zones = game.grid.zones
        return sum(_scorers(game, zone, side) > _scorers(game, zone, 1 - side) for zone in zones)
    return _scorers(game, rule.zone or game.scoring_zone, side)


def times_paid(rule: ScoringRule, own: int, rival: int) -> int:
    return {
        "alone": own > 0 and rival == 0,
        "more": own > rival,
        "more-contested": own > rival > 0,
        "level": own == rival > 0,
        "any": own > 0,
        "each": own,
    }[rule.is_ or "any"]
