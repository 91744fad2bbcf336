"""Whole games through the JSON routes: their endings, their secrets, Undo and saving."""

import json
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from builder.web.table.seats import FOX, GAMES, STARTERS, Refused, Room, Seat, words, write_pack


@contextmanager
def other_secrets(game, side):
    """Gives a side's seats other hands and decks, and the side another running order."""
    kept = [(seat, seat.hand, seat.deck) for seat in side.seats], side.order
    for seat in side.seats:
        cards = (seat.hand + seat.deck)[::-1]
        seat.hand, seat.deck = cards[: len(seat.hand)], cards[len(seat.hand) :]
    side.order = side.order[: game.revealed] + side.order[game.revealed :][::-1]
    yield
    piles, side.order = kept
    for seat, hand, deck in piles:
        seat.hand, seat.deck = hand, deck


def assert_keeps_secrets(seat):
    game, viewer = seat.table.game, seat.screen["viewer"]
    rivals = [
        side for side in game.sides if viewer is None or side.index != game.seats[viewer].side
    ]

    def everything():
        held = {"epoch": seat.screen["epoch"], "frames": len(seat.frames) - 1}
        # During a draft there may be none yet.
        enemies = [game.key(each) for each in game.characters if each.side == rivals[0].index]
        return seat.get("", **held), [seat.get("/reach", piece=each) for each in enemies[:1]]

    before = everything()
    for side in rivals:
        with other_secrets(game, side):
            assert everything() == before
    known = {entry.what for entry in game.ledger}
    own = [each for side in game.sides if side not in rivals for each in side.seats]
    known |= {card.tactic.id for each in own for card in each.hand}
    # A card that an effect has the viewer pick from a pile is shown by that effect.
    known |= {
        each.get("card", "").partition("/")[2] for each in (seat.prompt or {}).get("options", ())
    }
    sent = json.dumps(seat.screen)
    for card in (card for each in game.seats for card in (*each.hand, *each.deck)):
        assert card.tactic.id in known or f'{card.tactic.id}"' not in sent
    for side in rivals:
        assert seat.now[f"side{side.index}"]["order"] == list(
            map(game.key, side.order[: game.revealed])
        )
        assert str(side.index) not in seat.screen["orders"]
    assert '"seed"' not in sent


@pytest.mark.parametrize("players", [["person", "person"], ["sensible", "person"]])
def test_nothing_hidden_reaches_the_browser(room, players):
    seat, random = room.start(scenario="fan/sprint", seed=5, players=players), Random(5)
    covers = 0
    with pytest.raises(Refused, match="Only a game that is over"):
        seat.get("/replay")
    while not seat.screen["ending"]:
        if random.random() < 0.4:
            assert_keeps_secrets(seat)
        if seat.prompt is None and not covers:
            covers += 1
            assert seat.screen["hands"] == {}
            for refused in (lambda: seat.get("/hint"), lambda: seat.move("pass")):
                with pytest.raises(Refused, match="nothing to choose"):
                    refused()
        seat.play_at_random(random)
    assert bool(covers) == ("sensible" not in players)
    room.assert_ends_as_its_replay(seat.id)


def test_the_rival_cannot_tell_a_trap_from_its_decoy(room):
    def rivals_screen(first, second):
        request = {"seed": 1, "players": ["person"] * 2, "scenario": "fan/sprint"}
        seat = room.start(feature="characters/language-lab/tinker", **request)
        while not (seat.prompt and "lay" in seat.labels):
            if seat.prompt is None or not seat.now["round"]:
                seat.send("delegate" if seat.prompt else "reveal")
            else:
                seat.move(seat.labels[0])
        seat.move("lay")
        assert "decoys" in words(seat.prompt["text"])
        real, decoy = seat.labels[first], seat.labels[second]
        seat.move(real)
        seat.move(decoy)
        assert seat.screen["known"] == {real: "terrain/language-lab/snare", decoy: ""}
        while seat.screen["viewer"] != 1:
            seat.move(seat.labels[0]) if seat.prompt else seat.send("reveal")
        assert {real, decoy} == {token["at"] for token in seat.now["ground"]}
        whole = seat.get("") | {"epoch": None, "turn": None}
        return whole, seat.get("/reach", piece=seat.key("tinker"))

    assert rivals_screen(0, 1) == rivals_screen(1, 0)


def test_a_drafted_mission_in_spanish_ends_as_its_replay_does_and_can_be_watched(room):
    players = ["person", "rowdy", "rowdy", "rowdy"]
    seat = room.start("es", scenario="team-play/control-nexus", seed=1, players=players, draft=True)
    assert words(seat.prompt["text"]) == "Elige un Personaje para tu equipo."
    random = Random(1)
    while not seat.screen["ending"]:
        seat.play_at_random(random)
    ending = room.assert_ends_as_its_replay(seat.id)
    assert (seat.now["side0"]["points"], seat.now["side1"]["points"]) == ending.points

    watched = Seat(room, room.ask("replays", room.raw(f"games/{seat.id}/replay"))["id"], "es")
    assert (watched.screen["mode"], watched.now) == ("replay", seat.now)


@pytest.mark.skipif(not GAMES, reason="a long run: set HEXADOME_TABLE_GAMES")
def test_every_scenario_with_random_choices_hints_and_undos(room):
    for request in room.long_run():
        random = Random(request["seed"])
        seat = room.start(random.choice(["en", "es", "fr"]), **request)
        while not seat.screen["ending"]:
            if random.random() < 0.1:
                assert_keeps_secrets(seat)
            if seat.screen["undo"] and random.random() < 0.01:
                seat.send("undo")
            elif seat.prompt and random.random() < 0.3:
                seat.follow_hint()
            else:
                seat.play_at_random(random)
        room.assert_ends_as_its_replay(seat.id)


def test_undo_takes_back_each_click_and_a_stale_click_does_nothing(room):
    seat, random, seen = room.start(seed=2, sides=STARTERS), Random(2), []
    seat.send("delegate")
    assert seat.prompt["topic"] == "plan"
    for _ in range(6):
        seen.append((seat.prompt, seat.screen["hands"], {**seat.now, "lines": None}))
        old = seat.screen["turn"]
        seat.play_at_random(random)
    assert room.ask(f"games/{seat.id}/undo", {}, turn=old)["prompt"] == seat.prompt
    while seen:
        seat.send("undo")
        assert (seat.prompt, seat.screen["hands"], {**seat.now, "lines": None}) == seen.pop()
    seat.send("undo")
    assert (seat.prompt["topic"], seat.screen["undo"]) == ("redraw", False)


def test_a_game_outlives_its_server_and_keeps_the_cards_that_it_began_with(tmp_path):
    write_pack(tmp_path / "fan")
    with closing(Room(tmp_path)) as room:
        seat = room.start(seed=4, feature="characters/fan/fox")
        seat.send("delegate")
        for _ in range(4):
            seat.follow_hint()
    (tmp_path / "fan/characters/fox.yaml").write_text(FOX.replace("health: 3", "health: 4"))
    with closing(Room(tmp_path)) as again:
        resumed = Seat(again, seat.id)
        assert (resumed.prompt, resumed.screen["hands"]) == (seat.prompt, seat.screen["hands"])
        assert (resumed.screen["notice"], resumed.screen["undo"]) == (None, True)
        assert (resumed.piece("fox")["side"], resumed.piece("fox")["health"]) == (0, 3)
        assert [id for id, _, _ in again.tables.saves.listed()] == [seat.id]

        # As if a later release had corrected Move.
        again.tables.close()
        saved = again.tables.saves.read(seat.id)
        saved.content["actions"]["core/move"] = "older"
        again.tables.saves.write(seat.id, saved)
        assert "(Move)" in words(Seat(again, seat.id).screen["notice"])

        (copy,) = again.tables.saves.copies(saved).values()
        again.ask(f"games/{seat.id}/delete", {})
        assert not copy.exists()
        with pytest.raises(Refused, match="no such game"):
            Seat(again, seat.id)


def test_a_team_of_two_players_is_tried_in_a_mission(room):
    seat = room.start(feature="teams/team-play/green-pair")
    assert seat.screen["players"] == ["person", "person", "sensible", "sensible"]


def test_the_tutorial_comes_out_as_the_booklet_has_it_and_goes_on(room):
    seat = room.start("fr", mode="tutorial")
    with pytest.raises(Refused, match="another move"):
        seat.move("redraw")
    while guide := seat.screen.get("guide"):
        seat.send("move", guide["move"])
    assert [seat.now[f"side{n}"][key] for key in ("points", "frags") for n in (0, 1)] == [1] * 4
    assert [seat.piece(name)["damage"] for name in ("maximus", "8-ball", "lunah")] == [3, 1, 1]
    assert [seat.piece(name)["where"] for name in ("hexx3r", "mushashi")] == ["bench"] * 2
    assert [seat.now[f"seat{n}"]["hand"] for n in (0, 1)] == [7, 4]
    assert (seat.now["round"], seat.now["underdog"], seat.prompt["topic"]) == (2, 1, "plan")
    while seat.now["turn"] < 2:
        seat.follow_hint()


def test_a_game_that_release_0_1_saved_is_watched_on_the_board(room):
    saved = (Path(__file__).parents[3] / "compatibility/format-1/games/burning.json").read_bytes()
    seat = Seat(room, room.ask("replays", saved)["id"])
    assert [seat.now[f"side{n}"]["points"] for n in (0, 1)] == json.loads(saved)["ending"]["points"]


@pytest.mark.parametrize(
    ("path", "body", "message"),
    [
        ("games", {"scenario": "core/nowhere"}, "There is no `scenarios/core/nowhere`"),
        ("games", {"packs": ["../fan"]}, "which is not here"),
        ("games", {"players": ["person"] * 3}, "has 2 players"),
        ("games", {"sides": [{"team": "team-play/green-pair"}, {}]}, "not legal here"),
        ("games", b"[", "can't be read"),
        ("replays", b"{}", "is damaged, or is not a saved game"),
        ("games/pack.yaml/undo", {}, "no such game"),
    ],
)
def test_a_bad_request_is_refused_in_words(room, path, body, message):
    with pytest.raises(Refused, match=message):
        room.ask(path, body)
