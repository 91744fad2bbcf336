"""Team play: the format that seats four players, stratagems, and what a mission adds."""

from collections.abc import Iterator
from typing import Literal

from hexadome_engine.common.spec import Part, about, written_fields
from hexadome_engine.common.values import DIE_SIDES, Coord, ObjectiveId, StratagemId, Text
from hexadome_engine.effects.abilities import SELF
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.effects.validation import Clause, Misuse, Scope
from hexadome_engine.model.items import Card, Item
from hexadome_engine.model.objectives import FORM, Form, scope_of_form


class Format(Item, Clause):
    """Two against two: what each player brings, and what partners can't both have."""

    form: Form = about(FORM, default="hexadome")
    characters: int | None = about("Each player's characters.", default=None, minimum=1, maximum=3)
    lend_characters: int = about(
        "How many of those places a player can lend to the partner.", default=0, minimum=0
    )
    lend_points: int = about("Tabletop: army points that can be lent.", default=0, minimum=0)
    lend_power: int = about("Tabletop: power that can be lent instead.", default=0, minimum=0)
    command_points: int | None = about(
        "What each player starts with. Leave out if each army list says.",
        default=None,
        minimum=0,
        maximum=20,
    )
    unshared: tuple[Literal["characters", "tactics", "relics", "secondaries"], ...] = about(
        "What partners can't both take: one of the `characters` (named ones, on the tabletop),"
        " character `tactics` of one name, `relics` (within a faction) or `secondaries`.",
        default=(),
    )
    enter_at_home: bool = about(
        "Whether a benched character enters only in its side's deployment zone.", default=False
    )

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        tabletop = self.form == "tabletop"
        for field in ("characters", "lend_characters", "enter_at_home"):
            yield from self.only_with(field, not tabletop, "on the HexaDome")
        for field in ("lend_points", "lend_power"):
            yield from self.only_with(field, tabletop, "with `form: tabletop`")
        if (absent := "tactics" if tabletop else "relics") in self.unshared:
            message = f"There are no {absent} in this form of the game."
            yield self.clash("unshared", message, f"Remove `{absent}`.")
        if not tabletop and self.characters is None:
            message = "Nothing says how many characters a player has."
            yield self.clash(None, message, "Add `characters: 2`.")
        elif self.characters and self.lend_characters >= self.characters:
            message = "A player has to keep at least one character."
            yield self.clash("lend_characters", message, f"Write {self.characters - 1} or less.")


class Lighting(Clause):
    """A marker that burns until the player's next movement phase."""

    within: int = about("How near the model that lights it must be, in inches.", minimum=1)
    while_: Text | None = about("The name of a special rule that must still hold.", default=None)
    burns_within: int = about("Units this near suffer as a movement phase ends.", minimum=1)
    die: int = about("The sides of the die that gives their mortal wounds.", minimum=2, maximum=20)


class Stratagem(Trigger, Card):
    """Something that any player can spend command points on, as often as they can pay."""

    form: Form = about(FORM, default="hexadome")
    cost: int = about("Its price in command points.", minimum=1, maximum=9)
    borrows: bool = about(
        "In place of a `when`: the partner's deed counts for the player's own secondaries too.",
        default=False,
    )
    lights: Lighting | None = about("Tabletop: it sets a marker alight.", default=None)
    copies: int = about("How many of it the pack prints.", default=1, minimum=1, maximum=20)

    @property
    def is_automatic(self) -> bool:
        return False

    def scope_for(self, field: str, scope: Scope) -> Scope:
        if field == "lights":
            return scope_of_form(self.form)
        return super().scope_for(field, SELF if self.moment.whose == "my" else frozenset())

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from self.one_of("when", "borrows", "lights")
        yield from self.only_with("lights", self.form == "tabletop", "with `form: tabletop`")
        yield from self.only_with("when", self.form == "hexadome", "on the HexaDome")
        if self.when:
            yield from super().misuses(scope)
            yield from self.only_with("may", False, "on a skill: a stratagem is already a choice")
            yield from self.only_with("once_per", self.moment.whose == "my", "at a `my` moment")
            return
        for field in written_fields(Trigger):
            yield from self.only_with(field.name, False, "with `when`")


class LayoutRow(Part):
    """A row of the table that says where the sides deploy."""

    die: tuple[int, ...] = about("The results that give it.", minimum=1)
    zone: str = about("One of the two deployment zones; its opposite is the other.")


class StoneRow(Part):
    """A row of the table that says where the stone is."""

    die: tuple[int, ...] = about("The results that give it.", minimum=1)
    markers: tuple[int, ...] = about("The markers that have a piece of it, from 1.", minimum=1)
    points: int = about("What holding each of them is worth.", minimum=1, maximum=20)


class Mission(Part):
    """What makes a team game a mission: markers, objectives, and how it begins and ends."""

    markers: tuple[Coord, ...] = about(
        "Where each marker is, in order: hexes, or inches from the table's centre.",
        default=(),
        maximum=12,
    )
    hold_within: int = about(
        "The side with more characters this near to a marker holds it.",
        default=1,
        minimum=0,
        maximum=20,
    )
    primaries: tuple[ObjectiveId, ...] = about("The objectives that both sides have.", default=())
    secondaries: int = about("How many each player picks.", default=0, minimum=0, maximum=4)
    stratagems: tuple[StratagemId, ...] = about("Those that can be used.", default=())
    layouts: tuple[LayoutRow, ...] = about(
        "The die's table of deployment zones. Leave out to pick among all of them.", default=()
    )
    deploy_by: Literal["player", "character", "side"] = about(
        "What the sides take turns to deploy, starting with the one that didn't pick its zone.",
        default="character",
    )
    steal_on: int | None = about(
        "If a side chooses to go first, the other steals that with a die of this or more.",
        default=None,
        minimum=2,
        maximum=DIE_SIDES,
    )
    stone: tuple[StoneRow, ...] = about("The die's table for the stone, at the end.", default=())
