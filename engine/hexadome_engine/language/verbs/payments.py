"""Payments"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from hexadome_engine import damage, decks, states
from hexadome_engine.context import Context, UnderWay
from hexadome_engine.language.amounts import (
    Amount,
    Count,
    Portion,
    amount_phrase,
    is_chosen,
    most_of,
    value_of,
)
from hexadome_engine.language.clauses import ORDER, clause
from hexadome_engine.language.descriptions import phrase_of
from hexadome_engine.language.phrases import Named, Phrase, say
from hexadome_engine.language.picking import candidates
from hexadome_engine.language.selectors import Selector
from hexadome_engine.language.sense import Misuse, Scope, mentions
from hexadome_engine.language.steps import Step, verb
from hexadome_engine.language.verbs.health import blow
from hexadome_engine.language.verbs.points import activation_of, change_points
from hexadome_engine.language.worth import ACTION_POINT, TRIFLE, Judge, best_few, favour, worth_of
from hexadome_engine.questions import Topic
from hexadome_engine.spec import Part, about, part
from hexadome_engine.table import Card, Piece
from hexadome_engine.values import StateId

_MOST_WEIGHED = 6
"""The largest open payment that a bot thinks of ahead."""


@verb("pay")
@part
class Pay(Step):
    """A price for the steps after it, which don't happen unless it is met in full.

    With `up-to` or `any` the player picks how much, and later steps read it as `that-much`.
    """

    prepares = True

    action_points: Portion | None = about("Action points.", default=None, minimum=1, maximum=20)
    movement_points: Portion | None = about("Movement points.", default=None, minimum=1, maximum=20)
    tactics: Portion | None = about("Tactics to discard.", default=None, minimum=1, maximum=9)
    damage: Amount | None = about("Damage for `self` to take.", default=None, minimum=1, maximum=9)
    state: StateId | None = about("A state whose tokens are given up.", default=None)
    tokens: Portion = about("How many of them.", default=1, minimum=1, maximum=9)
    from_: Selector = about("Whose tokens.", default="self")

    @cached_property
    def _currency(self) -> str:
        kinds = ("action_points", "movement_points", "tactics", "damage")
        return next((kind for kind in kinds if getattr(self, kind)), "tokens")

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
    def is_early(self) -> bool:
        return True

    @property
    def reads_as_own(self) -> bool:
        return self._currency != "tactics"

    def _holders(self, context: Context) -> list[Piece]:
        """A piece for each token that could be given up."""
        pieces = candidates(self.from_, context)
        return [piece for piece in pieces for t in piece.tokens if t.state.id == self.state]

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
                return context.hand_size
            case "damage":
                return most_of(self._amount, context) if me and damage.can_be_hurt(me) else 0
        return len(self._holders(context))

    def probe(self, context: Context) -> Context | None:
        price, available = most_of(self._amount, context), self._available(context)
        if not self._is_open:
            return context if price <= available else None
        prepared = context.copy()
        prepared.that_much = min(price, available)
        return prepared

    def apply(self, context: Context) -> None:
        amount = value_of(self._amount, context, self._available(context))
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
        elif self.state:
            for _ in range(amount):
                piece = game.ask_piece(
                    context.seat, "piece", self._holders(context), context.source
                )
                states.clear(game, piece, next(t for t in piece.tokens if t.state.id == self.state))

    def _cost(self, context: Context, amount: int, judge: Judge) -> float:
        me = context.me
        if self.tactics:
            return amount * judge.card(context.seat)
        if self.state:
            state = context.game.library.states[self.state]
            holders = [] if judge.in_general else self._holders(context)
            worths = [-favour(context, piece) * judge.state(piece, state) for piece in holders]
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
        if isinstance(option, Piece) and self.state:
            state = context.game.library.states[self.state]
            return -favour(context, option) * judge.state(option, state)
        if context.action and self in context.action.always:
            # An action is paid for apart from the rest of its effects.
            rest = context.action.always[context.action.always.index(self) + 1 :]
        return self._bargain(option, rest, context, judge) if isinstance(option, int) else 0.0

    def phrase(self) -> Phrase:
        amount = self._amount
        payment = say(
            f"pay-{self._currency.replace('_', '-')}",
            amount=amount_phrase("that-much" if self._is_open else amount),
            state=self.state and Named("states", self.state),
            who=phrase_of(self.from_ if self.state else "self"),
        ).tagged(ORDER)
        if amount == "all" or (isinstance(amount, Count) and amount.up_to):
            most = amount.up_to if isinstance(amount, Count) else None
            return say("pay-limit", payment=payment, most=most).tagged(ORDER)
        return payment

    def join(self, rest: Sequence[Step]) -> Phrase:
        effect = clause(rest)
        return say("pay-for", payment=self.describe(), effect=effect).tagged(*effect.tags & {ORDER})

    def misuses_before(self, rest: Sequence[Part], field: str) -> Iterator[Misuse]:
        if not rest and field != "always":
            yield self.clash(None, "Nothing is paid for.", "Add the steps that this buys after it.")
        elif is_chosen(self._amount) and not mentions(rest, "that-much") and field != "always":
            message = "The player could pay nothing, since no later step reads the amount."
            yield self.clash(None, message, "Use `that-much` in a later step, or write a number.")

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return scope | {"self"} if field == "from_" and not self.state else scope

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("action_points", "movement_points", "tactics", "damage", "state")
        yield from self.only_with("if_", False, "on the steps that are paid for")
        for field in ("tokens", "from_"):
            yield from self.only_with(field, self.state is not None, "with `state`")
        if self._currency not in ("tokens", "tactics"):
            yield from self.needing("self", scope, "This payment", None)
        if self._currency.endswith("points"):
            yield from self.needing("activation", scope, "Paying points", None)
            yield from self.needing_points(scope, None)
        if not isinstance(self.from_, str) and self.from_.all is None and self.tokens != 1:
            message = "Several tokens are taken from a whole group, one by one."
            yield self.clash("from_", message, f"Write `all: {self.from_.kind}`.")
