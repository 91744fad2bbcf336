"""Sets a table up: a game as the lobby asks for it, the tutorial, a sandbox, or a saved replay."""

import secrets
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from hexadome_builder.common import defaults
from hexadome_builder.simulation.games.matches import Match
from hexadome_builder.simulation.replays.playback import play_again
from hexadome_builder.simulation.replays.replay_files import saved_team
from hexadome_builder.simulation.replays.saved_games import Replay, changes, content_of
from hexadome_builder.web.table.play.guide import tutorial
from hexadome_builder.web.table.play.positions import Figure, Position, SeatPosition
from hexadome_builder.web.table.play.saved_tables import PERSON, SavedTable
from hexadome_builder.web.table.play.shelf import Shelf, TableError
from hexadome_builder.web.table.view.film import item_at
from hexadome_engine.geometry.hexes import grid_of
from hexadome_engine.model.cards import Character, Tactic, Team
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition, Scenario
from hexadome_engine.teams import random_teams
from hexadome_engine.teams.legality import team_faults

Player = Literal["person", "sensible", "rowdy"]


class SideRequest(Struct):
    team: str | None = None
    cards: Annotated[list[str], Meta(max_length=12)] = field(default_factory=list)
    """With no team: the keys of the characters and tactics that a random one must hold."""


class GameRequest(Struct):
    mode: Literal["game", "tutorial", "sandbox"] = "game"
    packs: Annotated[list[str], Meta(max_length=50)] = field(default_factory=list)
    scenario: str = defaults.SCENARIO
    rules: str = defaults.RULES
    sides: tuple[SideRequest, SideRequest] = field(default_factory=lambda: (SideRequest(),) * 2)
    players: Annotated[list[Player], Meta(max_length=4)] = field(default_factory=list)
    """Left out, people have the first side and the bot the second."""
    draft: bool = False
    seed: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    feature: str | None = None
    """The key of an item to try: a card for the first side, its team, or the scenario."""


def new_table(request: GameRequest, shelf: Shelf) -> SavedTable:
    library = shelf.library
    seed = secrets.randbelow(1_000_000) if request.seed is None else request.seed
    if request.mode == "tutorial":
        saved = _table(tutorial().match._replace(seed=seed), library, [PERSON, defaults.BOT])
        saved.mode, saved.guided, saved.rigged = "tutorial", True, True
        return saved
    feature = _item(request.feature, library) if request.feature else None
    scenario = _item(f"scenarios/{request.scenario}", library)
    if isinstance(feature, Scenario):
        scenario = feature
    elif isinstance(feature, Team) and feature.format:
        fitting = (each for each in library.scenarios.values() if each.format == feature.format)
        scenario = next(fitting, scenario)
    edition = _item(f"editions/{request.rules}", library)
    assert isinstance(scenario, Scenario) and isinstance(edition, Edition)
    each_side = 2 if scenario.format else 1
    if request.mode == "sandbox":
        position = _first_position(feature, scenario, edition, shelf, each_side)
        return new_sandbox(position, scenario.id, edition.id, request.packs)
    players = list(map(str, request.players)) or [PERSON] * each_side + [defaults.BOT] * each_side
    if len(players) != 2 * each_side:
        raise TableError(f"This scenario has {2 * each_side} players.")
    home, away = request.sides
    if isinstance(feature, Team):
        home = SideRequest(feature.id)
    elif isinstance(feature, Character | Tactic):
        home = SideRequest(cards=[request.feature or ""])
    sized = random_teams.edition_for(edition, library.format_of(scenario))
    pool: tuple[str, ...] = ()
    if request.draft:
        first = second = (random_teams.empty_team(),) * each_side
        pool = random_teams.draft_pool(library, sized, seed, _own_characters(shelf, sized))
    else:
        first, second = (
            _team(side, scenario, edition, library, 2 * seed + index).by_seat()
            for index, side in enumerate((home, away))
        )
    saved = _table(Match(scenario.id, edition.id, (first, second), seed, pool), library, players)
    saved.packs = request.packs
    return saved


def new_sandbox(position: Position, scenario: str, rules: str, packs: list[str]) -> SavedTable:
    return SavedTable(
        mode="sandbox",
        packs=packs,
        scenario=scenario,
        rules=rules,
        seed=secrets.randbelow(1_000_000),
        players=[PERSON] * len(position.seats),
        position=position,
    )


def watched(replay: Replay, shelf: Shelf, packs: list[str]) -> SavedTable | None:
    """None if the cards here are not those that it was played with."""
    if any(changes(replay.content, shelf.library)):
        return None
    attempt = play_again(replay, shelf.library)
    saved = _table(replay.match, shelf.library, [defaults.BOT] * len(replay.match.teams))
    saved.mode, saved.packs, saved.content = "replay", packs, replay.content
    saved.answers = list(attempt.answers)
    # A game that its seed doesn't explain may have begun as the tutorial.
    saved.rigged = not attempt.is_whole
    return saved


def _table(match: Match, library: Library, players: list[str]) -> SavedTable:
    return SavedTable(
        mode="game",
        packs=[],
        scenario=match.scenario,
        rules=match.edition,
        seed=match.seed,
        players=players,
        sides=[list(map(saved_team, side)) for side in match.sides],
        draft=match.draft,
        content=content_of(match, library),
    )


def _item(key: str, library: Library) -> Item:
    if (item := item_at(key, library)) is None:
        raise TableError(f"There is no `{key[:80]}` in these packs.")
    return item


def _own_characters(shelf: Shelf, edition: Edition) -> list[random_teams.FeaturedCard]:
    own = (item for pack in shelf.loaded.packs if not pack.is_shipped for item in pack.items)
    return list(random_teams.fitting((it for it in own if isinstance(it, Character)), edition))


def _team(
    side: SideRequest, scenario: Scenario, edition: Edition, library: Library, seed: int
) -> Team:
    if side.team:
        team = _item(f"teams/{side.team}", library)
        assert isinstance(team, Team)
        for fault in team_faults(team, edition, library, scenario):
            raise TableError(f"That team is not legal here. {fault.message} {fault.help}")
        return team
    format = library.format_of(scenario)
    sized, cards = (
        random_teams.edition_for(edition, format),
        [_item(k, library) for k in side.cards],
    )
    featured = [card for card in dict.fromkeys(cards) if isinstance(card, Character | Tactic)]
    (team,) = random_teams.random_teams(library, sized, seed, featured, seats=1)
    return random_teams.paired(team, format, sized, library, seed) if format else team


def _first_position(
    feature: Item | None, scenario: Scenario, edition: Edition, shelf: Shelf, each_side: int
) -> Position:
    """The card to try, an ally and two enemies, a few hexes apart in the middle of the board."""
    library = shelf.library
    base = edition.id.partition("/")[0]
    extras = [id for id in library.characters if id.startswith(f"{base}/")] or [*library.characters]
    owner = feature.character if isinstance(feature, Tactic) else None
    hero = feature.id if isinstance(feature, Character) else owner or extras[0]
    cast = [hero, *(id for id in extras if id != hero)][:4]
    grid = grid_of(library.boards[scenario.board])
    taken = {at for hexes in scenario.terrain.values() for at in hexes}
    free = [at for i, at in enumerate(grid.coords) if at not in taken and not grid.blocked >> i & 1]
    seats = [SeatPosition(deck=list(edition.standard_tactics)) for _ in range(2 * each_side)]
    spots = ((0, 0, 0), (1, 1, 0), (0, -1, 1), (1, 2, -3))
    for id, (side, q, r) in zip(cast, spots, strict=False):
        at = min(free, key=lambda at: max(abs(at.q - q), abs(at.r - r), abs(at.q - q + at.r - r)))
        free.remove(at)
        seats[side * each_side].characters[id] = Figure(str(at))
    own = [tactic.id for tactic in library.tactics_of(hero)]
    seats[0].hand = [feature.id] if isinstance(feature, Tactic) else own
    terrain = {str(id): list(map(str, hexes)) for id, hexes in scenario.terrain.items()}
    return Position(seats, terrain)
