"""The icon of a state, terrain or resource, or a pack's logo: a bundled icon or a small picture."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from hexadome_builder.printing.base import cut_outs, images, svg
from hexadome_builder.printing.base.colours import INK, WHITE, contrast
from hexadome_builder.printing.base.errors import PictureError
from hexadome_builder.printing.base.icons import icon_path, icon_url
from hexadome_engine.model.items import Item, WithIcon
from hexadome_engine.model.library import KINDS, Library

if TYPE_CHECKING:
    from PIL import Image

_PIXELS = 320
_MARGIN = 10


@dataclass(frozen=True)
class Glyph:
    name: str = ""
    """A bundled icon's."""
    png: bytes = b""
    takes_ink: bool = True
    """It has one colour, so it is printed in that of the text beside it."""
    aspect: float = 1
    """Its width over its height."""

    def image(self, ink: str) -> "Image.Image":
        """Only of a picture."""
        from PIL import Image

        image = Image.open(BytesIO(self.png)).convert("RGBA")
        if self.takes_ink:
            inked = Image.new("RGBA", image.size, ink)
            inked.putalpha(image.getchannel("A"))
            return inked
        # The ink stands out from the ground, so an edge of it does too.
        needs_edge = contrast(ink, INK) > contrast(ink, WHITE) or not cut_outs.is_dark(image)
        return cut_outs.outlined(image, ink, _MARGIN) if needs_edge else image

    def url(self, ink: str = INK) -> str:
        return icon_url(self.name, ink) if self.name else _data_url(self, ink)

    def svg_element(self, centre: tuple[float, float], size: float, ink: str) -> str:
        x, y = centre[0] - size / 2, centre[1] - size / 2
        if not self.name:
            place = f'x="{x:.2f}" y="{y:.2f}" width="{size:.2f}" height="{size:.2f}"'
            return f'<image {place} href="{self.url(ink)}"/>'
        matrix = f"matrix({size / 100:.4f} 0 0 {size / 100:.4f} {x:.2f} {y:.2f})"
        path = icon_path(self.name)
        return f'<path fill="{ink}" fill-rule="evenodd" transform="{matrix}" d="{path}"/>'


def glyph_of(item: Item) -> Glyph | None:
    """None for an icon that can't be used too: `check` and `build` report those."""
    if not isinstance(item, WithIcon) or not item.icon:
        return None
    if not item.icon_file:
        return Glyph(item.icon)
    with suppress(PictureError):
        return open_glyph(item.icon, item.icon_file)
    return None


def glyphs_in(library: Library) -> Mapping[str, Glyph]:
    """By `kind/pack/id`, as worded text names them."""
    kinds = (kind for kind, cls in KINDS.items() if issubclass(cls, WithIcon))
    items = ((kind, item) for kind in kinds for item in library.of_kind(kind).values())
    return {f"{kind}/{item.id}": glyph for kind, item in items if (glyph := glyph_of(item))}


@lru_cache(maxsize=256)
def open_glyph(file: str, data: bytes) -> Glyph:
    """Without its empty margins, or a plain ground behind one colour. Raises `PictureError`."""
    from PIL import Image, ImageOps

    image = images.open_picture(file, data, svg.ICON)
    image.thumbnail((4 * _PIXELS, 4 * _PIXELS))
    mask = image.getchannel("A")
    if mask.getextrema() == (255, 255) and (ground := cut_outs.plain_ground(image)):
        shape = ImageOps.autocontrast(cut_outs.unlike(image, ground))
        if shape.getextrema()[0] == 0 and cut_outs.count_colours(image, shape) == 1:
            mask = shape
    box = mask.point(lambda level: 255 * (level > 32)).getbbox()
    if box is None:
        raise PictureError("is blank", "Choose a picture with something in it.")
    takes_ink = mask.getextrema()[0] == 0 and cut_outs.count_colours(image, mask) <= 1
    image.putalpha(mask)
    image = ImageOps.contain(image.crop(box), (_PIXELS, _PIXELS), Image.Resampling.LANCZOS)
    image = image if takes_ink else ImageOps.expand(image, _MARGIN, 0)
    return Glyph(png=images.png_of(image), takes_ink=takes_ink, aspect=image.width / image.height)


@lru_cache(maxsize=256)
def _data_url(glyph: Glyph, ink: str) -> str:
    return images.data_url(glyph.image(ink))
