"""The effect language. Importing it registers every verb in `VERBS`."""

from hexadome_engine.language.base.verb import VERBS
from hexadome_engine.language.passives import figures, grants, permissions, visibility
from hexadome_engine.language.verbs import (
    cards,
    dice,
    flow,
    free_actions,
    health,
    luck,
    movement,
    payments,
    points,
    rolls,
    terrain,
    tokens,
)

FAMILIES = (
    *(health, movement, tokens, rolls, dice, luck, points, payments, cards),
    *(terrain, flow, free_actions),
    *(figures, visibility, permissions, grants),
)

__all__ = ["FAMILIES", "VERBS"]
