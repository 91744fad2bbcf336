"""Boards and scenarios that can't be set up or scored."""

from collections.abc import Iterator

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.static.effects import SENSELESS_EFFECT
from hexadome_builder.common.diagnostics import Diagnostic, Span
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.yaml.load_errors import quoted, suggestion
from hexadome_engine.common.values import Coord
from hexadome_engine.geometry.hexes import distance
from hexadome_engine.language.verbs.points import Score
from hexadome_engine.model.components import Board
from hexadome_engine.model.items import Item
from hexadome_engine.model.scenarios import Scenario, ScoringRule

BAD_HEX = Code(
    "bad-hex",
    ("error",),
    """Something is put on a hex that is off the board, blocked or already taken.

    A hex is `[q, r]`: the centre is `[0, 0]`, q grows to the right and r downwards.
    `hexadome sight SCENARIO --from=0,0` draws a board.
    """,
    """
    == scenarios/ambush.yaml
    extends: core/assault
    terrain:
      barrier: [[<0, 2|0, 3>]]
    """,
)
UNKNOWN_ZONE = Code(
    "unknown-zone",
    ("error",),
    """A zone is named that the board doesn't have.

    The core box's board has the zones `centre` and `1` to `6`.
    """,
    """
    == scenarios/ambush.yaml
    extends: core/assault
    scoring-zone: {starts: <middle|centre>}
    """,
)
NO_DEPLOYMENT = Code(
    "no-deployment",
    ("error",),
    """A board has no pair of deployment zones that face each other.

    One player picks a zone and the other takes its `opposite`, so each must name the other.
    """,
    """
    == boards/pit.yaml
    name: Pit
    radius: 6
    zones:
      north: {centre: [0, -4], opposite: south}
      south: {centre: [0, 4]<|, opposite: north>}
    """,
)
NO_SCORE = Code(
    "no-score",
    ("error", "warning"),
    """A scoring rule can never pay, or a scenario can't be won on points.

    The rule counts a scoring zone that the scenario lacks, or pays only in rounds that aren't
    played. It is a warning if other rules still pay, or if every rule pays both sides alike.
    """,
    """
    == scenarios/blitz.yaml
    extends: core/assault
    rounds: 3
    scoring:
      - {points: 2, count: characters, is: more, rounds: <4-5|2-3>}
    """,
)


def scenario_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    pack = index.pack
    if isinstance(item, Board):
        yield from _board(pack, item)
    if isinstance(item, Scenario) and (board := pack.library.boards.get(item.board)):
        yield from _terrain(pack, item, board)
        yield from _zones_scored(pack, item, board)
        yield from _ways_to_score(index, item)


def not_open(board: Board, coord: Coord, span: Span) -> Iterator[Diagnostic]:
    yield from _off_board(board, coord, span)
    if coord in board.blocked:
        message = f"The hex {coord} is blocked, so nothing can be put on it."
        yield BAD_HEX.at(span, message, "Pick an open hex.")


def _off_board(board: Board, coord: Coord, span: Span) -> Iterator[Diagnostic]:
    if distance(coord, Coord(0, 0)) > board.radius:
        help = f"Pick a hex within {board.radius} of 0,0."
        yield BAD_HEX.at(span, f"The hex {coord} is off the board.", help)


def unknown_zone(board: Board, zone: str | None, span: Span) -> Iterator[Diagnostic]:
    if zone is not None and zone not in board.zones:
        help = suggestion(zone, list(board.zones)[:50], "Give the board some `zones`.")
        yield UNKNOWN_ZONE.at(span, f"The board has no zone {quoted(zone)}.", help)


def _board(pack: LoadedPack, board: Board) -> Iterator[Diagnostic]:
    for position, coord in enumerate(board.blocked):
        yield from _off_board(board, coord, pack.locate(board, "blocked", position))
    for name, zone in board.zones.items():
        span = pack.locate(zone, "opposite")
        yield from _off_board(board, zone.centre, pack.locate(zone, "centre"))
        yield from unknown_zone(board, zone.opposite, span)
        facing = board.zones.get(zone.opposite or "")
        if facing and (facing is zone or facing.opposite != name):
            message = f"Zones `{name}` and `{zone.opposite}` are not each other's opposite."
            help = "Give two different zones each other's name in `opposite`."
            yield NO_DEPLOYMENT.at(span, message, help)
    if all(zone.opposite is None for zone in board.zones.values()):
        message = "The board has no deployment zones."
        help = "Give two zones each other's name in `opposite`."
        yield NO_DEPLOYMENT.at(pack.locate(board, "zones"), message, help)


def _terrain(pack: LoadedPack, scenario: Scenario, board: Board) -> Iterator[Diagnostic]:
    taken: set[tuple[str, Coord]] = set()
    for terrain_id, coords in scenario.terrain.items():
        terrain = pack.library.terrain.get(terrain_id)
        layer = "obstacles" if terrain and terrain.obstacle else terrain_id
        for position, coord in enumerate(coords):
            span = pack.locate(scenario, "terrain", terrain_id, position=position)
            yield from not_open(board, coord, span)
            if (layer, coord) in taken and coord not in board.blocked:
                message = f"The hex {coord} is given twice."
                yield BAD_HEX.at(span, message, "Move or remove one of the two.")
            taken.add((layer, coord))


def _zones_scored(pack: LoadedPack, scenario: Scenario, board: Board) -> Iterator[Diagnostic]:
    if zone := scenario.scoring_zone:
        yield from unknown_zone(board, zone.starts, pack.locate(zone, "starts"))
    for rule in scenario.scoring:
        yield from unknown_zone(board, rule.zone, pack.locate(rule, "zone"))
        if rule.count == "characters" and not (rule.zone or zone):
            message = "This counts characters in the scoring zone, and the scenario has none."
            help = "Give the rule a `zone`, or the scenario a `scoring-zone`."
            yield NO_SCORE.at(pack.locate(rule, "count"), message, help)
        if rule.count != "characters" and rule.zone:
            message = "`zone` means something only with `count: characters`."
            yield SENSELESS_EFFECT.at(pack.locate(rule, "zone"), message, "Remove `zone`.")


def _ways_to_score(index: PackIndex, scenario: Scenario) -> Iterator[Diagnostic]:
    paying = [rule for rule in scenario.scoring if _is_played(rule, scenario)]
    mission = scenario.mission
    by_mission = mission is not None and any(
        (mission.primaries, mission.secondaries, mission.stone)
    )
    by_special_rule = by_mission or any(index.every(Score, scenario))
    if not (scenario.scoring or by_special_rule):
        help = "Add `scoring`, with a rule such as `{points: 1, count: frags, is: each}`."
        yield NO_SCORE.at(index.locate(scenario, "scoring"), "Nothing earns points.", help)
    for rule in scenario.scoring:
        if not _is_played(rule, scenario):
            yield NO_SCORE.at(
                index.locate(rule, "rounds"),
                f"This rule never pays: the game's rounds go from 1 to {scenario.rounds}.",
                "Change its `rounds`, or the scenario's.",
                "warning" if paying or by_special_rule else "error",
            )
    if paying and all(rule.is_ == "level" for rule in paying) and not by_special_rule:
        message = "`level` pays both sides alike, so neither can ever lead on points."
        help = "Add a rule that pays one side, such as `is: more`."
        yield NO_SCORE.at(index.locate(paying[0], "is_"), message, help, "warning")


def _is_played(rule: ScoringRule, scenario: Scenario) -> bool:
    return rule.rounds is None or (rule.rounds.low <= scenario.rounds and rule.rounds.high >= 1)
