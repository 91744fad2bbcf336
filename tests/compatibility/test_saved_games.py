"""Games that release 0.1 saved, each beside the log that it showed. Never save one afresh."""

import json
from pathlib import Path

import pytest

from builder.checks.drafts import hexadome
from hexadome_builder.packs.load.discovery import shipped_packs
from hexadome_builder.packs.load.loader import load_former
from hexadome_builder.simulation.games.mechanics import fingerprint

STORED = Path(__file__).parent / "format-1"


@pytest.mark.parametrize(
    "name", ["burning", "focused", "draft", "mission", "house-rules", "ignored-false"]
)
def test_a_game_shows_as_it_did_before_the_rules_were_corrected(name):
    file = STORED / "games" / f"{name}.json"
    result = hexadome("replay", str(file))
    assert result.exit_code == 0, result.output
    assert result.stdout == file.with_suffix(".txt").read_text("utf-8")


def test_a_mission_is_scored_as_it_was():
    file = STORED / "games" / "mission.json"
    scored = json.loads(hexadome("score", str(file), "--format", "json").stdout)
    assert scored["points"] == json.loads(file.read_text("utf-8"))["ending"]["points"]


def test_every_shipped_item_of_release_0_1_is_still_to_be_had():
    """If you correct an item's mechanics, first copy its file into its pack's _release-0.1/."""
    library = load_former(list(shipped_packs())).library
    saved = json.loads((STORED / "fingerprints.json").read_text("utf-8"))
    found = {
        kind: {id: fingerprint(library.of_kind(kind)[id]) for id in prints}
        for kind, prints in saved.items()
    }
    assert found == saved
