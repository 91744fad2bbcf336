import re
from collections.abc import Mapping
from pathlib import Path

import pytest

from builder.printing.documents.reading import (
    FAN_PACK,
    LONG_NAME,
    ODD_NAME,
    Document,
    printed,
    write_pack,
)
from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import LoadedPack, read_plain
from hexadome_builder.printing.base.options import PAPERS, PrintOptions
from hexadome_builder.printing.documents.booklets import rules_pages, sightlines
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.wording import Wording
from hexadome_engine.common.spec import written_fields
from hexadome_engine.model.items import Card, Item
from hexadome_engine.model.scenarios import Edition

RULES_PAGE = "The round and the roll"


@pytest.fixture(scope="module")
def reference(core: LoadedPack) -> Document:
    return printed("reference.pdf", core)


def test_the_contents_and_the_bookmarks_lead_to_each_section(reference: Document) -> None:
    bookmarks = reference.bookmarks()
    assert {RULES_PAGE, "Dice", "States", "Assault", "Card index", "Stand-ins"} <= set(bookmarks)
    for title, page in bookmarks.items():
        assert title in reference.pages[page]
        line = reference.find(0, title)[0]
        numbers = reference.find(0, str(page + 1))
        assert any(abs(n.y - line.y) < 1.5 and line.right < n.x < 105 for n in numbers), title


def test_the_round_and_the_roll_share_a_page_with_both_editions(reference: Document) -> None:
    page = reference.pages[reference.bookmarks()[RULES_PAGE]]
    steps = ("Planning", "Recovery", "Declare", "Effects", "at most 3 dice", "−2 Energy")
    editions = ("Revised rules", "Original rules", "Draw 1 at once", "Draw 1 in Recovery")
    assert [words for words in (*steps, *editions, "Contender") if words not in page] == []


def test_every_card_is_indexed_and_every_stand_in_explained(
    reference: Document, core: LoadedPack
) -> None:
    pages = reference.bookmarks()
    index = " ".join(reference.pages[pages["Card index"] :])
    reasons = " ".join(reference.pages[pages["Stand-ins"] :])
    for item in core.items:
        if isinstance(item, Card):
            assert item.number in index
        if item.stand_in:
            assert item.stand_in.in_language("en") in reasons
    assert "unofficial fan tool" in reference.pages[0]


def test_a_fan_pack_has_its_own_items_and_the_states_it_uses_only(fan: LoadedPack) -> None:
    text = printed("reference.pdf", fan).text
    own = ("Soaked", ODD_NAME, "Crate", "Drone", "Violet", "The Docks", "Slippery", "Dazzled")
    marked = (f"{LONG_NAME} (F1) · Glare", "The photo was blurred.", "(F1) · Poise")
    assert [words for words in (*own, *marked) if words not in text] == []
    assert [words for words in ("Stunned", "Assault", "Gata", RULES_PAGE) if words in text] == []


def test_a_scenario_has_a_page_of_its_own(fan: LoadedPack) -> None:
    (page,) = printed("scenarios.pdf", fan, paper=PAPERS["a5"]).pages
    for words in ("The Docks", "Mind the cargo.", "4 points", "Crate × 2", "Slippery"):
        assert words in page


@pytest.mark.parametrize(
    ("language", "paper", "figure", "last_words"),
    [
        ("es", "a5", "como mucho 2", "todos los suyos"),
        ("fr", "letter", "au plus 2", "tous les siens"),
    ],
)
def test_house_rules_get_one_page_with_their_own_figures(
    tmp_path: Path, language: str, paper: str, figure: str, last_words: str
) -> None:
    files = {
        "pack.yaml": FAN_PACK["pack.yaml"],
        "editions/house.yaml": "{extends: core/revised, switches: all-at-once, dice-per-colour: 2}",
    }
    pack = write_pack(tmp_path, files)
    document = printed("reference.pdf", pack, language, paper=PAPERS[paper])
    _, page = document.pages
    assert figure in page
    assert last_words in page
    assert document.size(1) == pytest.approx(PAPERS[paper], abs=0.05)


def test_every_option_of_an_edition_reaches_the_rules(core: LoadedPack) -> None:
    job = Job(core, Wording(core), PrintOptions())
    options = {f.name for f in written_fields(Edition)} - {f.name for f in written_fields(Item)}
    # `published` only guides the checks of cards.
    assert set(rules_pages.options_of(job, core.library.editions["core/revised"])) == options - {
        "published"
    }


def test_the_sight_diagrams_draw_what_the_engine_rules(core: LoadedPack) -> None:
    diagrams = list(sightlines.sightlines(Job(core, Wording(core), PrintOptions())))
    verdicts = [(each.sight, each.cover) for each in diagrams]
    assert verdicts == [("clear", False), ("limited", False), ("limited", True), ("blocked", False)]
    corners_seen = {"clear": [6], "limited": range(2, 6), "blocked": range(2)}
    for diagram in diagrams:
        assert diagram.unbroken in corners_seen[diagram.sight]


@pytest.mark.parametrize("language", ["es", "fr"])
def test_a_translation_has_every_message_with_the_same_figures_and_icons(language: str) -> None:
    def shape(message: object) -> object:
        if isinstance(message, Mapping):
            return {key: shape(inner) for key, inner in message.items()}
        return set(re.findall(r"\[.*?]|{.*?}", message))

    ours, english = (
        read_plain(data_folder("templates") / "locales" / code / "documents.yaml")
        for code in (language, "en")
    )
    assert shape(ours) == shape(english)


def test_a_rule_longer_than_a_page_runs_on_and_loses_nothing(tmp_path: Path) -> None:
    rule = f"{{name: Saga, unscripted: {'On and on it goes. ' * 220}Finis.}}"
    files = {
        "pack.yaml": FAN_PACK["pack.yaml"],
        "scenarios/long.yaml": f"{{extends: core/assault, rules: {{saga: {rule}}}}}",
    }
    document = printed("scenarios.pdf", write_pack(tmp_path, files))
    last = len(document.pages) - 1
    (word,) = document.find(last, "Finis.")
    assert word.bottom < document.size(last)[1] - 10


def test_a_long_index_has_every_card_once_on_numbered_pages(tmp_path) -> None:
    files = {"pack.yaml": "{format: 1, id: fan, name: Fan Pack}"}
    for number in range(130):
        name = "A Title That Is Long Enough to Take Two Lines" if number % 2 else "Short"
        files[f"tactics/t{number}.yaml"] = (
            f"{{name: {name}, number: Z{number}, when: my-activation, do: [draw: {{}}]}}"
        )
    document = printed("reference.pdf", write_pack(tmp_path, files))
    listed = [word for word in document.text.split() if word.startswith("Z")]
    assert sorted(listed) == sorted(f"Z{number}" for number in range(130))
    assert document.bookmarks()["Card index"] == 0
    assert [page.split()[-1] for page in document.pages] == ["1", "2"]
