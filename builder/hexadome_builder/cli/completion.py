"""`hexadome completion`."""

import click
from click.shell_completion import get_completion_class

_START_ZSH_COMPLETION = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }"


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
    script = completer(ctx.find_root().command, {}, "hexadome", "_HEXADOME_COMPLETE").source()
    if shell == "zsh":
        # The script needs zsh's completion system, which a Mac leaves switched off.
        script = script.replace("\n", f"\n{_START_ZSH_COMPLETION}\n", 1)
    click.echo(script)
