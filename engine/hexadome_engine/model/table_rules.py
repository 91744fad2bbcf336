"""A tabletop mission's special rules. They are printed from these fields, and never played."""

from collections.abc import Iterator
from typing import Literal

from hexadome_engine.common.spec import about, part
from hexadome_engine.common.values import Range, Text, TraitId
from hexadome_engine.effects.validation import Clause, Misuse, Scope
from hexadome_engine.model.objectives import Units

_FIGURES = ("leadership", "move", "shooting-range")


@part
class TableEffect(Clause):
    """What some units get. Every field that is given must hold."""

    gets: Literal["cover", "securing", "leadership", "move", "shooting-range"] = about(
        "`cover`; `securing`, which holds a marker against any number that lack it; or more of a"
        " characteristic."
    )
    by: int | None = about("How much more.", default=None, minimum=1, maximum=20)
    who: Units | None = about("What they must be like.", default=None)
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


@part
class TableRule(Clause):
    """A special rule."""

    name: Text = about("The printed name: one text, or one for each language.")
    effects: tuple[TableEffect, ...] = about("What it does.", minimum=1)
    fades: bool = about(
        "Before each round from the second, a die below that round's number ends it.", default=False
    )


@part
class Lighting(Clause):
    """A marker that burns until the player's next movement phase."""

    within: int = about("How near the model that lights it must be, in inches.", minimum=1)
    while_: Text | None = about("The name of a special rule that must still hold.", default=None)
    burns_within: int = about("Units this near suffer as a movement phase ends.", minimum=1)
    die: int = about("The sides of the die that gives their mortal wounds.", minimum=2, maximum=20)
