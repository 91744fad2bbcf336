"""What objectives, traits and a tabletop mission's special rules say, as phrases."""

from collections.abc import Iterator, Mapping

from hexadome_engine.content.objectives import Form, Naming, Objective, ObjectiveRule, Trait, Units
from hexadome_engine.content.table_rules import Lighting, TableEffect, TableRule
from hexadome_engine.language.phrases import QUOTED, Argument, Icons, Named, Phrase, listing, say
from hexadome_engine.language.steps import sentences
from hexadome_engine.values import UNLIMITED, Range

_ATTRIBUTES = ("initiative", "speed", "energy", "health")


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
        limit = rule.once_per and say(f"limit-{rule.once_per}")
        limits = listing("commas", (limit, say("limit-partner") if rule.partner_too else None))
        period = rule.once_per if rule.once_per in ("turn", "round") else rule.when
        body = say(
            "objective-rule",
            timing=listing("commas", (rule.when and say(f"at-{rule.when}"), _rounds(rule.rounds))),
            points=say("points", amount=rule.points),
            reason=self._reason(rule, objective),
            span=say(f"span-{period}") if period and rule.counts_deeds else None,
            limits=limits,
        )
        yield say("sentence", body=body)
        if rule.throughout:
            yield say("throughout-note")
        if rule.idle:
            yield say("idle-table-note" if self._tabletop else "idle-note")

    def units(self, wanted: Units | None, enemy: bool = False, models: bool = False) -> Phrase:
        wanted = wanted or Units()
        nouns = ("units", "warlords") if self._tabletop else ("characters", "captains")
        noun = "models" if models else nouns[wanted.captain is True]
        details = listing("and", self._details(wanted, models))
        return say(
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

    def _reason(self, rule: ObjectiveRule, objective: Objective) -> Phrase:
        how, amount = str(rule.is_), rule.at_least
        if rule.when is None:
            how, amount = "each" if rule.once_per in (None, "enemy") else "any", rule.per
        units: Phrase | None = self.units(rule.of, rule.counts_deeds, rule.count == "models")
        if rule.count == "markers" and objective.primary and not rule.of:
            units = None
        count = "frags" if rule.count == "models" else rule.count
        where = self._area(rule) if rule.in_ else None
        return say(
            f"earn-{count}-{how}", amount=amount, units=units, where=where, tabletop=self._tabletop
        )

    def _area(self, rule: ObjectiveRule) -> Phrase:
        if rule.within is None:
            partly = self._tabletop and not rule.wholly
            return say(f"area-{rule.in_}", wholly=rule.wholly, partly=partly)
        places = {"marker": "marker-any", "held-marker": "marker-held"}
        place = say(places.get(str(rule.in_), "place-centre"))
        return say(
            "area-near", wholly=rule.wholly, distance=self._distance(rule.within), place=place
        )

    def _distance(self, amount: int) -> Phrase:
        return say("inches" if self._tabletop else "hexes", amount=amount)

    def _details(self, wanted: Units, models: bool) -> Iterator[Phrase]:
        tabletop = self._tabletop
        if wanted.captain and models:
            yield say("units-of-warlord")
        if wanted.captain is False:
            yield say("units-no-captain", tabletop=tabletop)
        for key, traits in (("units-with", wanted.with_), ("units-without", wanted.without)):
            if traits:
                yield say(key, traits=listing("or", map(self.trait, traits)), tabletop=tabletop)
        if wanted.health:
            yield say("units-health", range=wanted.health, tabletop=tabletop)
        if wanted.toughest:
            yield say("units-toughest", tabletop=tabletop)
        if wanted.power:
            yield say("units-power", range=wanted.power)
        if wanted.models:
            yield say("units-models", range=wanted.models)

    def _naming(self, naming: Naming, objective: Objective) -> Iterator[Phrase]:
        units = self.units(naming.of, enemy=not naming.own)
        traits = listing("or" if naming.count == 1 else "commas", map(self.trait, naming.traits))
        yield say("naming", amount=naming.count, own=naming.own, units=units, traits=traits)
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
            yield say("claimed-note")
        if objective.bars:
            barred = listing("or", (Named("objectives", id) for id in objective.bars))
            yield say("bars-note", objectives=barred)
        if objective.primary:
            yield say("primary-note")
        elif not objective.starred and any(rule.counts_deeds for rule in objective.scoring):
            yield say("unstarred-note")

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
            "table-effect", rounds=_rounds(effect.rounds), units=units, where=where, gets=gets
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


def _rounds(rounds: Range | str | None) -> Phrase | None:
    if not isinstance(rounds, Range):
        return say("in-last-round") if rounds else None
    if rounds.high >= UNLIMITED:
        return say("in-rounds", from_=rounds.low)
    return say("in-rounds", rounds=rounds, single=rounds.low == rounds.high)
