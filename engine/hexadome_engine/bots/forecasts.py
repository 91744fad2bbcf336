"""What an action is worth against a target, and a roll to those who make it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Final

from hexadome_engine.bots.card_stats import is_about_the_target
from hexadome_engine.bots.dice_odds import tally_of
from hexadome_engine.bots.imagined_rolls import USUAL, Throw, ThrownHand
from hexadome_engine.common.values import Pool, RollKind
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.language.base.worth import SUCCESS, worth_of
from hexadome_engine.rules import actions, dice_pools, vision
from hexadome_engine.rules.evaluating import holds
from hexadome_engine.rules.switches import switch_context
from hexadome_engine.state.context import Context
from hexadome_engine.state.dice import Roll, Roller
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.queries import ALLOWED, FIGURES, POOL

if TYPE_CHECKING:
    from hexadome_engine.bots.appraiser import Appraiser

_NOTHING: Final = (0.0,)
_MOST_HITS: Final = 12
_KINDS: tuple[RollKind, RollKind] = ("attack", "defense")
_ON_DAMAGE: Final = frozenset(
    {
        ALLOWED["deal-damage"],
        ALLOWED["take-damage"],
        FIGURES["damage-dealt"],
        FIGURES["damage-taken"],
    }
)
_CONTEST: Final = 3 * SUCCESS
"""The worth of winning a roll that belongs to no action, such as disengaging."""
_RARELY: Final = 0.16
"""A switch that is paid for less often than this is left out of a forecast."""


def action_worth(judge: Appraiser, piece: Piece, action: Action, target: Piece | None) -> float:
    assert piece.seat is not None
    context = Context(judge.game, piece.seat, action.id, piece, target, action=action)
    action = actions.as_performed(judge.game, piece, action)
    if not action.dice:
        return worth_of(action.always, context, judge)
    before = judge.suspend()
    worth = _rolled_worth(judge, piece, action, context)
    judge.resume(before)
    return worth


def _rolled_worth(judge: Appraiser, piece: Piece, action: Action, context: Context) -> float:
    stake = max(0.0, judge.weigh(action.on_success, context)) if action.on_success else 0.0
    if not (stake or action.is_attack or action.switches or action.always):
        return 0.0
    throw = judge.throw = foreseen(judge, piece, action, context.target, stake)
    worth = throw.worth() + (worth_of(action.always, context, judge) if action.always else 0.0)
    judge.throw, pool = None, throw.hands[0].pool
    throw.break_cycles()
    if judge.position.forfeits and action.is_attack and piece.attacked_in != judge.game.round:
        worth -= judge.position.forfeits.get(piece, 0.0)
    switches = action.switches
    if worth > 0 and piece.profile:
        # Its general switches are no reason to make a roll that has no other.
        switches += tuple(filter(is_about_the_target, piece.profile.switches))
    return worth + _switches_worth(judge, switches, pool, context)


def foreseen(
    judge: Appraiser, piece: Piece, action: Action, target: Piece | None, stake: float
) -> Throw:
    throw = Throw(judge.position.chances)
    if action.is_attack and target is not None:
        defense: Pool = getattr(target.profile or target.item, "defense", ())
        attack = _pool(judge, piece, "attack", target, action, action.dice)
        defense = _pool(judge, target, "defense", piece, None, defense) if target.seat else ()
        blows = _blows(judge, piece, target, action, stake), _blows(judge, target, piece, None)
        throw.caution += 0.063 * min(4, len(target.seat.hand)) if target.seat else 0.0
        throw.hands = [
            ThrownHand(throw, piece, "attack", attack, blows[0]),
            ThrownHand(throw, target, "defense", defense, blows[1]),
        ]
    else:
        pool = _pool(judge, piece, "action", target, action, action.dice)
        throw.hands = [
            ThrownHand(throw, piece, "action", pool, (0.0, stake)),
            ThrownHand(throw, None, None, (), _NOTHING),
        ]
    return throw


def throw_under_way(judge: Appraiser, counting_specials: bool) -> Throw | None:
    """The roll on the table, or else that of the action that has been declared."""
    game = judge.game
    if game.roll:
        return _on_the_table(judge, game.roll, counting_specials)
    performance = game.performance
    if not performance or not performance.action.dice:
        return None
    if performance.action.is_aimed and performance.target is None:
        return None
    piece, target = performance.piece, performance.target
    return foreseen(judge, piece, performance.action, target, _stake(judge, piece))


def _on_the_table(judge: Appraiser, roll: Roll, counting_specials: bool) -> Throw:
    game, throw = judge.game, Throw(judge.position.chances, roll.rolled)
    active = roll.rollers[0]
    stake = max(_CONTEST, judge.mobility(active.piece)) if active.kind == "agility" else None
    stake = _stake(judge, active.piece) if stake is None else stake
    for roller in roll.rollers:
        payoffs: Sequence[float] = (0.0, stake) if roller is active else _NOTHING
        if active.kind == "attack" and roller.target:
            action = dice_pools.action_of(game, roller)
            payoffs = _blows(judge, roller.piece, roller.target, action, payoffs[-1])
        pool = () if roll.rolled else tuple(dice_pools.pool_of(game, roller))
        hand = ThrownHand(throw, roller.piece, roller.kind, pool, payoffs, dice=roller.dice)
        if roll.rolled or roller.loose:
            hand.tally = tally_of(roller.loose + [s for die in roller.dice for s in die.symbols])
        # Until they are rolled, the rival's specials are the same whatever this side does.
        if counting_specials and (roll.rolled or roller.piece.side == judge.side):
            hand.special = _special(judge, roller)
        throw.hands.append(hand)
    if len(throw.hands) == 1:
        throw.hands.append(ThrownHand(throw, None, None, (), _NOTHING))
    return throw


def _stake(judge: Appraiser, piece: Piece) -> float:
    game, performance = judge.game, judge.game.performance
    if performance is None or piece.seat is None:
        return _CONTEST
    action = performance.action
    steps = actions.as_performed(game, piece, action).on_success
    if not steps:
        return 0.0
    context = Context(game, piece.seat, action.id, piece, performance.target, action=action)
    return max(0.0, judge.weigh(steps, context))


def _special(judge: Appraiser, roller: Roller) -> float:
    """A special's worth: half its share of the best switch, as the rest may not be rolled."""
    piece, best = roller.piece, 0.0
    for switch in roller.switches:
        if piece.seat and "special" in switch.spend:
            context = switch_context(judge.game, roller, switch)
            best = max(best, judge.switch(switch, context) / len(switch.spend))
    return best / 2


def _switches_worth(
    judge: Appraiser, switches: Sequence[Switch], pool: tuple[str, ...], context: Context
) -> float:
    best = total = 0.0
    for switch in switches:
        times = judge.position.chances.purchases(pool, switch.spend)
        if times > _RARELY and holds(switch.if_, context):
            gain = judge.switch(switch, context) - _successes_in(switch.spend)
            if gain > 0:
                worth = gain * min(1.2, times)
                best, total = max(best, worth), total + worth
    # They compete for the same symbols.
    return 0.28 * (best + total)


@lru_cache(maxsize=256)
def _successes_in(price: Sequence[str]) -> float:
    return sum([USUAL[symbol] for symbol in price if symbol.endswith("success")])


def _pool(
    judge: Appraiser,
    piece: Piece,
    kind: RollKind,
    other: Piece | None,
    action: Action | None,
    printed: Pool,
) -> Pool:
    game = judge.game
    base, extra = game.answer(POOL, piece, (printed, ()), other, action, kind)
    if kind != "action" and other and vision.has_cover(game, piece, other):
        extra += game.edition.cover
    return base + extra


def _blows(
    judge: Appraiser, dealer: Piece, victim: Piece, action: Action | None, stake: float = 0.0
) -> Sequence[float]:
    """What each number of successes is worth to the dealer."""
    game, extra = judge.game, 0
    if victim.seat is None:
        return 0.0, stake
    if not _ON_DAMAGE.isdisjoint(game.active_effects.in_force()):
        dealing, taking = _KINDS[action is None], _KINDS[action is not None]
        if not (
            game.allowed(dealer, "deal-damage", victim, action, dealing)
            and game.allowed(victim, "take-damage", dealer, None, taking)
        ):
            return 0.0, stake
        extra = game.answer(FIGURES["damage-dealt"], dealer, 3, victim, action, dealing)
        extra = game.answer(FIGURES["damage-taken"], victim, extra, dealer, None, taking) - 3
    if not (extra or stake):
        return judge.harms(victim)[:_MOST_HITS]
    hits = range(1, max(2, min(_MOST_HITS, judge.position.left(victim) - extra + 1)))
    return [0.0, *[stake + judge.harm(victim, number + extra) for number in hits]]
