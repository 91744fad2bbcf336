"""Works out amounts and conditions in the game at hand."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from hexadome_engine.common.values import UNLIMITED
from hexadome_engine.effects.amounts import ATTRIBUTES, Count, Portion, is_chosen
from hexadome_engine.effects.conditions import Condition
from hexadome_engine.effects.selectors import Group
from hexadome_engine.rules.selecting import matching, members, narrow
from hexadome_engine.state.context import Context
from hexadome_engine.state.dice import symbols_in
from hexadome_engine.state.options import Option, PickAmount
from hexadome_engine.state.pieces import Piece, Seat
from hexadome_engine.state.questions import Topic

T = TypeVar("T")


def most_of(amount: Portion, context: Context) -> int:
    """Its value, or the most that the player could pick."""
    if isinstance(amount, int):
        return amount
    if isinstance(amount, Count):
        return amount.up_to or value_of_count(amount, context)
    return context.that_much if amount == "that-much" else UNLIMITED


def value_of(amount: Portion, context: Context, available: int = UNLIMITED) -> int:
    most = max(0, min(most_of(amount, context), available))
    if is_chosen(amount):
        return context.ask("amount", [PickAmount(number) for number in range(most + 1)])
    return most


def pick_some(
    context: Context,
    topic: Topic,
    things: Sequence[T],
    option_for: Callable[[T], Option[T]],
    amount: Portion,
    seat: Seat | None = None,
) -> list[T]:
    """Lets a player pick things one by one, unless the amount takes them all."""
    left, picked, count = list(things), list[T](), most_of(amount, context)
    if count >= len(left) and not is_chosen(amount):
        return left
    while left and len(picked) < count:
        options = [option_for(thing) for thing in left]
        if is_chosen(amount):
            thing = context.ask_or_pass(topic, options, seat)
        else:
            thing = context.ask(topic, options, seat)
        if thing is None:
            break
        picked.append(thing)
        left.remove(thing)
    return picked


def value_of_count(count: Count, context: Context) -> int:
    excess = _counted(count, context) - (most_of(count.beyond, context) if count.beyond else 0)
    return count.each * min(max(0, excess) // (count.every or 1), count.max or UNLIMITED)


def _counted(count: Count, context: Context) -> int:
    game, activation = context.game, context.game.activation
    match count.per:
        case Group() as group:
            return len(members(group, context))
        case "damage-dealt":
            dealt = game.performance.damage_dealt if game.performance else {}
            victims = context.named(count.to) if count.to else dealt
            return sum([dealt.get(piece, 0) for piece in victims])
        case "that-much":
            return context.that_much
        case "movement-spent":
            return activation.movement_spent if activation else 0
        case "action-points":
            return activation.action_points if activation else 0
        case "tactic-in-hand":
            return len(context.hand_of(context.you))
        case "rival-tactic":
            return len(replace(context, seat=context.you).rival(asking=False).hand)
        case "point" | "rival-point":
            return game.sides[context.you.side ^ (count.per == "rival-point")].points
        case "round":
            return game.round
    return sum([_count_on(count, context, piece) for piece in matching(count.of, context)])


def _count_on(count: Count, context: Context, piece: Piece) -> int:
    if count.per == "damage":
        return piece.damage
    if count.resource:
        return piece.resources.get(count.resource, 0)
    if count.per == "token":
        return sum(count.state in (None, token.state.id) for token in piece.tokens)
    for symbol in symbols_in([str(count.per)]):
        roller = context.game.roll and context.game.roll.of(piece)
        return roller.count(symbol) if roller else 0
    return context.game.attribute(piece, ATTRIBUTES[str(count.per)])


def holds(condition: Condition | None, context: Context) -> bool:
    if condition is None:
        return True
    for name, wanted in condition.filters:
        if not narrow(wanted, context, context.named(name)):
            return False
    if (condition.some and not members(condition.some, context)) or (
        condition.none and members(condition.none, context)
    ):
        return False
    if condition.count and condition.is_:
        count = condition.count
        number = value_of_count(count, context) if isinstance(count, Count) else context.that_much
        if not condition.is_.covers(number):
            return False
    if condition.underdog not in (None, context.game.underdog == context.you.side):
        return False
    if condition.succeeded is not None:
        roller = context.game.roll and context.game.roll.of(context.me)
        if condition.succeeded != bool(roller and roller.succeeded):
            return False
    if condition.caused_by and not (context.event and context.event.cause == condition.caused_by):
        return False
    if condition.any_of and not any(holds(each, context) for each in condition.any_of):
        return False
    return not (condition.not_ and holds(condition.not_, context))
