"""`hexadome confirm`."""

import sys
from pathlib import Path

import click

from hexadome_builder.authoring.confirming import confirm_in, unconfirmed_in
from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.checks import static_report
from hexadome_builder.checks.static.card_rules import TACTIC_COUNT
from hexadome_builder.checks.static.own_words import UNCONFIRMED_WORDS, differences, side_by_side
from hexadome_builder.cli.failures import fail, failing_on_load_error
from hexadome_builder.common.diagnostics import errors_in
from hexadome_builder.common.english import counted
from hexadome_builder.common.reporting import terminal_safe


@click.command()
@click.argument("pack", required=False)
@click.option("--yes", "-y", is_flag=True, help="Confirm all the texts without asking.")
def confirm(pack: str | None, yes: bool) -> None:
    """Confirm that your own words still say what the steps do.

    Shows each `says` that is new, or whose steps have changed, beside the generated text, and asks
    whether they agree. PACK is a pack's folder, or one file in it.

    \b
      hexadome confirm my-pack
      hexadome confirm my-pack/tactics/regroup.yaml
    """
    with failing_on_load_error():
        draft = Draft.of(pack)
    only = Path(pack).resolve() if pack and Path(pack).is_file() else None
    harmless = (UNCONFIRMED_WORDS.name, TACTIC_COUNT.name)
    if errors := [e for e in errors_in(static_report(draft.loaded)) if e.code not in harmless]:
        fail(errors, "text", "Nothing was confirmed")
    waiting = [
        words
        for words in unconfirmed_in(draft.pack)
        if only in (None, draft.folder.path_of(words.path).resolve())
    ]
    agreed = 0
    for words in waiting:
        found = differences(draft.pack, words.texts)
        warnings = [f"Warning: {each.message.splitlines()[0]}" for each in found]
        click.echo(terminal_safe(f"{words.texts[0].heading}, in {draft.folder.shown(words.path)}"))
        for line in (*side_by_side(words.texts), *warnings):
            click.echo(f"  {terminal_safe(line)}")
        if yes or _agrees():
            confirm_in(draft, words)
            agreed += 1
        click.echo()
    draft.save()
    if agreed < len(waiting):
        left = counted(len(waiting) - agreed, "text")
        click.echo(f"Confirmed {agreed}, and left {left}. Mend the words, and run this again.")
        sys.exit(1)
    click.echo(
        f"Confirmed {counted(agreed, 'text')}." if agreed else "There is nothing to confirm."
    )


def _agrees() -> bool:
    try:
        return click.confirm("  Do they mean the same?")
    except click.Abort:
        click.echo("\nNothing was written. To go ahead without being asked, add --yes.", err=True)
        sys.exit(2)
