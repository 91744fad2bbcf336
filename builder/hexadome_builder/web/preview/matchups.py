"""Each attack of a character against every published defender.

The odds of the dice alone show at once. A background job then adds switches and skills.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, partial

from hexadome_builder.checks.base.pack_index import sides_of
from hexadome_builder.common import defaults
from hexadome_builder.common.cache import digest
from hexadome_builder.packs import LoadedPack
from hexadome_builder.web.preview.background import Job, Send
from hexadome_builder.web.preview.published import dice_odds, published, with_published
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import Text
from hexadome_engine.effects.abilities import Ability, Action
from hexadome_engine.model.cards import Character, Profile
from hexadome_engine.model.library import Library
from hexadome_engine.odds.roll_setup import Fighter, RollSetup
from hexadome_engine.odds.search import card_odds
from hexadome_engine.odds.weights import Distribution, OddsError, mean

_KINDS_IN_A_ROLL = ("dice", "states", "minions", "terrain", "actions", "editions")
_MOST_REMEMBERED = 200
_SURPRISING = Fraction(1, 10)
"""A difference in average damage that a reader would want explained."""


@dataclass(frozen=True)
class Outcome:
    dealt: Distribution
    taken: Distribution
    frag: Fraction
    is_exact: bool = False
    """Whether switches and skills are counted."""
    why_inexact: str = ""
    """Why switches and skills can't be counted, if so."""
    because: tuple[Text, ...] = ()
    """The names of the defender's skills that make it differ from the dice alone."""


@dataclass(frozen=True)
class Table:
    side: Profile
    attack: Action
    rows: Sequence[tuple[Profile, Outcome]]
    has_unscripted: bool


@dataclass(frozen=True)
class Odds:
    tables: Sequence[Table]
    left: int
    """Rows that are still being counted."""


class Matchups:
    def __init__(self, notify: Callable[[], None]) -> None:
        self._notify = notify
        self._lock = threading.Lock()
        self._counted: dict[str, list[Outcome | str]] = {}
        """Outcomes in the order of the trials, by a digest of all that affects the rolls."""
        self._jobs: dict[str, tuple[str, Job]] = {}
        """By character."""
        self._is_closed = False

    def of(self, character: Character, pack: LoadedPack) -> Odds:
        library, rules = _setting(pack)
        plain = replace(character, name=Text({}), flavor=None, art=None, colour=None, number=None)
        key = digest(ascii((plain, rules)).encode())
        trials = list(_trials(character, library))
        with self._lock:
            counted = self._counted.setdefault(key, [])
            if len(counted) < len(trials) and not self._is_closed:
                self._count(character.id, key, trials)
            counted = list(counted)
        rows: dict[tuple[bool, Action], list[tuple[Profile, Outcome]]] = {}
        for at, trial in enumerate(trials):
            found = counted[at] if at < len(counted) else ""
            outcome = found if isinstance(found, Outcome) else _dice_only(trial, found)
            assert trial.action
            row = _profile(trial.other), outcome
            rows.setdefault((trial.active.flipped, trial.action), []).append(row)
        tables = []
        for (flipped, attack), its_rows in rows.items():
            side = sides_of(character)[flipped]
            parts = (p for r in (attack, *side.switches, *side.skills.values()) for p in walk(r))
            prose = any(isinstance(part, Ability) and part.unscripted for part in parts)
            tables.append(Table(side, attack, its_rows, prose))
        return Odds(tables, len(trials) - len(counted))

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            jobs = [job for _, job in self._jobs.values()]
        for job in jobs:
            job.close()

    def _count(self, id: str, key: str, trials: Sequence[RollSetup]) -> None:
        """One job at a time. It takes up where an earlier one was stopped."""
        if id in self._jobs and self._jobs[id][0] != key:
            self._jobs[id][1].stop()
        if self._jobs:
            return
        for oldest in [each for each in self._counted if each != key][:-_MOST_REMEMBERED]:
            del self._counted[oldest]
        counted = self._counted[key]
        receive = partial(self._keep, counted)
        ended = partial(self._end, id, counted, len(trials))
        self._jobs[id] = key, Job(_count_all, (trials[len(counted) :],), receive, ended, 0.3)

    def _keep(self, counted: list[Outcome | str], outcome: Outcome | str) -> None:
        counted.append(outcome)
        self._notify()

    def _end(self, id: str, counted: list[Outcome | str], total: int, failure: str) -> None:
        with self._lock:
            if failure:
                counted += [f"The count failed: {failure}"] * (total - len(counted))
            del self._jobs[id]
        self._notify()


@lru_cache(maxsize=4)
def _setting(pack: LoadedPack) -> tuple[Library, str]:
    rules = [list(pack.library.of_kind(kind).values()) for kind in _KINDS_IN_A_ROLL]
    return with_published(pack.library), digest(ascii(rules).encode())


def _trials(character: Character, library: Library) -> Iterator[RollSetup]:
    edition = library.editions[defaults.RULES]
    defenders = [
        Fighter(each, bool(flipped))
        for each in published().characters.values()
        for flipped, _ in enumerate(sides_of(each))
    ]
    for flipped, side in enumerate(sides_of(character)):
        for attack in side.attacks.values():
            attacker = Fighter(character, bool(flipped))
            trials = [RollSetup(library, edition, attacker, each, attack) for each in defenders]
            # By the dice alone, so that rows keep their places as the exact figures come in.
            if attack.dice:
                yield from sorted(trials, key=lambda trial: -mean(_dice_only(trial, "").dealt))


def _profile(fighter: Fighter) -> Profile:
    assert isinstance(fighter.card, Character)
    return sides_of(fighter.card)[fighter.flipped]


def _dice_only(trial: RollSetup, why_inexact: str) -> Outcome:
    assert trial.action
    defender = _profile(trial.other)
    dealt, taken = dice_odds(trial.action.dice, defender.defense, trial.library)
    frag = sum((chance for n, chance in dealt.items() if n >= defender.health), Fraction(0))
    return Outcome(dealt, taken, frag, why_inexact=why_inexact)


def _count_all(send: Send, trials: Sequence[RollSetup]) -> None:
    for trial in trials:
        try:
            odds = card_odds(trial)
        except OddsError as error:
            send(str(error))
        else:
            found = Outcome(odds.to_defender, odds.to_attacker, odds.frag_defender, is_exact=True)
            send(replace(found, because=tuple(_skills_behind(trial, found))))


def _skills_behind(trial: RollSetup, found: Outcome) -> Iterator[Text]:
    """Each is found by counting again without it, which only a surprising row is worth."""

    def differs(dealt: Distribution, taken: Distribution) -> bool:
        gaps = mean(dealt) - mean(found.dealt), mean(taken) - mean(found.taken)
        return max(map(abs, gaps)) >= _SURPRISING

    plain, side, card = _dice_only(trial, ""), _profile(trial.other), trial.other.card
    assert isinstance(card, Character)
    for key, skill in side.skills.items() if differs(plain.dealt, plain.taken) else ():
        rest = {other: each for other, each in side.skills.items() if other != key}
        without = replace(card, skills=rest)
        if trial.other.flipped:
            without = replace(card, reverse=replace(side, skills=rest))
        with suppress(OddsError):
            odds = card_odds(replace(trial, other=replace(trial.other, card=without)))
            if differs(odds.to_defender, odds.to_attacker):
                yield skill.name
