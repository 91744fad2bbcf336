"""What can come up in one game, and which of it the players don't have yet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.kinds import CARD_KINDS
from hexadome_builder.printing.base.selection import Pick, Selection, kinds_of, picks
from hexadome_builder.printing.cards.designer import back_giver
from hexadome_builder.printing.documents.layout.inventory import Figure, Inventory, Token
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.layout.references import brought_by
from hexadome_engine.common.values import Text
from hexadome_engine.model.cards import Character, Team
from hexadome_engine.model.components import Minion, Resource, State, Terrain
from hexadome_engine.model.items import Card, Item, Pack
from hexadome_engine.model.library import is_example
from hexadome_engine.model.objectives import Form, Objective
from hexadome_engine.model.scenarios import Edition, Scenario
from hexadome_engine.rules.decks import deck_of


@dataclass(frozen=True)
class Lineup:
    scenario: Scenario
    edition: Edition
    sides: tuple[Team, Team]


class Player(NamedTuple):
    side: int
    team: Team
    cards: list[Pick]
    """Each copy."""


def combined(packs: Sequence[LoadedPack], name: Text) -> LoadedPack:
    """A pack with no items of its own, which requires them all."""
    everything = list(dict.fromkeys(each for pack in packs for each in (*pack.requirements, pack)))
    places = {part: place for pack in everything for part, place in pack.places.items()}
    manifest = Pack(format=1, id="kit", name=name)
    return replace(
        packs[-1], manifest=manifest, requirements=everything, locales={}, files={}, places=places
    )


class GameContents(Inventory):
    """Everything that can come up."""

    def __init__(self, pack: LoadedPack, lineup: Lineup) -> None:
        library, scenario = pack.library, lineup.scenario
        self.lineup = lineup
        self.players: list[Player] = []
        for side, whole in enumerate(lineup.sides):
            for team in whole.by_seat():
                own: list[Card] = [library.characters[id] for id in team.characters]
                own += deck_of(team, lineup.edition, library)
                own += [library.objectives[id] for id in team.secondaries]
                own += [e for e in brought_by(own, library)[len(set(own)) :] if isinstance(e, Card)]
                self.players.append(Player(side, team, [p for c in own for p in _picks_of(c)]))

        roots: list[Item] = [scenario, lineup.edition]
        picked = scenario.mission.secondaries if scenario.mission else 0
        if any(len(player.team.secondaries) < picked for player in self.players):
            roots += library.secondaries("hexadome")
        self._common = brought_by(roots, library)
        held = Counter(card for player in self.players for _, card in player.cards)
        self.shared_cards = [
            pick
            for card in self._common
            if isinstance(card, Card)
            for pick in _picks_of(card) * (getattr(card, "copies", 1) - held[card])
        ]
        """Those that are no one player's, such as objectives."""
        super().__init__(pack, brought_by([*self._common, *held], library))

    def secondaries(self, form: Form) -> list[Objective]:
        return [each for each in self.of(Objective) if not each.primary]

    def playable(self) -> list[Character]:
        return self.of(Character)

    def supply(self, token: Token) -> int:
        # Any number of characters can leave the infirmary together.
        if isinstance(token, State) and token.id == self.lineup.edition.bench_state:
            return max(super().supply(token), sum(len(p.team.characters) for p in self.players))
        return super().supply(token)

    def figures(self) -> list[Figure]:
        figures: list[Figure] = []
        for side in range(len(self.lineup.sides)):
            cards = [pick for each in self.players if each.side == side for pick in each.cards]
            figures += [
                (c, side) for k, c in cards if k == "character" and isinstance(c, Character)
            ]
            for item in dict.fromkeys([*(card for _, card in cards), *self._common]):
                figures += [(item, side)] * self.supply(item) if isinstance(item, Minion) else []
        return figures


class Missing(Inventory):
    """What is left to print for players who have the boxes of some packs."""

    def __init__(self, pack: LoadedPack, game: GameContents, owned: Sequence[LoadedPack]) -> None:
        self._pack, self._game, self.owned = pack, game, owned
        # A published box has the tokens that its own cards call for, and no others.
        roots = [
            i for each in owned for i in each.items if not (isinstance(i, Token) or is_example(i))
        ]
        self._box = Inventory(pack, brought_by(roots, pack.library))
        stock = Counter[Pick]()
        for each in owned:
            # A deck can't mix two backs, so secret cards that have another are printed again.
            matches = back_giver(each) is back_giver(pack)
            cards = picks(each, None, Selection()).elements()
            stock.update(pick for pick in cards if matches or not CARD_KINDS[pick[0]].shared_back)
        self.card_groups: list[list[Pick]] = []
        """For each player, and then for the table."""
        for group in (*(player.cards for player in game.players), game.shared_cards):
            needed = Counter(group)
            self.card_groups.append(list((needed - stock).elements()))
            stock -= needed
        super().__init__(pack, [item for item in game.items if self._lacks(item)])
        self.edition = game.edition
        self.is_base_game = not self._box.of(Edition)

    def owns(self, item: Item) -> bool:
        return self._pack.owner(item) in self.owned

    def supply(self, token: Token) -> int:
        if token not in self._box.items:
            return self._game.supply(token)
        short = self._game.supply(token) - self._box.supply(token)
        return 0 if isinstance(token, State | Resource) else max(short, 0)

    def decoys(self, terrain: Terrain) -> int:
        return self._game.decoys(terrain)

    def figures(self) -> list[Figure]:
        """A box has one miniature of each character, whatever has been corrected on its card."""
        stock = Counter(character.id for character in self._box.of(Character))
        stock.update({minion.id: self._box.supply(minion) for minion in self._box.of(Minion)})
        lacking = []
        for figure, side in self._game.figures():
            stock[figure.id] -= 1
            lacking += [(figure, side)] if stock[figure.id] < 0 else []
        return lacking

    def _lacks(self, item: Item) -> bool:
        if isinstance(item, Token):
            return self.supply(item) > 0
        # The zone markers that a scenario needs come with the rules, and not with its pack.
        return not self.owns(item) or (isinstance(item, Scenario) and not item.format)


def player_name(job: Job, game: GameContents, player: Player) -> str:
    partners = [each for each in game.players if each.side == player.side]
    seat = next(n for n, each in enumerate(partners, 1) if each is player) if partners[1:] else None
    # A team that was given as a list of characters has no id, and no name but theirs.
    characters = (job.library.characters[id] for id in player.team.characters)
    named: Iterable[Item] = [player.team] if player.team.id else characters
    team = ", ".join(job.wording.text(each.name) for each in named)
    return job.wording.label("kit-player", side="I" * (player.side + 1), team=team, seat=seat)


def _picks_of(card: Card) -> list[Pick]:
    return [(kind, card) for kind in kinds_of(card)]
