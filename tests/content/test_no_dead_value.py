"""Every value that a field accepts changes some game, or is refused.

The quick run tries a value for each field of each verb, selector and ability, and the `if` and
`until` that they inherit only once. The long ones are
HEXADOME_DEAD_VALUES=verbs, every value of those, and =places, each value in every place.
"""

import os
from contextlib import chdir
from dataclasses import replace
from itertools import cycle, groupby
from random import Random
from tempfile import TemporaryDirectory
from typing import get_args

import pytest

from builder.checks.dead.test_random_abilities import load
from builder.checks.search import PositionDone, Search
from builder.checks.stage import STAGE
from content.variations import CLASSES, Variations, values
from generating import LAB, as_yaml
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.dead.reachability import dead_effects
from hexadome_builder.packs import load_packs, parse_part
from hexadome_engine.common.values import Attribute
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.model.library import KINDS
from hexadome_engine.rules import states
from hexadome_engine.sequence import opening

SEED = int(os.environ.get("HEXADOME_FUZZ_SEED", "0"))
EXTENT = os.environ.get("HEXADOME_DEAD_VALUES")
LIBRARY = load_packs([LAB, STAGE]).library
FIRST = {value.declaration: value for value in reversed(list(values()))}
REFUSED_OUTRIGHT = {"Tactic": ["once-per", "used-by", "may"], "Choose": ["if"], "Pay": ["if"]}
NEVER_STAGED = (
    # Another card would have to act while initiative is compared.
    *(f"{verb}.until: comparison-ends" for verb in ("Conceal", "Later", "Secure")),
    # They differ from the default only with stacked tokens, and with an attack that has `targets`.
    *("Pay.tokens: all", "WidenTargets.action: actions"),
    # The active character would have to be damaged by the action under way.
    "Count.to: active",
)
"""Values that can matter, in positions that the search doesn't reach."""
RARELY_FELT = (
    *("roll-ends", "action-ends", "activation-ends", "comparison-ends", "turn-ends"),
    *("target", "that", "attacker", "imposer", "chosen", "each", "board", "my-initiative-revealed"),
    *("active", "that-much", "any"),
)
"""They take longest to change a game, so the quick run tries another value of their field."""
LIMITED = parse_part(
    Skill, "{name: A, when: any-activation, once-per: game, may: [score: {}]}", LIBRARY
)
LIMITED = replace(LIMITED, id="stage/stagehand.dead-mans-hand")
DRAWS, ITEMS = 150, 150
"""How many items are drawn before a value counts as refused, and played before it is dead."""


class Comparison(Search):
    """Plays one position with an item and with its twin, by players who answer alike."""

    def __init__(self, item, twin, seed):
        super().__init__(LIBRARY, item, seed)
        self._items = item, twin
        self._words = {getattr(each, "word", None) for each in self.parts}

    def differs(self, questions):
        seed, self._patience, self._expected = self.random.getrandbits(32), questions, None
        self._expected = self._course(self._items[0], seed)
        return self._course(self._items[1], seed) != self._expected

    def _course(self, item, seed):
        self.item, self.random, self._seen = item, Random(seed), []
        self.play_a_position()
        return [*self._seen, self._game.ledger]

    def _position(self):
        self._game = game = super()._position()
        tactics = list(LIBRARY.tactics.values())
        for seat in game.seats if "take" in self._words else ():
            seat.deck += opening.give_cards(game, seat, tactics[:4])
        for seat in game.seats if self._words & {"take", "return"} else ():
            seat.hand += opening.give_cards(game, seat, tactics[4:6])
        for _ in range(6 if "resist" in self._words else 0):
            self._plant_meddler(game)
        return game

    def _character(self, is_star):
        card = super()._character(is_star)
        limited = {"dead-mans-hand": LIMITED} if "lift-limit" in self._words else {}
        return replace(card, skills={**card.skills, **limited})

    def _props(self):
        return ["taunt"] * ("widen-targets" in self._words) + super()._props()

    def meddle(self, game, event):
        if "resist" not in self._words:
            return super().meddle(game, event)
        for piece, state in ((piece, self._state()) for piece in game.characters):
            if states.can_receive(game, piece, None, state.id):
                states.impose(game, piece, state)
        return None

    def choose(self, question, look):
        game = self._game
        figures = [game.attribute(p, name) for p in game.characters for name in get_args(Attribute)]
        piles = [(len(seat.hand), len(seat.deck), len(seat.removed)) for seat in game.seats]
        asked = question.seat, question.topic, question.labels, question.about
        self._seen.append((asked, figures, piles, len(game.ledger)))
        expected = self._expected and self._expected[len(self._seen) - 1 :][:1]
        if len(self._seen) > self._patience or expected not in (None, self._seen[-1:]):
            raise PositionDone
        return super().choose(question, look)


def verdict(value, places):
    """`live`, `refused`, or else the items that were accepted with it and changed no game."""
    variations, accepted = Variations(LIBRARY, f"{SEED} {value} {places[0]}"), []
    for draw, place in enumerate(cycle(places)):
        if len(accepted) > ITEMS or draw > (DRAWS if not accepted else 20 * DRAWS) * len(
            places[:4]
        ):
            break
        item, twin = variations.pair(value, place)
        accepted += [item] if item else []
        if twin:
            comparison = Comparison(item, twin, variations.random.random())
            if any(comparison.differs(min(12 * len(accepted), 120)) for _ in range(2)):
                return "live"
    return _passing_the_checks(accepted[-8:]) or "refused"


def _passing_the_checks(items):
    """`check` also refuses what makes sense and can never happen."""
    if not items:
        return []
    folders = [next(key for key, cls in KINDS.items() if isinstance(item, cls)) for item in items]
    with TemporaryDirectory() as scratch, chdir(scratch):
        pack, loaded = load(list(zip(folders, map(as_yaml, items), strict=True)))
        index = PackIndex(pack)
        findings = ([found.severity for _, found in dead_effects(index, each)] for each in loaded)
        return [item for item, found in zip(items, findings, strict=True) if "error" not in found]


def tried(cls):
    """The values to try for each field."""
    own = [value for value in values() if value.cls is cls and str(value) not in NEVER_STAGED]
    for _, group in groupby(own, key=lambda value: value.field.name):
        group = list(group)
        key = group[0].field.key
        # Every step inherits these, and one base class plays them.
        is_shared = key in ("if", "until") and key not in REFUSED_OUTRIGHT.get(cls.__name__, ())
        has_more = any(value.field.key not in ("if", "until") for value in own)
        if EXTENT == "places" or (is_shared and has_more and not EXTENT):
            group = [value for value in group if FIRST[value.declaration] == value]
        yield group if EXTENT else sorted(group, key=lambda value: value.form in RARELY_FELT)


@pytest.mark.parametrize("cls", CLASSES, ids=lambda cls: cls.__name__)
def test_every_value_changes_some_game_or_is_refused(cls):
    dead, untried = [], []
    for group in tried(cls):
        is_live = False
        for value in group:
            places = Random(f"{SEED} {value}").sample(value.places, len(value.places))
            for where in [[each] for each in places[:17]] if EXTENT == "places" else [places]:
                found = verdict(value, where)
                is_live |= found == "live"
                dead += [(str(value), as_yaml(found[-1]))] if isinstance(found, list) else []
            if is_live and not EXTENT:
                break
        untried += [group[0].field.key] if group and not is_live else []
    assert dead == []
    assert untried == REFUSED_OUTRIGHT.get(cls.__name__, [])
