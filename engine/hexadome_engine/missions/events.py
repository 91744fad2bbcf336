"""The events that a mission is scored from. A played game and a battle report both give them."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Moment = Literal["turn-starts", "turn-ends", "round-ends", "game-ends"]

CENTRE, ENEMY_ZONE, OWN_ZONE = "centre", "enemy-zone", "own-zone"
QUARTERS = tuple(f"quarter-{number}" for number in range(1, 5))


def marker_area(number: int) -> str:
    return f"marker-{number}"


def marker_number(area: str) -> int | None:
    """None for an area that is no marker."""
    kind, _, number = area.partition("-")
    return int(number) if kind == "marker" else None


def seats_of(side: int) -> tuple[int, int]:
    return 2 * side, 2 * side + 1


def side_of(seat: int) -> int:
    return seat // 2


def partner_of(seat: int) -> int:
    return seat ^ 1


class Unit(NamedTuple):
    """A character or a tabletop unit, as printed. As an event: it joins the game."""

    name: str
    seat: int
    health: int
    traits: frozenset[str] = frozenset()
    captain: bool = False
    models: int = 1
    power: int = 0
    made_of: tuple[str, ...] = ()
    """The unit that it split from, or those that merged into it."""


class Pick(NamedTuple):
    seat: int
    objective: str
    named: tuple[str, ...] = ()


class RoundStarts(NamedTuple):
    round: int


class Hit(NamedTuple):
    """Damage to a unit, or its loss of models."""

    seat: int | None
    """The enemy player who dealt it, if one did."""
    victim: str
    damage: int = 0
    """Capped at the health that the unit had left."""
    models: int = 0
    destroyed: bool = False
    fled: bool = False
    """These models were lost to morale, so the credit goes by its earlier casualties."""


class UnitPosition(NamedTuple):
    """Where a unit is. It can be in several areas at once."""

    unit: str
    area: str
    distance: int = 0
    wholly: bool = True


class TableSnapshot(NamedTuple):
    """The units' positions and the markers' holders, at a moment when objectives are checked."""

    moment: Moment
    side: int | None
    """Whose turn starts or ends."""
    positions: tuple[UnitPosition, ...]
    holders: Mapping[int, int]
    """The side that holds each marker, by the marker's number."""
    attackers: frozenset[str] = frozenset()
    """The units that have attacked in the turn."""


class Claim(NamedTuple):
    """A player takes a waiting point. Its enemies may then be closed to other secondaries."""

    seat: int
    objective: str


class Keep(NamedTuple):
    """A player reserves a unit for one secondary, so that the side's others don't use it up."""

    seat: int
    objective: str
    unit: str


class Borrow(NamedTuple):
    """A player counts the partner's part in the latest hit or snapshot as their own."""

    seat: int


class Bonus(NamedTuple):
    """Points from a card or a scenario's own rule."""

    seat: int
    source: str
    points: int


class End(NamedTuple):
    """The game is over. It follows the last snapshot."""

    stone_die: int | None


MissionEvent = Unit | Pick | RoundStarts | Hit | TableSnapshot | Claim | Keep | Borrow | Bonus | End

STONE = "stone"


class Award(NamedTuple):
    """Points, and the reason for them."""

    round: int
    side: int
    seat: int | None
    """None for what the side earns as a whole."""
    source: str
    """The id of the objective, or of the card that gave a bonus, or `STONE`."""
    points: int
    rule: int | None = None
    """The rule's index in the objective's `scoring`."""
    units: tuple[str, ...] = ()
    markers: tuple[int, ...] = ()
    borrowed: bool = False
