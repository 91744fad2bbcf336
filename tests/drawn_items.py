"""The files that hold a random ability of each kind, and a pack of them."""

import yaml

from hexadome_engine.effects.abilities import Action, Attack, Switch
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.components import StateSide
from hexadome_engine.model.scenarios import ScenarioEvent

CHARACTER = {
    **{"name": "Sample", "initiative": 5, "speed": 5, "energy": 5, "health": 4},
    **{pool: ["green", "orange"] for pool in ("defense", "brawn", "agility")},
}
TWO_SIDED = {**CHARACTER, "reverse": CHARACTER}
SCENARIO = {"extends": "stage/show"}
HOMES = {
    "tactic": (Tactic, "tactics", lambda made: made),
    "skill": (Skill, "characters", lambda made: {**TWO_SIDED, "skills": {"sample": made}}),
    "action": (Action, "characters", lambda made: {**TWO_SIDED, "actions": {"sample": made}}),
    "attack": (Attack, "characters", lambda made: {**TWO_SIDED, "attacks": {"sample": made}}),
    "switch": (Switch, "characters", lambda made: {**TWO_SIDED, "switches": [made]}),
    "state": (StateSide, "states", lambda made: {"name": "Sample", "red": made}),
    "terrain": (StateSide, "terrain", lambda made: {"name": "Sample", "occupant": made}),
    "minion": (
        Skill,
        "minions",
        lambda made: {
            "name": "Sample",
            "health": 2,
            "defense": ["blue"],
            "skills": {"sample": made},
        },
    ),
    "rule": (Skill, "scenarios", lambda made: {**SCENARIO, "rules": {"sample": made}}),
    "event": (ScenarioEvent, "scenarios", lambda made: {**SCENARIO, "events": {"sample": made}}),
}


def write_pack(folder, required, files):
    manifest = {"format": 1, "id": "drawn", "name": "Drawn", "requires": [required]}
    for name, data in {"pack": manifest, **files}.items():
        path = folder / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(yaml.safe_dump(data, default_flow_style=None), encoding="utf-8")
