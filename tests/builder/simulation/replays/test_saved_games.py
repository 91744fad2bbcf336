import json
import shutil
from pathlib import Path

import pytest

from hexadome_builder.simulation.games.mechanics import fingerprint
from hexadome_engine.common.spec import about
from hexadome_engine.common.values import Text
from hexadome_engine.language.verbs.free_actions import Perform
from hexadome_engine.model.items import Item

FROZEN_GAME = Path(__file__).parents[1] / "frozen" / "game.json"
SAVED = Path("game.json")
RALLY = """
  rally:
    name: Rally
    when: my-actions-start
    do: [perform: {who: {all: allies}, own-action: {name: Hop, always: [displace: {who: self}]}}]
"""


@pytest.fixture
def log(yard):
    return yard.play("--seed", 4, "--save", SAVED).stdout


@pytest.fixture
def old_log(log):
    """The same game in format 1, which is format 2 without the record."""
    saved = json.loads(SAVED.read_text())
    del saved["record"]
    SAVED.write_text(json.dumps(saved | {"format": 1}))
    return log


def rewrite(edit):
    SAVED.write_text(json.dumps(edit(json.loads(SAVED.read_text()))))


def test_a_replay_of_format_1_still_opens(hexadome):
    """Never save this game afresh to make the test pass: users have such files too."""
    result = hexadome("replay", FROZEN_GAME, "--format", "json")
    assert result.exit_code == 0, result.output
    ending = json.loads(FROZEN_GAME.read_text())["ending"]
    assert json.loads(result.stdout).items() >= ending.items()


def test_a_drafted_game_of_shipped_cards_is_reproduced_exactly(hexadome, tmp_path):
    file = tmp_path / "game.json"
    words = ["soldiers-of-fortune", "--draft", "--rules", "original", "--seed", 8]
    log = hexadome("play", *words, "--save", file).stdout
    assert log.count(" drafts ") == 8
    assert " drafts Hannibal." in log
    assert "Final score" in log
    assert hexadome("replay", file).stdout == log
    packs = json.loads(file.read_text())["packs"]
    assert packs == [{"id": id, "path": None} for id in ("core", "soldiers-of-fortune")]


def test_a_replay_travels_with_its_pack(hexadome, old_log, tmp_path):
    assert str(tmp_path) not in SAVED.read_text()
    Path("friend").mkdir()
    for name in ("pack", SAVED):
        shutil.move(name, "friend")
    assert hexadome("replay", "friend/game.json").stdout == old_log


def test_a_pack_that_has_moved_can_be_named(hexadome, old_log):
    shutil.move("pack", "elsewhere")
    lost = hexadome("replay", SAVED)
    assert lost.exit_code == 2
    assert "needs the pack `core`" in lost.stderr
    assert hexadome("replay", SAVED, "elsewhere").stdout == old_log


def test_names_looks_spelt_out_defaults_and_new_cards_spoil_nothing(hexadome, yard, old_log):
    yard.edit("characters/wren.yaml", "name: Wren", "name: Lark\nnumber: '7'\ncolour: '#112233'")
    yard.edit("characters/wren.yaml", "name: Sling", "name: Sling\n    needs-sight: true")
    yard.append("tactics/brace.yaml", "flavor: Hold on.\ncopies: 3\nstand-in: A guess.\n")
    yard.edit("dice/gold.yaml", "letter: G", "letter: O")
    yard.write("tactics/late.yaml", "name: Late\nwhen: turn-starts\ndo: [draw: {tactics: 1}]\n")
    assert hexadome("replay", SAVED).stdout == old_log.replace("Wren", "Lark")


def test_a_field_that_a_later_version_adds_leaves_the_fingerprint_alone():
    class Now(Item):
        cost: int = about("")

    class Later(Item):
        weight: int = about("", default=1)
        cost: int = about("")

    card = {"id": "a/b", "name": Text({"": "B"}), "cost": 2}
    assert fingerprint(Now(**card)) == fingerprint(Later(**card))
    assert fingerprint(Now(**card)) != fingerprint(Later(**card, weight=2))


@pytest.mark.parametrize(
    ("file", "old", "new", "what"),
    [
        ("characters/wren.yaml", "health: 3", "health: 4", "character Wren (core/wren)"),
        ("characters/wren.yaml", "heal:", "damage:", "character Wren (core/wren)"),
        ("dice/grey.yaml", "[success], ", "", "die Grey (core/grey)"),
        ("states/winded.yaml", "by: -2", "by: -1", "state Winded (core/winded)"),
        ("boards/yard.yaml", "[2, -1]", "[3, -1]", "board Yard (core/yard)"),
        ("terrain/crate.yaml", "true", "false", "terrain Crate (core/crate)"),
        ("actions/move.yaml", "cost: 2", "cost: 1", "action Move (core/move)"),
    ],
)
def test_changed_mechanics_are_named(hexadome, yard, old_log, file, old, new, what):
    yard.edit(file, old, new)
    result = hexadome("replay", SAVED, "--format", "json")
    (found,) = json.loads(result.stdout)["diagnostics"]
    assert result.exit_code == 1
    assert found["message"] == f"The {what} has changed since this game was saved."
    assert found["file"].endswith(file)


def test_a_card_that_is_gone_is_named(hexadome, yard, old_log):
    (yard.path / "tactics/dart.yaml").unlink()
    result = hexadome("replay", SAVED)
    assert result.exit_code == 1
    assert "The tactic core/dart is gone" in result.stdout


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda saved: {"format": 3}, "newer hexadome"),
        (lambda saved: [saved], "damaged"),
        (lambda saved: saved | {"scenario": "core/other"}, "`content` lacks core/other"),
        (lambda saved: saved | {"sides": saved["sides"][:1]}, "two sides"),
        (lambda saved: saved | {"packs": [{"id": "core", "path": "/pack"}]}, "must be relative"),
        (lambda saved: saved | {"answers": saved["answers"][:9]}, "after 9 of its 9 decisions"),
        (lambda saved: saved | {"answers": [*saved["answers"], "sling"]}, "no longer goes"),
        (lambda saved: saved | {"seed": 5}, "no longer goes"),
        (lambda saved: saved | {"ending": saved["ending"] | {"rounds": 1}}, "no longer goes"),
    ],
)
def test_an_edited_or_newer_file_is_explained(hexadome, old_log, edit, message):
    rewrite(edit)
    result = hexadome("replay", SAVED)
    assert result.exit_code == 2
    assert message in result.stderr


def test_any_key_of_the_wrong_kind_is_called_damage(hexadome, log):
    saved = json.loads(SAVED.read_text())
    for key in saved:
        for junk in (None, True, [[7]], {"x": 1}):
            SAVED.write_text(json.dumps(saved | {key: junk}))
            assert "damaged" in hexadome("replay", SAVED).stderr, (key, junk)


@pytest.mark.parametrize("data", [b"", b'{"format": 1, "pa', b"\xff\xfe\xfd", b"[" * 5000], ids=len)
def test_what_is_not_json_is_explained(hexadome, tmp_path, data):
    (tmp_path / SAVED).write_bytes(data)
    assert "not complete JSON" in hexadome("replay", tmp_path / SAVED).stderr


def test_a_missing_file_is_explained(hexadome, tmp_path):
    assert "can't be read" in hexadome("replay", tmp_path / SAVED).stderr


@pytest.mark.parametrize(
    "change",
    [
        lambda yard: shutil.rmtree(yard.path),
        lambda yard: yard.write("pack.yaml", "{"),
        lambda yard: yard.edit("characters/wren.yaml", "health: 3", "health: 1"),
        lambda yard: yard.edit("characters/wren.yaml", "name: Wren", "name: Lark"),
        lambda yard: rewrite(lambda saved: saved | {"answers": ["what no rule asks any more"]}),
    ],
    ids=["gone", "broken", "changed", "renamed", "other rules"],
)
def test_a_game_is_shown_and_scored_whatever_becomes_of_its_cards(hexadome, yard, log, change):
    played = yard.play("--seed", 4, "--format", "json").stdout
    scored = hexadome("score", SAVED).stdout
    assert "seed 4" in scored
    change(yard)
    assert hexadome("replay", SAVED).stdout == log
    assert hexadome("replay", SAVED, "--format", "json").stdout == played
    assert hexadome("score", SAVED).stdout == scored


def test_a_note_names_the_cards_that_have_changed_since(hexadome, yard, log):
    assert hexadome("replay", SAVED).stderr == ""
    yard.edit("characters/wren.yaml", "health: 3", "health: 4")
    result = hexadome("replay", SAVED)
    assert result.exit_code == 0
    assert "The character Wren (core/wren) has changed" in result.stderr


def test_a_record_cannot_steer_the_terminal(hexadome, log):
    lines = ["\x1b]0;title\x07", "one\n::error::two", "(["]
    rewrite(lambda saved: saved | {"record": saved["record"] | {"log": lines, "sides": {"([": 1}}})
    shown = hexadome("replay", SAVED).stdout
    assert shown == "\ufffd]0;title\ufffd\none\ufffd::error::two\n([\n"


def test_a_record_of_the_wrong_kind_is_called_damage(hexadome, log):
    saved = json.loads(SAVED.read_text())
    deep = {"lines": [], "document": {"a": json.loads("[" * 99 + "]" * 99)}}
    for key in ("log", "sides", "scores", "explanation"):
        for junk in (True, [[7]], [{}], {"x": 2}, deep):
            SAVED.write_text(json.dumps(saved | {"record": saved["record"] | {key: junk}}))
            assert "damaged" in hexadome("replay", SAVED).stderr, (key, junk)


def test_a_long_saved_game_is_not_taken_for_a_report(hexadome, log):
    rewrite(lambda saved: saved | {"padding": " " * 300_000})
    assert "seed 4" in hexadome("score", SAVED).stdout


@pytest.mark.parametrize("instead", [[], ["pass", "pass"]], ids=["new", "withdrawn"])
def test_an_offer_that_nobody_took_may_come_or_go(hexadome, old_log, instead):
    saved = json.loads(SAVED.read_text())
    answers = saved["answers"]
    passes = [place for place, answer in enumerate(answers) if answer == "pass"]
    for place in passes[:: len(passes) // 4]:
        other = [*answers[:place], *instead, *answers[place + 1 :]]
        SAVED.write_text(json.dumps(saved | {"answers": other}))
        result = hexadome("replay", SAVED)
        assert result.stdout == old_log, place
        assert "taken to be declined" in result.stderr


def test_an_old_game_that_parts_ways_is_shown_that_far_with_its_ending(hexadome, old_log):
    saved = json.loads(SAVED.read_text())
    saved["answers"][len(saved["answers"]) * 3 // 4] = "play withdrawn"
    SAVED.write_text(json.dumps(saved))
    result = hexadome("replay", SAVED)
    assert result.exit_code == 2
    assert old_log.startswith(result.stdout)
    assert "Round 1" in result.stdout
    assert "Final score" not in result.stdout
    assert "with points {}-{}".format(*saved["ending"]["points"]) in result.stderr


def test_an_order_that_release_0_1_did_not_ask_for_is_taken_as_it_came(yard, hexadome, monkeypatch):
    yard.append("characters/wren.yaml", RALLY)
    with monkeypatch.context() as former:
        former.setattr(Perform, "order_matters", False)
        log = yard.play("--seed", 4, "--save", SAVED).stdout
    assert log.count("Hop") > log.count("Rally") > 0
    rewrite(lambda saved: {k: v for k, v in saved.items() if k != "record"} | {"format": 1})
    assert hexadome("replay", SAVED).stdout == log
