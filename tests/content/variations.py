"""Small items that differ in one value, for every value of every field of the effect language."""

from dataclasses import MISSING, replace
from functools import cache
from typing import NamedTuple

from generating import ONE_OF, WITH, Dud, Generator, mechanics
from hexadome_builder.packs.schema import shapes
from hexadome_engine.common.spec import Part, walk
from hexadome_engine.common.values import Range, Text
from hexadome_engine.effects.abilities import Action, Attack, FreeAction, FreeAttack, Switch
from hexadome_engine.effects.amounts import Count
from hexadome_engine.effects.conditions import Condition
from hexadome_engine.effects.moments import MOMENTS
from hexadome_engine.effects.selectors import Filter, Group, Spot
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.effects.validation import mentions, misuses_in
from hexadome_engine.language import VERBS
from hexadome_engine.language.passives.passive import PassiveVerb
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.components import Minion, State, StateSide, Terrain
from hexadome_engine.model.scenarios import ScenarioEvent

ID, NAME = "drawn/sample", Text({"": "Sample"})
SELECTORS = (Group, Filter, Spot, Count, Condition)
ABILITIES = (Tactic, Skill, ScenarioEvent, Trigger, Action, Attack, Switch)
CLASSES = (*VERBS.values(), *SELECTORS, *ABILITIES)
ANY_NAME = frozenset({"self", "target", "that", "attacker", "active"})

STEP_PLACES = (
    *("tactic", "skill", "switch", "action-switch", "always", "on-success", "passive"),
    *("state", "state-passive", "on-turning", "terrain", "terrain-passive", "rule", "event"),
    *("minion", "later", "grant"),
)
_HOMES = {
    **{Tactic: ("tactic",), Skill: ("skill", "rule", "minion"), ScenarioEvent: ("event",)},
    **{Trigger: ("state", "terrain", "later", "grant"), Switch: ("switch", "action-switch")},
    **dict.fromkeys((Action, Attack), ("always",)),
}
_ABILITY_OF = {place: cls for cls, places in _HOMES.items() for place in places}


class Value(NamedTuple):
    """One word that a field accepts, or else one of the shapes that it takes."""

    cls: type
    field: shapes.Field
    form: object

    def __str__(self):
        form = getattr(self.form, "cls", self.form)
        return f"{self.cls.__name__}.{self.field.key}: {getattr(form, '__name__', form)}"

    @property
    def declaration(self):
        """The same for a field that several classes inherit."""
        return id(self.field.about), self.form

    @property
    def places(self):
        """A home for a step or an ability, and for a selector the field that holds it."""
        if self.cls in SELECTORS:
            return holders_of(self.cls)
        return _HOMES.get(self.cls, STEP_PLACES)


def values():
    for cls in CLASSES:
        for field in mechanics(cls):
            forms = dict.fromkeys(_forms(field.shape))
            # A range is from `self` unless it says otherwise.
            default = "self" if cls in SELECTORS and field.name == "from_" else field.default
            yield from (Value(cls, field, form) for form in forms if form != default)


def _forms(shape):
    match shape:
        case shapes.Either(options):
            return [form for option in options for form in _forms(option)]
        case shapes.ListOf(entry):
            return _forms(entry)
        case shapes.Choice(options):
            return options
    return (True, False) if shape == shapes.FLAG else (shape,)


@cache
def holders_of(cls):
    held = shapes.record_of(cls)
    fields = ((holder, field) for holder in CLASSES for field in mechanics(holder))
    return tuple((holder, field) for holder, field in fields if held in _forms(field.shape))


class Variations:
    def __init__(self, library, seed):
        self.library = library
        self._generator = Generator(library, seed)
        self.random = self._generator.random

    def pair(self, value, place):
        """An item that has the value there, and a twin without it. None for one that is refused."""
        self._generator.fuel = -1
        try:
            held = self._sample(value.form, value.field)
            part = self._made(value.cls, **{value.field.name: held})
            if value.field.name != "until" and str(place).endswith("passive"):
                part = replace(part, until=None) if isinstance(part, PassiveVerb) else part
            item = self._housed(part, place)
            twins = (_swapped(item, part, each) for each in self._rivals(part, value))
            return (item, next(filter(_is_valid, twins), None)) if _is_valid(item) else (None, None)
        except Dud:
            return None, None

    def _rivals(self, part, value):
        """The part with another number or name; or without the value; or nothing in its place."""
        field = value.field
        is_open = isinstance(value.form, shapes.Basic | shapes.Reference)
        if is_open and (other := self._sample(value.form, field)) != getattr(part, field.name):
            yield replace(part, **{field.name: other})
        if not field.required and field.default is not MISSING:
            yield replace(part, **{field.name: field.default})
        if isinstance(part, Step):
            yield None
            if value.form in ("all", "any"):
                yield replace(part, **{field.name: "all" if value.form == "any" else "any"})
            if isinstance(part, PassiveVerb):
                yield replace(part, if_=_NEVER)
            yield replace(part, **{field.name: self._sample(value.form, field)})
        elif isinstance(part, Trigger | Switch) and field.name in ("when", "do", "may"):
            yield replace(part, if_=_NEVER)
        elif isinstance(part, SELECTORS) and not field.required:
            yield from _with_another_field(part, field)
        elif others := [each for each in _forms(field.shape) if each != value.form]:
            yield replace(part, **{field.name: self._sample(self.random.choice(others), field)})

    def _sample(self, form, field):
        if isinstance(form, shapes.Verb):
            return self._steps(field)
        if isinstance(form, shapes.Record):
            value = self._made(form.cls)
        elif isinstance(form, shapes.Basic | shapes.Reference):
            value = self._generator.value(form, field, ANY_NAME, 4)
        else:
            value = form
        if not isinstance(field.shape, shapes.ListOf):
            return value
        return (value, *self._more(form, field))

    def _more(self, form, field):
        more = (field.about.minimum or 1) - 1
        return tuple(self._made(form.cls) for _ in range(more))

    def _steps(self, field):
        if field.name == "passive":
            return (VERBS["modify"](attribute="speed", by=1),)
        return tuple(VERBS["score"](points=n + 1) for n in range(field.about.minimum or 1))

    def _made(self, cls, **given):
        """A part with few other fields than those that it needs."""
        record = shapes.record_of(cls)
        fields = {field.key: field for field in mechanics(cls)}
        keys = [key for key, field in fields.items() if field.name in given]
        rivals = [key for key in _ONE_OF.get(cls.__name__, ()) if key in fields]
        if rivals and not set(rivals) & set(keys):
            keys.append(self.random.choice(rivals))
        keys += [key for key in fields if fields[key].required or key in _USUAL.get(cls, ())]
        if issubclass(cls, PassiveVerb) and "until" not in given:
            given["until"] = "game-ends" if "ends_when" in given else "round-ends"
        if self.random.random() < 0.5 or (cls in (Filter, Spot, Condition) and not keys):
            keys += self.random.sample([k for k in fields if k != "if"] or ["if"], 1)
        keys += [other for key in keys if (other := _WITH.get(key)) in fields]
        for field in (fields[key] for key in keys if fields[key].name not in given):
            given[field.name] = self._sample(self._usual_form(field), field)
        given |= {"id": ID} if record.takes_id else {}
        return cls(**given, **({"name": NAME} if "name" in record.fields else {}))

    def _usual_form(self, field):
        forms = _forms(field.shape)
        self._generator.fuel -= 1
        if self._generator.fuel < -30:
            raise Dud
        usual = [each for each in forms if each not in ("imposer", "chosen", "each", "that-much")]
        plain = [each for each in usual if each == "self" or not isinstance(each, str)]
        return self.random.choice(plain if plain and self.random.random() < 0.7 else usual)

    def _housed(self, part, place):
        while isinstance(part, SELECTORS):
            holder, field = place or self.random.choice(holders_of(type(part)))
            held = part
            if isinstance(field.shape, shapes.ListOf):
                held = (part, *self._more(shapes.record_of(type(part)), field))
            part, place = self._made(holder, **{field.name: held}), None
        if place is None:
            place = self.random.choice(_HOMES.get(type(part), STEP_PLACES))
            if place.endswith("passive") and isinstance(part, PassiveVerb):
                part = replace(part, until=None)
        if not isinstance(part, Step):
            return self._item(place, part)
        if place.endswith("passive"):
            return self._item(place, (part,))
        steps = self._with_names(part)
        if place == "on-turning":
            return self._item(place, steps)
        return self._item(place, self._ability(place, steps))

    def _with_names(self, step):
        """Among steps that give it its names or use its own, and one that always does something."""
        steps = (step,)
        if step.prepares:
            uses_it = VERBS["displace"](who="chosen")
            paid_for = VERBS["score"](points="that-much" if step.gives else 1)
            steps += (uses_it if step.word == "choose" else paid_for,)
        pieces = Group(one=self.random.choice(("allies", "enemies", "characters", "pieces")))
        if mentions([step], "each"):
            steps = (VERBS["for-each"](who=Group(all=pieces.kind), do=(*steps, _MARK)),)
        if mentions([step], "chosen"):
            steps = (VERBS["choose"](who=pieces), *steps, VERBS["displace"](who="chosen"))
        if mentions([step], "that-much"):
            steps = (VERBS["throw"](sides=3, below=3, do=(*steps, _MARK)),)
        return steps if step.prepares or self.random.random() < 0.2 else (*steps, _MARK)

    def _ability(self, place, steps):
        if place in ("always", "on-success"):
            cls, field = self.random.choice((Action, Attack)), place.replace("-", "_")
            return cls(id=ID, name=NAME, **_AIMED, **{field: steps})
        if (cls := _ABILITY_OF[place]) is Switch:
            return Switch(id=ID, spend=("special",), do=steps)
        needs = {
            need for step in steps for each in walk(step) for need in getattr(each, "needs", ())
        }
        moments = [name for name, moment in MOMENTS.items() if moment.provides >= needs]
        frequent = [each for each in _FREQUENT if each in moments][:1]
        is_usual = frequent and self.random.random() < 0.7
        when = self.random.choice(frequent if is_usual else moments or list(MOMENTS))
        field = "may" if MOMENTS[when].event == "activation" and cls is not Tactic else "do"
        return cls(id=ID, when=when, **{field: steps}, **({} if cls is Trigger else {"name": NAME}))

    def _item(self, place, held):
        if place in ("later", "grant"):
            step = VERBS[place](trigger=held, until="round-ends")
            return Tactic(id=ID, name=NAME, when="my-activation", do=(step,))
        if place == "tactic":
            return held
        if place in ("rule", "event"):
            return replace(self.library.scenarios["stage/show"], **{f"{place}s": {"sample": held}})
        if place == "minion":
            abilities = {"attacks": {"sting": _STING}, "skills": {"sample": held}}
            return Minion(id=ID, name=NAME, health=2, defense=(), **abilities)
        if place == "on-turning":
            return State(id=ID, name=NAME, on_turning=held)
        if place.startswith(("state", "terrain")):
            side = StateSide(passive=held) if "-" in place else StateSide(triggers=(held,))
            if place.startswith("state"):
                return State(id=ID, name=NAME, red=side)
            return Terrain(id=ID, name=NAME, occupant=side)
        if place == "passive":
            held = Skill(id=ID, name=NAME, passive=held)
        elif place == "action-switch":
            held = Attack(id=ID, name=NAME, **_AIMED, switches=(held,))
        field = {Skill: "skills", Attack: "attacks", Action: "actions"}.get(type(held))
        ability = {field: {"sample": held}} if field else {"switches": (held,)}
        figures = {"initiative": 5, "speed": 5, "energy": 5, "health": 4}
        side = Character(id="stage/stagehand", name=NAME, **figures, **_POOLS)
        return replace(side, **ability, reverse=side)


_AIMED = {"cost": 1, "dice": ("core/red", "core/yellow", "special"), "range": Range(1, 6)}
_STING = FreeAttack(id=f"{ID}.sting", name=NAME, dice=_AIMED["dice"], range=_AIMED["range"])
_POOLS = dict.fromkeys(("defense", "brawn", "agility"), ())
_FREQUENT = ("my-actions-start", "before-my-roll", "after-my-dice")
_MARK = VERBS["regain"]()
_NEVER = Condition(underdog=True, not_=Condition(underdog=True))
_ONE_OF = {
    **ONE_OF,
    **{
        "ModifyPool": ("to", "add"),
        "ScenarioEvent": ("do", "may"),
    },
    **dict.fromkeys(("BareRoll", "Contest"), ("on-success", "otherwise")),
    **dict.fromkeys(("Extend", "Action", "FreeAction"), ("always", "on-success", "switches")),
    **{"Tally": ("per-success", "per-special"), "Skill": ("do", "may")},
}
_USUAL = {
    **dict.fromkeys((Trigger, Skill, ScenarioEvent), ("when",)),
    **{Tactic: ("when", "do"), Switch: ("do",), Attack: ("dice", "range"), Action: ("dice",)},
    **{FreeAttack: ("dice", "range"), FreeAction: ("dice",)},
    **{VERBS["throw"]: ("below",), VERBS["take"]: ("from", "player")},
}
_WITH = {
    **WITH,
    "even-if-fragged": "played-by",
    "is": "count",
    "targets": "range",
    "top": "from",
    "tokens": "state",
}


def _with_another_field(part, field):
    """For the one field that a selector has: one that asks nothing in its place."""
    if isinstance(part, Group):
        kind = "allies" if part.kind == "pieces" else "pieces"
        if field.name in ("one", "all", "several"):
            yield replace(part, **{field.name: kind})
    elif isinstance(part, Count):
        yield 1
    elif isinstance(part, Condition):
        yield Condition(not_=_NEVER)
    else:
        yield type(part)(any_of=(type(part)(zone="scoring"), type(part)(outside="scoring")))


def _is_valid(item):
    return not any(misuses_in(item))


def _swapped(value, old, new):
    """None for `new` takes a step out of its list."""
    if value is old:
        return new
    if type(value) is tuple:
        return tuple(each for entry in value if (each := _swapped(entry, old, new)) is not None)
    if isinstance(value, dict):
        return {key: _swapped(entry, old, new) for key, entry in value.items()}
    if not isinstance(value, Part) or old not in walk(value):
        return value
    names = [field.name for field in shapes.record_of(type(value)).fields.values()]
    return replace(value, **{name: _swapped(getattr(value, name), old, new) for name in names})
