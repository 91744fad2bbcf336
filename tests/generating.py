"""Random valid abilities, built from the same shapes as the schemas.

`python tests/generating.py [LANGUAGE] [COUNT] [SEED]` prints some with their wording.
"""

import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import MISSING, fields, replace
from pathlib import Path
from random import Random

from hexadome_builder.packs import load_packs
from hexadome_builder.packs.schema import shapes
from hexadome_builder.wording import Wording
from hexadome_builder.wording.rich_text import plain
from hexadome_engine.common.spec import Part, parts_in, walk
from hexadome_engine.common.values import UNLIMITED, Coord, Range, Text
from hexadome_engine.effects.abilities import Ability, Action, Attack, FreeAction, Switch
from hexadome_engine.effects.clauses import sentences
from hexadome_engine.effects.phrases import say
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.effects.validation import Clause, misuses_in
from hexadome_engine.language import VERBS
from hexadome_engine.language.passives.passive import PassiveVerb
from hexadome_engine.model.cards import Tactic
from hexadome_engine.model.components import StateSide

LAB = Path(__file__).parent / "packs" / "language-lab"
KINDS = (Attack, Action, Switch, Skill, Tactic, StateSide)

# Fields that say nothing about play.
_LOOKS = {
    "name",
    "stand_in",
    "unscripted",
    "says",
    "confirmed",
    "extends",
    "number",
    "subtitle",
    "flavor",
    "art",
    "copies",
    "accept",
}
_NOT_MECHANICS = _LOOKS | {"character"}
# Fields without which most parts would be thrown away, and how often to fill them.
_LIKELY = {
    **dict.fromkeys(("when", "until", "per", "do"), 0.85),
    **dict.fromkeys(("range", "dice", "always", "may", "passive", "by", "add", "trigger"), 0.4),
}
# Fields of which a part takes exactly one, and fields that need another beside them.
ONE_OF = {
    "Group": ("one", "one", "all", "all", "several"),
    "Count": ("per", "per", "per", "up-to"),
    "Trigger": ("do", "may"),
    "Skill": ("do", "may", "passive"),
    "Push": ("away-from", "towards"),
    "Put": ("terrain", "minion"),
    "Pay": ("action-points", "movement-points", "tactics", "damage", "state", "resource"),
    **dict.fromkeys(("Gain", "Lose"), ("action-points", "movement-points", "resource")),
    "Modify": ("by", "to"),
    "Grant": ("trigger", "switch", "action", "attack"),
}
WITH = {
    **dict.fromkeys(("from", "from-hex", "needs-sight"), "range"),
    **{"count": "is", "imposed-by": "with-state", "once-each": "through", "put-by": "in"},
}
_ACTIONS = ("move", "contender", "vade-retro", "twin-pistols")


class Dud(Exception):
    """No valid value turned up in a few tries."""


class Generator:
    def __init__(self, library, seed):
        self.library = library
        self.random = Random(seed)
        self.fuel = 0
        """Parts left before optional fields stop being filled, which keeps abilities card-sized."""

    def ability(self, cls, sizes=(6, 12, 24)):
        scope = frozenset({"imposer"} if cls is StateSide else ())
        for _ in range(1000):
            self.fuel = self.random.choice(sizes)
            try:
                made = self.record(shapes.record_of(cls), scope, 0)
            except Dud:
                continue
            if cls is not StateSide or made.passive or made.triggers:
                return made
        raise AssertionError(f"no valid {cls.__name__} turns up")

    def mutations(self, root, wanted):
        """Copies of an ability with one wanted field changed, where that leaves it valid."""
        for part in list(walk(root)):
            for field in [each for each in mechanics(type(part)) if wanted(type(part), each.name)]:
                old = getattr(part, field.name)
                for new in self._others(part, field):
                    if as_yaml(new) == as_yaml(old):
                        continue
                    mutant = _swapped(root, part, replace(part, **{field.name: new}))
                    if self.is_valid(mutant, _scope_of(root)):
                        yield part, field.name, new, mutant

    def _others(self, part, field):
        if field.default is not MISSING:
            yield field.default
        self.fuel = 2
        with suppress(Dud):
            yield self.value(field.shape, field, _EVERYTHING, 4)

    def is_valid(self, part, scope):
        return not any(misuses_in(part, scope)) and all(map(self._fits_content, walk(part)))

    def _fits_content(self, part):
        """What the static checks ask beyond the language's own sense."""
        if getattr(part, "word", None) == "impose" and part.amount != 1:
            return self.library.states[part.state].stacks
        if getattr(part, "word", None) == "pay" and part.state and part.tokens != 1:
            return part.state == "any" or self.library.states[part.state].stacks
        if getattr(part, "word", None) == "ignore" and part.what in self.library.terrain:
            terrain = self.library.terrain[part.what]
            return not terrain.blocked and (terrain.stops_sight or not terrain.obstacle)
        if getattr(part, "decoys", None):
            return self.library.terrain[part.terrain].face_down
        if getattr(part, "word", None) == "perform" and part.action == "move":
            return part.who in ("self", "active")
        return True

    def record(self, record, scope, depth):
        for _ in range(3):
            self.fuel -= 1
            if self.fuel < -40:
                break
            try:
                return self._repaired(self._attempt(record, scope, depth), record, scope)
            except Dud:
                continue
        raise Dud

    def _repaired(self, part, record, scope):
        """Leaves out the optional fields that make no sense."""
        while misuse := next(misuses_in(part, scope), None):
            for field in record.fields.values():
                value = getattr(part, field.name)
                inside = any(misuse.part in walk(child) for child in parts_in(value))
                at_fault = inside or (misuse.part is part and misuse.field == field.name)
                if at_fault and not field.required and value != field.default:
                    part = replace(part, **{field.name: field.default})
                    break
            else:
                raise Dud
        if not self._fits_content(part):
            raise Dud
        return part

    def _attempt(self, record, scope, depth):
        wanted = [field for field in record.fields.values() if self._wants(record, field, depth)]
        values = {"id": "sample/sample"} if record.takes_id else {}
        if "name" in record.fields:
            values["name"] = Text({"": "Sample"})
        if rivals := ONE_OF.get(record.cls.__name__):
            wanted = [field for field in wanted if field.key not in rivals]
            wanted.append(record.fields[self.random.choice(rivals)])
        wanted += [
            record.fields[WITH[field.key]] for field in wanted if _needs_company(record, field)
        ]
        if issubclass(record.cls, Attack):
            wanted += [record.fields["dice"], record.fields["range"]]
        nested = [field for field in wanted if _holds_steps(field.shape)]
        # The scope of the steps depends on the other fields, such as the moment.
        for field in wanted:
            if field not in nested:
                values[field.name] = self.value(field.shape, field, scope | _NAMES, depth + 1)
        for field in nested:
            draft = record.cls(**values, **{f.name: () for f in nested if f.name not in values})
            inner = draft.scope_for(field.name, scope) if isinstance(draft, Clause) else scope
            values[field.name] = self.value(field.shape, field, inner, depth + 1)
        return record.cls(**values)

    def _wants(self, record, field, depth):
        if field.name in _NOT_MECHANICS:
            return False
        if field.required:
            return True
        is_step = issubclass(record.cls, Step | Ability | StateSide)
        chance = 0.3 if is_step else 1.3 / len(record.fields)
        if self.fuel < 0 or depth > 4:
            chance = 0.03
        if issubclass(record.cls, Trigger) or field.name == "if_":
            chance = min(chance, 0.15)
        if field.name == "until" and not issubclass(record.cls, PassiveVerb):
            chance = 0.2
        elif is_step or field.name == "per":
            chance = _LIKELY.get(field.name, chance)
        return self.random.random() < chance

    def value(self, shape, field, scope, depth):
        random, about = self.random, field.about
        if depth > 8:
            raise Dud
        match shape:
            case shapes.Either(options):
                return self.value(random.choice(options), field, scope, depth)
            case shapes.Choice(options):
                known = [word for word in options if word not in _NAMES or word in scope]
                return random.choice(known or options)
            case shapes.Reference(kind):
                if not self.library.of_kind(kind):
                    raise Dud
                return random.choice(sorted(self.library.of_kind(kind)))
            case shapes.ListOf(entry):
                return self._list(entry, field, scope, depth)
            case shapes.Verb():
                return self._step(scope, depth)
            case shapes.Record():
                return self.record(shape, scope, depth)
            case shapes.NUMBER:
                low = about.minimum or 0
                return random.randint(max(low, -3), max(low, 0) + 3)
            case shapes.FLAG:
                return random.random() < 0.5
            case shapes.RANGE:
                low = random.randint(0, 2)
                return Range(low, random.choice([low, low + 2, low + 5, UNLIMITED]))
            case shapes.COORD:
                return Coord(random.randint(-3, 3), random.randint(-3, 3))
            case shapes.ABILITY:
                return "dead-mans-hand" if field.name == "skill" else random.choice(_ACTIONS)
        raise AssertionError(f"no way to generate {shape}")

    def _list(self, entry, field, scope, depth):
        entries = []
        for _ in range(max(field.about.minimum or 1, self.random.choice([1, 1, 1, 2, 2, 3]))):
            value = self.value(entry, field, scope, depth)
            scope = value.scope_after(scope) if isinstance(value, Clause) else scope
            entries.append(value)
        if entry == shapes.Verb() and "chosen" in entries[-1].gives:
            entries.append(VERBS[self.random.choice(["displace", "damage", "clear"])](who="chosen"))
        elif entry == shapes.Verb() and entries[-1].prepares:
            amount = "that-much" if entries[-1].gives else 1
            entries.append(VERBS["draw"](tactics=amount))
        return tuple(entries)

    def _step(self, scope, depth):
        fitting = [word for word, cls in VERBS.items() if cls.fits(scope)]
        # Verbs that need a special moment would otherwise hardly ever come up.
        weights = [1 + 3 * bool(VERBS[word].needs) for word in fitting]
        for word in self.random.choices(fitting, weights, k=4):
            try:
                return self.record(shapes.verbs()[word], scope, depth)
            except Dud:
                continue
        raise Dud


_NAMES = frozenset({"self", "target", "that", "attacker", "active"})
_EVERYTHING = _NAMES | {"activation", "action", "roll"}


def _needs_company(record, field):
    return WITH.get(field.key) in record.fields


def _scope_of(root):
    return frozenset({"imposer"} if isinstance(root, StateSide) else ())


def _holds_steps(shape):
    return isinstance(shape, shapes.ListOf) and (
        isinstance(shape.entry, shapes.Verb)
        or (isinstance(shape.entry, shapes.Record) and issubclass(shape.entry.cls, Ability))
    )


def mechanics(cls):
    written = shapes.record_of(cls).fields.values()
    return [field for field in written if field.name not in _NOT_MECHANICS]


def _swapped(value, old, new):
    if value is old:
        return new
    if type(value) is tuple:
        return tuple(_swapped(entry, old, new) for entry in value)
    if isinstance(value, Mapping):
        return {key: _swapped(entry, old, new) for key, entry in value.items()}
    if not isinstance(value, Part) or old not in walk(value):
        return value
    holding = [each.name for each in fields(value) if any(parts_in(getattr(value, each.name)))]
    return replace(value, **{name: _swapped(getattr(value, name), old, new) for name in holding})


def as_yaml(value):
    """Plain data that the loader reads back as this value."""
    if isinstance(value, Range):
        return f"{value.low}+" if value.high == UNLIMITED else f"{value.low}-{value.high}"
    if isinstance(value, Coord):
        return list(value)
    if isinstance(value, Text):
        return value.in_language("en")
    if isinstance(value, tuple):
        return [as_yaml(entry) for entry in value]
    if isinstance(value, Mapping):
        return {key: as_yaml(entry) for key, entry in value.items()}
    if not isinstance(value, Part):
        return value
    written = {
        field.key: as_yaml(getattr(value, field.name))
        for field in shapes.record_of(type(value)).fields.values()
        if getattr(value, field.name) not in (field.default, {})
    }
    return {value.word: written} if isinstance(value, Step) else written


def printed(ability, wording):
    """Everything of an ability that reaches the card."""
    own = [wording.phrase(p.inline_phrase()) for p in walk(ability) if isinstance(p, FreeAction)]
    match ability:
        case Tactic():
            text = wording.tactic(ability)
            pieces = [text.timing, *(line.text for line in text.lines)]
        case Switch():
            pieces = [wording.pool(ability.spend), wording.phrase(ability.phrase()), *own]
        case StateSide():
            triggers = (say("sentence", body=each.phrase()) for each in ability.triggers)
            passive = [sentences(ability.passive)] if ability.passive else []
            pieces = [wording.phrase(phrase) for phrase in (*passive, *triggers)] + own
        case _:
            text = (wording.skill if isinstance(ability, Skill) else wording.action)(ability)
            head = f"{text.cost} {plain(text.dice)} {plain(text.range)}".strip()
            lines = (f"{line.kind} {plain(line.price)}: {plain(line.text)}" for line in text.lines)
            return " | ".join((head, *lines))
    return " | ".join(map(plain, pieces))


def lab():
    return load_packs([LAB]).packs[0]


if __name__ == "__main__":
    language, count, seed = (*sys.argv[1:], *("en", "30", "0")[len(sys.argv) - 1 :])
    pack = lab()
    generator = Generator(pack.library, int(seed))
    for index in range(int(count)):
        sample = generator.ability(KINDS[index % len(KINDS)])
        for code in dict.fromkeys(("en", language)):
            print(printed(sample, Wording(pack, code)))
        print()
