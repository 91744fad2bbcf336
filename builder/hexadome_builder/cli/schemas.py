"""`hexadome schemas`."""

import click

from hexadome_builder.authoring import editor_help
from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.cli.failures import failing_on_load_error
from hexadome_builder.cli.options import force_option
from hexadome_builder.common.reporting import terminal_safe


@click.command()
@click.argument("pack", required=False)
@force_option
def schemas(pack: str | None, force: bool) -> None:
    """Add or refresh a pack's help for text editors.

    This writes the pack's schemas/ folder, and starts each YAML file with the comment that points
    an editor to it. Run it after updating hexadome, or on a pack that `new` didn't make.

    \b
      hexadome schemas my-pack
    """
    with failing_on_load_error():
        draft = Draft.of(pack)
        editor_help.refresh(draft, force)
        changed = [path for path, data in draft.files.items() if data != draft.original(path)]
        draft.save()
    for path in changed:
        click.echo(terminal_safe(f"Wrote {draft.folder.shown(path)}"))
    click.echo("The editor help is up to date.")
