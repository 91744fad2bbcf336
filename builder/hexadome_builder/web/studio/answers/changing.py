"""What the page asks of a pack that it edits."""

from http import HTTPStatus
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from starlette.exceptions import HTTPException

from hexadome_builder.web.studio.answers.calls import Call
from hexadome_builder.web.studio.files import items, suggestions
from hexadome_builder.web.studio.files.editing import EditedFile
from hexadome_builder.web.studio.files.merging import Side
from hexadome_builder.web.studio.forms.offers import Offers
from hexadome_builder.web.studio.forms.parts import UNFINISHED
from hexadome_builder.web.studio.forms.sentences import Json

Path = tuple[str | int, ...]


class Question(Struct):
    item: str
    value: dict[str, Any]
    about: Literal["notes", "steps", "fields", "forms", "entries"]
    path: Path = ()
    position: int = 0
    opened: list[Path] = []


def ask(call: Call) -> object:
    """It changes nothing, and is a POST only because the value is too long for an address."""
    asked = call.read(Question)
    file = EditedFile(call.opened, asked.item)
    offers = Offers(file.pack, file.record, asked.value, call.language)
    if asked.about == "notes":
        return list(offers.notes(asked.opened))
    try:
        if asked.about == "steps":
            return offers.steps(asked.path, asked.position)
        if asked.about == "fields":
            return list(offers.fields(asked.path))
        return offers.forms(asked.path) if asked.about == "forms" else offers.entries(asked.path)
    except UNFINISHED:
        raise HTTPException(HTTPStatus.CONFLICT, "Mend what is marked here first.") from None


class ValueEdit(Struct):
    item: str
    base: dict[str, Any]
    value: dict[str, Any]
    prefer: Side | None = None
    gesture: str = ""


def save_value(call: Call) -> Json:
    edit = call.read(ValueEdit)
    with call.opened.history.lock:
        file = EditedFile(call.opened, edit.item)
        conflicts = file.save_value(edit.base, edit.value, edit.prefer, edit.gesture)
        saved = EditedFile(call.opened, edit.item).value
    return {"conflicts": [each._asdict() for each in conflicts], "value": saved}


class TextEdit(Struct):
    item: str
    base: list[str]
    value: list[str]
    prefer: Side | None = None


def save_text(call: Call) -> Json:
    edit = call.read(TextEdit)
    with call.opened.history.lock:
        conflicts = EditedFile(call.opened, edit.item).save_lines(
            edit.base, edit.value, edit.prefer
        )
        saved = EditedFile(call.opened, edit.item).lines
    return {"conflicts": [each._asdict() for each in conflicts], "value": saved}


class NewItem(Struct):
    word: str
    name: str
    source: str = ""
    owner: str = ""


def create(call: Call) -> Json:
    new = call.read(NewItem)
    with call.opened.history.lock:
        return {"item": items.create(call.opened, new.word, new.name, new.source, new.owner)}


class NewName(Struct):
    item: str
    name: str


def rename(call: Call) -> Json:
    new = call.read(NewName)
    with call.opened.history.lock:
        return {"item": items.rename(call.opened, new.item, new.name, call.language)}


def dependants(call: Call) -> object:
    return items.dependants(call.opened, call.query.get("item", ""), call.language)


def delete(call: Call) -> None:
    keys: Any = Annotated[list[str], Meta(min_length=1)]
    with call.opened.history.lock:
        items.delete(call.opened, call.read(keys))


def history(call: Call) -> object:
    ways: Any = Literal["undo", "redo"]
    with call.opened.history.lock:
        label, paths = call.opened.history.step(call.read(ways))
        call.opened.live.saved(paths)
    return label


class Playtest(Struct):
    item: str = ""
    games: Annotated[int, Meta(ge=0, lt=1_000_000)] | None = None
    suggest: bool = False


def playtest(call: Call) -> None:
    asked, live = call.read(Playtest), call.opened.live
    live.playtests.start(live.read_at_least_once().snapshot, asked.item, asked.games, asked.suggest)


def stop_playtest(call: Call) -> None:
    call.opened.live.playtests.stop()


class Suggestion(Struct):
    item: str
    """The playtest's."""
    character: str
    number: int


def apply_suggestion(call: Call) -> None:
    asked = call.read(Suggestion)
    with call.opened.history.lock:
        suggestions.apply(call.opened, asked.item, asked.character, asked.number)
