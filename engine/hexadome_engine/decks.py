"""Decks and hands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hexadome_engine.values import short_id

if TYPE_CHECKING:
    from hexadome_engine.content.cards import Tactic, Team
    from hexadome_engine.content.library import Library
    from hexadome_engine.content.scenarios import Edition
    from hexadome_engine.game import Game
    from hexadome_engine.table import Card, Seat


def deck_of(team: Team, edition: Edition, library: Library) -> list[Tactic]:
    standard = edition.standard_tactics if team.standard_tactics is None else team.standard_tactics
    chosen = [tactic for tactics in team.characters.values() for tactic in tactics]
    return [library.tactics[tactic] for tactic in (*standard, *chosen)]


class DeckFault(NamedTuple):
    field: str
    entry: int | str | None
    message: str
    help: str


def team_faults(team: Team, edition: Edition, library: Library) -> Iterator[DeckFault]:
    """What keeps a team from being legal."""
    size = edition.team_size
    if len(team.characters) != size:
        message = f"A team has {size} characters, and this has {len(team.characters)}."
        yield DeckFault("characters", None, message, f"List {size} different characters.")
    for character, chosen in team.characters.items():
        name, own = short_id(character), [tactic.id for tactic in library.tactics_of(character)]
        wanted = min(edition.tactics_chosen, len(own))
        help = f"Pick {wanted} of these: {', '.join(map(short_id, own))}."
        if strangers := [short_id(tactic) for tactic in chosen if tactic not in own]:
            message = f"`{strangers[0]}` is not one of `{name}`'s tactics."
            yield DeckFault("characters", character, message, help)
        elif not len(chosen) == len(set(chosen)) == wanted:
            message = f"A deck takes exactly {wanted} of `{name}`'s tactics, all different."
            yield DeckFault("characters", character, message, help)
    if team.standard_tactics is not None:
        yield from standard_faults(team.standard_tactics, library)
        expected, found = len(edition.standard_tactics), len(team.standard_tactics)
        if found != expected:
            message = f"A deck has {expected} standard tactics, and this has {found}."
            help = f"List {expected}, or remove `standard-tactics` to use the usual ones."
            yield DeckFault("standard_tactics", None, message, help)


def standard_faults(tactics: Sequence[str], library: Library) -> Iterator[DeckFault]:
    for position, tactic in enumerate(tactics):
        name = short_id(tactic)
        if owner := library.tactics[tactic].character:
            message = f"`{name}` comes with `{short_id(owner)}`, so it is not a standard tactic."
            help = "List only tactics that have no `character`."
            yield DeckFault("standard_tactics", position, message, help)
        elif tactic in tactics[:position]:
            message = f"`{name}` is listed twice."
            yield DeckFault("standard_tactics", position, message, "List each card once.")


def draw(game: Game, seat: Seat, count: int) -> None:
    drawn = seat.deck[:count]
    del seat.deck[:count]
    seat.hand += drawn
    if drawn:
        game.record("drew", seat, amount=len(drawn))


def discard(game: Game, seat: Seat, card: Card) -> None:
    seat.hand.remove(card)
    card.owner.discards.append(card)
    game.record("discarded", seat, what=card.tactic.id)


def card_options(cards: Sequence[Card]) -> dict[str, Card]:
    """Sorted, so that searching a deck doesn't show its order."""
    return {short_id(card.tactic.id): card for card in sorted(cards, key=lambda c: c.tactic.id)}
