"""The most that one side of a character's card does in a round: its activation and its skills."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import floor

from hexadome_builder.simulation.power.scenes import (
    AN_ENEMY,
    ANYONE,
    ITSELF,
    Scene,
    chance_of,
    frequency_of,
    limit_of,
)
from hexadome_builder.simulation.power.yields import (
    DEEDS,
    Yield,
    Yields,
    best,
    minions_in,
    payments_of,
    total,
    uses_paid_for,
    yield_of,
)
from hexadome_engine.bots.dice_odds import DiceOdds
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import Pool, RollKind
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.moments import is_roll_of
from hexadome_engine.effects.selectors import Group, Selector
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.language.passives.grants import Extend, Grant
from hexadome_engine.language.verbs.free_actions import Perform
from hexadome_engine.language.verbs.terrain import Put
from hexadome_engine.model.cards import Profile, Tactic
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition

Dice = tuple[str, ...]

MOST_USES = 10
"""What costs nothing, or pays for itself, is counted so many times."""
MOST_ATTACKS = 99.0
_MOST_ADDED, _MOST_GAINED = 20, 5
"""Dice of one kind added to a roll; action points left over from other actions."""
_HITS = 0.7
"""The share of attacks that deal damage, for skills that wait for that."""
_MINIONS = 2
"""On the board at once."""
_ATTACKS_A_ROUND = 2
"""On a character that enemies set out to frag."""


class Opposition:
    """The dice that a character is measured against: those of the published characters."""

    def __init__(self, characters: Iterable[Profile]) -> None:
        cards = list(characters)
        self.defenses = Counter(card.defense for card in cards)
        self.attacks = Counter(each.dice for card in cards for each in card.attacks.values())


class Round:
    def __init__(
        self, card: Profile, library: Library, edition: Edition, odds: DiceOdds, against: Opposition
    ) -> None:
        self._card, self._odds, self._against = card, odds, against
        self._across = max((2 * board.radius for board in library.boards.values()), default=0)
        self._yields = Yields(library, odds, self._performed)
        self._scene = scene = Scene(card, edition.team_size)
        self._passives = [step for skill in card.skills.values() for step in skill.passive]
        own = [step for step in self._passives if scene.party(_who(step)).itself]
        grants = [step for step in own if isinstance(step, Grant)]
        self._extensions = [step for step in own if isinstance(step, Extend)]
        self._triggers = [
            *(skill for skill in card.skills.values() if skill.when),
            *(each.trigger for each in grants if each.trigger),
        ]
        self._switches = [*card.switches, *(each.switch for each in grants if each.switch)]
        granted = (action for each in grants for action in (each.action, each.attack) if action)
        self._own = [*card.attacks.values(), *card.actions.values(), *granted]
        self._actions = [*self._own, *(library.actions[id] for id in edition.common_actions)]
        cards = (card, *library.tactics_of(card.id))
        put = (part.minion for each in cards for part in walk(each) if isinstance(part, Put))
        self._minions = [library.minions[id] for id in put if id]
        self._standing = self._yields.of(self._passives, scene)
        speed = max(0, round(card.speed + self._standing["speed"]))
        self._scene = replace(scene, card=replace(card, speed=speed))

    def measures(self) -> dict[str, float]:
        skills = total([self._standing, *map(self._between_actions, self._triggers)])
        energy = self._card.energy + skills["energy"] + max(0.0, skills["action-points"])
        plans = self._plans(round(energy))
        deeds = total([skills, best(plans.values())])
        walks = 1 - min(1.0, skills["no-spend-movement"])

        def reach(action: Action) -> float:
            found = self._of_action(action, 1)
            if not (found["damage"] or found["control"]) or self._cost(action, 1, found) > energy:
                return 0.0
            left = energy - self._cost(action, 1, found)
            moves = best(plan for cost, plan in plans.items() if cost <= left)["movement"]
            return walks * (moves + skills["movement"]) + self._range(action) + found["max-range"]

        return {
            **{name: max(0.0, deeds[name]) for name in DEEDS},
            "movement": max(0.0, walks * deeds["movement"]),
            "reach": min(self._across, max(map(reach, self._own), default=0.0)),
            "toughness": self._attacks_to_frag(),
            "initiative": max(0.0, self._card.initiative + skills["initiative"]),
        }

    def of_tactic(self, tactic: Tactic) -> Yield:
        return self._yields.of_trigger(tactic, self._scene)

    def _between_actions(self, trigger: Trigger) -> Yield:
        """A skill's yield, apart from what it adds to the character's own actions."""
        scene = self._scene
        if trigger.event == "activation" and trigger.moment.whose == "my":
            return yield_of()
        moments = scene.moments_a_round(trigger)
        if _rides_on_actions(trigger):
            is_defense = is_roll_of(trigger.roll, "defense") and "roll" in trigger.moment.provides
            if trigger.moment.whose == "my" and not is_defense:
                return yield_of()
            if trigger.moment.whose == "my":
                scene = replace(scene, roll="defense")
            else:
                moments = max(0.0, moments - frequency_of(trigger))
        elif trigger.event == "damage-incoming" and trigger.moment.whose == "my":
            scene = replace(scene, roll="defense")
        return self._yields.of_trigger(trigger, scene.scaled(moments))

    def _plans(self, energy: int) -> dict[int, Yield]:
        """The best that can be done, by the action points spent: a knapsack for each measure."""
        choices = [list(self._uses_of(action, energy)) for action in self._actions]
        at_will = (t for t in self._triggers if (t.event, t.moment.whose) == ("activation", "my"))
        for skill in at_will:
            uses = (self._scene.scaled(count) for count in range(1, MOST_USES + 1))
            found = [self._yields.of_trigger(skill, scene) for scene in uses]
            choices.append([(round(-each["action-points"]), each) for each in found])
        plans = {0: yield_of()}
        # What gives action points comes first, so that the rest can spend them.
        for options in sorted(filter(None, choices), key=lambda options: options[0][0]):
            for spent, plan in list(plans.items()):
                for cost, gained in options:
                    if (both := max(-_MOST_GAINED, spent + cost)) <= energy:
                        plans[both] = best([plans.get(both, yield_of()), total([plan, gained])])
        return plans

    def _uses_of(self, action: Action, energy: int) -> Iterator[tuple[int, Yield]]:
        limits = (limit_of(action.once_per), *map(uses_paid_for, payments_of(action)))
        most = min(filter(None, (*limits, MOST_USES)))
        for uses in range(1, max(1, floor(most)) + 1):
            found = self._of_action(action, uses)
            cost = self._cost(action, uses, found)
            if cost > energy + _MOST_GAINED:
                return
            # What serves once a game is spread over the game's rounds.
            yield (cost if cost > 0 else round(cost * min(1, most))), total([found], min(1, most))

    @staticmethod
    def _cost(action: Action, uses: int, found: Yield) -> int:
        return round(max(0.0, uses * action.cost + found["cost"]) - found["action-points"])

    def _of_action(self, action: Action, uses: float, is_performed: bool = False) -> Yield:
        action = action.extended([e for e in self._extensions if action.is_among(e.action)])
        kind: RollKind | None = None
        if action.dice:
            kind = "attack" if action.is_attack else "action"
        scene = replace(self._scene, action=action, roll=kind, is_performed=is_performed)
        scene = scene.naming(target=AN_ENEMY if action.is_attack else ANYONE, active=ITSELF)
        scene = scene.scaled(uses)
        own = self._own_passives(scene)
        if max(own["no-act"], own["no-attack"] * action.is_attack) >= uses:
            return yield_of()
        riders = (self._riding(trigger, scene) for trigger in self._triggers)
        found = total([own, self._yields.of(action.always, scene), *riders])
        if kind:
            found = total([found, self._bought(action.dice, action.switches, found, scene)])
            against = self._against.defenses if action.is_attack else Counter[Pool]([()])
            left = self._successes(
                _pool(action.dice, found, uses, "success", self._yields), against
            )
            hits = 1 - left[0]
            if action.is_attack:
                dealt = uses * sum(count * chance for count, chance in left.items())
                found["damage"] += max(0.0, dealt + hits * found["damage-dealt"])
            found = total([found, self._yields.of(action.on_success, scene.scaled(hits))])
        again = 1 / (1 - min(found["repeats"] / uses, 1 - 1 / MOST_USES))
        usable = chance_of(action.targets) if action.targets != "none" else 1
        for name in DEEDS:
            found[name] *= again * usable
        return found

    def _own_passives(self, scene: Scene) -> Yield:
        """Only what they change about the character: their deeds are counted once a round."""
        found = self._yields.of(self._passives, scene)
        return yield_of({key: amount for key, amount in found.items() if key not in DEEDS})

    def _riding(self, trigger: Trigger, scene: Scene) -> Yield:
        """What a skill adds to each use of an action."""
        action, moment = scene.action, trigger.moment
        assert action
        needs_attack = moment.variety == "attack" or trigger.event in ("damage-dealt", "frag")
        fits = (
            _rides_on_actions(trigger)
            and trigger.action in (None, action.key)
            and (action.is_attack or not needs_attack)
            and (scene.roll or "names-roll" not in moment.provides)
            and is_roll_of(trigger.roll, scene.roll)
            and not (trigger.of and trigger.of.other)
        )
        if not fits:
            return yield_of()
        share = _HITS if trigger.event == "damage-dealt" else frequency_of(trigger)
        return self._as_own(trigger, scene.scaled(share))

    def _as_own(self, trigger: Trigger, scene: Scene) -> Yield:
        """The character is its own ally."""
        target = scene.party("target")
        scene = scene.at_moment(trigger).naming(that=ITSELF, active=ITSELF, target=target)
        return self._yields.of(trigger.steps, scene)

    def _bought(self, dice: Pool, own: Sequence[Switch], added: Yield, scene: Scene) -> Yield:
        """The best set of switches that don't compete for a symbol."""
        pool, _ = _pool(dice, added, scene.times, "special", self._yields)
        bought: dict[frozenset[str], Yield] = {}
        for switch in (*own, *self._switches):
            times = self._odds.purchases(pool, switch.spend) * chance_of(switch.if_)
            found = self._yields.of(switch.do, scene.scaled(times))
            if scene.roll == "attack":
                lost = scene.times * times * _HITS * switch.spend.count("success")
                found["damage"] = max(0.0, found["damage"] - lost)
            elif scene.roll == "defense" and "block" in switch.spend:
                continue
            price = frozenset(switch.spend)
            bought[price] = best([bought.get(price, yield_of()), found])
        sets = (each for size in (0, 1, 2, 3) for each in combinations(bought, size))
        apart = (each for each in sets if len(frozenset().union(*each)) == sum(map(len, each)))
        options = [total(bought[price] for price in each) for each in apart]
        # What adds to the roll and what deals damage must come from the same set.
        hardest = max(options, key=_hardness)
        rest = {name: amount for name, amount in best(options).items() if name in DEEDS}
        return yield_of({**hardest, **rest, "damage": hardest["damage"]})

    def _successes(self, roll: tuple[Dice, float], against: Counter[Pool]) -> dict[int, float]:
        """The chance of each number that is left, over all the opposing pools."""
        left: dict[int, float] = {0: 0.0}
        for pool, share in _either_way(*roll, "success"):
            for other, count in against.items():
                for number, chance in enumerate(self._odds.opposed(pool, other)[0]):
                    left[number] = left.get(number, 0.0) + chance * share * count / against.total()
        return left

    def _performed(self, step: Perform, scene: Scene) -> Yield:
        actions, times = self._actions, scene.times
        if group := minions_in(step):
            minions = [each for each in self._minions if group.minion in (None, each.id)]
            actions = [
                a for each in minions for a in (*each.attacks.values(), *each.actions.values())
            ]
            times *= 1 if group.one else _MINIONS
        fitting: list[Action] = [
            action
            for action in actions
            if action.is_among(step.action)
            and action.key not in step.except_
            and (step.max_cost is None or action.cost <= step.max_cost)
        ]
        fitting = [own] if (own := step.own_attack or step.own_action) else fitting
        found = best(self._of_action(action, 1, is_performed=True) for action in fitting)
        return yield_of({name: times * found[name] for name in DEEDS})

    def _range(self, action: Action) -> int:
        groups = (who for each in walk(action) if isinstance(who := _who(each), Group))
        scene = replace(self._scene, action=action)
        ranges = [scene.range_of(each) for each in groups if each.kind != "allies"]
        furthest = [each.high if each else self._across for each in ranges]
        return action.range.high if action.range else max(furthest, default=0)

    def _attacks_to_frag(self) -> float:
        """The expected number of published attacks, from full health."""
        scene = replace(self._scene, roll="defense", times=_ATTACKS_A_ROUND)
        scene = scene.naming(target=AN_ENEMY, attacker=AN_ENEMY)
        skills = (self._as_own(each, scene) for each in self._triggers if _defends(each))
        found = total([self._own_passives(scene), *skills])
        found = total([found, self._bought(self._card.defense, (), found, scene)])
        roll = _pool(self._card.defense, found, scene.times, "block", self._yields)
        found = total([found], 1 / scene.times)
        health = max(1, round(self._card.health + found["health"]))
        open_to = 1 - min(1.0, max(found["no-take-damage"], found["no-be-targeted"]))
        attacks, taken = self._against.attacks, [0.0] * (health + 1)
        for pool, share in _either_way(*roll, "block"):
            for attack, count in attacks.items():
                weight = open_to * share * count / attacks.total()
                for dealt, chance in enumerate(self._odds.opposed(attack, pool)[0]):
                    for amount, part in _rounded(dealt and dealt + found["damage-taken"]):
                        taken[min(health, amount)] += weight * chance * part
        if (hurts := sum(taken[1:])) < 1 / MOST_ATTACKS:
            return MOST_ATTACKS
        needed = [0.0]
        for left in range(1, health + 1):
            after = sum(taken[amount] * needed[left - amount] for amount in range(1, left))
            needed.append((1 + after) / hurts)
        return min(MOST_ATTACKS, needed[-1])


def _who(part: object) -> Selector | None:
    return getattr(part, "who", None)


def _hardness(found: Yield) -> float:
    added = sum(amount for key, amount in found.items() if key[0] == "+")
    return found["damage"] + _HITS * added + found["repeats"] + found["action-points"] / 2


def _rides_on_actions(trigger: Trigger) -> bool:
    return "names-action" in trigger.moment.provides and trigger.moment.whose != "enemy"


def _defends(trigger: Trigger) -> bool:
    moment = trigger.moment
    in_roll = "roll" in moment.provides and is_roll_of(trigger.roll, "defense")
    is_own = moment.whose != "enemy" and not (trigger.of and trigger.of.other)
    return is_own and (in_roll or trigger.event == "damage-incoming")


def _pool(
    dice: Pool, found: Yield, rolls: float, wanted: str, yields: Yields
) -> tuple[Dice, float]:
    """The dice that are sure to be rolled, and the mean `wanted` symbols of the rest."""
    pool, extra = list[str](dice), 0.0
    for entry, count in ((key[1:], n / rolls) for key, n in found.items() if key[0] == "+"):
        whole = max(0, min(_MOST_ADDED, floor(count + 1e-9)))
        pool += [entry] * whole
        extra += min(1.0, count - whole) * yields.shown([entry], wanted)
    return tuple(pool), extra


def _either_way(pool: Dice, extra: float, symbol: str) -> Iterator[tuple[Dice, float]]:
    return (((*pool, *[symbol] * count), share) for count, share in _rounded(extra))


def _rounded(number: float) -> list[tuple[int, float]]:
    """The whole numbers on either side, with the chances that make it their mean."""
    low, rest = divmod(max(0.0, number), 1)
    return [(int(low) + up, share) for up, share in enumerate((1 - rest, rest)) if share > 1e-9]
