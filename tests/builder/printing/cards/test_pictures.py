import gzip
import sys
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw
from pillow_heif import register_heif_opener

from builder.printing.workshop import Printout, Workshop, tactic
from hexadome_builder.printing.base import cut_outs, images
from hexadome_builder.printing.base.errors import PictureError
from hexadome_builder.printing.base.options import Box, Size
from hexadome_builder.printing.base.selection import Selection
from hexadome_builder.printing.cards import pictures
from hexadome_builder.printing.cards.faces import Picture

RED, BLUE = (1, 0, 0, 1), (0, 0, 1, 1)
FEINT = Selection(only=("feint",))
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20">{}</svg>'


def red_then_blue(size: tuple[int, int], format: str, **options: object) -> bytes:
    image = Image.new("RGB", size, "blue")
    ImageDraw.Draw(image).rectangle((0, 0, size[0] // 2, size[1]), "red")
    return encoded(image, format, **options)


def encoded(image: Image.Image, format: str, **options: object) -> bytes:
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def embedded(png: bytes) -> str:
    return f'<image width="30" height="20" href="data:image/png;base64,{b64encode(png).decode()}"/>'


def seen(image: Image.Image, x: float, y: float) -> tuple[int, ...]:
    """Each channel as 0 or 1."""
    pixel = image.getpixel((int(x * image.width), int(y * image.height)))
    return tuple(round(channel / 255) for channel in pixel)


def fitted(image: Image.Image, size: Size, **details: object) -> Image.Image:
    box = Box(0, 0, *size)
    picture = Picture(**{"file": "a", "digest": "", "focus": (0.5, None), **details})
    return pictures.fit(image.convert("RGBA"), picture, pictures.Window(box, box, box)).image


def red_in(image: Image.Image) -> tuple[int, int, int, int]:
    """The bounds of what is pure red."""
    mask = cut_outs.unlike(image, (255, 0, 0)).point(lambda distance: 255 * (distance < 60))
    return ImageChops.darker(mask, image.getchannel("A")).getbbox()


def illustrate(shop: Workshop, file: str, data: bytes | str | None, more: str = "") -> None:
    if data is not None:
        shop.write(file, data)
    shop.write("tactics/feint.yaml", tactic("Feint", "F2") + f"art: {{file: '{file}', {more}}}\n")


def colour_at(printout: Printout, x: float, y: float) -> str:
    card = printout.cards[0].box
    pixel = printout.picture(1, Box(card.x + x, card.y + y, 1, 1)).getpixel((1, 1))
    return {(1, 0, 0): "red", (0, 0, 1): "blue"}.get(tuple(round(c / 255) for c in pixel), "other")


def test_a_large_photo_is_cropped_and_downsampled_but_not_stretched(shop: Workshop) -> None:
    photo = Image.new("RGB", (6000, 4000), "black")
    ImageDraw.Draw(photo).ellipse((2400, 1400, 3600, 2600), "white")
    illustrate(
        shop, "art/a.jpg", encoded(photo, "JPEG"), "fit: cover, focus-y: 50, artist: Ana Ruiz"
    )
    printout = shop.print(FEINT)
    (card,) = printout.cards
    window = printout.picture(1, Box(card.box.x + 5, card.box.y + 14, 53, 26), per_mm=10)
    left, top, right, bottom = window.convert("L").point(lambda v: 255 * (v > 128)).getbbox()
    assert right - left == pytest.approx(bottom - top, abs=2)
    (image,) = (one for one in printout.pdf[0].get_objects() if hasattr(one, "get_px_size"))
    assert 71 / 25.4 * 300 <= image.get_px_size()[0] < 1500
    assert "Ana Ruiz" in printout.text(card)


def test_a_photo_is_turned_upright(shop: Workshop) -> None:
    exif = Image.Exif()
    exif[0x0112] = 6
    illustrate(shop, "a.jpg", red_then_blue((900, 900), "JPEG", exif=exif), "focus-y: 50")
    printout = shop.print(FEINT)
    assert [colour_at(printout, 8, y) for y in (16, 44)] == ["red", "blue"]


@pytest.mark.parametrize(("focus", "format", "shown"), [(0, "PNG", "red"), (100, "WEBP", "blue")])
def test_the_focus_stays_in_view(shop: Workshop, focus: int, format: str, shown: str) -> None:
    illustrate(shop, f"a.{format}", red_then_blue((2000, 400), format), f"focus-x: {focus}")
    printout = shop.print(FEINT)
    assert [colour_at(printout, x, 30) for x in (2, 60)] == [shown, shown]


def test_an_svg_is_drawn(shop: Workshop) -> None:
    shapes = '<rect width="15" height="20" fill="red"/><path d="M15 0H30V20H15Z" fill="blue"/>'
    illustrate(shop, "a.svg", SVG.format(shapes))
    printout = shop.print(FEINT)
    assert [colour_at(printout, x, 30) for x in (2, 60)] == ["red", "blue"]


def test_a_tiny_picture_warns_on_every_build(shop: Workshop) -> None:
    illustrate(shop, "a.png", red_then_blue((100, 100), "PNG"))
    for _ in ("rendered", "from the cache"):
        result = shop.build(FEINT)
        assert [(d.severity, d.code) for d in result.diagnostics] == [("warning", "low-resolution")]
        assert result.outputs


def test_a_picture_gives_way_to_text(shop: Workshop) -> None:
    shop.write("a.png", red_then_blue((900, 900), "PNG"))
    flavor = f"art: a.png\nflavor: {'The crowd roars for more. ' * 43}\n"
    shop.write("tactics/feint.yaml", tactic("Feint", "F2") + flavor)
    assert [found.code for found in shop.build(FEINT).diagnostics] == ["picture-left-out"]


@pytest.mark.parametrize(
    ("file", "data"),
    [
        ("absent.png", None),
        ("https://example.invalid/a.png", None),
        ("../outside.png", None),
        ("cut.png", red_then_blue((900, 900), "PNG")[:300]),
        ("words.jpg", "not a picture"),
        ("open.svg", "<svg"),
        ("text.svg", SVG.format('<text y="9">武</text>')),
        ("flowed.svg", SVG.format("<flowRoot><flowPara>Hi</flowPara></flowRoot>")),
        ("photo.svg", SVG.format('<image href="../outside.png"/>')),
        ("filter.svg", SVG.format('<filter><feImage href="#/../../outside.png"/></filter>')),
        ("half.svg", SVG.format(embedded(red_then_blue((900, 900), "PNG")[:300]))),
        ("link.svg", SVG.format('<use href="other.svg#a"/>')),
        ("paint.svg", SVG.format('<rect fill="url( other.svg#a)"/>')),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value[-5:] else "",
)
def test_a_picture_that_cannot_be_used_is_refused_by_name(
    shop: Workshop, file: str, data: bytes | str | None
) -> None:
    (shop.pack.parent / "outside.png").write_bytes(red_then_blue((900, 900), "PNG"))
    illustrate(shop, file, data)
    (fault,) = shop.build(FEINT).diagnostics
    assert fault.severity == "error" and file in fault.message
    assert (fault.span.file.endswith("feint.yaml"), fault.span.line) == (True, 5)
    assert not shop.out.exists()


@pytest.mark.parametrize("format", ["HEIF", "AVIF", "WEBP", "TIFF", "PNG"])
def test_a_turned_photo_is_upright_in_any_format(format: str) -> None:
    register_heif_opener()
    exif = Image.Exif()
    exif[0x0112] = 6
    image = images.open_picture("a", red_then_blue((96, 64), format, exif=exif.tobytes()))
    assert (image.size, seen(image, 0.5, 0.2), seen(image, 0.5, 0.8)) == ((64, 96), RED, BLUE)


@pytest.mark.parametrize("format", ["GIF", "BMP"])
def test_a_paint_programs_formats_are_read(format: str) -> None:
    assert seen(images.open_picture("a", red_then_blue((96, 64), format)), 0.8, 0.5) == BLUE


def test_a_mistyped_tag_does_not_stop_a_photo_from_being_turned() -> None:
    orientation, resolution_as_text = "0112 0003 00000001 00060000", "011a 0002 00000003 37320000"
    tags = bytes.fromhex(f"4d4d002a 00000008 0002 {orientation} {resolution_as_text} 00000000")
    image = images.open_picture("a.jpg", red_then_blue((96, 64), "JPEG", exif=b"Exif\0\0" + tags))
    assert (seen(image, 0.5, 0.2), seen(image, 0.5, 0.8)) == (RED, BLUE)


@pytest.mark.parametrize("mode", ["RGB", "P"])
def test_a_profile_is_applied_and_a_transparent_colour_kept(mode: str) -> None:
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    image = Image.open(BytesIO(red_then_blue((96, 64), "PNG"))).convert(mode)
    data = encoded(image, "PNG", icc_profile=swapped, transparency=image.getpixel((0, 0)))
    opened = images.open_picture("a.png", data)
    assert (seen(opened, 0.2, 0.5)[3], seen(opened, 0.8, 0.5)) == (0, RED)


@pytest.mark.parametrize(("width", "ground"), [(900, "blue"), (900, None), (1600, None)])
def test_a_standing_figure_keeps_its_head(width: int, ground: str | None) -> None:
    image, middle = Image.new("RGBA", (width, 1600), ground or 0), width // 2
    ImageDraw.Draw(image).rectangle((middle - 200, 300, middle + 200, 1500), "blue")
    ImageDraw.Draw(image).ellipse((middle - 100, 100, middle + 100, 300), "red")
    left, top, right, bottom = red_in(fitted(image, Size(60, 20)))
    assert bottom - top == pytest.approx(right - left, abs=3)


def test_an_svg_may_have_filters_text_and_embedded_images() -> None:
    drawing = SVG.format(
        embedded(encoded(Image.new("RGB", (3, 3), "red"), "PNG"))
        + '<filter id="f" x="-1" width="3"><feDropShadow dx="3" dy="0" stdDeviation="0"'
        ' flood-color="blue"/></filter><rect x="6" width="3" height="4" filter="url(#f)"/>'
        '<text x="15" y="17" font-family="Arial" font-size="12" text-anchor="middle"'
        ' fill="blue">★</text>'
    )
    image = images.open_picture("a.svgz", gzip.compress(drawing.encode()))
    assert [seen(image, *spot) for spot in [(0.7, 0.1), (0.35, 0.1), (0.5, 0.62)]] == [
        RED,
        BLUE,
        BLUE,
    ]
    assert seen(image, 0.05, 0.5)[3] == 0


def test_an_illustration_of_thousands_of_shapes_is_accepted() -> None:
    shape = '<path d="M{0} 1C2 {0} 3 4 {0} 6z" fill="#123456" stroke="red" opacity="0.5"/>'
    shapes = "".join(shape.format(number % 30) for number in range(2500))
    images.screen("a.svg", SVG.format(shapes).encode())


BLUR = '<feGaussianBlur stdDeviation="1"/>'
FILTERED = '<filter id="f">{}</filter><rect width="30" height="20" filter="url(#f)"/>'
BOMBS = {
    "noise": FILTERED.format('<feTurbulence baseFrequency="1" numOctaves="99999999"/>'),
    "blurs": FILTERED.format(BLUR * 52),
    "radius": FILTERED.format('<feMorphology radius="9"/>'),
    "layers": '<rect width="30" height="20" style="filter:blur(1px)"/>' * 80,
}


@pytest.mark.parametrize("name", BOMBS)
def test_a_heavy_filter_is_refused_by_a_count_and_not_by_its_time(name: str) -> None:
    with pytest.raises(PictureError, match="over 50 passes"):
        images.screen("a.svg", SVG.format(BOMBS[name]).encode())


def test_filters_count_by_the_area_that_they_cover() -> None:
    spots = '<rect x="9" y="9" width="3" height="2" filter="url(#f)"/>' * 300
    images.screen("a.svg", SVG.format(f'<filter id="f">{BLUR}</filter>{spots}').encode())
    images.screen("a.svg", SVG.format(FILTERED.format(BLUR * 48)).encode())


@pytest.mark.skipif(sys.platform == "win32", reason="It has no limit on a process's time.")
def test_an_svg_that_would_never_be_finished_is_refused() -> None:
    dashes = '<path d="M0 0L30 20L0 20" stroke="red" stroke-dasharray=".0001"/>' * 100
    with pytest.raises(PictureError, match="too complex"):
        images.screen("a.svg", SVG.format(dashes).encode())
