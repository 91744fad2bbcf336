"""Conditions: the `if` of a step, a switch or a trigger."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Literal

from hexadome_engine.common.spec import Part, about, walk
from hexadome_engine.common.values import SYMBOLS, UNLIMITED, Range, StateId
from hexadome_engine.effects.amounts import Count
from hexadome_engine.effects.descriptions import (
    all_hold,
    any_of,
    bounds_phrase,
    bracketed,
    one_holds,
    phrase_of,
    piece_details,
)
from hexadome_engine.effects.letters import NUMBER
from hexadome_engine.effects.phrases import Argument, Listing, Named, Phrase, say
from hexadome_engine.effects.selectors import Filter, Group, Name, just_one, not_blank
from hexadome_engine.effects.validation import Clause, Misuse, Scope, mentions


class Condition(Clause):
    """Every field that is given must hold."""

    self_: Filter | None = about("`self` is like this.", default=None)
    target: Filter | None = about("The target is like this.", default=None)
    that: Filter | None = about("Whoever the moment is about is like this.", default=None)
    attacker: Filter | None = about("The attacker is like this.", default=None)
    active: Filter | None = about("The active character is like this.", default=None)
    imposer: Filter | None = about("Whoever imposed the state is like this.", default=None)
    chosen: Filter | None = about("The chosen piece is like this.", default=None)
    each: Filter | None = about("The piece in hand in `for-each` is like this.", default=None)
    some: Group | None = about("There is at least one such piece.", default=None)
    none: Group | None = about("There is no such piece.", default=None)
    count: Literal["that-much"] | Count | None = about(
        "A number to test with `is`. With `beyond` another count and `is: 1+`, it is the greater.",
        default=None,
    )
    is_: Range | None = about("The values of `count` that will do, such as 2+.", default=None)
    underdog: bool | None = about("Whether the player's side is the Underdog.", default=None)
    succeeded: bool | None = about("Whether `self` had a success left in this roll.", default=None)
    caused_by: StateId | None = about("The damage comes from this state.", default=None)
    any_of: tuple[Condition, ...] = about("At least one of these holds.", default=(), minimum=2)
    not_: Condition | None = about("This does not hold.", default=None)

    @cached_property
    def waits_for_the_roll(self) -> bool:
        """Whether a switch must judge it during the roll, not at the declaration."""
        names = ("chosen", "each", "that-much")
        return reads_dice(self) or any(mentions([self], name) for name in names)

    @cached_property
    def filters(self) -> list[tuple[Name, Filter]]:
        filters: tuple[tuple[Name, Filter | None], ...] = (
            ("self", self.self_),
            ("target", self.target),
            ("that", self.that),
            ("attacker", self.attacker),
            ("active", self.active),
            ("imposer", self.imposer),
            ("chosen", self.chosen),
            ("each", self.each),
        )
        return [(name, wanted) for name, wanted in filters if wanted]

    def phrase(self) -> Phrase:
        """With its "if" or "unless"."""
        claims, exception = self._claims(), self.not_ and self.not_._statement()
        if exception and isinstance(claims, Listing) and claims.joint != "both":
            claims = bracketed(claims)
        return say("condition", if_=claims, unless=exception)

    def _statement(self) -> Argument | None:
        denied = self.not_ and self.not_._statement()
        return all_hold((self._claims(), denied and say("not-so", claim=bracketed(denied))))

    def _claims(self) -> Argument | None:
        claims = [piece_details(wanted, any_of(name)) for name, wanted in self.filters]
        if self.some:
            claims.append(say("there-is", piece=phrase_of(self.some)))
        if self.none:
            claims.append(say("there-is-no", piece=phrase_of(self.none)))
        if self.count and self.is_:
            claims.append(_number_claim(self.count, self.is_))
        if self.underdog is not None:
            claims.append(say("being-underdog" if self.underdog else "not-underdog"))
        if self.succeeded is not None:
            claims.append(say("succeeded" if self.succeeded else "failed"))
        if self.caused_by:
            claims.append(say("caused-by", state=Named("states", self.caused_by)))
        return all_hold((*claims, one_holds(each._statement() for each in self.any_of)))

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        for name, _ in self.filters:
            field: str = "self_" if name == "self" else name
            yield from self.needing(name, scope, "This condition", field)
            yield from not_blank(self, field)
        if not (self.filters or self.count) and self._statement() is None:
            yield self.clash(None, "This condition says nothing.", "Fill it in or remove it.")
        if (self.count is None) != (self.is_ is None):
            help = "Write both, as in `{count: {per: damage}, is: 2+}`."
            yield self.clash(None, "`count` and `is` go together.", help)
        count = self.count
        if isinstance(count, Count):
            # Two counts are compared by the excess of one over the other.
            compares = isinstance(count.beyond, Count)
            if not (replace(count, beyond=None) if compares else count).is_plain:
                message = "A condition counts plainly, or `beyond` another count."
                yield self.clash("count", message, "Keep just `per` and `of`. Bounds go in `is`.")
        if self.succeeded is not None:
            yield from self.needing("outcome", scope, "`succeeded`", "succeeded")
            yield from self.needing("self", scope, "`succeeded`", "succeeded")
        if self.caused_by:
            yield from self.needing("damage", scope, "`caused-by`", "caused_by")
        for field in ("some", "none"):
            yield from just_one(self, field)


def _number_claim(count: Literal["that-much"] | Count, bounds: Range) -> Phrase:
    if not isinstance(count, Count):
        return say("number-is", number=say(NUMBER), range=bounds_phrase(bounds))
    if count.beyond and bounds in (Range(1, UNLIMITED), Range(0, 0)):
        key = "is-greater" if bounds.low else "is-no-greater"
        return say(key, number=count.unit(), floor=count.floor())
    return say("number-is", number=count.number(), range=bounds_phrase(bounds))


def reads_dice(part: Part) -> bool:
    """Whether anything in it depends on how the dice fell."""
    return any(
        (isinstance(each, Count) and each.per in (*SYMBOLS, "damage-dealt"))
        or (isinstance(each, Condition) and each.succeeded is not None)
        for each in walk(part)
    )
