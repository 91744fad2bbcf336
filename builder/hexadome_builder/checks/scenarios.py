"""Boards and scenarios that can't be set up or scored."""

from collections.abc import Iterator

from hexadome_builder.diagnostics import Diagnostic, Span, near
from hexadome_builder.loading import LoadedPack
from hexadome_engine.board import Grid, grid_of
from hexadome_engine.content.components import Board
from hexadome_engine.content.scenarios import Scenario
from hexadome_engine.values import Coord


def scenario_checks(pack: LoadedPack) -> Iterator[Diagnostic]:
    for item in pack.items:
        if isinstance(item, Board):
            yield from _board(pack, item)
        if isinstance(item, Scenario) and (board := pack.library.boards.get(item.board)):
            yield from _terrain(pack, item, board)
            yield from _scoring(pack, item, board)


def _off_board(board: Board, coord: Coord, span: Span) -> Iterator[Diagnostic]:
    if coord not in grid_of(board).index:
        help = f"Pick a hex within {board.radius} of 0,0."
        yield Diagnostic("error", "bad-hex", f"The hex {coord} is off the board.", help, span)


def _unknown_zone(board: Board, zone: str | None, span: Span) -> Iterator[Diagnostic]:
    if zone is not None and zone not in board.zones:
        guess = near(zone, board.zones)
        help = f"Did you mean `{guess}`?" if guess else f"Its zones are {', '.join(board.zones)}."
        yield Diagnostic("error", "unknown-zone", f"The board has no zone `{zone}`.", help, span)


def _board(pack: LoadedPack, board: Board) -> Iterator[Diagnostic]:
    for position, coord in enumerate(board.blocked):
        yield from _off_board(board, coord, pack.locate(board, "blocked", position))
    for name, zone in board.zones.items():
        span = pack.locate(zone, "opposite")
        yield from _off_board(board, zone.centre, pack.locate(zone, "centre"))
        yield from _unknown_zone(board, zone.opposite, span)
        facing = board.zones.get(zone.opposite or "")
        if facing and (facing is zone or facing.opposite != name):
            message = f"Zones `{name}` and `{zone.opposite}` are not each other's opposite."
            help = "Give two different zones each other's name in `opposite`."
            yield Diagnostic("error", "no-deployment", message, help, span)
    if not grid_of(board).opposite:
        message = "The board has no deployment zones."
        help = "Give two zones each other's name in `opposite`."
        yield Diagnostic("error", "no-deployment", message, help, pack.locate(board, "zones"))


def _terrain(pack: LoadedPack, scenario: Scenario, board: Board) -> Iterator[Diagnostic]:
    grid: Grid = grid_of(board)
    taken: set[tuple[str, Coord]] = set()
    for terrain_id, coords in scenario.terrain.items():
        terrain, span = (
            pack.library.terrain.get(terrain_id),
            pack.locate(scenario, "terrain", terrain_id),
        )
        layer = "obstacles" if terrain and terrain.obstacle else terrain_id
        for coord in coords:
            yield from _off_board(board, coord, span)
            if coord in grid.index and coord in board.blocked:
                message = f"The hex {coord} is blocked, so nothing can be put on it."
                yield Diagnostic("error", "bad-hex", message, "Pick an open hex.", span)
            elif (layer, coord) in taken:
                message = f"The hex {coord} is given twice."
                yield Diagnostic(
                    "error", "bad-hex", message, "Move or remove one of the two.", span
                )
            taken.add((layer, coord))


def _scoring(pack: LoadedPack, scenario: Scenario, board: Board) -> Iterator[Diagnostic]:
    if zone := scenario.scoring_zone:
        yield from _unknown_zone(board, zone.starts, pack.locate(zone, "starts"))
    for rule in scenario.scoring:
        yield from _unknown_zone(board, rule.zone, pack.locate(rule, "zone"))
        if rule.count == "characters" and not (rule.zone or zone):
            message = "This counts characters in the scoring zone, and the scenario has none."
            help = "Give the rule a `zone`, or the scenario a `scoring-zone`."
            yield Diagnostic("error", "no-score", message, help, pack.locate(rule, "count"))
        if rule.count != "characters" and rule.zone:
            message = f"`zone` means nothing when `{rule.count}` are counted."
            span = pack.locate(rule, "zone")
            yield Diagnostic("error", "senseless-effect", message, "Remove `zone`.", span)
