"""What steps come to on average: so much damage, control, healing and so on.

Control and support are counted in activations: a character that can't act at all has lost one. A
verb that is not named here counts as a little of either, by whom it is aimed at.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from hexadome_builder.simulation.power.scenes import (
    AN_ALLY,
    AN_ENEMY,
    ANYONE,
    MAYBE,
    Party,
    Scene,
    chance_of,
)
from hexadome_engine.bots.dice_odds import DiceOdds
from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.moments import is_roll_of
from hexadome_engine.effects.selectors import Group, Spot
from hexadome_engine.effects.steps import Passive, Step
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.language.base.verb import PieceStep
from hexadome_engine.language.passives.figures import Modify, ModifyPool
from hexadome_engine.language.passives.grants import Extend, Grant
from hexadome_engine.language.passives.permissions import Forbid
from hexadome_engine.language.verbs import cards, dice, flow, health, luck, movement, points, rolls
from hexadome_engine.language.verbs.free_actions import Perform, Repeat
from hexadome_engine.language.verbs.payments import Pay
from hexadome_engine.language.verbs.terrain import Put
from hexadome_engine.language.verbs.tokens import Clear, Impose, Turn
from hexadome_engine.model.components import StateSide
from hexadome_engine.model.library import Library
from hexadome_engine.state.dice import CRITICAL

Yield = defaultdict[str, float]
"""By measure. Other keys tell of the character itself: `+red` for a die that it adds to its roll,
`no-attack` for a ban, `action-points`, `repeats`, or a figure that `modify` changes."""

DEEDS = ("damage", "control", "support", "healing", "cards", "points", "movement")

_A_LITTLE = 0.12
"""In activations: a die, a hex, a cloud of smoke."""
_A_FREE_ACTION = 0.4
_A_LIFE = 4
"""The damage that a frag outright stands for."""
_A_POINT_OF = {
    **{"energy": 0.2, "speed": 0.1, "initiative": 0.03, "health": 0.15, "presence": 0.4},
    **{"cost": -0.3, "damage-dealt": 0.25, "damage-taken": -0.25},
    **{"max-range": 0.05, "min-range": -0.05},
}
_BANS = {
    **{"act": -1.0, "score": -0.7, "attack": -0.6, "deal-damage": -0.6, "spend-movement": -0.5},
    **{"take-damage": 1.0, "be-targeted": 1.0, "be-healed": -_A_LITTLE},
}
_HINDRANCES = {
    **{"limit-sight": -0.3, "silence": -0.3, "require": -0.2, "limit-targets": -0.15},
    **{"expose": -0.05, "deny-cover": -0.05},
}
_LASTS = {"roll-ends": 0.5, "action-ends": 0.5, "game-ends": 3.0}
_BRIEF = (None, "roll-ends", "action-ends")
_FAR = 9
"""The most hexes that count for one jump."""
_FAR_FOR_OTHERS = 4
_REROLL = 0.3
"""The symbols that rerolling a die gains."""
_CANCELS = 0.7
"""The chance that the opponent has the symbol that is to be cancelled."""
_STILL_THERE = 0.7
"""The chance that a token lasts until it turns."""
_MOST_DEPTH = 12


def yield_of(amounts: dict[str, float] | None = None) -> Yield:
    return defaultdict(float, amounts or {})


def total(parts: Iterable[Yield], factor: float = 1.0) -> Yield:
    found = yield_of()
    for part in parts:
        for key, amount in part.items():
            found[key] += factor * amount
    return found


def best(options: Iterable[Yield]) -> Yield:
    """Each measure is taken at its own best, so each can have another of the options."""
    found = yield_of()
    for option in options:
        for key, amount in option.items():
            found[key] = max(found[key], amount)
    return found


class Yields:
    def __init__(
        self, library: Library, odds: DiceOdds, perform: Callable[[Perform, Scene], Yield]
    ) -> None:
        self._library, self._odds, self._perform = library, odds, perform
        self._held: dict[tuple[str, bool], Yield] = {}
        self._depth = 0

    def of(self, steps: Sequence[Step], scene: Scene) -> Yield:
        if self._depth >= _MOST_DEPTH:
            return yield_of()
        self._depth += 1
        parts = []
        for step in steps:
            here = scene.scaled(chance_of(step.if_))
            if isinstance(step, Pay):
                scene = paying(step, here)
                spent = scene.times * scene.amount(step.action_points)
                parts.append(yield_of({"action-points": -spent}))
            elif isinstance(step, flow.Choose):
                scene = here.naming(chosen=here.party(step.who))
            else:
                parts.append(self._of_step(step, here))
        self._depth -= 1
        return total(parts)

    def of_trigger(self, trigger: Trigger, scene: Scene) -> Yield:
        """`scene.times` is how often its moment comes."""
        if trigger.used_by == "rival":
            return yield_of()
        return self.of(trigger.steps, scene.at_moment(trigger))

    def in_a_round(self, trigger: Trigger, scene: Scene) -> Yield:
        return self.of_trigger(trigger, scene.scaled(scene.moments_a_round(trigger)))

    def _of_step(self, step: Step, scene: Scene) -> Yield:
        for kind in (self._of_nested, self._of_dice, self._of_cards, self._of_pieces):
            if (found := kind(step, scene)) is not None:
                return found
        party = scene.party(getattr(step, "who", "self"))
        return _shifting(party._replace(itself=False), scene.times * _A_LITTLE)

    def _of_nested(self, step: Step, scene: Scene) -> Yield | None:
        match step:
            case flow.Either(chosen_by="rival"):
                options = [self.of([option], scene) for option in step.of]
                return min(options, key=lambda option: sum(option[name] for name in DEEDS))
            case flow.Either():
                return best(self.of([option], scene) for option in step.of)
            case flow.ForEach():
                party = scene.party(step.who)
                sides = ((AN_ENEMY, party.enemies), (AN_ALLY, party.friends))
                return total(self.of(step.do, scene.naming(each=e).scaled(n)) for e, n in sides)
            case flow.Later():
                return self.of_trigger(step.trigger, scene)
            case luck.BareRoll():
                against = step.dice if isinstance(step, luck.Contest) else ()
                failure = self._odds.opposed(step.dice, against)[0][0]
                ways = ((step.on_success, 1 - failure), (step.otherwise, failure))
                return total(self.of(steps, scene.scaled(chance)) for steps, chance in ways)
            case luck.Tally():
                each = ((step.per_success, "success"), (step.per_special, "special"))
                return total(self.of(s, scene.scaled(self.shown(step.dice, n))) for s, n in each)
            case luck.Throw():
                scene = replace(scene, that_much=(step.sides + 1) / 2)
                return self.of(step.do, scene.scaled(MAYBE if step.below else 1))
            case Passive():
                return self._of_passive(step, scene)
            case Repeat():
                return yield_of({"repeats": scene.times})
            case Perform():
                party = scene.party(step.who)
                others = _shifting(party._replace(itself=False), scene.times * _A_FREE_ACTION)
                is_own = (party.friends and (party.itself or party.is_chosen)) or minions_in(step)
                is_counted = is_own and not scene.is_performed
                return total([others, self._perform(step, scene)]) if is_counted else others
        if step.inner() and not isinstance(step, PieceStep):
            return self.of(step.inner(), scene)
        return None

    def shown(self, pool: Sequence[str], symbol: str) -> float:
        """How many of a symbol the dice show on average, criticals included."""
        kinds = {symbol, *(critical for plain, critical in CRITICAL.items() if plain == symbol)}
        return float(sum(self._odds.mean(tuple(pool), each) for each in kinds))

    def _of_dice(self, step: Step, scene: Scene) -> Yield | None:
        if not isinstance(step, rolls.RollStep):
            return None
        party = scene.party(step.who) if step.who else _opponent(scene)
        count = scene.amount(getattr(step, "amount", None) or getattr(step, "times", 1))
        count *= scene.times
        is_loss = isinstance(step, dice.Drop | dice.Cancel | rolls.Keep)
        if scene.roll is None:
            size = len(step.dice) if isinstance(step, rolls.Add) else 1
            is_gain = isinstance(step, rolls.Add | rolls.Convert)
            sign = -1 if is_loss else 1 if is_gain or not party.enemies else -1
            return _favouring(party, sign * count * size * _A_LITTLE)
        wanted, unwanted = ("block", "success") if scene.roll == "defense" else ("success", "block")
        gain = 0.0
        match step:
            case rolls.Add() if party.itself:
                return total(yield_of({f"+{entry}": count}) for entry in step.dice)
            case dice.Cancel() if party.enemies and unwanted in step.symbol:
                gain = _CANCELS if scene.roll != "action" else 0.0
            case dice.Cancel() if party.itself and wanted in step.symbol:
                gain = -_CANCELS
            case dice.Drop() | rolls.Keep():
                gain = -_CANCELS if party.itself else _CANCELS
            case dice.Reroll():
                gain = _REROLL
            case rolls.Convert():
                rolled = scene.action.dice if scene.action else scene.card.defense
                is_die = step.from_ in self._library.dice
                held = rolled.count(step.from_) if is_die else self.shown(rolled, step.from_)
                count = scene.times * held if step.amount in ("all", "any") else count
                count = min(count, scene.times * held)
                gain = max(0.0, self.shown([step.to], wanted) - self.shown([step.from_], wanted))
            case rolls.Replace() if party.itself:
                return self._rolling(step.dice, scene)
        return yield_of({f"+{wanted}": count * gain})

    def _rolling(self, pool: Sequence[str], scene: Scene) -> Yield:
        """In place of the printed dice, where that is better."""
        wanted = "block" if scene.roll == "defense" else "success"
        printed = scene.action.dice if scene.action else scene.card.defense
        gain = self.shown(pool, wanted) - self.shown(printed, wanted)
        return yield_of({f"+{wanted}": scene.times * max(0.0, gain)})

    def _of_cards(self, step: Step, scene: Scene) -> Yield | None:
        is_own = (getattr(step, "player", "me") == "me") != scene.is_rivals
        times = scene.times
        match step:
            case cards.Draw():
                return yield_of({"cards": times * is_own * scene.amount(step.tactics)})
            case cards.Take():
                gained = not scene.is_rivals and step.to != "rival-hand"
                return yield_of({"cards": times * gained * scene.amount(step.tactics)})
            case cards.Discard():
                return yield_of({"cards": times * (not is_own) * scene.amount(step.tactics)})
            case cards.Counter():
                return yield_of({"cards": times * is_own})
            case cards.Reorder() | cards.Return() | points.Regain():
                return yield_of({"support" if is_own else "control": min(times, 1) * _A_LITTLE})
            case points.Score():
                return yield_of({"points": times * is_own * scene.amount(step.points)})
            case points.Gain() | points.Lose():
                party, sign = scene.party(step.who), 1 if isinstance(step, points.Gain) else -1
                actions = sign * times * scene.amount(step.action_points)
                hexes = sign * times * scene.amount(step.movement_points)
                if party.itself:
                    return yield_of({"action-points": actions, "movement": hexes})
                return _favouring(party, actions * _A_POINT_OF["energy"] + hexes * _A_LITTLE / 2)
        return None

    def _of_pieces(self, step: Step, scene: Scene) -> Yield | None:
        party, times = scene.party(getattr(step, "who", "self")), scene.times
        amount = scene.amount(getattr(step, "amount", 1))
        match step:
            case health.Damage():
                pieces = min(1, party.enemies) if step.shared else party.enemies
                return yield_of({"damage": times * amount * pieces})
            case health.Frag():
                return yield_of({"damage": scene.pieces_reached(party, party.enemies) * _A_LIFE})
            case health.Heal():
                pieces = min(1, party.friends) if step.shared else party.friends
                return yield_of({"healing": times * amount * pieces})
            case health.Prevent() if scene.roll == "defense":
                is_all = step.amount in ("all", "any", "that-much")
                return yield_of(
                    {"no-take-damage": times} if is_all else {"damage-taken": -times * amount}
                )
            case health.Prevent():
                return yield_of({"healing": times * amount * (not scene.is_rivals)})
            case health.Redirect():
                return yield_of({"support": times * _A_LITTLE})
            case health.Revive():
                return _favouring(party, min(times, 1))
            case Clear():
                return _favouring(party, min(times, 2) * _A_LITTLE)
            case Turn():
                return _shifting(party, min(times, 2) * _A_LITTLE * MAYBE)
            case Impose():
                return self._of_state(step, scene)
            case Put():
                return self._of_ground(step, scene)
            case movement.Displace() | movement.Push() | movement.Place():
                hexes = _jump(step.to, scene) if isinstance(step, movement.Place) else amount
                chance = MAYBE if isinstance(step, movement.Push) else 1
                after = self.of(step.inner(), scene.naming(each=party).scaled(chance))
                return total([_moving(party, hexes, scene), after])
            case movement.Swap():
                parties = party, scene.party(step.with_)
                return total(_moving(each, _FAR_FOR_OTHERS / 2, scene) for each in parties)
        return None

    def _of_state(self, step: Impose, scene: Scene) -> Yield:
        state, party, parts = self._library.states[step.state], scene.party(step.who), []
        for is_enemy, pieces in ((True, party.enemies), (False, party.friends)):
            if (state.id, is_enemy) not in self._held:
                # A state that leads back to itself counts for nothing the second time.
                self._held[state.id, is_enemy] = yield_of()
                held = scene.held_by(is_enemy)
                fading = total([self._of_side(state.blue, held)], MAYBE)
                turning = total([self.of(state.on_turning, held)], _STILL_THERE)
                sides = (self._of_side(state.red, held), fading, turning)
                self._held[state.id, is_enemy] = total(sides)
            tokens = scene.pieces_reached(party, pieces)
            if state.stacks:
                tokens = scene.times * pieces * scene.amount(step.amount)
            parts.append(total([self._held[state.id, is_enemy]], tokens))
        return total(parts)

    def _of_side(self, side: StateSide | None, scene: Scene) -> Yield:
        if side is None:
            return yield_of()
        triggers = (self.in_a_round(trigger, scene) for trigger in side.triggers)
        return total([self.of(side.passive, scene), *triggers])

    def _of_ground(self, step: Put, scene: Scene) -> Yield:
        count = min(scene.times * scene.amount(step.amount), step.limit or scene.team)
        id = step.terrain or step.minion or ""
        if (id, False) not in self._held:
            self._held[id, False] = yield_of()
            if step.terrain:
                occupant = self._library.terrain[id].occupant
                # Enemies keep out of what harms them, if they can.
                either = (self._of_side(occupant, scene.held_by(each)) for each in (True, False))
                parts = [yield_of({"control": _A_LITTLE / 3}), total(either, MAYBE / 4)]
            else:
                held, skills = scene.held_by(False), self._library.minions[id].skills.values()
                own = (total([self.of(s.passive, held), self.in_a_round(s, held)]) for s in skills)
                parts = [yield_of({"support": 2 * _A_LITTLE}), total(own, MAYBE)]
            self._held[id, False] = total(parts)
        return total([self._held[id, False]], count)

    def _of_passive(self, step: Passive, scene: Scene) -> Yield:
        if isinstance(step, Forbid) and step.player:
            return yield_of({"cards": min(scene.times, 1) * (step.player == "rival")})
        party, parts = scene.party(step.who), []
        scene = scene.scaled(chance_of(getattr(step, "against", None)))
        if party.itself and step.until in _BRIEF:
            parts.append(self._of_own_passive(step, scene))
            party = party._replace(itself=False)
        lasts = _LASTS.get(step.until or "", 1.0)
        is_narrow = getattr(step, "roll", None) or getattr(step, "action", None)
        gain = _gain_from(step, scene) * lasts * (MAYBE if is_narrow else 1)
        for is_enemy, pieces in ((True, party.enemies), (False, party.friends)):
            if not (reached := scene.pieces_reached(party, pieces)):
                continue
            parts.append(_favouring(AN_ENEMY if is_enemy else AN_ALLY, gain * reached))
            held = scene.held_by(is_enemy)
            if isinstance(step, Grant) and step.trigger:
                parts.append(total([self.in_a_round(step.trigger, held)], reached * lasts))
            elif isinstance(step, Extend):
                added = self.of((*step.always, *step.on_success), held)
                parts.append(total([added], reached * lasts * MAYBE))
        return total(parts)

    def _of_own_passive(self, step: Passive, scene: Scene) -> Yield:
        wanted, kinds = getattr(step, "action", None), getattr(step, "roll", ())
        if isinstance(step, Grant | Extend) or not is_roll_of(kinds, scene.roll):
            return yield_of()
        if wanted and not (scene.action and scene.action.is_among(wanted)):
            return yield_of()
        match step:
            case Modify():
                return yield_of({step.attribute: scene.times * _change(step, scene)})
            case ModifyPool() if scene.roll:
                count = scene.times * scene.amount(step.times)
                added = (yield_of({f"+{entry}": count}) for entry in step.add)
                return total([*added, self._rolling(step.to, scene)])
            case Forbid():
                return yield_of({f"no-{step.to}": scene.times})
        return yield_of()


def paying(step: Pay, scene: Scene) -> Scene:
    """Only action points come afresh each round, so any other price limits the uses."""
    prices = [step.action_points, step.movement_points, step.tactics, step.damage]
    prices.append(step.amount if step.resource else step.tokens)
    scene = replace(scene, that_much=scene.amount(next(filter(None, prices), None)))
    return scene.at_most(uses_paid_for(step) or scene.times)


def uses_paid_for(step: Pay) -> float | None:
    return None if step.action_points else 3 if step.movement_points else 1


def minions_in(step: Perform) -> Group | None:
    """Its performers, if they are minions."""
    who = step.who
    is_minion = isinstance(who, Group) and (who.minion or "minions" in (who.kind, who.is_))
    return who if is_minion and isinstance(who, Group) else None


def payments_of(action: Action) -> list[Pay]:
    return [step for step in action.stages[0] if isinstance(step, Pay)]


def _favouring(party: Party, gain: float) -> Yield:
    """What helps counts for friends, and what hinders for enemies."""
    return yield_of({"support": gain * party.friends} if gain > 0 else _hindering(party, -gain))


def _hindering(party: Party, loss: float) -> dict[str, float]:
    return {"control": loss * party.enemies}


def _shifting(party: Party, gain: float) -> Yield:
    """For what its player can turn to good use on either side."""
    return yield_of({"support": gain * party.friends, **_hindering(party, gain)})


def _moving(party: Party, hexes: float, scene: Scene) -> Yield:
    own = yield_of({"movement": scene.times * min(hexes, _FAR) * party.itself})
    others = scene.times * min(hexes, _FAR_FOR_OTHERS) * _A_LITTLE
    return total([own, _shifting(party._replace(itself=False), others)])


def _jump(to: Spot, scene: Scene) -> float:
    """How far a piece goes when it is placed there."""
    if to.range or to.in_range:
        reach = to.range or scene.range_of(to)
    elif to.next_to in ("self", "target") and scene.action:
        reach = scene.action.range
    else:
        return _FAR if chance_of(to) == 1 else _FAR_FOR_OTHERS * MAYBE
    return reach.high * chance_of(replace(to, next_to=None)) if reach else 1


def _opponent(scene: Scene) -> Party:
    return scene.names.get("target", ANYONE)


def _change(step: Modify, scene: Scene) -> float:
    if step.to is None:
        return scene.amount(step.by)
    action = scene.action
    printed = {
        "cost": action.cost if action else 2,
        "max-range": action.range.high if action and action.range else step.to,
        "presence": 1,
    }
    return float(step.to - getattr(scene.card, step.attribute, printed.get(step.attribute, 2)))


def _gain_from(step: Passive, scene: Scene) -> float:
    """For the piece that has it, in activations."""
    match step:
        case Modify():
            gain = _change(step, scene) * _A_POINT_OF.get(step.attribute, _A_LITTLE)
            return max(-1.0, gain)
        case ModifyPool():
            return _A_LITTLE * (len(step.add) * scene.amount(step.times) + bool(step.to))
        case Forbid():
            protects = step.to.startswith(("be-", "receive-", "yield-"))
            return _BANS.get(step.to, _A_LITTLE if protects else -0.2)
    return _HINDRANCES.get(step.word, _A_LITTLE)
