"""The power profile. Expected values come from the rules, or from the search for exact odds."""

import json
import os
from dataclasses import replace
from functools import cache
from math import isfinite
from statistics import mean

import pytest

from builder.simulation.power.planted import (
    PLANTED,
    SAMPLE,
    edited,
    sample_pack,
    with_action,
    with_skill,
)
from generating import Generator, lab
from hexadome_builder.packs import load_packs
from hexadome_builder.simulation.games.published import published_library, with_items
from hexadome_builder.simulation.power.profile import CONDEMNS, power_profile
from hexadome_engine.effects.abilities import Action, Attack, Switch
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.cards import Tactic
from hexadome_engine.odds.bare_pools import opposed_odds
from hexadome_engine.odds.weights import mean as expected

ARC_LAMP = ("core/red", "core/orange", "core/yellow")


@pytest.fixture(scope="module")
def profile(tmp_path_factory):
    folder = sample_pack(tmp_path_factory.mktemp("power") / "pack", SAMPLE)

    @cache
    def of(card):
        (folder / "characters" / "lumen.yaml").write_text(card, encoding="utf-8")
        loaded = load_packs([folder])
        assert not loaded.diagnostics
        return power_profile(loaded.library.characters["night-shift/lumen"], loaded.library)

    return of


def test_damage_is_that_of_the_attacks_that_its_energy_pays_for(profile):
    library = published_library()
    defenses = [card.defense for card in library.characters.values()]
    odds = {pool: opposed_odds(ARC_LAMP, pool, library.dice) for pool in set(defenses)}
    shot = float(mean(expected(odds[pool].to_defender) for pool in defenses))
    assert profile(SAMPLE).values["damage"] == pytest.approx(shot, rel=0.02)
    assert profile(edited("cost: 3", "cost: 1")).values["damage"] == pytest.approx(5 * shot, 0.02)
    limited = edited("cost: 3", "cost: 1\n    once-per: activation")
    assert shot < profile(limited).values["damage"] < 1.5 * shot


def test_with_one_health_it_lasts_until_an_attack_gets_through(profile):
    library, defense = published_library(), ("core/green", "core/blue")
    pools = [each.dice for card in library.characters.values() for each in card.attacks.values()]
    misses = mean(opposed_odds(pool, defense, library.dice).to_defender.get(0, 0) for pool in pools)
    found = profile(edited("health: 3", "health: 1")).values["toughness"]
    assert found == pytest.approx(float(1 / (1 - misses)), rel=0.02)


@pytest.mark.parametrize(
    ("card", "values"),
    [
        # Two Moves of 4; one Move and Arc Lamp's 5; Afterglow.
        (SAMPLE, {"movement": 8, "reach": 9, "healing": 1, "points": 0, "attributes": 17}),
        (with_skill("passive: [modify: {attribute: speed, by: 2}]"), {"movement": 12, "reach": 11}),
        (with_skill("passive: [forbid: {to: take-damage}]"), {"toughness": 99}),
        (with_skill("when: enemy-activation-starts, do: [draw: {tactics: 1}]"), {"cards": 4}),
        (with_skill("when: after-my-action, do: [score: {points: 1}]"), {"points": 2}),
        (with_action("cost: 2, always: [score: {points: 1}]"), {"points": 2}),
        (with_action("cost: 2, once-per: game, always: [score: {points: 1}]"), {"points": 0.2}),
        (with_action("cost: 5, always: [damage: {who: {all: enemies}, amount: 2}]"), {"damage": 8}),
        (
            with_action("cost: 0, once-per: round, always: [gain: {action-points: 1}]"),
            {"movement": 12},
        ),
        (
            with_action("cost: 5, always: [frag: {who: {one: enemies, range: 1-3}}]"),
            {"damage": 4, "reach": 9},
        ),
        (
            with_skill(
                "when: my-actions-start, do: [perform: {who: self, own-action: {name: Zap, always:"
                " [score: {points: 1}]}}]"
            ),
            {"points": 1},
        ),
        # Nobody is Immobilized twice: four enemies each lose half an activation.
        (
            with_action("cost: 1, always: [impose: {state: immobilized, who: {all: enemies}}]"),
            {"control": 2},
        ),
    ],
)
def test_measures_follow_from_the_rules(profile, card, values):
    found = profile(card).values
    assert {key: found[key] for key in values} == pytest.approx(values, abs=0.15, rel=0.15)


@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_character_is_condemned(profile, name):
    verdict, card = PLANTED[name]
    assert profile(card).lean == (CONDEMNS if verdict == "strong" else -CONDEMNS)


def test_nothing_stands_out_in_the_sample_or_condemns_a_published_character(profile):
    assert profile(SAMPLE).findings == ()
    library = published_library()
    for id, card in library.characters.items():
        assert power_profile(card, library).findings == ()
        assert abs(power_profile(card, library, without=[id]).lean) < CONDEMNS, id


def test_a_better_copy_is_said_to_beat_its_original():
    library = published_library()
    (finding,) = power_profile(
        replace(library.characters["core/lunah"], id="fan/copy", health=4), library
    ).findings
    assert (finding.kind, finding.about) == ("nearest", "core/lunah")


def test_any_ability_of_the_language_has_a_profile():
    library = with_items(published_library(), lab().library.items())
    generator, plain = Generator(lab().library, 0), library.characters["core/8-ball"]
    for _ in range(int(os.environ.get("HEXADOME_FUZZ_ROUNDS", "25"))):
        attack, action, switch, skill, tactic = map(
            generator.ability, (Attack, Action, Switch, Skill, Tactic)
        )
        abilities = {"attacks": {"a": attack}, "actions": {"b": action}, "skills": {"c": skill}}
        card = replace(plain, switches=(switch,), **abilities)
        found = power_profile(card, with_items(library, [replace(tactic, character=card.id)]))
        assert all(isfinite(value) and value >= 0 for value in found.values.values())


def test_check_shows_it_and_notes_what_stands_out(hexadome, tmp_path, monkeypatch):
    monkeypatch.setattr("hexadome_builder.printing.runs.preflight.print_checks", lambda *_: [])
    pack = sample_pack(tmp_path / "pack", edited("cost: 3", "cost: 1"))
    (pack / "tactics" / "second-wind.yaml").write_text(
        "name: Win\ncharacter: lumen\nwhen: my-activation\ndo: [score: {points: 2}]\n"
    )
    words = ("check", pack, "--games", 0, "--jobs", 1)
    result = hexadome(*words)
    assert result.exit_code == 0
    assert "Lumen has more damage than any published character" in result.output
    assert "has a tactic, Win, with more points" in result.output
    assert "Power profile" in result.output
    summary = json.loads(hexadome(*words, "--format", "json").stdout)
    assert summary["profiles"]["night-shift/lumen"]["measures"]["damage"]["stands_out"]
