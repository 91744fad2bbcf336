"""Granting and changing abilities"""

from collections.abc import Iterator
from typing import Any

from hexadome_engine.common.spec import about
from hexadome_engine.common.values import AbilityKey
from hexadome_engine.effects.abilities import (
    SELF,
    WHICH_ACTIONS,
    Action,
    ActionFilter,
    Attack,
    Extension,
    Switch,
    action_scope,
    actions_phrase,
    always_misuses,
)
from hexadome_engine.effects.descriptions import subject_phrase
from hexadome_engine.effects.phrases import QUOTED, Named, Phrase, listing, say
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.effects.validation import DECLARED, MID_ROLL, RESOLVED, Misuse, Scope
from hexadome_engine.language.base.verb import verb
from hexadome_engine.language.base.worth import ACTION_POINT, SUCCESS, TRIFLE, Judge
from hexadome_engine.language.passives.passive import Occasion, PassiveVerb
from hexadome_engine.rules.states import scope_awaiting
from hexadome_engine.state import queries
from hexadome_engine.state.active_effects import Effect
from hexadome_engine.state.context import Context
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.queries import Asked, Query


@verb("grant")
class Grant(PassiveVerb):
    """Gives pieces one more ability, in which `self` is the piece that has it."""

    trigger: Trigger | None = about("Something that happens at a moment.", default=None)
    switch: Switch | None = about("A general switch.", default=None)
    action: Action | None = about("An action.", default=None)
    attack: Attack | None = about("An attack.", default=None)

    @property
    def query(self) -> Query[Any]:
        if self.trigger:
            return queries.granted_triggers(self.trigger.event)
        return queries.GRANTED_SWITCHES if self.switch else queries.GRANTED_ACTIONS

    @property
    def too_late(self) -> Scope:
        return frozenset({MID_ROLL, RESOLVED, "own-action"} if self.switch else ())

    @property
    def occasion(self) -> Occasion | None:
        return None if self.trigger else "roll" if self.switch else "action"

    def scope_ending_it(self, context: Context) -> object:
        event = self.trigger.event if self.trigger else ""
        return scope_awaiting(context, self.until or "game-ends", event)

    def answer(self, value: tuple[object, ...], effect: Effect, asked: Asked) -> tuple[object, ...]:
        ability = self.trigger or self.switch or self.action or self.attack
        return value if ability in value else (*value, ability)

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        if self.trigger:
            return judge.trigger(piece, self.trigger)
        if action := self.action or self.attack:
            return max(TRIFLE, judge.aimed(piece, action) - action.cost * ACTION_POINT / 2)
        return SUCCESS

    def phrase(self) -> Phrase:
        if self.trigger and self.who == "self":
            return self.trigger.phrase(delayed=self.until is not None)
        action = self.action or self.attack
        if action:
            body = action.inline_phrase()
        elif self.switch:
            body = self.switch.inline_phrase()
        else:
            body = say("sentence", body=self.trigger and self.trigger.phrase())
        return self.statement("grant", ability=say(QUOTED, body=body))

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return super().scope_for(field, scope) if field in ("who", "if_") else SELF

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from self.one_of("trigger", "switch", "action", "attack")


@verb("extend")
class Extend(PassiveVerb, Extension):
    """Adds effects or switches to a character's actions, in which `self` is that character."""

    query = queries.EXTENSIONS
    too_late = frozenset({DECLARED})
    occasion = "action"

    action: ActionFilter | None = about(WHICH_ACTIONS, default=None)

    def answer(
        self, value: tuple[Extension, ...], effect: Effect, asked: Asked
    ) -> tuple[Extension, ...]:
        return (*value, self) if asked.action and asked.action.is_among(self.action) else value

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        if piece.seat is None:
            return 0.0
        game = context.game
        enemies = [p for p in game.characters if p.is_enemy_of(piece.side) and p.hex is not None]
        target = min(enemies, key=lambda enemy: game.distance(piece, enemy) or 0, default=None)
        theirs = Context(game, piece.seat, context.source, piece, target)
        worth = judge.weigh(self.always, theirs) + max(0.0, judge.weigh(self.on_success, theirs))
        return worth + len(self.switches) * SUCCESS / 2

    def phrase(self) -> Phrase:
        action = actions_phrase(self.action)
        actions = say("actions-of", who=subject_phrase(self.who), action=action)
        lines = say(QUOTED, body=listing("sentences", self.inline_lines()))
        return say("extend", actions=actions, action=action, lines=lines)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        if field in ("switches", "always", "on_success"):
            return action_scope(field, rolls=True)
        return super().scope_for(field, scope)

    def misuses(self, scope: Scope) -> Iterator[Misuse]:
        yield from super().misuses(scope)
        yield from always_misuses(self.always, rolls=True)
        if not (self.switches or self.always or self.on_success):
            help = "Add `always`, `on-success` or `switches`."
            yield self.clash(None, "This adds nothing to the action.", help)


@verb("lift-limit")
class LiftLimit(PassiveVerb):
    """Lets a skill that has `once-per` be used any number of times."""

    query = queries.UNLIMITED_SKILLS

    skill: AbilityKey = about("The skill.")

    def answer(self, value: frozenset[str], effect: Effect, asked: Asked) -> frozenset[str]:
        return value | {self.skill}

    def suits(self, context: Context, piece: Piece) -> bool:
        cards = (piece.item, getattr(piece.item, "reverse", None))
        skills = [*(getattr(card, "skills", {}) for card in cards), context.game.scenario.rules]
        return any(self.skill in each for each in skills)

    def benefit(self, context: Context, piece: Piece, judge: Judge) -> float:
        skill = piece.profile.skills.get(self.skill) if piece.profile else None
        if skill is None:
            return 0.0
        if piece is context.me and "roll" in skill.moment.provides and judge.hand(piece).kind:
            # In the roll at hand, a second or third use may be what makes the frag.
            uses = [judge.weigh(skill.steps * times, context) for times in (1, 2, 3)]
            return max(uses) - max(0.0, uses[0])
        # With no limit it is used about twice more.
        return 2 * judge.trigger(piece, skill)

    def phrase(self) -> Phrase:
        return self.statement("lift-limit", skill=Named("abilities", self.skill))
