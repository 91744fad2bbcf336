"""The deck rules, for team files and for editions."""

from collections.abc import Iterator, Sequence

from hexadome_builder.checks.codes import Code
from hexadome_builder.checks.survey import Survey
from hexadome_builder.diagnostics import Diagnostic, Span
from hexadome_builder.loading import LoadedPack
from hexadome_engine.content.cards import Team
from hexadome_engine.content.items import Item
from hexadome_engine.content.scenarios import Edition
from hexadome_engine.values import short_id

ILLEGAL_DECK = Code(
    "illegal-deck",
    ("error",),
    """A team or its deck breaks the rules for building one.

    A team has four different characters. Its deck is the ten standard tactics and two of each
    character's own.
    """,
    """
    == teams/night-owls.yaml
    name: Night Owls
    characters:
      gata: [swerve, <mizu-do|go-all-out>]
      mushashi: [mizu-do, kaze-do]
      lunah: [ricochet, snake-bite]
      parvati: [nanoid-cloud, field-analysis]
    """,
)


def team_checks(survey: Survey, item: Item) -> Iterator[Diagnostic]:
    pack = survey.pack
    if survey.edition is None or pack.broken:
        return
    if isinstance(item, Team):
        yield from _team(pack, survey.edition, item)
    if isinstance(item, Edition):
        yield from _standard_tactics(pack, item, item.standard_tactics)
        if item.tactics_chosen > item.tactics_per_character:
            message = "A deck can't take more of a character's tactics than it has."
            span = pack.locate(item, "tactics_chosen")
            yield _illegal(message, f"Write {item.tactics_per_character} or fewer.", span)


def _illegal(message: str, help: str, span: Span) -> Diagnostic:
    return ILLEGAL_DECK.at(span, message, help)


def _team(pack: LoadedPack, edition: Edition, team: Team) -> Iterator[Diagnostic]:
    if len(team.characters) != edition.team_size:
        message = f"A team has {edition.team_size} characters, and this has {len(team.characters)}."
        help = f"List {edition.team_size} different characters."
        yield _illegal(message, help, pack.locate(team, "characters"))
    for character, chosen in team.characters.items():
        name, span = short_id(character), pack.locate(team, "characters", character)
        own = [tactic.id for tactic in pack.library.tactics_of(character)]
        help = f"Pick {edition.tactics_chosen} of these: {', '.join(map(short_id, own))}."
        if strangers := [short_id(tactic) for tactic in chosen if tactic not in own]:
            yield _illegal(f"`{strangers[0]}` is not one of `{name}`'s tactics.", help, span)
        elif len(chosen) != edition.tactics_chosen or len(set(chosen)) != len(chosen):
            message = (
                f"A deck takes {edition.tactics_chosen} different tactics of each character, and"
                f" this takes {len(set(chosen))} of `{name}`'s."
            )
            yield _illegal(message, help, span)
    if team.standard_tactics is not None:
        yield from _standard_tactics(pack, team, team.standard_tactics)
        expected, found = len(edition.standard_tactics), len(team.standard_tactics)
        if found != expected:
            message = f"A deck has {expected} standard tactics, and this has {found}."
            help = f"List {expected}, or remove `standard-tactics` to use the usual ones."
            yield _illegal(message, help, pack.locate(team, "standard_tactics"))


def _standard_tactics(
    pack: LoadedPack, item: Team | Edition, tactics: Sequence[str]
) -> Iterator[Diagnostic]:
    for position, tactic in enumerate(tactics):
        name, span = short_id(tactic), pack.locate(item, "standard_tactics", position)
        if owner := pack.library.tactics[tactic].character:
            message = f"`{name}` comes with `{short_id(owner)}`, so it is not a standard tactic."
            yield _illegal(message, "List only tactics that have no `character`.", span)
        elif tactic in tactics[:position]:
            yield _illegal(f"`{name}` is listed twice.", "List each card once.", span)
