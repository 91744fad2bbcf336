"""Tells a picture's subject from its ground, and outlines it."""

from itertools import accumulate
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL import Image


def plain_ground(image: "Image.Image") -> tuple[int, ...] | None:
    """The colour all round the picture's edge, if it has only one."""
    from PIL import Image, ImageStat

    small = image.convert("RGB").resize((64, 64), Image.Resampling.BOX)
    edge = Image.new("L", small.size, 255)
    edge.paste(0, (1, 1, 63, 63))
    around = ImageStat.Stat(small, edge)
    return tuple(around.median) if max(around.stddev) < 2.5 else None


def unlike(image: "Image.Image", ground: tuple[int, ...]) -> "Image.Image":
    """How far each pixel is from the ground's colour, from 0 to 255."""
    from PIL import Image, ImageChops

    red, green, blue = ImageChops.difference(
        image.convert("RGB"), Image.new("RGB", image.size, ground)
    ).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def count_colours(image: "Image.Image", mask: "Image.Image") -> int:
    """How many colours make up nearly all of the masked part: few for an icon, many for a photo."""
    from PIL import Image, ImageOps

    colours, solid = (
        each.resize((96, 96), Image.Resampling.NEAREST)
        for each in (image, mask.point(lambda level: 255 * (level > 200)))
    )
    coarse = ImageOps.posterize(colours.convert("RGB"), 3)
    coarse.putalpha(solid)
    found: Any = coarse.getcolors(96 * 96)
    counts = sorted((count for count, pixel in found if pixel[3]), reverse=True)
    return sum(before < 0.96 * sum(counts) for before in accumulate(counts, initial=0))


def is_dark(image: "Image.Image") -> bool:
    from PIL import ImageStat

    return ImageStat.Stat(image.convert("L"), image.getchannel("A")).median[0] < 90


def outlined(image: "Image.Image", colour: str, width: float) -> "Image.Image":
    """With a line of `width` pixels around all that is not transparent."""
    from PIL import Image, ImageFilter

    spread = image.getchannel("A").filter(ImageFilter.GaussianBlur(width / 1.5))
    line = Image.new("RGBA", image.size, colour)
    line.putalpha(spread.point(lambda level: min(max(level - 8, 0) * 12, 255)))
    return Image.alpha_composite(line, image)
