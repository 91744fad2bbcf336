"""The choices between activations: teams, hands, zones, entering the board and who goes when."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from hexadome_engine.bots.sites import ways_to

if TYPE_CHECKING:
    from hexadome_engine.bots.judge import Appraiser
    from hexadome_engine.table import Piece, Seat


def redraw_worth(judge: Appraiser, seat: Seat) -> float:
    """How much better an average hand is than this one. A player knows what their deck holds."""
    hand = [judge.card(seat, card.tactic) for card in seat.hand]
    deck = sorted((card.tactic for card in seat.deck), key=lambda tactic: tactic.id)
    worths = [*hand, *(judge.card(seat, tactic) for tactic in deck)]
    return sum(worths) / len(worths) - sum(hand) / len(hand)


def zone_worths(judge: Appraiser, side: int, zones: Mapping[str, object]) -> list[float]:
    game, chart = judge.game, judge.survey.chart
    worths = []
    for zone in map(str, zones.values()):
        if game.round == 0:
            worths.append(_start(judge, game.grid.opposite[zone]) - _start(judge, zone))
            continue
        steps = ways_to(chart, chart.region(game.grid.zones[zone]))[1]
        arrivals = [(p.side == side, _arrival(judge, p, steps, zone)) for p in game.characters]
        worths.append(sum(chance if own else -chance for own, chance in arrivals))
    return worths


def _start(judge: Appraiser, zone: str) -> float:
    """How far a deployment zone is from the points."""
    hexes = judge.game.grid.zones[zone]
    return sum(min(site.steps[index] for index in hexes) for site in judge.survey.sites) / 100


def _arrival(judge: Appraiser, piece: Piece, steps: bytes, zone: str) -> float:
    """How well placed a character is to score in a zone next round."""
    game = judge.game
    speed = game.attribute(piece, "speed")
    if piece.hex is None:
        entries = [i for i in game.zone_hexes("deployment") if i not in game.grid.zones[zone]]
        gap = min((steps[index] for index in entries), default=0)
        # It comes back short of energy, with one Move to spend.
        return 0.8 if gap <= speed else 0.1
    gap = steps[piece.hex]
    chance = 1.0 if gap <= speed else 0.75 if gap <= 2 * speed else 0.0
    engaged = any(
        other.is_enemy_of(piece.side) and game.distance(piece, other) == 1
        for other in game.characters
    )
    return chance * (0.7 if engaged else 1.0) - gap / 200


def going_first(judge: Appraiser, about: str) -> float:
    """What the side gains by being the one to start."""
    if about != "initiative":
        # Whoever answers has seen more.
        return -1.0
    return sum(judge.urgency(piece) for piece in judge.game.due) - 0.05 * judge.game.revealed
