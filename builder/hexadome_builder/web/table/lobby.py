"""What the lobby offers: packs, scenarios, teams and cards, and the games that are under way."""

from collections.abc import Iterable

from hexadome_builder.common import defaults
from hexadome_builder.web.table.play.saved_tables import SavedTables
from hexadome_builder.web.table.play.shelf import Shelf
from hexadome_builder.web.table.screen.rules_text import RulesText
from hexadome_builder.web.table.view.artwork import common_art, item_art
from hexadome_builder.web.table.view.film import item_at
from hexadome_builder.web.table.view.frames import Json, key_of
from hexadome_engine.effects.steps import Passive
from hexadome_engine.model.components import State
from hexadome_engine.model.items import Item


def catalogue_of(shelf: Shelf, language: str) -> Json:
    """Nothing here is of one game, so it gives no hand or deck away."""
    library, (speaker, wording) = shelf.library, shelf.voices(language)

    def listed(items: Iterable[Item]) -> list[Json]:
        return [{"id": it.id, "key": key_of(it), "name": speaker.text(it.name)} for it in items]

    def with_fields(kind: str, fields: Iterable[Json]) -> list[Json]:
        return [a | b for a, b in zip(listed(library.of_kind(kind).values()), fields, strict=True)]

    rules, characters = RulesText(speaker, wording), library.characters.values()
    return {
        "defaults": {"scenario": defaults.SCENARIO, "rules": defaults.RULES},
        "scenarios": with_fields(
            "scenarios",
            (
                {"seats": 4 if s.format else 2, "text": rules.of(s)}
                for s in library.scenarios.values()
            ),
        ),
        "teams": with_fields(
            "teams",
            (
                {
                    "seats": 2 * len(team.squads),
                    "cast": [f"characters/{id}" for each in team.squads for id in each.characters],
                }
                for team in library.teams.values()
            ),
        ),
        "states": with_fields("states", ({"names": _names(s)} for s in library.states.values())),
        "tactics": with_fields("tactics", ({"of": t.character} for t in library.tactics.values())),
        **{
            kind: listed(library.of_kind(kind).values())
            for kind in ("editions", "characters", "terrain", "minions", "resources")
        },
        "items": {key_of(each): item_art(each, speaker, shelf.pack) for each in characters},
        **common_art(speaker),
    }


def games_in(saves: SavedTables, shelf: Shelf, language: str) -> list[Json]:
    speaker, _ = shelf.voices(language)
    return [
        {
            "id": id,
            "mode": saved.mode,
            "time": time,
            "scenario": speaker.text(scenario.name) if scenario else saved.scenario,
            **saved.summary,
        }
        for id, saved, time in saves.listed()
        for scenario in [item_at(f"scenarios/{saved.scenario}", shelf.library)]
    ]


def _names(state: State) -> bool:
    """Whether whoever imposes it names an ability."""
    passives = (
        step.as_passive() for side in (state.red, state.blue) if side for step in side.passive
    )
    return any(p and type(p).name_something is not Passive.name_something for p in passives)
