"""The questions that the rules put to passive effects, each with the type of its answer."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Generic, Literal, NamedTuple, TypeVar, get_args

from hexadome_engine.common.values import Attribute, Pool, RollKind
from hexadome_engine.effects.abilities import Action, ActionFilter, Extension, Switch
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.state.pieces import Piece

T = TypeVar("T")


class Query(Generic[T]):
    def __init__(self, event: str = "") -> None:
        self.event = event
        """For granted triggers, the event that they answer."""

    def __deepcopy__(self, memo: object) -> Query[T]:
        return self


class Cause(NamedTuple):
    """The effect that is dealing damage, or picking a piece."""

    means: frozenset[str]
    is_first: bool = True
    """Whether that action, tactic or skill has yet to damage the piece."""


AN_ACTION = Cause(frozenset({"actions"}))


class Obligation(NamedTuple):
    """An action that a character has to perform, if it can."""

    action: ActionFilter | None
    suits: Callable[[Piece], bool] | None
    """Which targets will do."""
    is_exclusive: bool
    """Whether it rules other actions out, and not just ending the activation."""


class Asked(NamedTuple):
    """Whom a query is about, and in what circumstances."""

    piece: Piece
    other: Piece | None
    action: Action | None
    roll: RollKind | None
    cause: Cause | None = None


Figure = Literal[
    Attribute, "presence", "cost", "min-range", "max-range", "damage-dealt", "damage-taken"
]
Deed = Literal[
    "spend-movement",
    "disengage",
    "hinder",
    "be-hindered",
    "act",
    "attack",
    "play-tactics",
    "draw-tactics",
    "buy-switches",
    "gain-dice",
    "reroll",
    "deal-damage",
    "take-damage",
    "be-healed",
    "be-targeted",
    "be-moved",
    "receive-states",
    "score",
    "yield-tactic",
]

FIGURES: dict[Figure, Query[int]] = {name: Query() for name in get_args(Figure)}
ALLOWED: dict[Deed, Query[bool]] = {name: Query() for name in get_args(Deed)}
MUST_MOVE: Query[bool] = Query()
OBLIGATIONS: Query[tuple[Obligation, ...]] = Query()

POOL: Query[tuple[Pool, Pool]] = Query()
"""The pool that stands for the printed one, and what is added to it."""
COVER: Query[bool] = Query()
SEES_UP_TO: Query[int] = Query()
SEEN_UP_TO: Query[int] = Query()
EXPOSED: Query[bool] = Query()
IGNORED: Query[frozenset[str]] = Query()
"""Terrain ids, `pieces` and `sight`."""
RESISTED: Query[frozenset[str]] = Query()
"""State ids."""
SECURES: Query[bool] = Query()
MAY_TARGET: Query[bool] = Query()
SILENCED: Query[frozenset[str]] = Query()
UNLIMITED_SKILLS: Query[frozenset[str]] = Query()
EXTENSIONS: Query[tuple[Extension, ...]] = Query()
GRANTED_ACTIONS: Query[tuple[Action, ...]] = Query()
GRANTED_SWITCHES: Query[tuple[Switch, ...]] = Query()


@cache
def granted_triggers(event: str) -> Query[tuple[Trigger, ...]]:
    return Query(event)
