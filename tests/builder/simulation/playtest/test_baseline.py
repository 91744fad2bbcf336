"""The published characters' results: when they are reused, and when they are not."""

import re
from pathlib import Path

from builder.simulation.playtest.world import FOX, NIGHT_SHIFT, fan_pack, loaded, run, tactic
from hexadome_builder.simulation.playtest import baseline
from hexadome_builder.simulation.playtest.environment import Environment
from hexadome_builder.simulation.playtest.options import Options
from hexadome_engine import bots
from hexadome_engine.rules import scoring


def key(pack, **options):
    return baseline.key_of(Environment(loaded(pack), Options(**{"bot": "rowdy"} | options)))


def test_the_shipped_baseline_is_up_to_date_and_is_the_one_in_the_docs():
    def stop(progress):
        raise KeyboardInterrupt

    found = run(NIGHT_SHIFT, stop, bot="sensible", cache=None).json()["baseline"]
    advice = "The rules, the bot or the published cards have changed. Run: make baseline"
    assert found["source"] == "shipped", advice
    page = (Path(__file__).parents[4] / "docs" / "playtesting.md").read_text(encoding="utf-8")
    rates = {each["name"]: f"{each['win_rate']:.1%}" for each in found["characters"].values()}
    assert dict(re.findall(r"(?m)^\| ([^|]+) \| (\d+\.\d%) \|", page)) == rates


def test_it_is_computed_once_and_says_so(world, tmp_path):
    pack, cache, notes = fan_pack(), tmp_path / "cache", []

    def source(listener=lambda progress: notes.append(progress.note)):
        return run(pack, listener, games=2, cache=cache).json()["baseline"]

    def stop(progress):
        if progress.played:
            raise KeyboardInterrupt

    source(stop)
    first, second = source(), source()
    assert first["source"] == "computed"
    assert second == first | {"source": "cached"}
    assert ["No stored baseline" in note for note in notes if note] == [True]

    (file,) = (path for path in cache.rglob("*") if path.is_file())
    file.write_bytes(file.read_bytes()[:-9])
    assert source() == first


def test_the_key_ignores_what_the_published_games_never_meet(world):
    files = {
        "characters/ox.yaml": "extends: core/ox\nhealth: 9\n",
        "tactics/new.yaml": tactic("New"),
        "tactics/more.yaml": tactic("More", "wren"),
        "states/winded.yaml": "extends: core/winded\nname: Puffed\n",
        "scenarios/brawl.yaml": "extends: melee\nname: Brawl\nrounds: 1\n",
    }
    assert key(fan_pack(files, fox=FOX)) == key("core")


def test_the_key_changes_with_content_rules_and_bot(world, monkeypatch):
    monkeypatch.setattr(baseline, "_PROBE_GAMES", 3)
    changes = {
        "states/winded.yaml": "extends: core/winded\nstacks: true\n",
        "tactics/brace.yaml": "extends: core/brace\nafterwards: removed\n",
        "scenarios/melee.yaml": "extends: core/melee\npoints-to-win: 99\n",
    }
    keys = [key(fan_pack({n: text}, n.split("/")[0], fox=None)) for n, text in changes.items()]
    keys += [key("core"), key("core", bot="random"), key("core", scenarios=("melee",))]
    with monkeypatch.context() as patch:
        patch.setattr(bots.random_bot, "RANDOM_SHARE", 0.2)
        keys.append(key("core"))
    monkeypatch.setattr(scoring, "award", lambda *arguments, **more: None)
    keys.append(key("core"))
    assert len(set(keys)) == 8
