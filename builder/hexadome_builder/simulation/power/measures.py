"""The measures of a power profile, and how far past the published characters each may go."""

from collections.abc import Mapping
from math import log
from typing import NamedTuple

from hexadome_engine.model.cards import Profile

Values = Mapping[str, float]

_TOP_INITIATIVE = 8
"""Beyond this it hardly goes first any more often."""


class Measure(NamedTuple):
    key: str
    meaning: str
    places: int
    weight: float
    """What one of it adds to `overall`."""
    gap: float
    """The least difference that matters."""
    high: tuple[float, ...] = ()
    """Times the highest published value: from where it stands out, then where it condemns."""
    low: tuple[float, ...] = ()
    """The same, times the lowest."""

    @property
    def label(self) -> str:
        return self.key.capitalize()

    def written(self, value: float) -> str:
        return f"{value:.{self.places}f}"


MEASURES = (
    Measure("damage", "the most in one activation", 1, 0.3, 0.5, (1.15, 1.3)),
    Measure("toughness", "attacks that it takes to frag", 1, 0.55, 0.7, (1.3,), (0.6,)),
    Measure("movement", "hexes in one activation", 0, 0.07, 2, (1.3,), (0.7,)),
    Measure("reach", "hexes to an enemy that it can move and act on", 0, 0.01, 2),
    Measure("control", "enemy activations spoiled in a round", 1, 0.6, 0.4, (1.25, 1.5)),
    Measure("support", "activations gained for its side in a round", 1, 0.5, 0.4, (1.5, 3)),
    Measure("healing", "damage removed in a round", 1, 0.05, 2, (1.5,)),
    Measure("cards", "tactics gained on the rival in a round", 1, 0.3, 0.9, (1.5, 5)),
    Measure("points", "scored by its own abilities in a round", 1, 2, 0.15, (1.25, 1.5)),
    Measure("initiative", "with its skills", 0, 0.06, 3, (1.4,)),
    Measure("attributes", "the four printed numbers, added up", 0, 0, 1, (1.1, 1.15), (0.9, 0.75)),
    Measure("overall", "the middle published character is 100", 0, 0, 5, (1.1, 1.3), (0.88, 0.75)),
)
TO_LOWER = {
    "damage": "raise the attack’s cost, or take a die from it",
    "toughness": "lower its health, or take a die from its defense",
    "movement": "lower its speed",
    "control": "raise the cost, have it roll to succeed, or let it reach one enemy only",
    "support": "raise the cost, or let it help one ally only",
    "healing": "have it heal less, or fewer allies",
    "cards": "have it draw or discard fewer, or only once a game",
    "points": "let it score only once a game, or on a condition that is hard to meet",
    "initiative": "lower its initiative",
    "attributes": "lower its health, speed or initiative",
    "overall": "make it worse at the things that it is best at",
}
TO_RAISE = {
    "toughness": "raise its health, or add a die to its defense",
    "movement": "raise its speed",
    "attributes": "raise its health, speed or energy",
    "overall": "give it a better attack or action, or more speed or health",
}
BY_KEY = {measure.key: measure for measure in MEASURES}


def attributes_of(card: Profile) -> int:
    return min(card.initiative, _TOP_INITIATIVE) + card.speed + card.energy + card.health


def scaled(key: str, value: float) -> float:
    """Each further attack that it survives is worth less, since few characters draw so many."""
    if key == "toughness":
        return log(max(1.0, value))
    return min(value, _TOP_INITIATIVE) if key == "initiative" else value


def worth_of(values: Values) -> float:
    return sum(BY_KEY[key].weight * scaled(key, value) for key, value in values.items())
