"""`hexadome new`."""

from pathlib import Path

import click

from hexadome_builder.authoring import editor_help
from hexadome_builder.authoring.copies import find_original
from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.authoring.ids_and_numbers import KINDS_BY_WORD, title_for
from hexadome_builder.authoring.new_item import NewItem, checked_id
from hexadome_builder.authoring.new_pack import new_pack
from hexadome_builder.authoring.new_team import save_loose_team
from hexadome_builder.cli.failures import failing_on_load_error
from hexadome_builder.common.reporting import report, terminal_safe
from hexadome_builder.common.saving.changes import Change, save
from hexadome_builder.common.shell import shell_command
from hexadome_builder.packs.load.discovery import pack_around
from hexadome_builder.packs.load.lookup import find
from hexadome_builder.packs.load.pack_files import manifest_in

_FIRST_CHARACTER = "Rookie"
_COMMON_KINDS = ("pack", "character", "tactic", "state", "scenario", "mission", "team")
_KIND = click.Choice(list(dict.fromkeys((*_COMMON_KINDS, *KINDS_BY_WORD))), case_sensitive=False)


@click.command()
@click.argument("kind", type=_KIND, metavar="KIND")
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@click.option(
    "--pack", metavar="PACK", help="Your pack's folder. [default: the one that you are in]"
)
@click.option("--from", "source", metavar="ITEM", help="Copy this: an id, pack/id or a file.")
@click.option(
    "--character",
    metavar="NAME",
    help="Whose tactic it is, a new pack's first character, or a team's characters.",
)
@click.option("--empty", is_flag=True, help="Make a pack with no character in it.")
@click.option("--id", metavar="ID", help="Its id, if not the one that its name gives.")
@click.option("--name", metavar="NAME", help="A pack's printed name. [default: its folder's]")
@click.option("--author", metavar="NAME", help="Who makes a pack.")
def new(
    kind: str,
    words: tuple[str, ...],
    pack: str | None,
    source: str | None,
    character: str | None,
    empty: bool,
    id: str | None,
    name: str | None,
    author: str | None,
) -> None:
    """Start a pack, or add a character or another item to one.

    KIND is pack, character, tactic, team, state, resource, minion, terrain, trap, scenario,
    ball-game, cart-game, mission, secondary or stratagem; with --from, any kind of item. NAME is
    the printed name, or a pack's folder. A pack starts with one character, and a character with
    four tactics. Nothing is ever overwritten.

    \b
      hexadome new pack my-pack --character "Iron Moth"
      hexadome new state Soaked --pack my-pack
      hexadome new character Nova --from gata --pack my-pack
      hexadome new tactic Ambush --character nova --pack my-pack
      hexadome new team Friday --character gata,maximus
    """
    given = " ".join(words)
    if character and kind not in ("tactic", "pack", "team"):
        raise click.UsageError("--character goes with `new tactic`, `new pack` or `new team`.")
    if kind == "team" and character and source:
        raise click.UsageError("A copied team keeps its characters: leave out --character.")
    if empty and (character or source):
        raise click.UsageError("--empty goes with neither --character nor --from.")
    if kind == "pack" and pack:
        raise click.UsageError("A new pack goes in the folder that you name: leave out --pack.")
    if kind != "pack" and (name or author or empty):
        raise click.UsageError("--name, --author and --empty go with `new pack`.")
    if kind != "pack" and words[1:] and (folder := _pack_among(words)):
        raise click.UsageError(
            f"`{folder}` is a pack. Name it with `--pack {shell_command(folder)}`."
        )
    with failing_on_load_error():
        if kind == "team" and not (pack or source or pack_around()):
            path = Path(f"{checked_id(title_for(given), id)}.yaml")
            save_loose_team(path, title_for(given), character or "")
            click.echo(terminal_safe(f"Made {path}. Edit it, then: hexadome kit --team {path}"))
            return
        if kind != "pack":
            _add_item(Draft.of(pack, "with --pack"), kind, given, id, source, character)
            return
        first = character or (None if empty or source else _FIRST_CHARACTER)
        if first:
            checked_id(title_for(first))
        files = new_pack(Path(given), name, id, author, source)
        if first:
            _add_item(Draft.of_new(Path(given), files), "character", first, None, None, None)
        else:
            save([Change(Path(given, path), None, data) for path, data in files.items()])
            click.echo(terminal_safe(f"Made the pack {given}"))


def _pack_among(words: tuple[str, ...]) -> str | None:
    return next((terminal_safe(word) for word in words if manifest_in(Path(word))), None)


def _add_item(
    draft: Draft, word: str, name: str, id: str | None, source: str | None, character: str | None
) -> None:
    kind = KINDS_BY_WORD[word]
    owner = (
        find(draft.pack.library, "characters", character) if character and kind != "teams" else None
    )
    item = NewItem(draft, word, title_for(name), id, owner)
    if source:
        item.copy(find_original(source, kind, draft.loaded))
    elif kind == "teams":
        item.team(character or "")
    else:
        item.blank()
    paths = list(draft.files)
    found = item.save()
    if draft.unwritten:
        click.echo(terminal_safe(f"Made the pack {draft.folder.path}"))
    report(found)
    for path in paths:
        verb = "Changed" if draft.original(path) else "Made"
        click.echo(terminal_safe(f"{verb} {draft.folder.shown(path)}"))
    folder = shell_command(draft.folder.path)
    click.echo(terminal_safe(f"Edit the files in any text editor, then: hexadome check {folder}"))
    if editor_help.has_stale_schemas(draft):
        message = f"The pack's editor help is out of date. Run: hexadome schemas {folder}"
        click.echo(terminal_safe(message), err=True)
