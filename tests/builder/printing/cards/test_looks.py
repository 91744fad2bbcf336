"""Portraits, themes, icons, backs and fonts, measured on the printed page."""

from collections import Counter
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from zipfile import ZipFile

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops, ImageDraw, ImageStat
from resvg_py import svg_to_bytes

from builder.printing.cards.test_pictures import encoded, fitted, red_in
from builder.printing.workshop import PROFILE, Printout, Workshop, tactic, type_sizes
from hexadome_builder.exchange.sharing import pack_zip
from hexadome_builder.packs import load_packs
from hexadome_builder.packs.load.discovery import shipped_packs
from hexadome_builder.printing.base import cut_outs, maps
from hexadome_builder.printing.base.colours import channels
from hexadome_builder.printing.base.glyphs import glyph_of
from hexadome_builder.printing.base.icons import icon_svg
from hexadome_builder.printing.base.markup import flavor_html
from hexadome_builder.printing.base.options import Size
from hexadome_builder.printing.base.selection import Selection
from hexadome_builder.printing.cards.motifs import motifs_of
from hexadome_builder.printing.cards.standees import standee_look, standee_picture
from hexadome_builder.printing.cards.themes import style_of
from hexadome_builder.simulation.games.mechanics import fingerprint
from hexadome_engine.model.items import WithIcon

VEX = Selection(only=("vex",), kinds=("character",))
FEINT = Selection(only=("feint",))
MAGENTA, CYAN, GOLD = "#ff00ff", "#00ffff", "#d4af37"
THEMES = ("arena", "comic", "light")


@pytest.fixture(scope="module")
def shipped():
    return load_packs(list(shipped_packs())).library


def flat(colour: str) -> bytes:
    return encoded(Image.new("RGB", (900, 900), colour), "PNG")


def share(printout: Printout, colour: str, at: int = 0) -> float:
    """How much of a card has that colour."""
    card, wanted = printout.cards[at], tuple(round(255 * each) for each in channels(colour))
    picture = printout.picture(card.page, card.box)
    return sum(cut_outs.unlike(picture, wanted).histogram()[:4]) / (picture.width * picture.height)


def vex(shop: Workshop, more: str, skills: int = 0, words: int = 8) -> None:
    prose = "The crowd roars. " * words
    each = (f"s{n}: {{name: Skill {n}, unscripted: {prose}}}" for n in range(skills))
    shop.write("a.png", flat(MAGENTA))
    shop.write("b.png", flat(CYAN))
    shop.write(
        "characters/vex.yaml", f"{PROFILE}, name: Vex, skills: {{{', '.join(each)}}}, {more}}}"
    )


def manifest(shop: Workshop, more: str) -> None:
    shop.write("pack.yaml", f"format: 1\nid: fan\nname: Fan Pack\n{more}\n")


@pytest.mark.parametrize("theme", THEMES)
def test_a_portrait_keeps_a_third_of_the_face_with_four_abilities(shop: Workshop, theme) -> None:
    manifest(shop, f"theme: {theme}")
    vex(shop, "art: a.png, subtitle: The Unbound", skills=4)
    printout = shop.print(VEX)
    assert share(printout, MAGENTA) > 1 / 3
    assert "The Unbound" in printout.text(printout.cards[0])
    assert min(type_sizes(shop.folder / "cards.pdf")) > 5.99


def test_text_too_long_for_a_portrait_takes_the_banner_unless_told_not_to(shop: Workshop) -> None:
    vex(shop, "art: a.png", skills=4, words=16)
    assert 0.02 < share(shop.print(VEX), MAGENTA) < 1 / 3
    vex(shop, "art: a.png, layout: portrait", skills=4, words=16)
    (fault,) = shop.build(VEX).diagnostics
    assert fault.code == "text-overflow" and "layout: banner" in fault.help


def test_each_side_card_and_standee_has_its_own_picture_and_colour(shop: Workshop) -> None:
    own = f"{{art: b.png, colour: '{GOLD}'}}"
    reverse = f"{PROFILE}, name: Unmasked, {own[1:]}"
    vex(shop, f"art: a.png, reverse: {reverse}, initiative-card: {own}, standee: {own}")
    printout = shop.print(Selection(only=("vex",), kinds=("character", "initiative")))
    cards = {(card.kind, card.face): at for at, card in enumerate(printout.cards)}
    for which, at in cards.items():
        shown = [share(printout, each, at) > 0.03 for each in (MAGENTA, CYAN, GOLD)]
        assert shown == (
            [True, False, False] if which == ("character", "front") else [False, True, True]
        )
    assert len(cards) == 3
    pack = shop.load()
    character = pack.library.characters["fan/vex"]
    assert standee_look(character, pack).colour == GOLD
    assert standee_picture(character, pack, Size(9, 9)).getpixel((5, 5)) == (0, 255, 255, 255)


@pytest.mark.parametrize("field", ["standee", "initiative-card"])
def test_a_damaged_picture_of_either_stops_the_build(shop: Workshop, field: str) -> None:
    shop.write("bad.png", "words")
    vex(shop, f"\n {field}: bad.png")
    (fault,) = shop.build().diagnostics
    assert (fault.code, fault.span.line) == ("bad-picture", 2)


def test_looks_leave_a_saved_games_fingerprint_alone(shop: Workshop) -> None:
    prints = []
    for looks in ("", ", art: a.png, colour: '#102030', layout: banner, subtitle: Hi"):
        standee = ", standee: a.png" * bool(looks)
        vex(shop, f"reverse: {PROFILE}, name: Back{looks}}}{looks}{standee}")
        prints.append(fingerprint(shop.load().library.characters["fan/vex"]))
    assert prints[0] == prints[1]


def ring(ground: str | int) -> Image.Image:
    image = Image.new("RGBA", (800, 800), ground)
    ImageDraw.Draw(image).ellipse((10, 10, 790, 790) if ground == 0 else (90, 90, 710, 710), "red")
    return image


@pytest.mark.parametrize("ground", [0, "white"])
@pytest.mark.parametrize("size", [Size(60, 20), Size(20, 60)])
def test_an_icon_is_shown_whole(ground: str | int, size: Size) -> None:
    shown = fitted(ring(ground), size)
    left, top, right, bottom = red_in(shown)
    assert right - left == pytest.approx(bottom - top, abs=3)
    assert 0.7 * min(shown.size) < right - left < 0.95 * min(shown.size)


def test_fit_and_zoom_set_the_size() -> None:
    def width(**details: object) -> float:
        shown = fitted(photo, Size(60, 20), focus=(0.5, 0.5), **details)
        left, _, right, _ = red_in(shown)
        return (right - left) / shown.width * 60

    photo = Image.linear_gradient("L").resize((1000, 1000)).convert("RGB")
    ImageDraw.Draw(photo).rectangle((450, 450, 549, 549), "red")
    widths = [width(fit="cover"), width(fit="cover", zoom=2), width(fit="contain")]
    assert widths == pytest.approx([6, 12, 2], abs=0.2)


def test_a_head_and_shoulders_photo_shows_the_whole_face_in_a_low_window() -> None:
    photo = Image.linear_gradient("L").resize((900, 1200)).convert("RGB")
    ImageDraw.Draw(photo).ellipse((210, 150, 690, 630), "red")
    left, top, right, bottom = red_in(fitted(photo, Size(88, 20)))
    assert bottom - top == pytest.approx(right - left, abs=3)


def test_a_chosen_colour_prints_as_chosen_and_the_light_theme_saves_ink(shop: Workshop) -> None:
    ink = {}
    for theme in THEMES:
        manifest(shop, f"theme: {theme}\ncolour: '{GOLD}'")
        printout = shop.print(Selection(only=("brace",)))
        assert share(printout, GOLD) > 0.03
        picture = printout.picture(1, printout.cards[0].box)
        ink[theme] = 255 - sum(ImageStat.Stat(picture).mean) / 3
    assert ink["light"] < min(ink["arena"], ink["comic"]) / 3


@pytest.mark.parametrize("theme", THEMES)
def test_text_can_be_read_on_any_colour(theme: str) -> None:
    def luminance(colour: str) -> float:
        weights = zip((0.2126, 0.7152, 0.0722), channels(colour), strict=True)
        return sum(weight * level**2.2 for weight, level in weights) + 0.05

    levels = ("00", "55", "80", "aa", "ff")
    for colour in (f"#{r}{g}{b}" for r in levels for g in levels for b in levels):
        style = style_of(theme, colour, colour)
        for name, fill in (("", None), *((n, plate.fill) for n, plate in style.plates.items())):
            for ink in (style.ink(name), style.highlight(name)):
                dark, light = sorted(map(luminance, (ink, fill or style.frame or "#ffffff")))
                assert light / dark > 3.7, (colour, name)


def test_every_shipped_token_has_an_icon_that_differs_in_grey_at_4_mm(shipped) -> None:
    tokens = [item for item in shipped.items() if isinstance(item, WithIcon)]
    assert [item.id for item in tokens if not item.icon] == []
    # 4 mm at 150 dpi.
    drawn = (svg_to_bytes(icon_svg(each.icon), background="white", width=24) for each in tokens)
    pictures = [Image.open(BytesIO(png)).convert("L") for png in drawn]
    for (a, one), (b, other) in combinations(zip(tokens, pictures, strict=True), 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 35, (a.id, b.id)


def test_a_characters_tactics_have_different_artwork(shipped) -> None:
    for id in shipped.characters:
        mains = [motifs_of(each, shipped)[0] for each in shipped.tactics_of(id)]
        assert max(Counter(main.pattern for main in mains).values()) == 1, id
        assert max(Counter((main.glyph, main.colour) for main in mains).values()) == 1, id


@pytest.mark.parametrize("says", ["", "says: Someone is Iced.\n"])
def test_a_packs_icon_is_in_the_text_and_damage_is_red(shop: Workshop, says: str) -> None:
    icon = Image.new("RGBA", (90, 90), MAGENTA)
    icon.paste(CYAN, (0, 0, 90, 45))
    shop.write("ice.png", encoded(icon, "PNG"))
    shop.write("states/iced.yaml", "{name: Iced, icon: ice.png}")
    steps = "do: [impose: {state: iced, who: self}, damage: {who: self, amount: 1}]\n"
    shop.write("tactics/feint.yaml", tactic("Feint", "F2", steps + says))
    printout = shop.print(FEINT)
    (card,) = printout.cards
    printout.cards[0] = replace(card, box=card.box._replace(y=card.box.y + 58, height=22))
    assert share(printout, MAGENTA) > 0.002
    assert (share(printout, "#d01f2b") > 0.002) == (not says)


def test_an_icon_comes_through_extends_onto_the_map(shop: Workshop) -> None:
    shop.write("mud.png", encoded(ring("white"), "PNG"))
    shop.write("terrain/mud.yaml", "{name: Mud, icon: mud.png}")
    other = shop.pack.parent / "more"
    (other / "terrain").mkdir(parents=True)
    (other / "pack.yaml").write_text("{format: 1, id: more, name: More, requires: [fan]}")
    (other / "terrain/bog.yaml").write_text("{extends: fan/mud, name: Bog}")
    bog = load_packs([other]).library.terrain["more/bog"]
    assert glyph_of(bog).takes_ink
    assert glyph_of(bog).url(maps.INK) in maps.terrain_shape(maps.ORIGIN, bog)


@pytest.mark.parametrize(
    ("icon", "said"), [("skul", "`skull`"), ("no.png", "no file"), ("../a.png", "not inside")]
)
def test_an_icon_that_is_not_there_is_refused(shop: Workshop, icon: str, said: str) -> None:
    shop.write("states/iced.yaml", f"name: Iced\nicon: {icon}\n")
    (fault,) = load_packs([shop.pack]).diagnostics
    assert fault.span.line == 2 and said in f"{fault.message} {fault.help}"


def test_a_packs_back_is_on_every_card_of_a_deck(shop: Workshop) -> None:
    shop.write("back.png", flat(MAGENTA))
    manifest(shop, "back: back.png")
    printout = shop.print(Selection(kinds=("tactic",)), backs="long-edge")
    backs = [at for at, card in enumerate(printout.cards) if card.face == "back"]
    # Its own 4, and the 10 standard tactics that they are shuffled with.
    assert len(backs) == 14
    assert min(share(printout, MAGENTA, at) for at in backs) > 0.95


def test_a_logo_takes_the_place_of_the_packs_name(shop: Workshop) -> None:
    logo = Image.new("RGB", (300, 100), MAGENTA)
    logo.paste(CYAN, (0, 0, 150, 100))
    shop.write("logo.png", encoded(logo, "PNG"))
    manifest(shop, "logo: logo.png")
    printout = shop.print(FEINT)
    assert share(printout, MAGENTA) > 0.001 and "Fan Pack" not in printout.text(printout.cards[0])


def font_with(letter: str) -> bytes:
    pen, builder = TTGlyphPen(None), FontBuilder(1000)
    pen.moveTo((0, 0))
    pen.lineTo((450, 800))
    pen.lineTo((900, 0))
    pen.closePath()
    names, glyph = [".notdef", "letter"], pen.glyph()
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(letter): "letter"})
    builder.setupGlyf(dict.fromkeys(names, glyph))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Test", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("role", ["fallback", "title"])
def test_a_packs_font_prints_what_the_bundled_ones_lack(shop: Workshop, role: str) -> None:
    shop.write("own.ttf", font_with("武"))
    manifest(shop, f"fonts: {{{role}: own.ttf}}")
    shop.write("tactics/feint.yaml", tactic("Feint 武", "F2") + "flavor: 武武\n")
    printout = shop.print(FEINT)
    assert printout.text(printout.cards[0]).count("武") == 3
    assert "fan/own.ttf" in ZipFile(BytesIO(pack_zip(shop.load()))).namelist()
    shop.write("tactics/feint.yaml", tactic("Feint 士", "F2"))
    assert [fault.code for fault in shop.build(FEINT).diagnostics] == ["missing-glyph"]


@pytest.mark.parametrize(
    ("file", "code"), [("cut.ttf", "bad-font"), ("../own.ttf", "outside-pack")]
)
def test_a_font_that_cannot_be_used_is_refused(shop: Workshop, file: str, code: str) -> None:
    shop.write("cut.ttf", font_with("武")[:-40])
    shop.write("../own.ttf", font_with("武"))
    manifest(shop, f"fonts: {file}")
    (fault,) = shop.build(FEINT).diagnostics
    assert (fault.code, fault.span.line) == (code, 4)


@pytest.mark.parametrize(
    ("flavor", "html"),
    [
        ("*a*, **b**.", "<em>a</em>, <b>b</b>."),
        ("*a **b** c*", "<em>a <b>b</b> c</em>"),
        ("**<i>** * x", "<b>&lt;i&gt;</b> * x"),
        ("夜**光**を", "夜<b>光</b>を"),
        *(
            (text, f"<em>{text}</em>")
            for text in ("Free*", "2*3*4", "a * b * c", "f**k, s**t", "***")
        ),
    ],
)
def test_flavour_takes_emphasis_and_keeps_a_lone_asterisk(flavor: str, html: str) -> None:
    assert flavor_html(flavor).replace("<span> </span>", " ") == html
