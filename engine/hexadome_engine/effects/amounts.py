"""Amounts: a number, a count of something, or the player's choice."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, get_args

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import SYMBOLS, Attribute, ResourceId, StateId, Symbol
from hexadome_engine.effects.descriptions import phrase_of
from hexadome_engine.effects.letters import NUMBER, number_of
from hexadome_engine.effects.phrases import Argument, Icons, Named, Phrase, say
from hexadome_engine.effects.selectors import Group, Name, no_choice
from hexadome_engine.effects.validation import NO_POINTS, STANDING, Clause, Misuse, Scope

OfPieces = Literal[Attribute, "damage", "token", Symbol]
OfGame = Literal[
    "damage-dealt",
    "movement-spent",
    "action-points",
    "tactic-in-hand",
    "rival-tactic",
    "point",
    "rival-point",
    "round",
]
ATTRIBUTES: dict[str, Attribute] = {name: name for name in get_args(Attribute)}


class Count(Clause):
    """An amount that depends on the game (`per`), or that the player picks (`up-to`)."""

    per: OfPieces | OfGame | Literal["that-much"] | ResourceId | Group | None = about(
        "What is counted: the pieces of a group; an attribute, a resource, `damage`, state"
        " `token`s or a rolled symbol of the piece in `of`; the active character's"
        " `movement-spent` or unspent `action-points`; the `damage-dealt` so far with this action;"
        " each `tactic-in-hand` or `rival-tactic` in hand; each victory `point` or `rival-point`;"
        " the `round`; or `that-much`.",
        default=None,
    )
    of: Name | Group = about(
        "Whose attribute, resource, damage, tokens or symbols.", default="self"
    )
    state: StateId | None = about("Counts only this state's tokens.", default=None)
    to: Name | None = about("Counts only the `damage-dealt` to this piece.", default=None)
    beyond: int | Count | None = about(
        "Counts only those in excess of this number or count.", default=None, minimum=1, maximum=20
    )
    every: int | None = about(
        "Counts one for every so many, rounding down.", default=None, minimum=2, maximum=9
    )
    each: int = about("What each one is worth.", default=1, minimum=-9, maximum=9)
    max: int | None = about("The most that are counted.", default=None, minimum=1, maximum=20)
    up_to: int | None = about("The player picks, up to this.", default=None, minimum=1, maximum=20)
    letter_of: Count | None = None
    """In wording: the count for which this one prints a letter."""

    @property
    def is_plain(self) -> bool:
        """Whether it is just the number of something."""
        return self.each == 1 and not (self.up_to or self.max or self.beyond or self.every)

    @cached_property
    def resource(self) -> str | None:
        """The id of the resource that is counted, if one is."""
        words = (*get_args(OfPieces), *get_args(OfGame), "that-much")
        return self.per if isinstance(self.per, str) and self.per not in words else None

    @property
    def is_of_pieces(self) -> bool:
        return self.per in get_args(OfPieces) or self.resource is not None

    @property
    def is_a_multiple(self) -> bool:
        """Whether it prints as a product, with no "for each"."""
        return self.per == "that-much" and not (self.max or self.beyond or self.every)

    def counting(self) -> Phrase:
        """What follows "for each"."""
        if self.every:
            return say("unit-every", every=self.every, number=self.number())
        if self.beyond is None:
            return self.unit()
        return say("beyond", unit=self.unit(), floor=self.floor()).tagged(self.unit().key)

    def floor(self) -> Argument | None:
        return self.beyond.unit() if isinstance(self.beyond, Count) else self.beyond

    def number(self) -> Phrase:
        """How many there are past `beyond`."""
        return say("excess", unit=self.unit(), floor=self.floor()) if self.beyond else self.unit()

    def unit(self) -> Phrase:
        """One of the things counted, to follow "for each"; the form `number` names their number."""
        if isinstance(self.per, Group):
            return say("unit-pieces", who=phrase_of(self.per))
        if self.per == "that-much":
            return say("unit-number", x=say(NUMBER))
        if self.to:
            return say("unit-damage-dealt-to", to=phrase_of(self.to))
        if self.per in get_args(OfGame):
            return say(f"unit-{self.per}")
        who = phrase_of(self.of)
        if self.resource:
            return say("unit-resource", who=who, resource=Named("resources", self.resource))
        if self.per == "token":
            return say("unit-token", who=who, state=self.state and Named("states", self.state))
        if self.per in ATTRIBUTES:
            return say("unit-attribute", who=who, icon=say(f"value-{self.per}"))
        key = "damage" if self.per == "damage" else "symbol"
        return say(f"unit-{key}", who=who, icon=Icons((str(self.per),)))

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from self.one_of("per", "up_to")
        yield from self.only_with("of", self.is_of_pieces, "for what a piece has")
        yield from self.only_with("to", self.per == "damage-dealt", "with `per: damage-dealt`")
        yield from self.only_with("state", self.per == "token", "with `per: token`")
        yield from plain_count(self, "beyond")
        for field in ("beyond", "every", "each", "max"):
            yield from self.only_with(field, self.per is not None, "with `per`")
        for field in ("per", "of"):
            yield from no_choice(self, field)
        if self.each == 0:
            yield self.clash("each", "This amount is always 0.", "Write 1 or more.")
        if self.up_to and STANDING in scope:
            yield self.clash("up_to", "Nobody picks an amount here.", "Write a number.")
        if self.per == "action-points" and STANDING not in scope:
            yield from self.avoiding(NO_POINTS, scope, "Counting points", "per")
        if self.per == "damage-dealt":
            yield from self.needing("action", scope, "`damage-dealt`", "per")
        if self.per in SYMBOLS:
            yield from self.needing("result", scope, "Counting symbols", "per")
        if self.per in ("movement-spent", "action-points") and STANDING not in scope:
            yield from self.needing("activation", scope, f"`{self.per}`", "per")

    def scope_for(self, field: str, scope: Scope) -> Scope:
        # `of` defaults to `self` even where it isn't read.
        return scope if self.is_of_pieces or field != "of" else scope | {"self"}


Amount = int | Literal["that-much"] | Count
Portion = int | Literal["that-much", "all", "any"] | Count
"""An amount out of what there is; `any` is as many as the player likes."""


def plain_count(clause: Clause, field: str) -> Iterator[Misuse]:
    """Refuses more than a plain number of things, in a field that is only compared."""
    count = getattr(clause, field)
    if isinstance(count, Count) and not count.is_plain:
        message = "This counts plainly, without `up-to`, `beyond`, `every`, `each` or `max`."
        yield clause.clash(field, message, "Keep just `per` and `of`.")


def is_chosen(amount: Portion) -> bool:
    return amount == "any" or (isinstance(amount, Count) and amount.up_to is not None)


def amount_phrase(amount: Portion) -> Argument:
    """For a count, the amount per thing counted: the step adds "for each"."""
    if isinstance(amount, Count) and amount.letter_of:
        return number_of(amount.letter_of)
    if isinstance(amount, Count) and amount.is_a_multiple:
        number = amount_phrase("that-much")
        product = say("multiple", factor=abs(amount.each), number=number).tagged("many")
        return product if abs(amount.each) > 1 else number
    if isinstance(amount, Count):
        return say("up-to", number=amount.up_to).tagged("many") if amount.up_to else amount.each
    return amount if isinstance(amount, int) else say(f"amount-{amount}").tagged("many", amount)
