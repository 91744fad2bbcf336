"""All of a pack as JSON: each item's values, and its wording."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path

from hexadome_builder.printing.exports.file_names import write_json
from hexadome_builder.printing.runs.print_run import PrintRun
from hexadome_builder.wording import Wording
from hexadome_builder.wording.rich_text import Run, plain
from hexadome_builder.wording.transcript import team_play, transcript
from hexadome_engine.common.spec import Part, written_fields, yaml_key
from hexadome_engine.common.values import Text
from hexadome_engine.effects.steps import Step
from hexadome_engine.model.battles import Battle
from hexadome_engine.model.cards import Character, CommonAction, Tactic
from hexadome_engine.model.components import Minion, Resource, State, Terrain
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import KINDS
from hexadome_engine.model.missions import Format, Stratagem
from hexadome_engine.model.objectives import Objective, Trait
from hexadome_engine.model.scenarios import Scenario


def write_corpus(run: PrintRun, folder: Path) -> None:
    pack, wording = run.pack, run.wording
    corpus: dict[str, object] = {
        "pack": _values(pack.manifest, wording),
        "language": wording.language,
    }
    for kind, cls in KINDS.items():
        corpus[kind] = [_entry(item, wording) for item in pack.items if type(item) is cls]
    write_json(folder / "corpus.json", corpus)


def _entry(item: Item, wording: Wording) -> dict[str, object]:
    entry = {"id": item.id, **_fields(item, wording)}
    if (text := _wording_of(item, wording)) is not None:
        entry["wording"] = _worded(text)
    if isinstance(item, Scenario) and item.format:
        entry["team-wording"] = list(team_play(item, wording))
    if isinstance(item, Character) and item.reverse:
        entry["reverse-wording"] = _worded(wording.profile(item.reverse))
    return entry


def _wording_of(item: Item, wording: Wording) -> object:
    match item:
        case Character() | Minion():
            return wording.profile(item)
        case Tactic():
            return wording.tactic(item)
        case Objective():
            return wording.objective(item)
        case Stratagem():
            return wording.stratagem(item)
        case CommonAction():
            return wording.action(item)
        case State():
            return wording.state(item)
        case Resource():
            return wording.resource(item)
        case Terrain():
            return wording.terrain(item)
        case Scenario():
            return wording.scenario(item)
    if isinstance(item, Trait | Format | Battle):
        return tuple(transcript(item, wording)) or None
    return None


def _worded(text: object) -> object:
    if isinstance(text, tuple):
        if text and isinstance(text[0], Run):
            return plain(text)
        return [_worded(entry) for entry in text] or None
    if is_dataclass(text):
        found = {yaml_key(field.name): _worded(getattr(text, field.name)) for field in fields(text)}
        return {key: value for key, value in found.items() if value not in (None, "")}
    return text


def _fields(part: Part, wording: Wording) -> dict[str, object]:
    found = {field.name: getattr(part, field.name) for field in written_fields(type(part))}
    return {yaml_key(name): _values(v, wording) for name, v in found.items() if v is not None}


def _values(value: object, wording: Wording) -> object:
    if isinstance(value, Text):
        return wording.text(value)
    if isinstance(value, Step):
        return {value.word: _fields(value, wording)}
    if isinstance(value, Part):
        return _fields(value, wording)
    if isinstance(value, Mapping):
        return {str(key): _values(entry, wording) for key, entry in value.items()}
    if isinstance(value, tuple):
        return [_values(entry, wording) for entry in value]
    return value
