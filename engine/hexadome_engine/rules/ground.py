"""Terrain tokens arriving, leaving and being turned face up."""

from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import GroundToken, Seat


def lay(game: Game, token: GroundToken) -> None:
    if token.terrain.face_down:
        game.face_down.append(token)
        # The order in which they were put would tell a decoy from the real thing.
        game.face_down.sort(key=lambda each: each.hex)
    else:
        game.ground.append(token)
        game.ground_changed()


def remove(game: Game, token: GroundToken, seat: Seat | None = None) -> None:
    is_secret = token in game.face_down
    (game.face_down if is_secret else game.ground).remove(token)
    game.ground_changed()
    game.record("removed", seat, what=None if is_secret else token.terrain.id, at=token.hex)


def turn_up(game: Game) -> None:
    """Reveals the face-down tokens that reach an enemy. A decoy then leaves."""
    for token in tuple(game.face_down):
        enemies = (piece for piece in game.pieces if piece.side not in (None, token.side))
        if any(game.reaches(token, piece.hex) for piece in enemies):
            game.face_down.remove(token)
            game.ground += [] if token.is_decoy else [token]
            game.ground_changed()
            game.record(
                "turned-up", what=None if token.is_decoy else token.terrain.id, at=token.hex
            )


def fade(game: Game) -> None:
    for token in [token for token in game.ground + game.face_down if token.terrain.fades]:
        if token.turned:
            remove(game, token)
        token.turned = True
