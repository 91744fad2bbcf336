"""Which test games a pack gets: their scenarios, editions, seeds and featured cards."""

from collections.abc import Iterator, Sequence
from math import ceil, lcm
from typing import TypeVar

from hexadome_builder.common import defaults
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.load.lookup import find_among
from hexadome_builder.simulation.games.coverage import Coverage
from hexadome_builder.simulation.games.game_requests import Request
from hexadome_builder.simulation.games.matches import bots_for
from hexadome_engine.model.cards import Character, Tactic, Team
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library
from hexadome_engine.model.objectives import Objective
from hexadome_engine.model.scenarios import Edition, Scenario
from hexadome_engine.sequence.opening import set_up
from hexadome_engine.state.chance import game_seed
from hexadome_engine.state.game import Game
from hexadome_engine.teams.legality import team_faults
from hexadome_engine.teams.random_teams import FeaturedCard, Rotation, edition_for

T = TypeVar("T")

BASE_GAMES = 6
GAMES_PER_CHARACTER = 3
EXTRA_GAMES = 6
"""While something has not fired, games go on this many at a time, up to as many again."""
_SEEDS_TRIED = 12


def short_seed(run_seed: int, index: int) -> int:
    """The seed of one game of a run, short enough to type into `hexadome play`."""
    return game_seed(run_seed, index) % 1_000_000


class Schedule:
    """Chooses the games. The choice depends only on the pack, the seed and the outcomes so far."""

    def __init__(self, pack: LoadedPack, seed: int, rules: str | None) -> None:
        self._library = library = pack.library
        self._seed = seed
        self._own = own = pack.items
        self._rotation = Rotation(seed)
        self._index = 0
        self._teams = [item for item in own if isinstance(item, Team)]
        self._scenarios = _own_first(
            [each for each in library.scenarios.values() if _exercises(each, own, library)],
            sorted(library.scenarios.values(), key=lambda each: each.id != defaults.SCENARIO),
        )
        self._editions = _own_first(
            [item for item in own if isinstance(item, Edition)],
            sorted(library.editions.values(), key=lambda each: each.id != defaults.RULES),
        )
        if rules is not None:
            self._editions = [find_among(library.editions, "edition", rules)]
        self.coverage = Coverage([pack], library)
        self._cards = self.coverage.cards_for(own)

    @property
    def is_playable(self) -> bool:
        return bool(self._own and self._scenarios and self._editions)

    def usual_games(self) -> int:
        characters = sum(isinstance(card, Character) for card in self._own)
        tactics = sum(isinstance(card, Tactic) for card in self._own)
        games = BASE_GAMES + GAMES_PER_CHARACTER * max(characters, ceil(tactics / 4))
        return max(games, len(self._scenarios), len(self._editions)) + len(self._teams)

    def waves(self, planned: int, most: int) -> Iterator[list[Request]]:
        requests = [self._request(self._cards) for _ in range(planned)]
        # Teams take the last games, and never more than half of them.
        for place, team in enumerate(self._teams[: planned // 2], start=1):
            requests[-place] = self._with_team(requests[-place], team)
        yield requests
        while self._index < most and (unfired := self.coverage.unfired()):
            cards = self.coverage.cards_for(source.item for source in unfired) or self._cards
            count = min(max(EXTRA_GAMES, len(cards) // 4), most - self._index)
            wanted = {source.id for source in unfired if _is_secondary(source.item)}
            yield [self._with_secondaries(self._request(cards), wanted) for _ in range(count)]

    def _with_secondaries(self, request: Request, secondaries: set[str]) -> Request:
        """The same game in a mission, with the seed on which the bots pick the most of these."""
        missions = [each for each in self._scenarios if each.mission and each.mission.secondaries]
        if not (secondaries and missions):
            return request
        if request.scenario not in missions:
            scenario = missions[self._index % len(missions)]
            featured = self._featured(request.featured, scenario, request.edition)
            request = request._replace(scenario=scenario, featured=featured)
        seeds = (short_seed(request.seed, index) for index in range(_SEEDS_TRIED))
        requests = (request._replace(seed=seed) for seed in seeds)
        return max(requests, key=lambda each: len(secondaries.intersection(self._picks(each))))

    def _picks(self, request: Request) -> list[str]:
        try:
            match = request.match(self._library)
            game = Game(match.setup(self._library), bots_for(match))
            set_up(game)
        except Exception:
            # Playing the game reports it.
            return []
        return [entry.what for entry in game.ledger if entry.kind == "picked" and entry.what]

    def _request(self, cards: Sequence[FeaturedCard]) -> Request:
        index, self._index = self._index, self._index + 1
        scenario, edition = self._pairing(index)
        featured = self._featured(cards, scenario, edition)
        return Request(scenario, edition, short_seed(self._seed, index), featured)

    def _featured(
        self, cards: Sequence[FeaturedCard], scenario: Scenario, edition: Edition, seats: int = 2
    ) -> tuple[FeaturedCard, ...]:
        sized = edition_for(edition, self._library.format_of(scenario))
        return tuple(self._rotation.pick(cards, sized, seats))

    def _pairing(self, index: int) -> tuple[Scenario, Edition]:
        scenarios, editions = self._scenarios, self._editions
        # The editions shift a place each time that the pairs would start to repeat.
        shift = index // lcm(len(scenarios), len(editions))
        return scenarios[index % len(scenarios)], editions[(index + shift) % len(editions)]

    def _with_team(self, request: Request, team: Team) -> Request:
        """A team that no edition allows is for the static checks to report."""
        for edition in (request.edition, *self._editions):
            for scenario in (request.scenario, *self._scenarios):
                if not any(team_faults(team, edition, self._library, scenario)):
                    featured = self._featured(self._cards, scenario, edition, seats=1)
                    return Request(scenario, edition, request.seed, featured, (team,))
        return request


def _exercises(scenario: Scenario, own: Sequence[Item], library: Library) -> bool:
    """Whether it is the pack's own, or is where something of the pack's own comes into play."""
    if scenario in own or library.boards[scenario.board] in own:
        return True
    return bool(scenario.mission) and any(each in own for each in library.secondaries("hexadome"))


def _is_secondary(item: Item) -> bool:
    return isinstance(item, Objective) and not item.primary


def _own_first(own: list[T], everything: list[T]) -> list[T]:
    return [*own, *(each for each in everything if each not in own)]
