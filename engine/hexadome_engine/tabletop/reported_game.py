"""The state of a reported game, as far as its turns have been read."""

from typing import NamedTuple

from hexadome_engine.missions.events import Claim
from hexadome_engine.missions.scorer import Scorer
from hexadome_engine.model.faults import Fault, Place
from hexadome_engine.model.library import Library
from hexadome_engine.model.reports import Report, TurnEvent
from hexadome_engine.tabletop.armies import Lineup
from hexadome_engine.tabletop.battlefield import Battlefield
from hexadome_engine.tabletop.casualties import Casualties
from hexadome_engine.tabletop.name_matching import counted


class CommandPoints:
    def __init__(self, lineup: Lineup, at_start: int | None) -> None:
        """`at_start` is the format's figure, for a player who gives none."""
        self._lineup = lineup
        given = (player.command_points for player in lineup.players)
        self.left = [(at_start or 0) if points is None else points for points in given]

    def spend(self, seat: int, cost: int, event: TurnEvent, verb: str) -> None:
        """Pays, and then gives the event's refunds."""
        if cost > (left := self.left[seat]):
            name = self._lineup.seats[seat]
            message = f"`{name}` has {counted(left, 'command point')} left, and this costs {cost}."
            help = "Check `command-points` and the earlier refunds. Partners can't share theirs."
            raise Fault("command-points", Place(event, verb), message, help)
        self.left[seat] -= cost
        for written, points in event.refunds.items():
            place = Place(event, "refunds", written)
            self._refund(self._lineup.seat(written, place), points, seat, cost, place)

    def _refund(self, seat: int, points: int, spender: int, cost: int, place: Place) -> None:
        name, ability = self._lineup.seats[seat], self._lineup.players[seat].refund
        if ability == "none":
            message = f"`{name}` has no ability that refunds command points."
            help = "Remove this, or give the player `refund: own` or `refund: anyone`."
            raise Fault("command-points", place, message, help)
        if ability == "own" and seat != spender:
            other = self._lineup.seats[spender]
            message = f"`{name}` is refunded only for their own spending, and `{other}` spent this."
            raise Fault("command-points", place, message, "Remove this refund.")
        if not 0 <= points <= cost:
            message = f"A refund can't be {points} when {cost} was spent."
            raise Fault("command-points", place, message, f"Write up to {cost}.")
        self.left[seat] += points


class Fire(NamedTuple):
    """A marker that a stratagem has lit."""

    marker: int
    seat: int
    turn: int
    most_wounds: int


class ReportedGame:
    def __init__(self, report: Report, library: Library, lineup: Lineup) -> None:
        self.report, self.library, self.lineup = report, library, lineup
        self.battle = battle = library.battles[report.mission]
        self.scorer = Scorer(battle.mission, battle.rounds, library.objectives)
        for each in lineup.units:
            self.scorer.read(each.unit)
        self.roster = self.scorer.roster
        self.casualties = Casualties(self.roster)
        self.battlefield = Battlefield(battle.mission, lineup, self.roster, self.casualties)
        self.command_points = CommandPoints(lineup, library.formats[battle.format].command_points)
        self.turn = -1
        """The index of the turn being read, counting both sides' turns from 0."""
        self.active = 0
        self.attackers: set[str] = set()
        self.fires: list[Fire] = []
        self.faded: set[str] = set()
        self.can_borrow_hit = False
        """Whether the last event was a single hit, which a partner could still borrow."""
        self.claimants: list[int] = []
        """The players whose secondaries get the victim of that hit before anyone else's."""
        self.is_over = False

    @property
    def is_played_out(self) -> bool:
        return self.turn == 2 * self.battle.rounds - 1

    @property
    def winner(self) -> int | None:
        """None for a draw, and while the game goes on."""
        first, second = self.scorer.points(0), self.scorer.points(1)
        return int(second > first) if self.is_over and first != second else None

    def player(self, event: TurnEvent) -> int:
        return self.lineup.seat(event.by or "", Place(event, "by"))

    def claim_waiting_points(self) -> None:
        """Takes every point that is waiting, but for those that the player has to claim."""
        for seat in dict.fromkeys((*self.claimants, *range(len(self.lineup.seats)))):
            for tracker in self.scorer.of(seat):
                objective = tracker.objective
                while not objective.claimed and objective.id in self.scorer.waiting(seat):
                    self.scorer.read(Claim(seat, objective.id))
        self.can_borrow_hit, self.claimants = False, []
