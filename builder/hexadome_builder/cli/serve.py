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
from hexadome_builder.packs.load.discovery import find_targets, pack_around


@click.command()
@click.argument("pack", required=False)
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
def serve(pack: str | None, port: int | None, browse: bool | None) -> None:
    """Design, check and print in your browser.

    With no PACK, the studio opens on the packs in this folder, and can add more. Each change is
    saved in their files, and the page follows what you save there yourself. Only this computer can
    open it. Ctrl+C stops it.

    \b
      hexadome serve
      hexadome serve my-pack --port 9000
    """
    # Imported late: the PDF libraries would slow `hexadome --help`.
    from hexadome_builder.web.served_folder import ServedFolder
    from hexadome_builder.web.server import Server
    from hexadome_builder.web.studio.files.open_packs import OpenPacks
    from hexadome_builder.web.studio.routes import studio_routes
    from hexadome_builder.web.table.routes import table_routes
    from hexadome_builder.web.table.tables import Tables

    path, focus = _served(pack)
    packs = OpenPacks(ServedFolder(path), Path(defaults.PROJECT_FILE).absolute())
    if packs.folder.is_one_pack and Path.cwd().is_relative_to(path):
        # The folder may be moved or made anew, and Windows would not let it be.
        os.chdir(path.parent)
    server = Server([table_routes(Tables(packs.folder)), *studio_routes(packs)], port)
    with suppress(KeyboardInterrupt), closing(packs), closing(server):
        address = server.link(item=focus) if focus else server.link()
        click.echo(f"The studio for {terminal_safe(path.name)} is at {address}")
        click.echo("Leave this running while you work. Ctrl+C stops it.", err=True)
        if _wants_browser(browse):
            # Some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.wait()


def _served(pack: str | None) -> tuple[Path, str | None]:
    """A pack or a folder of packs, and the one file to open on."""
    if pack is None:
        return (pack_around() or Path()).resolve(), None
    target, *others = find_targets(pack)
    return (Path(pack) if others else target.path).resolve(), target.focus


def _wants_browser(asked: bool | None) -> bool:
    """With no desktop, a text browser would take over the terminal."""
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    has_desktop = sys.platform in ("win32", "darwin") or any(map(os.environ.get, displays))
    return sys.stdout.isatty() and has_desktop if asked is None else asked
