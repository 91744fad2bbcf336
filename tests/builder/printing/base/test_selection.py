from collections import Counter

import pytest

from builder.printing.workshop import Workshop, tactic
from hexadome_builder.packs import load_packs
from hexadome_builder.printing.base.errors import OptionError
from hexadome_builder.printing.base.selection import Selection, named_items, picks

VEX = [("character", "vex"), ("tactic", "feint"), ("initiative", "vex")]


@pytest.mark.parametrize(
    ("selection", "printed"),
    [
        (Selection(), [*VEX[:2], *[("tactic", "brace")] * 3, VEX[2]]),
        (Selection(only=("vex",)), VEX),
        (Selection(only=("fan/vex",), kinds=("initiative",)), VEX[2:]),
        (Selection(only=("f3", "feint")), [("tactic", "feint"), ("tactic", "brace")]),
        (Selection(only=("feint",), copies=3), [("tactic", "feint")] * 3),
    ],
)
def test_only_what_is_chosen_is_printed(
    shop: Workshop, selection: Selection, printed: list
) -> None:
    assert shop.print(selection).fronts() == printed


def test_a_team_is_a_ready_deck() -> None:
    ((core, items),) = named_items(load_packs(["core"]).packs, Selection(only=("green",)))
    chosen = picks(core, items, Selection())
    kinds = Counter(kind for kind, _ in chosen.elements())
    assert kinds == {"character": 4, "tactic": 18, "initiative": 4}
    assert {"core/scram", "core/no"} <= {card.id for _, card in chosen}


def test_a_minion_comes_with_whoever_puts_it_in_play(shop: Workshop) -> None:
    shop.write("minions/drone.yaml", "{name: Drone, health: 1, defense: [green]}")
    summon = "character: vex\ndo: [put: {minion: drone, at: {range: 1}}]\n"
    shop.write("tactics/feint.yaml", tactic("Feint", "F2", summon))
    printout = shop.print(Selection(only=("vex",)))
    assert "Drone" in printout.text(printout.find("drone"))


def test_changed_prints_the_edited_cards_once(shop: Workshop) -> None:
    shop.print()
    shop.write("tactics/feint.yaml", tactic("Sly Feint", "F2") + "character: vex\n")
    assert shop.print(Selection(changed=True)).fronts() == [("tactic", "feint")]
    before = shop.snapshot()
    assert [output.files for output in shop.build(Selection(changed=True)).outputs] == [[]]
    assert shop.snapshot() == before


def test_an_unknown_card_gets_the_near_name(shop: Workshop) -> None:
    with pytest.raises(OptionError, match="Did you mean `feint`"):
        shop.build(Selection(only=("fient",)))


@pytest.mark.parametrize(
    ("only", "printer", "health"),
    [("green", "errata", [4]), ("lunah", "errata", [4]), ("orange", "core", [])],
)
def test_a_correction_wins_when_both_packs_are_given(tmp_path, only, printer, health) -> None:
    folder = tmp_path / "errata"
    (folder / "characters").mkdir(parents=True)
    manifest = "format: 1\nid: errata\nname: Errata\nrequires: [core]\n"
    (folder / "pack.yaml").write_text(manifest, encoding="utf-8")
    (folder / "characters/lunah.yaml").write_text("extends: core/lunah\nhealth: 4\n", "utf-8")
    selection = Selection(only=(only,))
    ((pack, items),) = named_items(load_packs(["core", folder]).packs, selection)
    cards = [card for kind, card in picks(pack, items, selection).elements() if kind == "character"]
    assert pack.manifest.id == printer
    assert [card.health for card in cards if card.id == "core/lunah"] == health
