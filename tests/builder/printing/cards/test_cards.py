"""What is on a card."""

from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from builder.printing.workshop import PROFILE, Printout, Workshop, tactic, type_sizes
from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import load_packs
from hexadome_builder.printing.base.colours import channels, palette_of
from hexadome_builder.printing.base.errors import MissingPango
from hexadome_builder.printing.base.options import PrintOptions, Size
from hexadome_builder.printing.base.selection import Selection
from hexadome_builder.printing.building import build
from hexadome_builder.printing.pdf import renderer
from hexadome_builder.printing.runs.preflight import print_checks
from hexadome_builder.wording import Wording
from hexadome_builder.wording.rich_text import ICONS, Words

FEINT = Selection(only=("feint",))


def with_flavor(shop: Workshop, sentences: int) -> None:
    flavor = "The crowd roars for more. " * sentences
    shop.write("tactics/feint.yaml", tactic("Feint", "F2") + f"flavor: {flavor}Finis\n")


def test_the_core_box_has_every_card_and_every_word(shop: Workshop) -> None:
    (core,) = load_packs(["core"]).packs
    assert build([core], ["en"], shop.out, PrintOptions(cache=shop.cache)).diagnostics == []
    printout, wording = Printout(shop.out / "core" / "en"), Wording(core, "en")
    kinds = [kind for kind, _ in printout.fronts()]
    assert kinds == ["character"] * 8 + ["tactic"] * 52 + ["initiative"] * 8
    for card in printout.cards:
        if card.kind == "tactic":
            text = wording.tactic(core.library.tactics[f"core/{card.id}"])
            lines = text.lines
        else:
            text = wording.profile(core.library.characters[f"core/{card.id}"])
            lines = [line for ability in text.abilities for line in ability.lines]
        runs = [run for line in lines for run in line.text if isinstance(run, Words)]
        words = [word for run in runs for word in run.text.split() if card.kind != "initiative"]
        printed = printout.text(card)
        assert [word for word in (*text.name.split(), *words) if word not in printed] == []


@pytest.mark.parametrize("low_ink", [False, True])
def test_every_letter_stands_out_from_what_is_behind_it(shop: Workshop, low_ink: bool) -> None:
    abilities = (
        "attacks: {jab: {name: Jab, cost: 1, dice: [green], range: 1}},"
        " skills: {calm: {name: Calm, unscripted: Breathe.}}"
    )
    shop.write("characters/vex.yaml", f"{PROFILE}, name: Vex, flavor: Hush, {abilities}}}")
    assert shop.build(Selection(only=("vex",)), low_ink=low_ink).outputs
    for page in Printout(shop.folder).pdf:
        text, picture = page.get_textpage(), page.render(scale=3).to_pil().convert("L")
        for index, letter in enumerate(text.get_text_range()):
            if letter.isalnum():
                left, bottom, right, top = (3 * edge for edge in text.get_charbox(index))
                glyph = (left - 2, picture.height - top, right + 2, picture.height - bottom)
                darkest, lightest = picture.crop(glyph).getextrema()
                assert lightest - darkest > 100, text.get_text_range(index, 20)


def test_an_authors_text_is_printed_exactly(shop: Workshop) -> None:
    name, flavor = "{{ 7*7 }}", '<b>Speed <Brawn & range > 2 id="x" ¿Táowù? Ж office'
    shop.write("tactics/feint.yaml", tactic(f"'{name}'", "009") + f"flavor: '{flavor}'\n")
    printout = shop.print(FEINT)
    text = printout.text(printout.cards[0])
    assert name in text and flavor in text and "009" in text


@pytest.mark.parametrize("size", [Size(63, 88), Size(50, 70)])
def test_long_text_shrinks_but_not_below_six_points(shop: Workshop, size: Size) -> None:
    with_flavor(shop, 36 if size.width == 63 else 18)
    printout = shop.print(FEINT, sizes={"tactic": size})
    assert "Finis" in printout.text(printout.cards[0])
    assert min(type_sizes(shop.folder / "cards.pdf")) == pytest.approx(6, abs=0.01)


@pytest.mark.parametrize("sentences", [60, 350])
def test_text_that_cannot_fit_names_the_card_and_field(shop: Workshop, sentences: int) -> None:
    with_flavor(shop, sentences)
    (fault,) = shop.build().diagnostics
    assert (fault.severity, fault.code, fault.span.line) == ("error", "text-overflow", 5)
    assert "`feint`" in fault.message and "`flavor`" in fault.message
    assert not shop.out.exists()


def test_long_words_and_rows_of_dice_stay_on_the_card(shop: Workshop) -> None:
    prose = f"unscripted: 'Roll {'[green]' * 24} or {'W' * 60}'\n"
    shop.write("tactics/feint.yaml", tactic("M" * 45, "F2", prose))
    assert shop.build(FEINT, low_ink=True, guides="none").outputs
    printout = Printout(shop.folder)
    (card,) = printout.cards
    text = printout.text(card)
    assert (text.count("M"), text.count("W")) == (45, 60)
    edge = card.box._replace(x=card.box.right - 2, y=card.box.y + 20, width=2, height=60)
    assert printout.inked(1, edge) is None


def test_common_symbols_are_printed(shop: Workshop) -> None:
    flavor = 'flavor: "★ ☆\u00a0♥ a ♠✓✗→☠⚔∞❤\ufe0f"\n'
    shop.write("tactics/feint.yaml", tactic("Feint ♞", "F2") + flavor)
    printout = shop.print(Selection(only=("feint",)))
    assert set(printout.text(printout.cards[0])) >= set("★☆♥♠✓✗→☠⚔∞❤♞")


def test_a_letter_that_the_fonts_lack_is_an_error(shop: Workshop) -> None:
    shop.write("characters/vex.yaml", PROFILE + ",\n name: Vex 武}")
    faults = print_checks(shop.load(), ["en"], PrintOptions(cache=shop.cache))
    assert {fault.code for fault in faults} == {"missing-glyph"}
    assert "U+6B66" in faults[0].message
    assert {(fault.span.file[-8:], fault.span.line) for fault in faults} == {("vex.yaml", 2)}


def test_without_pango_check_says_so_and_still_checks_the_rest(
    shop: Workshop, monkeypatch: pytest.MonkeyPatch
) -> None:
    def no_pango() -> None:
        raise MissingPango("install it")

    monkeypatch.setattr(renderer, "require_pango", no_pango)
    shop.write("tactics/feint.yaml", tactic("Feint 武", "F2"))
    found = print_checks(shop.load(), ["en"], PrintOptions(cache=shop.cache))
    assert [(one.severity, one.code) for one in found] == [
        ("error", "missing-glyph"),
        ("note", "fit-skipped"),
    ]
    with pytest.raises(MissingPango):
        shop.build(Selection(only=("brace",)), cache=None, exports=("json",))
    assert [path.name for path in shop.folder.glob("[!.]*")] == ["corpus.json"]


def test_stand_ins_and_unscripted_text_are_marked(shop: Workshop) -> None:
    shop.write("tactics/feint.yaml", tactic("Feint", "F2") + "stand-in: A guess\n")
    shop.write("tactics/brace.yaml", tactic("Brace", "F3", "unscripted: Dance.\n"))
    printout = shop.print()
    texts = [printout.text(printout.find(id)) for id in ("feint", "brace", "vex")]
    assert ["Stand-in" in text for text in texts] == [True, False, False]
    assert ["Untested" in text for text in texts] == [False, True, False]


@pytest.mark.parametrize(("backs", "page"), [("none", 1), ("long-edge", 2)])
def test_a_reverse_side_is_always_printed(shop: Workshop, backs: str, page: int) -> None:
    reverse = PROFILE.replace("initiative: 5", "initiative: 17") + ", name: Vex Unbound}"
    shop.write("characters/vex.yaml", f"{PROFILE}, name: Vex, reverse: {reverse}}}")
    printout = shop.print(backs=backs)
    back = printout.find("vex", "back")
    assert back.page == page and "Vex Unbound" in printout.text(back)
    initiative = next(card for card in printout.cards if card.kind == "initiative")
    assert "17" in printout.text(initiative)


def test_hidden_cards_have_the_same_back_in_every_pack(shop: Workshop) -> None:
    first = shop.print(FEINT, backs="long-edge")
    shop.write("pack.yaml", "{format: 1, id: fan, name: Other, colour: '#00FF00', mark: ZZ}")
    second = shop.print(Selection(only=("brace",)), backs="long-edge")
    assert ImageChops.difference(first.picture(2), second.picture(2)).getbbox() is None
    assert "ZZ" in second.text(second.cards[0])
    red, green, blue = ImageStat.Stat(second.picture(1, second.cards[0].box)).mean
    assert green > max(red, blue) + 20


def test_symbols_differ_in_grey_at_six_points() -> None:
    import pypdfium2

    assert {*ICONS} <= {path.stem for path in (data_folder("templates") / "icons").iterdir()}
    style = "<style>@page{size:6pt;margin:0}body{margin:0}img{display:block;width:6pt}</style>"
    html = "".join(f'<img src="/icon?name={name}&ink=black">' for name in ICONS[:5])
    pdf = pypdfium2.PdfDocument(renderer.write_pdf(renderer.lay_out(style + html)))
    pictures = [page.render(scale=150 / 72).to_pil().convert("L") for page in pdf]
    assert len(pictures) == 5
    for one, other in combinations(pictures, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 30


@pytest.mark.parametrize("colour", ["#FFFFFF", "#000000", "#FFFF00", "#00FFFF", "#0000FF"])
def test_any_colour_leaves_white_text_readable(colour: str) -> None:
    weights = zip((0.2126, 0.7152, 0.0722), channels(palette_of(colour).strong), strict=True)
    luminance = sum(weight * level**2.2 for weight, level in weights)
    assert 1.05 / (luminance + 0.05) >= 4.5
