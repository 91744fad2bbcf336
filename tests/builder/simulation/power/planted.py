"""The sample character, changed so that any player would call it broken or feeble."""

import shutil
from pathlib import Path

NIGHT_SHIFT = Path(__file__).parents[3] / "packs" / "night-shift"
SAMPLE = (NIGHT_SHIFT / "characters" / "lumen.yaml").read_text(encoding="utf-8")


def edited(*changes, text=SAMPLE):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def with_skill(fields):
    return edited("skills:\n", f"skills:\n  knack: {{name: Knack, {fields}}}\n")


def with_action(fields):
    return edited("actions:\n", f"actions:\n  trick: {{name: Trick, {fields}}}\n")


PLANTED = {
    "a 1-point attack": ("strong", edited("cost: 3", "cost: 1")),
    "health 6, speed 6 and initiative 7": (
        "strong",
        edited("health: 3", "health: 6", "speed: 4", "speed: 6", "initiative: 5", "initiative: 7"),
    ),
    "a point at each activation": (
        "strong",
        with_skill("when: my-activation-starts, do: [score: {points: 1}]"),
    ),
    "a 1-point action that Immobilizes every enemy": (
        "strong",
        with_action("cost: 1, always: [impose: {state: immobilized, who: {all: enemies}}]"),
    ),
    "speed 2 and no attack or action": (
        "weak",
        edited(
            "speed: 4", "speed: 2", SAMPLE[SAMPLE.index("attacks:") : SAMPLE.index("skills:")], ""
        ),
    ),
}

# A blind test: nothing may be tuned on these.
BLIND = {
    "a skill that prevents all damage to it": (
        "strong",
        with_skill("when: my-damage-incoming, do: [prevent: {amount: all}]"),
    ),
    "a 2-point action that deals 1 damage to every enemy": (
        "strong",
        with_action("cost: 2, always: [damage: {who: {all: enemies}}]"),
    ),
    "a 3-point action that frags an enemy at range 1-3": (
        "strong",
        with_action("cost: 3, always: [frag: {who: {one: enemies, range: 1-3}}]"),
    ),
    "energy 12": ("strong", edited("energy: 5", "energy: 12")),
    "a skill that heals all allies and gives them 3 speed": (
        "strong",
        with_skill(
            "when: round-starts, do: [heal: {who: {all: allies}, amount: 3},"
            " modify: {who: {all: allies}, attribute: speed, by: 3, until: round-ends}]"
        ),
    ),
    "health 1, and one yellow die to defend and attack": (
        "weak",
        edited(
            *("health: 3", "health: 1", "[green, blue]", "[yellow]"),
            *("[red, orange, yellow]", "[yellow]"),
        ),
    ),
    "energy 2, and an attack at range 1": (
        "weak",
        edited("energy: 5", "energy: 2", "cost: 3", "cost: 2", "2-5", "1"),
    ),
    "2 damage to itself at each activation": (
        "weak",
        edited(
            "may:\n      - heal: {who: self, amount: 1}", "do: [damage: {who: self, amount: 2}]"
        ),
    ),
    "a skill that keeps it from scoring": ("weak", with_skill("passive: [forbid: {to: score}]")),
    "initiative 1, speed 3 and abilities that cost 5": (
        "weak",
        edited(
            *("initiative: 5", "initiative: 1", "speed: 4", "speed: 3"),
            *("cost: 3", "cost: 5", "cost: 2", "cost: 5"),
        ),
    ),
}


def sample_pack(folder, card):
    shutil.copytree(NIGHT_SHIFT, folder, ignore=shutil.ignore_patterns("examples"))
    (folder / "characters" / "lumen.yaml").write_text(card, encoding="utf-8")
    return folder
