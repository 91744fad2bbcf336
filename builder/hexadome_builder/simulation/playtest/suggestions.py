"""Looks for the smallest changes that make a character fair: `suggestions_for`.

The power profile picks among the changes, which is quick. Games that had no part in the picking
then have to confirm each.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from hexadome_builder.common.translatable import Translatable
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.games.mechanics import fingerprint
from hexadome_builder.simulation.games.published import with_items
from hexadome_builder.simulation.playtest.best_settings import at_their_best, played
from hexadome_builder.simulation.playtest.evidence import profile_in, tactics_in
from hexadome_builder.simulation.playtest.metrics import Json, rate_of
from hexadome_builder.simulation.playtest.options import Listener
from hexadome_builder.simulation.playtest.playing import once_judged, play_trials
from hexadome_builder.simulation.playtest.results import Results
from hexadome_builder.simulation.playtest.trials import Arm
from hexadome_builder.simulation.playtest.tweaks import Card, Path, Tweak, is_sound, tweaks_of
from hexadome_builder.simulation.playtest.verdicts import AtItsBest, judge
from hexadome_builder.simulation.power.measures import BY_KEY
from hexadome_builder.simulation.power.profile import PowerProfile
from hexadome_engine.model.cards import Character

_ROUNDS, _TRIED_IN_A_ROUND = 3, 3
_BEAM, _LARGEST = 4, 12
_FRESH_PAIRS = 10**9
"""Each round's pairs start so much further on, where no playtest reaches."""
_WINS_A_POINT = 0.004
"""The rough gain in win rate from a point of the profile's `overall`. It only steers the search."""
_WELL_INSIDE = 0.03


class Suggestions(NamedTuple):
    tried: list[Json]
    """Each with its `changes` and `verdict`; the fair ones first."""
    stopped: str | None = None


class _Version(NamedTuple):
    arm: Arm
    changes: Mapping[tuple[str, Path], Tweak]
    profile: PowerProfile

    def with_tweak(self, tweak: Tweak) -> "_Version":
        place = tweak.card.id, tweak.path
        if earlier := self.changes.get(place):
            tweak = tweak._replace(old=earlier.old)
        arm = replace(self.arm, library=with_items(self.arm.library, [tweak.card]))
        return _Version(arm, {**self.changes, place: tweak}, profile_in(arm, arm.lineup.guests[0]))

    def cards(self) -> list[Card]:
        return [self.profile.character, *tactics_in(self.arm, self.profile.character.id)]


def suggestions_for(
    results: Results, character: Character, progress: Listener = lambda _: None
) -> Suggestions:
    """`results` are of a playtest that tested the character. A fair one gets none."""
    assert results.baseline
    baseline, options, id = results.baseline, results.options, character.id
    place = next(each.trial for each in results.plan.subjects if each.item is character)
    evidence = results.evidence(place, id)
    direction = judge(evidence, baseline).direction
    if not (direction and evidence.wins) or evidence.unscripted or baseline.is_rough:
        return Suggestions([])
    (arm,) = results.plan.environment.arms_for(character)
    start, tried = _Version(arm, {}, evidence.profile), list[Json]()
    low, high = baseline.fair_range

    def shift_after(wins: float) -> float:
        """The change in `overall` that should bring this win rate well inside the range."""
        past = wins - high if direction > 0 else low - wins
        return max(0.0, past + _WELL_INSIDE) / _WINS_A_POINT

    # If something stands out, mending just that is tried first.
    stands_out = any(finding.excess for finding in evidence.profile.findings)
    needed, seen = 0.0 if stands_out else shift_after(evidence.wins.value), set[tuple[str, ...]]()
    pairs = results.plan.trials[place].pairs if options.games else options.usual_games // 2
    for number in range(1, _ROUNDS + 1):
        versions = _smallest(start, direction, needed, seen)
        if not versions:
            break
        seen.update(map(_key, versions))
        usual = replace(results.plan.trials[place], first=number * _FRESH_PAIRS, pairs=pairs)
        arms = (replace(v.arm, about=(f"Version {n}",)) for n, v in enumerate(versions, 1))
        trials = [replace(usual, arms=(each,)) for each in arms]
        note = Translatable("Trying changes to {name}, in fresh games.", name=name_of(character))
        outcome = play_trials(trials, options, progress, note, once_judged(baseline))
        runs = zip(trials, outcome.tallies, strict=True)
        each_played = {str(n): played(trial, tally) for n, (trial, (tally,)) in enumerate(runs)}
        bests, stopped, still = dict[str, AtItsBest](), outcome.stopped, []
        if evidence.best and not stopped:
            bests, stopped = at_their_best(each_played, baseline, options, progress)
        for version, (key, (_, tally, found)) in zip(versions, each_played.items(), strict=True):
            found = found._replace(best=bests.get(key))
            judgement = judge(found, baseline)
            figures = rate_of(tally.scores[id, "overall"]) | {"verdict": judgement.verdict}
            tried.append({"changes": list(_changes(version)), **figures})
            if judgement.direction == direction and found.wins:
                still.append(_moved(start, version, direction) + shift_after(found.wins.value))
        if stopped or any(each["verdict"] == "fair" for each in tried):
            return Suggestions(sorted(tried, key=lambda e: e["verdict"] != "fair"), stopped)
        needed = max(needed, min(still, default=needed))
    return Suggestions(tried)


def _smallest(
    start: _Version, direction: int, needed: float, tried: set[tuple[str, ...]]
) -> list[_Version]:
    """A beam search, by the size of the change, for versions in which nothing stands out."""
    edition = start.arm.library.editions[start.arm.lineup.edition]

    # What stood out has to come back among the published characters, and not just near them.
    outside = [each.about for each in start.profile.findings if each.kind == "measure"]

    def distance(version: _Version) -> float:
        short = max(0.0, needed - _moved(start, version, direction)) / BY_KEY["overall"].gap
        return short + sum(map(version.profile.excess, outside)) + _excess(version, outside)

    def rank(version: _Version) -> tuple[float, float]:
        return distance(version), abs(version.profile.values["overall"] - 100)

    by_size, found, seen = defaultdict[int, list[_Version]](list), list[_Version](), {_key(start)}
    by_size[0].append(start)
    for size in range(_LARGEST + 1):
        versions = sorted(by_size[size], key=rank)
        fits = [v for v in versions if not distance(v) and size and _key(v) not in tried]
        if found or len(fits) >= _TRIED_IN_A_ROUND:
            return _varied([*found, *fits])
        found = fits
        for version in [each for each in versions if each not in fits][:_BEAM]:
            tweaks = (tweak for card in version.cards() for tweak in tweaks_of(card, edition))
            for tweak in (each for each in tweaks if is_sound(each.card)):
                changed = version.with_tweak(tweak)
                gains = _moved(version, changed, direction) > 0 and not distance(version)
                if _key(changed) not in seen and (gains or distance(changed) < distance(version)):
                    seen.add(_key(changed))
                    by_size[size + tweak.size].append(changed)
    return _varied(found)


def _excess(version: _Version, counted: Sequence[str]) -> float:
    return sum(each.excess for each in version.profile.findings if each.about not in counted)


def _varied(versions: Sequence[_Version]) -> list[_Version]:
    """Leaves out any that changes all the fields that an earlier one does."""
    kept: list[_Version] = []
    for version in versions:
        if not any(each.changes.keys() <= version.changes.keys() for each in kept):
            kept.append(version)
    return kept[:_TRIED_IN_A_ROUND]


def _moved(start: _Version, version: _Version, direction: int) -> float:
    return direction * (start.profile.values["overall"] - version.profile.values["overall"])


def _key(version: _Version) -> tuple[str, ...]:
    return tuple(map(fingerprint, version.cards()))


def _changes(version: _Version) -> Iterator[Json]:
    for (id, path), tweak in version.changes.items():
        if tweak.old != tweak.new:
            values = {"label": tweak.label, "old": tweak.old, "new": tweak.new}
            yield {"item": id, "field_path": list(path), **values}
