"""The table's sentences in one language, as runs that the page turns into text and icons."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from hexadome_builder.common import defaults
from hexadome_builder.common.data import data_folder
from hexadome_builder.packs import read_plain
from hexadome_builder.simulation.games.catalogue import Catalogue
from hexadome_builder.web.table.view.frames import Json, key_of
from hexadome_builder.wording.messages import Messages
from hexadome_builder.wording.phrase_renderer import PhraseRenderer
from hexadome_builder.wording.rich_text import Break, DieIcon, Icon, Words
from hexadome_engine.common.values import SYMBOLS, Text, short_id
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library

Runs = list[str | Json]
_FOLDER = data_folder("templates") / "table" / "locales"


@dataclass(frozen=True)
class Inset:
    """Something in a sentence that the page draws itself, such as a die or a side's name."""

    json: Json


@cache
def table_languages() -> list[str]:
    return sorted(file.stem for file in _FOLDER.glob("*.yaml"))


@cache
def table_messages(language: str) -> Messages:
    """English fills what a language lacks."""
    codes = [defaults.LANGUAGE, *([language] if language in table_languages() else [])]
    files = (read_plain(_FOLDER / f"{code}.yaml") for code in dict.fromkeys(codes))
    return {key: message for file in files for key, message in file.items()}


def page_words(language: str) -> Mapping[str, str]:
    """Those that the page's scripts fill in themselves."""
    messages = table_messages(language).items()
    return {k[3:]: text.replace("~", "\xa0") for k, text in messages if k.startswith("ui-")}


def runs_of(rich: Iterable[object]) -> Runs:
    return [_run(run) for run in rich]


def _run(run: object) -> str | Json:
    match run:
        case Words(text, "name", item):
            return {"name": text, "item": item or None}
        case Words(text):
            return text
        case Icon(name):
            return {"icon": name}
        case DieIcon(die):
            return {"die": die}
        case Break(_, mark):
            return {"br": mark}
        case Inset(json):
            return json
    return str(getattr(run, "text", ""))


def pool_runs(pool: Iterable[str]) -> Runs:
    return [{"icon": entry} if entry in SYMBOLS else {"die": entry} for entry in pool]


class Speaker:
    def __init__(self, library: Library, language: str) -> None:
        self.library, self.language = library, language
        self.catalogue = Catalogue(library)
        self._messages = table_messages(language)

    def knows(self, key: str) -> bool:
        return key in self._messages

    def say(self, *keys: str, **args: Any) -> Runs:
        """The first of the messages that exists. An argument of None or False is left out."""
        given: dict[str, Any] = {
            name: (value,) if isinstance(value, Inset) else value
            for name, value in args.items()
            if value is not None and value is not False
        }
        renderer = PhraseRenderer(self._messages, self.language, lambda _: Text({}))
        return runs_of(renderer.say(next(filter(self.knows, keys)), given))

    def plain(self, *keys: str, **args: Any) -> str:
        runs = self.say(*keys, **args)
        return "".join(run if isinstance(run, str) else run.get("name", "") for run in runs)

    def text(self, text: Text) -> str:
        return text.in_language(self.language)

    def item(self, item: Item) -> Inset:
        return Inset({"name": self.text(item.name), "item": key_of(item)})

    def source(self, id: str | None) -> Inset | None:
        """The nearest name around an ability, with the item that it is printed on."""
        source = found = self.catalogue.get(id)
        while found and not isinstance(getattr(found.part, "name", None), Text):
            found = self.catalogue.get(found.id.rpartition(".")[0])
        if source is None or found is None:
            return None
        return Inset({"name": self.text(vars(found.part)["name"]), "item": key_of(source.item)})

    def zone(self, id: str) -> str:
        return self.plain(f"zone-{id}", "zone", name=id)

    def dice(self, labels: str) -> tuple[Inset, ...]:
        """Dice as the ledger has them: `red success special, blue blank`."""
        ids = {short_id(id): id for id in self.library.dice}
        thrown = (label.split() for label in labels.split(", ") if label)
        return tuple(
            Inset({"die": ids.get(die), "face": [each for each in face if each in SYMBOLS]})
            for die, *face in thrown
        )
