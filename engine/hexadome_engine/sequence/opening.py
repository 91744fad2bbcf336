"""Setting a game up: terrain, teams, the draft, hands, the Underdog and deployment."""

from collections.abc import Sequence
from dataclasses import replace

from hexadome_engine.common.errors import SetupError
from hexadome_engine.common.values import CharacterId, TacticId, short_id
from hexadome_engine.model.cards import Character, Tactic, Team
from hexadome_engine.rules import decks
from hexadome_engine.rules.movement import put_terrain
from hexadome_engine.sequence import deployment
from hexadome_engine.sequence.mission_setup import prepare
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import REDRAW, PickItem, PickName
from hexadome_engine.state.pieces import Card, Piece, Seat


def set_up(game: Game) -> None:
    lay_terrain(game)
    teams = [team for side in game.setup.sides for team in side]
    if game.format and any(len(side) != 2 for side in game.setup.sides):
        raise SetupError("This scenario is played two against two.")
    if game.setup.draft:
        teams = _draft(game, teams)
    for seat, team in zip(game.seats, teams, strict=True):
        for character in team.characters:
            add_character(game, seat, game.library.characters[character])
        seat.deck = give_cards(game, seat, decks.deck_of(team, game.edition, game.library))
    for seat in game.seats:
        _draw_opening_hand(game, seat)
    if not game.grid.opposite:
        raise SetupError("The board has no two deployment zones that face each other.")
    if game.scenario.mission:
        prepare(game, game.scenario.mission, teams)
    else:
        _find_underdog(game)
        _deploy(game)


def lay_terrain(game: Game) -> None:
    for terrain, coords in game.scenario.terrain.items():
        for coord in coords:
            put_terrain(game, game.library.terrain[terrain], game.grid.index[coord])


def add_character(game: Game, seat: Seat, character: Character) -> Piece:
    """The character starts on the bench. A second one of its name is `name(2)`."""
    name = short_id(character.id)
    namesakes = sum(short_id(piece.item.id) == name for piece in game.characters)
    name += f"({namesakes + 1})" if namesakes else ""
    piece = Piece(name, "character", character, seat, character)
    for id, amount in character.resources.items():
        piece.resources[id] = max(0, min(amount, game.library.resources[id].cap))
    game.pieces.append(piece)
    game.characters.append(piece)
    return piece


def give_cards(game: Game, seat: Seat, tactics: Sequence[Tactic]) -> list[Card]:
    """Makes cards that belong to a seat, for the caller to put in its deck, hand or discards."""
    seat.card_count += len(tactics)
    characters = [None, *(piece.item.id for piece in game.characters if piece.seat is seat)]
    known = [t for t in game.library.tactics.values() if t.character in characters]
    seat.may_react_to |= {tactic.event for tactic in (*known, *tactics)}
    return [Card(tactic, seat) for tactic in tactics]


def _draft(game: Game, teams: list[Team]) -> list[Team]:
    pool = [CharacterId(character) for character in game.setup.draft]
    picks = [dict(team.characters) for team in teams]
    order = _alternating(game, game.chance.lot(2))
    size = (game.format and game.format.characters) or game.edition.team_size
    while short := [seat for seat in order if len(picks[seat.index]) < size]:
        for seat in short:
            options = [PickItem(each) for each in pool if each not in picks[seat.index]]
            if not options:
                raise SetupError("There are too few characters in the draft to fill the teams.")
            character = game.ask(seat, "draft", options)
            pool.remove(character)
            picks[seat.index][character] = ()
            game.record("drafted", seat, what=character)
    for seat, team in zip(game.seats, teams, strict=True):
        for character in [each for each in picks[seat.index] if each not in team.characters]:
            partners = [
                picks[each.index] for each in game.sides[seat.side].seats if each is not seat
            ]
            taken = [tactic for own in partners for tactics in own.values() for tactic in tactics]
            picks[seat.index][character] = _choose_tactics(game, seat, character, taken)
    return [replace(team, characters=each) for team, each in zip(teams, picks, strict=True)]


def _choose_tactics(
    game: Game, seat: Seat, character: str, partners: Sequence[str]
) -> tuple[TacticId, ...]:
    left = decks.open_tactics(character, partners, game.format, game.library)
    chosen: list[TacticId] = []
    while left and len(chosen) < game.edition.tactics_chosen:
        chosen.append(game.ask(seat, "tactic", [PickItem(tactic) for tactic in left], character))
        left = [tactic for tactic in left if short_id(tactic) != short_id(chosen[-1])]
    return tuple(chosen)


def _alternating(game: Game, first: int) -> list[Seat]:
    position = {seat: turn for side in game.sides for turn, seat in enumerate(side.seats)}
    return sorted(game.seats, key=lambda seat: (position[seat], seat.side != first))


def _draw_opening_hand(game: Game, seat: Seat) -> None:
    game.chance.shuffle(seat.deck, seat.index)
    decks.draw(game, seat, game.edition.opening_hand)
    if len(seat.hand) > 0 and game.ask_or_pass(seat, "redraw", [REDRAW]):
        game.record("redrew", seat)
        seat.deck += seat.hand
        seat.hand = []
        game.chance.shuffle(seat.deck, seat.index)
        decks.draw(game, seat, game.edition.opening_hand)


def _find_underdog(game: Game) -> None:
    first, second = (
        sum(p.profile.initiative for p in game.characters if p.profile and p.side == side)
        for side in (0, 1)
    )
    game.underdog = game.chance.lot(2) if first == second else int(second < first)
    game.record("underdog", game.underdog_seat)


def _deploy(game: Game) -> None:
    zone = game.ask(game.underdog_seat, "zone", [PickName(zone) for zone in game.grid.opposite])
    deployment.take_zones(game, game.underdog, zone)
    order = _alternating(game, game.ask_who_starts(game.underdog_seat, "deployment"))
    while any(piece.where == "bench" for piece in game.characters):
        for seat in order:
            if waiting := deployment.benched(game, seat):
                deployment.deploy_one(game, seat, waiting)
