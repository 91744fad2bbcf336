"""The plain values that content is made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, NewType, get_args

# References. The loader turns what the author wrote into `pack/id`.
ActionId = NewType("ActionId", str)
BattleId = NewType("BattleId", str)
BoardId = NewType("BoardId", str)
CharacterId = NewType("CharacterId", str)
DieId = NewType("DieId", str)
EditionId = NewType("EditionId", str)
FormatId = NewType("FormatId", str)
MinionId = NewType("MinionId", str)
ObjectiveId = NewType("ObjectiveId", str)
ResourceId = NewType("ResourceId", str)
ScenarioId = NewType("ScenarioId", str)
StateId = NewType("StateId", str)
StratagemId = NewType("StratagemId", str)
TacticId = NewType("TacticId", str)
TerrainId = NewType("TerrainId", str)
TraitId = NewType("TraitId", str)

AbilityKey = NewType("AbilityKey", str)
"""The key of some character's attack, action or skill, or a common action's id. Kept as written."""

Symbol = Literal["success", "block", "special", "critical-success", "critical-block"]
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)

Pool = tuple[Symbol | DieId, ...]
"""Dice and fixed symbols."""

RollKind = Literal["attack", "defense", "action", "agility", "brawn"]

Until = Literal[
    "roll-ends",
    "action-ends",
    "activation-ends",
    "comparison-ends",
    "turn-ends",
    "round-ends",
    "my-next-activation",
    "game-ends",
]

Means = Literal["actions", "switches", "tactics", "skills"]
"""What an effect is part of. An attack is an action."""
Attribute = Literal["initiative", "speed", "energy", "health"]

DIE_SIDES = 6
"""Of the plain die that a mission's tables are read with."""

UNLIMITED = 99
"""The top of an open range such as `2+`; further than any board reaches."""


class Range(NamedTuple):
    """Written `2-5`, `1` or `2+`."""

    low: int
    high: int

    def covers(self, number: int) -> bool:
        return self.low <= number <= self.high


class Coord(NamedTuple):
    """A hex in axial coordinates, written `q,r` or `[q, r]`."""

    q: int
    r: int

    def __str__(self) -> str:
        return f"{self.q},{self.r}"


@dataclass(frozen=True)
class Text:
    """An author's words. A plain string is stored under "" and serves every language."""

    by_language: Mapping[str, str]

    def in_language(self, language: str) -> str:
        for code in (language, "", "en"):
            if code in self.by_language:
                return self.by_language[code]
        return next(iter(self.by_language.values()))


@lru_cache(maxsize=4096)
def short_id(full_id: str) -> str:
    """`core/gata` gives `gata`."""
    return full_id.rpartition("/")[2]
