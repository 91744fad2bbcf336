"""Vector icons. Each file in templates/icons/ is one path in a 100 x 100 box.

An icon's URL holds its name and colours, so a page's HTML is a complete cache key.
"""

from dataclasses import dataclass
from functools import cache
from urllib.parse import parse_qsl, urlencode

from hexadome_builder.printing.base import fonts
from hexadome_builder.printing.base.assets import read_asset
from hexadome_builder.printing.base.colours import INK, WHITE, ink_on

DAMAGE = "#d01f2b"
_DIE = "M20 3H80L97 20V80L80 97H20L3 80V20Z"


@dataclass(frozen=True)
class DieLook:
    letter: str
    colour: str


def icon_svg(name: str, ink: str = INK) -> str:
    """Damage is always red. Among white text it has a white edge, for the dark ground's sake."""
    if name == "damage":
        edge = f'" stroke="{WHITE}" stroke-width="10" transform="matrix(.9 0 0 .9 5 5)'
        ink = DAMAGE + edge * (ink == WHITE)
    return read_asset(f"icons/{name}.svg").decode().replace("currentColor", ink)


@cache
def icon_path(name: str) -> str:
    """Its SVG path data, to fill by the even-odd rule."""
    return icon_svg(name).partition(' d="')[2].partition('"')[0]


def die_svg(die: DieLook, low_ink: bool = False) -> str:
    letter = fonts.normalised(die.letter)
    size = min(88, 82 / max(fonts.width_in_ems(letter, "heading"), 0.1))
    path = fonts.outline(letter, "heading", size, 50, 50 + size * 0.345)
    fill = WHITE if low_ink else die.colour
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<path fill="{fill}" stroke="{INK}" stroke-width="6" d="{_DIE}"/>'
        f'<path fill="{ink_on(fill)}" d="{path}"/></svg>'
    )


def icon_url(name: str, ink: str = INK) -> str:
    return f"/icon?{urlencode({'name': name, 'ink': ink})}"


def die_url(die: DieLook, low_ink: bool = False) -> str:
    query = {"letter": die.letter, "colour": die.colour, "low-ink": "1" if low_ink else ""}
    return f"/die?{urlencode(query)}"


def svg_at(path: str, query: str) -> str | None:
    """The icon at an address made above; None for any other address."""
    given = dict(parse_qsl(query, keep_blank_values=True))
    if path == "/icon":
        return _sized(icon_svg(given["name"], given["ink"]))
    if path == "/die":
        return _sized(die_svg(DieLook(given["letter"], given["colour"]), bool(given["low-ink"])))
    return None


def _sized(svg: str) -> str:
    """Without a size, WeasyPrint parses the view box again several times for each use."""
    return svg.replace("<svg ", '<svg width="100" height="100" ', 1)
