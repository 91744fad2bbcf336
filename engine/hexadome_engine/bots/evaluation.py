"""How well a side stands when a line of play is broken off, in victory points."""

from typing import Final

from hexadome_engine.bots.appraiser import Appraiser
from hexadome_engine.bots.mission_goals import goals_of
from hexadome_engine.bots.scoring_sites import frag_lead, site
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece

_WIN: Final = 3.0
_FRAG: Final = 0.15
"""It breaks a tie."""
_OUT: Final = 0.9
"""Being off the board when the next round starts."""
_CARD: Final = 0.08
_NEXT_ROUND: Final = 0.75
"""How much of what a round that hasn't begun seems to promise is counted."""


def final_worth(game: Game, side: int) -> float:
    own, rival = ((each.points, each.frags) for each in (game.sides[side], game.sides[1 - side]))
    return own[0] - rival[0] + _WIN * ((own > rival) - (own < rival))


def worth_between_rounds(game: Game, side: int) -> float:
    """It starts the next round, as far as the bots' view of a position goes."""
    game.round, game.revealed = game.round + 1, 0
    return _worth(game, side, _NEXT_ROUND)


def worth_between_activations(game: Game, side: int) -> float:
    down = [piece.side for piece in game.characters if piece.where == "infirmary"]
    suffered = down.count(side)
    made = len(down) - suffered
    pending = frag_lead(game.scenario, game.round, made, suffered)
    return (
        _worth(game, side, 1.0)
        + pending
        + _for_frags(game, made, suffered)
        - _for_frags(game, suffered, made)
    )


def _for_frags(game: Game, made: int, suffered: int) -> int:
    """What a mission's primaries will pay for this round's frags."""
    primaries = game.scenario.mission.primaries if game.scenario.mission else ()
    rules = [rule for id in primaries for rule in game.library.objectives[id].scoring]
    return sum(
        rule.points
        * {"any": made >= rule.at_least, "more": made > suffered, "each": made}[rule.is_]
        for rule in rules
        if rule.count == "frags" and rule.when in ("my-turn-ends", "round-ends")
    )


def _worth(game: Game, side: int, trust: float) -> float:
    judge = Appraiser(game, side)
    worth = trust * judge.position.expected_lead(side)
    for each in game.sides:
        held = sum([len(seat.hand) + seat.owed_frag_tactic for seat in each.seats])
        total = each.points + _FRAG * each.frags + _CARD * held
        total += sum([_condition(judge, p) for p in game.characters if p.side == each.index])
        worth += total if each.index == side else -total
    return worth


def _condition(judge: Appraiser, piece: Piece) -> float:
    position = judge.position
    still_to_act = piece in position.waiting and piece.where != "infirmary"
    worth = judge.offence(piece) / 2 if still_to_act else 0.0
    if piece.hex is None:
        return worth - _OUT * position.goes_on - _OUT / 2 * still_to_act
    for goal in goals_of(position, piece):
        steps = position.steps_to(piece, site(position.bitboard, goal.region, None, None))
        worth += goal.now * (0.7 if not steps else 0.4 * (steps <= position.strides[piece][1]))
    hurt = piece.damage / (piece.damage + position.left(piece))
    worth += judge.field(piece).apart_from_scoring(piece.hex) - _OUT * hurt * position.goes_on
    return worth + sum([judge.state(piece, t.state, t.blue) for t in piece.tokens]) / 2
