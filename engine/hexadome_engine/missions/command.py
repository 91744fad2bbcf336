"""Command points, which are each player's own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hexadome_engine.context import Event
from hexadome_engine.triggers import announce

if TYPE_CHECKING:
    from hexadome_engine.content.missions import Stratagem
    from hexadome_engine.game import Game
    from hexadome_engine.table import Seat


def spend(game: Game, seat: Seat, stratagem: Stratagem) -> None:
    pay(game, seat, stratagem)
    announce_spending(game, seat, stratagem)


def pay(game: Game, seat: Seat, stratagem: Stratagem) -> None:
    seat.command_points -= stratagem.cost
    game.record("command-points", seat, what=stratagem.id, amount=-stratagem.cost)
    game.fired.add(stratagem.id)


def announce_spending(game: Game, seat: Seat, stratagem: Stratagem) -> None:
    announce(game, Event("command-spent", seat=seat, amount=stratagem.cost))
