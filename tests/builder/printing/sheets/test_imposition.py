"""Sizes and places, measured on the printed page."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pikepdf
import pytest
from PIL import ImageChops, ImageStat

from builder.printing.workshop import PROFILE, Printout, Workshop
from hexadome_builder.printing.base.errors import OptionError
from hexadome_builder.printing.base.options import CARD_SIZES, PAPERS, Box, PrintOptions, Size
from hexadome_builder.printing.base.selection import Selection
from hexadome_builder.printing.sheets.grid import costly_settings, plan_sheets

FEINT = Selection(only=("feint",))


def is_dark(printout: Printout, page: int, x: float, y: float) -> bool:
    return ImageStat.Stat(printout.picture(page, Box(x - 0.3, y - 0.3, 0.6, 0.6), 10)).mean[1] < 90


@pytest.mark.parametrize("paper", ["a4", "letter", "a5", "a3"])
def test_cards_keep_their_size_on_any_paper(shop: Workshop, paper: str) -> None:
    printout = shop.print(Selection(only=("vex",)), paper=PAPERS[paper], guides="none")
    assert [card.kind for card in printout.cards] == ["character", "tactic", "initiative"]
    for card in printout.cards:
        assert printout.paper(card.page) == pytest.approx(PAPERS[paper], abs=0.01)
        assert card.box[2:] == CARD_SIZES[card.kind]
        box = card.box
        first = printout.inked(card.page, Box(box.x - 1, box.y - 1, 2, 2), per_mm=100)
        last = printout.inked(card.page, Box(box.right - 1, box.bottom - 1, 2, 2), per_mm=100)
        edges = first.x, first.y, last.right, last.bottom
        assert edges == pytest.approx((box.x, box.y, box.right, box.bottom), abs=0.025)


def test_every_sheet_has_a_true_ruler_and_asks_not_to_be_scaled(shop: Workshop) -> None:
    printout = shop.print(backs="long-edge")
    assert all("50 mm" in page.get_textpage().get_text_bounded() for page in printout.pdf)
    strip = plan_sheets([["character"]], PrintOptions(backs="long-edge"))[0].frame.ruler
    assert printout.inked(1, strip._replace(width=51.5), 40).width == pytest.approx(50.1, abs=0.1)
    with pikepdf.open(BytesIO(printout.bytes)) as pdf:
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


def test_nine_tactics_fit_letter_and_bleed_costs_cards_not_size(shop: Workshop) -> None:
    nine = Selection(only=("feint",), copies=9)
    assert len(shop.print(nine, paper=PAPERS["letter"]).pdf) == 1
    printout = shop.print(nine, paper=PAPERS["letter"], bleed=3)
    assert len(printout.pdf) == 2
    assert {card.box[2:] for card in printout.cards} == {(63, 88)}


def test_colour_runs_past_the_cut_on_both_faces(shop: Workshop) -> None:
    printout = shop.print(FEINT, bleed=3, backs="long-edge", guides="none")
    for card in printout.cards:
        assert printout.inked(card.page, card.box.grown(5)) == pytest.approx(
            card.box.grown(3), abs=0.25
        )
        assert is_dark(printout, card.page, card.box.x - 2.5, card.box.y - 2.5)


@pytest.mark.parametrize(
    ("backs", "paper", "turns_like_a_book"),
    [
        ("long-edge", Size(210, 297), True),
        ("short-edge", Size(210, 297), False),
        ("long-edge", Size(297, 210), False),
        ("short-edge", Size(297, 210), True),
    ],
)
def test_each_back_is_behind_its_front_on_a_half_filled_sheet(
    shop: Workshop, backs: str, paper: Size, turns_like_a_book: bool
) -> None:
    shop.write("characters/zed.yaml", PROFILE + ", name: Zed, colour: '#2020C0'}")
    printout = shop.print(Selection(kinds=("character",)), backs=backs, paper=paper)
    for name in ("vex", "zed"):
        front, back = printout.find(name), printout.find(name, "back")
        x, y, width, height = front.box
        if turns_like_a_book:
            x = paper.width - x - width
        else:
            y = paper.height - y - height
        assert (back.page, back.box) == (front.page + 1, pytest.approx((x, y, width, height)))
        # The name is at the head of a card, so it must be behind the front's head.
        head = Box(x, y if turns_like_a_book else y + height - 20, width, 20)
        assert printout.text(type(back)(name, "character", "back", back.page, head)) == name.title()


def test_an_offset_moves_only_the_backs(shop: Workshop) -> None:
    plain = shop.print(FEINT, backs="long-edge")
    moved = shop.print(FEINT, backs="long-edge", back_offset=(1.5, -1))
    assert ImageChops.difference(plain.picture(1), moved.picture(1)).getbbox() is None
    around = plain.find("feint", "back").box.grown(3)
    before, after = plain.inked(2, around), moved.inked(2, around)
    assert (after.x - before.x, after.y - before.y) == pytest.approx((1.5, -1), abs=0.11)


def test_the_calibration_mark_that_lines_up_names_the_offset(shop: Workshop) -> None:
    printout = shop.print(FEINT, backs="long-edge")
    printout.pdf = type(printout.pdf)((shop.folder / "calibration.pdf").read_bytes())
    label = printout.pdf[1].get_textpage()
    left, _, right, _ = label.get_charbox(label.search("X -1.5").get_next()[0] + 3)
    near_label = Box((left + right) / 2 * 25.4 / 72 - 4, 146, 8, 2)
    on_back = printout.inked(2, near_label, 40).centre[0]
    mirrored = near_label._replace(x=210 - near_label.right)
    behind_front = 210 - printout.inked(1, mirrored, 40).centre[0]
    # A printer that drifts 1.5 mm to the right brings this mark into line.
    assert on_back + 1.5 == pytest.approx(behind_front, abs=0.05)


def test_folding_puts_each_back_behind_its_front(shop: Workshop) -> None:
    printout = shop.print(FEINT, backs="fold")
    front, back = printout.cards
    assert (back.page, back.box.y) == (front.page, front.box.y)
    assert front.box.right < back.box.x == pytest.approx(printout.paper(1)[0] - front.box.right)
    assert is_dark(printout, 1, back.box.x + 1, back.box.y + 9)


def test_cut_marks_stay_printable_and_survive_the_first_cut(shop: Workshop) -> None:
    nine = Selection(only=("feint",), copies=9)
    marked = shop.print(nine, paper=PAPERS["letter"])
    ink = marked.inked(1)
    assert min(ink.x, ink.y, 215.9 - ink.right, 279.4 - ink.bottom) >= 4.9
    first = marked.cards[0].box
    above = marked.inked(1, Box(first.x - 2, first.y - 2, 4, 0.4), per_mm=100)
    assert above.centre[0] == pytest.approx(first.x, abs=0.02)
    assert above.width >= 0.25 * 25.4 / 72
    on_the_strip = Box(first.x + 0.3, first.bottom - 0.5, 1, 1)
    bare = shop.print(nine, paper=PAPERS["letter"], guides="edges")
    assert ImageChops.difference(
        *(p.picture(1, on_the_strip, 20) for p in (marked, bare))
    ).getbbox()


def test_low_ink_has_no_fills(shop: Workshop) -> None:
    printout = shop.print(low_ink=True, backs="long-edge")
    for card in printout.cards:
        assert ImageStat.Stat(printout.picture(card.page, card.box).convert("L")).mean[0] > 228


def test_paper_too_small_for_a_card_is_refused(shop: Workshop) -> None:
    with pytest.raises(OptionError, match="No character card"):
        shop.build(paper=Size(100, 148), bleed=3)


TEAM = ["character"] * 4 + ["tactic"] * 18 + ["initiative"] * 4
CLUB = PrintOptions(paper=PAPERS["letter"], backs="long-edge", bleed=3)


def test_two_teams_with_bleed_take_eight_sheets_of_letter_and_stay_apart() -> None:
    grids = plan_sheets([TEAM, TEAM], CLUB)
    assert [{block.group for block in grid.blocks} for grid in grids] == [{0}] * 4 + [{1}] * 4


def test_bleed_shrinks_only_to_save_a_sheet() -> None:
    def bleeds(count: int) -> set[float]:
        (grid,) = plan_sheets([["tactic"] * count], CLUB)
        return {round(slot.box.x - slot.inked.x, 2) for slot in grid.blocks[0].slots}

    # Three columns leave 215.9 - 2 * (5 + 2) - 3 * 63 = 12.9 mm for six edges.
    assert (bleeds(4), bleeds(6)) == ({3}, {2.15})


@pytest.mark.parametrize("seed", range(40))
def test_any_sheet_has_each_card_once_and_comes_apart_with_straight_cuts(seed: int) -> None:
    random = Random(seed)
    options = PrintOptions(
        paper=PAPERS[random.choice(["a4", "letter", "a3", "legal"])],
        bleed=random.choice([0, 0.5, 3, 6]),
        backs=random.choice(["none", "long-edge", "fold"]),
        margin=random.choice([0, 5, 9]),
    )
    groups = [random.choices(list(CARD_SIZES), k=random.randrange(30)) for _ in range(3)]
    grids = plan_sheets(groups, options)
    placed = [(b.group, s.card) for grid in grids for b in grid.blocks for s in b.slots]
    assert sorted(placed) == [(g, n) for g, cards in enumerate(groups) for n in range(len(cards))]
    assert [group for group, _ in placed] == sorted(group for group, _ in placed)
    for grid in grids:
        (width, height), top = grid.frame.paper, options.margin
        for block in grid.blocks:
            assert min(slot.inked_behind.y for slot in block.slots) >= top - 1e-6
            top = max(slot.inked_behind.bottom for slot in block.slots)
            cuts = {round(edge, 3) for s in block.slots for edge in (s.box.x, s.box.right)}
            for slot in block.slots:
                box, least = slot.box, min(options.bleed, 1) - 1e-6
                assert box.size == CARD_SIZES[groups[block.group][slot.card]]
                assert min(box.x - slot.inked.x, box.y - slot.inked.y) >= least
                assert not any(box.x + 0.01 < x < box.right - 0.01 for x in cuts)
                limit = width / 2 if options.backs == "fold" else width - options.margin
                assert options.margin <= slot.inked.x < slot.inked.right <= limit
            for one, other in combinations((slot.inked_behind for slot in block.slots), 2):
                assert one.right <= other.x + 1e-6 or one.bottom <= other.y + 1e-6
        assert top <= height - options.margin + 1e-6


def test_a_costly_setting_is_named(shop: Workshop) -> None:
    # Letter takes 9 tactics without bleed, and 6 with it.
    assert costly_settings([["tactic"] * 36], CLUB) == [
        "The cards take 6 sheets, and would take 4 without --bleed."
    ]
    assert costly_settings([["tactic"] * 36], replace(CLUB, paper=PAPERS["a4"])) == []
    many = Selection(only=("feint",), copies=36)
    (output,) = shop.build(many, paper=CLUB.paper, bleed=3, backs="long-edge").outputs
    assert "4 without --bleed" in output.advice[0]


def test_cut_lines_match_each_sheet(shop: Workshop) -> None:
    printout = shop.print(backs="long-edge", bleed=3, exports=("cut",))
    files = sorted((shop.folder / "cut").iterdir())
    assert [file.name for file in files] == ["page-01.svg", "page-03.svg"]
    for page, file in zip((1, 3), files, strict=True):
        svg = ElementTree.parse(file).getroot()
        assert (svg.get("width"), svg.get("viewBox")) == ("210mm", "0 0 210 297")
        cuts = [tuple(float(rect.get(key)) for key in Box._fields) for rect in svg]
        assert cuts == [card.box for card in printout.cards if card.page == page]
        assert {rect.get("rx") for rect in svg} == {"3"}
