"""`hexadome completion`."""

import click
from click.shell_completion import get_completion_class


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish", "powershell"]))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Let the Tab key finish commands, options and names.

    This prints a script for your shell. Save it, and have the shell read it as it starts.

    \b
    For bash; for zsh, do the same with ~/.zshrc:
      hexadome completion bash > ~/.hexadome.bash
      echo '. ~/.hexadome.bash' >> ~/.bashrc

    \b
    For fish:
      hexadome completion fish > ~/.config/fish/completions/hexadome.fish

    \b
    For PowerShell, add this line to the file that $PROFILE names:
      hexadome completion powershell | Out-String | Invoke-Expression
    """
    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(ctx.find_root().command, {}, "hexadome", "_HEXADOME_COMPLETE").source())
