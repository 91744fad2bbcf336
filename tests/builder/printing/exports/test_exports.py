import json
from dataclasses import replace

import pikepdf
import pytest
from PIL import Image, ImageChops

from builder.printing.workshop import Workshop
from hexadome_builder.printing.base.errors import OptionError
from hexadome_builder.printing.base.options import POINTS_PER_MM, PrintOptions, Size
from hexadome_builder.printing.base.selection import Selection, picks
from hexadome_builder.printing.cards.render_queue import RenderQueue
from hexadome_builder.printing.exports import tabletop_simulator
from hexadome_builder.printing.exports.file_names import safe_name
from hexadome_builder.printing.exports.shops import products_for
from hexadome_builder.printing.runs.print_run import PrintRun


@pytest.mark.parametrize(
    ("name", "poker", "initiative"),
    [("game-crafter", (825, 1125), (600, 825)), ("makeplayingcards", (816, 1110), (597, 822))],
)
def test_pngs_have_the_shops_size_and_colour_to_the_edge(
    shop: Workshop, name: str, poker: tuple[int, int], initiative: tuple[int, int]
) -> None:
    shop.print(Selection(("vex",), ("tactic", "initiative")), exports=("png",), shop=name)
    pictures = {path.stem: Image.open(path) for path in (shop.folder / "png").iterdir()}
    assert {stem: picture.size for stem, picture in pictures.items()} == {
        "tactic-fan-feint-front": poker,
        "tactic-back": poker,
        "initiative-fan-vex-front": initiative,
        "initiative-back": initiative,
    }
    for picture in pictures.values():
        assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert max(min(picture.getpixel(corner)) for corner in ((0, 0), (-1, -1))) < 90
        picture.close()


@pytest.mark.parametrize(
    ("name", "product", "pixels"),
    [
        ("game-crafter", "Jumbo Deck", (1125, 1725)),
        ("makeplayingcards", "Jumbo Cards", (1122, 1572)),
    ],
)
def test_a_character_fills_the_product_that_the_order_names(
    shop: Workshop, name: str, product: str, pixels: tuple[int, int]
) -> None:
    shop.print(Selection(("vex",), ("character",)), exports=("png", "pdf"), shop=name)
    assert product in (shop.folder / "order.txt").read_text(encoding="utf-8")
    with Image.open(shop.folder / "png" / "character-fan-vex-front.png") as picture:
        assert picture.size == pixels
        assert max(*picture.getpixel((0, 0)), *picture.getpixel((-1, -1))) < 200
    with pikepdf.open(shop.folder / "singles-character.pdf") as pdf:
        assert [float(edge) * 300 / 72 for edge in pdf.pages[0].mediabox] == pytest.approx(
            [0, 0, *pixels], abs=0.01
        )


def test_a_card_larger_than_any_product_is_refused() -> None:
    options = PrintOptions(shop="game-crafter", sizes={"tactic": Size(100, 140)})
    with pytest.raises(OptionError, match="larger than its Jumbo Deck"):
        products_for(["tactic"], options)


def test_different_tabletop_sheets_have_different_deck_numbers(shop: Workshop) -> None:
    numbers = []
    for card in ("feint", "brace"):
        shop.print(Selection((card,)), exports=("tts",), tts_url="https://example.invalid")
        text = (shop.folder / "tts" / "fan.json").read_text(encoding="utf-8")
        assert shop.out.name + "/fan" not in text
        numbers += json.loads(text)["ObjectStates"][0]["CustomDeck"]
    assert len(set(numbers)) == 2


def test_file_names_are_safe_and_never_clash() -> None:
    taken: set[str] = set()
    names = [safe_name(name, taken) for name in ("Táo/Wù: <1>", "tao-wu-1", "x" * 300)]
    assert names == ["tao-wu-1", "tao-wu-1-2", "x" * 80]


def test_singles_have_a_face_a_page_with_bleed(shop: Workshop) -> None:
    shop.print(exports=("pdf",))
    with pikepdf.open(shop.folder / "singles-tactic.pdf") as pdf:
        assert len(pdf.pages) == 8
        for page in pdf.pages:
            boxes = [float(edge) / POINTS_PER_MM for edge in (*page.mediabox, *page.trimbox)]
            assert boxes == pytest.approx([0, 0, 69, 94, 3, 3, 66, 91], abs=0.01)


def test_the_corpus_has_values_and_wording(shop: Workshop) -> None:
    shop.print(exports=("json",))
    feint = json.loads((shop.folder / "corpus.json").read_bytes())["tactics"][0]
    assert (feint["id"], feint["do"][0]["add"]["dice"]) == ("fan/feint", ["fan/green"])
    assert "[green]" in feint["wording"]["lines"][0]["text"]


@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (69, 1), (70, 2)])
def test_tabletop_ids_point_at_their_cards(
    shop: Workshop, monkeypatch: pytest.MonkeyPatch, count: int, sheets: int
) -> None:
    """Each card is drawn as a flat grey of its own, so that its cell can be recognised."""
    pack = shop.load()
    (feint,) = PrintRun.of(
        pack, "en", picks(pack, [pack.library.tactics["fan/feint"]], Selection())
    ).counts
    run = PrintRun.of(pack, "en", picks(pack, [], Selection()))
    run.counts = {replace(feint, front=replace(feint.front, name=str(n))): 1 for n in range(count)}
    monkeypatch.setattr(RenderQueue, "rendered", lambda _, face: int(face.name or 200))
    monkeypatch.setattr(
        tabletop_simulator, "picture_of", lambda grey, _, size, dpi: Image.new("L", size, grey)
    )
    shop.out = shop.out.with_name("my décks")
    tabletop_simulator.write_decks(
        run, RenderQueue(PrintOptions()), PrintOptions(), shop.out, shop.out
    )

    (saved,) = json.loads((shop.out / "fan.json").read_bytes())["ObjectStates"]
    cards = saved.get("ContainedObjects", [saved])
    assert saved["Name"] == ("Card" if count == 1 else "DeckCustom")
    assert saved.get("DeckIDs", [saved.get("CardID")]) == [card["CardID"] for card in cards]
    assert (len(cards), len(saved["CustomDeck"])) == (count, sheets)
    for number, sheet in saved["CustomDeck"].items():
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        with Image.open(sheet["FaceURL"].removeprefix("file:///")) as image:
            assert 2 <= columns <= 10 and 2 <= rows <= 7 and max(image.size) <= 4096
            assert (image.width % columns, image.height % rows) == (0, 0)
            cells = image.resize((columns, rows), Image.Resampling.NEAREST).convert("L").tobytes()
        assert cells[-1] == 200
        here = [card for card in cards if card["CardID"] // 100 == int(number)]
        assert [cells[c["CardID"] % 100] for c in here] == [int(c["Nickname"]) for c in here]


def test_tabletop_characters_have_backs_of_their_own(shop: Workshop) -> None:
    chosen = Selection(kinds=("character",))
    shop.print(chosen, exports=("tts",), tts_url="https://example.invalid/cards/")
    (card,) = json.loads((shop.folder / "tts" / "fan.json").read_bytes())["ObjectStates"]
    (sheet,) = card["CustomDeck"].values()
    names = [
        sheet[k].removeprefix("https://example.invalid/cards/") for k in ("FaceURL", "BackURL")
    ]
    with (
        Image.open(shop.folder / "tts" / names[0]) as a,
        Image.open(shop.folder / "tts" / names[1]) as b,
    ):
        assert sheet["UniqueBack"] and a.size == b.size and ImageChops.difference(a, b).getbbox()
