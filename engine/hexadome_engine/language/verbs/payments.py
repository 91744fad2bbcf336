"""Payments"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from itertools import takewhile

from hexadome_engine.common.spec import Part, about
from hexadome_engine.common.values import ResourceId
from hexadome_engine.effects.amounts import Amount, Count, Portion, amount_phrase, is_chosen
from hexadome_engine.effects.clauses import OPEN_ENDED, ORDER, clause
from hexadome_engine.effects.descriptions import phrase_of
from hexadome_engine.effects.letters import NUMBER, number_of
from hexadome_engine.effects.phrases import Named, Phrase, listing, say, substituted
from hexadome_engine.effects.selectors import Selector, StateOrAny
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.validation import NO_POINTS, Misuse, Scope, mentions
from hexadome_engine.language.base.verb import Verb, verb
from hexadome_engine.language.base.worth import (
    ACTION_POINT,
    TRIFLE,
    Judge,
    best_few,
    favour,
    worth_of,
)
from hexadome_engine.language.verbs.health import blow
from hexadome_engine.language.verbs.points import (
    activation_of,
    change_points,
    change_resource,
    resource_worth,
)
from hexadome_engine.rules import damage, decks, states
from hexadome_engine.rules.evaluating import most_of
from hexadome_engine.rules.resolving import can_pay, for_some
from hexadome_engine.rules.selecting import candidates
from hexadome_engine.state.context import Context, UnderWay
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PickAmount, PickToken
from hexadome_engine.state.pieces import Card, Piece, Token
from hexadome_engine.state.questions import Topic

_Change = tuple[object, str, object]
"""Something in the game, one of its attributes, and a new value for that."""
_MOST_WEIGHED = 6
"""The largest `any` or `up-to` payment that a bot considers."""


@verb("pay")
class Pay(Verb):
    """A price for the steps after it, which don't happen unless it is met in full.

    With `up-to` or `any` the player picks how much, and later steps read it as `that-much`.
    """

    is_early = True
    prepares = True

    action_points: Portion | None = about("Action points.", default=None, minimum=1, maximum=20)
    movement_points: Portion | None = about("Movement points.", default=None, minimum=1, maximum=20)
    tactics: Portion | None = about("Tactics to discard.", default=None, minimum=1, maximum=9)
    damage: Amount | None = about("Damage for `self` to take.", default=None, minimum=1, maximum=9)
    state: StateOrAny | None = about("A state, or `any`, whose tokens are given up.", default=None)
    tokens: Portion = about("How many of them.", default=1, minimum=1, maximum=9)
    resource: ResourceId | None = about("A resource to spend.", default=None)
    amount: Portion = about("How much of it.", default=1, minimum=1, maximum=20)
    from_: Selector = about("Whose tokens or resource.", default="self")

    @cached_property
    def _currency(self) -> str:
        kinds = ("action_points", "movement_points", "tactics", "damage")
        of_pieces = "amount" if self.resource else "tokens"
        return next((kind for kind in kinds if getattr(self, kind)), of_pieces)

    @cached_property
    def _amount(self) -> Portion:
        amount: Portion = getattr(self, self._currency)
        return amount

    @cached_property
    def _is_open(self) -> bool:
        return is_chosen(self._amount) or self._amount == "all"

    @property
    def gives(self) -> Scope:
        return frozenset({"that-much"} if self._is_open else ())

    @property
    def reads_as_own(self) -> bool:
        return self._currency != "tactics"

    def _holders(self, context: Context) -> list[Piece]:
        """A piece for each token that could be given up."""
        pieces = candidates(self.from_, context)
        if self.resource:
            return [p for p in pieces for _ in range(p.resources.get(self.resource, 0))]
        return [piece for piece in pieces for _ in self._tokens(piece)]

    def _tokens(self, piece: Piece) -> list[Token]:
        return [token for token in piece.tokens if self.state in ("any", token.state.id)]

    def _available(self, context: Context) -> int:
        game, me, activation = context.game, context.me, activation_of(context, "self")
        for_free = context.action and game.performance and game.performance.free
        if for_free and is_chosen(self._amount) and not activation:
            return 0
        match self._currency:
            case "action_points":
                return activation.action_points if activation else 0
            case "movement_points":
                can_spend = activation and game.allowed(activation.piece, "spend-movement")
                return activation.movement_points if activation and can_spend else 0
            case "tactics":
                return len(context.hand_of(context.seat))
            case "damage":
                return most_of(self._amount, context) if me and damage.can_be_hurt(me) else 0
        return len(self._holders(context))

    def _amounts(self, context: Context) -> Sequence[int]:
        """Those that could be paid, the largest first."""
        price, available = most_of(self._amount, context), self._available(context)
        if is_chosen(self._amount):
            return range(min(price, available), -1, -1)
        return [min(price, available)] if self._is_open or price <= available else []

    def leads_to(self, context: Context, test: Callable[[Context], bool]) -> bool:
        return for_some(self._amounts(context), context, partial(self._would_lead_to, test))

    def _would_lead_to(
        self, test: Callable[[Context], bool], amount: int, context: Context
    ) -> bool:
        """Runs the test on the game as the payment would leave it, then undoes the payment."""
        if self._is_open:
            context.that_much = amount
        holders = self._holders(context)

        def try_with(givers: Sequence[Piece], supposed: Context) -> bool:
            with _changed(supposed.game, self._changes(supposed, amount, givers)):
                return test(supposed)

        ways = [[holder] for holder in dict.fromkeys(holders)] if amount == 1 else []
        return for_some(ways or [holders[:amount]], context, try_with)

    def _changes(self, context: Context, amount: int, givers: Sequence[Piece]) -> Iterator[_Change]:
        me, seat, activation = context.me, context.seat, activation_of(context, "self")
        if activation and self.action_points:
            yield activation, "action_points", activation.action_points - amount
        elif activation and self.movement_points:
            yield activation, "movement_points", activation.movement_points - amount
            yield activation, "movement_spent", activation.movement_spent + amount
        elif me and self.damage:
            yield me, "damage", me.damage + amount
        elif self.tactics:
            cards = context.hand_of(seat)[:amount]
            yield seat, "hand", [card for card in seat.hand if card not in cards]
            yield seat, "discards", seat.discards + cards
        for piece, count in Counter(givers).items():
            if self.resource:
                left = piece.resources[self.resource] - count
                yield piece, "resources", {**piece.resources, self.resource: left}
            else:
                tokens = self._tokens(piece)[:count]
                yield piece, "tokens", [token for token in piece.tokens if token not in tokens]

    def _settled_amount(self, context: Context) -> int:
        amounts, under_way = self._amounts(context), context.game.under_way
        rest = partial(can_pay, under_way.rest if under_way else ())
        # An open payment must leave enough for the rest of the price.
        fitting = [n for n in amounts if self._would_lead_to(rest, n, context.copy())] or amounts
        return context.ask("amount", [PickAmount(n) for n in sorted(fitting)])

    def apply(self, context: Context) -> None:
        amount = self._settled_amount(context)
        if self._is_open:
            context.that_much = amount
        activation, game = activation_of(context, "self"), context.game
        if self._currency.endswith("points") and activation:
            change_points(context, activation, self._currency, -amount)
            activation.movement_spent += amount if self.movement_points else 0
        elif self.damage and context.me:
            damage.deal(game, [blow(context, context.me, amount)])
        elif self.tactics:
            for _ in range(amount):
                card = context.ask("tactic", decks.card_options(context.seat.hand))
                decks.discard(game, context.seat, card)
        elif self.resource:
            for _ in range(amount):
                change_resource(context, self._giver(context), self.resource, -1)
        else:
            for _ in range(amount):
                piece = self._giver(context)
                tokens = self._tokens(piece)[: None if self.state == "any" else 1]
                states.clear(game, piece, context.ask("token", [PickToken(t) for t in tokens]))

    def _giver(self, context: Context) -> Piece:
        game = context.game
        piece = game.ask_piece(context.seat, "piece", self._holders(context), context.source)
        if game.under_way:
            game.under_way.piece = piece
        return piece

    def _relief(self, context: Context, piece: Piece, judge: Judge) -> float:
        """What the player gains when the piece gives one up."""
        if self.resource:
            return -favour(context, piece) * resource_worth(context, piece, self.resource)
        states = [token.state for token in self._tokens(piece)]
        return max([-favour(context, piece) * judge.state(piece, state) for state in states])

    def _cost(self, context: Context, amount: int, judge: Judge) -> float:
        me = context.me
        if self.tactics:
            return amount * judge.card(context.seat)
        if self.state or self.resource:
            holders = [] if judge.in_general else self._holders(context)
            worths = [self._relief(context, piece, judge) for piece in holders]
            # A token that is kept may lapse before a better use comes.
            return -best_few(worths, amount, optional=False) / 2
        if me is None:
            return 0.0
        if self.damage:
            return judge.harm(me, amount)
        if self._is_open:
            return amount * (ACTION_POINT if self.action_points else TRIFLE)
        return -judge.points(me, **{self._currency: -amount})

    def _bargain(self, amount: int, rest: Sequence[Step], context: Context, judge: Judge) -> float:
        bought = judge.weigh(rest, replace(context, that_much=amount))
        return bought - self._cost(context, amount, judge)

    def _best_amount(self, rest: Sequence[Step], context: Context, judge: Judge) -> int:
        most = min(most_of(self._amount, context), self._available(context), _MOST_WEIGHED)
        if not is_chosen(self._amount):
            return most
        return max(range(max(0, most) + 1), key=lambda n: self._bargain(n, rest, context, judge))

    def worth_with(self, rest: Sequence[Step], context: Context, judge: Judge) -> float:
        amount = most_of(self._amount, context)
        if self._is_open:
            amount = self._best_amount(rest, context, judge)
            context = replace(context, that_much=amount)
        elif amount > self._available(context) and not judge.in_general:
            return 0.0
        return worth_of(rest, context, judge) - self._cost(context, amount, judge)

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        context, rest = now.context, now.rest
        if isinstance(option, Card):
            return -judge.card(context.seat, option.tactic)
        if isinstance(option, Piece):
            return self._relief(context, option, judge)
        if isinstance(option, Token) and now.piece:
            return -favour(context, now.piece) * judge.state(now.piece, option.state, option.blue)
        if context.action and self in context.action.always:
            # An action is paid for apart from the rest of its effects.
            rest = context.action.always[context.action.always.index(self) + 1 :]
        return self._bargain(option, rest, context, judge) if isinstance(option, int) else 0.0

    def phrase(self) -> Phrase:
        amount = self._amount
        what = "any-tokens" if self.state == "any" else self._currency.replace("_", "-")
        payment = say(
            "pay-resource" if self.resource else f"pay-{what}",
            amount=number_of(self) if self._is_open else amount_phrase(amount),
            state=Named("states", self.state) if self.state and self.state != "any" else None,
            resource=self.resource and Named("resources", self.resource),
            who=phrase_of(self.from_),
        ).tagged(ORDER)
        if amount == "all" or (isinstance(amount, Count) and amount.up_to):
            most = amount.up_to if isinstance(amount, Count) else None
            return say("pay-limit", payment=payment, most=most).tagged(ORDER)
        return payment

    def units_with(self, rest: Sequence[Step]) -> list[Phrase]:
        price = [self, *takewhile(lambda step: isinstance(step, Pay), rest)]
        bought = rest[len(price) - 1 :]
        payments, effect = list[Phrase](), clause(bought) if bought else None
        for step in reversed(price):
            if step.gives:
                number = number_of(step)
                payments = [substituted(each, NUMBER, number) for each in payments]
                effect = effect and substituted(effect, NUMBER, number)
            payments.insert(0, step.describe())
        payment = say("text", body=listing("and", payments))
        whole = say("pay-for", payment=payment, effect=effect) if effect else payment
        return [whole.tagged(ORDER, OPEN_ENDED)]

    def misuses_before(self, rest: Sequence[Part], field: str) -> Iterator[Misuse]:
        if not rest and field != "always":
            yield self.clash(None, "Nothing is paid for.", "Add the steps that this buys after it.")
        elif is_chosen(self._amount) and not mentions(rest, "that-much") and field != "always":
            message = "The player could pay nothing, since no later step reads the amount."
            yield self.clash(None, message, "Use `that-much` in a later step, or write a number.")

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return scope | {"self"} if field == "from_" and not (self.state or self.resource) else scope

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of(
            "action_points", "movement_points", "tactics", "damage", "state", "resource"
        )
        yield from self.only_with("if_", False, "on the steps that are paid for")
        yield from self.only_with("tokens", self.state is not None, "with `state`")
        yield from self.only_with("amount", self.resource is not None, "with `resource`")
        is_held = bool(self.state or self.resource)
        yield from self.only_with("from_", is_held, "with `state` or `resource`")
        if not (is_held or self.tactics):
            yield from self.needing("self", scope, "This payment", None)
        if self._currency.endswith("points"):
            yield from self.needing("activation", scope, "Paying points", None)
            yield from self.avoiding(NO_POINTS, scope, "Paying points", None)
        group = None if isinstance(self.from_, str) else self.from_
        if group and (group.several or (group.one and self._amount != 1)):
            message = "Tokens are taken one by one, from one piece or from a whole group."
            yield self.clash("from_", message, f"Write `all: {group.kind}`.")


@contextmanager
def _changed(game: Game, changes: Iterable[_Change]) -> Iterator[None]:
    """Applies the changes inside a `with` block, and undoes them after it."""
    changes = list(changes)
    before = [(thing, name, getattr(thing, name)) for thing, name, _ in changes]
    _set(game, changes)
    try:
        yield
    finally:
        _set(game, before)


def _set(game: Game, changes: Iterable[_Change]) -> None:
    for thing, name, value in changes:
        setattr(thing, name, value)
        if name == "tokens":
            game.active_effects.changed()
