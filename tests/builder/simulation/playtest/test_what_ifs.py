"""Sweeps, comparisons, and taking an ability away."""

import pytest

from builder.simulation.playtest.world import FOX, fan_pack, loaded, run
from hexadome_builder.simulation.playtest.options import Options, PlaytestError
from hexadome_builder.simulation.playtest.plans import plan_for
from hexadome_builder.simulation.playtest.what_ifs import abilities_of
from hexadome_builder.web.reports.playtest_page import playtest_html
from hexadome_engine.common.values import Range

pytestmark = pytest.mark.usefixtures("world")


def arms_of(**options):
    return plan_for(loaded(fan_pack()), Options(**options)).trials[0].arms[1:]


def bite(library):
    return library.characters["fan/fox"].attacks["bite"]


def health(library):
    return library.characters["fan/fox"].health


@pytest.mark.parametrize(
    ("sweep", "read", "values"),
    [
        ("health=2..5", health, [2, 3, 4, 5]),
        ("health=2-4", health, [2, 3, 4]),
        (" Health = 4 to 2 ", health, [2, 3, 4]),
        ("fox.health=1, 9", health, [1, 9]),
        ("fan/fox.health=1,5–6", health, [1, 5, 6]),
        ("“health=2…4”", health, [2, 3, 4]),
        ("'HEALTH=2 TO 3'", health, [2, 3]),
        ("health=２\u00a0−\u00a0３", health, [2, 3]),
        ("bite.cost=1..2", lambda library: bite(library).cost, [1, 2]),
        ("attacks.bite.range=1-2,2-5", lambda lib: bite(lib).range, [Range(1, 2), Range(2, 5)]),
        ("bite.needs-sight=no", lambda library: bite(library).needs_sight, [False]),
        (
            "bite.dice=gold,gold success,[grey, grey]",
            lambda library: bite(library).dice,
            [("core/gold",), ("core/gold", "success"), ("core/grey", "core/grey")],
        ),
        (
            "bite.switches.1.spend=“Special + Block”",
            lambda library: bite(library).switches[0].spend,
            [("special", "block")],
        ),
        ("bite.switches.1.spend=block", lambda lib: bite(lib).switches[0].spend, [("block",)]),
        (
            "dash.do.gain.movement-points=1..2",
            lambda library: library.tactics["fan/dash"].do[0].movement_points,
            [1, 2],
        ),
    ],
)
def test_a_sweep_sets_the_field_that_it_names(sweep, read, values):
    assert [read(arm.library) for arm in arms_of(sweeps=(sweep,))] == values


@pytest.mark.parametrize(
    ("sweep", "words"),
    [
        ("health", "FIELD=VALUES"),
        ("=2", "FIELD=VALUES"),
        ("helth=2", "Did you mean `health`?"),
        ("bite.cots=2", "Did you mean `cost`?"),
        ("bite=2", "holds several"),
        ("fox=2", "can't find `fox`"),
        ("name=Vixen", "can't find `name`"),
        ("health.x=2", "can't find `x`"),
        ("health=0..2", "at least 1"),
        ("health=100", "at most 99"),
        ("health=lots", "not a value for `health`"),
        ("health=2 3 4", "For example: --sweep health=2..5"),
        ("bite.range=3-1", "low end first"),
        ("health=+1", "not what to add"),
        ("health=2,speed=3", "a --sweep of its own"),
        ("wolf/health=2", "can't find `wolf/health`"),
        ("health=2.5", "not a value for `health`"),
        ("health=1..99", "from 1 to 20 values"),
        ("health=,", "from 1 to 20 values"),
        ("defense=pink", "not a value for `defense`"),
    ],
)
def test_a_sweep_that_makes_no_sense_is_refused(sweep, words):
    with pytest.raises(PlaytestError) as refusal:
        arms_of(sweeps=(sweep,))
    assert words in str(refusal.value)


def test_a_value_that_two_sweeps_give_is_played_once():
    assert [health(arm.library) for arm in arms_of(sweeps=("health=2", "Health=2,4"))] == [2, 4]


def test_each_arm_lacks_just_one_ability():
    arms = arms_of(worth=True)
    own = ["switches-1", "bite", "bite.switches-1", "lick"]
    assert [arm.about[0] for arm in arms] == [*(f"fan/fox.{key}" for key in own), "fan/dash"]
    for arm in arms:
        left = [ability.id for ability in abilities_of(arm.library.characters["fan/fox"])]
        assert left == [id for key in own if not (id := f"fan/fox.{key}").startswith(arm.about[0])]


def test_what_is_taken_away_is_never_used():
    results = run(fan_pack(), worth=True, games=6).results
    main = results.main(0)[1]
    for arm, tally in results.arms(0, "without"):
        key = ("" if arm.only_with else "fan/fox", "uses", arm.about[0])
        assert tally.pairs == 3
        assert tally.counts[key] == 0
        assert main.counts[key] > 0 or arm.about[0] == "fan/fox.lick"


def test_a_swept_value_and_a_compared_pack_play_as_the_pack_with_that_value_does():
    hardy = fan_pack(folder="hardy", fox=FOX.replace("health: 3", "health: 9"))
    alone = run(hardy, games=16).json()["characters"]["fox"]
    both = run(fan_pack(), games=16, sweeps=("health=3,9",), compare=loaded(hardy))
    fox = both.json()["characters"]["fox"]
    now, swept = fox["sweeps"]["health"]
    assert (now["value"], now["current"], swept["current"]) == (3, True, False)
    for key in ("win_rate", "interval", "averages"):
        assert swept[key] == fox["compared"][key] == alone[key] != fox[key] == now[key]
    gain = alone["win_rate"] - fox["win_rate"]
    assert swept["difference"]["change"] == pytest.approx(gain, abs=2e-4)
    assert fox["compared"]["difference"]["change"] == pytest.approx(-gain, abs=2e-4)
    assert "health" in both.text()
    assert "What if: health" in playtest_html(both)


def test_a_version_with_only_other_words_plays_the_very_same_games():
    renamed = fan_pack(
        {"pack.yaml": "format: 1\nid: old\nname: Old\n"}, "old", FOX + "flavor: Hm.\n"
    )
    results = run(fan_pack(), compare=loaded(renamed)).results
    ((_, tally),) = results.arms(0, "compare")
    assert tally.gaps == {0: 4}


def test_a_replacement_is_compared_with_the_published_card():
    pack = fan_pack({"characters/ox.yaml": "extends: core/ox\nhealth: 9\n"}, fox=None)
    main, other = plan_for(loaded(pack), Options(compare=loaded("core"))).trials[0].arms
    assert [arm.library.characters["core/ox"].health for arm in (main, other)] == [9, 2]


def test_what_ifs_with_nothing_to_work_on_are_refused():
    with pytest.raises(PlaytestError, match="same file name"):
        run(fan_pack(), compare=loaded("core"))
    with pytest.raises(PlaytestError, match="none is tested"):
        run("core", only=("melee",), worth=True)


def test_a_corrected_standard_tactic_is_compared_in_the_games_of_its_control():
    stronger = "extends: core/brace\ndo: [add: {dice: [success, success]}]\n"
    results = run(
        fan_pack({"tactics/brace.yaml": stronger}, fox=None), compare=loaded("core")
    ).results
    (((_, control),), ((_, compared),)) = (results.arms(0, each) for each in ("control", "compare"))
    assert compared.scores == control.scores
    stood = [tally.counts_under("core/melee", "stood") for tally in results.tallies[0]]
    assert stood[0] != stood[1] == stood[2]
