"""`hexadome serve`."""

import os
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

import click

from hexadome_builder.common import defaults
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs.load.discovery import find_targets


@click.command()
@click.argument("pack")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to listen on. [default: 8642, or the next that is free]",
)
@click.option(
    "--open/--no-open",
    "browse",
    default=None,
    help="Open the page in your browser. [default: when run from a terminal]",
)
def serve(pack: str, port: int | None, browse: bool | None) -> None:
    """Preview a pack in your browser, live.

    After each save the page shows the cards as they will print, what is wrong with them, their
    odds and the scenarios' maps. Only this computer can open it. Ctrl+C stops it.

    \b
      hexadome serve my-pack
      hexadome serve my-pack --port 9000
    """
    # Imported late: the PDF libraries would slow `hexadome --help`.
    from hexadome_builder.web.preview.live_pack import LivePack
    from hexadome_builder.web.preview.pack_snapshot import several_packs
    from hexadome_builder.web.preview.routes import preview_routes
    from hexadome_builder.web.served_folder import ServedFolder
    from hexadome_builder.web.server import Server
    from hexadome_builder.web.table.routes import table_routes
    from hexadome_builder.web.table.tables import Tables

    target, *others = find_targets(pack)
    if others:
        raise click.UsageError(terminal_safe(several_packs(t.path.name for t in (target, *others))))
    path = target.path.resolve()
    live = LivePack(path, Path(defaults.PROJECT_FILE).absolute())
    if Path.cwd().is_relative_to(path):
        # The folder may be moved or made anew, and Windows would not let it be.
        os.chdir(path.parent)
    server = Server([table_routes(Tables(ServedFolder(path))), *preview_routes(live)], port)
    with suppress(KeyboardInterrupt), closing(live), closing(server):
        address = server.link(item=target.focus) if target.focus else server.link()
        live.start()
        click.echo(f"Previewing {terminal_safe(path.name)} at {address}")
        click.echo("Save a file, and the page follows. Ctrl+C stops.", err=True)
        if _wants_browser(browse):
            # Some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.wait()


def _wants_browser(asked: bool | None) -> bool:
    """With no desktop, a text browser would take over the terminal."""
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    has_desktop = sys.platform in ("win32", "darwin") or any(map(os.environ.get, displays))
    return sys.stdout.isatty() and has_desktop if asked is None else asked
