"""Each `says` of an item, beside the generated text that it replaces."""

from collections.abc import Iterator
from typing import NamedTuple

from hexadome_builder.packs import LoadedPack
from hexadome_builder.wording.item_wording import Wording
from hexadome_builder.wording.rich_text import plain
from hexadome_builder.wording.texts import Line
from hexadome_builder.wording.transcript import paragraphs, transcript
from hexadome_engine.common.spec import Part, parts_in, walk, written_fields
from hexadome_engine.effects.abilities import Action, Switch, Worded
from hexadome_engine.model.items import Item


class Comparison(NamedTuple):
    part: Worded
    heading: str
    language: str
    own: list[Line]
    generated: list[Line]

    @property
    def texts(self) -> tuple[str, str]:
        """The author's and the generated, as plain lines."""
        own, generated = ("\n".join(paragraphs(lines)) for lines in (self.own, self.generated))
        return own.replace("\xa0", " "), generated.replace("\xa0", " ")


def with_own_words(item: Part) -> list[Worded]:
    return [part for part in walk(item) if isinstance(part, Worded) and part.says]


def comparisons(item: Item, pack: LoadedPack, language: str) -> list[Comparison]:
    """One for each `says` that prints. The item must be one that can be worded."""
    if not with_own_words(item):
        return []
    recorder, wording = _Recorder(pack, language), Wording(pack, language)
    transcript(item, recorder)
    return [
        Comparison(part, heading, language, wording.own_words(part, []), recorder.replaced[part])
        for part, heading in _outermost(item, "", wording)
        if part in recorder.replaced
    ]


class _Recorder(Wording):
    """Generates every text, and keeps those that a `says` would have replaced."""

    def __init__(self, pack: LoadedPack, language: str) -> None:
        super().__init__(pack, language)
        self.replaced: dict[Worded, list[Line]] = {}

    def own_words(self, part: Worded, generated: list[Line]) -> list[Line]:
        self.replaced[part] = list(generated)
        return generated


def _outermost(
    part: Part, heading: str, wording: Wording, is_covered: bool = False
) -> Iterator[tuple[Worded, str]]:
    """A `says` covers all that is inside its part, but an action that has a bar of its own."""
    if isinstance(part, Switch):
        heading = f"{heading} · {plain(wording.pool(part.spend))}"
    elif name := getattr(part, "name", None):
        heading = wording.text(name)
    is_covered = is_covered and not isinstance(part, Action)
    if isinstance(part, Worded) and part.says and not is_covered:
        is_covered = True
        yield part, heading
    for field in written_fields(type(part)):
        for child in parts_in(getattr(part, field.name)):
            side = field.name in ("red", "blue") and wording.label(f"side-{field.name}")
            yield from _outermost(
                child, f"{heading} · {side}" if side else heading, wording, is_covered
            )
