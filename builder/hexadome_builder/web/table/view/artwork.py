"""What the page draws with: the printed board, the standees' and tokens' pictures, dice, icons."""

from dataclasses import replace
from functools import lru_cache

from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base import maps
from hexadome_builder.printing.base.colours import (
    WHITE,
    Palette,
    derived_colour,
    ink_on,
    palette_of,
)
from hexadome_builder.printing.base.glyphs import glyph_of
from hexadome_builder.printing.base.icons import icon_svg
from hexadome_builder.printing.base.images import data_url
from hexadome_builder.printing.base.options import Size
from hexadome_builder.printing.cards.emblems import facets_of
from hexadome_builder.printing.cards.faces import Emblem, Look
from hexadome_builder.printing.cards.standees import standee_look, standee_picture
from hexadome_builder.web.table.view.frames import Json
from hexadome_builder.web.table.view.words import Speaker
from hexadome_builder.wording.rich_text import ICONS
from hexadome_engine.geometry.hexes import grid_of
from hexadome_engine.model.cards import Character
from hexadome_engine.model.components import Minion, Terrain
from hexadome_engine.model.items import Item
from hexadome_engine.model.scenarios import Scenario

_WINDOW = Size(14, 12)
"""A standee's picture, in millimetres of print: enough pixels for a close-up on a screen."""
_ON_BLUE = "#17406e"


def board_art(scenario: Scenario, speaker: Speaker) -> Json:
    """Without what can move or change hands: the page draws that."""
    library = speaker.library
    drawing = replace(maps.scenario_map(library, scenario), terrain={}, scoring_zone=None)
    grid = grid_of(drawing.board)
    return {
        "shapes": "".join(maps.board_shapes(drawing)),
        "box": maps.view_box(drawing.board),
        "hexes": {str(at): [round(n, 1) for n in maps.centre(at)] for at in grid.coords},
        "blocked": [str(at) for at in drawing.board.blocked],
    }


def common_art(speaker: Speaker) -> Json:
    dice = {
        id: {
            "name": speaker.text(die.name),
            "letter": speaker.text(die.letter),
            "colour": die.colour,
            "ink": ink_on(die.colour),
            "faces": die.faces,
        }
        for id, die in speaker.library.dice.items()
    }
    names = (*ICONS, "attack", "action", "skill", "star")
    return {"dice": dice, "icons": {name: icon_svg(name, "currentColor") for name in names}}


def item_art(item: Item, speaker: Speaker, pack: LoadedPack | None) -> Json:
    """Without its `pack`, a figure has its crest in place of any picture."""
    art: Json = {"name": speaker.text(item.name)}
    if isinstance(item, Character) and item.reverse:
        art["reverse"] = speaker.text(item.reverse.name)
    if isinstance(item, Character | Minion):
        colour = getattr(item, "colour", None) or derived_colour(item.id, item.number)
        look = standee_look(item, pack) if pack else Look(colour, Emblem("crest", item.id))
        palette = palette_of(look.colour, look.accent)
        art |= {"glow": palette.glow[5], "crest": _crest(look.emblem, palette)}
        art["picture"] = pack and _picture(item, pack)
    elif isinstance(item, Terrain):
        art |= {"shapes": maps.terrain_shape(maps.ORIGIN, item, 0.8), "reach": item.reach}
        art["blocked"] = item.blocked
    if glyph := glyph_of(item):
        art["glyphs"] = [glyph.svg_element((50, 50), 100, ink) for ink in (WHITE, _ON_BLUE)]
    return art


def _crest(emblem: Emblem, palette: Palette) -> list[tuple[str, str]]:
    """An ink and a path for each tone, 100 units across."""
    paths = ["", "", ""]
    for tone, shape in facets_of(emblem):
        paths[tone] += f"M{'L'.join(f'{50 * x:.0f} {50 * y:.0f}' for x, y in shape)}Z"
    return list(zip((WHITE, palette.bright, palette.glow[-2]), paths, strict=True))


@lru_cache(maxsize=64)
def _picture(figure: Character | Minion, pack: LoadedPack) -> str | None:
    image = standee_picture(figure, pack, _WINDOW)
    return data_url(image) if image else None
