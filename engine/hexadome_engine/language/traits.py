"""Facts about a piece that filters ask for, and that take some working out."""

from collections.abc import Sequence
from itertools import takewhile

from hexadome_engine.context import Context
from hexadome_engine.queries import FIGURES, Asked
from hexadome_engine.table import Piece
from hexadome_engine.values import Attribute


def has_state(piece: Piece, states: Sequence[str]) -> bool:
    for token in piece.tokens:  # noqa: SIM110 (a generator takes twice as long)
        if "any" in states or token.state.id in states:
            return True
    return False


def has_had_its_turn(context: Context, piece: Piece) -> bool:
    game = context.game
    this_round = takewhile(lambda entry: entry.round == game.round, reversed(game.ledger))
    return any(e.kind in ("activation", "skipped") and e.piece == piece.name for e in this_round)


def lowered_by_state(context: Context, piece: Piece, attribute: Attribute) -> bool:
    standing = context.game.standing
    effects = [e for e in standing.effects(FIGURES[attribute]) if e.origin.token in piece.tokens]
    printed: int = getattr(piece.profile, attribute, 0)
    asked = Asked(piece, None, None, None)
    return any(standing.fold([effect], printed, asked) < printed for effect in effects)
