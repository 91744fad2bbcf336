"""Points and resources"""

from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar, get_args

from hexadome_engine.common.spec import about, walk
from hexadome_engine.common.values import Attribute, ResourceId
from hexadome_engine.effects.amounts import Amount, Count, Portion, amount_phrase
from hexadome_engine.effects.clauses import ORDER
from hexadome_engine.effects.descriptions import subject_phrase
from hexadome_engine.effects.phrases import Named, Phrase, say
from hexadome_engine.effects.selectors import Group, Name, Selector
from hexadome_engine.effects.validation import NO_POINTS, Misuse, Scope
from hexadome_engine.language.base.verb import Verb, verb
from hexadome_engine.language.base.worth import COMMAND_POINT, RESOURCE, Judge, best_pick, favour
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library
from hexadome_engine.rules import scoring
from hexadome_engine.rules.evaluating import most_of, value_of
from hexadome_engine.rules.selecting import candidates, pick
from hexadome_engine.state.context import Context, UnderWay
from hexadome_engine.state.pieces import Activation, Piece
from hexadome_engine.state.questions import Topic


def activation_of(context: Context, who: Name) -> Activation | None:
    activation = context.game.activation
    return activation if activation and activation.piece in candidates(who, context) else None


def change_points(context: Context, activation: Activation, field: str, by: int) -> None:
    setattr(activation, field, getattr(activation, field) + by)
    if by and field == "action_points":
        context.game.record("action-points", context.seat, activation.piece, amount=by)
    elif by:
        context.game.record("movement-points", context.seat, activation.piece, amount=by)


def change_resource(context: Context, piece: Piece, resource: str, by: int) -> None:
    piece.resources[resource] = piece.resources.get(resource, 0) + by
    if by:
        context.game.record("resource", context.seat, piece, what=resource, amount=by)


def resource_worth(context: Context, piece: Piece, resource: str) -> float:
    """To its holder. One that its own cards don't speak of is taken for an enemy's mark."""
    return RESOURCE if _is_own(context.game.library, piece.item, resource) else -RESOURCE / 2


@lru_cache(maxsize=1024)
def _is_own(library: Library, card: Item, resource: str) -> bool:
    parts = (part for item in (card, *library.tactics_of(card.id)) for part in walk(item))
    return any(getattr(part, "resource", None) == resource for part in parts)


class _Points(Verb):
    sign: ClassVar[int]
    who: Selector = about(
        "Whose. Only the active character has points; any but an obstacle can have a resource.",
        default="self",
    )
    action_points: Portion | None = about("How many.", default=None, minimum=1, maximum=20)
    movement_points: Portion | None = about("How many.", default=None, minimum=1, maximum=20)
    resource: ResourceId | None = about("A resource, in place of points.", default=None)
    amount: Portion = about("How much of the resource.", default=1, minimum=1, maximum=20)

    @property
    def _field(self) -> str:
        return "action_points" if self.action_points else "movement_points"

    @property
    def _amount(self) -> Portion:
        return self.action_points or self.movement_points or self.amount

    def _limit(self, context: Context, piece: Piece) -> int:
        game, most = context.game, most_of(self._amount, context)
        if self.resource:
            held, cap = (
                piece.resources.get(self.resource, 0),
                game.library.resources[self.resource].cap,
            )
            is_in_play = piece.seat is not None and piece.where != "gone"
            return min(most, cap - held if self.sign > 0 else held) * is_in_play
        if game.activation is None or game.activation.piece is not piece:
            return 0
        return most if self.sign > 0 else min(most, int(getattr(game.activation, self._field)))

    def possible(self, context: Context) -> bool:
        return any(self._limit(context, piece) > 0 for piece in candidates(self.who, context))

    def apply(self, context: Context) -> None:
        step, activation = self.with_counts_taken(context), context.game.activation
        for piece in pick(self.who, context, lambda each: step._limit(context, each) > 0):
            by = self.sign * value_of(step._amount, context, step._limit(context, piece))
            if self.resource:
                change_resource(context, piece, self.resource, by)
            elif activation:
                change_points(context, activation, self._field, by)

    def _worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        amount, activation = self._limit(context, piece), context.game.activation
        if self.resource:
            worth = self.sign * amount * resource_worth(context, piece, self.resource)
            return favour(context, piece) * worth
        if judge.in_general and not (activation and activation.piece is piece):
            amount = min(3, most_of(self._amount, context))
        return favour(context, piece) * judge.points(piece, **{self._field: self.sign * amount})

    def worth(self, context: Context, judge: Judge) -> float:
        pieces = candidates(self.who, context)
        return best_pick(self.who, [self._worth_on(context, piece, judge) for piece in pieces])

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Piece):
            return self._worth_on(now.context, option, judge)
        return super().rate(option, topic, now, judge)

    def phrase(self) -> Phrase:
        amount, kind = self._amount, self._field.replace("_", "-")
        resource = self.resource and Named("resources", self.resource)
        kind = "resource-amount" if resource else kind
        if isinstance(amount, Count) and self._is_plain_attribute(amount):
            points = say(kind, equal_to=amount.unit(), resource=resource)
        else:
            points = say(kind, amount=amount_phrase(amount), resource=resource)
        return say(self.word, who=subject_phrase(self.who), points=points).tagged(ORDER)

    def counted(self) -> Phrase:
        amount = self._amount
        plain = isinstance(amount, Count) and self._is_plain_attribute(amount)
        return self.phrase() if plain else super().counted()

    @staticmethod
    def _is_plain_attribute(count: Count) -> bool:
        return count.per in get_args(Attribute) and count.is_plain

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("action_points", "movement_points", "resource")
        yield from self.only_with("amount", self.resource is not None, "with `resource`")
        if self.resource:
            if isinstance(self.who, Group) and self.who.kind == "obstacles":
                yield self.clash("who", "An obstacle has no resources.", "Select another kind.")
            return
        yield from self.needing("activation", scope, f"`{self.word}`", None)
        if self.sign < 0:
            yield from self.avoiding(NO_POINTS, scope, f"`{self.word}`", None)
        if isinstance(self.who, Group):
            yield self.clash("who", "Only the active character has points.", "Write `active`.")
        if self.who == "target" and "own-action" in scope:
            message = "Only the active character has points, and an action's target is not active."
            yield self.clash("who", message, "Use `modify` with an `until`, or impose a state.")


@verb("gain")
class Gain(_Points):
    """Gives the active character action or movement points, or pieces a resource up to its cap."""

    sign = 1

    action_points: Amount | None = about("How many.", default=None, minimum=1, maximum=20)
    movement_points: Amount | None = about("How many.", default=None, minimum=1, maximum=20)
    amount: Amount = about("How much of the resource.", default=1, minimum=1, maximum=20)


@verb("lose")
class Lose(_Points):
    """Takes away points or a resource, as far as there are any."""

    sign = -1


@verb("score")
class Score(Verb):
    """Gives the player's side victory points."""

    points: Amount = about("How many.", default=1, minimum=1, maximum=9)

    def possible(self, context: Context) -> bool:
        return most_of(self.points, context) > 0

    def apply(self, context: Context) -> None:
        scoring.award(context.game, context.seat, value_of(self.points, context), context.source)

    def worth(self, context: Context, judge: Judge) -> float:
        return most_of(self.points, context)

    def phrase(self) -> Phrase:
        return say("score", amount=amount_phrase(self.points)).tagged(ORDER)


@verb("regain")
class Regain(Verb):
    """Gives the player command points, which pay for a mission's stratagems."""

    command_points: Amount = about("How many.", default=1, minimum=1, maximum=9)

    def possible(self, context: Context) -> bool:
        return bool(context.game.stratagems) and most_of(self.command_points, context) > 0

    def apply(self, context: Context) -> None:
        amount = value_of(self.command_points, context)
        context.seat.command_points += amount
        context.game.record("command-points", context.seat, what=context.source, amount=amount)

    def worth(self, context: Context, judge: Judge) -> float:
        return (
            COMMAND_POINT * most_of(self.command_points, context) if self.possible(context) else 0
        )

    def phrase(self) -> Phrase:
        return say("regain", amount=amount_phrase(self.command_points)).tagged(ORDER)
