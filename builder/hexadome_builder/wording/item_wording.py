"""Generates the rules text of each kind of item, in one language."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from typing import Any, Literal

from hexadome_builder.common import defaults
from hexadome_builder.packs import LoadedPack
from hexadome_builder.wording.inline_icons import as_lines, run_on, with_icons, with_names
from hexadome_builder.wording.messages import Messages, shipped_messages
from hexadome_builder.wording.objective_phrases import ObjectivePhrases, terrain_kind
from hexadome_builder.wording.phrase_renderer import MessageError, PhraseRenderer
from hexadome_builder.wording.rich_text import Rich, plain, without_last_break
from hexadome_builder.wording.texts import (
    AbilityText,
    Line,
    ProfileText,
    ScenarioText,
    StateText,
    TacticText,
)
from hexadome_engine.common.spec import Part, parts_in, walk, written_fields
from hexadome_engine.common.values import Pool, Text
from hexadome_engine.effects.abilities import Ability, Action, FreeAction, Switch, Worded
from hexadome_engine.effects.amounts import Count
from hexadome_engine.effects.clauses import sentences
from hexadome_engine.effects.descriptions import range_phrase
from hexadome_engine.effects.letters import lettered
from hexadome_engine.effects.phrases import (
    Argument,
    Icons,
    Named,
    Phrase,
    listing,
    phrases_in,
    say,
    substituted,
)
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.language.verbs.free_actions import Perform
from hexadome_engine.language.verbs.terrain import Put
from hexadome_engine.model.battles import TableRule
from hexadome_engine.model.cards import Character, Profile, Tactic
from hexadome_engine.model.components import Minion, Resource, State, StateSide, Terrain
from hexadome_engine.model.library import is_example
from hexadome_engine.model.missions import Stratagem
from hexadome_engine.model.objectives import Objective
from hexadome_engine.model.scenarios import Scenario, ScenarioEvent, ScoringRule

_NOTHING = say("text")


def messages_for(pack: LoadedPack, language: str) -> Messages:
    """The shipped messages, with what the pack and its requirements add or replace."""
    messages = dict(shipped_messages(language))
    for each in (*pack.requirements, pack):
        messages |= each.locales.get(language, {})
    return messages


class Wording:
    def __init__(
        self, pack: LoadedPack, language: str = defaults.LANGUAGE, strict: bool = False
    ) -> None:
        """With `strict`, a missing message raises `MessageError`, with no fallback to English."""
        self.language = language
        self._strict = strict
        self._library = pack.library
        self._messages = {"text": "{body}", **messages_for(pack, language)}

    def text(self, text: Text) -> str:
        return text.in_language(self.language)

    def say(self, key: str, /, **args: Any) -> Rich:
        """A message. An argument is a string, a number or worded text."""
        return self.phrase(say(key, **args))

    def label(self, key: str, /, **args: Any) -> str:
        return plain(self.say(key, **args))

    def phrase(self, phrase: Argument | None, owner: Part | None = None) -> Rich:
        """`owner` is the card whose abilities are meant, when several have the same key."""
        if phrase is None:
            return ()
        name, (whole,) = partial(self._name, owner), lettered([say("text", body=phrase)])
        try:
            rich = PhraseRenderer(self._messages, self.language, name, self._tags).say(
                "text", whole.args
            )
        except MessageError:
            if self._strict:
                raise
            # All of it falls back, since half a sentence in each language would mislead.
            english = shipped_messages(defaults.LANGUAGE)
            rich = PhraseRenderer(english, self.language, name, self._tags).say("text", whole.args)
        return without_last_break(rich)

    def _tags(self, named: Named) -> list[str]:
        if terrain := self._library.terrain.get(named.id):
            return ["obstacle"] * terrain.obstacle + ["face-down"] * terrain.face_down
        return ["common" for action in self._library.actions.values() if action.key == named.id]

    def pool(self, pool: Pool) -> Rich:
        return self.phrase(Icons(pool))

    def profile(self, profile: Profile | Minion) -> ProfileText:
        switches = profile.switches if isinstance(profile, Profile) else ()
        actions = [*profile.attacks.values(), *profile.actions.values()]
        stocks = profile.resources.items() if isinstance(profile, Character) else ()
        starts = (self._stock(self._library.resources[id], amount) for id, amount in stocks)
        return ProfileText(
            self.text(profile.name),
            (*starts, *(line for each in switches for line in self.switch(each, profile))),
            (
                *(self.action(action, profile) for action in actions),
                *(self.skill(skill, profile) for skill in profile.skills.values()),
            ),
        )

    def action(
        self, action: Action, owner: Part | None = None, reminders: bool = True
    ) -> AbilityText:
        limits, *switches, always, on_success = lettered(
            [
                action.limits_phrase() or _NOTHING,
                *(switch.phrase() if switch.do else _NOTHING for switch in action.switches),
                action.always_phrase() if action.always else _NOTHING,
                sentences(action.on_success) if action.on_success else _NOTHING,
            ]
        )
        lines = self._lines("text", limits, owner)
        for switch, phrase in zip(action.switches, switches, strict=True):
            lines += self._switch_lines(switch, phrase, owner)
        lines += self._lines("always", always, owner) + self._lines("on-success", on_success, owner)
        trailing = self._trailing_lines(action) if reminders else self._unscripted(action)
        return AbilityText(
            action.id,
            "attack" if action.is_attack else "action",
            self.text(action.name),
            (*self.own_words(action, lines), *trailing),
            cost="" if isinstance(action, FreeAction) else str(action.cost),
            dice=self.pool(action.dice),
            range=self.phrase(action.range and range_phrase(action.range, action.needs_sight)),
            stand_in=action.stand_in is not None,
        )

    def skill(self, skill: Skill | ScenarioEvent, owner: Part | None = None) -> AbilityText:
        passive = sentences(skill.passive) if isinstance(skill, Skill) and skill.passive else None
        trigger = _trigger(skill) if skill.when else None
        is_event = isinstance(skill, ScenarioEvent)
        note = say("table-event") if is_event else None
        phrases = lettered(list(filter(None, (passive, trigger, note))))
        lines = [Line("text", self.phrase(each, owner)) for each in phrases]
        return AbilityText(
            skill.id,
            "event" if is_event else "skill",
            self.text(skill.name),
            (*self.own_words(skill, lines), *self._trailing_lines(skill)),
            stand_in=bool(isinstance(skill, Skill) and skill.stand_in),
        )

    def tactic(self, tactic: Tactic) -> TacticText:
        owner = self._library.characters.get(tactic.played_by or tactic.character or "")
        timing, effect = lettered([tactic.moment_phrase(), tactic.effect_phrase()])
        if tactic.even_if_fragged:
            timing = say("even-if-fragged", moment=timing)
        notes = [] if tactic.afterwards == "discards" else [say(f"afterwards-{tactic.afterwards}")]
        if tactic.played_by:
            me = say("named", name=Named("characters", tactic.played_by)).tagged("one")
            timing, effect = (substituted(each, "self", me) for each in (timing, effect))
            if tactic.moment.whose != "my" and tactic.against != "self":
                timing = say("while-present", moment=timing, who=me)
        elif tactic.moment.whose != "my" and any(p.key == "self" for p in phrases_in(effect)):
            notes.insert(0, say("who-you-are"))
        lines = [Line("text", self.phrase(effect, owner))] if tactic.steps else []
        lines = [*self.own_words(tactic, lines), *self._trailing_lines(tactic)]
        lines += [Line("text", self.phrase(say("sentence", body=note))) for note in notes]
        strip = self.phrase(say("sentence", body=timing, heading=True), owner)
        return TacticText(self.text(tactic.name), strip, tuple(lines))

    def objective(self, objective: Objective) -> TacticText:
        phrases = ObjectivePhrases(objective.form, self._library.traits)
        paragraphs = filter(None, phrases.paragraphs(objective))
        lines = tuple(Line("text", self.phrase(each)) for each in paragraphs)
        return TacticText(self.text(objective.name), self.phrase(phrases.heading(objective)), lines)

    def stratagem(self, stratagem: Stratagem) -> TacticText:
        effect: Phrase | None = None
        if stratagem.borrows:
            moment, effect = (
                say("borrow-moment"),
                say("borrow-effect", tabletop=stratagem.form == "tabletop"),
            )
        elif stratagem.lights:
            phrases = ObjectivePhrases(stratagem.form, self._library.traits)
            moment, effect = say("lighting-moment"), phrases.lighting(stratagem.lights)
        else:
            limit = stratagem.limit_phrase()
            moment, effect = lettered([stratagem.moment_phrase(), stratagem.effect_phrase()])
            moment = say("moment-alone", limit=limit, moment=moment)
            effect = effect if stratagem.steps else None
        lines = self.own_words(stratagem, [Line("text", self.phrase(effect))] if effect else [])
        placed = (part.terrain for part in walk(stratagem) if isinstance(part, Put))
        for id in dict.fromkeys(filter(None, placed)):
            reminder = self.terrain_reminder(self._library.terrain[id])
            text = self.say("reminder", name=Named("terrain", id), text=reminder)
            lines.append(Line("text", text))
        heading = self.phrase(say("heading-stratagem", amount=stratagem.cost, moment=moment))
        return TacticText(
            self.text(stratagem.name), heading, (*lines, *self._trailing_lines(stratagem))
        )

    def table_rule(self, id: str, rule: TableRule) -> AbilityText:
        phrases = ObjectivePhrases("tabletop", self._library.traits).table_rule(rule)
        line = Line("text", self.phrase(listing("sentences", phrases)))
        return AbilityText(id, "skill", self.text(rule.name), (line,))

    def state(self, state: State) -> StateText:
        turning = (
            say("on-turning", effect=sentences(state.on_turning)) if state.on_turning else None
        )
        notes = (
            say("state-stacks") if state.stacks else None,
            turning,
            say("state-leaves") if state.leaves == "on-turning" else None,
        )
        red, blue, rest = self._side(state.red), self._side(state.blue), listing("sentences", notes)
        if state.says:
            sides = (("side-red", red), ("side-blue", blue))
            named = (part for key, side in sides if side for part in (f"({self.label(key)})", side))
            red, blue, rest = None, None, listing("sentences", (*named, rest))
        rest = listing("sentences", (self._spoken(state, rest), *self._reminders(state)))
        return StateText(self.text(state.name), *map(self.phrase, (red, blue, rest)))

    def resource(self, resource: Resource) -> Rich:
        return self.say("resource-rule", cap=resource.cap, lost=resource.lost_when_fragged)

    def terrain(self, terrain: Terrain) -> Rich:
        kind = terrain_kind(terrain)
        inside = self._occupant_rule(terrain)
        fades = say("terrain-fades") if terrain.fades else None
        occupant = (
            say("terrain-occupant", effect=inside, reach=terrain.reach or None) if inside else None
        )
        whole = self._spoken(terrain, listing("sentences", (kind, fades, occupant)))
        return self.phrase(listing("sentences", (whole, *self._reminders(terrain))))

    def _occupant_rule(self, terrain: Terrain) -> Argument | None:
        rule = self._side(terrain.occupant)
        return rule and substituted(say("text", body=rule), "imposer", say("placer").tagged("one"))

    def terrain_reminder(self, terrain: Terrain) -> Rich:
        """As `terrain`, for a place where "you" is a player."""
        phrases = ObjectivePhrases("hexadome", self._library.traits)
        reminder = phrases.terrain_reminder(terrain, self._occupant_rule(terrain))
        return self.phrase(self._spoken(terrain, reminder))

    def scenario(self, scenario: Scenario) -> ScenarioText:
        zone, moving = scenario.scoring_zone, None
        if zone:
            moving = listing(
                "sentences",
                (
                    say("zone-starts", zone=_zone(zone.starts), moves=zone.moves),
                    say("zone-moves") if zone.moves else None,
                    say("zone-burns") if zone.burns else None,
                ),
            )
        ending = say("game-ends", rounds=scenario.rounds, points=scenario.points_to_win or None)
        rules: list[Skill | ScenarioEvent] = [*scenario.rules.values(), *scenario.events.values()]
        return ScenarioText(
            self.text(scenario.name),
            tuple(self._scoring(rule) for rule in scenario.scoring),
            self.phrase(moving),
            self.phrase(ending),
            tuple(self.skill(rule, scenario) for rule in rules),
        )

    def _stock(self, resource: Resource, amount: int) -> Line:
        named = Named("resources", resource.id)
        text = self.say("starts-with", amount=amount, resource=named, cap=resource.cap)
        return Line("text", text)

    def _scoring(self, rule: ScoringRule) -> tuple[Rich, Rich]:
        zone = _zone(rule.zone) if rule.zone else say("zone-scoring")
        deed = None
        if isinstance(rule.count, Count):
            deed = say(f"scoring-count-{rule.is_}", unit=rule.count.unit())
        elif rule.count:
            deed = say(f"scoring-{rule.count}-{rule.is_}", zone=zone)
        if rule.if_:
            deed = say("scoring-if", deed=deed, condition=rule.if_.phrase())
        earned = say("sentence", body=say("scoring-rule", deed=deed, rounds=rule.rounds))
        return self.say("points", amount=rule.points), self.phrase(earned)

    def _lines(
        self, kind: Literal["text", "always", "on-success"], phrase: Phrase, owner: Part | None
    ) -> list[Line]:
        return [Line(kind, self.phrase(phrase, owner))] if phrase.args else []

    def switch(self, switch: Switch, owner: Part | None) -> list[Line]:
        lines = self._switch_lines(switch, switch.phrase(), owner)
        return [*lines, *self._action_lines(switch)]

    def _switch_lines(self, switch: Switch, phrase: Phrase, owner: Part | None) -> list[Line]:
        price = self.pool(switch.spend)
        if not switch.do:
            return [Line("unscripted", line.text, price) for line in self._unscripted(switch)]
        text = self.phrase(self._spoken(switch, phrase, owner, with_unscripted=False), owner)
        return [Line("switch", text, price), *self._unscripted(switch)]

    def own_words(self, part: Worded, generated: list[Line]) -> list[Line]:
        """What prints for a part: its `says` if it has one."""
        if not part.says:
            return generated
        return with_names(as_lines(self.text(part.says), self._library), generated)

    def _spoken(
        self,
        part: Worded,
        generated: Argument | None,
        owner: Part | None = None,
        with_unscripted: bool = True,
    ) -> Argument | None:
        """As `own_words`, for text that runs on inside a paragraph."""
        prose = list(self._unscripted(part)) if with_unscripted else []
        if not (part.says or prose):
            return generated
        lines = [Line("text", self.phrase(generated, owner))] if generated else []
        text: Any = run_on([*self.own_words(part, lines), *prose])
        return say("text", body=text)

    def _side(self, side: StateSide | None) -> Argument | None:
        if side is None:
            return None
        passive = sentences(side.passive) if side.passive else None
        triggers = (self._spoken(each, _trigger(each)) for each in side.triggers)
        return self._spoken(side, listing("sentences", (passive, *triggers)))

    def _trailing_lines(self, ability: Ability) -> Iterator[Line]:
        yield from self._unscripted(ability)
        yield from self._action_lines(ability)

    def _action_lines(self, ability: Ability) -> Iterator[Line]:
        for action in self._performed(ability):
            bar = self.action(action, reminders=False) if isinstance(action, FreeAction) else None
            yield Line("text", self.phrase(self._inline(action)), action=bar)

    def _reminders(self, whole: Part) -> list[Phrase]:
        return [self._inline(action) for action in self._performed(whole)]

    def _performed(self, whole: Part) -> list[Action]:
        """The actions that it performs, and that no character card prints otherwise."""
        editions = self._library.editions.values()
        common = {id for edition in editions for id in edition.common_actions}
        loose = {each.key: each for id, each in self._library.actions.items() if id not in common}
        found, waiting = list[Action](), [whole]
        for holder in waiting:
            for step in (part for part in walk(holder) if isinstance(part, Perform)):
                action = step.own or loose.get(step.action or "")
                if action and action not in found and action is not whole:
                    found.append(action)
                    waiting.append(action)
        return found

    def _inline(self, action: Action) -> Phrase:
        phrase = action.inline_phrase()
        if not any(isinstance(p, Worded) and (p.says or p.unscripted) for p in walk(action)):
            return phrase
        text: Any = run_on(self.action(action, reminders=False).lines)
        return phrase.given(lines=text)

    def _unscripted(self, ability: Worded) -> Iterator[Line]:
        """Its own, and that of any ability inside its steps, which has no line of its own."""
        values = (getattr(ability, field.name) for field in written_fields(type(ability)))
        steps = (part for value in values for part in parts_in(value) if isinstance(part, Step))
        inside = [inner for step in steps for inner in walk(step)]
        barred = {part for each in inside if isinstance(each, FreeAction) for part in walk(each)}
        for part in (ability, *inside):
            if isinstance(part, Worded) and part.unscripted and part not in barred:
                yield Line("unscripted", with_icons(self.text(part.unscripted), self._library))

    def _name(self, owner: Part | None, named: Named) -> Text:
        if named.kind != "abilities":
            return self._library.of_kind(named.kind)[named.id].name
        own = _ability_names([owner]) if owner else {}
        return own.get(named.id) or self._all_ability_names[named.id]

    @cached_property
    def _all_ability_names(self) -> dict[str, Text]:
        return _ability_names(self._library.items())


def _ability_names(cards: Iterable[Part]) -> dict[str, Text]:
    parts = (part for card in cards if not is_example(card) for part in walk(card))
    return {part.key: part.name for part in parts if isinstance(part, Action | Skill)}


def _zone(name: str) -> Phrase:
    return say("zone-centre") if name == "centre" else say("zone-named", name=name)


def _trigger(trigger: Trigger) -> Phrase:
    if trigger.steps:
        return say("sentence", body=trigger.phrase())
    moment = say("moment-alone", limit=trigger.limit_phrase(), moment=trigger.moment_phrase())
    return say("sentence", body=moment)
