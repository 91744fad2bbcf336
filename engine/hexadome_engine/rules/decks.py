"""Decks and hands."""

from collections.abc import Sequence

from hexadome_engine.common.values import TacticId
from hexadome_engine.model.cards import Tactic, Team
from hexadome_engine.model.library import Library
from hexadome_engine.model.missions import Format
from hexadome_engine.model.scenarios import Edition
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PickCard
from hexadome_engine.state.pieces import Card, Seat


def deck_of(team: Team, edition: Edition, library: Library) -> list[Tactic]:
    standard = edition.standard_tactics if team.standard_tactics is None else team.standard_tactics
    chosen = [tactic for tactics in team.characters.values() for tactic in tactics]
    return [library.tactics[tactic] for tactic in (*standard, *chosen)]


def open_tactics(
    character: str, partners: Sequence[str], format: Format | None, library: Library
) -> list[TacticId]:
    """Those of a character's tactics that can be taken, given the partner's."""
    taken = partners if format and "tactics" in format.unshared else ()
    names = [_name(library.tactics[tactic]) for tactic in taken]
    return [TacticId(t.id) for t in library.tactics_of(character) if _name(t) not in names]


def _name(tactic: Tactic) -> str:
    return tactic.name.in_language("en").casefold()


def may_draw(game: Game, seat: Seat) -> bool:
    """A ban on a player is asked about through any of their characters."""
    own = next((piece for piece in game.characters if piece.seat is seat), None)
    return own is None or game.allowed(own, "draw-tactics")


def draw(game: Game, seat: Seat, count: int) -> None:
    drawn = seat.deck[:count] if may_draw(game, seat) else []
    del seat.deck[: len(drawn)]
    seat.hand += drawn
    if drawn:
        game.record("drew", seat, amount=len(drawn))


def discard(game: Game, seat: Seat, card: Card) -> None:
    seat.hand.remove(card)
    card.owner.discards.append(card)
    game.record("discarded", seat, what=card.tactic.id)


def card_options(cards: Sequence[Card]) -> list[PickCard]:
    """Sorted, so that searching a deck doesn't show its order."""
    return [PickCard(card) for card in sorted(cards, key=lambda card: card.tactic.id)]
