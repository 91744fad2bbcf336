"""Objectives: what earns points in a mission, on the HexaDome or at a wargame's table."""

from collections.abc import Iterator
from typing import Literal

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import ObjectiveId, Range, TraitId
from hexadome_engine.effects.abilities import SELF
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.validation import STANDING, Clause, Misuse, Scope
from hexadome_engine.model.items import Card, Item

Form = Literal["hexadome", "tabletop"]
FORM = "`hexadome`, which the engine plays, or `tabletop`, which is scored from a report."

Checkpoint = Literal["my-turn-starts", "my-turn-ends", "round-ends", "game-ends"]

_DEEDS = ("damage", "frags", "models")
_TABLETOP = "tabletop"
"""In a scope: this is part of a tabletop item."""


def scope_of_form(form: Form) -> Scope:
    return frozenset({_TABLETOP} if form == "tabletop" else ())


class Trait(Item):
    """A word that objectives sort characters by.

    A character has it when its printed card fits every field given. With none given it is a
    tabletop keyword, which only an army list can give.
    """

    initiative: Range | None = about("Its initiative, such as 6+.", default=None)
    speed: Range | None = about("Its speed.", default=None)
    energy: Range | None = about("Its energy.", default=None)
    health: Range | None = about("Its health.", default=None)
    attacks: Range | None = about("How many attacks of its own it has.", default=None)
    reach: Range | None = about("The longest range of one of its own attacks.", default=None)


class UnitFilter(Clause):
    """Which characters, or tabletop units, count. Every field that is given must hold."""

    named: bool = about("The player named it for this objective.", default=False)
    captain: bool | None = about("Whether it is a captain, or a tabletop warlord.", default=None)
    with_: tuple[TraitId, ...] = about("It has one of these traits.", default=())
    without: tuple[TraitId, ...] = about("It has none of these traits.", default=())
    health: Range | None = about("Its printed health, or each model's wounds.", default=None)
    toughest: bool = about("Nobody on its side has more printed health.", default=False)
    power: Range | None = about("Tabletop: its power level.", default=None)
    models: Range | None = about("Tabletop: how many models it starts with.", default=None)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        for field in ("power", "models"):
            yield from self.only_with(field, _TABLETOP in scope, "with `form: tabletop`")
        yield from self.only_with("named", "named" in scope, "in the rules of what has `names`")
        if set(self.with_) & set(self.without):
            message = "A trait is both asked for and ruled out."
            yield self.clash("without", message, "Remove it from one of the two lists.")


class Naming(Clause):
    """The characters or units that a player names on picking an objective."""

    count: int = about("How many, if there are enough that fit.", default=1, minimum=1, maximum=9)
    own: bool = about("Whether they are the player's own, and not enemies.", default=False)
    of: UnitFilter | None = about("What they must be like.", default=None)
    traits: tuple[TraitId, ...] = about(
        "Each is named for a different one of these traits, which it must have.", default=()
    )
    passive: tuple[Step, ...] = about("Effects that hold for each one named.", default=())
    exposed: bool = about("Tabletop: no rule keeps them from being targeted.", default=False)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return SELF | {STANDING, "active"} if field == "passive" else scope

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from self.only_with("exposed", _TABLETOP in scope, "with `form: tabletop`")
        yield from self.only_with("passive", _TABLETOP not in scope, "on the HexaDome")
        yield from self.only_with("passive", self.own, "for the player's `own` characters")
        if 0 < len(set(self.traits)) < self.count:
            message = f"There are too few traits to name {self.count}, each for a different one."
            yield self.clash("traits", message, "List more traits, or lower `count`.")


class ObjectiveRule(Clause):
    """One way to earn an objective's points.

    With no `when` it keeps a running count of deeds, and pays as they are done. With a `when` it
    looks at the table at that moment.
    """

    points: int = about("The points earned.", default=1, minimum=1, maximum=20)
    count: Literal["damage", "frags", "models", "markers", "characters", "quarters"] = about(
        "What is counted. Deeds: `damage` dealt to enemies, `frags` (units destroyed) and, on the"
        " tabletop, `models` destroyed. Positions: `markers` held, `characters` (units) `in` an"
        " area, and `quarters` that each hold a different one."
    )
    of: UnitFilter | None = about(
        "Whom the deeds must be done to, or who must be there.", default=None
    )
    per: int = about("How many deeds each payment takes.", default=1, minimum=1, maximum=99)
    once_per: Literal["turn", "round", "enemy", "game"] | None = about(
        "A limit on a running count. With `turn` or `round`, the deeds must fall in the same one.",
        default=None,
    )
    when: Checkpoint | None = about("The moment at which it looks.", default=None)
    is_: Literal["any", "more", "each"] = about(
        "When it pays at that moment: for `any`, for `more` than the rival, or for `each` one.",
        default="any",
    )
    at_least: int = about("How many `any` takes.", default=1, minimum=1, maximum=9)
    in_: Literal["centre", "marker", "held-marker", "enemy-zone", "own-zone"] | None = about(
        "Where `characters` must be.", default=None
    )
    within: int | None = about(
        "How near the centre or the marker, in hexes or inches.", default=None, minimum=0
    )
    wholly: bool = about("Tabletop: the whole unit must be there.", default=False)
    throughout: bool = about("They must also have begun the turn there.", default=False)
    idle: bool = about("They must not have attacked in the turn.", default=False)
    partner_too: bool = about(
        "Whether the partner's deeds and characters count as well. In a primary they always do.",
        default=False,
    )
    rounds: Literal["last"] | Range | None = about(
        "The rounds in which it counts. Leave out for all.", default=None
    )

    @property
    def counts_deeds(self) -> bool:
        return self.count in _DEEDS

    def scope_for(self, field: str, scope: Scope) -> Scope:
        # `is: each` is a plain word. Without this it would be refused as `for-each`'s `each`.
        return scope | {"each"} if field == "is_" else scope

    def holds_in(self, round: int, last: int) -> bool:
        if isinstance(self.rounds, Range):
            return self.rounds.covers(round)
        return self.rounds is None or round == last

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        if self.count == "models" and _TABLETOP not in scope:
            yield self.clash("count", "The HexaDome has no models to count.", "Write `frags`.")
        if self.when is None and not self.counts_deeds:
            message = f"Nothing says when the {self.count} are counted."
            yield self.clash(None, message, "Add a `when`, such as `when: round-ends`.")
        elif self.when and self.counts_deeds:
            yield from self._misuses_of_deeds_at_a_moment(scope)
        for field in ("per", "once_per"):
            yield from self.only_with(field, self.when is None, "in a rule with no `when`")
        yield from self.only_with("is_", self.when is not None, "with `when`")
        takes_any = self.when is not None and self.is_ == "any"
        yield from self.only_with("at_least", takes_any, "with `when` and `is: any`")
        yield from self.only_with("rounds", self.when != "game-ends", "before the game ends")
        yield from self.only_with("partner_too", "primary" not in scope, "in a secondary")
        yield from self._misuses_of_positions(scope)
        if self.once_per == "enemy" and self.per > 1:
            message = "With `once-per: enemy`, each enemy counts as one deed."
            yield self.clash("per", message, "Remove `per` or `once-per`.")
        if self.of and self.of.named:
            yield from self._misuses_of_names(scope)

    def _misuses_of_deeds_at_a_moment(self, scope: Scope) -> Iterator[Misuse]:
        if self.when == "my-turn-starts":
            message = "Nothing has been done yet as a turn starts."
            yield self.clash("when", message, "Write `my-turn-ends`.")
        elif not scope & {"primary", "starred"}:
            message = "An unstarred secondary has to tell which enemies it has used up."
            help = "Remove `when` and write `once-per: round`, or make it `starred`."
            yield self.clash("when", message, help)

    def _misuses_of_positions(self, scope: Scope) -> Iterator[Misuse]:
        placed = self.count == "characters"
        yield from self.only_with("in_", placed, "with `count: characters`")
        if placed and self.in_ is None:
            yield self.clash(None, "Nothing says where they must be.", "Add an `in`.")
        measured = self.in_ in ("centre", "marker", "held-marker")
        yield from self.only_with("within", measured, "near the centre or a marker")
        if measured and self.within is None:
            yield self.clash("in_", "Nothing says how near.", "Add `within: 1`, or another figure.")
        yield from self.only_with("wholly", placed and _TABLETOP in scope, "for tabletop units")
        for field in ("throughout", "idle"):
            fits = placed and self.when == "my-turn-ends"
            yield from self.only_with(field, fits, "for `characters` at `my-turn-ends`")
        if self.count == "quarters" and self.at_least > 4:
            yield self.clash("at_least", "There are only four quarters.", "Write 4 or less.")

    def _misuses_of_names(self, scope: Scope) -> Iterator[Misuse]:
        if "named" in scope and self.counts_deeds == ("named-own" in scope):
            message = "Deeds are done to enemies, and positions are held by the player's own."
            yield self.clash("of", message, "Change `own` under `names`, or remove `named`.")
        if self.is_ == "more":
            message = "The rival has named nobody for this objective, so has nothing to compare."
            yield self.clash("is_", message, "Write `any` or `each`.")


class Objective(Card, Clause):
    """A mission's primary points, or a secondary that a player can pick in any mission."""

    form: Form = about(FORM, default="hexadome")
    primary: bool = about(
        "A primary is scored by the whole side, in the missions that list it.", default=False
    )
    starred: bool = about(
        "An enemy can score for only one of a side's secondaries that are not starred.",
        default=False,
    )
    max: int | None = about("The most that it is worth.", default=None, minimum=1, maximum=99)
    names: Naming | None = about("Whom the player names on picking it.", default=None)
    scoring: tuple[ObjectiveRule, ...] = about("Every rule that holds pays.", minimum=1, maximum=9)
    claimed: bool = about(
        "Whether its deeds wait until the player claims them, or the game ends.", default=False
    )
    bars: tuple[ObjectiveId, ...] = about(
        "Whoever has scored for this one can no longer score for these.", default=()
    )
    copies: int = about("How many of it the pack prints.", default=1, minimum=1, maximum=20)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        flags = {
            "primary": self.primary,
            "starred": self.starred,
            "named": self.names and field == "scoring",
            "named-own": self.names and self.names.own,
        }
        return scope_of_form(self.form) | {flag for flag, holds in flags.items() if holds}

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        for field in ("starred", "names", "claimed", "bars"):
            yield from self.only_with(field, not self.primary, "in a secondary")
        running = any(rule.when is None for rule in self.scoring)
        yield from self.only_with("claimed", running, "with a rule that has no `when`")
        if self.names and not any(rule.of and rule.of.named for rule in self.scoring):
            message = "No rule is about those who are named."
            yield self.clash("names", message, "Add `of: {named: true}` to a rule.")
        if self.id in self.bars:
            yield self.clash("bars", "An objective can't bar itself.", "Write `once-per: enemy`.")
