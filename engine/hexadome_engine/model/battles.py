"""Tabletop missions and their special rules.

They are printed, and scored from a report. The engine doesn't play them.
"""

from collections.abc import Iterator, Mapping
from typing import Literal

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import FormatId, Range, Text, TraitId
from hexadome_engine.effects.validation import Clause, Misuse, Scope
from hexadome_engine.model.items import Item
from hexadome_engine.model.missions import Mission
from hexadome_engine.model.objectives import UnitFilter, scope_of_form

_FIGURES = ("leadership", "move", "shooting-range")


class TableEffect(Clause):
    """What some units get. Every field that is given must hold."""

    gets: Literal["cover", "securing", "leadership", "move", "shooting-range"] = about(
        "`cover`; `securing`, which holds a marker against any number that lack it; or more of a"
        " characteristic."
    )
    by: int | None = about("How much more.", default=None, minimum=1, maximum=20)
    who: UnitFilter | None = about("What they must be like.", default=None)
    rounds: Range | None = about("The rounds in which it holds.", default=None)
    within: int | None = about("How near a marker they are, in inches.", default=None, minimum=1)
    wholly: bool = about("The whole unit must be that near.", default=False)
    starting: bool = about("It is measured as their movement phase starts.", default=False)
    held_by: TraitId | None = about("The marker is held by a unit with this trait.", default=None)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from self.only_with("by", self.gets in _FIGURES, "for a characteristic")
        if self.gets in _FIGURES and self.by is None:
            yield self.clash("gets", "Nothing says how much more.", "Add `by: 1`.")
        for field in ("wholly", "starting", "held_by"):
            yield from self.only_with(field, self.within is not None, "with `within`")


class TableRule(Clause):
    """A special rule."""

    name: Text = about("The printed name: one text, or one for each language.")
    effects: tuple[TableEffect, ...] = about("What it does.", minimum=1)
    fades: bool = about(
        "Before each round from the second, a die below that round's number ends it.", default=False
    )


class Battle(Item, Clause):
    """A mission for a tabletop wargame."""

    flavor: Text | None = about("A line of colour with no effect on play.", default=None)
    format: FormatId = about("Its format, which has `form: tabletop`.")
    width: int = about("The table's long edge, in inches.", minimum=12, maximum=240)
    depth: int = about("Its short edge.", minimum=12, maximum=240)
    zone_depth: int = about("How far the deployment zones reach from the long edges.", minimum=1)
    rounds: int = about("The game ends after this round.", minimum=1, maximum=20)
    mission: Mission = about("Its markers, objectives and deployment.")
    rules: Mapping[str, TableRule] = about("Special rules, each under an id.", default_factory=dict)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return scope_of_form("tabletop")
