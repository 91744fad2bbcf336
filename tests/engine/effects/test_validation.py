"""What makes no sense is refused at the field concerned, and its sensible twin is not."""

import re

import pytest

from generating import lab
from hexadome_builder.packs import parse_part
from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.triggers import Skill
from hexadome_engine.effects.validation import misuses_in
from hexadome_engine.model.cards import Tactic

CHOICE = re.compile(r"<([^|>]*)\|([^>]*)>")
OWN = "when: my-activation, do: "
ROLL = "when: before-my-roll, do: "

# Each is written with <wrong|right>, and gives the code and the field at fault.
TACTICS = [
    ("unknown-name", "who", OWN + "[heal: {who: <target|self>}]"),
    ("unknown-name", "who", "when: round-ends, <|played-by: gata,> do: [heal: {who: self}]"),
    ("unknown-name", "who", "when: <my|ally>-movement, do: [heal: {who: that}]"),
    ("unknown-name", "who", OWN + "[<|choose: {who: {one: allies}},> heal: {who: chosen}]"),
    ("unknown-name", "tactics", OWN + "[<|pay: {tactics: any},> draw: {tactics: that-much}]"),
    ("wrong-moment", None, "when: <my-activation|before-my-roll>, do: [add: {dice: red}]"),
    ("wrong-moment", None, "when: <before-my-roll|after-my-dice>, do: [reroll: {}]"),
    ("wrong-moment", None, "when: <after-my-dice|before-my-roll>, do: [replace: {dice: red}]"),
    ("wrong-moment", "until", OWN + "[give-cover: {until: <roll|round>-ends}]"),
    (
        "wrong-moment",
        "per",
        "when: <before-my-roll|after-my-roll>, do: [draw: {tactics: {per: block}}]",
    ),
    ("wrong-moment", "in_range", OWN + "[heal: {who: {one: allies, <in-range: true|range: 1>}}]"),
    ("senseless-effect", "to", OWN + "[modify: {attribute: health, to: <0|1>, until: round-ends}]"),
    (
        "senseless-effect",
        "until",
        "when: <objectives-end|my-activation>, played-by: gata,"
        " do: [require: {to: attack, until: my-next-activation}]",
    ),
    ("empty-range", "range", OWN + "[heal: {who: {one: allies, range: <3-1|1-3>}}]"),
    ("senseless-effect", None, OWN + "[give-cover: {<|until: round-ends>}]"),
    ("senseless-effect", None, OWN + "[draw: {}, pay: {tactics: 1}<|, score: {}>]"),
    ("senseless-effect", None, OWN + "[pay: {tactics: <any|1>}, draw: {}]"),
    ("senseless-effect", None, OWN + "[choose: {who: {one: allies}}, heal: {who: <self|chosen>}]"),
    ("senseless-effect", None, "when: <before|after>-my-roll, do: [perform: {who: self}]"),
    ("senseless-effect", "who", OWN + "[damage: {who: {one: <obstacles|minions>}}]"),
    ("senseless-effect", "who", OWN + "[revive: {who: {one: allies<|, where: infirmary>}}]"),
    ("senseless-effect", "all", OWN + "[heal: {who: {one: allies<, all: allies|>}}]"),
    ("senseless-effect", "from_", OWN + "[heal: {who: {one: allies, from: self<|, range: 2>}}]"),
    ("senseless-effect", "shared", OWN + "[heal: {who: {<one|all>: allies}, shared: true}]"),
    ("senseless-effect", "each", OWN + "[draw: {tactics: {per: damage, each: <-1|2>}}]"),
    (
        "senseless-effect",
        "roll",
        "when: <my-activation|after-my-roll>, roll: combat, do: [draw: {}]",
    ),
    ("senseless-effect", "may", "when: my-activation, <may|do>: [draw: {}]"),
    ("senseless-effect", "to", ROLL + "[convert: {from: red, to: <red|blue>}]"),
    (
        "wrong-moment",
        None,
        "when: my-<activation-starts|actions-start>, do: [lose: {action-points: 1}]",
    ),
    (
        "wrong-moment",
        None,
        "when: <before-my-roll|my-switches>, do: [convert: {from: block, to: special}]",
    ),
    ("senseless-effect", "who", "when: <my-defeat|my-frag>, do: [revive: {who: self}]"),
    (
        "senseless-effect",
        "until",
        "when: <after-my-dice|before-my-roll>, do: [deny-cover: {until: roll-ends}]",
    ),
    (
        "senseless-effect",
        "against",
        "when: my-frag, against: <target|{one: enemies}>, do: [draw: {}]",
    ),
    (
        "wrong-moment",
        "per",
        "when: after-my-dice,"
        " do: [modify: {attribute: speed, by: {per: success}, until: <round|roll>-ends}]",
    ),
    ("senseless-effect", "amount", OWN + "[put: {minion: drone, at: {range: 1}, amount: <7|6>}]"),
    ("senseless-effect", "amount", OWN + "[put: {terrain: mine, at: {}, amount: 3, limit: <2|3>}]"),
    ("senseless-effect", "tactics", OWN + "[take: {from: deck, top: 2, tactics: <3|2>}]"),
    ("senseless-effect", "other", OWN + "[heal: {who: {one: allies, other: <false|true>}}]"),
    ("senseless-effect", "is_", OWN + "[heal: {who: {one: allies, is: <pieces|minions>}}]"),
    ("senseless-effect", "until", ROLL + "[require: {to: attack, until: <roll|round>-ends}]"),
    ("senseless-effect", "until", OWN + "[forbid: {to: score, until: <turn|round>-ends}]"),
    (
        "senseless-effect",
        "until",
        OWN + "[impose: {who: self, state: hidden, until: <game|round>-ends}]",
    ),
    (
        "senseless-effect",
        "with_",
        OWN + "[choose: {who: {<all|one>: enemies}}, swap: {who: self, with: chosen}]",
    ),
    (
        "senseless-effect",
        None,
        OWN + "[choose: {who: {one: enemies}}, <|heal: {who: chosen},>"
        " choose: {who: {one: allies}}, heal: {who: chosen}]",
    ),
]
SKILLS = [
    (
        "senseless-effect",
        None,
        "when: round-ends, used-by: rival, may: [pay: {<damage|tactics>: 1}, draw: {}]",
    ),
    ("senseless-effect", None, "passive: [<heal|give-cover>: {who: self}]"),
    ("senseless-effect", None, "passive: [give-cover: {who: {<one|all>: allies}}]"),
    ("senseless-effect", "until", "passive: [give-cover: {<until: round-ends|>}]"),
    ("senseless-effect", "roll", "passive: [forbid: {to: <attack|reroll>, roll: combat}]"),
    ("senseless-effect", "do", "when: my-activation, once-per: round, <do|may>: [draw: {}]"),
    ("senseless-effect", None, "<|when: round-ends,> do: [draw: {}]"),
]
ACTIONS = [
    ("senseless-effect", "who", "range: 1, always: [lose: {who: <target|self>, action-points: 1}]"),
    ("senseless-effect", None, "dice: red, range: 1, always: [drop: {<|who: self>}]"),
    ("senseless-effect", None, "dice: red, always: [may: [add: {dice: red}<, draw: {}|>]]"),
    ("senseless-effect", "once_per", "<once-per: round,|> dice: red, on-success: [repeat: {}]"),
    (
        "senseless-effect",
        "until",
        "dice: red,"
        " on-success: [modify: {attribute: damage-dealt, by: 1, until: <action|round>-ends}]",
    ),
    (
        "senseless-effect",
        None,
        "dice: red, range: 1,"
        " always: [push: {who: target, away-from: self, if-stopped: [<add: {dice: red|draw: {>}]}]",
    ),
    (
        "senseless-effect",
        None,
        "dice: red, range: 1, always: [contest: {against: target, pool: brawn, dice: red,"
        " on-success: [<add: {dice: red|draw: {>}]}]",
    ),
    ("unknown-name", "who", "<|range: 1,> always: [heal: {who: target}]"),
    ("senseless-effect", "on_success", "<|dice: red,> on-success: [draw: {}]"),
    ("wrong-moment", None, "dice: red, always: [<reroll: {}|add: {dice: red}>]"),
    ("senseless-effect", None, "dice: red, always: [<draw: {}, |>add: {dice: red}]"),
    (
        "senseless-effect",
        None,
        "dice: red, always: [<add: {dice: red,|draw: {> if: {succeeded: true}}]",
    ),
]
CASES = [
    *((Tactic, *case) for case in TACTICS),
    *((Skill, *case) for case in SKILLS),
    *((Action, code, field, f"cost: 1, {text}") for code, field, text in ACTIONS),
]


@pytest.fixture(scope="module")
def library():
    return lab().library


@pytest.mark.parametrize(("cls", "code", "field", "text"), CASES, ids=[case[3] for case in CASES])
def test_nonsense_is_refused_and_its_twin_is_not(library, cls, code, field, text):
    def found(version):
        part = parse_part(cls, f"{{name: Sample, {CHOICE.sub(version, text)}}}", library)
        return [(misuse.code, misuse.field) for misuse in misuses_in(part)]

    assert found(r"\1") == [(code, field)]
    assert found(r"\2") == []
