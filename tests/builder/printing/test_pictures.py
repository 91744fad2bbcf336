from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from builder.printing.workshop import Printout, Workshop, tactic
from hexadome_builder.printing import svg
from hexadome_builder.printing.errors import PictureError
from hexadome_builder.printing.options import Box
from hexadome_builder.printing.selection import Selection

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
    illustrate(shop, "art/a.jpg", encoded(photo, "JPEG"), "focus-y: 50, artist: Ana Ruiz")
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


@pytest.mark.parametrize(("focus", "format", "seen"), [(0, "PNG", "red"), (100, "WEBP", "blue")])
def test_the_focus_stays_in_view(shop: Workshop, focus: int, format: str, seen: str) -> None:
    illustrate(shop, f"a.{format}", red_then_blue((2000, 400), format), f"focus-x: {focus}")
    printout = shop.print(FEINT)
    assert [colour_at(printout, x, 30) for x in (2, 60)] == [seen, seen]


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
        ("text.svg", SVG.format("<text>Hi</text>")),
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


def test_a_slow_svg_is_stopped(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(svg, "SECONDS_ALLOWED", 0.001)
    with pytest.raises(PictureError, match="too long"):
        svg.as_png(SVG.format("").encode())
