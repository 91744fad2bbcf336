from pathlib import Path
from typing import get_args

import pytest

from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.game_requests import Request
from hexadome_builder.simulation.games.matches import bots_for, play_match
from hexadome_builder.simulation.replays.display_names import Names
from hexadome_builder.simulation.replays.log import log_of
from hexadome_builder.simulation.replays.sentences import SENTENCES, sentence
from hexadome_engine.state.ledger import Entry, Kind


@pytest.fixture(scope="module")
def game():
    library = load_packs([Path(__file__).parents[1] / "frozen" / "pack"]).library
    request = Request(library.scenarios["core/scuffle"], library.editions["core/duel"], seed=1)
    match = request.match(library)
    return play_match(library, match, bots_for(match)).game


def test_every_kind_of_entry_is_worded():
    assert set(SENTENCES) == set(get_args(Kind))


@pytest.mark.parametrize("kind", get_args(Kind))
def test_a_sentence_has_names_and_no_ids(game, kind):
    what = "north" if "zone" in kind or kind == "burnt" else "core/brace"
    if any(word in kind for word in ("rolled", "die-", "symbol", "reordered", "holds")):
        what = "gold success"
    text = sentence(Entry(1, kind, 0, "anvil", "wren(2)", what, 1, "0,0"), Names(game))
    assert text[0].isupper()
    assert not any(leak in text for leak in ("core/", "anvil", "wren", "None"))


@pytest.mark.parametrize(
    ("entry", "text"),
    [
        (
            Entry(1, "rolled", 0, "anvil", what="gold success special, grey blank"),
            "Anvil (Home) rolls gold [success, special]  grey [blank]",
        ),
        (
            Entry(1, "action", 0, "anvil", "crate", "core/anvil.hammer"),
            "Anvil (Home) attacks Crate with Hammer.",
        ),
        (
            Entry(1, "switch", 0, "anvil", what="core/anvil.hammer.switches-1"),
            "Anvil (Home) spends special on a switch of Hammer.",
        ),
        (
            Entry(1, "switch", 1, "wren(2)", what="core/wren.switches-1"),
            "Wren (Away) spends special on a general switch.",
        ),
        (Entry(1, "action-points", 0, "anvil", amount=-2), "Anvil (Home) loses 2 action points."),
        (Entry(1, "countered", 1, what="core/brace"), "Away cancels Brace!"),
        (Entry(3, "end"), "The game is a draw."),
    ],
)
def test_sentences(game, entry, text):
    assert sentence(entry, Names(game)) == text


def test_every_roll_is_shown_under_its_deed(game):
    rolls = [line for line in log_of(game) if " rolls " in line]
    assert len(rolls) == sum(entry.kind == "rolled" for entry in game.ledger) > 0
    assert all(line.startswith(" " * 6) for line in rolls)
