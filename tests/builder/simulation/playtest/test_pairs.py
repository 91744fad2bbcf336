"""The line-ups, drawn from the real published packs."""

from collections import Counter

import pytest

from builder.simulation.playtest.world import NIGHT_SHIFT, fan_pack, loaded, tactic
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.plans import plan_for
from hexadome_engine.rules.decks import deck_of
from hexadome_engine.teams.legality import team_faults

LUMEN = "night-shift/lumen"


def arms_of(pack, **options):
    return plan_for(loaded(pack), Options(**options)).trials[0].arms


def pairs_of(arm, count=40):
    return [arm.lineup.pair(arm.library, 0, index) for index in range(count)]


def cast(match):
    return [[id for team in side for id in team.characters] for side in match.sides]


def decks(match, arm):
    edition = arm.library.editions[match.edition]
    return [[card.id for card in deck_of(team, edition, arm.library)] for team in match.teams]


@pytest.fixture(autouse=True)
def _scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_character_trades_sides_with_a_published_one_on_the_same_seed():
    (arm,) = arms_of(NIGHT_SHIFT)
    pairs = pairs_of(arm)
    for first, second in pairs:
        assert (first.seed, first.scenario) == (second.seed, second.scenario)
        home, away = cast(first)
        place = home.index(LUMEN)
        home[place], away[place] = away[place], home[place]
        assert cast(second) == [home, away]
        assert len({*home, *away}) == 8
        for team in (*first.teams, *second.teams):
            assert not list(team_faults(team, arm.library.editions[first.edition], arm.library))
    assert len({first.seed for first, _ in pairs}) == 40
    scenarios = ("assault", "conquest", "king-of-the-hill", "scorched-earth")
    assert Counter(first.scenario for first, _ in pairs) == {f"core/{s}": 10 for s in scenarios}


def test_a_character_meets_the_company_that_a_published_one_meets():
    """Three of the others are its partners in each game, and four its opponents."""
    (field,), (guest,) = arms_of("core"), arms_of("core", only=("gata",))
    assert not field.lineup.guests
    others = len(field.lineup.roster) - 1
    for arm, count in ((field, 1500), (guest, 750)):
        partners, opponents, places = Counter(), Counter(), Counter()
        for sides in (cast(match) for pair in pairs_of(arm, count) for match in pair):
            for own, other in (sides, sides[::-1]):
                if "core/gata" in own:
                    places[own.index("core/gata")] += 1
                    partners.update(set(own) - {"core/gata"})
                    opponents.update(other)
        for counts, share in ((partners, 3 / others), (opponents, 4 / others)):
            shares = [times / places.total() for times in counts.values()]
            assert shares == pytest.approx([share] * others, abs=0.055)
        assert [n / places.total() for n in places.values()] == pytest.approx([0.25] * 4, abs=0.055)


def test_a_variant_never_meets_its_original():
    files = {f"tactics/t{n}.yaml": tactic(f"T{n}", "cat") for n in range(4)}
    files["characters/cat.yaml"] = "extends: core/gata\nname: Cat\nhealth: 5\n"
    (arm,) = arms_of(fan_pack(files, fox=None))
    met = {id for first, _ in pairs_of(arm) for side in cast(first) for id in side}
    assert len(met) == len(arm.lineup.roster)
    assert "core/gata" not in met


def test_replaced_characters_play_as_published_in_each_others_games():
    files = {
        f"characters/{id}.yaml": f"extends: core/{id}\nhealth: 6\n" for id in ("gata", "lunah")
    }
    plan = plan_for(loaded(fan_pack(files, fox=None)), Options())
    healths = {
        item.id: [
            plan.trials[trial].arms[0].library.characters[id].health == 6
            for id in ("core/gata", "core/lunah")
        ]
        for item, trial in plan.subjects
    }
    assert healths == {"core/gata": [True, False], "core/lunah": [False, True]}
    assert (
        plan.environment.content_key()
        == plan_for(loaded("core"), Options()).environment.content_key()
    )


@pytest.mark.parametrize(
    ("file", "text", "id", "replaced"),
    [
        ("new", tactic("New"), "fan/new", None),
        ("new", tactic("New", "gata"), "fan/new", None),
        ("new", tactic("New") + "played-by: gata\n", "fan/new", None),
        ("dodge", "extends: core/dodge\nafterwards: deck\n", "core/dodge", "core/dodge-before"),
        ("swerve", "extends: core/swerve\nafterwards: deck\n", "core/swerve", "core/swerve-before"),
    ],
)
def test_a_tactic_is_the_only_change_from_its_control(file, text, id, replaced):
    main, control = arms_of(fan_pack({f"tactics/{file}.yaml": text}, fox=None))
    for tested_pair, usual_pair in zip(pairs_of(main), pairs_of(control), strict=True):
        for side, (tested, usual) in enumerate(zip(tested_pair, usual_pair, strict=True)):
            assert (cast(tested), tested.seed) == (cast(usual), usual.seed)
            now, before = decks(tested, main), decks(usual, control)
            assert now[1 - side] == before[1 - side]
            assert id not in now[1 - side]
            ((new, old),) = [(a, b) for a, b in zip(now[side], before[side], strict=True) if a != b]
            assert new == id
            assert replaced in (None, old)
            assert "gata" not in text or "core/gata" in cast(tested)[side]
    assert not replaced or control.library.tactics[replaced].afterwards == "discards"
