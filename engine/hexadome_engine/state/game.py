"""A game's state, and the few services that every rule needs: asking, recording, querying."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Final, TypeVar

from hexadome_engine.common.errors import EndlessPlay, HexadomeError
from hexadome_engine.common.values import Attribute, RollKind
from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.geometry.hexes import grid_of, mask_of
from hexadome_engine.missions.scorer import Scorer
from hexadome_engine.model.cards import Team
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition, Scenario
from hexadome_engine.state.active_effects import ActiveEffects
from hexadome_engine.state.chance import Chance
from hexadome_engine.state.context import UnderWay
from hexadome_engine.state.dice import Roll
from hexadome_engine.state.ledger import Entry, Kind
from hexadome_engine.state.options import (
    PASS,
    Ahead,
    Option,
    PickFirstSide,
    PickNext,
    PickPiece,
    distinct,
    hex_options,
)
from hexadome_engine.state.pieces import Activation, GroundToken, Performance, Piece, Seat, Side
from hexadome_engine.state.queries import ALLOWED, FIGURES, Asked, Cause, Deed, Query
from hexadome_engine.state.questions import Player, Question, Topic
from hexadome_engine.state.view import Look

T = TypeVar("T")

MAX_DEPTH: Final = 24
"""Effects inside effects."""
MAX_EFFORT: Final = 5000
"""Decisions and effects between one activation's start and the next."""


@dataclass(frozen=True)
class Setup:
    """With the players' answers, this is the whole game."""

    library: Library
    scenario: Scenario
    edition: Edition
    sides: tuple[tuple[Team, ...], tuple[Team, ...]]
    """Each side's teams, one for each of its seats."""
    seed: int = 0
    draft: tuple[str, ...] = ()
    """Characters from which the seats take turns to fill their teams."""

    def __deepcopy__(self, memo: object) -> Setup:
        return self


class Game:
    def __init__(
        self,
        setup: Setup,
        players: Sequence[Player],
        chance: Chance | None = None,
        watch: Callable[[Game], None] | None = None,
    ) -> None:
        """`watch` is called whenever the game is at rest: between actions, turns and phases."""
        self.setup = setup
        self.library, self.scenario, self.edition = setup.library, setup.scenario, setup.edition
        self.players = players
        self.chance = chance or Chance(setup.seed)
        self.watch = watch
        self.grid = grid_of(setup.library.boards[setup.scenario.board])
        self.seats: list[Seat] = []
        self.sides: list[Side] = []
        for index, teams in enumerate(setup.sides):
            seats = [Seat(len(self.seats) + offset, index) for offset in range(len(teams))]
            self.seats += seats
            self.sides.append(Side(index, seats))
        library, mission = setup.library, self.scenario.mission
        self.format = library.format_of(self.scenario)
        self.scorer = mission and Scorer(mission, self.scenario.rounds, library.objectives)
        self.stratagems = [library.stratagems[id] for id in mission.stratagems] if mission else []
        for seat in self.seats:
            seat.command_points = (self.format and self.format.command_points) or 0
        self.pieces: list[Piece] = []
        self.characters: list[Piece] = []
        self.occupied = 0
        """The mask of hexes that hold a piece."""
        self.see_through = 0
        """Those of them whose piece doesn't stop sight."""
        self.blocked = self.grid.blocked
        """The mask of blocked hexes: the board's, and those that a token makes."""
        self.ground: list[GroundToken] = []
        self.face_down: list[GroundToken] = []
        """Kept apart from `ground`, since they do nothing and are secret."""
        self.struck: list[tuple[Piece, object]] = []
        """Who has been damaged by which action, tactic or skill, until the game is next at rest."""
        self.last_hexes: dict[Piece, int] = {}
        """Where pieces that have just left the board stood, until the game is next at rest."""
        self.answering: list[tuple[object, Piece | None]] = []
        """The triggers, with their holders, that are under way and can't set themselves off."""
        self.round = 0
        self.revealed = 0
        """How many initiative cards each side has shown this round."""
        self.underdog = 0
        self.scoring_zone = self.scenario.scoring_zone and self.scenario.scoring_zone.starts
        self.burnt: list[str] = []
        self.due: list[Piece] = []
        """This turn's characters that have yet to start their activation."""
        self.activation: Activation | None = None
        self.under_way: UnderWay | None = None
        self.performance: Performance | None = None
        self.roll: Roll | None = None
        self.active_effects = ActiveEffects(self)
        self.uses: dict[tuple[Trigger | str, Piece | None], object] = {}
        """The period in which each limited trigger, or action by its id, was last used."""
        self.ledger: list[Entry] = []
        self.answers: list[str] = []
        """The label of each option that was chosen."""
        self.fired: set[str] = set()
        """Ids of the abilities, tactics and states that have taken effect."""
        self.effort = 0
        self._resolving: list[str] = []

    @property
    def underdog_seat(self) -> Seat:
        return self.sides[self.underdog].leader

    def ask(self, seat: Seat, topic: Topic, options: Sequence[Option[T]], about: str = "") -> T:
        """The value of the option that the seat's player chooses."""
        offered = distinct(options) if len(options) > 1 else (options[0],)
        if len(offered) == 1:
            return offered[0].value
        self._count_effort()
        question = Question(seat.index, topic, offered, about)
        answer = self.players[seat.index].choose(question, Look(self, seat))
        if answer not in offered:
            raise HexadomeError(
                f"{answer!r} is not among the options: {', '.join(question.labels)}"
            )
        self.answers.append(answer.label)
        return offered[offered.index(answer)].value

    def ask_or_pass(
        self, seat: Seat, topic: Topic, options: Sequence[Option[T]], about: str = ""
    ) -> T | None:
        with_pass: list[Option[T | None]] = [PASS, *options]
        return self.ask(seat, topic, with_pass, about)

    def ask_piece(
        self, seat: Seat, topic: Topic, pieces: Sequence[Piece], about: str = ""
    ) -> Piece:
        return self.ask(seat, topic, [PickPiece(piece, self.grid) for piece in pieces], about)

    def ask_next(self, seat: Seat, pieces: Sequence[Piece], about: str) -> Piece:
        return self.ask(seat, "piece", [PickNext(piece, self.grid) for piece in pieces], about)

    def ask_hex(self, seat: Seat, hexes: Sequence[int], about: str = "") -> int:
        options = hex_options(self.grid)
        return self.ask(seat, "hex", [options[index] for index in sorted(hexes)], about)

    def ask_who_starts(self, seat: Seat, about: str = "", ahead: Ahead | None = None) -> int:
        """The side that `seat` names to go first."""
        options = [PickFirstSide(side, seat, ahead) for side in (seat.side, 1 - seat.side)]
        return self.ask(seat, "who-starts", options, about)

    def record(
        self,
        kind: Kind,
        seat: Seat | None = None,
        piece: Piece | None = None,
        other: Piece | None = None,
        what: str | None = None,
        amount: int = 0,
        at: int | None = None,
    ) -> None:
        self.ledger.append(
            Entry(
                self.round,
                kind,
                None if seat is None else seat.index,
                None if piece is None else piece.name,
                None if other is None else other.name,
                what,
                amount,
                None if at is None else self.grid.labels[at],
            )
        )

    def begin_switches(self) -> None:
        """Step 5 of a roll is starting. A hook for subclasses, such as the odds' search."""

    @contextmanager
    def resolving(self, source: str) -> Iterator[None]:
        self._resolving.append(source)
        self._count_effort()
        yield
        self._resolving.pop()

    @property
    def is_strained(self) -> bool:
        """Whether effects have fed each other for so long that a player should let them stop."""
        return self.effort > MAX_EFFORT // 5 or len(self._resolving) > MAX_DEPTH // 3

    def _count_effort(self) -> None:
        self.effort += 1
        if self.effort > MAX_EFFORT or len(self._resolving) > MAX_DEPTH:
            uses = ("action", "switch", "skill", "tactic")
            recent = [entry.what for entry in self.ledger[-40:] if entry.kind in uses]
            raise EndlessPlay(tuple(dict.fromkeys(filter(None, self._resolving + recent))))

    def answer(
        self,
        query: Query[T],
        piece: Piece,
        base: T,
        other: Piece | None = None,
        action: Action | None = None,
        roll: RollKind | None = None,
        cause: Cause | None = None,
    ) -> T:
        """What the passives in force make of a base value."""
        active = self.active_effects
        if active.is_stale:
            active.refresh()
        if query not in active.concerns or piece not in active.concerns[query]:
            return base
        return active.fold(active.effects(query), base, Asked(piece, other, action, roll, cause))

    def allowed(
        self,
        piece: Piece,
        deed: Deed,
        other: Piece | None = None,
        action: Action | None = None,
        roll: RollKind | None = None,
        cause: Cause | None = None,
    ) -> bool:
        query = ALLOWED[deed]
        if not (self.active_effects.is_stale or query in self.active_effects.concerns):
            return True
        return self.answer(query, piece, True, other, action, roll, cause)

    def attribute(self, piece: Piece, name: Attribute) -> int:
        """Its present value; 0 for a piece that has no such attribute."""
        printed: int | None = getattr(piece.profile or piece.item, name, None)
        if printed is None:
            return 0
        return max(1 if name == "health" else 0, self.answer(FIGURES[name], piece, printed))

    def is_free(self, index: int) -> bool:
        return not (self.blocked | self.occupied) >> index & 1

    def tokens_known_to(self, side: int | None) -> list[GroundToken]:
        """The face-up terrain tokens, and the side's own face-down ones that are no decoys."""
        own = [t for t in self.face_down if side is not None and t.side == side and not t.is_decoy]
        return self.ground + own if own else self.ground

    def ground_changed(self) -> None:
        """Call after a terrain token has come, gone or moved."""
        blocking = [token.hex for token in self.ground if token.terrain.blocked]
        self.blocked = self.grid.blocked | mask_of(blocking)
        self.active_effects.changed()

    def reaches(self, token: GroundToken, index: int | None) -> bool:
        """Whether a terrain token affects a piece on this hex."""
        return index is not None and self.grid.distance[token.hex][index] <= token.terrain.reach

    def zone_hexes(self, which: str, side: int = 0) -> Sequence[int]:
        """Of the `scoring` zone, every `deployment` zone, or a side's `own` or its `rival`'s."""
        if which == "deployment":
            return self.grid.deployment
        zone = self.scoring_zone if which == "scoring" else self.sides[side ^ (which != "own")].zone
        return self.grid.zones[zone] if zone else ()

    def hex_of(self, piece: Piece) -> int | None:
        """The hex to measure from: where it stands, or stood if it has just left the board."""
        return self.last_hexes.get(piece) if piece.hex is None else piece.hex

    def distance(self, a: Piece, b: Piece) -> int | None:
        return None if a.hex is None or b.hex is None else self.grid.distance[a.hex][b.hex]

    def set_hex(self, piece: Piece, index: int | None) -> None:
        """Moves a piece without any rule's involvement. None lifts it off its hex."""
        for token in self.ground:
            if token.carrier is piece and index is not None:
                token.hex = index
                self.active_effects.changed()
            elif self.reaches(token, piece.hex) != self.reaches(token, index):
                self.active_effects.changed()
        if piece.hex is not None:
            self.occupied &= ~(1 << piece.hex)
            self.see_through &= ~(1 << piece.hex)
        piece.hex = index
        if index is not None:
            self.occupied |= 1 << index
            # Characters and minions have no such field, and always stop sight.
            if not getattr(piece.item, "stops_sight", True):
                self.see_through |= 1 << index
            if piece.where != "board":
                piece.where = "board"
                self.active_effects.changed()
