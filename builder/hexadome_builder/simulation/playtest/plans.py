"""From packs and options to the things that are tested, and a trial for each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hexadome_builder.packs import Loaded
from hexadome_builder.simulation.games.mechanics import with_all_they_name
from hexadome_builder.simulation.playtest.ablation import arms_without
from hexadome_builder.simulation.playtest.options import Options, PlaytestError
from hexadome_builder.simulation.playtest.stage import Stage, with_items
from hexadome_builder.simulation.playtest.subjects import Testable, items_to_test
from hexadome_builder.simulation.playtest.sweeps import NoSuchField, Sweep
from hexadome_builder.simulation.playtest.tallies import TESTED, UNDERDOG
from hexadome_builder.simulation.playtest.trials import Arm, Trial
from hexadome_engine.common.values import short_id
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Scenario

_SHARES_OF_THE_FIELD = 2
"""A published character is in half of these games, and should have as many as any other."""


class Subject(NamedTuple):
    item: Testable
    trial: int


@dataclass(frozen=True)
class Plan:
    stage: Stage
    subjects: list[Subject]
    trials: list[Trial]
    is_compared_alike: bool
    """Whether the version that is compared with has the same house rules."""


def plan_for(loaded: Loaded, options: Options) -> Plan:
    stage = Stage(loaded, options)
    items = items_to_test(loaded, stage, options)
    together = _together(items, stage, options)
    alone = [item for item in items if item not in together]
    arms = [stage.arms_for(item) for item in alone]
    _add_what_ifs(alone, arms, options)
    is_alike = not options.compare or _add_comparisons(alone, arms, stage, options)
    shares = [1] * len(alone)
    trials = [_trial(item, own, options) for item, own in zip(alone, arms, strict=True)]
    subjects = [Subject(item, index) for index, item in enumerate(alone)]
    if together:
        stage.check_room(stage.field)
        subjects += [Subject(item, len(trials)) for item in together]
        trials.append(field_trial(stage, options.seed, pairs=0))
        shares.append(_SHARES_OF_THE_FIELD)
    games = options.games or options.usual_games * sum(shares)
    pairs = _shared_out(-(-games // 2), shares)
    trials = [replace(trial, pairs=count) for trial, count in zip(trials, pairs, strict=True)]
    return Plan(stage, subjects, trials, is_alike)


def field_trial(stage: Stage, seed: int, pairs: int) -> Trial:
    """Every game counts for each character in it."""
    decks = stage.field.draw.decks
    watched = frozenset((*decks, *(tactic for cards in decks.values() for tactic in cards)))
    return Trial((stage.field,), watched, seed, pairs)


def _together(items: Sequence[Testable], stage: Stage, options: Options) -> list[Testable]:
    """Published characters and scenarios can all be measured in the same games."""
    if options.worth or options.sweeps or options.compare:
        return []
    draw = stage.field.draw
    characters = [i for i in items if isinstance(i, Character) and stage.is_as_published(i)]
    scenarios = [i for i in items if isinstance(i, Scenario) and i.id in draw.scenarios]
    return [*characters, *scenarios] if len(characters) > 1 else []


def _trial(item: Testable, arms: Sequence[Arm], options: Options) -> Trial:
    watched = {item.id} if isinstance(item, Tactic) else set()
    for draw in (arm.draw for arm in arms if isinstance(item, Character)):
        watched |= {draw.guests[0], *draw.decks[draw.guests[0]]}
    compared = UNDERDOG if isinstance(item, Scenario) else TESTED
    return Trial(tuple(arms), frozenset(watched), options.seed, 0, compared)


def _add_what_ifs(items: Sequence[Testable], arms: Sequence[list[Arm]], options: Options) -> None:
    if options.worth and not any(isinstance(item, Character) for item in items):
        raise PlaytestError("--worth takes away a character's abilities, and none is tested here.")
    for item, own in zip(items, arms, strict=True):
        if options.worth and isinstance(item, Character):
            own += arms_without(own[0], item)
    for sweep in map(Sweep.parse, options.sweeps):
        misses = []
        for item, own in zip(items, arms, strict=True):
            try:
                asked = {arm.about for arm in own}
                own += [arm for arm in sweep.arms(own[0], item) if arm.about not in asked]
            except NoSuchField as miss:
                misses.append(miss)
        if len(misses) == len(items):
            raise max(misses, key=lambda miss: miss.depth)


def _add_comparisons(
    items: Sequence[Testable], arms: Sequence[list[Arm]], stage: Stage, options: Options
) -> bool:
    """Tells whether the two versions have the same house rules."""
    assert options.compare
    other = Stage(options.compare, options)
    own = [item for pack in options.compare.packs for item in pack.items]
    # The other version's pack may have another id, or be the published one.
    played = (item for item in own if getattr(item, "form", None) != "tabletop")
    by_name = {(type(item), short_id(item.id)): item for item in played}
    by_id = {(type(item), item.id): item for item in other.everything.items()}
    twins = [by_name.get((type(i), short_id(i.id))) or by_id.get((type(i), i.id)) for i in items]
    if not any(twins):
        message = "The pack given to --compare has nothing with the id of anything tested here."
        raise PlaytestError(f"{message} Two versions of a card need the same file name.")
    for item, each, twin in zip(items, arms, twins, strict=True):
        if isinstance(item, Tactic) and isinstance(twin, Tactic):
            each.append(_in_its_place(each[0], item, twin, other.everything))
        elif twin:
            each.append(replace(other.arms_for(twin)[0], purpose="compare"))
    return other.content_key() == stage.content_key()


def _in_its_place(main: Arm, tactic: Tactic, twin: Tactic, library: Library) -> Arm:
    """The twin's own arm might deal the other side another deck."""
    played_by = twin.played_by and (tactic.played_by or tactic.character or twin.played_by)
    card = replace(twin, id=tactic.id, character=tactic.character, played_by=played_by)
    named = [item for item in with_all_they_name([twin], library) if type(item) is not Character]
    return Arm(with_items(main.library, [*named, card]), main.draw, "compare")


def _shared_out(pairs: int, shares: Sequence[int]) -> list[int]:
    """As evenly as can be, and at least one each."""
    marks = [pairs * sum(shares[:n]) // sum(shares) for n in range(len(shares) + 1)]
    return [max(1, marks[n + 1] - marks[n]) for n in range(len(shares))]
