"""The base classes of the verbs, and their registry."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import Until
from hexadome_engine.effects.clauses import BEFORE_THE_ROLL, ORDER
from hexadome_engine.effects.descriptions import phrase_of
from hexadome_engine.effects.phrases import Phrase, say
from hexadome_engine.effects.selectors import Group, Kind, Selector, calls_for_choice
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.validation import Misuse, Scope
from hexadome_engine.language.base.worth import TRIFLE, Judge, best_pick, favour
from hexadome_engine.rules.evaluating import value_of_count
from hexadome_engine.rules.selecting import candidates, pick
from hexadome_engine.state.context import Context, UnderWay
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.questions import Topic

S = TypeVar("S", bound="type[Step]")


T = TypeVar("T", bound="Verb")


VERBS: dict[str, type[Step]] = {}


_DURING: dict[Until, str] = {
    "roll-ends": "roll",
    "action-ends": "action",
    "activation-ends": "activation",
    "comparison-ends": "comparison",
    "turn-ends": "turn",
    "my-next-activation": "self",
}


def verb(word: str) -> Callable[[S], S]:
    def register(cls: S) -> S:
        cls.word = word
        VERBS[word] = cls
        return cls

    return register


class Verb(Step):
    """The base of every verb: a step that knows the game that it acts on."""

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if topic == "amount" and isinstance(option, int):
            return option * judge.weigh((self,), now.context)
        return 0.0 if option is None else TRIFLE

    def with_counts_taken(self: T, context: Context) -> T:
        """The step with a number for each "for each", so that nothing is counted twice."""
        numbers: dict[str, Any] = {
            field: value_of_count(count, context)
            for field, count in self.counts.items()
            if count.per
        }
        return replace(self, **numbers) if numbers else self

    def leaving_misuses(self, until: Until | None, scope: Scope) -> list[Misuse]:
        """For the `until` of a token, which can only make it leave sooner."""
        if until != "game-ends":
            return self.lasting_misuses(until, scope)
        message = "`until` makes a token leave sooner than it would, and can't make it stay."
        return [
            self.clash("until", message, "Remove `until`. For a lasting effect, use a passive.")
        ]

    def lasting_misuses(self, until: Until | None, scope: Scope) -> list[Misuse]:
        situation = _DURING.get(until) if until else None
        return self.needing(situation, scope, f"`until: {until}`", "until") if situation else []


class PieceStep(Verb):
    """A step that does the same to each piece that it selects."""

    order_matters: ClassVar[bool] = False
    unfit: ClassVar[tuple[Kind, ...]] = ()
    """The kinds of piece that it can do nothing to."""

    who: Selector = about("Whom it happens to.")

    def can_affect(self, context: Context, piece: Piece) -> bool:
        raise NotImplementedError

    def affect(self, context: Context, piece: Piece) -> None:
        raise NotImplementedError

    def possible(self, context: Context) -> bool:
        return any(self.can_affect(context, piece) for piece in candidates(self.who, context))

    def apply(self, context: Context) -> None:
        step = self.with_counts_taken(context)
        pieces = pick(self.who, context, lambda piece: step.can_affect(context, piece))
        while pieces := [piece for piece in pieces if step.can_affect(context, piece)]:
            piece = pieces[0]
            if self.order_matters and not calls_for_choice(self.who):
                piece = context.game.ask_next(context.seat, pieces, context.source)
            pieces.remove(piece)
            if context.game.under_way:
                context.game.under_way.piece = piece
            step.affect(context, piece)

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        raise NotImplementedError

    def might_affect(self, context: Context, piece: Piece) -> bool:
        """Spares a slow `can_affect` where `worth_on` finds the same out for itself."""
        return self.can_affect(context, piece)

    def worth(self, context: Context, judge: Judge) -> float:
        worths = []
        for piece in candidates(self.who, context):
            if self.might_affect(context, piece):
                worths.append(self.worth_on(context, piece, judge))
        return best_pick(self.who, worths)

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Piece):
            return self.worth_on(now.context, option, judge)
        if topic == "hex" and isinstance(option, int) and now.piece:
            return favour(now.context, now.piece) * judge.at(now.piece, option)
        return super().rate(option, topic, now, judge)

    def order(self, key: str, /, **args: Any) -> Phrase:
        return say(key, who=phrase_of(self.who), **args).tagged(ORDER)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        if isinstance(self.who, Group) and self.who.kind in self.unfit:
            message = f"`{self.word}` does nothing to {self.who.kind}."
            yield self.clash("who", message, "Select another kind of piece.")


class Nesting(Verb):
    """A step that holds others, and so comes before or after an action's roll as they do."""

    def worded(self) -> Phrase:
        # Its steps see to their own counts and ranges.
        return self.phrase().tagged(*[BEFORE_THE_ROLL] * self.is_early)

    @property
    def is_early(self) -> bool:
        return any(step.is_early and not step.prepares for step in self.inner())

    @property
    def is_late(self) -> bool:
        return any(step.is_late for step in self.inner())
