"""The line-ups of a trial's pairs of games. A pair depends only on the seed and its number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from hexadome_builder.simulation.games.matches import Match
from hexadome_engine.common.values import CharacterId, ObjectiveId, TacticId
from hexadome_engine.model.cards import Team
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition
from hexadome_engine.state.chance import game_seed, stream
from hexadome_engine.teams.random_teams import edition_for, empty_team, paired


@dataclass(frozen=True, kw_only=True)
class LineupSpec:
    """What line-ups are drawn from. No character is in a game twice."""

    bot: str
    edition: str
    scenarios: tuple[str, ...]
    decks: Mapping[str, tuple[str, ...]]
    """The tactics from which each character's are picked."""
    roster: tuple[str, ...]
    """The published characters."""
    absent: tuple[str, ...] = ()
    """Published characters that sit out, because a guest is a version of them."""
    guests: tuple[str, ...] = ()
    """The characters under test. They are on the tested side in every game."""
    tests_a_card: bool = False
    """Whether what is tested is a card that a player on that side has."""
    secondary: str | None = None
    tactic: str | None = None
    instead_of: str | None = None
    """The card that gives way to `tactic`, if it is in the deck. Otherwise any does."""

    def pair(self, library: Library, run_seed: int, index: int) -> tuple[Match, Match]:
        """The tested side is side 0 in the first game, and side 1 in the second.

        Guests trade sides with their opposite numbers and the rest stay, so that the luck of the
        line-up cancels out. With nothing to test, the whole teams trade.
        """
        seed, edition = game_seed(run_seed, index), library.editions[self.edition]
        scenario = library.scenarios[self.scenarios[index % len(self.scenarios)]]
        format = library.format_of(scenario)
        size, random = edition_for(edition, format).team_size, stream(seed, "line-up")
        shuffled = random.sample(self.roster, len(self.roster))
        others = [each for each in shuffled if each not in (*self.absent, *self.guests)]
        home, away = others[:size], others[size : 2 * size]
        lineups = [(home, away), (away, home)]
        if self.guests or self.tests_a_card:
            # Some ties are broken by a team's order, so the guests get a random place in it.
            at, count = random.randrange(size - len(self.guests) + 1), len(self.guests)
            home, away = others[: size - count], others[size - count :]
            rivals, away = away[:count], away[count:size]
            lineups = [
                ([*home[:at], *first, *home[at:]], [*away[:at], *second, *away[at:]])
                for first, second in ((list(self.guests), rivals), (rivals, list(self.guests)))
            ]

        def seats(ids: Sequence[str], is_tested: bool) -> tuple[Team, ...]:
            picks = {CharacterId(id): self._tactics(id, edition, seed) for id in ids}
            side = replace(empty_team(), characters=picks)
            teams = (paired(side, format, edition, library, seed) if format else side).by_seat()
            if not is_tested:
                return teams
            holder = next(t for t in teams if not self.guests or self.guests[0] in t.characters)
            return tuple(self._holding(t, library, seed) if t is holder else t for t in teams)

        def match(tested: int) -> Match:
            first, second = (seats(ids, n == tested) for n, ids in enumerate(lineups[tested]))
            return Match(scenario.id, edition.id, (first, second), seed, bot=self.bot)

        return match(0), match(1)

    def _holding(self, team: Team, library: Library, seed: int) -> Team:
        edition = library.editions[self.edition]
        if self.secondary:
            return replace(team, secondaries=(ObjectiveId(self.secondary),))
        if not self.tactic:
            return team
        if owner := library.tactics[self.tactic].character:
            cards = self._with_tactic(team.characters[owner], edition.tactics_chosen, seed)
            return replace(team, characters={**team.characters, owner: cards})
        usual = edition.standard_tactics
        return replace(team, standard_tactics=self._with_tactic(usual, len(usual), seed))

    def _tactics(self, character: str, edition: Edition, seed: int) -> tuple[TacticId, ...]:
        # A guest's picks don't go by its id, so that two versions of it make the same ones.
        whose = f"guest {self.guests.index(character)}" if character in self.guests else character
        cards = [TacticId(card) for card in self.decks[character] if card != self.tactic]
        count = min(len(cards), edition.tactics_chosen)
        return tuple(stream(seed, f"tactics of {whose}").sample(cards, count))

    def _with_tactic(self, cards: Sequence[TacticId], room: int, seed: int) -> tuple[TacticId, ...]:
        assert self.tactic
        place = len(cards)
        if self.instead_of and self.instead_of in cards:
            place = cards.index(TacticId(self.instead_of))
        elif 0 < room <= len(cards):
            place = stream(seed, "gives way").randrange(len(cards))
        return (*cards[:place], TacticId(self.tactic), *cards[place + 1 :])
