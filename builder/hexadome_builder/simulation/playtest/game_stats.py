"""What one finished game adds to the statistics, read off its ledger."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from hexadome_builder.simulation.games.matches import USES
from hexadome_builder.simulation.playtest.offer_recorder import Offered
from hexadome_builder.simulation.playtest.tallies import TESTED, UNDERDOG, GameStats, Key
from hexadome_engine.rules.decks import deck_of
from hexadome_engine.sequence.rounds import Result
from hexadome_engine.state.game import Game
from hexadome_engine.state.ledger import Entry, Kind
from hexadome_engine.state.pieces import Piece

_ARRIVALS = frozenset({"entered", "walked", "displaced", "placed"})


def stats_of(
    game: Game, result: Result, offers: Sequence[Offered], watched: Collection[str], tested: int
) -> GameStats:
    """Counts the scenario and the `watched` characters and tactics. `tested` is a side."""
    reading = _LedgerReader(game, watched)
    reading.read(offers)
    halves = [1 if result.winner is None else 2 * (result.winner == side) for side in (0, 1)]
    scores = {TESTED: halves[tested]}
    scores |= {key: halves[side] for key, side in _sides_scored(game, watched)}
    counts, scenario = reading.counts, game.scenario.id
    counts[scenario, "rounds", str(result.rounds)] += 1
    counts[scenario, "draws"] += result.winner is None
    counts[scenario, "all-points"] += sum(result.points)
    counts[scenario, "all-frags"] += sum(result.frags)
    counts[scenario, "margin"] += abs(result.points[0] - result.points[1])
    for piece in game.characters:
        if (id := piece.item.id) in watched and piece.side is not None:
            counts[id, "points"] += result.points[piece.side]
            counts[id, "points_against"] += result.points[1 - piece.side]
            counts[id, "survival"] += not counts[id, "fragged"]
    for tracker in game.scorer.trackers if game.scorer else ():
        if tracker.seat is not None:
            objective = tracker.objective.id
            counts[scenario, "picked", objective] += 1
            counts[scenario, "scored", objective] += tracker.points > 0
            counts[scenario, "maxed", objective] += tracker.is_full
            counts[scenario, "earned", objective] += tracker.points
    for team in (team for side in game.setup.sides for team in side):
        deck = deck_of(team, game.edition, game.library)
        counts.update((tactic.id, "in-deck") for tactic in deck if tactic.id in watched)
    return GameStats(scores, +counts)


def _sides_scored(game: Game, watched: Collection[str]) -> Iterator[tuple[Key, int]]:
    """Each rate that the game counts towards, with the side whose result it takes."""
    scenario = game.scenario.id
    yield (scenario, "first-side"), 0
    underdogs = [e.seat for e in game.ledger if e.kind == "underdog" and e.round == 0]
    if underdogs and underdogs[-1] is not None:
        for key in (UNDERDOG, (scenario, "underdog")):
            yield key, game.seats[underdogs[-1]].side
    for side in game.sides:
        yield (scenario, "zone", side.zone or ""), side.index
    for piece in game.characters:
        if (id := piece.item.id) in watched and piece.side is not None:
            yield (id, "overall"), piece.side
            yield (id, "scenario", scenario), piece.side
            for other in game.characters:
                role = "partner" if other.side == piece.side else "opponent"
                if other is not piece:
                    yield (id, role, other.item.id), piece.side


class _LedgerReader:
    def __init__(self, game: Game, watched: Collection[str]) -> None:
        self.counts: Counter[Key] = Counter()
        self._game = game
        self._watched = watched
        self._scenario = game.scenario.id
        self._characters = {piece.name: piece for piece in game.characters}
        self._places: dict[Piece, str] = {}
        self._zone = game.scenario.scoring_zone and game.scenario.scoring_zone.starts
        self._active: Piece | None = None
        self._activations = self._rolls = 0
        self._scorers: set[tuple[Piece, int]] = set()
        self._available: set[tuple[str, str, int]] = set()
        self._used: set[tuple[str, str, int]] = set()

    def read(self, offers: Sequence[Offered]) -> None:
        waiting = list(reversed(offers))
        for moment, entry in enumerate(self._game.ledger):
            while waiting and waiting[-1].moment <= moment:
                _, kind, character, ability = waiting.pop()
                if (character or ability) in self._watched:
                    self._available.add((character, ability, self._occasion(kind)))
            self._note(entry)
        self._end_activation()
        # A mandatory ability is never offered, so a use also counts as being available.
        for name, occasions in (("available", self._available | self._used), ("used", self._used)):
            self.counts.update((character, name, ability) for character, ability, _ in occasions)
        self.counts.update((piece.item.id, "scoring_rounds") for piece, _ in self._scorers)

    def _occasion(self, kind: Kind) -> int:
        """Repeated offers count once: per game, roll or activation, by the kind of ability."""
        return 0 if kind == "tactic" else self._rolls if kind == "switch" else self._activations

    def _note(self, entry: Entry) -> None:
        kind, piece = entry.kind, self._characters.get(entry.piece or "")
        if kind in USES and entry.what:
            character = piece.item.id if piece and kind != "tactic" else ""
            if (character or entry.what) in self._watched:
                self._used.add((character, entry.what, self._occasion(kind)))
                self.counts[character, "uses", entry.what] += 1
        elif kind in _ARRIVALS and piece and entry.at:
            self._places[piece] = entry.at
        elif kind == "rolled":
            self._rolls += 1
        elif kind == "activation":
            self._end_activation()
            self._active, self._activations = piece, self._activations + 1
            self._count(piece, "activations")
        elif kind in ("revealed", "round", "underdog"):
            self._end_activation()
        elif kind == "scoring-zone":
            self._zone = entry.what
        elif kind == "points":
            self._points(entry)
        elif kind in ("damage", "frag") and piece:
            self._damage_or_frag(entry, piece)

    def _end_activation(self) -> None:
        if self._active in self._places:
            self.counts[self._scenario, "stood", self._places[self._active]] += 1
        self._active = None

    def _points(self, entry: Entry) -> None:
        game = self._game
        self.counts[self._scenario, "points-from", entry.what or ""] += entry.amount
        if entry.seat is None or entry.what != self._scenario:
            return
        zones = [self._zone] if self._zone else list(game.grid.zones)
        scoring = {game.grid.labels[index] for zone in zones for index in game.grid.zones[zone]}
        for piece, at in self._places.items():
            own = piece.side == game.seats[entry.seat].side
            if own and at in scoring and piece.item.id in self._watched:
                self._scorers.add((piece, entry.round))

    def _damage_or_frag(self, entry: Entry, victim: Piece) -> None:
        dealer = self._characters.get(entry.other or "")
        dealer = dealer if dealer and dealer.side != victim.side else None
        if entry.kind == "damage":
            self._count(victim, "damage_taken", entry.amount)
            self._count(dealer, "damage_dealt", entry.amount)
            return
        self._count(victim, "fragged")
        self._count(dealer, "frags")
        self._places.pop(victim, None)
        if entry.at:
            self.counts[self._scenario, "fell", entry.at] += 1

    def _count(self, piece: Piece | None, name: str, amount: int = 1) -> None:
        if piece and piece.item.id in self._watched:
            self.counts[piece.item.id, name] += amount
