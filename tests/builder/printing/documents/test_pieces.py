from math import hypot
from pathlib import Path

import pytest

from builder.printing.documents.reading import FAN_PACK, Document, printed, write_pack
from hexadome_builder.packs import LoadedPack
from hexadome_builder.printing.base.errors import PrintError
from hexadome_builder.printing.base.options import PAPERS, PrintOptions, Size
from hexadome_builder.printing.documents import documents
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.pieces.tokens import standees
from hexadome_builder.wording import Wording

MANIFEST = {"pack.yaml": "{format: 1, id: tiny, name: Tiny}"}


@pytest.fixture(scope="module")
def tokens(fan: LoadedPack) -> Document:
    return printed("tokens.pdf", fan)


def test_a_state_folds_into_a_dark_red_face_behind_a_light_blue_one(tokens: Document) -> None:
    names = sorted(tokens.find(0, "Dazzled"), key=lambda box: (round(box.centre[0]), box.y))
    assert len(names) == 8
    picture = tokens.picture(0, per_mm=4)
    for blue, red in zip(names[::2], names[1::2], strict=True):
        assert blue.centre[0] == pytest.approx(red.centre[0], abs=0.3)
        # A name is at the foot of its face, so the two lie equally far from the fold.
        x, fold = red.centre[0] - 8, (blue.centre[1] + red.centre[1]) / 2
        for reach in (0.6, 8, 21.6):
            above, below = (picture.getpixel((4 * x, 4 * (fold + way * reach))) for way in (-1, 1))
            assert above[2] > above[0]
            assert below[0] > 2 * below[2]
            assert sum(above) > 2 * sum(below)


def test_a_fan_pack_gets_its_own_pieces_and_none_of_the_box(tokens: Document) -> None:
    counts = {name: tokens.text.count(name) for name in ("Soaked", "Crate", "Archduchess", "Drone")}
    assert counts == {"Soaked": 8, "Crate": 2, "Archduchess": 4, "Drone": 12}
    assert "−3" in tokens.text
    assert not any(name in tokens.text for name in ("Stunned", "Underdog", "Gata", "Smoke"))


def test_the_box_has_every_kind_of_piece_inside_the_margins(core: LoadedPack) -> None:
    box = printed("tokens.pdf", core, paper=PAPERS["a5"], hex_size=15, margin=7)
    counts = {name: box.text.count(name) for name in ("Damage", "Frag", "Barrier", "Underdog")}
    assert counts == {"Damage": 39, "Frag": 10, "Barrier": 5, "Underdog": 1}
    assert all(name in box.text for name in ("Point", "Scoring", "Smoke", "Taunted", "Maximus"))
    for page in range(len(box.pages)):
        inked = box.picture(page, per_mm=2).convert("L").point(lambda shade: shade < 200)
        left, top, right, bottom = (pixels / 2 for pixels in inked.getbbox())
        assert min(left, top, 148 - right, 210 - bottom) >= 6.5


@pytest.mark.parametrize("hex_size", [15, 30, 60])
def test_a_standee_fits_its_hex_whichever_way_it_faces(fan: LoadedPack, hex_size: float) -> None:
    pieces = standees(Job(fan, Wording(fan), PrintOptions(hex_size=hex_size)))
    assert max(hypot(*piece.foot.size) for piece in pieces) <= hex_size
    assert max(piece.size.height for piece in pieces) < 170


def test_stickers_make_whole_dice(fan: LoadedPack) -> None:
    assert len(printed("stickers.pdf", fan).find(0, "V")) == 3 * 8


def test_the_panel_has_a_space_for_each_initiative_card_of_any_size(core: LoadedPack) -> None:
    panel = printed("panel.pdf", core, sizes={"initiative": Size(63, 88)})
    assert len(panel.pages) == 2
    first, second = (max(panel.find(0, n), key=lambda box: box.height) for n in "12")
    assert second.centre[0] - first.centre[0] == pytest.approx(63 + 1.6, abs=1.5)
    assert all(word in panel.pages[1] for word in ("Player II", "Infirmary", "Bench"))


@pytest.mark.parametrize("name", ["tokens.pdf", "scenarios.pdf"])
def test_low_ink_leaves_out_the_fills(fan: LoadedPack, name: str) -> None:
    plain, sparing = (printed(name, fan, low_ink=low_ink) for low_ink in (False, True))
    assert sparing.text == plain.text
    assert sparing.ink() < 0.7 * plain.ink()


def test_only_documents_with_something_in_them_are_made_and_always_alike(tmp_path: Path) -> None:
    pack = write_pack(tmp_path, {**MANIFEST, "states/soaked.yaml": FAN_PACK["states/soaked.yaml"]})
    first, second = (documents(pack, Wording(pack), PrintOptions()) for _ in range(2))
    assert list(first) == ["reference.pdf", "tokens.pdf"]
    assert first == second


def test_paper_too_small_for_the_documents_gives_way_to_a4(fan: LoadedPack) -> None:
    stickers = printed("stickers.pdf", fan, paper=Size(102, 152))
    assert stickers.size(0) == pytest.approx(PAPERS["a4"])


@pytest.mark.parametrize(
    ("name", "code"), [("Very " * 30 + "Wet", "text-overflow"), ("Wet 💧", "missing-glyph")]
)
def test_a_name_that_cannot_be_printed_is_one_error_at_its_file(
    tmp_path: Path, name: str, code: str
) -> None:
    pack = write_pack(tmp_path, {**MANIFEST, "states/wet.yaml": f"name: {name}"})
    with pytest.raises(PrintError) as raised:
        documents(pack, Wording(pack), PrintOptions())
    (fault,) = raised.value.diagnostics
    assert (fault.code, Path(fault.span.file).name) == (code, "wet.yaml")
    assert "~" not in fault.message


@pytest.mark.parametrize(
    ("effect", "copies"),
    [
        ("lift: {terrain: crate, to: {range: 1}}", 1),
        ("put: {terrain: crate, at: {range: 1}, limit: 2}", 2),
        ("put: {terrain: crate, at: {range: 1}}", 7),
    ],
)
def test_a_scenario_prints_more_crates_only_if_more_can_come(tmp_path, effect, copies) -> None:
    rule = f"{{name: Haul, when: my-activation-ends, do: [{effect}]}}"
    files = {
        "pack.yaml": "{format: 1, id: fan, name: Fan}",
        "terrain/crate.yaml": "{name: Crate, obstacle: true}",
        "scenarios/dock.yaml": "{name: Dock, board: hexadome, terrain: {crate: [[1, 1]]},"
        f" rules: {{haul: {rule}}}}}",
    }
    assert printed("tokens.pdf", write_pack(tmp_path, files)).text.count("Crate") == copies


def test_resources_and_traps_get_their_pieces(tmp_path: Path) -> None:
    lay = "put: {terrain: mine, decoys: 2, limit: 1, at: {range: 1}}"
    gains = "gain: {resource: rage, amount: 1}, gain: {resource: ammo, amount: 1}"
    files = {
        "pack.yaml": "{format: 1, id: tiny, name: Tiny, requires: [core]}",
        "resources/rage.yaml": "{name: Rage, cap: 13, prints-as: track}",
        "resources/ammo.yaml": "{name: Ammo, cap: 4}",
        "terrain/mine.yaml": "{name: Mine, face-down: true, stops-sight: true}",
        "tactics/dig.yaml": "{name: Dig, played-by: gata, when: my-activation,"
        f" do: [{lay}, {gains}]}}",
    }
    pack = write_pack(tmp_path, files)
    text = printed("tokens.pdf", pack).text
    counts = {word: text.count(word) for word in ("Mine", "Decoy", "?", "Ammo", "Rage", "13")}
    # For each of the two teams: a mine and its decoys, 4 tokens, and a track with its marker.
    assert counts == {"Mine": 2, "Decoy": 4, "?": 6, "Ammo": 8, "Rage": 4, "13": 2}
    assert "A piece can have up to 13." in printed("reference.pdf", pack).text
