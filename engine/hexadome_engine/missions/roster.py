"""The units of a mission, and which of them an objective is about."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from hexadome_engine.common.values import UNLIMITED, Range
from hexadome_engine.missions.events import Unit, side_of

if TYPE_CHECKING:
    from hexadome_engine.model.cards import Character
    from hexadome_engine.model.library import Library
    from hexadome_engine.model.objectives import Naming, Trait, Units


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

    def fits(self, name: str, wanted: Units | None, named: Collection[str] = ()) -> bool:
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
            and not (wanted.toughest and any(e.health > unit.health for e in self._beside(unit)))
        )

    def nameable(self, seat: int, naming: Naming) -> list[str]:
        """Whom a player could name, `traits` aside."""
        return [
            unit.name
            for unit in self.units.values()
            if (unit.seat == seat if naming.own else side_of(unit.seat) != side_of(seat))
            and self.fits(unit.name, naming.of)
        ]

    def _beside(self, unit: Unit) -> Iterator[Unit]:
        return (each for each in self.units.values() if side_of(each.seat) == side_of(unit.seat))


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
