import json
import shutil
from pathlib import Path

import pytest

from hexadome_builder.playing.mechanics import fingerprint
from hexadome_engine.content.items import Item
from hexadome_engine.spec import about, part
from hexadome_engine.values import Text

FROZEN_GAME = Path(__file__).parent / "frozen" / "game.json"
SAVED = Path("game.json")


@pytest.fixture
def log(yard):
    return yard.play("--seed", 4, "--save", SAVED).stdout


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


def test_a_replay_travels_with_its_pack(hexadome, log, tmp_path):
    assert str(tmp_path) not in SAVED.read_text()
    Path("friend").mkdir()
    for name in ("pack", SAVED):
        shutil.move(name, "friend")
    assert hexadome("replay", "friend/game.json").stdout == log


def test_a_pack_that_has_moved_can_be_named(hexadome, log):
    shutil.move("pack", "elsewhere")
    lost = hexadome("replay", SAVED)
    assert lost.exit_code == 2
    assert "needs the pack `core`" in lost.stderr
    assert hexadome("replay", SAVED, "elsewhere").stdout == log


def test_names_looks_spelt_out_defaults_and_new_cards_spoil_nothing(hexadome, yard, log):
    yard.edit("characters/wren.yaml", "name: Wren", "name: Lark\nnumber: '7'\ncolour: '#112233'")
    yard.edit("characters/wren.yaml", "name: Sling", "name: Sling\n    needs-sight: true")
    yard.append("tactics/brace.yaml", "flavor: Hold on.\ncopies: 3\nstand-in: A guess.\n")
    yard.edit("dice/gold.yaml", "letter: G", "letter: O")
    yard.write("tactics/late.yaml", "name: Late\nwhen: turn-starts\ndo: [draw: {tactics: 1}]\n")
    assert hexadome("replay", SAVED).stdout == log.replace("Wren", "Lark")


def test_a_field_that_a_later_version_adds_leaves_the_fingerprint_alone():
    @part
    class Now(Item):
        cost: int = about("")

    @part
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
def test_changed_mechanics_are_named(hexadome, yard, log, file, old, new, what):
    yard.edit(file, old, new)
    result = hexadome("replay", SAVED, "--format", "json")
    (found,) = json.loads(result.stdout)["diagnostics"]
    assert result.exit_code == 1
    assert found["message"] == f"The {what} has changed since this game was saved."
    assert found["file"].endswith(file)


def test_a_card_that_is_gone_is_named(hexadome, yard, log):
    (yard.path / "tactics/dart.yaml").unlink()
    result = hexadome("replay", SAVED)
    assert result.exit_code == 1
    assert "The tactic core/dart is gone" in result.stdout


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda saved: {"format": 2}, "newer hexadome"),
        (lambda saved: [saved], "damaged"),
        (lambda saved: saved | {"scenario": "core/other"}, "`content` lacks core/other"),
        (lambda saved: saved | {"sides": saved["sides"][:1]}, "two sides"),
        (lambda saved: saved | {"packs": [{"id": "core", "path": "/pack"}]}, "must be relative"),
        (lambda saved: saved | {"answers": saved["answers"][:9]}, "after 9 of its 9 decisions"),
        (lambda saved: saved | {"answers": [*saved["answers"], "pass"]}, "no longer goes"),
        (lambda saved: saved | {"seed": 5}, "no longer goes"),
        (lambda saved: saved | {"ending": saved["ending"] | {"rounds": 1}}, "no longer goes"),
    ],
)
def test_an_edited_or_newer_file_is_explained(hexadome, log, edit, message):
    SAVED.write_text(json.dumps(edit(json.loads(SAVED.read_text()))))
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
