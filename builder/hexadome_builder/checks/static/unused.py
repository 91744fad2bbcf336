"""States, resources, minions, terrain and actions that nothing brings into play."""

from collections.abc import Iterator

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.packs.load.loader import CORE
from hexadome_builder.simulation.games.mechanics import reachable
from hexadome_engine.common.values import short_id
from hexadome_engine.effects.steps import Step
from hexadome_engine.language.verbs.free_actions import Perform
from hexadome_engine.language.verbs.points import Gain
from hexadome_engine.language.verbs.terrain import Put
from hexadome_engine.model.cards import Character, CommonAction
from hexadome_engine.model.components import Minion, Resource, State, Terrain
from hexadome_engine.model.items import Item

UNUSED_STATE = Code(
    "unused-state",
    ("warning",),
    """Nothing imposes one of the pack's own states.

    No character can ever have it, so its rule and every card that looks for it do nothing. The
    core box's states are there for all packs, and need no card. If yours are too, accept this.
    """,
    """
    == states/soaked.yaml
    name: Soaked
    red:
      passive:
        - modify: {attribute: speed, by: -1}
    == tactics/splash.yaml
    name: Splash
    when: my-activation
    do:
      - impose: {state: <dazzled|soaked>, who: {all: enemies, range: 1-3}}
    """,
)
NEVER_IN_PLAY = Code(
    "never-in-play",
    ("warning",),
    """Nothing brings a minion, terrain, resource or action into a game, so its rules never apply.

    A minion needs a `put` step. Terrain needs one too, or a scenario that starts with it. An action
    needs an edition that lists it, or a `perform` step. A resource needs a `gain` step, or a
    character who starts with some. If it is for other packs, accept this.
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

_NEVER_IMPOSING = ("pay", "clear", "turn")


def unused_checks(index: PackIndex) -> Iterator[Diagnostic]:
    # The core box's items are there for every pack to use.
    own = [item for item in index.pack.items if not item.id.startswith(f"{CORE}/")]
    waiting = [(item, help) for item in own if (help := _way_in(item))]
    if not waiting or index.pack.broken:
        return
    used = {*_imposed_states(index), *_brought_in(index)}
    for item, help in sorted(waiting, key=lambda each: not isinstance(each[0], State)):
        if item in used:
            continue
        name, span = short_id(item.id), index.locate(item, "extends" if item.extends else "name")
        if isinstance(item, State):
            yield UNUSED_STATE.at(span, f"Nothing imposes `{name}`, so nobody can have it.", help)
        else:
            message = f"Nothing brings `{name}` into a game, so its rules never apply."
            yield NEVER_IN_PLAY.at(span, message, help)


def _way_in(item: Item) -> str | None:
    """How to bring it into play, if it has rules that wait for that."""
    name = short_id(item.id)
    if isinstance(item, State):
        return f"Give a card the step `impose: {{state: {name}, who: ...}}`, or delete the file."
    if isinstance(item, Minion) and (item.skills or item.attacks or item.actions):
        return f"Give a card the step `put: {{minion: {name}, at: ...}}`."
    if isinstance(item, Terrain) and item.occupant:
        return f"Give a card the step `put: {{terrain: {name}, at: ...}}`, or add it to a scenario."
    if isinstance(item, Resource):
        return f"Give a card the step `gain: {{resource: {name}}}`, or a character `resources`."
    if isinstance(item, CommonAction):
        return f"List it in an edition's `common-actions`, or `perform` it with `action: {name}`."
    return None


def _imposed_states(index: PackIndex) -> list[Item]:
    """A state that is imposed only by itself, or by another that never arrives, doesn't count."""
    library = index.library

    def imposed_by(item: Item) -> Iterator[Item]:
        steps = (step for step, _ in index.every(Step, item) if step.word not in _NEVER_IMPOSING)
        ids = (value for step in steps for value in vars(step).values() if isinstance(value, str))
        return (library.states[id] for id in ids if id in library.states)

    on_bench = {edition.bench_state for edition in library.editions.values()}
    starts = (i for i in library.items() if not isinstance(i, State) or i.id in on_bench)
    return [item for item in reachable(starts, imposed_by) if isinstance(item, State)]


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
        elif isinstance(part, Gain) and part.resource:
            found += [library.resources[part.resource]]
        elif isinstance(part, Character):
            found += [library.resources[id] for id, amount in part.resources.items() if amount]
        elif isinstance(part, Perform):
            found += [each for each in library.actions.values() if each.key == part.action]
        # An item that only brings in copies of itself is never there to do so.
        yield from (item for item in found if not (around and item is around[0]))
