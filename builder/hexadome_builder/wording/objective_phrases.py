"""What objectives, traits and a tabletop mission's special rules say, as phrases."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from hexadome_engine.common.values import UNLIMITED, Range
from hexadome_engine.effects.clauses import sentences
from hexadome_engine.effects.phrases import QUOTED, Argument, Icons, Named, Phrase, listing, say
from hexadome_engine.model.battles import TableEffect, TableRule
from hexadome_engine.model.components import Terrain
from hexadome_engine.model.missions import Lighting
from hexadome_engine.model.objectives import (
    Form,
    Naming,
    Objective,
    ObjectiveRule,
    Trait,
    UnitFilter,
)

_ATTRIBUTES = ("initiative", "speed", "energy", "health")
_SAID_OF_ONE = (("frags", "each"), ("frags", "any"), ("characters", "any"))


class ObjectivePhrases:
    """For one form of the game, which has words of its own for characters, frags and distances."""

    def __init__(self, form: Form, traits: Mapping[str, Trait]) -> None:
        self._tabletop = form == "tabletop"
        self._traits = traits

    def heading(self, objective: Objective) -> Phrase:
        most = None if objective.max is None else say("points", amount=objective.max)
        if objective.primary:
            return say("heading-primary", max=most)
        return say("heading-secondary", max=most, starred=objective.starred)

    def paragraphs(self, objective: Objective) -> Iterator[Argument | None]:
        if objective.names:
            yield listing("sentences", self._naming(objective.names, objective))
        for rule in objective.scoring:
            yield listing("sentences", self.rule(rule, objective))
        yield listing("sentences", self._notes(objective))

    def rule(self, rule: ObjectiveRule, objective: Objective) -> Iterator[Phrase]:
        limit = rule.once_per and self._say(f"limit-{rule.once_per}")
        partner = self._say("limit-partner-deeds" if rule.counts_deeds else "limit-partner")
        timing = (rule.when and self._say(f"at-{rule.when}"), self._rounds(rule.rounds))
        wanted, proviso, only = rule.of or UnitFilter(), None, None
        if _is_about_one(rule, objective):
            reason, rest = self._reason_for_one(rule), replace(wanted, named=False)
            if rest.captain or any(self._details(rest)):
                proviso = self._say("named-proviso", units=self.units(rest))
        elif rule.count == "characters" and any(self._details(wanted)):
            # In one sentence, what they must be like would run into where they must be.
            bare = UnitFilter(named=wanted.named, captain=wanted.captain or None)
            reason = self._reason(replace(rule, of=bare), objective)
            only = self._say("only-note", units=self.units(replace(wanted, named=False)))
        else:
            reason = self._reason(rule, objective)
        body = say(
            "objective-rule",
            timing=listing("commas", timing),
            points=say("objective-points", amount=rule.points),
            reason=reason,
            proviso=proviso,
            limits=listing("commas", (limit, partner if rule.partner_too else None)),
        )
        yield say("sentence", body=body)
        yield from [only] if only else []
        if rule.throughout:
            yield say("throughout-note")
        if rule.idle:
            yield say("idle-table-note" if self._tabletop else "idle-note")

    def units(self, wanted: UnitFilter | None, enemy: bool = False, models: bool = False) -> Phrase:
        wanted = wanted or UnitFilter()
        nouns = ("units", "warlords") if self._tabletop else ("characters", "captains")
        noun = "models" if models else nouns[wanted.captain is True]
        details = listing("and", self._details(wanted, models))
        return self._say(
            "units", noun=say(f"noun-{noun}"), named=wanted.named, enemy=enemy, details=details
        )

    def trait(self, id: str) -> Phrase:
        return say("trait", name=Named("traits", id), meaning=meaning_of(self._traits[id]))

    def table_rule(self, rule: TableRule) -> Iterator[Phrase]:
        yield from (say("sentence", body=self._table_effect(each)) for each in rule.effects)
        if rule.fades:
            yield say("table-fades")

    def lighting(self, lights: Lighting) -> Phrase:
        near, far = self._distance(lights.within), self._distance(lights.burns_within)
        return say("lighting", near=near, far=far, die=lights.die, rule=lights.while_)

    def terrain_reminder(self, terrain: Terrain, ability: Argument | None) -> Argument | None:
        """What a kind of terrain does, for a page or a card that only names it."""
        is_plain = not (terrain.fills_its_hex or terrain.stops_sight or terrain.face_down)
        kind = None if is_plain and ability else terrain_kind(terrain)
        inside = ability and say(
            "terrain-reminder",
            distance=self._distance(terrain.reach) if terrain.reach else None,
            ability=say(QUOTED, body=ability),
        )
        fades = say("terrain-fades") if terrain.fades else None
        return listing("sentences", (kind, inside, fades))

    def _say(self, key: str, /, **args: Argument | None) -> Phrase:
        return say(key, tabletop=self._tabletop, **args)

    def _reason(self, rule: ObjectiveRule, objective: Objective) -> Phrase:
        how, amount = _payment(rule)
        count = "frags" if rule.count == "models" else rule.count
        # A primary counts the enemy's losses, whoever caused them.
        losses = objective.primary and count == "frags" and rule.when is not None and how != "each"
        enemy = rule.counts_deeds and not losses
        units: Phrase | None = self.units(rule.of, enemy, rule.count == "models")
        if rule.count == "markers" and objective.primary and not rule.of:
            units = None
        key = f"earn-{'losses' if losses else count}-{how}"
        return self._say(key, amount=amount, units=units, **self._circumstances(rule))

    def _reason_for_one(self, rule: ObjectiveRule) -> Phrase:
        how, amount = _payment(rule)
        key = f"earn-named-{rule.count}-{how}"
        return self._say(key, amount=amount, **self._circumstances(rule))

    def _circumstances(self, rule: ObjectiveRule) -> dict[str, Argument | None]:
        period = rule.once_per if rule.once_per in ("turn", "round") else rule.when
        return {
            "where": self._area(rule) if rule.in_ else None,
            "span": self._say(f"span-{period}") if period and rule.counts_deeds else None,
            "running": rule.when is None,
        }

    def _area(self, rule: ObjectiveRule) -> Phrase:
        if rule.within is None:
            partly = self._tabletop and not rule.wholly
            return self._say(f"area-{rule.in_}", wholly=rule.wholly, partly=partly)
        places = {"marker": "marker-any", "held-marker": "marker-held"}
        place = say(places.get(str(rule.in_), "place-centre"))
        return say(
            "area-near", wholly=rule.wholly, distance=self._distance(rule.within), place=place
        )

    def _rounds(self, rounds: Range | str | None) -> Phrase | None:
        if not isinstance(rounds, Range):
            return self._say("in-last-round") if rounds else None
        if rounds.high >= UNLIMITED:
            return self._say("in-rounds", from_=rounds.low)
        return self._say("in-rounds", rounds=rounds, single=rounds.low == rounds.high)

    def _distance(self, amount: int) -> Phrase:
        return say("inches" if self._tabletop else "hexes", amount=amount)

    def _details(self, wanted: UnitFilter, models: bool = False) -> Iterator[Phrase]:
        tabletop = self._tabletop
        if wanted.captain and models:
            yield say("units-of-warlord")
        if wanted.captain is False:
            yield say("units-no-captain", tabletop=tabletop)
        for key, traits in (("units-with", wanted.with_), ("units-without", wanted.without)):
            if traits:
                yield say(key, traits=listing("or", map(self.trait, traits)), tabletop=tabletop)
        if wanted.health:
            yield say("units-health", range=wanted.health, tabletop=tabletop, models=models)
        if wanted.toughest:
            yield say("units-toughest", tabletop=tabletop)
        if wanted.power:
            yield say("units-power", range=wanted.power)
        if wanted.models:
            yield say("units-models", range=wanted.models)

    def _naming(self, naming: Naming, objective: Objective) -> Iterator[Phrase]:
        units = self.units(naming.of, enemy=not naming.own)
        traits = listing("or" if naming.count == 1 else "commas", map(self.trait, naming.traits))
        yield self._say("naming", amount=naming.count, own=naming.own, units=units, traits=traits)
        if naming.passive:
            ability = say(QUOTED, body=sentences(naming.passive))
            yield say("sentence", body=say("named-have", amount=naming.count, ability=ability))
        if naming.exposed:
            yield say("named-exposed")
        rules = [rule for rule in objective.scoring if rule.of and rule.of.named]
        if self._tabletop and naming.own:
            yield say("named-own-regrouped")
        elif self._tabletop and all(rule.count == "frags" for rule in rules):
            yield say("named-enemy-regrouped")

    def _notes(self, objective: Objective) -> Iterator[Phrase]:
        if objective.claimed:
            yield self._say("claimed-note")
        if objective.bars:
            barred = listing("or", (Named("objectives", id) for id in objective.bars))
            enemy = all(rule.counts_deeds for rule in objective.scoring)
            yield say("bars-note", units=self.units(None, enemy), objectives=barred)
        if objective.primary:
            yield say("primary-note")
        elif not objective.starred and any(rule.counts_deeds for rule in objective.scoring):
            yield self._say("unstarred-note")

    def _table_effect(self, effect: TableEffect) -> Phrase:
        where = None
        if effect.within:
            where = say(
                "table-near",
                distance=self._distance(effect.within),
                wholly=effect.wholly,
                starting=effect.starting,
                holder=effect.held_by and Named("traits", effect.held_by),
            )
        is_distance = effect.by is not None and effect.gets != "leadership"
        by = self._distance(effect.by or 0) if is_distance else effect.by
        gets, units = say(f"gets-{effect.gets}", by=by), self.units(effect.who)
        return say(
            "table-effect", rounds=self._rounds(effect.rounds), units=units, where=where, gets=gets
        )


def meaning_of(trait: Trait) -> Argument | None:
    """None for a tabletop keyword."""
    figures = ((name, getattr(trait, name)) for name in _ATTRIBUTES)
    tests = [say("trait-figure", icon=Icons((name,)), range=span) for name, span in figures if span]
    if trait.attacks:
        tests.append(say("trait-attacks", range=trait.attacks if trait.attacks.high else None))
    if trait.reach:
        tests.append(say("trait-reach", range=trait.reach))
    return listing("and", tests)


def _payment(rule: ObjectiveRule) -> tuple[str, int]:
    """Whether it pays for `each`, `any` or `more`, and how many that takes."""
    if rule.when:
        return rule.is_, rule.at_least
    return "each" if rule.once_per in (None, "enemy") else "any", rule.per


def _is_about_one(rule: ObjectiveRule, objective: Objective) -> bool:
    """Whether it can speak of "the named enemy", or of "your named character"."""
    if not (objective.names and objective.names.count == 1 and rule.of and rule.of.named):
        return False
    how, amount = _payment(rule)
    if rule.count == "damage":
        return how != "more"
    return amount == 1 and (rule.count, how) in _SAID_OF_ONE


def terrain_kind(terrain: Terrain) -> Argument | None:
    """How it lies on the board, and what it stops."""
    if terrain.blocked:
        return say("terrain-blocked")
    hiding = say("terrain-face-down", reach=terrain.reach or None) if terrain.face_down else None
    stops = say("terrain-kind", obstacle=terrain.obstacle, stops_sight=terrain.stops_sight)
    return listing("sentences", (hiding, stops))
