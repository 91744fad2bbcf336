"""The `hexadome` command. Each subcommand is the click command of that name in its own module."""

import io
import locale
import os
import signal
import subprocess
import sys
from importlib import import_module
from keyword import iskeyword
from typing import Any

import click

from hexadome_builder.cli.completion import add_completions
from hexadome_builder.common.diagnostics import closest_match
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.common.saving.journal import recover
from hexadome_engine.common.errors import HexadomeError

COMMANDS = (
    "new",
    "check",
    "explain",
    "text",
    "confirm",
    "serve",
    "build",
    "kit",
    "play",
    "replay",
    "score",
    "playtest",
    "odds",
    "sight",
    "export",
    "import",
    "diff",
    "share",
    "schemas",
    "compile",
    "completion",
)


class _CommandError(click.ClickException):
    exit_code = 2


def _restart_in_utf8_mode() -> None:
    """File names then mean the same in every locale. The terminal keeps its own encoding."""
    os.environ.setdefault("PYTHONIOENCODING", sys.stdout.encoding)
    command = [sys.executable, "-X", "utf8", *sys.orig_argv[1:]]
    if os.name == "posix":
        os.execv(sys.executable, command)
    # Windows can't replace a process. Ctrl-C reaches both, and is the new one's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


class _LazyGroup(click.Group):
    """Imports only the command that is run, and turns our own errors into plain messages."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        in_utf8 = sys.flags.utf8_mode or locale.getencoding().lower() in ("utf-8", "cp65001")
        if not (in_utf8 or args or kwargs):
            _restart_in_utf8_mode()
        return super().__call__(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
        add_completions(command)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        meant = None if args[0] in COMMANDS else closest_match(args[0], COMMANDS)
        if meant and not (ctx.resilient_parsing or args[0].startswith("-")):
            ctx.fail(f"There is no command {args[0]!r}. Did you mean {meant!r}?")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        recover()
        try:
            return super().invoke(ctx)
        except HexadomeError as error:
            raise _CommandError(str(error)) from error
        except BrokenPipeError:
            raise  # click ends quietly.
        except OSError as error:
            # A full disk can stop any library's temporary file, or redirected output.
            raise _CommandError(terminal_safe(f"The system refused: {error}.")) from error


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hexadome", message="hexadome %(version)s")
def main() -> None:
    """Design, check and print cards for the board game Aristeia!

    PACK is a folder, a zip, one file in a pack, or the id of a shipped pack such as core.
    Every command has a --help of its own, with examples. To start designing:

    \b
      hexadome new pack my-pack
    """
    for stream in (sys.stdout, sys.stderr):
        # Card names have accents and real dashes, which not every terminal's encoding has.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
