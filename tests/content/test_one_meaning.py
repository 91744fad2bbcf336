"""Two abilities that print alike, in any language, play alike.

Every small ability is made, nested up to three deep. HEXADOME_ABILITY_SIZE sets how many parts the
largest has.
"""

import os
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import count, product

import pytest

from generating import as_yaml, lab, printed
from hexadome_builder.wording import Wording
from hexadome_engine.common.values import Coord, Text
from hexadome_engine.effects.abilities import FreeAction
from hexadome_engine.effects.conditions import Condition
from hexadome_engine.effects.selectors import Filter, Group, Spot
from hexadome_engine.effects.validation import misuses_in
from hexadome_engine.language import VERBS
from hexadome_engine.model.cards import Tactic
from hexadome_engine.odds.snapshots import Snapshot
from hexadome_engine.rules.resolving import could_act, run_steps
from hexadome_engine.sequence import opening
from hexadome_engine.state.context import Context
from hexadome_engine.state.game import Game, Setup
from hexadome_engine.state.pieces import Activation, Token
from hexadome_engine.teams.random_teams import empty_team

SIZE = int(os.environ.get("HEXADOME_ABILITY_SIZE", "5"))
DEPTH = 3
STATES = [f"core/{id}" for id in ("dazzled", "taunted", "stunned", "immobilized")]
"""What conditions ask about. Nothing here imposes them, so a position says which hold."""
CHARGE = "language-lab/charge"
PACK = lab()
WORDINGS = [Wording(PACK, language, strict=True) for language in ("en", "es", "fr")]


CHOICES = (("act", "pay", "choose", "use"), (("may", 1), ("all", 2), ("either", 2)))
RIVALS = (
    ("act", "pay-resource", "choose", "rival-chooses", "use"),
    (("may", 1), ("either", 2), ("rival-picks", 2), ("then", 1), ("chain", 1)),
)
"""Plain steps, and holders of steps with the fewest that they hold."""
PREPARING = ("pay", "pay-resource", "choose", "rival-chooses")


@cache
def step_shapes(words, size, depth):
    """Steps as nested tuples. A plain step, a holder of steps and an `if` are a part each."""
    plain, holders = words
    shapes = [(word,) for word in plain] if size == 1 else []
    for word, fewest in holders if depth else ():
        held = list_shapes(words, size - 1, depth - 1)
        shapes += [(word, *each) for each in held if len(each) >= fewest]
    if size > 1:
        inner = step_shapes(words, size - 1, depth)
        shapes += [("if", each) for each in inner if each[0] not in ("if", *PREPARING)]
    return shapes


@cache
def list_shapes(words, size, depth):
    if size == 0:
        return [()]
    return [
        (first, *rest)
        for taken in range(1, size + 1)
        for first in step_shapes(words, taken, depth)
        for rest in list_shapes(words, size - taken, depth)
        # A payment or a choice that nothing follows is refused.
        if rest or first[0] not in PREPARING
    ]


def steps_of(shapes, numbers):
    """Like parts are numbered in their order, which any two with the same text would share."""
    return tuple(step_of(shape, numbers) for shape in shapes)


def step_of(shape, numbers):
    word, *inner = shape
    number = next(numbers[word])
    match word:
        case "act":
            return VERBS["score"](points=number + 1)
        case "pay":
            return VERBS["pay"](action_points=number + 1)
        case "choose":
            return VERBS["choose"](who=Group(one="enemies"))
        case "pay-resource":
            return VERBS["pay"](resource=CHARGE, amount=number + 1)
        case "rival-chooses":
            return VERBS["choose"](who=Group(one="enemies"), chosen_by="rival")
        case "rival-picks":
            return VERBS["either"](of=steps_of(inner, numbers), chosen_by="rival")
        case "then":
            spot = Spot(hex=Coord(0, number + 1))
            return VERBS["place"](who="self", to=spot, then=steps_of(inner, numbers))
        case "chain":
            action = FreeAction(
                id="", name=Text({"": "ABCD"[number]}), always=steps_of(inner, numbers)
            )
            return VERBS["perform"](who="self", own_action=action)
        case "use":
            return VERBS["damage"](who="chosen")
        case "if":
            condition = Condition(self_=Filter(with_state=(STATES[number],)))
            return replace(step_of(inner[0], numbers), if_=condition)
        case "either":
            return VERBS[word](of=steps_of(inner, numbers))
    return VERBS[word](do=steps_of(inner, numbers))


@cache
def claim_shapes(size, depth):
    """What a condition or filter asks: `is` one thing, `any-of`, `not`, or several at once."""
    simple = [("is",)] if size == 1 else []
    if depth:
        pairs = [(a, b) for n in range(1, size) for a, b in _pairs(n, size - n, depth - 1)]
        simple += [("any-of", a, b) for a, b in pairs]
        simple += [("not", each) for each in claim_shapes(size, depth - 1)]
        rank = {"is": 0, "any-of": 1, "not": 2}
        for n in range(1, size):
            for a, b in _pairs(n, size - n, depth):
                first = b[1] if b[0] == "and" else b
                if a[0] != "and" and rank[a[0]] < rank[first[0]]:
                    simple.append(("and", a, *(b[1:] if b[0] == "and" else [b])))
    return simple


def _pairs(first, second, depth):
    return product(claim_shapes(first, depth), claim_shapes(second, depth))


def fields_of(shape, numbers, cls):
    word, *inner = shape
    if word == "is":
        asked = {"with_state": (STATES[next(numbers)],)}
        return asked if cls is Filter else {"self_": Filter(**asked)}
    if word == "and":
        return {k: v for each in inner for k, v in fields_of(each, numbers, cls).items()}
    parts = tuple(cls(**fields_of(each, numbers, cls)) for each in inner)
    return {"any_of": parts} if word == "any-of" else {"not_": parts[0]}


def with_claims():
    for size in range(1, len(STATES) + 1):
        for shape in claim_shapes(size, DEPTH):
            yield (VERBS["score"](if_=Condition(**fields_of(shape, count(), Condition))),)
            if "not" not in str(shape):
                fields = fields_of(shape, count(), Filter)
                yield (VERBS["score"](if_=Condition(self_=Filter(**fields))),)
                yield (VERBS["damage"](who=Group(all="allies", **fields)),)


def with_steps(words=CHOICES, largest=SIZE):
    for size in range(1, largest + 1):
        for shapes in list_shapes(words, size, DEPTH):
            yield steps_of(shapes, defaultdict(count))


def with_a_rival():
    return with_steps(RIVALS, SIZE - 1)


class Explorer:
    """Plays steps in every way that their questions can be answered."""

    def __init__(self):
        library, teams = PACK.library, ((empty_team(),),) * 2
        scenario, edition = library.scenarios["core/assault"], library.editions["core/revised"]
        self.game = game = Game(Setup(library, scenario, edition, teams), [self, self])
        sturdy = replace(library.characters["core/gata"], health=20)
        for q, seat in enumerate((0, 1, 1)):
            piece = opening.add_character(game, game.seats[seat], sturdy)
            game.set_hex(piece, game.grid.index[Coord(q, 0)])
        self.me = game.characters[0]

    def choose(self, question, look):
        if len(self._given) == len(self._script):
            self._waiting += [[*self._script, label] for label in question.labels[1:]]
            self._script.append(question.labels[0])
        self._given.append(self._script[len(self._given)])
        self._rivals_answers += self._given[-1:] if question.seat else []
        return question.find(self._given[-1])

    def meaning(self, steps):
        """For each position: whether they can be used, and all that can come of them."""
        game, text = self.game, str(as_yaml(steps))
        holdings = product(*([[], [id]] if id in text else [[]] for id in STATES))
        found = {}
        for held, points in product(holdings, (0, 1, 2, 3, 10) if "pay" in text else (0,)):
            self.me.tokens = [Token(game.library.states[id]) for ids in held for id in ids]
            game.activation = Activation(self.me, points)
            self.me.resources[CHARGE] = points
            game.active_effects.changed()
            found[str(held), points] = could_act(steps, self._context()), self._outcomes(steps)
        return found

    def _context(self):
        return Context(self.game, self.game.seats[0], "sample", self.me)

    def _outcomes(self, steps):
        start, self._waiting, outcomes = Snapshot(self.game), [[]], set()
        while self._waiting:
            self._script, self._given, self._rivals_answers = self._waiting.pop(), [], []
            run_steps(steps, self._context())
            outcomes.add((*self.game.ledger, *self._rivals_answers))
            start.restore()
        return outcomes


@pytest.mark.parametrize(
    ("abilities", "fewest"), [(with_steps, 1000), (with_a_rival, 500), (with_claims, 300)]
)
def test_abilities_that_print_alike_play_alike(abilities, fewest):
    tactics = (
        Tactic(id="", name=Text({"": "A"}), when="my-activation", do=do) for do in abilities()
    )
    valid = [tactic for tactic in tactics if not any(misuses_in(tactic))]
    by_text = defaultdict(list)
    for tactic, wording in product(valid, WORDINGS):
        by_text[printed(tactic, wording)].append(tactic)
    meaning = cache(Explorer().meaning)
    clashes = [
        (text, as_yaml(first.do), as_yaml(other.do))
        for text, (first, *others) in by_text.items()
        for other in others
        if meaning(first.do) != meaning(other.do)
    ]
    print(f"{len(valid)} abilities, {len(by_text)} texts, {len(clashes)} with two meanings")
    assert len(valid) > fewest
    assert clashes[:3] == []
