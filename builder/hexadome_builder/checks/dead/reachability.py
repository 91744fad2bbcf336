"""Finds the abilities and steps that are never reached, by tracing each through every scene."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.dead import scenes
from hexadome_builder.checks.dead.impossible_conditions import condition_checks
from hexadome_builder.checks.dead.impossible_moments import ending_checks, moment_checks
from hexadome_builder.checks.dead.preconditions import subjects_of, unmet_precondition
from hexadome_builder.checks.dead.satisfiability import bounds, given, never_holds
from hexadome_builder.checks.dead.scenes import (
    CHARACTER,
    FIGHTERS,
    IN_PLAY,
    ON_BOARD,
    Kind,
    Never,
    Scene,
)
from hexadome_builder.checks.dead.selections import fitting, joined_reasons, selected
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_engine.common.spec import Part, parts_in, walk, written_fields, yaml_key
from hexadome_engine.common.values import Range, StateId
from hexadome_engine.effects.abilities import Ability, Action, Extension, Switch
from hexadome_engine.effects.conditions import Condition
from hexadome_engine.effects.moments import MOMENTS
from hexadome_engine.effects.selectors import Filter
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.effects.validation import mentions, misuses_in
from hexadome_engine.language.base.verb import Nesting
from hexadome_engine.language.passives.grants import Extend, Grant
from hexadome_engine.language.verbs.flow import Choose, Either, ForEach, Later
from hexadome_engine.language.verbs.free_actions import Perform
from hexadome_engine.language.verbs.luck import BareRoll, Contest, Tally, Throw
from hexadome_engine.language.verbs.movement import Displace, Place, Push
from hexadome_engine.language.verbs.payments import Pay
from hexadome_engine.model.cards import CommonAction, Tactic
from hexadome_engine.model.components import Minion, State, Terrain
from hexadome_engine.model.items import Item
from hexadome_engine.model.objectives import Objective
from hexadome_engine.model.scenarios import ScenarioEvent

DEAD_EFFECT = Code(
    "dead-effect",
    ("error",),
    """An ability, or one of its steps, can never happen.

    No position could bring it about, nor any other card, short of cutting in at that moment: its
    condition contradicts itself or its moment, no piece or hex fits its description, its amount is
    always 0, or it is aimed at a piece that it does nothing to. The card would print a rule that is
    never played.
    """,
    """
    == tactics/trip.yaml
    name: Trip
    when: enemy-actions-start
    played-by: gata
    do:
      - lose: {who: <self|that>, action-points: 1}
    """,
)
_SELVES: dict[type, tuple[Kind, ...]] = {
    Minion: ("minion",),
    Terrain: FIGHTERS,
    CommonAction: FIGHTERS,
}
"""What `self` can be in an item's abilities, if not just a character."""
_SUCCESSES = {"success", "critical-success"}


def dead_effect_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    found = list(dead_effects(index, item))
    yield from (finding for _, finding in found)
    yield from ending_checks(index, item)
    dead = {inner for part, finding in found if finding.severity == "error" for inner in walk(part)}
    yield from condition_checks(index, (p for p in index.parts(item) if p.part not in dead))


def dead_effects(index: PackIndex, item: Item) -> Iterator[tuple[Part, Diagnostic]]:
    """Each ability or step that never happens, but none that lies inside another."""
    moments = list(moment_checks(index, item))
    yield from moments
    if index.pack.broken or any(misuses_in(item)):
        return
    trace = _Trace(index, item)
    trace.card(item)
    dead = [part for part in trace.stopped if part not in trace.reached]
    if any(isinstance(part, Choose) for part in dead):
        # Steps that use `chosen` are dead only because the choice is.
        dead = [part for part in dead if not mentions([part], "chosen")]
    told = {inner for part, each in moments if each.severity == "error" for inner in walk(part)}
    yield from ((p, _finding(index, p, trace.stopped[p])) for p in dead if p not in told)


def _finding(index: PackIndex, part: Part, nevers: Sequence[Never]) -> Diagnostic:
    what = f"This `{part.word}`" if isinstance(part, Step) else "This"
    # Different scenes may fail for different reasons, and the author has to see them all.
    why, first = joined_reasons([each.why for each in nevers]), nevers[0]
    span = index.locate(first.part, first.field)
    return DEAD_EFFECT.at(span, f"{what} can never happen: {why}.", first.help)


class _Trace:
    def __init__(self, index: PackIndex, item: Item) -> None:
        self._index, self._library, self._item = index, index.library, item
        self.reached: set[Part] = set()
        self.stopped: dict[Part, list[Never]] = {}
        self._begun: set[object] = set()

    def card(self, part: Part) -> None:
        """Traces the abilities and passives inside a part of the card."""
        kinds = _SELVES.get(type(self._item), CHARACTER)
        if isinstance(part, Ability):
            self._ability(part, kinds)
        for entry in written_fields(type(part)):
            value = getattr(part, entry.name)
            if entry.name in ("passive", "on_turning"):
                starts = (self._in_force(scenes.standing(self._library, kind)) for kind in kinds)
                for scene in starts if value else ():
                    self._steps(value, scene if entry.name == "passive" else scene.disturbed())
            elif not isinstance(part, Ability):
                for child in parts_in(value):
                    self.card(child)

    def _in_force(self, scene: Scene) -> Scene:
        """Adds what must be true for a rule of this item to apply at all."""
        if isinstance(self._item, State | Terrain):
            imposers = [each for each in scene.pieces if each.kind != "obstacle"]
            scene = scene.naming("imposer", imposers)
        if isinstance(self._item, State):
            holding = Filter(with_state=(StateId(self._item.id),))
            return scene.knowing(scene.me, IN_PLAY).knowing(scene.me, holding)
        return scene if isinstance(self._item, Objective) else scene.knowing(scene.me, ON_BOARD)

    def _ability(self, ability: Ability, kinds: Iterable[Kind], is_granted: bool = False) -> None:
        for kind in kinds:
            if not self._is_new((ability, kind)):
                continue
            if isinstance(ability, Action):
                self._action(ability, ability, kind)
            elif isinstance(ability, Switch):
                for scene in self._until_done(ability, self._scenes(kind, "my-switches")):
                    self._switch(ability, scene)
            elif isinstance(ability, Trigger) and ability.when:
                is_own = not (is_granted or isinstance(ability, Tactic | ScenarioEvent))
                for scene in self._until_done(ability, self._moments(ability, kind)):
                    here = scene.knowing(scene.me, ON_BOARD) if is_granted else scene
                    if isinstance(ability, ScenarioEvent):
                        here = replace(here, is_the_underdogs=True)
                    is_skill = isinstance(ability, Skill) or isinstance(self._item, State | Terrain)
                    self._trigger(ability, self._in_force(scene) if is_own and is_skill else here)

    def _is_new(self, key: object) -> bool:
        is_new = key not in self._begun
        self._begun.add(key)
        return is_new

    def _until_done(self, whole: Part, all_scenes: Iterable[Scene]) -> Iterator[Scene]:
        """Stops once every part is reached, which usually takes only a scene or two."""
        passives = {each for step in getattr(whole, "passive", ()) for each in walk(step)}
        waiting = {p for p in walk(whole) if isinstance(p, Step | Ability)} - passives
        for scene in all_scenes:
            if waiting <= self.reached:
                return
            yield scene

    def _scenes(self, kind: Kind, when: str, attack: bool | None = None) -> Iterator[Scene]:
        return scenes.at_moment(self._library, kind, MOMENTS[when], (), attack)

    def _moments(self, trigger: Trigger, kind: Kind) -> Iterator[Scene]:
        sorts = {each.is_attack for each in self._actions(trigger.action or "")}
        attack = sorts.pop() if len(sorts) == 1 else None
        is_aimless = trigger.action and not any(a.is_aimed for a in self._actions(trigger.action))
        found = scenes.at_moment(self._library, kind, trigger.moment, trigger.roll, attack)
        is_of_damage = "that-much" in trigger.moment.provides or trigger.event == "frag"
        is_empty = True
        for scene in found:
            if is_of_damage or not (is_aimless and scene.named("target")):
                is_empty = False
                yield scene
        if is_empty:
            why = f"this moment never comes for a {kind}"
            self._stop(trigger, Never(trigger, "when", why, "Pick another moment."))

    def _actions(self, key: str) -> Sequence[Action]:
        return self._index.actions.get(key, ()) if key else ()

    def _stop(self, part: Part, never: Never | None) -> bool:
        if never is None:
            self.reached.add(part)
        elif never not in (nevers := self.stopped.setdefault(part, [])):
            nevers.append(never)
        return never is not None

    def _trigger(self, trigger: Trigger, scene: Scene) -> None:
        never = None
        if trigger.of and scene.subject:
            never = fitting([scene.subject], [trigger.of], scene, (trigger, "of"))[1]
            scene = scene.knowing(scene.subject, trigger.of)
        if trigger.against and not never:
            others = scene.named(trigger.moment.other_party or "")
            pieces, never = selected(trigger, "against", scene, anywhere=True)
            if not (never or set(others) & set(pieces)):
                never = Never(trigger, "against", "the other party is never such a piece")
        if not self._stop(trigger, never or never_holds(trigger.if_, scene)):
            # A rival's answer to a tactic may undo its condition before its effect.
            is_card = isinstance(trigger, Tactic) and len(trigger.steps) > 1
            self._steps(trigger.steps, scene if is_card else given(trigger.if_, scene))

    def _switch(self, switch: Switch, scene: Scene) -> None:
        if not self._stop(switch, _at_declaration(switch.if_, scene)):
            # A switch is offered only if a step could act. With several, we can't tell which.
            offered = scene.knowing(scene.me, ON_BOARD) if len(switch.do) == 1 else scene
            self._steps(switch.do, offered, is_judged_early=True)

    def _action(self, effects: Extension, action: Action | None, kind: Kind) -> None:
        """With no `action`, the effects are added to any."""
        attack = action.is_attack if action else None
        for scene in self._until_done(effects, self._scenes(kind, "after-my-roll", attack)):
            scene, target = replace(scene, action=action), scene.the("target")
            if action and bool(target) != action.is_aimed:
                continue
            if action and self._stop(action, _unfit_target(action, scene)):
                continue
            self.reached.add(effects)
            # With no roll, nothing comes between the declaration and the effects.
            is_prompt = action and not action.dice and not action.has_a_price
            self._steps(effects.always, _as_declared(scene) if is_prompt else scene)
            self._steps(effects.on_success, scene)
            for switch in effects.switches:
                self._switch(switch, scene)

    def _steps(self, steps: Sequence[Step], scene: Scene, is_judged_early: bool = False) -> None:
        for step in steps:
            now = scene if is_judged_early else given(step.if_, scene)
            judge = _at_declaration if is_judged_early else never_holds
            never = judge(step.if_, scene) or unmet_precondition(step, now, self._actions)
            if isinstance(step, Choose | ForEach) and not never:
                pieces, never = selected(step, "who", now)
                now = now.naming("chosen" if isinstance(step, Choose) else "each", pieces)
                now = _in_the_infirmary(step, now)
            is_stopped = self._stop(step, never)
            if is_stopped and step.word == "pay":
                return
            if isinstance(step, Choose):
                scene = now
            elif not is_stopped:
                self._inside(step, now)
                is_passive = step.as_passive() and getattr(step, "until", None) is None
                scene = scene if is_passive or _leaves_pieces_be(step) else scene.disturbed()
                scene = _after_paying(step, scene) if isinstance(step, Pay) else scene

    def _inside(self, step: Step, scene: Scene) -> None:
        match step:
            case Later():
                self._later(step.trigger, scene)
            case Grant() | Extend():
                kinds = dict.fromkeys(each.kind for each in subjects_of(step, scene)[0])
                if isinstance(step, Grant):
                    ability = step.trigger or step.switch or step.action or step.attack
                    if ability:
                        self._ability(ability, kinds, is_granted=True)
                else:
                    for kind in (each for each in kinds if self._is_new((step, each))):
                        self._action(step, None, kind)
            case Either():
                for option in step.of:
                    self._steps([option], scene)
            case Perform() if step.own:
                kinds = dict.fromkeys(each.kind for each in subjects_of(step, scene)[0])
                self._ability(step.own, kinds)
            case Push() | Displace() | Place():
                pushed = scene.naming("each", subjects_of(step, scene)[0])
                self._steps(step.inner(), pushed.disturbed())
            case Throw():
                below = bounds(step.below, scene).high if step.below else step.sides + 1
                results = Range(1, min(step.sides, below - 1))
                self._steps(step.do, replace(scene, that_much=results))
            case BareRoll() | Tally():
                for steps, never in self._outcomes(step):
                    if never and steps:
                        self._stop(steps[0], never)
                    else:
                        self._steps(steps, scene.disturbed())
            case Nesting():
                self._steps(step.inner(), scene.disturbed() if isinstance(step, ForEach) else scene)

    def _outcomes(self, step: BareRoll | Tally) -> list[tuple[Sequence[Step], Never | None]]:
        if isinstance(step, Contest):
            return [(step.on_success, None), (step.otherwise, None)]
        known = self._library.dice
        dice = [known[each].faces if each in known else ((each,),) for each in step.dice]
        shown = {symbol for faces in dice for face in faces for symbol in face}

        def lacking(symbol: str) -> Never:
            why = f"these dice show no {symbol}, and nothing adds to this roll"
            return Never(step, "dice", why, "Change the dice.")

        no_success = None if shown & _SUCCESSES else lacking("success")
        if isinstance(step, Tally):
            no_special = None if "special" in shown else lacking("special")
            return [(step.per_success, no_success), (step.per_special, no_special)]
        is_sure = any(all(_SUCCESSES.intersection(face) for face in faces) for faces in dice)
        help = "Change the dice, or remove `otherwise`."
        sure = Never(step, "dice", "these dice always show a success", help) if is_sure else None
        return [(step.on_success, no_success), (step.otherwise, sure)]

    def _later(self, trigger: Trigger, outer: Scene) -> None:
        names = {name: {(p[:2], p == outer.me) for p in ps} for name, ps in outer.names.items()}
        known = frozenset(
            (name, *sorted(sorts)) for name, sorts in names.items() if name != "active"
        )
        if trigger.when and self._is_new((trigger, known)):
            for scene in self._until_done(trigger, self._moments(trigger, outer.me.kind)):
                self._trigger(trigger, scenes.carried_over(outer, scene))


def _leaves_pieces_be(step: Step) -> bool:
    """Whether it changes no piece, and sets off no other card."""
    if isinstance(step, Pay):
        return not (step.damage or step.state or step.resource)
    return step.word in ("regain", "score", "reorder")


def _in_the_infirmary(step: Choose | ForEach, scene: Scene) -> Scene:
    """Gives those picked there numbers of their own, so that the fact is about them alone."""
    if step.who.where != "infirmary":
        return scene
    name = "chosen" if isinstance(step, Choose) else "each"
    picked = [each if each.number else each._replace(number=9) for each in scene.named(name)]
    for piece in picked:
        scene = scene if piece.number != 9 else scene.knowing(piece, Filter(where="infirmary"))
    return scene.naming(name, [each for each in picked if each.number == 9] or picked)


def _after_paying(step: Pay, scene: Scene) -> Scene:
    prices = ("tactics", "action_points", "movement_points")
    used_up = scene.used_up | {yaml_key(each) for each in prices if getattr(step, each) == "all"}
    return replace(
        scene, used_up=used_up, that_much=scenes.ANY_NUMBER if step.gives else scene.that_much
    )


def _unfit_target(action: Action, scene: Scene) -> Never | None:
    target = scene.the("target")
    if not (target and isinstance(action.targets, Filter)):
        return None
    return fitting([target], [action.targets], _as_declared(scene), (action, "targets"))[1]


def _at_declaration(condition: Condition | None, scene: Scene) -> Never | None:
    """A switch's condition is tested as its action is declared, unless it needs the dice."""
    is_settled = condition and not condition.waits_for_the_roll
    return never_holds(condition, _as_declared(scene) if is_settled else scene)


def _as_declared(scene: Scene) -> Scene:
    return scene.knowing(scene.me, ON_BOARD).knowing(scene.the("target"), ON_BOARD)
