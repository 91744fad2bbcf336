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


def sample_pack(folder, card):
    shutil.copytree(NIGHT_SHIFT, folder, ignore=shutil.ignore_patterns("examples"))
    (folder / "characters" / "lumen.yaml").write_text(card, encoding="utf-8")
    return folder
