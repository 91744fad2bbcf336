"""Steps 2 to 6 of a roll. Whoever calls for the roll does steps 1 and 7."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from hexadome_engine.rules import damage, dice_pools
from hexadome_engine.rules.states import expire
from hexadome_engine.rules.switches import buy_switches
from hexadome_engine.rules.triggers import announce, is_heeded
from hexadome_engine.state.context import Event
from hexadome_engine.state.dice import Roll, Roller
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PickDie
from hexadome_engine.state.queries import AN_ACTION

_AFTER_THE_DAMAGE: Final = ("after-resolution", "after-roll")


@contextmanager
def rolling(game: Game, roll: Roll) -> Iterator[None]:
    """Keeps a roll on the table from its declaration until its effects have applied."""
    outer, game.roll = game.roll, roll
    yield
    if roll.rolled:
        _announce(game, roll, "after-roll")
    game.roll = outer
    expire(game, roll)


def make_roll(game: Game, roll: Roll) -> bool:
    """Whether the active roller has a success left."""
    _announce(game, roll, "before-roll")
    if not _all_present(roll):
        return False
    roll_dice(game, roll)
    return play_dice(game, roll)


def roll_dice(game: Game, roll: Roll) -> None:
    for roller, pool in [(roller, dice_pools.pool_of(game, roller)) for roller in roll.rollers]:
        roller.dice = dice_pools.throw(game, pool)
        if roller.piece.seat:
            game.record(
                "rolled", roller.piece.seat, roller.piece, what=dice_pools.describe(roller.dice)
            )
    roll.rolled = True


def play_dice(game: Game, roll: Roll) -> bool:
    """Everything from the rerolls on. Tells whether the active roller has a success left."""
    _announce(game, roll, "after-dice")
    for roller in roll.rollers:
        _use_critical_blocks(game, roll, roller)
    _announce(game, roll, "after-critical-blocks")
    buy_switches(game, roll, moment(game, roll, "switches"))
    _announce(game, roll, "after-switches")
    return _resolve(game, roll)


def moment(game: Game, roll: Roll, name: str) -> list[Event]:
    return [
        Event(
            name,
            each.piece,
            each.target,
            roll=each.kind,
            action=dice_pools.action_of(game, each),
            is_posthumous=each.piece.where != "board",
        )
        for each in roll.rollers
        if each.piece.seat and (each.piece.where == "board" or name in _AFTER_THE_DAMAGE)
    ]


def _announce(game: Game, roll: Roll, name: str) -> None:
    if is_heeded(game, name):
        announce(game, *moment(game, roll, name))


def _all_present(roll: Roll) -> bool:
    return all(roller.piece.where == "board" for roller in roll.rollers)


def _use_critical_blocks(game: Game, roll: Roll, roller: Roller) -> None:
    opponent, seat = roll.opponent_of(roller), roller.piece.seat
    while opponent and seat and opponent.dice and roller.count("critical-block"):
        die = game.ask_or_pass(seat, "critical-block", [PickDie(each) for each in opponent.dice])
        if die is None:
            return
        roller.take("critical-block")
        opponent.dice.remove(die)
        game.record("die-removed", seat, opponent.piece, roller.piece, die.label())


def _resolve(game: Game, roll: Roll) -> bool:
    left = [roller.successes_against(roll.opponent_of(roller)) for roller in roll.rollers]
    for roller, successes in zip(roll.rollers, left, strict=True):
        roller.succeeded = successes > 0
        if roller.piece.seat:
            game.record("resolved", roller.piece.seat, roller.piece, amount=successes)
    if roll.rollers[0].kind == "attack" and _all_present(roll):
        attacker, defender = roll.rollers
        blows = [_blow(game, attacker, defender, left[0]), _blow(game, defender, attacker, left[1])]
        damage.deal(game, blows)
    _announce(game, roll, "after-resolution")
    return left[0] > 0


def _blow(game: Game, dealer: Roller, victim: Roller, amount: int) -> damage.Blow:
    action = dice_pools.action_of(game, dealer)
    blow = damage.Blow(
        victim.piece, amount, dealer.piece, dealer.piece.seat, action, dealer.kind, victim.kind
    )
    if action:
        blow.means, blow.occasion = AN_ACTION.means, game.performance
    return blow
