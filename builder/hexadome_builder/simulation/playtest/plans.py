"""Picks which of the packs' items a playtest tests, and plans a trial for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hexadome_builder.packs import Loaded
from hexadome_builder.packs.load.lookup import find_among, find_feature, is_an_id
from hexadome_builder.packs.schema.scope import as_id
from hexadome_builder.simulation.games.mechanics import with_all_they_name
from hexadome_builder.simulation.games.published import with_items
from hexadome_builder.simulation.playtest.environment import Environment
from hexadome_builder.simulation.playtest.options import Options, PlaytestError
from hexadome_builder.simulation.playtest.tallies import TESTED, UNDERDOG
from hexadome_builder.simulation.playtest.trials import Arm, Trial
from hexadome_builder.simulation.playtest.what_ifs import NoSuchField, Sweep, arms_without
from hexadome_engine.common.values import short_id
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library
from hexadome_engine.model.objectives import Objective
from hexadome_engine.model.scenarios import Scenario

_SHARES_OF_THE_ROSTER = 2
"""A published character is in only some of these games."""
Testable = Character | Tactic | Scenario | Objective


class Subject(NamedTuple):
    item: Testable
    trial: int


@dataclass(frozen=True)
class Plan:
    environment: Environment
    subjects: list[Subject]
    trials: list[Trial]
    is_compared_alike: bool
    """Whether the version that is compared with has the same house rules."""


def plan_for(loaded: Loaded, options: Options) -> Plan:
    environment = Environment(loaded, options)
    items = items_to_test(loaded, environment, options)
    if options.suggest and not any(isinstance(item, Character) for item in items):
        raise PlaytestError("--suggest looks for changes to a character, and none is tested here.")
    together = _together(items, environment, options)
    alone = [item for item in items if item not in together]
    arms = [environment.arms_for(item) for item in alone]
    _add_what_ifs(alone, arms, options)
    is_alike = not options.compare or _add_comparisons(alone, arms, environment, options)
    shares = [1] * len(alone)
    trials = [_trial(item, own, options) for item, own in zip(alone, arms, strict=True)]
    subjects = [Subject(item, index) for index, item in enumerate(alone)]
    if together:
        environment.check_room(environment.roster_arm)
        subjects += [Subject(item, len(trials)) for item in together]
        trials.append(roster_trial(environment, options.seed, pairs=0))
        shares.append(_SHARES_OF_THE_ROSTER)
    games = options.games or options.usual_games * sum(shares)
    pairs = _shared_out(-(-games // 2), shares)
    trials = [replace(trial, pairs=count) for trial, count in zip(trials, pairs, strict=True)]
    return Plan(environment, subjects, trials, is_alike)


def roster_trial(environment: Environment, seed: int, pairs: int) -> Trial:
    """Every game counts for each character in it."""
    decks = environment.roster_arm.lineup.decks
    watched = frozenset((*decks, *(tactic for cards in decks.values() for tactic in cards)))
    return Trial((environment.roster_arm,), watched, seed, pairs)


def _together(
    items: Sequence[Testable], environment: Environment, options: Options
) -> list[Testable]:
    """Published characters and scenarios can all be measured in the same games."""
    if options.worth or options.sweeps or options.compare:
        return []
    lineup = environment.roster_arm.lineup
    characters = [i for i in items if isinstance(i, Character) and environment.is_as_published(i)]
    scenarios = [i for i in items if isinstance(i, Scenario) and i.id in lineup.scenarios]
    return [*characters, *scenarios] if len(characters) > 1 else []


def _trial(item: Testable, arms: Sequence[Arm], options: Options) -> Trial:
    watched = {item.id} if isinstance(item, Tactic) else set()
    for lineup in (arm.lineup for arm in arms if isinstance(item, Character)):
        watched |= {lineup.guests[0], *lineup.decks[lineup.guests[0]]}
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
    items: Sequence[Testable], arms: Sequence[list[Arm]], environment: Environment, options: Options
) -> bool:
    """Tells whether the two versions have the same house rules."""
    assert options.compare
    other = Environment(options.compare, options)
    own = [item for pack in options.compare.packs for item in pack.items]
    # The other version's pack may have another id, or be the published one.
    played = (item for item in own if getattr(item, "form", None) != "tabletop")
    by_name = {(type(item), short_id(item.id)): item for item in played}
    by_id = {(type(item), item.id): item for item in other.everything.items()}
    counterparts = [
        by_name.get((type(i), short_id(i.id))) or by_id.get((type(i), i.id)) for i in items
    ]
    if not any(counterparts):
        message = "The pack given to --compare has nothing with the id of anything tested here."
        raise PlaytestError(f"{message} Two versions of a card need the same file name.")
    for item, each, counterpart in zip(items, arms, counterparts, strict=True):
        if isinstance(item, Tactic) and isinstance(counterpart, Tactic):
            each.append(_in_its_place(each[0], item, counterpart, other.everything))
        elif counterpart:
            each.append(replace(other.arms_for(counterpart)[0], purpose="compare"))
    return other.content_key() == environment.content_key()


def _in_its_place(main: Arm, tactic: Tactic, counterpart: Tactic, library: Library) -> Arm:
    """Swaps the other version into the main arm, so that the decks stay the same."""
    played_by = counterpart.played_by and (
        tactic.played_by or tactic.character or counterpart.played_by
    )
    card = replace(counterpart, id=tactic.id, character=tactic.character, played_by=played_by)
    named = [
        item for item in with_all_they_name([counterpart], library) if type(item) is not Character
    ]
    return Arm(with_items(main.library, [*named, card]), main.lineup, "compare")


def _shared_out(pairs: int, shares: Sequence[int]) -> list[int]:
    """Splits the pairs in proportion to the shares, with at least one each."""
    marks = [pairs * sum(shares[:n]) // sum(shares) for n in range(len(shares) + 1)]
    return [max(1, marks[n + 1] - marks[n]) for n in range(len(shares))]


def is_testable(item: Item) -> bool:
    if isinstance(item, Objective):
        return item.form == "hexadome" and not item.primary
    return isinstance(item, Testable)


def items_to_test(loaded: Loaded, environment: Environment, options: Options) -> list[Testable]:
    if options.only:
        return list(
            dict.fromkeys(_named(environment.everything, name, loaded) for name in options.only)
        )
    # Another of the packs may have replaced an item since.
    latest: dict[object, Testable] = {
        (type(item), item.id): item for item in _testable(environment.everything)
    }
    found: list[Testable] = []
    for pack in loaded.packs:
        if pack.focus and (focus := latest.get((type(pack.focus), pack.focus.id))):
            found.append(focus)
            continue
        own = [latest[key] for item in pack.items if (key := (type(item), item.id)) in latest]
        characters = {item.id for item in own if isinstance(item, Character)}
        for item in own:
            is_with_its_character = isinstance(item, Tactic) and item.character in characters
            is_old_card = isinstance(item, Tactic | Objective) and environment.is_as_published(item)
            found += [] if is_with_its_character or is_old_card else [item]
    rest = [item for pack in loaded.packs for item in pack.items]
    return list(dict.fromkeys(found)) or _under_house_rules(rest, environment)


def _testable(library: Library) -> list[Testable]:
    return [
        *library.secondaries("hexadome"),
        *library.scenarios.values(),
        *library.tactics.values(),
        *library.characters.values(),
    ]


def _under_house_rules(items: list[Item], environment: Environment) -> list[Testable]:
    """For packs with no card to test: test the published items under the packs' changes."""
    forms = {getattr(item, "form", None) for item in items}
    if "hexadome" in forms:
        return [*environment.missions()]
    if not items or "tabletop" in forms:
        raise PlaytestError("There is nothing here that can be played on the HexaDome.")
    return [*environment.published.characters.values()]


def _named(library: Library, name: str, loaded: Loaded) -> Testable:
    kinds: dict[str, Mapping[str, Testable]] = {
        "character": library.characters,
        "tactic": library.tactics,
        "scenario": library.scenarios,
        "secondary": {each.id: each for each in library.secondaries("hexadome")},
    }
    prefix, colon, rest = name.partition(":")
    if colon and (kind := as_id(prefix)) in kinds:
        return find_among(kinds[kind], kind, rest.strip())
    if is_an_id([*library.tactics, *library.characters], name):
        return find_feature(library, name)
    # The choices that a refusal lists start with the user's own.
    own = {item.id for pack in loaded.packs for item in pack.items}
    items = sorted(_testable(library), key=lambda item: item.id not in own)
    named = {item.id: item for item in items}
    # Items of two kinds can share an id, and still have a printed name each.
    named |= {
        f"{kind}:{id}": item
        for kind, of_kind in kinds.items()
        for id, item in of_kind.items()
        if named[id] is not item and not is_an_id(named, name)
    }
    return find_among(named, "card or scenario", name)
