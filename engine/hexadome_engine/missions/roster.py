"""The units of a mission: which of them an objective is about, and which a player may name."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from hexadome_engine.common.values import UNLIMITED, Range, short_id
from hexadome_engine.missions.events import Unit, side_of
from hexadome_engine.model.cards import Character
from hexadome_engine.model.library import Library
from hexadome_engine.model.objectives import Naming, Objective, Trait, UnitFilter


class Roster:
    def __init__(self) -> None:
        self.units: dict[str, Unit] = {}
        self._parts: dict[str, set[str]] = {}
        self._origins: dict[str, set[str]] = {}

    def add(self, unit: Unit) -> None:
        self.units[unit.name] = unit
        self._origins[unit.name] = {unit.name}.union(*map(self.origins, unit.made_of))
        for earlier in self._origins[unit.name] - {unit.name}:
            self._parts[earlier] = self._parts.get(earlier, set()) - {*unit.made_of} | {unit.name}

    def side(self, name: str) -> int:
        return side_of(self.units[name].seat)

    def parts(self, name: str) -> set[str]:
        """What a unit is now, after any splits and merges."""
        return self._parts.get(name) or {name}

    def origins(self, name: str) -> set[str]:
        """A unit, and every unit that went into it."""
        return self._origins[name]

    def fits(self, name: str, wanted: UnitFilter | None, named: Collection[str] = ()) -> bool:
        if wanted is None:
            return True
        unit = self.units[name]
        figures = (
            (wanted.health, unit.health),
            (wanted.power, unit.power),
            (wanted.models, unit.models),
        )
        return (
            (name in named or not wanted.named)
            and wanted.captain in (None, unit.captain)
            and (not wanted.with_ or not unit.traits.isdisjoint(wanted.with_))
            and unit.traits.isdisjoint(wanted.without)
            # An open range such as `7+` stops at UNLIMITED, and a tabletop figure need not.
            and all(span is None or span.covers(min(n, UNLIMITED)) for span, n in figures)
            and not (wanted.toughest and unit.health < self._most_health(side_of(unit.seat)))
        )

    def nameable(self, seat: int, naming: Naming) -> list[str]:
        """Whom a player could name, `traits` aside."""
        return [
            unit.name
            for unit in self.units.values()
            if (unit.seat == seat if naming.own else side_of(unit.seat) != side_of(seat))
            and self.fits(unit.name, naming.of)
        ]

    def _most_health(self, side: int) -> int:
        return max(unit.health for unit in self.units.values() if side_of(unit.seat) == side)


def unit_of(name: str, seat: int, card: Character, captain: bool, library: Library) -> Unit:
    traits = frozenset(id for id, trait in library.traits.items() if has_trait(card, trait))
    return Unit(name, seat, card.health, traits, captain)


def has_trait(card: Character, trait: Trait) -> bool:
    reaches = [attack.range.high for attack in card.attacks.values() if attack.range]
    tests: list[tuple[Range | None, list[int]]] = [
        (trait.initiative, [card.initiative]),
        (trait.speed, [card.speed]),
        (trait.energy, [card.energy]),
        (trait.health, [card.health]),
        (trait.attacks, [len(card.attacks)]),
        (trait.reach, reaches),
    ]
    verdicts = [any(map(span.covers, figures)) for span, figures in tests if span]
    return bool(verdicts) and all(verdicts)


class NamingFault(NamedTuple):
    message: str
    help: str
    takes_nobody: bool = False
    """Whether the only fix is to name no unit at all."""


def naming_fault(
    roster: Roster, seat: int, objective: Objective, named: Sequence[str]
) -> NamingFault | None:
    """Naming fewer units than allowed is no fault, as it harms only the player."""
    naming, title = objective.names, f"`{short_id(objective.id)}`"
    if naming is None:
        message = f"Nobody is named for {title}."
        return NamingFault(message, "Write `[]`.", takes_nobody=True) if named else None
    allowed = [
        name
        for name in roster.nameable(seat, naming)
        if not (naming.traits and roster.units[name].traits.isdisjoint(naming.traits))
    ]
    choices = f"Pick among these: {', '.join(allowed)}." if allowed else "Nobody fits: write `[]`."
    if illegal := [name for name in named if name not in allowed]:
        message = f"`{illegal[0]}` can't be named for {title}."
        return NamingFault(message, choices, takes_nobody=not allowed)
    if allowed and not named:
        return NamingFault(f"Somebody has to be named for {title}.", choices)
    if len(set(named)) < len(named) or len(named) > naming.count:
        return NamingFault(f"{title} takes {naming.count} at most, all different.", "Remove one.")
    options = {n: [t for t in naming.traits if t in roster.units[n].traits] for n in named}
    if naming.traits and len(matching(options)) < len(named):
        message = f"Each one named for {title} needs a different trait, and these have too few."
        return NamingFault(message, "Replace or remove one of those that share a trait.")
    return None


def matching(options: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """A maximum bipartite matching: as many keys as possible, each with a different option."""
    holders: dict[str, str] = {}

    def place(key: str, tried: set[str]) -> bool:
        for option in options[key]:
            if option not in tried:
                tried.add(option)
                if option not in holders or place(holders[option], tried):
                    holders[option] = key
                    return True
        return False

    for key in options:
        place(key, set())
    return {key: option for option, key in holders.items()}
