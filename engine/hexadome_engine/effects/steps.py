"""The abstract step and passive: all that the rules and the cards need to know of a verb."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from hexadome_engine.common.spec import about, written_fields
from hexadome_engine.common.values import Until
from hexadome_engine.effects.amounts import Count
from hexadome_engine.effects.clauses import OPEN_ENDED, ORDER, conditional, units
from hexadome_engine.effects.conditions import Condition
from hexadome_engine.effects.descriptions import other_pieces_in, with_origins
from hexadome_engine.effects.letters import number_of
from hexadome_engine.effects.moments import MomentName
from hexadome_engine.effects.phrases import Phrase, say
from hexadome_engine.effects.selectors import Selector, Spot, calls_for_choice
from hexadome_engine.effects.validation import OTHER_DECIDES, STANDING, Clause, Misuse, Scope

Live = Any
"""Something from a game under way, such as its `Context`. Those types are in layers above this."""

REPLACE, ADD, FORBID = range(3)
"""The order in which passives answer."""


class Step(Clause):
    """One thing that an effect does."""

    word: ClassVar[str]
    needs: ClassVar[tuple[str, ...]] = ()
    """Where it may stand: only in a scope that has all of these `SITUATIONS` and `NAMES`."""
    avoids: ClassVar[tuple[str, ...]] = ()
    """Where it may not stand: in a scope that has any of these `EXCLUSIONS`."""
    prepares: ClassVar[bool] = False
    """Whether it only readies the steps after it, and is no reason to use an ability."""

    if_: Condition | None = about("It happens only if this holds.", default=None)

    @classmethod
    def fits(cls, scope: Scope) -> bool:
        """Whether this verb can stand in that scope, given suitable fields."""
        if STANDING in scope and not issubclass(cls, Passive):
            return False
        return scope.issuperset(cls.needs) and scope.isdisjoint(cls.avoids)

    def possible(self, context: Live) -> bool:
        """Whether it could change anything."""
        raise NotImplementedError

    def apply(self, context: Live) -> None:
        raise NotImplementedError

    def worth(self, context: Live, judge: Live) -> float:
        """What the player would gain by it, in victory points. It changes nothing."""
        raise NotImplementedError

    def worth_with(self, rest: Sequence[Step], context: Live, judge: Live) -> float:
        """In place of `worth`, for a step that `prepares`: its worth with the steps after it."""
        raise NotImplementedError

    def rate(self, option: object, topic: Live, now: Live, judge: Live) -> float:
        """What the player would gain by one answer to a question that `apply` is asking."""
        raise NotImplementedError

    def inner(self) -> Sequence[Step]:
        """The steps that it holds, and runs as part of itself."""
        return ()

    def phrase(self) -> Phrase:
        """The bare clause; `describe` adds the condition and any "for each"."""
        raise NotImplementedError

    def leads_to(self, context: Live, test: Callable[[Live], bool]) -> bool:
        """For a step that `prepares`: whether some way of doing it would then pass the test."""
        raise NotImplementedError

    @property
    def is_early(self) -> bool:
        """Whether, among an action's `always` effects, it applies before the dice are rolled."""
        return False

    @property
    def is_late(self) -> bool:
        """Whether there it applies after the roll. Steps that hold others can be both."""
        return not (self.is_early or self.prepares)

    @property
    def is_commitment(self) -> bool:
        """Whether it is a promise, which can be made only where it is `possible` to keep."""
        return False

    @property
    def reads_as_own(self) -> bool:
        """Whether its words give it to whoever decides, while it happens to the ability's owner."""
        return getattr(self, "who", None) == "self"

    def as_passive(self) -> Passive | None:
        return None

    def units_with(self, rest: Sequence[Step]) -> list[Phrase]:
        """Its wording, and that of the steps after it."""
        return [self.describe(), *units(rest)]

    def describe(self) -> Phrase:
        return conditional(self.if_, self.worded())

    def worded(self) -> Phrase:
        """With any "for each", and with the origins of its ranges if they could be mistaken."""
        phrase = self.counted()
        spots = sum(isinstance(value, Spot) for value in vars(self).values())
        return with_origins(phrase) if other_pieces_in(phrase) + spots > 1 else phrase

    @property
    def is_done_at_once(self) -> bool:
        """Whether "for each" would make it seem repeated, such as with another enemy each time."""
        return self.prepares or calls_for_choice(getattr(self, "who", "self"))

    def counted(self) -> Phrase:
        for_each = ((f, c) for f, c in self.counts.items() if c.per and not c.is_a_multiple)
        field, count = next(for_each, ("", None))
        if count is None:
            return self.phrase()
        args = {"unit": count.counting(), "max": count.max}
        if self.is_done_at_once:
            lettered: dict[str, Any] = {field: replace(count, letter_of=count)}
            effect, letter = replace(self, **lettered).phrase(), number_of(count)
            whole = say("per-letter", effect=effect, letter=letter, each=count.each, **args)
        else:
            effect = self.phrase()
            whole = say("per", effect=effect, **args)
        return whole.tagged(OPEN_ENDED, *effect.tags & {ORDER})

    @cached_property
    def counts(self) -> dict[str, Count]:
        values = ((each.name, getattr(self, each.name)) for each in written_fields(type(self)))
        return {field: value for field, value in values if isinstance(value, Count)}

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        if STANDING in scope and not self.as_passive():
            message = f"`{self.word}` happens once, so it can't be passive."
            yield self.clash(None, message, "Give the skill a `when`, and put this under `do`.")
            return
        for situation in self.needs:
            yield from self.needing(situation, scope, f"`{self.word}`", None)
        for situation in self.avoids:
            yield from self.avoiding(situation, scope, f"`{self.word}`", None)
        if OTHER_DECIDES in scope and self.reads_as_own:
            message = "With `used-by`, the text would give this to the wrong player."
            yield self.clash(None, message, "Aim it at `that` or `target`, or remove `used-by`.")
        for field, count in self.counts.items():
            if count.each < 0 and field != "by":
                yield count.clash("each", "This amount can't be negative.", "Write 1 or more.")


class Passive(Step):
    """An effect that holds for a while. It answers the rules' queries, and changes nothing."""

    who: Selector = about("Whom it holds for.", default="self")

    until: Until | None = about(
        "When it ends. Needed in a step; left out in a `passive` list.", default=None
    )
    ends_when: MomentName | None = about(
        "A moment that ends it sooner. Its `my` is the piece in `who`, or `self` if that is a"
        " whole group. A `defeat` moment counts only if the piece does leave the board.",
        default=None,
    )

    @property
    def is_for_self(self) -> bool:
        return self.who == "self"

    @property
    def query(self) -> Live:
        raise NotImplementedError

    @property
    def order(self) -> int:
        return ADD

    def answer(self, value: Any, effect: Live, asked: Live) -> Any:
        raise NotImplementedError

    def name_something(self, context: Live, holder: Live) -> str | None:
        """For a passive that has whoever starts it name something."""
        return None

    def as_passive(self) -> Passive:
        return self

    @property
    def shares_a_sentence(self) -> bool:
        """Whether "and" can follow or precede it with no doubt about what covers what."""
        return not (self.if_ or self.ends_when) and OPEN_ENDED not in self.worded().tags

    def covers(self, effect: Live, asked: Live) -> bool:
        """Whether it holds for the piece and the circumstances that a query is about."""
        raise NotImplementedError
