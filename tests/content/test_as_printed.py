"""Cards as fans write them play as a reader of the printed text expects."""

import shutil
from pathlib import Path

import pytest
import yaml

from generating import LAB
from hexadome_builder.checks import static_checks
from hexadome_builder.checks.played.examples import check_example
from hexadome_builder.packs import load_packs
from hexadome_builder.wording import Wording
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.model.examples import Example

PACKS = Path(__file__).parent / "as-printed"
CASES = yaml.safe_load((PACKS / "cases.yaml").read_text("utf-8"))


def load(folder):
    loaded = load_packs([folder])
    assert loaded.diagnostics == []
    return loaded.packs[0]


def failures(pack):
    examples = [item for item in pack.items if isinstance(item, Example)]
    assert examples
    errors = [found for found in static_checks(pack) if found.severity == "error"]
    found = [*errors, *(found for each in examples for found in check_example(pack, each))]
    return [each.message for each in found]


def text_of(pack, id, language="en"):
    (item,) = (item for item in pack.items if item.id.endswith(f"/{id}") and hasattr(item, "do"))
    return "\n".join(transcript(item, Wording(pack, language, strict=True)))


@pytest.mark.parametrize("folder", sorted(PACKS.glob("*/examples")), ids=lambda f: f.parent.name)
def test_a_pack_plays_as_its_examples_say(folder):
    assert failures(load(folder.parent)) == []


@pytest.mark.parametrize("name", CASES)
def test_a_card_plays_and_reads_as_expected(name, tmp_path):
    case, folder = CASES[name], shutil.copytree(LAB, tmp_path / "pack")
    files = {
        f"tactics/{id}": {"when": "my-activation", **each} for id, each in case["tactics"].items()
    }
    files |= {f"terrain/{id}": each for id, each in case.get("terrain", {}).items()}
    files |= {"examples/x": case["example"]} if "example" in case else {}
    for path, data in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        text = yaml.safe_dump({"name": path, **data}, sort_keys=False)
        (folder / f"{path}.yaml").write_text(text, "utf-8")
    pack = load(folder)
    assert "example" in case or "prints" in case
    assert "example" not in case or failures(pack) == []
    assert case.get("prints", "").strip() in text_of(pack, "a")


def test_three_tokens_for_one_hex_are_refused_at_the_amount():
    (found,) = static_checks(load(PACKS / "three-smoke"))
    assert found.severity == "error"
    assert found.span.source_line[found.span.column - 1 :].startswith("3")


@pytest.mark.parametrize("language", ["en", "es", "fr"])
@pytest.mark.parametrize("pair", ["cond", "either", "pay"])
def test_cards_that_play_differently_print_differently(pair, language):
    pack = load(PACKS / "same-text")
    assert text_of(pack, f"{pair}-a", language) != text_of(pack, f"{pair}-b", language)


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("origin", "at [range] 2–7 from Gata"),
        ("payback", "Deal 2 [damage] to the attacker"),
        ("two-xs", "(When you would take [damage])\nGive up X Poisoned tokens to prevent X"),
    ],
)
def test_the_text_says_what_decides(id, words):
    assert words in text_of(load(PACKS / "unclear-text"), id)


def test_an_event_is_no_skill_and_names_who_decides():
    pack = load(PACKS / "table-event")
    *_, heading, _, note = transcript(pack.library.scenarios["table-event/convoy"], Wording(pack))
    assert heading == "event: Advance"
    assert "the Underdog decides" in note
