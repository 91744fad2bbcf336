"""`hexadome completion`, and what Tab offers for values that click knows only as text."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import click
from click.shell_completion import CompletionItem, get_completion_class
from click.types import StringParamType

_Words = Callable[[], Iterable[str]]
_START_ZSH_COMPLETION = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }"


class _Suggested(StringParamType):
    """Any text, with some words to offer for it."""

    def __init__(self, words: _Words, or_files: bool = False) -> None:
        self._words = words
        self._or_files = or_files

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        words = [word for word in self._words() if word.startswith(incomplete)]
        # A shell offers words or files, never both. The user's own folders matter more.
        if self._or_files and (not words or _starts_a_file(incomplete)):
            return [CompletionItem(incomplete, type="file")]
        return [CompletionItem(word) for word in words]


def _starts_a_file(text: str) -> bool:
    return any(path.name.startswith(text) for path in Path().iterdir())


# Each imports late: this module is read at the start of every command.
def _packs() -> Iterable[str]:
    from hexadome_builder.packs.load.discovery import shipped_packs

    return shipped_packs()


def _shipped(*kinds: str) -> Iterable[str]:
    from hexadome_builder.packs.load.discovery import shipped_packs

    folders = (pack / kind for pack in shipped_packs().values() for kind in kinds)
    return sorted({file.stem for folder in folders for file in folder.glob("*.yaml")})


def _codes() -> Iterable[str]:
    from hexadome_builder.checks.base.codes import all_codes

    return all_codes()


def _languages() -> Iterable[str]:
    from hexadome_builder.wording.messages import shipped_languages

    return shipped_languages()


def _papers() -> Iterable[str]:
    from hexadome_builder.printing.base.options import PAPERS

    return PAPERS


_PACKS = _Suggested(_packs, or_files=True)
_BY_LABEL = {
    "PACK": _PACKS,
    "OLD": _PACKS,
    "NEW": _PACKS,
    "CODE": _Suggested(_codes),
    "SCENARIO": _Suggested(partial(_shipped, "scenarios")),
    "--scenario": _Suggested(partial(_shipped, "scenarios")),
    "--rules": _Suggested(partial(_shipped, "editions")),
    "--team": _Suggested(partial(_shipped, "teams"), or_files=True),
    "--lang": _Suggested(_languages),
    "--paper": _Suggested(_papers),
}


def add_completions(command: click.Command) -> None:
    for parameter in command.params:
        if parameter.type is not click.STRING:
            continue
        label = (parameter.metavar or parameter.human_readable_name).strip("[].")
        if known := _BY_LABEL.get(parameter.opts[0]) or _BY_LABEL.get(label):
            parameter.type = known
        elif "|" in label and label.islower():
            parameter.type = _Suggested(partial(label.split, "|"))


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
