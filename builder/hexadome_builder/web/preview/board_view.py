"""The preview's clickable map, which shows the sight and cover from a chosen hex."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from hexadome_builder.packs.yaml import spellings
from hexadome_builder.printing.base import maps
from hexadome_builder.simulation.sight.picture import sight_map_keys, sight_map_shapes
from hexadome_builder.simulation.sight.sight_map import SightMap, is_counted
from hexadome_builder.web.page_words import translator
from hexadome_builder.web.preview.pack_snapshot import Version
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import Coord
from hexadome_engine.effects.steps import Step
from hexadome_engine.geometry.hexes import grid_of
from hexadome_engine.language.passives import visibility
from hexadome_engine.model.components import Board, Terrain
from hexadome_engine.model.scenarios import Scenario


class ClickableHex(NamedTuple):
    coord: Coord
    points: str
    says: str
    is_free: bool
    """Whether a character can stand there."""
    is_blocked: bool


@dataclass(frozen=True)
class BoardView:
    box: str
    shapes: Markup
    hexes: Sequence[ClickableHex]
    legend: Sequence[tuple[Markup, str]]
    viewer: Coord | None
    uncounted: Sequence[Terrain]
    """Terrain that changes sight or cover in a way that the map doesn't show."""


def map_of(version: Version) -> maps.Map | None:
    if isinstance(version.item, Scenario):
        return maps.scenario_map(version.pack.library, version.item)
    return maps.Map(version.item) if isinstance(version.item, Board) else None


def board_view(drawing: maps.Map, viewer: str, others: Sequence[str], language: str) -> BoardView:
    """A hex that a save has blocked or taken off the board is ignored."""
    coords = grid_of(drawing.board).coords
    free = {at for at in coords if _can_stand(drawing, at)}
    start = spellings.coord(viewer)
    standing = [at for at in map(spellings.coord, others) if at is not None and at in free]
    sight_map = SightMap(drawing, start, standing) if start is not None and start in free else None
    if sight_map:
        shapes, legend = (
            sight_map_shapes(sight_map),
            list(sight_map_keys(sight_map, has_target=False)),
        )
    else:
        shapes, legend = list(maps.board_shapes(replace(drawing, coordinates=True))), []
    hexes = [
        ClickableHex(
            at,
            maps.points_text(maps.corners(at), " "),
            f"{at}: {_description(at, drawing, sight_map, language)}",
            at in free,
            at in drawing.board.blocked,
        )
        for at in coords
    ]
    box = " ".join(f"{n:.1f}" for n in maps.view_box(drawing.board))
    keys = [(Markup(shape), words) for shape, words in legend]
    uncounted = [each for each in dict.fromkeys(drawing.terrain.values()) if _is_uncounted(each)]
    return BoardView(
        box, Markup("".join(shapes)), hexes, keys, start if sight_map else None, uncounted
    )


def _is_uncounted(terrain: Terrain) -> bool:
    steps = (part for part in walk(terrain) if isinstance(part, Step))
    return any(type(s).__module__ == visibility.__name__ and not is_counted(s) for s in steps)


def _can_stand(drawing: maps.Map, at: Coord) -> bool:
    terrain = drawing.terrain.get(at)
    return at not in drawing.board.blocked and not (terrain and terrain.obstacle)


def _description(at: Coord, drawing: maps.Map, sight_map: SightMap | None, language: str) -> str:
    _ = translator(language)
    if not _can_stand(drawing, at):
        return _("nobody can stand here")
    if sight_map is None or at == sight_map.viewer:
        return _("a free hex") if sight_map is None else _("you are here")
    seen = sight_map.towards(at)
    sights = {"clear": _("clear sight"), "limited": _("limited sight"), "blocked": _("no sight")}
    cover = [] if seen.sight == "blocked" else [_("in cover") if seen.cover else _("no cover")]
    return ", ".join([_("range {n}", n=seen.range), sights[seen.sight], *cover])
