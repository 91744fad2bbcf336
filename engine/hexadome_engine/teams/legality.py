"""The rules for building a team and its deck, alone or with a partner."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import short_id
from hexadome_engine.model.cards import Squad, Team
from hexadome_engine.model.library import Library
from hexadome_engine.model.missions import Format
from hexadome_engine.model.scenarios import Edition, Scenario
from hexadome_engine.rules.decks import open_tactics


class DeckFault(NamedTuple):
    part: Part
    field: str
    entry: int | str | None
    message: str
    help: str


def team_faults(
    team: Team, edition: Edition, library: Library, scenario: Scenario | None = None
) -> Iterator[DeckFault]:
    """What keeps a team from being legal: in a scenario, or else in the format that it names."""
    format_id = scenario.format if scenario else team.format
    format = library.formats[format_id] if format_id else None
    if format is None:
        yield from _single_player_faults(team, edition, scenario is not None)
    elif format.form != "hexadome":
        message = "That format is for tabletop armies, which go in a battle report."
        yield DeckFault(team, "format", None, message, "Name a HexaDome format.")
    elif team.partner is None:
        message = "Two against two takes a team with a second player."
        help = "Move some of the characters under `partner: {characters: ...}`."
        yield DeckFault(team, "format", None, message, help)
    else:
        yield from _size_faults(team, team.partner, format)
        yield from _sharing_faults(team, team.partner, format, library)
    for squad in team.squads:
        yield from _deck_faults(squad, edition, library)
        yield from _mission_faults(squad, library, scenario)


def _single_player_faults(team: Team, edition: Edition, for_scenario: bool) -> Iterator[DeckFault]:
    size = edition.team_size
    if team.partner and for_scenario:
        message = "This team is for two against two, and the scenario is not."
        yield DeckFault(team, "partner", None, message, "Pick another team or scenario.")
    elif team.partner:
        message = "A team with a partner needs a format."
        yield DeckFault(team, "partner", None, message, "Add `format: team-play/two-against-two`.")
    elif len(team.characters) != size:
        message = f"A team has {size} characters, and this has {len(team.characters)}."
        yield DeckFault(team, "characters", None, message, f"List {size} different characters.")
    elif team.captain or team.secondaries:
        field = "captain" if team.captain else "secondaries"
        message = "Only two against two has captains and secondaries."
        yield DeckFault(team, field, None, message, f"Remove `{field}`.")


def _size_faults(first: Squad, second: Squad, format: Format) -> Iterator[DeckFault]:
    usual, lent = format.characters or 0, format.lend_characters
    sizes = len(first.characters), len(second.characters)
    if sum(sizes) != 2 * usual or abs(sizes[0] - usual) > lent:
        ways = " or ".join(f"{usual + more} and {usual - more}" for more in range(lent + 1))
        message = f"Partners have {ways} characters, and these have {sizes[0]} and {sizes[1]}."
        wrong = first if sizes[0] != usual else second
        yield DeckFault(wrong, "characters", None, message, "Add, remove or move a character.")


def _sharing_faults(
    first: Squad, second: Squad, format: Format, library: Library
) -> Iterator[DeckFault]:
    taken = [tactic for tactics in first.characters.values() for tactic in tactics]
    for character, chosen in second.characters.items():
        own = [tactic.id for tactic in library.tactics_of(character)]
        allowed = open_tactics(character, taken, format, library)
        if character in first.characters and "characters" in format.unshared:
            message = f"Both partners have `{short_id(character)}`."
            help = "Give one of them another character."
            yield DeckFault(second, "characters", character, message, help)
        elif twice := [each for each in chosen if each in own and each not in allowed]:
            message = f"The partner already has a tactic with the name of `{short_id(twice[0])}`."
            help = f"Pick among these: {', '.join(map(short_id, allowed))}."
            yield DeckFault(second, "characters", character, message, help)
    for position, secondary in enumerate(second.secondaries):
        if secondary in first.secondaries and "secondaries" in format.unshared:
            message = f"Both partners have picked `{short_id(secondary)}`."
            help = "Give one of them another secondary."
            yield DeckFault(second, "secondaries", position, message, help)


def _deck_faults(squad: Squad, edition: Edition, library: Library) -> Iterator[DeckFault]:
    for character, chosen in squad.characters.items():
        name, own = short_id(character), [tactic.id for tactic in library.tactics_of(character)]
        wanted = min(edition.tactics_chosen, len(own))
        help = f"Pick {wanted} of these: {', '.join(map(short_id, own))}."
        if foreign := [short_id(tactic) for tactic in chosen if tactic not in own]:
            message = f"`{foreign[0]}` is not one of `{name}`'s tactics."
            yield DeckFault(squad, "characters", character, message, help)
        elif not len(chosen) == len(set(chosen)) == wanted:
            message = f"A deck takes exactly {wanted} of `{name}`'s tactics, all different."
            yield DeckFault(squad, "characters", character, message, help)
    if squad.standard_tactics is not None:
        yield from standard_faults(squad, squad.standard_tactics, library)
        expected, found = len(edition.standard_tactics), len(squad.standard_tactics)
        if found != expected:
            message = f"A deck has {expected} standard tactics, and this has {found}."
            help = f"List {expected}, or remove `standard-tactics` to use the usual ones."
            yield DeckFault(squad, "standard_tactics", None, message, help)


def _mission_faults(
    squad: Squad, library: Library, scenario: Scenario | None
) -> Iterator[DeckFault]:
    if squad.captain and squad.captain not in squad.characters:
        message = f"`{short_id(squad.captain)}` is not one of this player's characters."
        help = f"Pick one of these: {', '.join(map(short_id, squad.characters))}."
        yield DeckFault(squad, "captain", None, message, help)
    pool = [each.id for each in library.secondaries("hexadome")]
    for position, id in enumerate(squad.secondaries):
        if id not in pool or id in squad.secondaries[:position]:
            fault = "is listed twice" if id in pool else "is no HexaDome secondary"
            message = f"`{short_id(id)}` {fault}."
            yield DeckFault(squad, "secondaries", position, message, "Pick another secondary.")
    scenarios = [scenario] if scenario else library.scenarios.values()
    counts = [each.mission.secondaries for each in scenarios if each.mission]
    if counts and len(squad.secondaries) > (most := max(counts)):
        message = f"A player picks {most} secondaries, and this one has {len(squad.secondaries)}."
        yield DeckFault(squad, "secondaries", most, message, f"List {most} at most.")


def standard_faults(owner: Part, tactics: Sequence[str], library: Library) -> Iterator[DeckFault]:
    for position, tactic in enumerate(tactics):
        name = short_id(tactic)
        if character := library.tactics[tactic].character:
            message = (
                f"`{name}` comes with `{short_id(character)}`, so it is not a standard tactic."
            )
            help = "List only tactics that have no `character`."
            yield DeckFault(owner, "standard_tactics", position, message, help)
        elif tactic in tactics[:position]:
            message = f"`{name}` is listed twice."
            yield DeckFault(owner, "standard_tactics", position, message, "List each card once.")
