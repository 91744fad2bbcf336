"""A step as the sentence that will print, with each stretch tied to the field that it comes from.

No verb is asked which words are whose. The step is worded again with one field changed, and the
words that differ are that field's.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.shapes import Field
from hexadome_builder.web.studio.forms.parts import UNFINISHED
from hexadome_builder.wording import Wording
from hexadome_builder.wording.phrase_renderer import MessageError
from hexadome_builder.wording.rich_text import Break, DieIcon, Icon, Rich, Run, Words
from hexadome_engine.common.spec import Part, parts_in
from hexadome_engine.common.values import Range
from hexadome_engine.effects.clauses import ORDER, sentences
from hexadome_engine.effects.phrases import Phrase, say, substituted
from hexadome_engine.effects.selectors import Spot
from hexadome_engine.effects.steps import Step
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.model.library import Library

Json = dict[str, Any]

UNSAYABLE = (*UNFINISHED, MessageError)
_TOKEN = re.compile(r"[\w’'−+–-]+|.")
_STEPS = shapes.ListOf(shapes.Verb())


class _Ellipsis(Step):
    """Stands for the steps inside another, which have rows of their own."""

    word = "…"

    def phrase(self) -> Phrase:
        return say("text", body=self.word).tagged(ORDER)


class Sentences:
    def __init__(self, wording: Wording, library: Library, owner: Part | None = None) -> None:
        self._wording, self._library, self._owner = wording, library, owner

    def whole(self, step: Step, within: Trigger | None = None) -> Rich:
        """Raises one of `UNSAYABLE` for a step that is too unfinished."""
        if within and within.when:
            phrase = replace(within, do=(step,), may=(), if_=None).effect_phrase()
        else:
            phrase = sentences([step])
        for name in ("chosen", "each", "that"):
            phrase = substituted(phrase, name, say(name, noun=say("noun-pieces")).tagged("one"))
        return self._wording.phrase(phrase, self._owner)

    def marked(self, step: Step, within: Trigger | None) -> list[Json]:
        """Stretches of `runs`, each with the key of its `field` if it has one."""
        step = hollowed(step)
        tokens = _tokens(self.whole(step, within))
        owed: list[tuple[set[int], str]] = []
        for field in shapes.record_of(type(step)).fields.values():
            for other in self._others(getattr(step, field.name), field):
                with suppress(*UNSAYABLE):
                    changed = _tokens(self.whole(replace(step, **{field.name: other}), within))
                    if gone := _differing(tokens, changed):
                        owed.append((gone, field.key))
                        break
        owners = [""] * len(tokens)
        # Where a change recasts the sentence, the field that changes least keeps its words.
        for positions, key in sorted(owed, key=lambda each: -len(each[0])):
            owners = [key if at in positions else owner for at, owner in enumerate(owners)]
        for at, token in enumerate(tokens[:-1]):
            if isinstance(token, Words) and token.text.isspace():
                owners[at] = owners[at + 1] if at and owners[at - 1] == owners[at + 1] else ""
        stretches = groupby(zip(owners, tokens, strict=True), key=lambda pair: pair[0])
        return [{"field": key, "runs": runs_of([t for _, t in run])} for key, run in stretches]

    def _others(self, value: Any, field: Field) -> Iterator[Any]:
        """Other values for a field, those that disturb the sentence least first."""
        if value is None or value is False or value == () or field.shape == _STEPS:
            return
        if value is True or field.default is None:
            yield None if field.default is None and not _is_plain(value) else _other(value)
        if isinstance(value, tuple) and not isinstance(value, Range):
            yield from ((each,) for each in self._words(field) if each not in value)
        elif isinstance(value, int):
            yield value + 1
        elif isinstance(value, Spot):
            yield Spot(zone="deployment" if value.zone != "deployment" else "scoring")
        else:
            yield from (each for each in self._words(field) if each != value)
        if not field.required:
            yield field.default

    def _words(self, field: Field) -> list[Any]:
        words: list[Any] = []
        listed = shapes.list_option(field.shape)
        for option in shapes.options_of(listed.entry if listed else field.shape):
            if isinstance(option, shapes.Choice):
                # The imposer is in nobody's sentence, and reads like any other piece.
                words += sorted(option.options, key=lambda word: word != "imposer")[:3]
            elif isinstance(option, shapes.Reference):
                words += list(self._library.of_kind(option.kind))[:3]
            elif option is shapes.NUMBER:
                words.insert(0, 7)
        return words


def _is_plain(value: Any) -> bool:
    return isinstance(value, int)


def _other(value: int) -> int:
    return not value if isinstance(value, bool) else value + 1


def hollowed(step: Step) -> Step:
    """With an ellipsis for the steps inside it."""
    return replace(step, **dict(_hollow_fields(step)))


def _hollow_fields(part: Any) -> Iterator[tuple[str, Any]]:
    for field in shapes.record_of(type(part)).fields.values():
        value = getattr(part, field.name)
        if field.shape == _STEPS and (value or field.required):
            yield field.name, (_Ellipsis(),) * (field.about.minimum or 1)
        elif isinstance(value, Part) and (inner := dict(_hollow_fields(value))):
            yield field.name, replace(value, **inner)  # type: ignore[type-var]


def holds_steps(part: Part) -> bool:
    values = (getattr(part, each.name) for each in shapes.record_of(type(part)).fields.values())
    children = (child for value in values for child in parts_in(value))
    return any(isinstance(child, Step) or holds_steps(child) for child in children)


def _tokens(rich: Rich) -> list[Run]:
    return [
        token
        for run in rich
        for token in (
            (replace(run, text=word) for word in _TOKEN.findall(run.text))
            if isinstance(run, Words)
            else [Words(f" {run.mark} ") if isinstance(run, Break) else run]
        )
    ]


def _differing(tokens: list[Run], changed: list[Run]) -> set[int]:
    """Spaces are left out, or they would pass for a match."""
    kept = [at for at, each in enumerate(tokens) if not _is_a_space(each)]
    others = [each for each in changed if not _is_a_space(each)]
    matcher = SequenceMatcher(None, [tokens[at] for at in kept], others, autojunk=False)
    edits = (range(start, end) for tag, start, end, *_ in matcher.get_opcodes() if tag != "equal")
    return {kept[at] for edit in edits for at in edit}


def _is_a_space(token: Run) -> bool:
    return isinstance(token, Words) and token.text.isspace()


def runs_of(rich: Rich | list[Run]) -> list[Json]:
    """For the page, which sets `text` as text."""
    runs: list[Json] = []
    for run in rich:
        if isinstance(run, Words):
            if runs and runs[-1].get("style") == run.style:
                runs[-1]["text"] += run.text
            else:
                runs.append({"text": run.text, "style": run.style})
        elif isinstance(run, Break):
            runs.append({"text": f" {run.mark} "})
        elif isinstance(run, DieIcon):
            runs.append({"die": run.die})
        elif isinstance(run, Icon):
            runs.append({"icon": run.name})
    return runs
