"""Who does better to activate early, and who late."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hexadome_engine.bots.builds import build_of, threat_of
from hexadome_engine.bots.chances import chances_of

if TYPE_CHECKING:
    from hexadome_engine.game import Game
    from hexadome_engine.table import Piece

_LAST_WORD = 0.05
"""What activating second gains, for each turn that the round has had."""


def urgency(game: Game, piece: Piece) -> float:
    """What it gains by activating a turn sooner: by striking first, or before it is struck."""
    profile = piece.profile
    if profile is None or piece.where == "infirmary":
        return 0.0
    library, edition = game.library, game.edition
    build, chances = build_of(profile, library, edition), chances_of(library, edition)
    risk, has_a_target = 0.0, False
    for enemy in game.characters if piece.hex is not None else ():
        apart = game.distance(piece, enemy)
        if apart is None or enemy.profile is None or enemy.side == piece.side:
            continue
        theirs = build_of(enemy.profile, library, edition)
        has_a_target = has_a_target or apart <= build.reach + profile.speed
        if apart <= theirs.attack_range.high + enemy.profile.speed:
            risk += threat_of(chances, theirs, profile.defense, profile.health - piece.damage)
    # Whoever shoves others about does best when they can't walk back.
    worth = min(0.5, risk / 4) - (0.15 if build.moves_others else 0.0)
    return (worth + build.offence * (0.5 if has_a_target else -0.2)) / 2


def going_first(game: Game) -> float:
    """What a side gains by activating first in this turn."""
    return sum([urgency(game, piece) for piece in game.due]) - _LAST_WORD * game.revealed
