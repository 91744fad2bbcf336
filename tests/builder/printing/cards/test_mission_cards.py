"""Objectives and stratagems go through the same press as any card."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations

from PIL import ImageChops, ImageStat

from builder.printing.workshop import Workshop
from hexadome_builder.packs import load_packs
from hexadome_builder.printing.base.selection import Selection, named_items, picks

HUNT = "{name: Hunt, number: Q, max: 7, copies: 2, scoring: [{count: damage, per: 3}]"
RALLY = "{name: Rally, cost: 4, borrows: true"


def stock(shop: Workshop) -> None:
    shop.write("objectives/hunt.yaml", HUNT + "}")
    shop.write("objectives/table-hunt.yaml", HUNT.replace("Q", "R") + ", form: tabletop}")
    shop.write("stratagems/rally.yaml", RALLY + "}")
    shop.write("stratagems/table-rally.yaml", RALLY + ", form: tabletop}")


def test_they_are_tactic_sized_and_show_their_letter_cost_and_form(shop):
    stock(shop)
    printout = shop.print(Selection(kinds=("objective", "stratagem")), exports=("json",))
    assert Counter(id for _, id in printout.fronts()) == {
        "hunt": 2,
        "table-hunt": 2,
        "rally": 1,
        "table-rally": 1,
    }
    assert {card.box[2:] for card in printout.cards} == {(63, 88)}
    hunt, rally = printout.find("hunt"), printout.find("table-rally")
    for words in ("at most 7 points", "for every 3", "HexaDome"):
        assert words in printout.text(hunt)
    assert "Tabletop" in printout.text(rally)
    for card, shown in ((hunt, "Q"), (rally, "4CP")):
        corner = card.box._replace(x=card.box.right - 18, width=18, height=12)
        assert printout.text(replace(card, box=corner)).replace(" ", "") == shown
    corpus = json.loads((shop.folder / "corpus.json").read_bytes())
    assert corpus["objectives"][0]["wording"]["timing"] == "Secondary, at most 7 points"


def test_no_two_kinds_or_forms_have_like_backs_even_in_grey(shop):
    stock(shop)
    printout = shop.print(Selection(kinds=("tactic", "objective", "stratagem")), backs="long-edge")
    ids = ("feint", "hunt", "table-hunt", "rally", "table-rally")
    backs = [printout.find(id, "back") for id in ids]
    pictures = [printout.picture(card.page, card.box, 2).convert("L") for card in backs]
    for one, other in combinations(pictures, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 8


def test_an_objective_that_overflows_is_an_error_at_its_rules(shop):
    rule = "  - {count: damage, per: 3, rounds: 2-3, partner-too: true, once-per: round,"
    rule += " of: {health: 3-4, toughest: true, captain: false}}\n"
    shop.write("objectives/saga.yaml", "name: Saga\nscoring:\n" + rule * 9)
    (fault,) = shop.build(Selection(only=("saga",))).diagnostics
    assert fault.code == "text-overflow"
    assert fault.span.file.endswith("saga.yaml")
    assert "`scoring` takes the most room" in fault.message


def test_a_pair_is_two_ready_decks():
    selection = Selection(only=("green-pair",))
    ((pack, items),) = named_items(load_packs(["team-play"]).packs, selection)
    chosen = picks(pack, items, Selection())
    kinds = Counter(kind for kind, _ in chosen.elements())
    assert kinds == {"character": 4, "tactic": 2 * (10 + 4), "initiative": 4}
    copies = {card.id: count for (_, card), count in chosen.items()}
    assert (copies["core/no"], copies["core/scram"], copies["core/ragdoll"]) == (2, 1, 1)
