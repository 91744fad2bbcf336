"""Guessing at what is hidden, so that lines of play can be tried without seeing it."""

from __future__ import annotations

from random import Random
from typing import Final

from hexadome_engine.bots.turn_order import urgency
from hexadome_engine.common.values import Symbol
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.components import Die
from hexadome_engine.state.chance import Chance
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Card, Seat

_WHIM: Final = 0.1
"""How far a rival's running order is expected to stray from what a sensible bot's would be."""


class ImaginedChance(Chance):
    """Gives each activation the same dice in every line, so that lines differ by more than luck."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(seed)
        self._game = game

    def face(self, die: Die) -> tuple[Symbol, ...]:
        activation = self._game.activation
        thrower = self._stream(f"{activation.piece.name if activation else ''} {die.id}")
        return die.faces[thrower.randrange(len(die.faces))]


def guess(game: Game, side: int, random: Random) -> None:
    """Puts one guess in the place of all that a side can't see, without looking at any of it."""
    game.chance = ImaginedChance(game, random.getrandbits(32))
    for seat in game.sides[side].seats:
        seat.deck = sorted(seat.deck, key=lambda card: card.tactic.id)
        random.shuffle(seat.deck)
    rivals = game.sides[1 - side]
    for seat in rivals.seats:
        _guess_cards(game, seat, side, random)
    face_down = [piece for piece in game.characters if piece in rivals.order[game.revealed :]]
    face_down.sort(key=lambda piece: -urgency(game, piece) - _WHIM * random.random())
    rivals.order = rivals.order[: game.revealed] + face_down


def _guess_cards(game: Game, rival: Seat, side: int, random: Random) -> None:
    piles = [pile for seat in game.seats for pile in (seat.discards, seat.in_play, seat.removed)]
    piles += [seat.hand for seat in game.sides[side].seats]
    seen = [card.tactic for pile in piles for card in pile if card.owner is rival]
    unseen = [game.library.tactics[id] for id in game.edition.standard_tactics]
    possible = list(unseen)
    for piece in (piece for piece in game.characters if piece.seat is rival):
        theirs = game.library.tactics_of(piece.item.id)
        possible += theirs
        unseen += _picks(theirs, seen, game.edition.tactics_chosen, random)
    unseen = [tactic for tactic in unseen if tactic not in seen]
    held, count = len(rival.hand), len(rival.hand) + len(rival.deck)
    # A team may have standard tactics of its own, and a player may hold another's cards.
    unseen += random.choices(possible, k=max(0, count - len(unseen))) if possible else []
    random.shuffle(unseen)
    cards = [Card(tactic, rival) for tactic in unseen[:count]]
    rival.hand, rival.deck = cards[:held], cards[held:]
    rival.may_react_to = frozenset(tactic.event for tactic in possible)


def _picks(tactics: list[Tactic], seen: list[Tactic], count: int, random: Random) -> list[Tactic]:
    others = [tactic for tactic in tactics if tactic not in seen]
    open_places = count - (len(tactics) - len(others))
    return random.sample(others, max(0, min(open_places, len(others))))
