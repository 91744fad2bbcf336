"""Steps: what every verb has in common, and how a list of steps runs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, TypeVar

from hexadome_engine.context import Context, UnderWay
from hexadome_engine.durations import Until, scope_of
from hexadome_engine.language.amounts import Count
from hexadome_engine.language.clauses import ORDER, conditional, lasting
from hexadome_engine.language.conditions import Condition
from hexadome_engine.language.phrases import Phrase, say
from hexadome_engine.language.picking import calls_for_choice, candidates, includes, pick
from hexadome_engine.language.selectors import Group, Kind, Selector, no_choice, phrase_of
from hexadome_engine.language.sense import OTHER_DECIDES, STANDING, Clause, Misuse, Scope
from hexadome_engine.language.worth import (
    DURATION,
    TRIFLE,
    Judge,
    best_pick,
    favour,
)
from hexadome_engine.queries import Asked, Query
from hexadome_engine.questions import Topic
from hexadome_engine.spec import about, part, written_fields
from hexadome_engine.standing import Effect, Origin
from hexadome_engine.table import Piece

S = TypeVar("S", bound="type[Step]")

VERBS: dict[str, type[Step]] = {}

REPLACE, ADD, FORBID = range(3)
"""The order in which passives answer."""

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

    def probe(self, context: Context) -> Context | None:
        """For a step that `prepares`: the context that it could leave, or None to stop there."""
        return context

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

    def join(self, rest: Sequence[Step]) -> Phrase | None:
        """Its wording together with the steps after it, if they depend on it."""
        return None

    def rename(self, later_step: Phrase) -> Phrase:
        """Puts the names that it `gives` into words."""
        return later_step

    def holds(self, context: Context) -> bool:
        return self.if_ is None or self.if_.holds(context)

    def describe(self) -> Phrase:
        return conditional(self.if_, self.counted(self.phrase()))

    def counted(self, phrase: Phrase) -> Phrase:
        for _, count in self._amounts():
            if isinstance(count, Count) and count.per:
                whole = say("per", effect=phrase, unit=count.counting(), max=count.max)
                return whole.tagged(*phrase.tags & {ORDER})
        return phrase

    def _amounts(self) -> list[tuple[str, object]]:
        return [(entry.name, getattr(self, entry.name)) for entry in written_fields(type(self))]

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
        for field, count in self._amounts():
            if isinstance(count, Count) and count.each < 0 and field != "by":
                yield count.clash("each", "This amount can't be negative.", "Write 1 or more.")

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
        pieces = pick(self.who, context, lambda piece: self.can_affect(context, piece))
        while pieces := [piece for piece in pieces if self.can_affect(context, piece)]:
            piece = pieces[0]
            if self.order_matters and not calls_for_choice(self.who):
                piece = context.game.ask_piece(context.seat, "piece", pieces, context.source)
            pieces.remove(piece)
            if context.game.under_way:
                context.game.under_way.piece = piece
            self.affect(context, piece)

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        raise NotImplementedError

    def might_affect(self, context: Context, piece: Piece) -> bool:
        """Spares a slow `can_affect` where `worth_on` finds the same out for itself."""
        return self.can_affect(context, piece)

    def worth(self, context: Context, judge: Judge) -> float:
        pieces = [p for p in candidates(self.who, context) if self.might_affect(context, p)]
        return best_pick(self.who, [self.worth_on(context, piece, judge) for piece in pieces])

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
class Passive(Step):
    """An effect that holds for a while. It answers the rules' queries, and changes nothing."""

    who: Selector = about("Whom it holds for.", default="self")
    until: Until | None = about(
        "When it ends. Needed in a step; left out in a `passive` list.", default=None
    )

    @property
    def query(self) -> Query[Any]:
        raise NotImplementedError

    @property
    def order(self) -> int:
        return ADD

    def answer(self, value: Any, effect: Effect, asked: Asked) -> Any:
        raise NotImplementedError

    def name_something(self, context: Context, holder: Piece) -> str | None:
        """For a passive that has whoever starts it name something."""
        return None

    def covers(self, effect: Effect, asked: Asked) -> bool:
        context = effect.origin.context
        if effect.subjects is not None:
            return asked.piece in effect.subjects
        return includes(self.who, context, asked.piece) and (effect.lasting or self.holds(context))

    @property
    def reads_as_own(self) -> bool:
        return False

    @property
    def too_late(self) -> Scope:
        """Where the roll or action under way has already put its query for the last time."""
        return frozenset()

    def scope_ending_it(self, context: Context) -> object:
        return scope_of(context, self.until or "game-ends")

    @property
    def fits_obstacles(self) -> bool:
        return False

    def as_passive(self) -> Passive:
        return self

    @property
    def is_early(self) -> bool:
        return self.until in ("roll-ends", "action-ends")

    def possible(self, context: Context) -> bool:
        # A whole group is read afresh for as long as the effect lasts, so it may yet fill.
        fixed = isinstance(self.who, str) or calls_for_choice(self.who)
        present = [p for p in candidates(self.who, context) if p.where in ("board", "bench")]
        return self.scope_ending_it(context) is not None and (bool(present) or not fixed)

    def apply(self, context: Context) -> None:
        origin = Origin(context.copy(), ends_with=self.scope_ending_it(context))
        effect = Effect(self, origin, lasting=True)
        if isinstance(self.who, str) or calls_for_choice(self.who):
            effect.subjects = pick(self.who, context, lambda _: True)
            if effect.subjects:
                effect.named = self.name_something(context, effect.subjects[0])
        context.game.standing.lasting.append(effect)
        context.game.standing.changed()

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        """The good that it does a piece for which it holds for a round."""
        raise NotImplementedError

    def worth_on(self, context: Context, piece: Piece, judge: Judge) -> float:
        side = favour(context, piece)
        return side and side * DURATION[self.until] * self.benefit(context, piece, judge)

    def worth(self, context: Context, judge: Judge) -> float:
        pieces = candidates(self.who, context)
        return best_pick(self.who, [self.worth_on(context, piece, judge) for piece in pieces])

    def rate(self, option: object, topic: Topic, now: UnderWay, judge: Judge) -> float:
        if isinstance(option, Piece):
            return self.worth_on(now.context, option, judge)
        return super().rate(option, topic, now, judge)

    def statement(self, key: str, /, **args: Any) -> Phrase:
        return say(key, who=phrase_of(self.who), **args)

    def describe(self) -> Phrase:
        return conditional(self.if_, lasting(self.until, self.counted(self.phrase())))

    def scope_for(self, field: str, scope: Scope) -> Scope:
        # What it answers with is read afresh each time, when nobody is asked anything.
        if field in ("who", "if_"):
            return scope
        return scope - ({"result", "outcome"} if self.until != "roll-ends" else set()) | {STANDING}

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from no_choice(self, "who", scope)
        if isinstance(self.who, Group) and self.who.kind == "obstacles" and not self.fits_obstacles:
            message = f"`{self.word}` means nothing for obstacles."
            yield self.clash("who", message, "Select another kind of piece.")
        yield from self.only_with("until", STANDING not in scope, "outside a `passive` list")
        if STANDING not in scope:
            yield from self.lasting_misuses(self.until, scope)
            if self.is_early and scope & self.too_late:
                message = f"It is too late for `{self.word}` to change this roll or action."
                yield self.clash("until", message, "Use an earlier moment, or a longer `until`.")
            if self.until is None:
                message = f"`{self.word}` lasts for a while, and nothing says how long."
                yield self.clash(None, message, "Add `until: round-ends`, or another `until`.")


def run_steps(steps: Sequence[Step], context: Context) -> bool:
    """Tells whether it got to the end, which a payment that can't be met prevents."""
    game = context.game
    for following, step in enumerate(steps, 1):
        if step.prepares:
            if step.probe(context) is None:
                return False
        elif not (step.holds(context) and step.possible(context)):
            continue
        outer, game.under_way = game.under_way, UnderWay(step, steps[following:], context)
        step.apply(context)
        game.under_way = outer
    return True


def could_act(steps: Sequence[Step], context: Context) -> bool:
    """Whether running the steps could change anything."""
    for step in steps:
        if step.prepares:
            if (prepared := step.probe(context)) is None:
                return False
            context = prepared
        elif step.holds(context) and step.possible(context):
            return True
    return False
