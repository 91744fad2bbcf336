"""A kit holds what its game needs, and no more. Games and the PDF's own text are the evidence.

HEXADOME_KITS=N also tries N kits of random teams, from every shipped pack and in every scenario.
"""

import json
import os
import re
from collections import Counter
from dataclasses import replace
from io import BytesIO
from math import dist
from pathlib import Path

import pytest
from PIL import Image

from builder.checks.drafts import hexadome
from builder.printing.documents.reading import Document
from hexadome_builder.exchange.kits import KitRequest, make_kit
from hexadome_builder.packs import load_packs
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.kit.contents import GameContents, Lineup, Missing, combined
from hexadome_builder.simulation.games.game_requests import Request
from hexadome_builder.simulation.games.matches import Fault, Match, bots_for
from hexadome_builder.simulation.games.named_teams import sides_for
from hexadome_builder.wording import Wording
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.sequence.rounds import play
from hexadome_engine.state.game import Game

RANDOM_KITS = int(os.environ.get("HEXADOME_KITS", "0"))
MIXED = ("massacre,laxmee,gata,taowu", "valkyrie,mendoza,gata,hexx3r")
EXPANSIONS = ("soldiers-of-fortune", "smoke-and-mirrors")


@pytest.fixture(scope="module")
def shipped():
    return load_packs(shipped_examples=False)


def name(item):
    return item.name.in_language("en")


def lineup(loaded, *teams, scenario="core/assault"):
    library = loaded.library
    played, edition = library.scenarios[scenario], library.editions["core/revised"]
    return Lineup(played, edition, sides_for(teams, loaded, edition, played))


def missing(loaded, game, *owned):
    pack = combined(loaded.packs, game.scenario.name)
    boxes = [next(p for p in pack.requirements if p.manifest.id == id) for id in owned]
    return Missing(pack, GameContents(pack, game), boxes)


class Seen:
    """What came up in some games of a line-up."""

    def __init__(self, library, game, games):
        self.tokens, self.cards = set(), [Counter() for side in game.sides for _ in side.squads]
        self.objectives = set()
        for seed in range(games):
            sides = tuple(team.by_seat() for team in game.sides)
            match = Match(game.scenario.id, game.edition.id, sides, seed)
            played = Game(match.setup(library), bots_for(match), watch=self.look)
            assert not isinstance(play(played), Fault)
            for entry in played.ledger:
                kinds = {"imposed": ("states",), "put": ("terrain", "minions")}.get(entry.kind, ())
                self.tokens |= {library.of_kind(k).get(entry.what) for k in kinds} - {None}
                if entry.kind in ("picked", "points", "command-points"):
                    cards = {**library.objectives, **library.stratagems}
                    self.objectives |= {cards.get(entry.what)} - {None}

    def look(self, game):
        self.tokens |= {token.terrain for token in game.ground}
        self.tokens |= {piece.item for piece in game.pieces if piece.kind != "character"}
        held = (id for piece in game.pieces for id, amount in piece.resources.items() if amount)
        self.tokens |= {game.library.resources[id] for id in held}
        for seat in game.seats:
            held = [c.tactic for c in (*seat.hand, *seat.deck, *seat.discards) if c.owner is seat]
            held += [piece.item for piece in game.characters if piece.seat is seat]
            self.cards[seat.index] |= Counter(held)


def assert_holds_what_comes_up(loaded, kit, seen):
    """Gives the tokens that are printed."""
    library, pdf = loaded.library, Document(kit.files["kit.pdf"])
    parts = {row.title: " ".join(pdf.pages[row.first - 1 : row.last]) for row in kit.checklist}
    players = [text for title, text in parts.items() if title.startswith("Side ")]
    for text, cards in zip(players, seen.cards, strict=True):
        for card, copies in cards.items():
            assert text.count(name(card)) >= copies, card.id
    assert all(name(card) in parts["Cards for everyone"] for card in seen.objectives)

    dealt = {card for cards in seen.cards for card in cards}
    wording = Wording(combined(loaded.packs, kit.lineup.scenario.name))
    mentioned = " ".join(" ".join([name(card), *transcript(card, wording)]) for card in dealt)
    for card in (*library.characters.values(), *library.tactics.values()):
        if name(card) not in mentioned:
            assert not re.search(rf"\b{re.escape(name(card))}\b", " ".join(players)), card.id

    everything = (*library.states.values(), *library.terrain.values(), *library.minions.values())
    everything += (*library.resources.values(),)
    printed = {each for each in everything if name(each) in parts["Tokens and standees"]}
    assert seen.tokens <= printed
    rules = parts["Scenario and rules"]
    assert all(name(each) in rules for each in printed if each.id not in library.minions)
    return printed


@pytest.mark.parametrize(
    ("teams", "scenario"), [(MIXED, "front-line"), *[((), "assault")] * bool(RANDOM_KITS)]
)
def test_what_comes_up_in_games_is_in_the_kit_and_nothing_else(
    shipped, shared_cache, teams, scenario
):
    kit = make_kit(
        shipped, KitRequest(teams, scenario), PrintOptions(low_ink=True, cache=shared_cache)
    )
    seen = Seen(shipped.library, kit.lineup, games=16)
    assert assert_holds_what_comes_up(shipped, kit, seen) == seen.tokens


@pytest.mark.parametrize("seed", range(RANDOM_KITS))
def test_any_teams_in_any_scenario(shipped, seed, shared_cache, monkeypatch):
    library = shipped.library
    scenario = list(library.scenarios.values())[seed % len(library.scenarios)]
    match = Request(scenario, library.editions["core/revised"], seed).match(library)
    sides = tuple(
        replace(seats[0], partner=seats[1] if seats[1:] else None) for seats in match.sides
    )
    monkeypatch.setattr("hexadome_builder.exchange.kits.sides_for", lambda *_: sides)
    kit = make_kit(shipped, KitRequest((), scenario.id), PrintOptions(cache=shared_cache))
    assert_holds_what_comes_up(shipped, kit, Seen(library, kit.lineup, games=40))


def test_a_token_that_is_only_asked_about_or_removed_is_left_out(sample):
    sample.tactic(
        "when: my-activation, do: [clear: {who: self, state: [burning]}, lift: {terrain: smoke},"
        " heal: {who: {one: allies, with-state: hidden}, amount: 1},"
        " impose: {who: self, state: wired}]"
    )
    sample.write(
        "states/wired.yaml", "{name: Wired, on-turning: [impose: {who: self, state: focused}]}"
    )
    sample.write(
        "teams/crew.yaml",
        "{name: Crew, characters: {lumen: [overcharge, second-wind], gata: [swerve, go-all-out],"
        " 8-ball: [block-8-ball, barrel-through], mushashi: [tsuchi-do, mizu-do]}}",
    )
    loaded = load_packs([sample.path])
    ids = {item.id for item in missing(loaded, lineup(loaded, "crew", "orange")).items}
    assert {"night-shift/wired", "core/focused"} <= ids
    assert not ids & {"core/burning", "core/smoke", "core/hidden"}


def test_a_box_is_left_out_but_not_what_it_is_short_of(shipped):
    def left(game, *owned):
        found = missing(shipped, game, *owned)
        cards = Counter(card.id for cards in found.card_groups for _, card in cards)
        return cards, [figure.id for figure, _ in found.figures()]

    assert left(lineup(shipped), "core") == ({}, [])
    # The box has one Gata: her card, her initiative card and each of her tactics.
    cards, figures = left(lineup(shipped, "gata,maximus,lunah,parvati", "orange"), "core")
    assert cards == {"core/gata": 2, "core/swerve": 1, "core/go-all-out": 1}
    assert figures == ["core/gata"]
    # It has the standard tactics for two players, and four need them.
    pairs = lineup(shipped, scenario="team-play/front-line")
    assert left(pairs, "core")[0]["core/dodge"] == 2
    assert left(pairs, "core", "core", "team-play") == ({}, [])


def test_a_corrected_card_is_printed_although_the_box_is_owned(sample):
    loaded = load_packs(
        [sample.write("characters/gata.yaml", "extends: core/gata\nhealth: 3").path]
    )
    found = missing(loaded, lineup(loaded), "core")
    assert found.figures() == []
    assert [[card.id for _, card in cards] for cards in found.card_groups] == [
        [],
        ["core/gata"] * 2,
        [],
    ]


def test_names_make_legal_teams_for_two_against_two(shipped):
    names = ("Maximus, 8-Ball", "major lunah;gata", "hexx3r,parvati,mushashi", "wild-bill")
    first, second = lineup(shipped, *names, scenario="team-play/front-line").sides
    assert [len(squad.characters) for squad in (*first.squads, *second.squads)] == [2, 2, 3, 1]
    assert first.characters["core/maximus"] == ("core/block-maximus", "core/scram")
    # Partners can't both have a Block, which is what each would take alone.
    side, _ = lineup(shipped, "maximus,gata,8-ball,lunah", scenario="team-play/front-line").sides
    assert "core/block-8-ball" not in side.partner.characters["core/8-ball"]


@pytest.mark.parametrize(
    ("teams", "words"),
    [
        (["gata,lunah"], "A team has 4 characters, and this has 2"),
        (["gata,lunah,gata,maximus"], "Gata is named twice"),
        (["gata,lunnah,parvati,maximus"], "Did you mean `lunah`"),
        (["gren"], "Did you mean `green`"),
        (["green", "orange", "green"], "3 teams were named"),
        (["green-pair"], "for two against two"),
        ([" "], "is empty"),
    ],
)
def test_a_wrong_team_is_explained(shipped, teams, words):
    with pytest.raises(HexadomeError, match=words):
        lineup(shipped, *teams)


def test_a_teams_name_that_cannot_be_printed_is_named(shipped):
    Path("party.yaml").write_text("{extends: core/green, name: Party 🎉}", encoding="utf-8")
    with pytest.raises(HexadomeError, match=r"PARTY POPPER.*Rename the team Party"):
        make_kit(shipped, KitRequest(["party.yaml"]), PrintOptions())


def test_a_new_team_prints_two_sided_with_true_page_numbers(sample):
    hexadome("new", "team", "Friday", "--character", "valkyrie,Major Lunah")
    text = Path("friday.yaml").read_text(encoding="utf-8")
    assert "# Gata: " in text and "  # gata: [swerve, go-all-out]" in text
    assert hexadome("new", "team", "Friday").exit_code == 2
    flags = "--team friday.yaml --own core --backs long-edge --low-ink --export cut --format json"
    result = json.loads(hexadome("kit", *flags.split(), "--jobs", 1).stdout)
    pdf = Document(Path("dist/kit/kit.pdf").read_bytes())
    rules, cards, *_, tokens = result["checklist"]
    assert len(pdf.pages) == tokens["last"] == 2 * result["sheets"]
    assert all(row["first"] % 2 for row in result["checklist"])
    assert f"{cards['first']}–{cards['last']} Side I: Friday" in pdf.pages[0]
    assert (
        "Valkyrie" in pdf.pages[cards["first"] - 1] and "Lunah" not in pdf.pages[cards["first"] - 1]
    )
    assert f"cut/page-{cards['first']:02}.svg" in result["files"]
    assert "Standees" in pdf.pages[-2] and pdf.pages[-1] == ""
    assert "The round and the roll" not in pdf.text and "Assault" in pdf.pages[rules["first"] - 1]


def test_a_new_team_in_a_pack_starts_with_its_own_characters(sample):
    assert hexadome("new", "team", "Crew", "--pack", sample.path).exit_code == 0
    assert (
        next(iter(sample.load().library.teams["night-shift/crew"].characters))
        == "night-shift/lumen"
    )


# From the classes that the game's "Save File Format" page lists, and from saves for CustomPDF.
DOCUMENTED = {
    *("Name", "Nickname", "Description", "Transform", "ColorDiffuse", "Locked", "LuaScript"),
    *("CardID", "DeckIDs", "CustomDeck", "CustomImage", "CustomPDF"),
    *("ContainedObjects", "AttachedSnapPoints"),
}


def test_the_simulators_table_is_set_for_the_game(shipped, shared_cache, monkeypatch):
    monkeypatch.setattr("hexadome_builder.printing.exports.tabletop_simulator._MOST_DPI", 20)
    monkeypatch.setattr("hexadome_builder.printing.exports.tts_table._BOARD_PIXELS", 300)
    url = "https://example.invalid/night/"
    options = PrintOptions(exports=("tts",), tts_url=url, cache=shared_cache, low_ink=True)
    kit = make_kit(shipped, KitRequest(MIXED, own=["core", *EXPANSIONS]), options)
    text = kit.files["tts/table.json"].decode()
    assert "file:" not in text
    for address in re.findall(r'(?:URL|Url)": "([^"]+)', text):
        assert f"tts/{address.removeprefix(url)}" in kit.files
    table = json.loads(text)["ObjectStates"]
    everything = [*table, *(inner for each in table for inner in each.get("ContainedObjects", ()))]
    assert {key for each in everything for key in each} <= DOCUMENTED
    count = Counter(each["Name"] for each in everything)
    assert (count["Figurine_Custom"], count["Custom_Dice"], count["Custom_PDF"]) == (8, 36, 1)
    decks = [each for each in table if len(each.get("DeckIDs", ())) == 18]
    assert [(d["Transform"]["rotZ"], "shuffle()" in d["LuaScript"]) for d in decks] == [
        (180, True)
    ] * 2

    # A tile of scale 1 is 2 across.
    board, barriers = (
        table[0],
        [e for e in table if (e["Name"], e["Nickname"]) == ("Custom_Tile", "Barrier")],
    )
    half = board["Transform"]["scaleX"]
    picture = Image.open(
        BytesIO(kit.files[f"tts/{board['CustomImage']['ImageURL'].removeprefix(url)}"])
    )
    assert picture.width == picture.height
    snaps = [
        (p["Position"]["x"] * half, p["Position"]["z"] * half) for p in board["AttachedSnapPoints"]
    ]
    assert len(snaps) == 1 + 3 * 9 * 10
    places = [(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in barriers]
    assert all(pytest.approx(place, abs=0.01) in snaps for place in places)
    across = min(dist(snaps[0], other) for other in snaps[1:])
    wanted = [
        (q * 3**0.5 / 2 * across, -(r + q / 2) * across)
        for q, r in kit.lineup.scenario.terrain["core/barrier"]
    ]
    assert places == [pytest.approx(place, abs=0.03) for place in wanted]
