"""Steps: what every verb has in common, and how a list of steps runs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from hexadome_engine.context import Context, UnderWay
from hexadome_engine.durations import Until
from hexadome_engine.language.amounts import Count
from hexadome_engine.language.clauses import BEFORE_THE_ROLL, OPEN_ENDED, ORDER, conditional, units
from hexadome_engine.language.conditions import Condition
from hexadome_engine.language.descriptions import other_pieces_in, phrase_of, with_origins
from hexadome_engine.language.letters import number_of
from hexadome_engine.language.phrases import Phrase, say
from hexadome_engine.language.picking import calls_for_choice, candidates, pick
from hexadome_engine.language.selectors import Group, Kind, Selector, Spot
from hexadome_engine.language.sense import OTHER_DECIDES, STANDING, Clause, Misuse, Scope
from hexadome_engine.language.worth import TRIFLE, Judge, best_pick, favour
from hexadome_engine.questions import Topic
from hexadome_engine.spec import about, part, written_fields
from hexadome_engine.table import Piece

if TYPE_CHECKING:
    from hexadome_engine.language.passives.passive import Passive

S = TypeVar("S", bound="type[Step]")
T = TypeVar("T", bound="Step")
V = TypeVar("V")

MOST_GUESSES = 3
"""Looking ahead tries every combination of this many choices, and trusts to luck for more."""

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


@part
class Step(Clause):
    """One thing that an effect does."""

    word: ClassVar[str]
    needs: ClassVar[tuple[str, ...]] = ()
    """The situations, of `sense.SITUATIONS`, outside which it makes no sense."""
    prepares: ClassVar[bool] = False
    """Whether it only readies the steps after it, and is no reason to use an ability."""

    if_: Condition | None = about("It happens only if this holds.", default=None)

    def possible(self, context: Context) -> bool:
        """Whether it could change anything."""
        raise NotImplementedError

    def apply(self, context: Context) -> None:
        raise NotImplementedError

    def worth(self, context: Context, judge: Judge) -> float:
        """What the player would gain by it, in victory points. It changes nothing."""
        raise NotImplementedError

    def worth_with(self, rest: Sequence[Step], context: Context, judge: Judge) -> float:
        """In place of `worth`, for a step that `prepares`: its worth with the steps after it."""
        raise NotImplementedError

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        """What the player would gain by one answer to a question that `apply` is asking."""
        if topic == "amount" and isinstance(option, int):
            return option * judge.weigh((self,), now.context)
        return 0.0 if option is None else TRIFLE

    def phrase(self) -> Phrase:
        """The bare clause; `describe` adds the condition and any "for each"."""
        raise NotImplementedError

    def leads_to(self, context: Context, test: Callable[[Context], bool]) -> bool:
        """For a step that `prepares`: whether some way of doing it would then pass the test."""
        raise NotImplementedError

    def as_declared(self, context: Context) -> Step | None:
        """The step of a switch with its conditions settled, or None if they fail."""
        if self.if_ is None or self.if_.waits_for_the_roll:
            return self
        return replace(self, if_=None) if self.holds(context) else None

    def with_counts_taken(self: T, context: Context) -> T:
        """The step with a number for each "for each", so that nothing is counted twice."""
        numbers: dict[str, Any] = {
            field: count.value(context) for field, count in self._counts.items() if count.per
        }
        return replace(self, **numbers) if numbers else self

    @property
    def is_early(self) -> bool:
        """Whether, among an action's `always` effects, it applies before the dice are rolled."""
        return False

    @property
    def is_late(self) -> bool:
        """Whether there it applies after the roll. Steps that hold others can be both."""
        return not (self.is_early or self.prepares)

    @property
    def reads_as_own(self) -> bool:
        """Whether its words give it to whoever decides, while it happens to the ability's owner."""
        return getattr(self, "who", None) == "self"

    def as_passive(self) -> Passive | None:
        return None

    def units_with(self, rest: Sequence[Step]) -> list[Phrase]:
        """Its wording, and that of the steps after it."""
        return [self.describe(), *units(rest)]

    def holds(self, context: Context) -> bool:
        return self.if_ is None or self.if_.holds(context)

    def describe(self) -> Phrase:
        return conditional(self.if_, self.worded())

    def worded(self) -> Phrase:
        """With any "for each", and with the origins of its ranges if they could be mistaken."""
        phrase = self.counted()
        spots = sum(isinstance(value, Spot) for value in vars(self).values())
        return with_origins(phrase) if other_pieces_in(phrase) + spots > 1 else phrase

    def counted(self) -> Phrase:
        field, count = next(((f, c) for f, c in self._counts.items() if c.per), ("", None))
        if count is None:
            return self.phrase()
        args = {"unit": count.counting(), "max": count.max}
        if self.prepares or calls_for_choice(getattr(self, "who", "self")):
            # "Deal 1 to an enemy for each ally" would seem to allow another enemy each time.
            lettered: dict[str, Any] = {field: replace(count, letter_of=count)}
            effect, letter = replace(self, **lettered).phrase(), number_of(count)
            whole = say("per-letter", effect=effect, letter=letter, each=count.each, **args)
        else:
            effect = self.phrase()
            whole = say("per", effect=effect, **args)
        return whole.tagged(OPEN_ENDED, *effect.tags & {ORDER})

    @cached_property
    def _counts(self) -> dict[str, Count]:
        values = ((each.name, getattr(self, each.name)) for each in written_fields(type(self)))
        return {field: value for field, value in values if isinstance(value, Count)}

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        if STANDING in scope and not self.as_passive():
            message = f"`{self.word}` happens once, so it can't be passive."
            yield self.clash(None, message, "Give the skill a `when`, and put this under `do`.")
            return
        for situation in self.needs:
            yield from self.needing(situation, scope, f"`{self.word}`", None)
        if OTHER_DECIDES in scope and self.reads_as_own:
            message = "With `used-by`, the text would give this to the wrong player."
            yield self.clash(None, message, "Aim it at `that` or `target`, or remove `used-by`.")
        for field, count in self._counts.items():
            if count.each < 0 and field != "by":
                yield count.clash("each", "This amount can't be negative.", "Write 1 or more.")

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


@part
class PieceStep(Step):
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
                piece = context.game.ask_piece(context.seat, "piece", pieces, context.source)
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


@part
class Nesting(Step):
    """A step that holds others, and so comes before or after an action's roll as they do."""

    def inner(self) -> Sequence[Step]:
        raise NotImplementedError

    def worded(self) -> Phrase:
        # Its steps see to their own counts and ranges.
        return self.phrase().tagged(*[BEFORE_THE_ROLL] * self.is_early)

    @property
    def is_early(self) -> bool:
        return any(step.is_early and not step.prepares for step in self.inner())

    @property
    def is_late(self) -> bool:
        return any(step.is_late for step in self.inner())

    def as_declared(self, context: Context) -> Step | None:
        step = super().as_declared(context)
        lists: dict[str, Any] = {
            entry.name: as_declared(held, context)
            for entry in written_fields(type(self))
            if isinstance(held := getattr(self, entry.name), tuple)
            and any(isinstance(each, Step) for each in held)
        }
        return step and replace(step, **lists)


def as_declared(steps: Sequence[Step], context: Context) -> tuple[Step, ...]:
    return tuple(filter(None, (step.as_declared(context) for step in steps)))


def run_steps(steps: Sequence[Step], context: Context) -> None:
    """A price that can't be met, or that would buy nothing, ends them."""
    for position, step in enumerate(steps):
        if step.word == "pay" and not could_act(steps[position:], context):
            return
        if step.prepares or (step.holds(context) and step.possible(context)):
            _apply(step, steps[position + 1 :], context)


def run_nested(steps: Sequence[Step], context: Context) -> None:
    """Runs the steps inside another, whose names end with it."""
    run_steps(steps, context.copy())


def pay_price(payments: Sequence[Step], context: Context) -> bool:
    """Makes all of the payments, or none."""
    for position, payment in enumerate(payments):
        if not can_pay(payments[position:], context):
            return False
        _apply(payment, payments[position + 1 :], context)
    return True


def _apply(step: Step, rest: Sequence[Step], context: Context) -> None:
    game = context.game
    outer, game.under_way = game.under_way, UnderWay(step, rest, context)
    step.apply(context)
    game.under_way = outer


def could_act(steps: Sequence[Step], context: Context) -> bool:
    """Whether running the steps could change anything, once they are paid for."""
    for following, step in enumerate(steps, 1):
        if step.prepares:
            return step.leads_to(context, partial(could_act, steps[following:]))
        if step.holds(context) and step.possible(context):
            return True
    return False


def can_pay(steps: Sequence[Step], context: Context) -> bool:
    """Whether the payments with which the steps begin can all be met."""
    if not steps or steps[0].word != "pay":
        return True
    return steps[0].leads_to(context, partial(can_pay, steps[1:]))


def for_some(choices: Sequence[V], context: Context, test: Callable[[V, Context], bool]) -> bool:
    """Whether one of the choices passes a test, which is given a context of its own."""
    guesses = context.guesses + (len(choices) > 1)
    if guesses > MOST_GUESSES:
        return True
    for choice in choices:
        supposed = context.copy()
        supposed.guesses = guesses
        if test(choice, supposed):
            return True
    return False
