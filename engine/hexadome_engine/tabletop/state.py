"""A reported game, as far as it has been read."""

from typing import NamedTuple

from hexadome_engine.missions.events import Claim
from hexadome_engine.missions.scorer import Scorer
from hexadome_engine.model.library import Library
from hexadome_engine.model.reports import Incident, Report
from hexadome_engine.tabletop.faults import Place
from hexadome_engine.tabletop.lineup import Lineup
from hexadome_engine.tabletop.purses import Purses
from hexadome_engine.tabletop.tabletop import Tabletop
from hexadome_engine.tabletop.troops import Troops


class Fire(NamedTuple):
    marker: int
    seat: int
    turn: int
    most_wounds: int


class Reported:
    def __init__(self, report: Report, library: Library, lineup: Lineup) -> None:
        self.report, self.library, self.lineup = report, library, lineup
        self.battle = battle = library.battles[report.mission]
        self.scorer = Scorer(battle.mission, battle.rounds, library.objectives)
        for each in lineup.units:
            self.scorer.read(each.unit)
        self.roster = self.scorer.roster
        self.troops = Troops(self.roster)
        self.tabletop = Tabletop(battle.mission, lineup, self.roster, self.troops)
        self.purses = Purses(lineup, library.formats[battle.format].command_points)
        self.turn = -1
        """Both sides' turns are counted together, from 0."""
        self.active = 0
        self.attackers: set[str] = set()
        self.fires: list[Fire] = []
        self.faded: set[str] = set()
        self.blow_is_open = False
        """Whether the last event was one blow, which a partner could still borrow."""
        self.claimants: list[int] = []
        """The players who have first call on the enemy of that blow."""
        self.is_over = False

    @property
    def is_played_out(self) -> bool:
        return self.turn == 2 * self.battle.rounds - 1

    @property
    def winner(self) -> int | None:
        """None for a draw, and while the game goes on."""
        first, second = self.scorer.points(0), self.scorer.points(1)
        return int(second > first) if self.is_over and first != second else None

    def player(self, incident: Incident) -> int:
        return self.lineup.seat(incident.by or "", Place(incident, "by"))

    def settle(self) -> None:
        """Takes every point that is waiting, but for those that the player has to claim."""
        for seat in dict.fromkeys((*self.claimants, *range(len(self.lineup.seats)))):
            for pursuit in self.scorer.of(seat):
                objective = pursuit.objective
                while not objective.claimed and objective.id in self.scorer.waiting(seat):
                    self.scorer.read(Claim(seat, objective.id))
        self.blow_is_open, self.claimants = False, []
