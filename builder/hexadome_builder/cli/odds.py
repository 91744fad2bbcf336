"""`hexadome odds`."""

import json
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click
from rich.console import Console

from hexadome_builder.cli.loading import load_with_shipped
from hexadome_builder.cli.options import format_option, pack_option, rules_option
from hexadome_builder.common.reporting import Format, terminal_safe
from hexadome_builder.packs import Loaded
from hexadome_builder.packs.load.lookup import find_among
from hexadome_builder.simulation.odds.answers import Question, answer
from hexadome_builder.simulation.odds.odds_output import as_json, as_text
from hexadome_builder.simulation.odds.parties import Party, read_party, with_states
from hexadome_builder.wording import Wording
from hexadome_builder.wording.rich_text import plain
from hexadome_engine.common.spec import walk
from hexadome_engine.effects.abilities import Switch
from hexadome_engine.odds.roll_setup import MAX_SUPPORTERS

_Command = Callable[..., None]
_COUNT = click.IntRange(0, 99)


def _side_options(role: str, *cover_alias: str) -> Callable[[_Command], _Command]:
    def add(command: _Command) -> _Command:
        for option in (
            click.option(
                f"--{role}-damage", type=_COUNT, default=0, metavar="N", help="Damage it has."
            ),
            click.option(
                f"--{role}-state",
                multiple=True,
                metavar="STATE",
                help="A state it has: hidden, stunned:blue, silenced:ABILITY. Can be repeated.",
            ),
            click.option(
                f"--{role}-cover", *cover_alias, is_flag=True, help=f"The {role} has cover."
            ),
        ):
            command = option(command)
        return command

    return add


@click.command()
@click.argument("attack")
@click.argument("defense", required=False)
@click.option("--range", type=_COUNT, metavar="N", help="Hexes apart. [default: the nearest]")
@_side_options("attacker")
@_side_options("defender", "--cover")
@click.option(
    "--action-points",
    type=click.IntRange(0, 20),
    metavar="N",
    help="The attacker's, before paying. [default: its energy]",
)
@click.option(
    "--moved", type=_COUNT, default=0, metavar="N", help="Movement points it has spent so far."
)
@click.option("--disengage", is_flag=True, help="The first tries to step away from the second.")
@click.option(
    "--extra-enemies",
    type=click.IntRange(0, MAX_SUPPORTERS),
    default=0,
    metavar="N",
    help="Further enemies next to whoever disengages.",
)
@pack_option
@rules_option
@format_option
def odds(
    attack: str,
    defense: str | None,
    packs: tuple[str, ...],
    rules: str,
    format: Format,
    **options: Any,
) -> None:
    """Show the exact odds of a roll.

    ATTACK and DEFENSE are each a pool of dice, in quotes, or a card. Leave out DEFENSE for a
    simple roll. Cards use their skills and switches as well as they can, but no tactics.

    \b
      hexadome odds "red orange success" "green blue"
      hexadome odds mushashi.ken-no-sen maximus
      hexadome odds wild-bill.twin-pistols gata --range 4 --cover
      hexadome odds parvati.medikit
      hexadome odds gata maximus --disengage --extra-enemies 1
      hexadome odds lumen.arc-lamp maximus --pack night-shift
    """
    if options["extra_enemies"] and not options["disengage"]:
        raise click.UsageError("--extra-enemies goes with --disengage.")
    if defense is None and any(options[f"defender_{o}"] for o in ("state", "damage", "cover")):
        raise click.UsageError("There is no defender for that option to be about. Name one.")
    loaded = load_with_shipped(packs, format)
    library = loaded.library
    edition = find_among(library.editions, "edition", rules)

    def party(text: str, role: str) -> Party:
        named = read_party(text, role, library, edition)
        named = with_states(named, options[f"{role}_state"], library, edition)
        damage, cover = options[f"{role}_damage"], options[f"{role}_cover"]
        return named._replace(fighter=replace(named.fighter, damage=damage, cover=cover))

    question = Question(
        library,
        edition,
        party(attack, "attacker"),
        None if defense is None else party(defense, "defender"),
        disengage=options["disengage"],
        supporters=options["extra_enemies"],
        range=options["range"],
        action_points=options["action_points"],
        moved=options["moved"],
    )
    with Console(stderr=True).status("Counting every way the dice can fall", spinner="line"):
        found = answer(question)
    if format == "json":
        click.echo(json.dumps(as_json(found), indent=2))
        return
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    for line in as_text(found, lambda switch: _effect_of(switch, loaded), blocks).splitlines():
        click.echo(terminal_safe(line))


def _effect_of(switch: Switch, loaded: Loaded) -> str:
    """Worded by the pack that has the switch, since only that is sure to know what it names."""
    packs = [each for pack in loaded.packs for each in (*pack.requirements, pack)]
    owner = next(
        pack
        for pack in reversed(packs)
        for item in pack.items
        if any(isinstance(part, Switch) and part.id == switch.id for part in walk(item))
    )
    wording = Wording(owner)
    if switch.unscripted and not switch.do:
        return wording.text(switch.unscripted)
    return plain(wording.phrase(switch.phrase()))
