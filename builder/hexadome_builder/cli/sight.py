"""`hexadome sight`."""

import json
from pathlib import Path

import click

from hexadome_builder.cli.loading import load_with_shipped
from hexadome_builder.cli.options import force_option, format_option, pack_option
from hexadome_builder.common import defaults
from hexadome_builder.common.reporting import Format, print_coloured, terminal_safe
from hexadome_builder.common.saving.outputs import write_files
from hexadome_builder.packs.load.lookup import find_among
from hexadome_builder.packs.yaml import spellings
from hexadome_builder.packs.yaml.load_errors import quoted
from hexadome_builder.printing.base.maps import scenario_map
from hexadome_builder.simulation.sight.picture import sight_map_svg
from hexadome_builder.simulation.sight.sight_map import SightMap
from hexadome_builder.simulation.sight.terminal import terminal_map, verdict_text
from hexadome_engine.common.values import Coord


def _hex(text: str) -> Coord:
    if (coord := spellings.coord(text)) is None:
        raise ValueError(
            terminal_safe(f"{quoted(text)} is not a hex. Write two numbers, as in 3,-2.")
        )
    return coord


@click.command()
@click.argument("scenario")
@click.option("--from", "viewer", type=_hex, metavar="Q,R", required=True, help="Who looks.")
@click.option("--to", "target", type=_hex, metavar="Q,R", help="The target. Leave out for a map.")
@click.option(
    "--character",
    "characters",
    type=_hex,
    metavar="Q,R",
    multiple=True,
    help="Someone else on the board. Can be repeated.",
)
@click.option(
    "--svg",
    type=click.Path(path_type=Path, dir_okay=False, readable=False),
    metavar="FILE",
    help="Save the map as a picture, which a web browser opens.",
)
@click.option("--coordinates", is_flag=True, help="Number every hex of the terminal's map.")
@force_option
@pack_option
@format_option
def sight(
    scenario: str,
    viewer: Coord,
    target: Coord | None,
    characters: tuple[Coord, ...],
    svg: Path | None,
    coordinates: bool,
    force: bool,
    packs: tuple[str, ...],
    format: Format,
) -> None:
    """Show what a hex sees, and who has cover.

    A hex is Q,R. The centre is 0,0; Q grows to the right and R downwards. The map shows both.

    \b
      hexadome sight assault --from=0,0
      hexadome sight assault --from=0,7 --to=3,1 --character=2,4
      hexadome sight conquest --from=-7,0 --svg sight.svg
    """
    library = load_with_shipped(packs, format).library
    played = find_among(library.scenarios, "scenario", scenario)
    sight_map = SightMap(scenario_map(library, played), viewer, characters)
    verdict = None if target is None else sight_map.towards(target)
    name = terminal_safe(played.name.in_language(defaults.LANGUAGE))
    if svg:
        write_files({svg: sight_map_svg(sight_map, name, target)}, force)
        click.echo(terminal_safe(f"Wrote {svg}"), err=True)
    if format == "json":
        found = verdict._asdict() if verdict else _whole_map(sight_map)
        click.echo(json.dumps(found, indent=2))
    elif verdict:
        click.echo(f"From {viewer} to {target}: {verdict_text(verdict)}.")
    elif not svg:
        print_coloured(f"{name}, seen from {viewer}\n\n{terminal_map(sight_map, coordinates)}")


def _whole_map(sight_map: SightMap) -> dict[str, object]:
    hexes = {str(at): verdict._asdict() for at, verdict in sight_map.everywhere().items()}
    return {"from": str(sight_map.viewer), "hexes": hexes}
