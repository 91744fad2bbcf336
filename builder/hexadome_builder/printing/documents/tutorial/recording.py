"""Plays a rule example, and keeps the table as it stood at each entry of the ledger."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from hexadome_builder.common import defaults
from hexadome_engine.common.values import Coord
from hexadome_engine.examples.runner import run_example
from hexadome_engine.examples.script import ScriptedGame
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.components import State
from hexadome_engine.model.examples import Example
from hexadome_engine.model.library import Library
from hexadome_engine.rules.vision import has_cover
from hexadome_engine.state.dice import Rolled, Roller
from hexadome_engine.state.game import Setup
from hexadome_engine.state.ledger import Entry
from hexadome_engine.state.pieces import Piece


class Standing(NamedTuple):
    at: Coord | None
    where: str
    damage: int
    states: Sequence[State]


class Snapshot(NamedTuple):
    """An entry, and the table just after it."""

    entry: Entry
    pieces: Mapping[Piece, Standing]
    rollers: Mapping[str, Roller]
    """Those in the roll under way, by name: their kinds and their dice as they lie."""
    covered: Sequence[str]
    """As an attack is declared, those of the two who have cover from the other."""
    action_points: int
    movement_points: int
    hands: Sequence[Sequence[Tactic]]
    scoring_zone: str | None


class Recording(ScriptedGame):
    def __init__(self, setup: Setup, example: Example) -> None:
        super().__init__(setup, example)
        self.example = example
        self.snapshots: list[Snapshot] = []

    def named(self, name: str | None) -> Piece:
        return next(piece for piece in self.pieces if piece.name == name)

    def record(self, *details: Any, **more: Any) -> None:
        super().record(*details, **more)
        entry, activation = self.ledger[-1], self.activation
        covered = []
        if entry.kind == "action" and self.performance and self.performance.action.is_attack:
            pair = self.named(entry.piece), self.named(entry.other)
            covered = [a.name for a, b in (pair, pair[::-1]) if has_cover(self, a, b)]
        self.snapshots.append(
            Snapshot(
                entry,
                {piece: self._standing(piece) for piece in self.pieces},
                {each.piece.name: _copied(each) for each in self.roll.rollers} if self.roll else {},
                covered,
                activation.action_points if activation else 0,
                activation.movement_points if activation else 0,
                [[card.tactic for card in seat.hand] for seat in self.seats],
                self.scoring_zone,
            )
        )

    def _standing(self, piece: Piece) -> Standing:
        at = None if piece.hex is None else self.grid.coords[piece.hex]
        return Standing(at, piece.where, piece.damage, [token.state for token in piece.tokens])


def recorded(example: Example, library: Library) -> Recording | None:
    """None if the example fails, which the checks report."""
    games: list[Recording] = []

    def start(setup: Setup, example: Example) -> Recording:
        games.append(Recording(setup, example))
        return games[0]

    faults = run_example(example, library, defaults.SCENARIO, defaults.RULES, start=start)
    return None if faults else games[0]


def _copied(roller: Roller) -> Roller:
    dice = [Rolled(each.die, list(each.symbols)) for each in roller.dice]
    return replace(roller, dice=dice, loose=list(roller.loose))
