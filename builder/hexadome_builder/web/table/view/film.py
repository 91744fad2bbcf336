"""A game's frames as the page reads them: each with its log, and only what has changed."""

from collections.abc import Iterator

from hexadome_builder.web.table.view.artwork import board_art
from hexadome_builder.web.table.view.frames import FilmedGame, Json
from hexadome_builder.web.table.view.narration import Narrator
from hexadome_builder.web.table.view.words import Speaker
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import KINDS, Library

_MOST_LINES = 60
"""In a frame. Only a loop makes more."""


def setting_of(game: FilmedGame, speaker: Speaker) -> Json:
    """What stays the same all through a game."""
    narrator, scenario = Narrator(game, speaker), game.scenario
    return {
        "scenario": speaker.text(scenario.name),
        "rounds": scenario.rounds,
        "board": board_art(scenario, speaker),
        "sides": [narrator.side_name(side.index) for side in game.sides],
        "seats": [
            {"name": name, "side": seat.side}
            for name, seat in zip(narrator.seat_names, game.seats, strict=True)
        ],
    }


def frames_of(
    game: FilmedGame, speaker: Speaker, start: int = 0, end: int | None = None
) -> list[Json]:
    narrator = Narrator(game, speaker)
    before = game.frames[start - 1].position if start else {}
    frames = []
    for position, entries in game.frames[start:end]:
        changed = {key: value for key, value in position.items() if before.get(key, ...) != value}
        frames.append({"lines": narrator.lines(entries[:_MOST_LINES]), **changed})
        before = position
    return frames


def items_in(value: object, library: Library) -> dict[str, Item]:
    """The items whose keys are anywhere in what is about to be sent."""
    found = {key: item_at(key, library) for key in set(_strings_in(value)) if "/" in key}
    return {key: item for key, item in sorted(found.items()) if item}


def item_at(key: str, library: Library) -> Item | None:
    kind, _, id = key.partition("/")
    return library.of_kind(kind).get(id) if kind in KINDS else None


def _strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings_in(each)
