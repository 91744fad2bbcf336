"""A character's verdict and its reason, from its win rate, its deeds in play and its power profile.

The win rate is set against the published range. What the profile and the deeds say moves the bar:
the more they speak for `strong`, the fewer wins it takes, and likewise for `weak`.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from hexadome_builder.common.translatable import Translatable, in_a_row
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.playtest.baseline import Baseline
from hexadome_builder.simulation.playtest.estimates import Estimate, Verdict, verdict
from hexadome_builder.simulation.playtest.metrics import Json, named, rounded
from hexadome_builder.simulation.playtest.remarks import percent, span
from hexadome_builder.simulation.power.measures import TO_LOWER, TO_RAISE
from hexadome_builder.simulation.power.profile import CONDEMNS, PowerProfile
from hexadome_engine.model.cards import Character
from hexadome_engine.model.scenarios import Scenario

_BARS = (0.0, 0.15, 0.3, 0.8)
"""How far an end of the range moves inwards, as a share of it, by the weight of the evidence."""
_BEYOND = 0.15
"""How far outside the published span an average must lie, as a share of that span."""
_STANDARD_ERRORS = 2.5
_AN_END = 0.25
"""The share of the range that counts as its weak or its strong end."""
_PLAY_MORE = Translatable("Play more games.")
_WINS_HIDE_IT = Translatable(
    "Its win rate alone would not show this: one character moves that little, and bots miss things"
    " that people see."
)


class _Deed(NamedTuple):
    sign: int
    """1 if more of it is better."""
    variance: float
    """Of one game's count, as a multiple of its mean."""
    more: str
    less: str = ""


_DEEDS = {
    "damage_dealt": _Deed(1, 3, Translatable("deals more damage")),
    "frags": _Deed(1, 1, Translatable("makes more frags")),
    "scoring_rounds": _Deed(
        1, 1, Translatable("scores in more rounds"), Translatable("scores in fewer rounds")
    ),
    "fragged": _Deed(
        -1, 1, Translatable("is fragged more often"), Translatable("is fragged less often")
    ),
}


class AtItsBest(NamedTuple):
    scenario: Scenario
    partner: Character
    wins: Estimate
    """Less what the partner adds to any side."""

    def as_json(self) -> Json:
        wins = self.wins
        figures: Json = {"games": wins.games, "win_rate": rounded(wins.value)}
        figures |= {"interval": [rounded(wins.low), rounded(wins.high)]}
        return {"scenario": named(self.scenario), "partner": named(self.partner), **figures}


class Evidence(NamedTuple):
    profile: PowerProfile
    wins: Estimate | None
    averages: Mapping[str, float]
    unused: Sequence[str] = ()
    """The names of its abilities and tactics that no game saw."""
    unscripted: Sequence[str] = ()
    best: AtItsBest | None = None


class Judgement(NamedTuple):
    verdict: Verdict
    reason: str
    grounds: list[str]
    """What else bears on it, a sentence each."""
    advice: list[str]
    direction: int
    """1 if it should be made weaker, and -1 if stronger."""
    is_settled: bool
    """Whether more games would be unlikely to change the verdict."""
    is_best_settled: bool = True
    """Likewise, for more games in its best setting."""


class _Ground(NamedTuple):
    weight: int
    sentence: str
    advice: str = ""


def judge(evidence: Evidence, baseline: Baseline) -> Judgement:
    profile, wins = evidence.profile, evidence.wins
    deeds = list(_deeds(evidence, baseline))
    # Damage and frags go together, so the deeds count once.
    lean = _within(CONDEMNS, profile.lean + _within(1, sum(deed.weight for deed in deeds)))
    low, high = baseline.fair_range
    shift = _BARS[abs(lean)] * (high - low)
    bars = low + shift * (lean < 0), high - shift * (lean > 0)
    side = verdict(wins, *bars) if wins else "unsure"
    at_best, is_best_settled, setting = _in_its_setting(evidence.best, side, baseline)
    side, overall = at_best or side, side
    sign = {"strong": 1, "weak": -1}.get(side, 0)
    outliers = [each for each in profile.findings if each.kind != "nearest"]
    is_disputed = sign * profile.lean == -CONDEMNS or (not sign and bool(outliers or abs(lean) > 1))
    direction = _within(1, lean or sum(each.weight for each in outliers)) if is_disputed else sign

    found = [
        _Ground(each.weight, Translatable("It {does}.", does=each.text), each.advice)
        for each in profile.findings
    ]
    grounds = sorted([*found, *deeds], key=lambda each: -each.weight * direction)
    tries = [each.advice for each in grounds if each.advice and each.weight * direction > 0]
    advice = [Translatable("{tip:capital}.", tip=each) for each in tries]
    sentences = [*(each.sentence for each in grounds), *filter(None, [setting])]
    gaps = list(_gaps(evidence))

    def ruling(word: Verdict, reason: str, tips: Sequence[str], settled: bool) -> Judgement:
        name = profile.nearest and name_of(profile.nearest)
        like = Translatable("It plays most like {name}.", name=name) if name else ""
        rest = [each for each in (*sentences, *(gap for gap, _ in gaps)) if each not in reason]
        reason, advice = in_a_row((reason, like)), [*dict.fromkeys(tips)]
        return Judgement(word, reason, rest, advice, direction, settled, is_best_settled)

    if wins is None:
        reason = Translatable("None of its games was played to the end.")
        return ruling("unsure", reason, advice, False)
    if side == "unsure":
        leaning = "strong" if wins.value > bars[1] else "weak" if wins.value < bars[0] else "fair"
        leaning = "strong" if lean == CONDEMNS else "weak" if lean == -CONDEMNS else leaning
        reason = Translatable(
            "Too few games were played to tell. So far it leans {way}.", way=Translatable(leaning)
        )
        return ruling("unsure", reason, [_PLAY_MORE, *advice], False)
    if is_disputed:
        games = Translatable(
            "But in bots’ games it wins {wins}, which doesn’t bear that out.",
            wins=percent(wins.value),
        )
        tip = Translatable("Try it at the table, since bots may not make the most of it.")
        return ruling("unsure", in_a_row((sentences[0], games)), [tip, *advice], True)
    if sign and side != overall:
        return ruling(side, setting, advice or [_general(profile, sign)], True)
    if sign:
        is_outside = wins.value > high if sign > 0 else wins.value < low
        if not is_outside:
            sentences.append(_WINS_HIDE_IT)
        if abs(profile.lean) == CONDEMNS or not is_outside:
            return ruling(side, sentences[0], advice or [_general(profile, sign)], True)
        reason = Translatable(
            "It wins more often than the published characters: {wins}, against {theirs}."
            if sign > 0
            else "It wins less often than the published characters: {wins}, against {theirs}.",
            wins=percent(wins.value),
            theirs=span((low, high)),
        )
        return ruling(side, reason, advice or [_general(profile, sign)], True)
    if gaps:
        reason = Translatable(
            "It wins about as often as the published characters, but that is not all of it."
        )
        tips = [tip for _, tip in gaps]
        return ruling("unsure", in_a_row((reason, gaps[0][0])), tips, bool(evidence.unscripted))
    if baseline.is_rough:
        reason = Translatable(
            "The published characters have played too few games to call anything fair."
        )
        return ruling("unsure", reason, [_PLAY_MORE], True)
    if overall == "weak":
        return ruling("fair", in_a_row((Translatable("It is a specialist."), setting)), [], True)
    return ruling(
        "fair", _why_fair((wins.value - low) / (high - low) if high > low else 0.5), [], True
    )


def _why_fair(place: float) -> str:
    """`place` is from 0, at the weak end of the range, to 1."""
    peers = Translatable(
        "the weaker published characters"
        if place < _AN_END
        else "the stronger published characters"
        if place > 1 - _AN_END
        else "the published characters"
    )
    return Translatable(
        "It wins about as often as {peers}, and none of its powers is far from theirs.", peers=peers
    )


def _in_its_setting(
    best: AtItsBest | None, overall: Verdict, baseline: Baseline
) -> tuple[Verdict | None, bool, str]:
    """The verdict that it gets instead, whether more games would tell more, and a sentence."""
    if not (best and baseline.best_bars):
        return None, True, ""
    middle, highest = baseline.best_bars
    sentence = Translatable(
        "At its best, in {scenario} beside {partner}, it wins {wins}, where published characters"
        " win about {middle} at theirs, and at most {highest}.",
        scenario=name_of(best.scenario),
        partner=name_of(best.partner),
        wins=percent(best.wins.value),
        middle=percent(middle),
        highest=percent(highest),
    )
    # Only one who is weak elsewhere has to show that it is as good as the others here.
    found = verdict(best.wins, middle if overall == "weak" else 0.0, highest)
    changes = found == "strong" or (found == "fair" and overall == "weak")
    return found if changes else None, found != "unsure", sentence


def _within(limit: int, number: int) -> int:
    return max(-limit, min(limit, number))


def _deeds(evidence: Evidence, baseline: Baseline) -> Iterator[_Ground]:
    if not evidence.wins or baseline.is_rough:
        return
    for name, deed in _DEEDS.items():
        value = evidence.averages[name]
        values = [each["averages"][name] for each in baseline.characters.values()]
        low, high = min(values), max(values)
        for way, end, words in ((1, high, deed.more), (-1, low, deed.less)):
            luck = _STANDARD_ERRORS * sqrt(deed.variance * end / evidence.wins.games)
            if words and way * (value - end) > max(luck, _BEYOND * (high - low)):
                sentence = Translatable(
                    "In play it {does} than any published character: {value} a game,"
                    " against {theirs}.",
                    does=words,
                    value=f"{value:.1f}",
                    theirs=f"{low:.1f}–{high:.1f}",
                )
                yield _Ground(way * deed.sign, sentence)


def _gaps(evidence: Evidence) -> Iterator[tuple[str, str]]:
    """What the games leave out, with what to do about it."""
    if names := [f"“{name}”" for name in evidence.unscripted]:
        yield (
            Translatable(
                "The games leave out what is unscripted: {names}.", names=_joined(names, "and")
            ),
            Translatable("Write what is unscripted as steps, or judge it at the table."),
        )
    if names := [f"“{name}”" for name in evidence.unused]:
        yield (
            Translatable("No game saw {names} used.", names=_joined(names, "or")),
            Translatable(
                "Make what went unused cheaper or easier to use, or judge it at the table."
            ),
        )


def _joined(names: Sequence[str], joint: str) -> str:
    return in_a_row((", ".join(names[:-1]), Translatable(joint) if names[1:] else "", names[-1]))


def _general(profile: PowerProfile, sign: int) -> str:
    """Advice for the measure in which it lies furthest that way among the published characters."""
    tips = TO_LOWER if sign > 0 else TO_RAISE

    def standing(key: str) -> int:
        own = profile.values[key]
        return sum(sign * (own - each[key]) > 0 for each in profile.published.values())

    return Translatable("{tip:capital}.", tip=Translatable(tips[max(tips, key=standing)]))
