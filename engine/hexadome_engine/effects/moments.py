"""Moments: when a skill or tactic can happen, and what it then knows.

Most come in four forms: about `my` character, an `ally` (oneself included), an `enemy`, or `any`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from hexadome_engine.common.values import RollKind
from hexadome_engine.effects.phrases import Argument, listing, say
from hexadome_engine.effects.validation import DECLARED, MID_ROLL, NO_POINTS, RESOLVED, Scope

Whose = Literal["my", "ally", "enemy", "any"]
WHOSE: tuple[Whose, ...] = ("my", "ally", "enemy", "any")

RollFilter = Literal[RollKind, "combat", "opposed"]
_ROLLS: Mapping[str, tuple[str, ...]] = {
    "combat": ("attack", "defense"),
    "opposed": ("attack", "defense", "agility", "brawn"),
}


class Moment(NamedTuple):
    event: str
    description: str
    provides: Scope
    whose: Whose | None = None
    variety: str | None = None
    """Only events of this variety are this moment."""
    player: Literal["me", "rival", "any"] = "any"
    """Who must have caused an event that is about no piece."""

    @property
    def other_party(self) -> Literal["target", "attacker"] | None:
        if "target" in self.provides:
            return "target"
        return "attacker" if "attacker" in self.provides else None


IN_TURN: Scope = frozenset({"turn"})
IN_ACTIVATION = IN_TURN | {"activation", "active"}
IN_ACTION = IN_ACTIVATION | {"action", "names-action"}
_IN_ROLL = IN_ACTIVATION | {DECLARED, "target", "names-roll", "names-action"}
_BEFORE_DICE = _IN_ROLL | {"roll", "pool", MID_ROLL}
WITH_DICE = _IN_ROLL | {"roll", "dice", "result", MID_ROLL}
_TAKING = IN_ACTIVATION | {"attacker", "that-much", "damage", "names-roll"}
_DEALING = IN_ACTIVATION | {"target", "that-much", "names-roll", "names-action"}
_NO_POINTS = IN_ACTIVATION | {NO_POINTS}
_AIMED = IN_ACTION | {"target", DECLARED}
_AFTER_DAMAGE = _IN_ROLL | {"result", "outcome", RESOLVED}
_ATTACKED = IN_ACTIVATION | {DECLARED, "action", "attacker", "redirectable"}

_OF_PIECES: tuple[tuple[str, str, Scope, str], ...] = (
    (
        "{}-initiative-revealed",
        "initiative-revealed",
        IN_TURN | {"comparison", "target"},
        "Its initiative card is revealed; `target` is the other character revealed. Not if either"
        " is in the infirmary.",
    ),
    ("{}-activation-starts", "activation-starts", _NO_POINTS, "It may still be on the bench."),
    ("{}-preparation-starts", "preparation-starts", _NO_POINTS, "Before it gains its points."),
    ("{}-actions-start", "actions-start", IN_ACTIVATION, "It is on the board, with its points."),
    ("{}-activation", "activation", IN_ACTIVATION, "Between actions, as often as wanted."),
    ("{}-actions-end", "actions-end", IN_ACTIVATION, "Before the states step."),
    ("{}-activation-ends", "activation-ends", _NO_POINTS, "After the states step."),
    ("before-{}-action", "before-action", IN_ACTION, "Before range, sight and cost are checked."),
    ("before-{}-attack", "before-action:attack", IN_ACTION, "The same, for attacks only."),
    ("{}-action-declared", "action-declared", _AIMED, "It is paid for and aimed."),
    ("{}-attack-declared", "action-declared:attack", _AIMED, "The same, attacks."),
    ("{}-defense-declared", "defense-declared", _ATTACKED, "An attack is declared on it."),
    ("after-{}-action", "after-action", _AIMED | {RESOLVED}, "Its effects have applied."),
    ("after-{}-attack", "after-action:attack", _AIMED | {RESOLVED}, "The same, attacks."),
    ("before-{}-roll", "before-roll", _BEFORE_DICE, "Step 2 of a roll."),
    ("after-{}-dice", "after-dice", WITH_DICE, "The dice are rolled; before critical blocks."),
    ("after-{}-critical-blocks", "after-critical-blocks", WITH_DICE, "Before switches."),
    ("{}-switches", "switches", WITH_DICE, "In the switches step, in place of a switch."),
    ("{}-switch-bought", "switch-bought", WITH_DICE | {"counterable"}, "Before its effect."),
    (
        "{}-action-switch-bought",
        "switch-bought:own",
        WITH_DICE | {"counterable"},
        "The same, for a switch of the action itself.",
    ),
    ("after-{}-switches", "after-switches", WITH_DICE, "Before blocks cancel successes."),
    (
        "after-{}-resolution",
        "after-resolution",
        _AFTER_DAMAGE,
        "Damage has been dealt.",
    ),
    ("after-{}-roll", "after-roll", _AFTER_DAMAGE, "Its effects have applied."),
    (
        "{}-damage-incoming",
        "damage-incoming",
        _TAKING | {"incoming", "redirectable"},
        "It is about to take damage.",
    ),
    ("{}-damage-taken", "damage-taken", _TAKING, "It took damage; before the infirmary."),
    ("{}-defeat", "defeat", _TAKING - {"that-much"}, "It is about to leave the board."),
    ("{}-damage-dealt", "damage-dealt", _DEALING, "It dealt damage."),
    ("{}-frag", "frag", _DEALING - {"that-much"}, "It sent an enemy to the infirmary."),
    (
        "{}-healing-incoming",
        "healing-incoming",
        IN_ACTIVATION | {"that-much", "incoming"},
        "It has damage, and is about to be healed.",
    ),
    ("{}-healing", "healing", IN_ACTIVATION | {"that-much"}, "It was healed."),
    (
        "{}-movement",
        "movement",
        IN_ACTIVATION,
        "After each hex that it moves with a movement point.",
    ),
    ("{}-displacement", "displacement", IN_ACTIVATION, "It was displaced, however far."),
    ("{}-placement", "placement", IN_ACTIVATION, "It was placed."),
    (
        "{}-arrival",
        "arrival",
        IN_ACTIVATION,
        "After each hex that it is moved, displaced or placed into.",
    ),
    ("{}-state-received", "state-received", IN_ACTIVATION, "A state was imposed on it."),
)
_OF_GAME: tuple[tuple[str, Scope, str], ...] = (
    ("round-starts", frozenset(), "Before Planning."),
    ("planning-ends", frozenset(), "The running orders are set."),
    ("turn-starts", IN_TURN, "Before initiative cards are revealed."),
    ("turn-ends", IN_TURN, "After the turn's activations."),
    ("objectives-start", frozenset(), "Before scoring."),
    ("objectives-end", frozenset(), "Before Recovery."),
    ("round-ends", frozenset(), "After Recovery."),
)


def _all_moments() -> Iterator[tuple[str, Moment]]:
    for pattern, happening, provides, description in _OF_PIECES:
        event, _, variety = happening.partition(":")
        for whose in WHOSE:
            names = provides | {"self" if whose == "my" else "that"}
            yield pattern.format(whose), Moment(event, description, names, whose, variety or None)
    for event, provides, description in _OF_GAME:
        yield event, Moment(event, description, provides)
    played = Moment("tactic-played", "Before its effect.", frozenset({"counterable"}))
    yield "rival-plays-tactic", played._replace(player="rival")
    spent = Moment("command-spent", "A stratagem has been paid for.", frozenset({"that-much"}))
    yield "my-command-points-spent", spent._replace(player="me")
    yield "any-command-points-spent", spent


MOMENTS: Mapping[str, Moment] = dict(_all_moments())
MOVES = ("displacement", "placement", "arrival")
"""The events that can happen to any piece, obstacles too."""
NEVER = Moment("never", "A skill that is only passive.", frozenset())

if TYPE_CHECKING:
    MomentName = str
else:
    MomentName = Literal[tuple(MOMENTS)]


@lru_cache(maxsize=256)
def is_roll_of(kinds: tuple[RollFilter, ...], kind: RollKind | None) -> bool:
    return not kinds or any(kind in _ROLLS.get(wanted, (wanted,)) for wanted in kinds)


def roll_kinds_phrase(kinds: Sequence[RollFilter], of_an_action: object = None) -> Argument | None:
    """Only an attack or a simple roll is made for an action, so the other kinds are left out."""
    if of_an_action:
        own: tuple[RollKind, ...] = ("attack", "action")
        kinds = [kind for kind in own if kinds and is_roll_of(tuple(kinds), kind)] or kinds
    return listing("or", (say(f"kind-{kind}") for kind in kinds))
