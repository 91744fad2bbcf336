"""Step 5 of a roll: spending symbols on switches."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from hexadome_engine.common.values import SYMBOLS, Symbol
from hexadome_engine.effects.abilities import Switch
from hexadome_engine.effects.validation import mentions
from hexadome_engine.rules import triggers
from hexadome_engine.rules.dice_pools import action_of
from hexadome_engine.rules.evaluating import holds
from hexadome_engine.rules.resolving import as_declared, could_act, run_steps
from hexadome_engine.rules.selecting import can_be_targeted
from hexadome_engine.state.active_effects import Offer
from hexadome_engine.state.context import Context, Event, Proposal
from hexadome_engine.state.dice import CRITICAL, Roll, Roller
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import BuySwitch, Option, SpendCriticals, trigger_options
from hexadome_engine.state.pieces import Seat
from hexadome_engine.state.queries import GRANTED_SWITCHES

Purchase = tuple[Roller, Switch]


def declare_switches(game: Game, roller: Roller, of_action: Sequence[Switch] = ()) -> None:
    """Settles which switches a roller has, and their conditions, as things stand now."""
    piece = roller.piece
    if piece.seat is None:
        return
    general = piece.profile.switches if piece.profile else ()
    for switch in (*general, *game.answer(GRANTED_SWITCHES, piece, ()), *of_action):
        if judged := as_judged(switch, switch_context(game, roller, switch), switch in of_action):
            roller.switches.append(judged)


def as_judged(switch: Switch, context: Context, of_action: bool) -> Switch | None:
    """The switch for one roll, with its conditions settled; None if it isn't to be had."""
    if switch.is_unconditional:
        return switch.of_an_action if of_action else switch
    if switch.if_ and not switch.if_.waits_for_the_roll and not holds(switch.if_, context):
        return None
    still_open = switch.if_ if switch.if_ and switch.if_.waits_for_the_roll else None
    return replace(switch, if_=still_open, do=as_declared(switch.do, context), of_action=of_action)


def _is_of_use(switch: Switch, roller: Roller, context: Context) -> bool:
    if switch.if_ and not holds(switch.if_, context):
        return False
    if could_act(switch.do, context):
        return not _spends_what_it_needs(switch, roller, context)
    # A ban on targeting stops a switch's effect, and is no ban on buying it.
    target = context.target
    return bool(target and switch.speaks_of_target and not can_be_targeted(context, target))


def _spends_what_it_needs(switch: Switch, roller: Roller, context: Context) -> bool:
    """Whether it only changes symbols of its own roll, and its price takes them all."""
    if not all(step.word in ("convert", "cancel") for step in switch.do):
        return False
    owed = [each for each in set(switch.spend) if not roller.spare_criticals(each, switch.spend)]
    lying = [(each, each[:]) for each in (roller.loose, *[die.symbols for die in roller.dice])]
    for symbol in owed:
        for _ in range(switch.spend.count(symbol) - roller.change.count(symbol)):
            roller.take(symbol)
    is_futile = not could_act(switch.do, context)
    for symbols, before in lying:
        symbols[:] = before
    return is_futile


def buy_switches(game: Game, roll: Roll, events: Sequence[Event]) -> None:
    """`events` are the moments, one for each roller, at which skills and tactics may join in."""
    game.begin_switches()
    used: list[object] = []
    while forced := [o for o in triggers.offers_for(game, events, used) if o.compulsory]:
        offer = game.ask(game.underdog_seat, "effect-order", trigger_options(forced))
        used.append(offer.identity)
        triggers.resolve(game, offer)
    first = _who_starts(game, roll, events)
    order = [*game.sides[first].seats, *game.sides[1 - first].seats]
    if game.edition.switches == "all-at-once":
        for seat in order:
            while _buy_one(game, roll, events, seat):
                pass
        return
    turn = passes = 0
    while passes < len(order):
        passes = 0 if _buy_one(game, roll, events, order[turn % len(order)]) else passes + 1
        turn += 1


def switch_context(game: Game, roller: Roller, switch: Switch) -> Context:
    piece, action = roller.piece, action_of(game, roller)
    assert piece.seat is not None
    return Context(game, piece.seat, switch.id, piece, roller.target, action=action, is_switch=True)


def can_afford(game: Game, roller: Roller, switch: Switch) -> bool:
    return roller.can_pay(switch.spend) and game.allowed(
        roller.piece, "buy-switches", roller.target, action_of(game, roller), roller.kind
    )


def _affordable(game: Game, roll: Roll, seat: Seat) -> list[Purchase]:
    return [
        (roller, switch)
        for roller in roll.rollers
        if roller.piece.seat is seat and roller.piece.where == "board"
        for switch in roller.switches
        if can_afford(game, roller, switch)
    ]


def _options(
    game: Game, roll: Roll, events: Sequence[Event], seat: Seat
) -> list[Option[Purchase | Offer]]:
    options: list[Option[Purchase | Offer]] = [
        BuySwitch(roller, switch)
        for roller, switch in _affordable(game, roll, seat)
        if _is_of_use(switch, roller, switch_context(game, roller, switch))
    ]
    offers = triggers.of_seat(triggers.offers_for(game, events), seat)
    return [*options, *trigger_options([offer for offer in offers if not offer.compulsory])]


def _who_starts(game: Game, roll: Roll, events: Sequence[Event]) -> int:
    active = roll.rollers[0].piece.seat
    assert active is not None
    offers = triggers.offers_for(game, events)
    contested = any(
        _affordable(game, roll, seat) or triggers.might_react(seat, offers, "switches")
        for seat in game.sides[1 - active.side].seats
    )
    if contested and (_affordable(game, roll, active) or _options(game, roll, events, active)):
        return game.ask_who_starts(active, "switches", lambda: _options(game, roll, events, active))
    return active.side


def _buy_one(game: Game, roll: Roll, events: Sequence[Event], seat: Seat) -> bool:
    choice = game.ask_or_pass(seat, "switch", _options(game, roll, events, seat))
    if choice is None:
        return False
    if isinstance(choice, Offer):
        triggers.resolve(game, choice)
        return True
    roller, switch = choice
    context = switch_context(game, roller, switch)
    _pay(context, roller, switch.spend)
    game.record("switch", seat, roller.piece, what=switch.id)
    bought = Event("switch-bought", roller.piece, roller.target, roll=roller.kind, cause=switch.id)
    bought.action, bought.variety = context.action, "own" if switch.of_action else None
    bought.proposal = Proposal(switch.do, context)
    with game.resolving(switch.id):
        triggers.announce(game, bought)
        if not bought.cancelled:
            game.fired.add(switch.id)
            run_steps(switch.do, context)
    return True


def _pay(context: Context, roller: Roller, price: Sequence[Symbol]) -> None:
    for symbol in SYMBOLS:
        owed = price.count(symbol)
        while owed and symbol in roller.change:
            roller.change.remove(symbol)
            owed -= 1
        criticals = _criticals_to_spend(context, roller, symbol, owed, price) if owed else 0
        for _ in range(criticals):
            roller.take(CRITICAL[symbol])
        owed -= 2 * criticals
        if owed < 0:
            roller.change.append(symbol)
        for _ in range(owed):
            roller.take(symbol)


def _criticals_to_spend(
    context: Context, roller: Roller, symbol: Symbol, owed: int, price: Sequence[Symbol]
) -> int:
    most = min(roller.spare_criticals(symbol, price), (owed + 1) // 2)
    # A kept critical block does nothing, so it goes first, unless a switch has a use for it.
    if symbol == "block" and not (most and any(map(_reads_critical_blocks, roller.switches))):
        return most
    fewest = max(0, (owed - roller.count(symbol) + 1) // 2)
    return context.ask("payment", [SpendCriticals(n) for n in range(fewest, most + 1)])


@lru_cache(maxsize=1024)
def _reads_critical_blocks(switch: Switch) -> bool:
    return "critical-block" in switch.spend or mentions(switch.do, "critical-block")
