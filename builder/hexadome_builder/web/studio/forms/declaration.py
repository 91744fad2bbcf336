"""The one declaration as JSON, from which the page makes its forms, and what a pack can name."""

from contextlib import suppress
from dataclasses import MISSING
from functools import cache

from hexadome_builder.authoring.ids_and_numbers import KINDS_BY_WORD
from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.schema.shapes import Field, Record, Shape
from hexadome_builder.printing.base.icons import die_url, icon_svg
from hexadome_builder.printing.cards.designer import dice_looks
from hexadome_builder.web.studio.forms.published_items import widened
from hexadome_builder.web.studio.forms.sentences import UNSAYABLE, Json
from hexadome_builder.wording import Wording, known_languages
from hexadome_builder.wording.rich_text import plain
from hexadome_engine.common.spec import walk
from hexadome_engine.effects.abilities import Action
from hexadome_engine.effects.moments import MOMENTS
from hexadome_engine.effects.triggers import Skill, Trigger
from hexadome_engine.model.items import COLOUR, Item, Pack
from hexadome_engine.model.library import EXAMPLE_KINDS, KINDS


@cache
def declaration() -> Json:
    records: Json = {}

    def described(shape: Shape) -> Json:
        match shape:
            case shapes.Basic(basic):
                return {"type": basic}
            case shapes.Choice(options):
                return {"type": "choice", "words": options}
            case shapes.Reference(kind):
                return {"type": "reference", "kind": kind}
            case shapes.ListOf(entry):
                return {"type": "list", "entry": described(entry)}
            case shapes.MapOf(key, entry):
                return {"type": "map", "key": described(key), "entry": described(entry)}
            case shapes.Either(options):
                return {"type": "either", "options": list(map(described, options))}
            case Record(cls):
                name = f"{cls.__module__.rpartition('.')[2]}.{cls.__name__}"
                if name not in records:
                    records[name] = {"name": cls.__name__, "about": shape.description}
                    records[name]["fields"] = [field_of(each) for each in shape.fields.values()]
                return {"type": "record", "record": name}
        return {"type": "step"}

    def field_of(field: Field) -> Json:
        is_plain = field.default is not MISSING and isinstance(field.default, str | int)
        return {
            "key": field.key,
            "shape": described(field.shape),
            "about": field.about.description,
            "required": field.required,
            "default": field.default if is_plain else None,
            "least": field.about.minimum,
            "most": field.about.maximum,
            "isColour": field.about.pattern == COLOUR,
        }

    classes = {**KINDS, "pack": Pack}
    icons = sorted((data_folder("templates") / "icons").glob("*.svg"))
    return {
        "kinds": {kind: described(shapes.record_of(cls)) for kind, cls in classes.items()},
        "verbs": {word: described(record) for word, record in shapes.verbs().items()},
        "records": records,
        "newItems": [
            {"word": word, "kind": kind}
            for word, kind in KINDS_BY_WORD.items()
            if kind not in EXAMPLE_KINDS
        ],
        "icons": {file.stem: icon_svg(file.stem, "currentColor") for file in icons},
    }


def choices(own: LoadedPack, language: str) -> Json:
    """Every item and ability that a field could name, the pack's own first."""
    pack = widened(own)
    wording, library = Wording(pack, language), pack.library
    packs = {
        each.manifest.id: wording.text(each.manifest.name) for each in (*pack.requirements, pack)
    }

    def choice(item: Item) -> Json:
        return {
            "id": item.id,
            "name": wording.text(item.name),
            "pack": packs.get(item.id.partition("/")[0], ""),
            "owner": getattr(item, "character", None),
        }

    def own_first(item: Item) -> bool:
        return not item.id.startswith(f"{own.manifest.id}/")

    kinds = [kind for kind in KINDS if kind not in EXAMPLE_KINDS]
    items = {kind: sorted(library.of_kind(kind).values(), key=own_first) for kind in kinds}
    # Another pack's ability is named without its pack, so only a required pack's can be.
    abilities = {
        part.key: {"id": part.key, "name": wording.text(part.name), "pack": wording.text(item.name)}
        for kind in kinds
        for item in sorted(own.library.of_kind(kind).values(), key=own_first)
        for part in walk(item)
        if isinstance(part, Action | Skill)
    }
    return {
        "items": {kind: list(map(choice, each)) for kind, each in items.items()},
        "abilities": list(abilities.values()),
        "dice": {id: die_url(look) for id, look in dice_looks(library, wording).items()},
        "zones": {
            id: {name: zone.centre for name, zone in board.zones.items()}
            for id, board in library.boards.items()
        },
        "moments": {name: _moment(name, wording) for name in MOMENTS},
        "languages": known_languages(own),
    }


def _moment(name: str, wording: Wording) -> str:
    with suppress(*UNSAYABLE):
        return plain(wording.phrase(Trigger(id="", when=name).moment_phrase()))
    return name
