"""What is true of every legal game whenever it is at rest."""

from collections import Counter
from collections.abc import Iterator

from hexadome_engine.common.errors import BrokenInvariant
from hexadome_engine.geometry.hexes import mask_of
from hexadome_engine.state.game import Game


class InvariantWatch:
    """One for each game: it remembers how much of the ledger it has read."""

    def __init__(self) -> None:
        self._read = 0
        self._totals: Counter[tuple[str, int]] = Counter()

    def __call__(self, game: Game) -> None:
        for faults in (_pieces(game), _cards(game), self._ledger(game), _activation(game)):
            for fault in faults:
                raise BrokenInvariant(f"in round {game.round}, {fault}")

    def _ledger(self, game: Game) -> Iterator[str]:
        for entry in game.ledger[self._read :]:
            if entry.kind in ("points", "frag") and entry.seat is not None:
                gained = entry.amount if entry.kind == "points" else 1
                self._totals[entry.kind, game.seats[entry.seat].side] += gained
            elif entry.kind == "rolled" and entry.what:
                colours = Counter(die.split()[0] for die in entry.what.split(", "))
                if max(colours.values()) > game.edition.dice_per_colour:
                    yield f"{entry.piece} rolled too many dice of one colour: {entry.what}"
        self._read = len(game.ledger)
        for side in game.sides:
            recorded = (self._totals["points", side.index], self._totals["frag", side.index])
            if (side.points, side.frags) != recorded:
                yield f"side {side.index + 1}'s points or frags differ from the ledger"
            if game.scorer and game.scorer.points(side.index) != side.points:
                yield f"side {side.index + 1}'s points differ from the scorer's"


def _pieces(game: Game) -> Iterator[str]:
    hexes = [piece.hex for piece in game.pieces if piece.hex is not None]
    if len(set(hexes)) != len(hexes):
        yield "two pieces share a hex"
    if mask_of(hexes) != game.occupied:
        yield "the record of occupied hexes is out of date"
    if game.occupied & game.blocked:
        yield "a piece stands on a blocked hex"
    if any(token.carrier and token.carrier.hex != token.hex for token in game.ground):
        yield "a token is not where its carrier is"
    for piece in game.pieces:
        if (piece.where == "board") != (piece.hex is not None):
            yield f"{piece.name} is both on and off the board"
        if piece.damage and not 0 < piece.damage < game.attribute(piece, "health"):
            yield f"{piece.name} is still in play with {piece.damage} damage"
        if piece.where == "infirmary" and (piece.damage or piece.tokens):
            yield f"{piece.name} kept damage or states in the infirmary"
        if any(not 0 <= n <= game.library.resources[id].cap for id, n in piece.resources.items()):
            yield f"{piece.name} has less than none of a resource, or more than its cap"
        single = [token.state for token in piece.tokens if not token.state.stacks]
        if len(set(single)) != len(single):
            yield f"{piece.name} has two tokens of a state that doesn't stack"


def _cards(game: Game) -> Iterator[str]:
    cards = [
        card
        for seat in game.seats
        for pile in (seat.hand, seat.deck, seat.discards, seat.aside, seat.in_play, seat.removed)
        for card in pile
    ]
    if len(set(cards)) != len(cards):
        yield "a tactic is in two places"
    owners = [card.owner for card in cards]
    for seat in game.seats:
        if seat.command_points < 0:
            yield f"seat {seat.index + 1} has spent command points that it didn't have"
        if owners.count(seat) != seat.card_count:
            yield f"seat {seat.index + 1} has lost or gained a tactic"


def _activation(game: Game) -> Iterator[str]:
    activation = game.activation
    if activation and min(activation.action_points, activation.movement_points) < 0:
        yield f"{activation.piece.name} has spent points that it didn't have"
    if game.roll or game.performance:
        yield "a roll or an action was left unfinished"
