"""What the log calls a game's players, pieces, cards and dice."""

from collections import Counter
from collections.abc import Callable

from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.simulation.games.catalogue import Catalogue, name_of
from hexadome_engine.common.values import short_id
from hexadome_engine.state.game import Game

Paint = Callable[[str, int], str]
"""Gives a name the colour of a side."""

_UNNAMED = ("Home", "Away")


def unpainted(name: str, side: int) -> str:
    return name


class Names:
    """Every name that it gives is safe to print, whatever a pack's author wrote."""

    def __init__(self, game: Game, paint: Paint = unpainted) -> None:
        library = game.library
        self.game = game
        self.catalogue = Catalogue(library)
        self._paint = paint
        self._teams = _team_names(game)
        self._characters = {piece.name: piece for piece in game.characters}
        self._namesakes = Counter(name_of(piece.item) for piece in game.characters)
        things = (*library.terrain.values(), *library.minions.values())
        self._things = {short_id(item.id): name_of(item) for item in things}
        self._dice = {short_id(die.id): name_of(die).lower() for die in library.dice.values()}

    def seat(self, index: int | None) -> str:
        if index is None:
            return "Nobody"
        return self._paint(self._teams[index], self.game.seats[index].side)

    def side(self, index: int) -> str:
        return " & ".join(self.seat(seat.index) for seat in self.game.sides[index].seats)

    def piece(self, name: str | None) -> str:
        piece = self._characters.get(name or "")
        if piece is None or piece.seat is None:
            return terminal_safe(self._things.get(name or "", name or "someone"))
        printed = name_of(piece.item)
        team = f" ({self._teams[piece.seat.index]})" if self._namesakes[printed] > 1 else ""
        return self._paint(terminal_safe(printed) + team, piece.seat.side)

    def of(self, id: str | None) -> str:
        """An item or an ability."""
        source = self.catalogue.get(id)
        return terminal_safe(source.name if source else short_id(id or "something"))

    def of_kind(self, kind: str, id: str | None) -> str:
        item = self.game.library.of_kind(kind).get(id or "")
        return terminal_safe(name_of(item)) if item else self.of(id)

    def zone(self, id: str | None) -> str:
        return terminal_safe(f"zone {id}" if (id or "").isdigit() else f"the {id} zone")

    def dice(self, labels: str | None) -> str:
        """`red success special, blue blank` gives `red [success, special]  blue [blank]`."""
        return "  ".join(map(self._die, labels.split(", "))) if labels else "no dice"

    def _die(self, label: str) -> str:
        die, _, face = label.partition(" ")
        return f"{terminal_safe(self._dice.get(die, die))} [{symbols(face)}]"


def symbols(words: str | None) -> str:
    return ", ".join((words or "").replace(",", " ").split()).replace("-", " ")


def _team_names(game: Game) -> list[str]:
    names = [
        terminal_safe(name_of(team)) if team.id else _UNNAMED[side]
        for side, teams in enumerate(game.setup.sides)
        for team in teams
    ]
    return [
        f"{name} {names[:index].count(name) + 1}" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]
