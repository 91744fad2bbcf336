"""A whole game: rounds of planning, turns, objectives and recovery."""

from dataclasses import dataclass

from hexadome_engine.rules import decks, ground, referee, scoring, states
from hexadome_engine.rules.states import expire
from hexadome_engine.rules.triggers import announce
from hexadome_engine.sequence.activation import activate, rest
from hexadome_engine.sequence.opening import set_up
from hexadome_engine.state.context import Event
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece, Side


@dataclass(frozen=True)
class Result:
    rounds: int
    points: tuple[int, int]
    frags: tuple[int, int]
    winner: int | None
    """The winning side, or None for a draw."""


def play(game: Game) -> Result:
    set_up(game)
    while play_round(game):
        pass
    result = result_of(game)
    game.record("end", None if result.winner is None else game.sides[result.winner].leader)
    return result


def result_of(game: Game) -> Result:
    first, second = ((side.points, side.frags) for side in game.sides)
    winner = None if first == second else int(second > first)
    return Result(game.round, (first[0], second[0]), (first[1], second[1]), winner)


def play_round(game: Game) -> bool:
    """Whether the game goes on."""
    plan_round(game)
    return finish_round(game)


def plan_round(game: Game) -> None:
    for side in game.sides:
        side.order = []
    start_round(game)
    for side in game.sides:
        _plan(game, side)
    _moment(game, "planning-ends")


def finish_round(game: Game) -> bool:
    """Goes on from between two turns, and tells whether the game goes on."""
    while game.revealed < max(len(side.order) for side in game.sides):
        play_turn(game)
    if not objectives(game):
        return False
    recovery(game)
    return True


def start_round(game: Game) -> None:
    game.round += 1
    game.revealed = 0
    game.record("round", amount=game.round)
    referee.round_starts(game)
    _moment(game, "round-starts")


def play_turn(game: Game) -> None:
    _moment(game, "turn-starts")
    game.revealed += 1
    game.due = _activation_order(game)
    finish_turn(game)


def finish_turn(game: Game) -> None:
    referee.end_finished_turns(game)
    while game.due:
        activate(game, game.due.pop(0))
        referee.end_finished_turns(game)
    _moment(game, "turn-ends")
    expire(game, "turn-ends")


def objectives(game: Game) -> bool:
    """Whether the game goes on."""
    _moment(game, "objectives-start")
    scoring.score_round(game)
    referee.take_snapshot(game, "round-ends")
    scoring.burn_scoring_zone(game)
    goal, (first, second) = game.scenario.points_to_win, game.sides
    if game.round >= game.scenario.rounds or 0 < goal <= max(first.points, second.points):
        rest(game)
        referee.game_ends(game)
        return False
    level = first.points == second.points
    game.underdog = 1 - game.underdog if level else int(second.points < first.points)
    game.record("underdog", game.underdog_seat)
    scoring.move_scoring_zone(game)
    _moment(game, "objectives-end")
    return True


def recovery(game: Game) -> None:
    expire(game, "round-ends")
    ground.fade(game)
    if game.edition.states_turn_in_recovery:
        for piece in game.characters:
            states.turn_red_tokens(game, piece)
    rest(game)
    for piece in [piece for piece in game.characters if piece.where == "infirmary"]:
        piece.where = "bench"
        game.record("benched", piece.seat, piece)
        if states.can_receive(game, piece, None, game.edition.bench_state):
            states.impose(game, piece, game.library.states[game.edition.bench_state])
    for seat in game.seats:
        scored = scoring.total_this_round(game, "points", seat.side) > 0
        decks.draw(game, seat, 1 + scored + seat.owed_frag_tactic)
        seat.owed_frag_tactic = False
    _moment(game, "round-ends")
    # What began in Recovery and lasts "this round" ends with it too.
    expire(game, "round-ends")
    expire(game, ("after", "round-ends"))


def _moment(game: Game, name: str) -> None:
    game.effort = 0
    announce(game, Event(name))
    rest(game)


def _plan(game: Game, side: Side) -> None:
    waiting = [piece for piece in game.characters if piece.side == side.index]
    while waiting:
        side.order.append(game.ask_piece(side.leader, "plan", waiting))
        waiting.remove(side.order[-1])


def _revealed(game: Game) -> tuple[list[Piece], bool]:
    """This turn's characters, and whether there is an order to settle between two of them."""
    slot = game.revealed - 1
    pieces = [side.order[slot] for side in game.sides if slot < len(side.order)]
    return pieces, len(pieces) == 2 and all(piece.where != "infirmary" for piece in pieces)


def _activation_order(game: Game) -> list[Piece]:
    pieces, contested = _revealed(game)
    game.due = pieces
    if contested:
        a, b = pieces
        announce(game, Event("initiative-revealed", a, b), Event("initiative-revealed", b, a))
        # An effect may have put another card in the place of a revealed one.
        pieces, contested = _revealed(game)
        game.due = pieces
    values = [game.attribute(piece, "initiative") for piece in pieces]
    for piece, value in zip(pieces, values, strict=True):
        game.record("revealed", piece.seat, piece, amount=value)
    expire(game, "comparison-ends")
    if not contested:
        return pieces
    chooser = game.underdog if values[0] == values[1] else int(values[1] > values[0])
    first = game.ask_who_starts(game.sides[chooser].leader, "initiative")
    return [pieces[first], pieces[1 - first]]
