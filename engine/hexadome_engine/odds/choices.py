"""Which of a question's options are worth trying."""

from collections.abc import Mapping, Sequence

from hexadome_engine.odds.relevance import Relevance
from hexadome_engine.state.active_effects import Offer
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.questions import Topic


def worth_trying(
    game: Game,
    fighters: Sequence[Piece],
    relevance: Relevance,
    topic: Topic,
    options: Mapping[str, object],
    about: str,
) -> list[str]:
    if len(options) == 1:
        return list(options)
    if about == "disengage":
        return [label for label, piece in options.items() if piece is fighters[1]] or list(options)
    if topic == "hex":
        return _unlike_hexes(game, fighters, options)
    is_thrown = game.roll is not None and game.roll.rolled
    if topic in ("reaction", "switch") and is_thrown:
        return [
            label
            for label, choice in options.items()
            if not isinstance(choice, Offer)
            or relevance.matters(choice.trigger, choice.context.seat.side)
            or relevance.repeats(choice.trigger)
        ]
    return list(options)


def _unlike_hexes(
    game: Game, fighters: Sequence[Piece], options: Mapping[str, object]
) -> list[str]:
    """On an empty board, hexes differ only in how far they are from the fighters."""
    rows = [game.grid.distance[piece.hex] for piece in fighters if piece.hex is not None]
    labels: dict[tuple[int, ...], str] = {}
    for label, index in options.items():
        assert isinstance(index, int)
        labels.setdefault(tuple([row[index] for row in rows]), label)
    # Only a token can go where a fighter stands, and it does nothing anywhere else.
    underfoot = [label for distances, label in labels.items() if 0 in distances]
    return underfoot or list(labels.values())
