"""What the forms ask about the value in the page: its sentences, and what fits at a place in it."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hexadome_builder.common.diagnostics import FieldPath
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.edit.yaml_writer import Plain
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.scalars import forms_of
from hexadome_builder.packs.schema.shapes import Field, Record
from hexadome_builder.web.studio.forms.parts import (
    UNFINISHED,
    Parts,
    misuses_of,
    scope_inside,
    scoped,
)
from hexadome_builder.web.studio.forms.published_items import widened
from hexadome_builder.web.studio.forms.recipes import published_steps, written_in
from hexadome_builder.web.studio.forms.sentences import (
    UNSAYABLE,
    Json,
    Sentences,
    holds_steps,
    hollowed,
    runs_of,
)
from hexadome_builder.web.studio.forms.starters import Starters
from hexadome_builder.web.studio.forms.values import shape_at, value_at
from hexadome_builder.wording import Wording
from hexadome_builder.wording.rich_text import Rich, Words
from hexadome_engine.common.spec import Part, yaml_key
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.places import places_in
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.effects.validation import NAMES, Clause, Scope

_MOST_WORDS_TRIED = 40
_SHORT = 80
_UNSUITED = ("means something only", "works only", "doesn't work", "means nothing here")
"""How a part says that a field has no place in it, and not just that it lacks another."""


class Offers:
    def __init__(self, pack: LoadedPack, record: Record, value: Plain, language: str) -> None:
        self._own, self._pack = pack, widened(pack)
        self._record, self._value = record, value
        parts = Parts()
        root = parts.record(value, record)
        self._at = {parts.paths[part]: (part, scope) for part, scope in scoped(root)}
        self._wording = Wording(self._pack, language)
        self._root = root
        self._sentences = Sentences(self._wording, self._pack.library, root)
        self._starters = Starters(pack.library)

    def notes(self, opened: list[FieldPath]) -> Iterator[Json]:
        """For each part. The words that don't fit are tried only inside the `opened` steps."""
        for path, (part, scope) in self._at.items():
            note: Json = {"path": path, "either": _alternatives(part, scope)}
            if isinstance(part, Step):
                with suppress(*UNSAYABLE):
                    note["sentence"] = self._sentences.marked(part, self._trigger_around(path))
            if any(path[: len(each)] == each for each in opened):
                fields = shapes.record_of(type(part)).fields.values()
                note["unfit"] = {f.key: list(_unfit_words(part, f, scope)) for f in fields}
            yield note

    def _trigger_around(self, path: FieldPath) -> Trigger | None:
        """The trigger whose steps these are, which gives `that` and `target` their words."""
        for length in reversed(range(len(path))):
            part = self._at.get(path[:length], (None,))[0]
            if isinstance(part, Action | Switch):
                return None
            if isinstance(part, Trigger):
                return part if path[length] in ("do", "may") else None
        return None

    def fields(self, path: FieldPath) -> Iterator[Json]:
        """Those that could be added to the record at `path`, each with a first value."""
        part, scope = self._at[path]
        held, record = value_at(self._value, path), shapes.record_of(type(part))
        for key, field in record.fields.items():
            values = self._starters.tried(field, scope_inside(part, field.name, scope))
            trials = ((v, Parts().record({**held, key: v}, record)) for v in values)
            # A condition may be written before the steps that it is for.
            is_early = key == "if" and isinstance(part, Switch) and not part.do
            suited = (v for v, trial in trials if is_early or not _refuses(trial, field, scope))
            if key not in held and (value := next(suited, None)) is not None:
                yield {"key": key, "value": value}

    def forms(self, path: FieldPath) -> list[Plain]:
        """A first value for each alternative of the field at `path`."""
        length = next(at for at in reversed(range(len(path))) if path[:at] in self._at)
        part, scope = self._at[path[:length]]
        field = shapes.record_of(type(part)).fields[str(path[length])]
        inner = scope_inside(part, field.name, scope)
        options = shapes.options_of(shape_at(self._value, self._record, path))
        alone = (replace(field, shape=option, default=None) for option in options)
        return [self._starters.first(each, inner) for each in alone]

    def steps(self, path: FieldPath, position: int) -> list[Json]:
        """The steps that can stand in the list at `path`. Each verb's first is its `lead`."""
        holder, scope = self._at[path[:-1]]
        name = shapes.record_of(type(holder)).fields[str(path[-1])].name
        scope = _scope_at(holder, name, position, scope)
        within = self._trigger_around((*path, position))
        uses = Counter[str]()
        for step, count in published_steps():
            uses[next(iter(step))] += count
        offers: dict[str, Json] = {}
        for word in sorted(shapes.verbs(), key=lambda word: -uses[word]):
            record = shapes.verbs()[word]
            assert issubclass(record.cls, Step)
            is_lead = True
            for fields, is_blank in self._recipes(word, scope) if record.cls.fits(scope) else ():
                step = Parts().record(fields, record)
                assert isinstance(step, Step)
                # A blank one that holds steps lacks those, and may have no words without them.
                is_shell = is_blank and _step_list(record) is not None
                runs: list[Json] | None = [] if is_shell else None
                if is_shell or not misuses_of(step, scope):
                    with suppress(*UNSAYABLE):
                        said = self._sentences.whole(hollowed(step) if is_blank else step, within)
                        runs = runs_of(said)
                if runs is not None:
                    offer = {"value": {word: fields}, "runs": runs, "lead": is_lead}
                    offers.setdefault(json.dumps([word, runs]), offer)
                    is_lead = False
        return list(offers.values())

    def _recipes(self, word: str, scope: Scope) -> Iterator[tuple[Plain, bool]]:
        """A verb's fields as published, blank, and with each state or the like in turn."""
        record = shapes.verbs()[word]
        published = [step[word] for step, _ in published_steps() if word in step]
        sound = [each for each in published if not misuses_of(Parts().record(each, record), scope)]
        simple = [e for e in sound if "if" not in e and not holds_steps(Parts().record(e, record))]
        is_blank, lead = not simple, min(simple[:3], key=_awkwardness, default=None)
        lead = self._starters.required(record, scope) if lead is None else lead
        yield lead, is_blank
        for key, field in record.fields.items():
            if isinstance(field.shape, shapes.Reference) and key in lead:
                for id in self._pack.library.of_kind(field.shape.kind):
                    yield {**lead, key: id}, is_blank
        yield from ((each, False) for each in sound)

    def entries(self, path: FieldPath) -> Json:
        """For a list or a map of abilities: a `blank` one, and the `copies` that can be made."""
        holder, scope = self._at[path[:-1]]
        field = shapes.record_of(type(holder)).fields[str(path[-1])]
        assert isinstance(field.shape, shapes.ListOf | shapes.MapOf)
        record, scope = field.shape.entry, scope_inside(holder, field.name, scope)
        assert isinstance(record, Record)
        copies: dict[str, Json] = {}
        for value, key, item in written_in([self._own, *self._pack.requirements], record):
            part = Parts().record(value, record)
            with suppress(*UNSAYABLE):
                runs = runs_of(self._text(part, item))
                name = getattr(part, "name", None)
                copy = {
                    "value": value,
                    "key": key,
                    "runs": runs,
                    "of": self._wording.text(item.name),
                }
                copy["name"] = self._wording.text(name) if name else ""
                if not misuses_of(part, scope):
                    copies.setdefault(json.dumps([copy["name"], runs]), copy)
        return {"blank": self._blank(record, scope, copies), "copies": list(copies.values())}

    def _blank(self, record: Record, scope: Scope, copies: dict[str, Json]) -> Plain:
        """An ability has the figures of a published one, and none of its effects."""
        if not issubclass(record.cls, Action | Switch | Skill):
            return self._starters.required(record, scope)
        model: Plain = min(
            (each["value"] for each in copies.values()), key=lambda v: len(str(v)), default={}
        )
        blank = {key: self._starters.first(record.fields[key], scope) for key in record.required}
        kept = (*record.required, "dice", "range")
        return blank | {key: value for key, value in model.items() if key in kept}

    def _text(self, part: Part, owner: Part) -> Rich:
        wording, gap = self._wording, (Words(" "),)
        if isinstance(part, Switch):
            return wording.phrase(part.inline_phrase(), owner)
        if isinstance(part, Action | Skill):
            text = (
                wording.action(part, owner)
                if isinstance(part, Action)
                else wording.skill(part, owner)
            )
            lines = (each for line in text.lines for each in (line.price, line.text))
            pieces = filter(None, (text.dice, text.range, *lines))
            return tuple(run for piece in pieces for run in (*piece, *gap))
        if isinstance(part, Trigger):
            return wording.phrase(part.phrase(), owner)
        raise ValueError("It has no words.")


def _awkwardness(fields: Plain) -> tuple[bool, bool]:
    """A recipe should be short, and is most often wanted for someone else."""
    return len(str(fields)) > _SHORT, fields.get("who") == "self"


def _scope_at(holder: Part, field: str, position: int, scope: Scope) -> Scope:
    with suppress(*UNFINISHED):
        places = [p for p in places_in(holder, scope) if p.holder is holder and p.field == field]
        return places[min(position, len(places) - 1)].scope
    return scope_inside(holder, field, scope)


def _step_list(record: Record) -> str | None:
    """The first field that holds steps, itself or in a trigger."""
    holding = (
        key
        for key, field in record.fields.items()
        for form in forms_of(field.shape)
        if isinstance(form, shapes.Verb) or (isinstance(form, Record) and form.cls is Trigger)
    )
    return next(holding, None)


def _refuses(part: Part, field: Field, scope: Scope) -> bool:
    own = (each for each in misuses_of(part, scope) if each.part is part)
    said = (each.message for each in own if each.field == field.name)
    return any(words in message for message in said for words in _UNSUITED)


def _unfit_words(part: Any, field: Field, scope: Scope) -> Iterator[str]:
    held = getattr(part, field.name)
    choices = (o for o in shapes.options_of(field.shape) if isinstance(o, shapes.Choice))
    words = [word for choice in choices for word in choice.options if word != held]
    inner = scope_inside(part, field.name, scope)
    for word in words if held is not None and len(words) <= _MOST_WORDS_TRIED else ():
        if word in NAMES:
            yield from [word] * (word not in inner)
        else:
            found = misuses_of(replace(part, **{field.name: word}), scope)
            if any(each.field == field.name and each.code != "senseless-effect" for each in found):
                yield word


def _alternatives(part: Part, scope: Scope) -> list[list[str]]:
    """Its fields that exclude each other. A part says so only while it looks for misuses."""
    groups: list[list[str]] = []

    def refuses(field: str, rivals: tuple[str, ...]) -> bool:
        """Whether it won't take, in this field, the steps that a rival field has."""
        held = {each: value for each in rivals if isinstance(value := getattr(part, each), tuple)}
        steps = next(filter(None, held.values()), None)
        if steps is None or held.get(field) != ():
            return False
        moved: Any = replace(part, **dict.fromkeys(held, ()) | {field: steps})  # type: ignore[type-var]
        return any(each.field == field for each in moved.misuses(scope))

    def record(*fields: str, optional: bool = False) -> list[Any]:
        groups.append([yaml_key(each) for each in fields if not refuses(each, fields)])
        return []

    if isinstance(part, Clause):
        probe = replace(part)
        object.__setattr__(probe, "one_of", record)
        with suppress(*UNFINISHED):
            list(probe.misuses(scope))
    return groups
