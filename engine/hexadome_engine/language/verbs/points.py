"""Action, movement, victory and command points"""

from collections.abc import Iterator
from typing import ClassVar, get_args

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import Attribute
from hexadome_engine.effects.amounts import Amount, Count, Portion, amount_phrase
from hexadome_engine.effects.clauses import ORDER
from hexadome_engine.effects.descriptions import phrase_of
from hexadome_engine.effects.phrases import Phrase, say
from hexadome_engine.effects.selectors import Name
from hexadome_engine.effects.validation import NO_POINTS, Misuse, Scope
from hexadome_engine.language.base.verb import Verb, verb
from hexadome_engine.language.base.worth import COMMAND_POINT, Judge, favour
from hexadome_engine.rules import scoring
from hexadome_engine.rules.evaluating import most_of, value_of
from hexadome_engine.rules.selecting import candidates
from hexadome_engine.state.context import Context
from hexadome_engine.state.pieces import Activation


def activation_of(context: Context, who: Name) -> Activation | None:
    activation = context.game.activation
    return activation if activation and activation.piece in candidates(who, context) else None


def change_points(context: Context, activation: Activation, field: str, by: int) -> None:
    setattr(activation, field, getattr(activation, field) + by)
    if by and field == "action_points":
        context.game.record("action-points", context.seat, activation.piece, amount=by)
    elif by:
        context.game.record("movement-points", context.seat, activation.piece, amount=by)


class _Points(Verb):
    needs = ("activation",)
    sign: ClassVar[int]

    who: Name = about("Whose points. Only the active character has any.", default="self")
    action_points: Portion | None = about("How many.", default=None, minimum=1, maximum=20)
    movement_points: Portion | None = about("How many.", default=None, minimum=1, maximum=20)

    @property
    def _field(self) -> str:
        return "action_points" if self.action_points else "movement_points"

    @property
    def _amount(self) -> Portion:
        return self.action_points or self.movement_points or 0

    def _limit(self, context: Context, activation: Activation) -> int:
        most = most_of(self._amount, context)
        return most if self.sign > 0 else min(most, int(getattr(activation, self._field)))

    def possible(self, context: Context) -> bool:
        activation = activation_of(context, self.who)
        return activation is not None and self._limit(context, activation) > 0

    def apply(self, context: Context) -> None:
        if activation := activation_of(context, self.who):
            amount = value_of(self._amount, context, self._limit(context, activation))
            change_points(context, activation, self._field, self.sign * amount)

    def worth(self, context: Context, judge: Judge) -> float:
        total = 0.0
        for piece in context.named(self.who):
            activation = activation_of(context, self.who)
            if activation:
                amount = self._limit(context, activation)
            else:
                amount = min(3, most_of(self._amount, context)) if judge.in_general else 0
            points = {self._field: self.sign * amount}
            total += favour(context, piece) * judge.points(piece, **points)
        return total

    def phrase(self) -> Phrase:
        amount, kind = self._amount, self._field.replace("_", "-")
        if isinstance(amount, Count) and self._is_plain_attribute(amount):
            points = say(kind, equal_to=amount.unit())
        else:
            points = say(kind, amount=amount_phrase(amount))
        return say(self.word, who=phrase_of(self.who), points=points).tagged(ORDER)

    def counted(self) -> Phrase:
        amount = self._amount
        plain = isinstance(amount, Count) and self._is_plain_attribute(amount)
        return self.phrase() if plain else super().counted()

    @staticmethod
    def _is_plain_attribute(count: Count) -> bool:
        return count.per in get_args(Attribute) and count.is_plain

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("action_points", "movement_points")
        if self.who == "target" and "own-action" in scope:
            message = "Only the active character has points, and an action's target is not active."
            yield self.clash("who", message, "Use `modify` with an `until`, or impose a state.")


@verb("gain")
class Gain(_Points):
    """Gives the active character action or movement points."""

    sign = 1

    action_points: Amount | None = about("How many.", default=None, minimum=1, maximum=20)
    movement_points: Amount | None = about("How many.", default=None, minimum=1, maximum=20)


@verb("lose")
class Lose(_Points):
    """Takes action or movement points from the active character, as far as it has them."""

    avoids = (NO_POINTS,)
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
