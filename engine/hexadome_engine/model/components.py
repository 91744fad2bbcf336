"""Dice, boards, and the tokens that go on characters and hexes."""

from collections.abc import Iterator, Mapping
from typing import Literal

from hexadome_engine.common.spec import Part, about
from hexadome_engine.common.values import Coord, Pool, Symbol, Text
from hexadome_engine.effects.abilities import SELF, FreeAction, FreeAttack, Worded
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.effects.validation import STANDING, Misuse, Scope
from hexadome_engine.model.items import COLOUR, Card, Item, WithIcon


class Die(Item):
    """A die and its faces."""

    letter: Text = about("The letter on its icon, so that it can be told apart without colour.")
    colour: str = about("Its colour, as '#RRGGBB'.", pattern=COLOUR)
    faces: tuple[tuple[Symbol, ...], ...] = about(
        "The symbols on each face; [] is a blank.", minimum=2, maximum=20
    )


class Zone(Part):
    """A hex and its six neighbours."""

    centre: Coord = about("The zone's middle hex.")
    opposite: str | None = about(
        "The zone across the board. Teams start in two deployment zones that name each other.",
        default=None,
    )
    deployment: bool = about(
        "Makes a zone with no `opposite` a deployment zone, in which no team starts.", default=False
    )

    @property
    def is_deployment(self) -> bool:
        return self.deployment or self.opposite is not None


class Board(Item):
    """A hexagonal arena."""

    radius: int = about("The board is every hex this near to 0,0.", minimum=2, maximum=15)
    blocked: tuple[Coord, ...] = about("Hexes that stop sight and movement.", default=())
    zones: Mapping[str, Zone] = about("The zones, each under an id.")


class StateSide(Worded):
    """What a token does while this side is up. `self` is whoever has the token."""

    id: str = ""
    passive: tuple[Step, ...] = about("Effects that hold all the while.", default=())
    triggers: tuple[Trigger, ...] = about("Effects that happen at a moment.", default=())

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return scope | SELF | ({STANDING, "active"} if field == "passive" else set())


class State(WithIcon, Worded):
    """A two-sided token that is imposed on a character."""

    red: StateSide | None = about("The side on which it arrives.", default=None)
    blue: StateSide | None = about("The side to which it turns.", default=None)
    stacks: bool = about("Whether a character can have more than one.", default=False)
    on_turning: tuple[Step, ...] = about("What happens when a token turns blue.", default=())
    leaves: Literal["when-blue", "on-turning"] = about(
        "`when-blue` spends an activation on its blue side; `on-turning` leaves as it turns.",
        default="when-blue",
    )

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return SELF | {"imposer"}

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from self.only_with("blue", self.leaves == "when-blue", "for a token that stays")


class Resource(WithIcon):
    """Something that a character or minion gathers and spends, such as ammunition or rage."""

    cap: int = about("The most that one piece can have.", minimum=1, maximum=20)
    lost_when_fragged: bool = about(
        "Whether a character loses it all in the infirmary. Otherwise it lasts.", default=False
    )
    prints_as: Literal["tokens", "track"] = about(
        "How players count it: with `tokens`, or with a marker on a `track`.", default="tokens"
    )


class Terrain(WithIcon, Worded):
    """A token that lies on a hex, or an obstacle that fills one."""

    obstacle: bool = about(
        "An obstacle stops movement, gives cover, and can be targeted and displaced.", default=False
    )
    blocked: bool = about("Whether its hex is a blocked hex in every way.", default=False)
    face_down: bool = about(
        "Whether it is put face down. It then does nothing until an enemy is within its `reach`,"
        " and only its owner knows what it is.",
        default=False,
    )
    stops_sight: bool = about("Whether it breaks lines of sight.", default=False)
    fades: bool = about("Whether it turns in Recovery and leaves at the next one.", default=False)
    occupant: StateSide | None = about("What it does to whoever stands in it.", default=None)
    reach: int = about(
        "How far from its hex `occupant` works, with or without sight.",
        default=0,
        minimum=0,
        maximum=9,
    )

    @property
    def fills_its_hex(self) -> bool:
        return self.obstacle or self.blocked

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return frozenset({"imposer", "terrain"})

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from self.one_of("obstacle", "blocked", "face_down", optional=True)
        yield from self.only_with("stops_sight", not self.blocked, "without `blocked`")
        if self.blocked and not self.reach:
            yield from self.only_with("occupant", False, "with a `reach`, as nobody stands in it")
        for field in ("fades", "occupant"):
            yield from self.only_with(field, not self.obstacle, "for what is not an obstacle")
        yield from self.only_with("reach", self.occupant is not None, "with `occupant`")


class Minion(Card):
    """A piece that an effect puts on the board. It neither activates, scores nor yields a frag."""

    health: int = about("The damage that removes it.", minimum=1, maximum=99)
    defense: Pool = about("What it rolls when attacked.")
    attacks: Mapping[str, FreeAttack] = about(
        "The attacks that `perform` can tell it to make, each under an id.", default_factory=dict
    )
    actions: Mapping[str, FreeAction] = about("Its other actions, likewise.", default_factory=dict)
    skills: Mapping[str, Skill] = about("Its skills, each under an id.", default_factory=dict)
