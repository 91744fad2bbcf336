"""Which of the packs' items are tested."""

from collections.abc import Mapping

from hexadome_builder.packs import Loaded
from hexadome_builder.packs.load.lookup import find_among, find_feature, is_an_id
from hexadome_builder.packs.schema.scope import as_id
from hexadome_builder.simulation.playtest.options import Options, PlaytestError
from hexadome_builder.simulation.playtest.stage import Stage
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library
from hexadome_engine.model.objectives import Objective
from hexadome_engine.model.scenarios import Scenario

Testable = Character | Tactic | Scenario | Objective


def is_testable(item: Item) -> bool:
    if isinstance(item, Objective):
        return item.form == "hexadome" and not item.primary
    return isinstance(item, Testable)


def items_to_test(loaded: Loaded, stage: Stage, options: Options) -> list[Testable]:
    if options.only:
        return list(dict.fromkeys(_named(stage.everything, name, loaded) for name in options.only))
    # Another of the packs may have replaced an item since.
    latest: dict[object, Testable] = {
        (type(item), item.id): item for item in _testable(stage.everything)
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
            is_old_card = isinstance(item, Tactic | Objective) and stage.is_as_published(item)
            found += [] if is_with_its_character or is_old_card else [item]
    rest = [item for pack in loaded.packs for item in pack.items]
    return list(dict.fromkeys(found)) or _under_house_rules(rest, stage)


def _testable(library: Library) -> list[Testable]:
    return [
        *library.secondaries("hexadome"),
        *library.scenarios.values(),
        *library.tactics.values(),
        *library.characters.values(),
    ]


def _under_house_rules(items: list[Item], stage: Stage) -> list[Testable]:
    """All that such packs have to show is how what is published fares under them."""
    forms = {getattr(item, "form", None) for item in items}
    if "hexadome" in forms:
        return [*stage.missions()]
    if not items or "tabletop" in forms:
        raise PlaytestError("There is nothing here that can be played on the HexaDome.")
    return [*stage.published.characters.values()]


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
