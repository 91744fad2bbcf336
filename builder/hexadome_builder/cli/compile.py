"""`hexadome compile`"""

import click

from hexadome_builder.common import compiled_engine
from hexadome_builder.common.cache import default_folder
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.simulation import compiling


@click.command()
@click.option("--remove", is_flag=True, help="Go back to the plain engine, and free the space.")
def compile(remove: bool) -> None:
    """Make playtests faster on this computer.

    This compiles a copy of the rules and the bots, which needs a C compiler. Results stay exactly
    the same. Run it again after updating hexadome.

    \b
      hexadome compile
    """
    cache = default_folder()
    if remove:
        compiling.remove_from(cache)
        click.echo("Playtests now use the plain engine.")
        return
    if not (folder := compiled_engine.found_in(cache)):
        click.echo("Compiling the engine. This takes about two minutes.", err=True)
        folder = compiling.make_in(cache)
    click.echo(terminal_safe(f"Playtests now use the compiled engine in {folder}"))
