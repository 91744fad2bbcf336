"""Cuts a game into frames: what lies open on the table, after each thing worth a look.

A frame holds nothing that the rules keep secret, so any of them can be sent to any seat.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hexadome_engine.common.values import Symbol
from hexadome_engine.model.cards import Character
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import KINDS
from hexadome_engine.rules import dice_pools, markers
from hexadome_engine.sequence.invariants import InvariantWatch
from hexadome_engine.state.chance import Chance
from hexadome_engine.state.dice import Roll, Rolled, Roller, within_limit
from hexadome_engine.state.game import Game, Setup
from hexadome_engine.state.ledger import Entry
from hexadome_engine.state.pieces import GroundToken, Piece, Seat, Side
from hexadome_engine.state.questions import Player

Json = dict[str, Any]

_FOLDERS = {cls: kind for kind, cls in KINDS.items()}
_SHOWN_AT_ONCE = frozenset(
    {"entered", "walked", "displaced", "placed", "put", "tactic", "rerolled", "points", "end"}
    | {"turned-up", "picked-up"}
)
_PREAMBLES = frozenset({"movement-points", "round", "revealed", "underdog"})
"""Little has changed on the board yet, so these go with the next frame."""
_CLEAR_THE_DICE = frozenset({"action", "disengaging", "activation", "revealed", "round", "points"})


class Frame(NamedTuple):
    position: Json
    entries: Sequence[Entry]
    """What has happened since the frame before."""


def key_of(item: Item) -> str:
    """`characters/core/gata`: items of two kinds may share an id."""
    return f"{_FOLDERS[type(item)]}/{item.id}"


class FilmedGame(Game):
    def __init__(self, setup: Setup, players: Sequence[Player], chance: Chance | None = None):
        super().__init__(setup, players, chance, lambda _: self._at_rest())
        self.frames: list[Frame] = []
        self.cast: dict[Piece, str] = {}
        """The key of every piece that has been in the game."""
        self._invariants = InvariantWatch()
        self._filmed = 0
        self._tray: Roll | None = None
        """The latest roll, which stays in view until the next deed."""
        self._faces: dict[Rolled, tuple[Symbol, ...]] = {}
        self._successes: dict[Roller, int] = {}
        self._face_down: list[Json] | None = None
        """As of the last ledger entry. While they are being put, their order shows the decoys."""
        self._aim: tuple[Piece, Piece] | None = None

    def record(self, *args: Any, **more: Any) -> None:
        super().record(*args, **more)
        entry = self.ledger[-1]
        self._face_down = self._backs()
        self._follow_dice(entry)
        if entry.kind == "action" and self.performance and self.performance.target:
            self._aim = self.performance.piece, self.performance.target
        rollers = [each for each in self.roll.rollers if each.piece.seat] if self.roll else []
        landed = entry.kind == "rolled" and (not rollers or rollers[-1].piece.name == entry.piece)
        if landed or entry.kind in _SHOWN_AT_ONCE or (entry.kind == "action" and entry.other):
            self.cut()

    def cut(self) -> None:
        """Adds a frame, if there is anything new to see."""
        frame = Frame(self._position(), self.ledger[self._filmed :])
        if frame.entries or not self.frames or frame.position != self.frames[-1].position:
            self.frames.append(frame)
            self._filmed = len(self.ledger)

    def key(self, piece: Piece) -> str:
        return self.cast.setdefault(piece, f"p{len(self.cast)}")

    def _at_rest(self) -> None:
        self._invariants(self)
        if len(self.ledger) > self._filmed and self.ledger[-1].kind not in _PREAMBLES:
            self.cut()

    def _follow_dice(self, entry: Entry) -> None:
        if entry.kind in _CLEAR_THE_DICE:
            self._tray, self._aim, self._faces, self._successes = None, None, {}, {}
        for roller in self.roll.rollers if self.roll else ():
            is_own = roller.piece.name == entry.piece
            for die in roller.dice:
                self._tray = self.roll
                if die not in self._faces or (entry.kind == "rerolled" and is_own):
                    self._faces[die] = tuple(die.symbols)
            if entry.kind == "resolved" and is_own:
                self._successes[roller] = entry.amount

    def _position(self) -> Json:
        labels, activation = self.grid.labels, self.activation
        for piece in self.pieces:
            self.key(piece)
        roll, holders = self.roll or self._tray, markers.holders(self) if self.scorer else {}
        return {
            "round": self.round,
            "turn": self.revealed,
            "underdog": self.underdog if self.round else None,
            "zone": [labels[at] for at in self.zone_hexes("scoring")],
            "burnt": [labels[at] for zone in self.burnt for at in self.grid.zones[zone]],
            "markers": [
                [labels[at], holders.get(number)]
                for number, at in markers.marker_hexes(self).items()
            ],
            "active": activation and self.key(activation.piece),
            "points": activation and [activation.action_points, activation.movement_points],
            "aim": self._aim and [self.key(piece) for piece in self._aim],
            "roll": roll and [self._roller(each) for each in roll.rollers if each.piece.seat],
            "ground": [
                *map(self._ground, self.ground),
                *(self._backs() if self._face_down is None else self._face_down),
            ],
            **{f"side{side.index}": self._side(side) for side in self.sides},
            **{f"seat{seat.index}": self._seat(seat) for seat in self.seats},
            **{key: self._piece(piece) for piece, key in self.cast.items()},
        }

    def _ground(self, token: GroundToken) -> Json:
        at = self.grid.labels[token.hex]
        return {"item": key_of(token.terrain), "at": at, "turned": token.turned}

    def _backs(self) -> list[Json]:
        return [
            {"item": None, "at": self.grid.labels[token.hex], "turned": False, "side": token.side}
            for token in self.face_down
        ]

    def _side(self, side: Side) -> Json:
        shown = [self.key(piece) for piece in side.order[: self.revealed]]
        return {"points": side.points, "frags": side.frags, "order": shown}

    def _seat(self, seat: Seat) -> Json:
        trackers = self.scorer.of(seat.index) if self.scorer else []
        return {
            "hand": len(seat.hand),
            "deck": len(seat.deck),
            "discards": [key_of(card.tactic) for card in seat.discards],
            "aside": [key_of(card.tactic) for card in seat.aside],
            "command": seat.command_points if self.stratagems else None,
            "objectives": [[key_of(each.objective), each.points] for each in trackers],
        }

    def _piece(self, piece: Piece) -> Json:
        item = piece.item
        return {
            "item": key_of(item),
            "kind": piece.kind,
            "seat": piece.seat and piece.seat.index,
            "side": piece.side,
            "at": None if piece.hex is None else self.grid.labels[piece.hex],
            "where": piece.where,
            "damage": piece.damage,
            "health": self.attribute(piece, "health"),
            "tokens": [[key_of(token.state), token.blue] for token in piece.tokens],
            "resources": [[f"resources/{id}", n] for id, n in piece.resources.items()],
            "flipped": isinstance(item, Character) and piece.profile is not item,
            "captain": piece.is_captain,
        }

    def _roller(self, roller: Roller) -> Json:
        thrown = self._tray is not None and roller in self._tray.rollers
        pool = [] if thrown else dice_pools.pool_of(self, roller)
        return {
            "piece": self.key(roller.piece),
            "kind": roller.kind,
            "pool": within_limit(pool, self.edition.dice_per_colour),
            "dice": [
                {
                    "die": each.die and each.die.id,
                    "face": list(self._faces.get(each, each.symbols)),
                    "left": list(each.symbols),
                    "label": each.label(),
                }
                for each in roller.dice
            ],
            "gained": [*roller.loose, *roller.change],
            "successes": self._successes.get(roller),
        }
