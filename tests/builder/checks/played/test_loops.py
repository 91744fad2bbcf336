"""Loops are found by playing them, and what merely repeats is left alone."""

import shlex
import shutil
from pathlib import Path

import pytest

from builder.checks.drafts import checked, hexadome
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.played.games import game_checks
from hexadome_builder.checks.played.loop_candidates import loop_candidates
from hexadome_builder.checks.played.loops import loop_checks
from hexadome_builder.packs import load_packs

pytestmark = pytest.mark.usefixtures("short_patience")

STEP = "gain: {movement-points: 1}"


def loops(draft):
    assert "error" not in {found.severity for found in draft.findings()}
    index = PackIndex(draft.load())
    return loop_checks(index, index.edition, 0, Path("replays"))


def trade(price, gain):
    return f"{{spend: [{price}], do: [add: {{dice: [{gain}]}}]}}"


def rolling(*switches, dice="yellow, yellow"):
    return f"cost: 1, dice: [{dice}], switches: [{', '.join(switches)}]"


@pytest.mark.parametrize(
    ("section", "body"),
    [
        ("attacks", "cost: 0, dice: [orange], range: 1-8"),
        ("actions", "cost: 0, always: [heal: {who: self}]"),
        ("actions", "cost: 1, always: [gain: {action-points: 1}]"),
        ("actions", "cost: 0, always: [pay: {movement-points: 1}, gain: {movement-points: 2}]"),
        ("actions", f"cost: 2, always: [{STEP}, repeat: {{}}]"),
        ("actions", rolling(trade("special", "special, success"))),
        ("actions", rolling(trade("special", "block"), trade("block", "special"))),
        ("actions", rolling("{spend: [special], do: [repeat: {}]}", dice="black, special")),
        ("skills", f"when: my-activation, may: [{STEP}]"),
        ("skills", "when: my-switches, may: [add: {dice: [success]}]"),
        ("skills", "when: after-my-action, do: [gain: {action-points: 2}]"),
        ("skills", "when: after-my-action, may: [perform: {who: self, action: move}]"),
    ],
)
def test_a_loop_of_one_ability(sample, section, body):
    found = loops(sample.add(section, spin=body))
    assert {each.code for each in found} == {"endless-play"}
    assert "Spin (Lumen)" in found[0].message
    assert found[0].span.file == "night-shift/characters/lumen.yaml"


def test_an_action_that_a_skill_makes_free(sample):
    sample.add("skills", thrift="passive: [modify: {attribute: cost, by: -2, action: move}]")
    assert "Move" in loops(sample)[0].message


def test_a_tactic_that_grants_a_loop(sample):
    granted = f"{{when: my-activation, may: [{STEP}]}}"
    sample.tactic(f"when: my-activation, do: [grant: {{until: round-ends, trigger: {granted}}}]")
    assert "Trick" in loops(sample)[0].message


def test_two_tactics_that_fetch_each_other(sample):
    body = f"when: my-activation, do: [{STEP}, take: {{tactics: 1}}]"
    sample.tactic(body).write("tactics/blackout.yaml", f"{{name: Echo, character: lumen, {body}}}")
    message = loops(sample)[0].message
    assert "Echo" in message
    assert "Trick" in message


def test_triggers_on_two_cards_that_feed_each_other(sample):
    sample.add("skills", spite="when: my-healing, do: [impose: {who: self, state: lit-up}]")
    sample.add("skills", spark="when: my-actions-start, do: [impose: {who: self, state: lit-up}]")
    relapse = "[damage: {who: self}, heal: {who: self}]"
    triggers = f"  triggers: [{{when: my-state-received, do: {relapse}}}]\n"
    sample.edit("red:\n", f"red:\n{triggers}", "states/lit-up.yaml")
    message = loops(sample)[0].message
    assert "Spite (Lumen)" in message
    assert "Lit Up" in message


@pytest.mark.parametrize(
    ("section", "body"),
    [
        ("skills", "when: my-activation, may: [draw: {tactics: 1}]"),
        ("actions", "cost: 2, always: [gain: {action-points: 1}]"),
        ("actions", rolling(trade("special, special", "special"))),
        # It succeeds 199 times in 200, so most games reach the engine's cap by luck.
        ("actions", "cost: 1, dice: [red, red, red, orange], on-success: [repeat: {}]"),
        ("skills", "when: my-healing, do: [heal: {who: self}]"),
    ],
)
def test_a_suspect_that_runs_out_is_no_loop(sample, section, body):
    sample.add(section, spin=body)
    assert "spin" in " ".join(each.ability.id for each in loop_candidates(PackIndex(sample.load())))
    assert loops(sample) == []


def test_no_shipped_card_is_even_a_suspect():
    packs = load_packs(["soldiers-of-fortune", "smoke-and-mirrors"]).packs
    assert [each.ability.id for pack in packs for each in loop_candidates(PackIndex(pack))] == []


def test_the_replay_opens(sample, no_documents):
    sample.add("actions", spin=f"cost: 0, always: [{STEP}]")
    findings = checked(sample.path, "--replays", "saved games")["diagnostics"]
    (found,) = (each for each in findings if each["severity"] != "note")
    _, *command = shlex.split(found["help"].rpartition("To see this game: ")[2])
    assert command[0] == "replay"
    assert Path(command[1]).parent == Path("saved games")
    result = hexadome(*command)
    assert result.exit_code == 1
    assert "Play never ends: Spin (Lumen)" in result.stdout
    assert "lumen.yaml" in result.stdout
    shutil.rmtree(sample.path)
    assert "Play never ends: Spin (Lumen)" in hexadome(*command).stdout


@pytest.mark.parametrize(
    ("body", "codes"),
    [
        (f"cost: 0, always: [{STEP}]", {"endless-play"}),
        ("cost: 1, always: [roll: {dice: [red, red, red], on-success: [repeat: {}]}]", set()),
    ],
)
def test_the_ordinary_games_also_tell_a_loop_from_luck(sample, body, codes):
    pack = sample.add("actions", spin=body).load()
    assert game_checks(pack, games=2, jobs=1).diagnostics[0].code == "endless-play"
    found = game_checks(pack, games=2, jobs=1, replays=Path("replays")).diagnostics
    assert {each.code for each in found if "hexadome replay" in each.help} == codes
    assert {each.code for each in found} - {"never-fired"} == codes
