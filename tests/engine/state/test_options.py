"""Replays and rule examples store labels, so these are spelled out."""

import pytest

from botgames import new_game
from hexadome_engine.common.errors import HexadomeError
from hexadome_engine.common.values import Coord
from hexadome_engine.state import options
from hexadome_engine.state.dice import Rolled
from hexadome_engine.state.pieces import Piece


class Takes:
    def __init__(self, pick):
        self.pick = pick

    def choose(self, question, look):
        self.labels = question.labels
        return self.pick(question)


def test_labels_are_those_that_replays_hold():
    game = new_game(0)
    library, grid, seat = game.library, game.grid, game.seats[1]
    at, red = grid.index[Coord(2, -1)], library.dice["core/red"]
    barrier = Piece("barrier", "obstacle", library.terrain["core/barrier"], hex=at)
    gata = Piece("gata", "character", library.characters["core/gata"], seat, hex=at)
    expected = {
        "2,-1": options.PickHex(at, grid),
        "barrier@2,-1": options.PickPiece(barrier, grid),
        "gata": options.PickPiece(gata, grid),
        "move": options.UseAction(library.actions["core/move"]),
        "core/move": options.UseAction(library.actions["core/move"], key_is_taken=True),
        "red success special": options.PickFace(red, ("success", "special")),
        "red blank": options.PickDie(Rolled(red, [])),
        "seat 2": options.PickSeat(seat),
        "me": options.PickFirstSide(1, seat),
        "rival": options.PickFirstSide(0, seat),
        "1 3": options.SwapSlots(0, 2),
        "2 critical": options.SpendCriticals(2),
        "gata elite": options.Nominate("gata", "team-play/elite"),
    }
    assert [option.label for option in expected.values()] == list(expected)


def test_dice_that_look_alike_are_one_choice():
    game = new_game(0)
    red = game.library.dice["core/red"]
    dice = [Rolled(red, ["success"]), Rolled(red, []), Rolled(red, ["success"])]
    game.players = [player := Takes(lambda question: question.find("red blank"))]
    assert game.ask_or_pass(game.seats[0], "die", [*map(options.PickDie, dice)]) is dice[1]
    assert player.labels == ["pass", "red success", "red blank"]
    assert game.answers == ["red blank"]


def test_an_option_that_was_not_offered_is_refused():
    game = new_game(0)
    game.players = [Takes(lambda question: options.PASS)]
    with pytest.raises(HexadomeError, match="not among the options: 1, 2"):
        game.ask(game.seats[0], "amount", [options.PickAmount(1), options.PickAmount(2)])
