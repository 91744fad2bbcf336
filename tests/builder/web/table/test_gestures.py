"""What one click stands for, and what is shown before it, in positions set in the sandbox."""

import pytest

from builder.web.table.seats import Refused, words


def test_a_click_on_a_hex_buys_the_moves_that_it_needs(room):
    seat = room.sandbox({"maximus": "0,7"}, {"gata": "0,-7"})
    seat.move("maximus")
    routes = seat.prompt["reach"]["routes"]
    # Speed 3 and energy 5, and a Move costs 2.
    assert {(len(way["path"]), way["cost"]) for way in routes.values()} == {
        (steps, 2 if steps <= 3 else 4) for steps in range(1, 7)
    }
    with pytest.raises(Refused):
        seat.move(walk="0,0")
    seat.move(walk="-4,7")
    # The blocked hex -3,7 makes it five steps.
    assert (seat.piece("maximus")["at"], seat.now["points"]) == ("-4,7", [1, 1])
    assert words(seat.action("move")["why"]) == "Costs 2 action points, with 1 left."


def test_a_failed_disengagement_spends_only_the_first_move(room):
    seat = room.sandbox({"fan/fox": "0,7"}, {"gata": "1,6"})
    seat.move("fox")
    assert seat.prompt["reach"]["routes"]["-4,7"]["cost"] == 4
    seat.move(walk="-4,7")
    seat.force(*[""] * len(seat.screen["sandbox"]["thrown"]))
    assert (seat.piece("fox")["at"], seat.now["points"]) == ("0,7", [3, 0])


def test_the_odds_and_the_reasons_are_shown_before_an_attack(room):
    cast = {"fan/fox": "0,1", "maximus": "1,0"}
    seat = room.sandbox(
        cast, {"fan/fox": {"at": "-1,1", "damage": 2}, "gata": "0,-3", "lunah": "0,3"}
    )
    seat.move("fox")
    aims = {seat.now[key]["at"]: aim for key, aim in seat.action("bite")["targets"].items()}
    assert {at: words(aim["why"]) for at, aim in aims.items() if "why" in aim and at != "0,1"} == {
        "1,0": "An ally can’t be attacked.",
        "0,-3": "Out of range: it is 4 away, and the range is 1–2.",
        "0,3": "No line of sight.",
    }
    dice = seat.screen["dice"]
    throws = [(a, d) for a in dice["core/orange"]["faces"] for d in dice["core/green"]["faces"]]
    hits = sum(
        "critical-block" not in d and a.count("success") > d.count("block") for a, d in throws
    )
    odds = aims["-1,1"]["odds"]
    assert odds["success"] == odds["frag"] == round(100 * hits / 36)


def test_a_ban_is_named(room):
    held = {"at": "0,0", "states": [{"state": "core/immobilized"}]}
    seat = room.sandbox({"maximus": held}, {"gata": "0,-4"})
    seat.move("maximus")
    assert seat.prompt["reach"]["routes"] == {}
    assert words(seat.prompt["reach"]["stuck"]) == "Not allowed because of Immobilized."


def test_who_goes_first_is_asked_as_what_to_play_and_no_choice_is_lost(room):
    seat = room.sandbox({"fan/fox": "0,0"}, {"fan/fox": "1,0"}, (["take-aim"], ["dodge"]))
    seat.move("fox")
    seat.move("bite", "fox(2)")
    assert (seat.screen["viewer"], seat.labels) == (0, ["pass", "play take-aim", "rival"])

    seat.move("play take-aim")
    assert (seat.screen["viewer"], seat.labels) == (1, ["pass", "play dodge"])
    seat.send("undo")
    seat.move("pass")
    seat.move("play dodge")
    # The rival has acted, so the first player is asked again.
    assert (seat.screen["viewer"], seat.labels) == (0, ["pass", "play take-aim"])
    seat.send("undo")
    seat.send("undo")
    seat.move("pass")
    seat.move("pass")
    assert seat.screen["sandbox"]["thrown"]


def test_a_tactic_is_put_off_for_the_round_or_until_it_is_asked_for(room):
    seat = room.sandbox({"fan/fox": "0,0"}, {"maximus": "1,0"}, (["take-aim"], ()))
    seat.move("fox")
    seat.move("bite", "maximus")
    seat.move("pass", hold=True)
    assert [card["held"] for card in seat.screen["hands"]["0"]] == [True]
    seat.force(*[""] * len(seat.screen["sandbox"]["thrown"]))
    seat.move("bite", "maximus")
    assert "play take-aim" not in seat.labels
    seat.send("undo")
    seat.send("hold", {"id": "core/take-aim", "held": False})
    seat.move("bite", "maximus")
    assert "play take-aim" in seat.labels
