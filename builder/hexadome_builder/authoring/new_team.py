"""A team's file that lists the choices: every character, and each one's tactics."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import wrap

from hexadome_builder.authoring.ids_and_numbers import CannotCreate
from hexadome_builder.common import defaults
from hexadome_builder.common.saving.changes import Change, save
from hexadome_builder.packs import load_packs
from hexadome_builder.packs.edit.yaml_writer import WIDTH, inline
from hexadome_builder.packs.load.lookup import find_among, listed_in, shortest_name
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.games.named_teams import usual_tactics
from hexadome_engine.model.cards import Character
from hexadome_engine.model.items import Item
from hexadome_engine.model.library import Library


def team_text(library: Library, name: str, wanted: str = "", first: Sequence[Item] = ()) -> str:
    """The team has the `wanted` characters, filled up from `first` and then from the rest."""
    edition, known = library.editions[defaults.RULES], library.characters
    names = listed_in([wanted], known.values())
    named = list(dict.fromkeys(find_among(known, "character", each) for each in names))
    if len(named) > edition.team_size:
        raise CannotCreate(
            f"A team has {edition.team_size} characters, and you named {len(named)}."
        )
    own = (item for item in first if isinstance(item, Character))
    everyone = list(dict.fromkeys([*named, *own, *known.values()]))

    def entry(character: Character, start: str) -> Iterator[str]:
        tactics = {
            each.id: shortest_name(library, "tactics", each)
            for each in library.tactics_of(character.id)
        }
        chosen = [tactics[id] for id in usual_tactics(character, edition, library)]
        choices = f"{name_of(character)}: {', '.join(tactics.values())}"
        yield from (
            "",
            *(f"  # {line}" for line in wrap(choices, WIDTH - 4, break_on_hyphens=False)),
        )
        key = shortest_name(library, "characters", character)
        yield f"  {start}{inline(key)}: {inline(chosen)}"

    lines = [
        f"# A team is {edition.team_size} characters, each with {edition.tactics_chosen} of the"
        " tactics that are listed above it.",
        "# To swap one, put a # before its line, and take the # from another's.",
        f"name: {inline(name)}",
        "characters:",
    ]
    for place, character in enumerate(everyone):
        lines += entry(character, "" if place < edition.team_size else "# ")
    return "".join(f"{line}\n" for line in lines)


def save_loose_team(path: Path, name: str, wanted: str = "") -> None:
    """A team of the shipped characters, in no pack."""
    if path.exists():
        raise CannotCreate(
            f"`{path}` is already there, and was left as it is. Choose another name."
        )
    text = team_text(load_packs(shipped_examples=False).library, name, wanted)
    save([Change(path, None, text.encode())])
