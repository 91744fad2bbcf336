"""Minions, terrain and actions whose rules never apply, because nothing brings them into play."""

from collections.abc import Iterator

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs.load.loader import CORE
from hexadome_engine.common.values import short_id
from hexadome_engine.language.verbs.free_actions import Perform
from hexadome_engine.language.verbs.terrain import Put
from hexadome_engine.model.cards import CommonAction
from hexadome_engine.model.components import Minion, Terrain
from hexadome_engine.model.items import Item

NEVER_IN_PLAY = Code(
    "never-in-play",
    ("warning",),
    """Nothing brings a minion, a terrain or a common action into a game, so its rules never apply.

    A minion needs a `put` step. Terrain needs one too, or a scenario that starts with it. An action
    needs an edition that lists it, or a `perform` step. If it is for other packs, accept this.
    """,
    """
    == terrain/thorns.yaml
    name: Thorns
    occupant:
      passive:
        - modify: {attribute: speed, by: -1}
    == tactics/sow.yaml
    name: Sow
    when: my-activation
    do:
      - put: {terrain: <smoke|thorns>, at: {range: 1-3}}
    """,
)


def never_in_play(index: PackIndex) -> Iterator[Diagnostic]:
    # What the core box has is there for every pack.
    own = (item for item in index.pack.items if not item.id.startswith(f"{CORE}/"))
    waiting = [(item, help) for item in own if (help := _way_in(item))]
    brought = set(_brought_in(index)) if waiting and not index.pack.broken else None
    for item, help in waiting:
        if brought is not None and item not in brought:
            message = f"Nothing brings `{short_id(item.id)}` into a game, so its rules never apply."
            span = index.locate(item, "extends" if item.extends else "name")
            yield NEVER_IN_PLAY.at(span, message, help)


def _way_in(item: Item) -> str | None:
    """How to bring it into play, if it has rules that wait for that."""
    name = short_id(item.id)
    if isinstance(item, Minion) and item.skills:
        return f"Give a card the step `put: {{minion: {name}, at: ...}}`."
    if isinstance(item, Terrain) and item.occupant:
        return f"Give a card the step `put: {{terrain: {name}, at: ...}}`, or add it to a scenario."
    if isinstance(item, CommonAction):
        return f"List it in an edition's `common-actions`, or `perform` it with `action: {name}`."
    return None


def _brought_in(index: PackIndex) -> Iterator[Item]:
    library = index.library
    for scenario in library.scenarios.values():
        yield from (library.terrain[id] for id in scenario.terrain)
    for edition in library.editions.values():
        yield from (library.actions[id] for id in edition.common_actions)
    for part, around in index.everything:
        found: list[Item] = []
        if isinstance(part, Put):
            found += [library.terrain[part.terrain]] if part.terrain else []
            found += [library.minions[part.minion]] if part.minion else []
        elif isinstance(part, Perform):
            found += [each for each in library.actions.values() if each.key == part.action]
        # What only brings in more of itself never gets started.
        yield from (item for item in found if item is not around[0])
