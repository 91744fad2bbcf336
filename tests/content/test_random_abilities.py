"""Any valid ability loads, is worded in every language, and plays."""

import shutil
from collections import Counter
from contextlib import suppress
from functools import cache, partial

import pytest
import yaml

from generating import KINDS, LAB, Generator, as_yaml, lab, mechanics, printed
from hexadome_builder.checks import static_checks
from hexadome_builder.packs import load_packs
from hexadome_builder.wording import Wording
from hexadome_engine.bots.random_bot import RowdyBot
from hexadome_engine.bots.sensible import SensibleBot
from hexadome_engine.common.errors import EndlessPlay
from hexadome_engine.common.spec import walk
from hexadome_engine.effects.abilities import Action, Attack, Switch
from hexadome_engine.effects.amounts import Count
from hexadome_engine.effects.conditions import Condition
from hexadome_engine.effects.selectors import Area, Filter, Group, Spot
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.language import VERBS
from hexadome_engine.language.verbs.dice import Cancel, Drop
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.components import StateSide
from hexadome_engine.sequence.invariants import InvariantWatch
from hexadome_engine.sequence.rounds import play
from hexadome_engine.state.game import Game, Setup
from hexadome_engine.teams.random_teams import random_teams

LANGUAGES = ("en", "es", "fr")


@pytest.fixture(scope="module")
def pack():
    return lab()


def random_pack(generator, folder):
    """Two two-sided characters, their tactics and a state, with every ability made at random."""

    def made(cls):
        ability = as_yaml(generator.ability(cls))
        # Without limits, most sets of random abilities loop before much else is seen.
        limited = issubclass(cls, Action) or (cls is Skill and "when" in ability)
        limited = limited and "'repeat'" not in str(ability)
        return {"once-per": "round", **ability} if limited else ability

    def side():
        return {
            **{"name": "Sample", "initiative": 5, "speed": 5, "energy": 5, "health": 4},
            **{pool: ["green", "orange"] for pool in ("defense", "brawn", "agility")},
            "switches": [made(Switch), made(Switch)],
            "attacks": {"strike": made(Attack)},
            "actions": {"trick": made(Action), "ruse": made(Action)},
            "skills": {"knack": made(Skill), "gift": made(Skill)},
        }

    files = {"states/hexed": {"name": "Hexed", "red": made(StateSide), "blue": made(StateSide)}}
    for name in ("ada", "bo"):
        character = {**side(), "reverse": side()}
        hexing = {"impose": {"state": "hexed", "who": {"all": "characters", "range": "0-3"}}}
        character["actions"]["hex"] = {"name": "Hex", "cost": 1, "always": [hexing]}
        files[f"characters/{name}"] = character
        for number in range(4):
            files[f"tactics/{name}-{number}"] = {**made(Tactic), "character": name}
    shutil.copytree(LAB, folder)
    for name, data in files.items():
        path = folder / f"{name}.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(yaml.safe_dump(data, allow_unicode=True), encoding="utf-8")
    return files


def play_random_pack(library, seed, folder, bot=RowdyBot):
    files = random_pack(Generator(library, seed), folder)
    loaded = load_packs([folder])
    assert [found for found in loaded.diagnostics if found.severity == "error"] == []
    (made,) = loaded.packs
    nonsense = ("senseless-effect", "unknown-name", "wrong-moment")
    assert [found for found in static_checks(made) if found.code in nonsense] == []
    library = made.library
    ada = library.characters["language-lab/ada"]
    assert as_yaml(ada.skills) == files["characters/ada"]["skills"]

    edition, scenario = library.editions["core/revised"], library.scenarios["core/assault"]
    featured = [ada, library.characters["language-lab/bo"]] * 2
    home, away = random_teams(library, edition, seed, featured)
    setup = Setup(library, scenario, edition, ((home,), (away,)), seed)
    game = Game(setup, [RowdyBot(seed, 0), bot(seed, 1)], watch=InvariantWatch())
    # Random abilities can feed each other for ever. The engine has to say so, not hang.
    with suppress(EndlessPlay):
        play(game)
    return game


@pytest.mark.parametrize("seed", range(10))
def test_random_abilities_load_and_play(pack, seed, tmp_path):
    game = play_random_pack(pack.library, seed, tmp_path / "pack")
    assert any(source.startswith("language-lab/") for source in game.fired)


@pytest.mark.parametrize("seed", range(10, 16))
def test_the_sensible_bot_plays_random_abilities(pack, seed, tmp_path):
    game = play_random_pack(pack.library, seed, tmp_path / "pack", SensibleBot)
    assert any(source.startswith("language-lab/") for source in game.fired)


def test_the_generator_reaches_every_verb(pack):
    generator = Generator(pack.library, 0)
    unused = set(VERBS)
    for cls in KINDS * 250:
        if unused:
            unused -= {getattr(part, "word", None) for part in walk(generator.ability(cls))}
    assert unused == set()


def unworded_changes(pack, seed, rounds, tries, changed):
    """Changes each field of each part up to `tries` times, and counts in `changed` how often."""
    generator = Generator(pack.library, seed)
    wordings = [Wording(pack, language, strict=True) for language in LANGUAGES]
    attempts = Counter()

    def wanted(cls, field):
        attempts[cls, field] += 1
        return changed[cls, field] < tries and attempts[cls, field] <= 8 * tries

    for ability in (generator.ability(cls, sizes=(3, 5)) for _ in range(rounds) for cls in KINDS):
        before = cache(partial(printed, ability))
        for part, field, value, mutant in generator.mutations(ability, wanted):
            changed[type(part), field] += 1
            for wording, text in zip(wordings, map(before, wordings), strict=True):
                if printed(mutant, wording) == text and not means_the_same(part, field, value):
                    where = wording.language, type(part).__name__, field
                    yield *where, as_yaml(value), as_yaml(part), text


def means_the_same(part, field, value):
    """The language's few synonyms."""
    values = {getattr(part, field), value} if field in ("who", "from_") else set()
    if isinstance(part, Cancel | Drop):
        # Where a roller's target rolls at all, it is the enemy whose roll is meant by default.
        return values == {None, "target"}
    if isinstance(part, Group) and field == "is_":
        return {part.is_, value} == {None, part.kind}
    if field == "through":
        return set(part.through) == set(value)
    if isinstance(part, Area):
        # Ranges are from `self` by default, and nothing can hide what is this near.
        return values == {None, "self"} or (field == "needs_sight" and part.range.high <= 1)
    if isinstance(part, Trigger) and part.event == "frag" and field == "against":
        victims = {"enemy": "allies", "any": "characters"}.get(part.moment.whose, "enemies")
        return {repr(as_yaml(each)) for each in (part.against, value) if each} == {
            repr({"one": victims})
        }
    return False


def test_changing_a_field_changes_the_wording_in_every_language(pack):
    changed = Counter()
    assert list(unworded_changes(pack, 0, rounds=150, tries=2, changed=changed)) == []
    parts = {*VERBS.values(), *KINDS, Trigger, Group, Filter, Spot, Count, Condition}
    fields = [(cls, field.name) for cls in parts for field in mechanics(cls)]
    assert sum(changed[field] > 0 for field in fields) > 0.9 * len(fields)
