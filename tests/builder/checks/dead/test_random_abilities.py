"""What `check` accepts can take effect, and what it calls dead never does.

HEXADOME_DEAD_ROUNDS sets how many abilities of each kind are drawn, and HEXADOME_FUZZ_SEED which.
"""

import os
from collections import Counter
from pathlib import Path

import pytest
import yaml

from builder.checks.search import Search, steps_of
from builder.checks.stage import STAGE
from drawn_items import HOMES, write_pack
from generating import LAB, Generator, as_yaml, lab
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.dead.reachability import dead_effect_checks, dead_effects
from hexadome_builder.checks.static.effects import effect_checks
from hexadome_builder.packs import load_packs
from hexadome_engine.common.spec import walk
from hexadome_engine.effects.abilities import Ability
from hexadome_engine.effects.steps import Step

SEED = int(os.environ.get("HEXADOME_FUZZ_SEED", "0"))
ROUNDS = int(os.environ.get("HEXADOME_DEAD_ROUNDS", "8"))
TRIES_TO_FIND = 1500
TRIES_TO_REFUTE = 40


def load(files):
    """A pack with an item for each folder and contents, and those items in order."""
    named = {f"{folder}/sample-{n}": data for n, (folder, data) in enumerate(files)}
    write_pack(Path("drawn"), "stage", named)
    loaded = load_packs([LAB, STAGE, "drawn"])
    assert [found for found in loaded.diagnostics if found.severity == "error"] == []
    pack = loaded.packs[-1]
    return pack, [pack.items_by_file[f"drawn/{name}.yaml"] for name in named]


def effects_of(item):
    """The steps of each ability that is not inside another, and of each list of passives."""
    inner = {
        p
        for whole in walk(item)
        if isinstance(whole, Ability)
        for p in walk(whole)
        if p is not whole
    }
    inner |= {p for whole in walk(item) if isinstance(whole, Step) for p in walk(whole)}
    for part in walk(item):
        if passive := getattr(part, "passive", ()):
            yield passive
        if isinstance(part, Ability) and part not in inner:
            yield from filter(None, [steps_of(part)])


def judged(index, item, tally):
    """What the check has wrong about an item."""
    if any(found.severity == "error" for found in effect_checks(index, item)):
        tally["senseless"] += 1
        return
    search = Search(index.library, item, SEED)
    dead = [pair for pair in dead_effects(index, item) if pair[1].severity == "error"]
    if dead:
        tally["called dead"] += 1
        search.explore(TRIES_TO_REFUTE)
        for part, found in dead:
            if search.seen.intersection(walk(part)):
                yield f"It does happen. {found.message}", as_yaml(part)
        return
    doubts = list(dead_effect_checks(index, item))
    tally["warned of" if doubts else "accepted"] += 1
    for steps in () if doubts else effects_of(item):
        if not search.finds(steps, TRIES_TO_FIND):
            yield "It is accepted, and was never seen to happen.", as_yaml(steps)


@pytest.mark.parametrize("kind", HOMES)
def test_an_ability_is_accepted_just_when_it_can_happen(kind):
    cls, folder, housed = HOMES[kind]
    generator, tally = Generator(lab().library, f"{SEED} {kind}"), Counter()
    drawn = [as_yaml(generator.ability(cls, sizes=(3, 6))) for _ in range(ROUNDS)]
    pack, items = load([(folder, housed(each)) for each in drawn])
    index = PackIndex(pack)
    faults = [
        f"{fault} {kind}: {yaml.safe_dump(made, default_flow_style=True, width=9999)}"
        for made, item in zip(drawn, items, strict=True)
        for fault, _ in judged(index, item, tally)
    ]
    print(kind, dict(tally))
    assert tally.total() > tally["senseless"]
    assert not faults, "".join(faults)
