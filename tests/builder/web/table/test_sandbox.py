"""Setting a position, forcing dice, editing a card, and saving a rule example."""

from contextlib import closing
from random import Random

import pytest
import yaml

from builder.web.table.seats import FOX, GAMES, PACKS, STARTERS, Refused, Room, Seat, write_pack
from hexadome_builder.packs import load_packs
from hexadome_engine.examples.runner import run_example


def test_what_was_played_becomes_an_example_that_holds_the_card_to_it(tmp_path):
    write_pack(pack := tmp_path / "fan")
    with closing(Room(pack)) as room:
        seat = room.sandbox({"fan/fox": "0,0"}, {"fan/fox": "1,0"})
        seat.move("fox")
        seat.move("bite", "fox(2)")
        seat.force("success success special", "")
        seat.move("buy bite.switches-1")
        request = {"name": "Bite dazzles", "pack": "fan"}
        assert room.ask(f"games/{seat.id}/example", request)["path"] == "examples/bite-dazzles.yaml"
        with pytest.raises(Refused, match="already an example"):
            room.ask(f"games/{seat.id}/example", request)

        written = yaml.safe_load((pack / "examples/bite-dazzles.yaml").read_text())
        assert {"roll": "orange SS!"} in written["script"]
        assert written["expect"]["damage"] == {"fox": 0, "fox(2)": 2}
        assert written["expect"]["states"]["fox(2)"] == [{"state": "dazzled", "by": "fox"}]

        # The same moves and dice are played with the card as it now is.
        (pack / "characters/fox.yaml").write_text(FOX.replace("dazzled", "stunned"))
        edited = Seat(room, seat.id)
        assert edited.now["p1"]["tokens"] == [["states/core/stunned", False]]
        assert edited.now["p1"]["damage"] == 2
    library = load_packs([pack], shipped_examples=False).library
    (fault,) = run_example(library.examples["fan/bite-dazzles"], library, "", "")
    assert "expected [dazzled by fox], found [stunned]" in fault.message


@pytest.mark.parametrize("seed", range(2 + 10 * GAMES))
def test_any_play_can_be_saved_as_an_example_at_any_point(room, seed):
    random, characters = Random(seed), room.tables.shelves.open(PACKS).library.characters
    seat = room.start(mode="sandbox", feature=f"characters/{random.choice(sorted(characters))}")
    seat.table.saved.seed = seed
    seat.move(seat.labels[0])
    seat.send("undo")
    seat.move(seat.labels[0])
    for _ in range(5):
        for _ in range(random.randint(1, 6)):
            if not seat.screen["ending"]:
                seat.play_at_random(random)
        # The route runs the example, and refuses one that fails.
        assert room.ask(f"games/{seat.id}/example", {"name": "Any"})["path"] is None


@pytest.mark.parametrize(
    ("figure", "message"),
    [
        ({"at": "0,2"}, "0,2 is a blocked hex"),
        ({"at": "1,0"}, "already holds"),
        ({"at": "0,0", "damage": 3}, "would be in the infirmary"),
        ({"at": "0,0", "states": [{"state": "core/sleepy"}]}, "sleepy"),
        ({"at": "here"}, "here"),
    ],
)
def test_a_position_that_cannot_be_is_refused_and_the_last_one_stays(room, figure, message):
    seat = room.sandbox({"fan/fox": "0,0"}, {"gata": "1,0"})
    position = seat.screen["sandbox"]["position"]
    wrong = {"seats": [{"characters": {"fan/fox": figure}}, position["seats"][1]]}
    with pytest.raises(Refused, match=message):
        seat.send("position", wrong)
    assert seat.get("")["sandbox"]["position"] == position


def test_a_position_from_a_game_brings_only_the_viewers_hand(room):
    seat = room.start(seed=3, sides=STARTERS)
    seat.send("delegate")
    sandbox = Seat(room, room.ask(f"games/{seat.id}/sandbox", {})["id"])
    assert sandbox.screen["hands"] == {"0": seat.screen["hands"]["0"], "1": []}
    assert sandbox.piece("gata")["at"] == seat.piece("gata")["at"] is not None
