"""Makes random legal teams that include given cards, so that those get played."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from hexadome_engine.common.errors import SetupError
from hexadome_engine.common.values import CharacterId, FormatId, TacticId, Text
from hexadome_engine.model.cards import Character, Squad, Tactic, Team
from hexadome_engine.model.library import Library
from hexadome_engine.model.missions import Format
from hexadome_engine.model.scenarios import Edition
from hexadome_engine.rules.decks import open_tactics
from hexadome_engine.state.chance import stream

FeaturedCard = Character | Tactic
"""A card that a line-up must hold. One that is featured twice is in two teams."""

_LENDING_CHANCE = 0.25
_MAX_CANDIDATES = 64
"""More cards than any one game can feature."""


@dataclass
class _PartialTeam:
    """What one seat's team holds so far."""

    characters: dict[str, list[str]] = field(default_factory=dict)
    standard: list[str] = field(default_factory=list)

    def holds(self, card: FeaturedCard) -> bool:
        if isinstance(card, Character):
            return card.id in self.characters
        return card.id in self._pile(card)

    def newcomers(self, card: FeaturedCard) -> list[str]:
        return [each for each in _characters_for(card) if each not in self.characters]

    def has_room(self, card: FeaturedCard, edition: Edition) -> bool:
        if self.holds(card) or len(self.characters) + len(self.newcomers(card)) > edition.team_size:
            return False
        if isinstance(card, Character):
            return True
        room = edition.tactics_chosen if card.character else len(edition.standard_tactics)
        return len(self._pile(card)) < room

    def add(self, card: FeaturedCard) -> None:
        self.characters |= {each: [] for each in self.newcomers(card)}
        if isinstance(card, Tactic):
            self._pile(card).append(card.id)

    def _pile(self, tactic: Tactic) -> list[str]:
        return self.characters.get(tactic.character, []) if tactic.character else self.standard


class _Lineup:
    """Featured cards, dealt out to the seats."""

    def __init__(self, edition: Edition, seats: int) -> None:
        self._edition = edition
        self.teams = [_PartialTeam() for _ in range(seats)]

    def team_for(self, card: FeaturedCard) -> _PartialTeam | None:
        """A tactic joins its character if it can, and a character the emptiest team."""
        return min(
            (team for team in self.teams if team.has_room(card, self._edition)),
            key=lambda each: (len(each.newcomers(card)), len(each.characters), len(each.standard)),
            default=None,
        )

    def characters(self) -> list[str]:
        return [character for team in self.teams for character in team.characters]


def random_teams(
    library: Library,
    edition: Edition,
    seed: int,
    featured: Iterable[FeaturedCard] = (),
    seats: int = 2,
) -> list[Team]:
    """One team for each seat. Teams may have characters in common, as the rules allow."""
    lineup = _Lineup(edition, seats)
    for card in featured:
        team = lineup.team_for(card)
        if team is None:
            raise SetupError(f"The teams have no room left for {card.id}.")
        team.add(card)
    random = stream(seed, "line-up")
    teams = [_completed(team, library, edition, random) for team in lineup.teams]
    random.shuffle(teams)
    return teams


def edition_for(edition: Edition, format: Format | None) -> Edition:
    """The edition, with its team size raised to that of a whole side of the format."""
    if format is None or format.characters is None:
        return edition
    return replace(edition, team_size=2 * format.characters)


def paired(team: Team, format: Format, edition: Edition, library: Library, seed: int) -> Team:
    """Splits a side's team between two partners. Sometimes one lends the other a place."""
    random, characters = stream(seed, f"partners {list(team.characters)}"), list(team.characters)
    random.shuffle(characters)
    usual, lent = format.characters or 0, format.lend_characters
    size = usual + (random.randint(-lent, lent) if random.random() < _LENDING_CHANCE else 0)
    first = {character: team.characters[character] for character in characters[:size]}
    taken = [tactic for tactics in first.values() for tactic in tactics]
    second = {}
    for character in characters[size:]:
        allowed = open_tactics(character, taken, format, library)
        allowed.sort(key=lambda tactic: tactic not in team.characters[character])
        second[character] = tuple(allowed[: edition.tactics_chosen])
    partner = Squad(characters=second, standard_tactics=team.standard_tactics)
    return replace(team, characters=first, format=FormatId(format.id), partner=partner)


def draft_pool(
    library: Library,
    edition: Edition,
    seed: int,
    featured: Iterable[FeaturedCard] = (),
    seats: int = 2,
) -> tuple[str, ...]:
    """Just enough characters to fill the teams, so that every featured one is picked."""
    wanted = [character for card in featured for character in _characters_for(card)]
    others = sorted(library.characters)
    stream(seed, "draft pool").shuffle(others)
    return tuple(dict.fromkeys((*wanted, *others)))[: seats * edition.team_size]


def empty_team() -> Team:
    """What a seat brings to a draft."""
    return _team({}, None)


def fitting(
    cards: Iterable[FeaturedCard],
    edition: Edition,
    seats: int = 2,
    mirror: bool = False,
    spare: int = 0,
) -> list[FeaturedCard]:
    """Those of the cards, in order, that one game can feature with `spare` places left over.

    Without `mirror`, no character is featured in two teams.
    """
    lineup, taken = _Lineup(edition, seats), []
    for card in cards:
        team = lineup.team_for(card)
        if team is None:
            continue
        present, newcomers = lineup.characters(), team.newcomers(card)
        crowded = present and len(present) + len(newcomers) > seats * edition.team_size - spare
        if newcomers and (crowded or (not mirror and set(newcomers) & set(present))):
            continue
        team.add(card)
        taken.append(card)
    return taken


class Rotation:
    """Picks the cards to feature in game after game, the least featured first."""

    def __init__(self, seed: int) -> None:
        self._random = stream(seed, "rotation")
        self._times: Counter[FeaturedCard] = Counter()
        self._games = 0

    def pick(
        self, cards: Sequence[FeaturedCard], edition: Edition, seats: int = 2
    ) -> list[FeaturedCard]:
        queue = self._random.sample(cards, len(cards))
        queue = sorted(queue, key=self._times.__getitem__)[:_MAX_CANDIDATES]
        # Mirror matches show a card twice as often, but most real games are not like that.
        mirror = self._games % 3 != 2
        self._games += 1
        # A place on each team is left to chance, so that the cards meet unfeatured ones too.
        featured = fitting(queue * (seats if mirror else 1), edition, seats, mirror, spare=seats)
        self._times.update(featured)
        return featured


def _characters_for(card: FeaturedCard) -> list[str]:
    if isinstance(card, Character):
        return [card.id]
    return [each for each in dict.fromkeys((card.character, card.played_by)) if each]


def _completed(team: _PartialTeam, library: Library, edition: Edition, random: Random) -> Team:
    others = sorted(set(library.characters) - set(team.characters))
    missing = edition.team_size - len(team.characters)
    if missing > len(others):
        raise SetupError(f"There are too few characters for a team of {edition.team_size}.")
    characters = {}
    for character in (*team.characters, *random.sample(others, missing)):
        chosen = team.characters.get(character, [])
        left = sorted(each.id for each in library.tactics_of(character) if each.id not in chosen)
        extra = random.sample(left, min(len(left), edition.tactics_chosen - len(chosen)))
        characters[CharacterId(character)] = tuple(map(TacticId, (*chosen, *extra)))
    return _team(characters, _standard_tactics(team.standard, edition, random))


def _standard_tactics(
    featured: Sequence[str], edition: Edition, random: Random
) -> tuple[TacticId, ...] | None:
    """The edition's deck, with the featured tactics swapped in. None if it already has them."""
    deck = list(edition.standard_tactics)
    added = [each for each in featured if each not in deck]
    kept = {deck.index(TacticId(each)) for each in featured if each in deck}
    places = random.sample([i for i in range(len(deck)) if i not in kept], len(added))
    for place, tactic in zip(places, added, strict=True):
        deck[place] = TacticId(tactic)
    return tuple(deck) if added else None


def _team(
    characters: dict[CharacterId, tuple[TacticId, ...]], standard: tuple[TacticId, ...] | None
) -> Team:
    # It has no name of its own: whoever shows the game gives it one.
    return Team(id="", name=Text({"": ""}), characters=characters, standard_tactics=standard)
