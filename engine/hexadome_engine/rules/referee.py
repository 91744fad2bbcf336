"""Tells the scorer what happens in a game, and puts its choices to the players.

Outside a mission, these functions do nothing.
"""

from collections.abc import Iterable

from hexadome_engine.common.values import DIE_SIDES
from hexadome_engine.missions.events import (
    Borrow,
    Claim,
    End,
    Hit,
    MissionEvent,
    Moment,
    RoundStarts,
    TableSnapshot,
)
from hexadome_engine.rules import markers, scoring, triggers
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import UseStratagem, item_options
from hexadome_engine.state.pieces import Piece, Seat, Side


def tell(game: Game, event: MissionEvent) -> None:
    for award in game.scorer.read(event) if game.scorer else ():
        seat = game.sides[award.side].leader if award.seat is None else game.seats[award.seat]
        scoring.add_points(game, seat, award.points, award.source)
        game.fired.add(award.source)


def round_starts(game: Game) -> None:
    """Both sides' turns start with it."""
    tell(game, RoundStarts(game.round))
    for side in game.sides:
        take_snapshot(game, "turn-starts", side)


def end_finished_turns(game: Game) -> None:
    """A side's turn ends with the last place in its running order."""
    for side in game.sides if game.scorer else ():
        finished = game.revealed >= len(side.order) and all(p.side != side.index for p in game.due)
        if finished and side.turn_ended_in < game.round:
            end_turn(game, side)


def end_turn(game: Game, side: Side) -> None:
    side.turn_ended_in = game.round
    take_snapshot(game, "turn-ends", side)


def take_snapshot(game: Game, moment: Moment, side: Side | None = None) -> None:
    if game.scorer is None:
        return
    holders = markers.holders(game)
    if moment != "turn-starts":
        game.record(moment, side.leader if side else None)
        for each in [side] if side else game.sides:
            held = [str(number) for number, holder in holders.items() if holder == each.index]
            if held:
                game.record("holds", each.leader, what=", ".join(held), amount=len(held))
    attackers = frozenset(p.name for p in game.characters if p.attacked_in == game.round)
    whose = side.index if side else None
    tell(game, TableSnapshot(moment, whose, markers.stands(game), holders, attackers))
    _offer_borrowing(game, side.seats if side else game.seats)


def deed(game: Game, credit: Seat | None, victim: Piece, damage: int, destroyed: bool) -> None:
    """Minions count for no objective."""
    if game.scorer is None or victim.kind != "character" or victim.side is None:
        return
    seat = credit.index if credit and credit.side != victim.side else None
    tell(game, Hit(seat, victim.name, damage, int(destroyed), destroyed))
    seats = sorted(game.sides[1 - victim.side].seats, key=lambda each: each is not credit)
    for each in seats if seat is not None else ():
        if each is credit or _offer_borrowing(game, [each]):
            _offer_claims(game, each)


def game_ends(game: Game) -> None:
    if game.scorer is None:
        return
    take_snapshot(game, "game-ends")
    die = throw(game, None, DIE_SIDES, "stone") if game.scorer.mission.stone else None
    tell(game, End(die))


def throw(game: Game, seat: Seat | None, sides: int, purpose: str) -> int:
    """Rolls a plain numbered die."""
    result = game.chance.lot(sides) + 1
    game.record("threw", seat, what=purpose, amount=result)
    return result


def _offer_borrowing(game: Game, seats: Iterable[Seat]) -> bool:
    assert game.scorer is not None
    means = [each for each in game.stratagems if each.borrows]
    borrowed = False
    for seat in seats:
        affordable = [each for each in means if each.cost <= seat.command_points]
        if affordable and game.scorer.can_borrow(seat.index):
            options = [UseStratagem(each) for each in affordable]
            if stratagem := game.ask_or_pass(seat, "borrow", options):
                triggers.pay_for_stratagem(game, seat, stratagem)
                tell(game, Borrow(seat.index))
                # Last, so that nothing which answers the spending comes between it and the deed.
                triggers.announce_spending(game, seat, stratagem)
                borrowed = True
    return borrowed


def _offer_claims(game: Game, seat: Seat) -> None:
    assert game.scorer is not None
    while waiting := game.scorer.waiting(seat.index):
        objective = game.ask_or_pass(seat, "claim", item_options(waiting))
        if objective is None:
            return
        tell(game, Claim(seat.index, objective))
