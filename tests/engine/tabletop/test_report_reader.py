"""Illegal lists and impossible reports. `«»` marks what the error must point at."""

import re

import pytest

from builder.scoring.reporter import ana, bo, read, turn, turns

COORDINATE = "by: ana, uses: «tactical-coordination»"
LIGHT = "by: ana, uses: combustion, marker: 1"
MISFIRE = "by: ana, uses: «combustion», marker: 1"
FRONT = "mission: front-line\n"
CYS = "tyrant, herald, brood-1, brood-2, brood-3, mites, brutes, beasts, hatchling"
CY_IS_GONE = f"by: bo, destroys: [{CYS}]"
DI_IS_LEFT_ONE = "by: bo, destroys: [oracle, champion, bikers, chariot, gunship, colossus, strider]"
RELIC = "{red: {ana: {army: {marshal: {relic: Sun Blade}}}, bo: {%s army: {seer: {relic: %s}}}}}"


def sized(own, partners):
    """Armies of exactly so many points, with a limit of 1000."""
    picks = ["recon, reaper", "butcher, headhunter"] * 2
    a, b, c, d = (
        f"{name}: {{faction: x, secondaries: [{picked}],"
        f" army: «{{{name}1: {{points: {points}, wounds: 4, warlord: true}}}}»}}"
        for name, picked, points in zip("abcd", picks, (own, partners, 9, 9), strict=True)
    )
    sides = f"{{red: null, blue: null, x: {{{a}, {b}}}, y: {{{c}, {d}}}}}"
    return f"limits: {{points: 1000, power: null}}\nfirst: null\nsides: {sides}"


FAULTS = {
    "illegal-army": [
        (ana("army: «{walker: {power: 67}}»"), "103 power. The limit is 100, and `bo` can lend 2"),
        (sized(1021, 900), "1021 points. The limit is 1000, and `b` can lend 20 at most"),
        (sized(1011, 990), "can lend 10 at most"),
        (sized(1001, 1000), "has none to lend"),
        ("«limits»: {power: null}", "how large an army can be"),
        (ana("army: {«walker»: {power: null}}"), "doesn't give its own"),
        (
            bo("army: {«guards 4»: {power: 1, models: 1}}"),
            "4 units of `guards`, and the limit is 3",
        ),
        (bo("army: {«vets»: {power: 1, models: 1, datasheet: GUARDS}}"), "4 units of `guards`"),
        (
            "sides: {red: {ana: {army: {marshal: {named: true}}},"
            " bo: {army: {«marshal-2»: {power: 1, models: 1}}}}}",
            "named character, whom `ana` already has",
        ),
        (f"sides: {RELIC % ('', '«sun-blade»')}", "both partners play `Wardens`"),
        (ana("army: {marshal: {relic: x}, walker: {relic: «X»}}"), "`marshal` already has `X`"),
        (ana("army: {marshal: {relic: Épée}, walker: {relic: «epee»}}"), "already has `epee`"),
        (ana("army: «{marshal: {warlord: false}}»"), "has no warlord"),
        (ana("army: {walker: {warlord: «true»}}"), "already has a warlord"),
    ],
    "illegal-pick": [
        (ana("secondaries: «[recon]»"), "Each player picks 2, and `ana` has 1"),
        (ana("secondaries: «[recon, reaper, butcher]»"), "has 3"),
        (ana("secondaries: [recon, «recon»]"), "`ana` has already picked `recon`"),
        (bo("secondaries: [recon, «headhunter»]"), "`ana` has already picked `headhunter`"),
        (ana("secondaries: [recon, «hold-and-destroy»]"), "is a primary"),
        (ana("secondaries: [recon, «kingslayer»]"), "Somebody has to be named"),
        (ana("secondaries: [recon, «reaper: mites»]"), "Nobody is named"),
        (ana("secondaries: [recon, «reaper: mites»]"), "Write just `reaper`"),
        (ana("secondaries: [recon, «kingslayer»]"), "Write `kingslayer: [UNIT]`. Pick among"),
        (ana("secondaries: [recon, «kingslayer: mites»]"), "`mites` can't be named"),
        (ana("secondaries: [recon, «kingslayer: seer»]"), "`seer` can't be named"),
        (ana("secondaries: [recon, «kingslayer: [tyrant, herald]»]"), "takes 1 at most"),
        (ana("secondaries: [recon, «marked-for-death: champion»]"), "can't be named"),
        (ana("secondaries: [recon, «priority-threats: [tyrant, beasts]»]"), "different trait"),
        (ana("secondaries: [recon, «engineers: bunker»]"), "can't be named"),
        (ana("secondaries: [recon, «engineers: rangers-1»]"), "can't be named"),
    ],
    "unknown-reference": [
        (ana("secondaries: [recon, «kingslayer: tyrent»]"), "Did you mean `tyrant`?"),
        (turns('destroys: «"mites, brutes"»'), "in brackets: `[mites, brutes]`"),
        ("first: «rde»", "no side `rde`"),
        (turns("destroys: [Mïtés, «brutez»]"), "Did you mean `brutes`?"),
        (turns(side="«green»"), "no side `green`"),
        (turns("by: «anna», destroys: mites"), "Did you mean `ana`?"),
        (turns("by: ana, destroys: [mites, «brute»]"), "Did you mean `brutes`?"),
        (turns("by: «walker», spends: 1"), "no player `walker`"),
        (turns(more="at: {«saper»: centre}"), "Did you mean `sappers`?"),
        (turns(more="holds: {«ana»: [1]}"), "no side `ana`"),
        (turns(more="attacked: [«saper»]"), "no unit"),
        ("expect: {points: {«green»: 1}}", "no side"),
    ],
    "bad-report": [
        (ana("army: {«walker»: {wounds: null}}"), "neither its `models` nor its `wounds`"),
        ("sides: {«red»: {bo: null}}", "has 1 player"),
        (bo("army: {«Guards 1»: {power: 1, models: 1}}"), "already the name"),
        (bo("army: {«ana»: {power: 1, models: 1}}"), "already the name"),
        ("first: null\n«turns»:" + turn() + turn(side="blue"), "which side has the first turn"),
        (turns(round="«5»"), "no round 5"),
        (turns() + turn(side="«red»"), "written twice"),
        (turns(side="blue") + turn(side="«red»"), "comes after a later turn"),
        (turns(round=4) + "\nstone: «3»", "{round: 4, side: blue}"),
        ("turns:\n  - {round: 1, side: red, events: [«{by: ana}»]}", "Nothing says what happens"),
        (turns("hits: mites, wounds: 1, heals: «mites»"), "both `hits` and `heals`"),
        (turns("by: ana, hits: «mites»"), "`wounds` or `models` is needed"),
        (turns("by: «ana», flees: mites"), "`by` doesn't go with `flees`"),
        (turns("spends: «1»"), "`by` is needed"),
        (turns("splits: mites, into: «more»"), "Each part's models"),
        (turns("splits: mites, into: «{mites: 2, more: 2}»"), "`mites` is taken"),
        (turns("by: ana, uses: tactical-coordination, marker: «1»"), "`marker` doesn't go"),
        (FRONT + turns("by: ana, uses: «combustion»"), "which marker"),
        ("expect: {scores: {ana: {reaper: «0»}}}", "doesn't have `reaper`"),
    ],
    "impossible-event": [
        (turns("by: ana, hits: «tank», wounds: 1"), "on the same side as `ana`"),
        (turns("by: walker, destroys: «sappers»"), "on the same side as `walker`"),
        (turns("destroys: mites", "by: ana, hits: «mites», wounds: 1"), "already been destroyed"),
        (turns("destroys: walker", "by: «walker», destroys: mites"), "already been destroyed"),
        (turns("hits: mites, wounds: 5", "hits: mites, wounds: «8»"), "only 7 wounds left"),
        (turns("hits: mites, wounds: 5", "flees: mites, models: «4»"), "only 3 models left"),
        (turns("hits: mites, wounds: 5, models: «2»"), "cost `mites` 1 model."),
        (turns("hits: mites, wounds: 5", "heals: mites, wounds: «3»"), "has lost 2 wounds"),
        (turns("destroys: herald", "heals: «herald», wounds: 1"), "{returns: herald}"),
        (turns("hits: mites, wounds: 5", "returns: mites, models: «2»"), "has lost 1 model,"),
        (turns("destroys: herald", "returns: herald, wounds: «5»"), "4 wounds at most"),
        (turns("splits: mites, into: «{a: 2, b: 3}»"), "has 4 models to share"),
        (turns("splits: mites, into: «{a: 4, b: 0}»"), "has 4 models to share"),
        (turns("splits: mites, into: {a: 2, b: 2}", "flees: «mites»"), "is now `a` and `b`"),
        (turns("merges: «[mites, mites]», into: a"), "two or more different"),
        (turns("merges: «[mites, brutes]», into: a"), "same wounds and traits"),
        (turns("merges: «[guards-1, rangers-1]», into: a"), "one player's"),
        (turns("by: ana, claims: «reaper»"), "not a secondary of `ana`"),
        (turns("by: ana, claims: «headhunter»"), "no point of `headhunter` waiting"),
        (turns("by: ana, destroys: mites, for: «headhunter»"), "can't score for `headhunter`"),
        (
            ana("secondaries: [bounty-hunter, headhunter]")
            + turns("by: ana, hits: tyrant, wounds: 6", "destroys: tyrant, for: «headhunter»"),
            "already scored for `bounty-hunter`",
        ),
        (FRONT + turns(LIGHT, "burns: mites, marker: «2», wounds: 1"), "not alight"),
        (FRONT + turns(LIGHT) + turn("burns: mites, marker: «1», wounds: 1", round=2), "alight"),
        (FRONT + turns(LIGHT, "burns: mites, marker: 1, wounds: «4»"), "3 wounds at most"),
        (FRONT + turns("fades: «vapours»"), "from the second"),
        (FRONT + turns("fades: vapours", "fades: «vapours»", round=2), "already ended"),
        (turns("fades: «supervision»", round=2), "No rule of this mission"),
        (turns("destroys: walker", more="at: {«walker»: centre}"), "already been destroyed"),
    ],
    "impossible-position": [
        (turns(more="at: {walker: «marker-6»}"), "no marker 6: the mission has 5"),
        (turns(more="at: {«walker»: [enemy-zone, own-zone]}"), "wholly in one zone"),
        ("deployment: {holds: {red: [1, «0»]}}", "no marker 0"),
        (turns(more="holds: {red: [1], blue: [2, «1»]}"), "Both sides hold marker 1"),
        (turns(CY_IS_GONE, DI_IS_LEFT_ONE, more="holds: {«blue»: [1, 2]}"), "only 1 model left"),
        (
            turns(CY_IS_GONE, DI_IS_LEFT_ONE, "destroys: corsair", more="holds: {«blue»: [1]}"),
            "nobody left",
        ),
    ],
    "command-points": [
        (turns("by: ana, spends: 2", "by: ana, spends: «2»"), "has 1 command point left"),
        (turns("by: ana, spends: 3", "by: bo, destroys: herald", COORDINATE), "has 0 command"),
        (turns("by: ana, spends: 1, refunds: {ana: «1»}"), "no ability"),
        (turns("by: di, spends: 1, refunds: {cy: «1»}"), "only for their own spending"),
        (turns("by: ana, spends: 1, refunds: {bo: «2»}"), "can't be 2 when 1 was spent"),
    ],
    "unusable-stratagem": [
        (turns(MISFIRE), "`control-nexus` has no stratagem `combustion`"),
        (turns(COORDINATE), "none to borrow"),
        (turns("by: ana, destroys: herald", COORDINATE), "none to borrow"),
        (turns("by: bo, destroys: [oracle, herald]", COORDINATE), "none to borrow"),
        (turns("by: bo, destroys: herald") + turn(COORDINATE, side="blue"), "none to borrow"),
        (turns("by: bo, destroys: mites", COORDINATE), "of no use"),
        (turns(f"{COORDINATE}, at: turn-end"), "nothing more"),
        (FRONT + turns(MISFIRE, side="blue"), "own turn"),
        (FRONT + turns(LIGHT, MISFIRE), "already been lit"),
        (FRONT + turns("fades: vapours", MISFIRE, round=2), "`vapours` has ended"),
        (
            FRONT + turns(CY_IS_GONE) + turn(MISFIRE.replace("ana", "cy"), side="blue"),
            "no model left",
        ),
    ],
    "example-outcome": [
        ("expect: {points: {red: «1»}}", "expected 1, got 0"),
        ("expect: {stone: {red: «6»}}", "expected 6, got 0"),
        ("expect: {command-points: {ana: «2»}}", "expected 2, got 3"),
        ("expect: {scores: {ana: {headhunter: «1»}}}", "`headhunter`: expected 1, got 0"),
        ("expect: {winner: «draw»}", "expected draw, got undecided"),
    ],
}


def unmarked(text):
    return re.sub("[«»]", "", text)


@pytest.mark.parametrize(
    ("code", "text", "said"),
    [pytest.param(c, t, said, id=said) for c, cases in FAULTS.items() for t, said in cases],
)
def test_a_fault_is_located_and_explained(code, text, said):
    game, (found,) = read(unmarked(text))
    assert (found.code, game is None) == (code, code != "example-outcome" and "expect" not in text)
    assert said in f"{found.message} {found.help}"
    before = f"extends: armies\n{text}".partition("«")[0].split("\n")
    assert (found.span.line, found.span.column) == (len(before), len(before[-1]) + 1)


@pytest.mark.parametrize(
    "text",
    [
        unmarked(sized(1020, 980)),
        unmarked(sized(980, 1020)),
        ana("army: {walker: {power: 66}}"),
        "limits: {exempt: [Guards]}\n" + bo("army: {guards-4: {power: 1, models: 1}}"),
        "sides: {blue: {cy: {army: {guards-4: {power: 1, models: 1}}}}}",
        bo("army: {corsair-2: {power: 1, models: 1, named: true}}"),
        f"sides: {RELIC % ('faction: Reavers,', 'Sun Blade')}",
        turns(more='at: {tank: Marker 2}, holds: {red: [marker-2], blue: "1, 3"}'),
        turns("by: ANA, destroys: Brood 1", side="Red"),
        turns(
            "by: cy, spends: 3, refunds: {cy: 1, bo: 1}", "by: cy, gains: 1", "by: cy, spends: 2"
        ),
    ],
)
def test_what_is_just_legal_passes(text):
    assert read(text)[1] == []


def test_after_a_fault_only_slips_that_cannot_follow_from_it_are_told():
    events = (
        "destroys: mits",
        "returns: mites",
        "flees: brute",
        "splits: x, into: {a: 1}",
        "flees: a",
    )
    assert [each.message for each in read(turns(*events))[1]] == [
        f"There is no unit `{name}`." for name in ("mits", "brute", "x")
    ]
