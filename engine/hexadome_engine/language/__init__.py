"""The effect language. Importing it registers every verb in `VERBS`."""

from hexadome_engine.language.passives import figures, grants, permissions, visibility
from hexadome_engine.language.steps import VERBS
from hexadome_engine.language.verbs import (
    cards,
    command,
    flow,
    health,
    luck,
    movement,
    points,
    rolls,
    terrain,
    tokens,
)

FAMILIES = (
    *(health, movement, tokens, rolls, luck, points, command, cards, terrain, flow),
    *(figures, visibility, permissions, grants),
)

__all__ = ["FAMILIES", "VERBS"]
