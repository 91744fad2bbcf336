"""A sandbox's position. It is kept as a rule example's fields, so that it is checked as one."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from hexadome_builder.packs import LoadError
from hexadome_builder.packs.edit.yaml_writer import field_lines
from hexadome_builder.packs.load.standalone import StandaloneFile
from hexadome_builder.web.table.play.shelf import Shelf, TableError
from hexadome_builder.web.table.view.frames import Json
from hexadome_engine.model.examples import SIDES, Example
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece, Seat, Token

_Ids = Annotated[list[str], Meta(max_length=60)]


class HeldToken(Struct, omit_defaults=True):
    state: str
    side: str = "red"
    by: str | None = None
    names: str | None = None


class Figure(Struct, omit_defaults=True):
    at: str
    damage: int = 0
    states: list[HeldToken] = field(default_factory=list)
    flipped: bool = False
    resources: dict[str, int] = field(default_factory=dict)
    carrying: _Ids = field(default_factory=list)


class SeatPosition(Struct, omit_defaults=True):
    characters: dict[str, Figure] = field(default_factory=dict)
    minions: dict[str, _Ids] = field(default_factory=dict)
    hand: _Ids = field(default_factory=list)
    deck: _Ids = field(default_factory=list)
    discards: _Ids = field(default_factory=list)


class Position(Struct, omit_defaults=True):
    seats: Annotated[list[SeatPosition], Meta(min_length=2, max_length=4)]
    terrain: dict[str, _Ids] = field(default_factory=dict)
    round: int = 1
    underdog: str = "home"
    scoring_zone: str | None = None


def example_fields(position: Position, scenario: str, rules: str) -> Json:
    fields: Json = {"scenario": scenario, "rules": rules}
    each_side = len(position.seats) // 2
    for index, side in enumerate(SIDES):
        first, *partner = map(_seat_fields, position.seats[index * each_side :][:each_side])
        fields[side] = first | ({"partner": partner[0]} if partner else {})
    fields |= {
        "terrain": places_of(position.terrain),
        "round": position.round if position.round != 1 else None,
        "underdog": position.underdog if position.underdog != SIDES[0] else None,
        "scoring-zone": position.scoring_zone,
    }
    return {key: value for key, value in fields.items() if value}


def yaml_of(fields: Json) -> str:
    return "".join(f"{line}\n" for item in fields.items() for line in field_lines(*item))


def example_of(fields: Json, shelf: Shelf) -> Example:
    text = yaml_of({"name": "Sandbox", **fields})
    try:
        file = StandaloneFile(text.encode(), Path("sandbox.yaml"))
        example, _ = file.item("examples", shelf.loaded, shelf.library)
    except LoadError as error:
        raise TableError(error.diagnostics[0].message) from None
    assert isinstance(example, Example)
    return example


def place_of(at: str) -> list[int] | str:
    """A hex as YAML has it, or `bench` or `infirmary`."""
    q, _, r = at.partition(",")
    try:
        return [int(q), int(r)]
    except ValueError:
        return at


def position_of(game: Game, open_side: int | None) -> Position:
    """Only the hands of `open_side` are taken, and no deck or face-down token."""
    labels = game.grid.labels
    terrain: dict[str, list[str]] = {}
    for token in (token for token in game.ground if not token.carrier):
        terrain.setdefault(token.terrain.id, []).append(labels[token.hex])
    seats = [_seat_position(seat, seat.side == open_side) for seat in game.seats]
    for piece in game.pieces:
        if piece.kind == "character" and piece.seat:
            seats[piece.seat.index].characters[piece.item.id] = figure_of(game, piece)
        elif piece.hex is not None:
            kinds = seats[piece.seat.index].minions if piece.seat else terrain
            kinds.setdefault(piece.item.id, []).append(labels[piece.hex])
    return Position(seats, terrain, max(1, game.round), SIDES[game.underdog], game.scoring_zone)


def figure_of(game: Game, piece: Piece) -> Figure:
    at = piece.where if piece.hex is None else game.grid.labels[piece.hex]
    damage = piece.damage if piece.hex is not None else 0
    states, is_flipped = list(map(_held, piece.tokens)), piece.profile is not piece.item
    carried = [token.terrain.id for token in game.ground if token.carrier is piece]
    return Figure(at, damage, states, is_flipped, dict(piece.resources), carried)


def _held(token: Token) -> HeldToken:
    by = token.imposer.name if token.imposer and token.imposer.kind == "character" else None
    return HeldToken(token.state.id, "blue" if token.blue else "red", by, token.named)


def _seat_position(seat: Seat, is_open: bool) -> SeatPosition:
    hand = [card.tactic.id for card in seat.hand] if is_open else []
    return SeatPosition(hand=hand, discards=[card.tactic.id for card in seat.discards])


def _seat_fields(seat: SeatPosition) -> Json:
    fields = {
        "characters": {id: _figure_fields(each) for id, each in seat.characters.items()},
        "minions": places_of(seat.minions),
        "hand": seat.hand,
        "deck": seat.deck,
        "discards": seat.discards,
    }
    return {key: value for key, value in fields.items() if value}


def _figure_fields(figure: Figure) -> object:
    states = list(map(token_fields, figure.states))
    more = {"damage": figure.damage, "states": states, "flipped": figure.flipped}
    more |= {"resources": figure.resources, "carrying": figure.carrying}
    given = {key: value for key, value in more.items() if value}
    return {"at": place_of(figure.at), **given} if given else place_of(figure.at)


def token_fields(token: HeldToken) -> object:
    more = {"side": token.side != "red" and token.side, "by": token.by, "names": token.names}
    given = {key: value for key, value in more.items() if value}
    return {"state": token.state, **given} if given else token.state


def places_of(by_kind: dict[str, list[str]]) -> Json:
    return {id: list(map(place_of, hexes)) for id, hexes in by_kind.items() if hexes}
