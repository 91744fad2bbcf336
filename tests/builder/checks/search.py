"""Looks for a position in which an ability takes effect. It knows nothing of the static check."""

from contextlib import suppress
from dataclasses import replace

from builder.checks.stage import Stage
from hexadome_engine.common.errors import EndlessPlay
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.moments import MOMENTS
from hexadome_engine.effects.steps import Step
from hexadome_engine.language.base.verb import Nesting
from hexadome_engine.sequence import activation, rounds
from hexadome_engine.state.active_effects import ActiveEffects
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PASS

_OF_ROUNDS = {name for name, moment in MOMENTS.items() if not moment.provides}
_MOST_QUESTIONS = 120


class PositionDone(Exception):
    """Enough has been seen of this position."""


class Watched(ActiveEffects):
    def fold(self, effects, value, asked):
        for effect in effects:
            before, value = value, super().fold([effect], value, asked)
            if value != before:
                self._game.note(effect.passive, effect.origin.context)
        return value


class WatchedGame(Game):
    """Notes each step that is applied, and each passive that changes an answer."""

    def __init__(self, setup, search):
        self.search = search
        super().__init__(setup, [search] * 4)
        self.active_effects = Watched(self)

    @property
    def under_way(self):
        return self._under_way

    @under_way.setter
    def under_way(self, now):
        self._under_way = now
        if now is None:
            return
        if now.step.as_passive():
            self.search.started(now.step, now.context)
        elif not now.step.prepares:
            self.note(now.step, now.context)

    def note(self, step, context):
        self.search.seen.add(self.search.original(step, context))
        self.search.started(step, context)


class Search(Stage):
    def __init__(self, library, item, seed):
        super().__init__(library, item, seed)
        self.seen = set()
        """The steps that have been applied, and the passives that have changed something."""
        self._goals, self._is_found = set(), False
        self._steps = {each for each in self.parts if isinstance(each, Step)}

    def _new_game(self, setup):
        return WatchedGame(setup, self)

    def original(self, step, context):
        """A switch plays a copy of a step whose condition was settled when it was declared."""
        if step not in self._steps:
            for switch in (p for p in self.parts if isinstance(p, Switch)):
                for each in switch.do if switch.id == context.source else ():
                    if type(each) is type(step) and vars(replace(each, if_=None)) == vars(
                        replace(step)
                    ):
                        return each
        return step

    def started(self, step, context):
        if self.original(step, context) in self._goals:
            self._is_found = True

    def finds(self, steps, tries):
        """Whether any of the steps does something, in one of so many positions."""
        inside = (each for step in steps for each in _own_steps(step))
        self._goals = {each for each in inside if _is_a_deed(each)}
        self._is_found = bool(self._goals & self.seen)
        for _ in range(tries):
            if self._is_found:
                break
            self.play_a_position()
        return self._is_found

    def explore(self, tries):
        self.finds((), tries)

    def play_a_position(self):
        game = self._position()
        self._questions = 0
        self._haste = self.random.choice((0.1, 0.3))
        moments = {each.when for each in self._triggers}
        with suppress(PositionDone, EndlessPlay):
            if self._chance(0.7 if moments & _OF_ROUNDS else 0.1):
                game.revealed = max(len(side.order) for side in game.sides) - self._chance(0.3)
                if rounds.finish_round(game):
                    rounds.plan_round(game)
            elif self._chance(0.6) and not any("turn" in m or "initiative" in m for m in moments):
                activation.activate(game, self.random.choice([self._star, *game.characters[:4]]))
            rounds.finish_round(game)

    def choose(self, question, look):
        self._questions += 1
        if self._is_found or self._questions > _MOST_QUESTIONS:
            raise PositionDone
        options = question.options
        if self._chance(0.8):
            # Or every hand would soon be empty.
            options = [each for each in options if "aside" not in each.label] or options
        if PASS in options and self._chance(self._haste):
            return PASS
        own = [each for each in options if "sample" in each.label or each.value is self._star]
        wanted = [each for each in options if each.label in self._repertoire or " " in each.label]
        for fewer in (own, wanted):
            if fewer and self._chance(0.6):
                return self.random.choice(fewer)
        return self.random.choice(options)


def _own_steps(step):
    """Not those of an ability that it lends, which is an ability of its own."""
    yield step
    inner = step.inner() if isinstance(step, Nesting) else ()
    for each in step.trigger.steps if step.word == "later" else inner:
        yield from _own_steps(each)


def _is_a_deed(step):
    is_frame = isinstance(step, Nesting) and step.word not in ("push", "contest")
    return not (step.prepares or is_frame or step.word == "later")


def steps_of(ability):
    if isinstance(ability, Action):
        own = (step for switch in ability.switches for step in switch.do)
        return (*ability.always, *ability.on_success, *own)
    return ability.do if isinstance(ability, Switch) else ability.steps
