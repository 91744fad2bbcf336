"""`hexadome check`"""

import sys

import click

from hexadome_builder.checks.review import review
from hexadome_builder.cli.common import find
from hexadome_builder.diagnostics import has_errors
from hexadome_builder.loading import load_packs
from hexadome_builder.reporting import Format, report, tally


@click.command(epilog="Example: hexadome check my-pack --strict")
@click.argument("packs", metavar="[PACK]...", nargs=-1)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--rules", metavar="ID", help="Play only this edition, such as original or revised.")
@click.option("--games", type=click.IntRange(min=0), help="How many test games to play a pack.")
@click.option("--seed", type=int, default=0, help="Another seed plays other games.")
@click.option("--format", type=click.Choice(["text", "json", "github"]), default="text")
def check(
    packs: tuple[str, ...],
    strict: bool,
    rules: str | None,
    games: int | None,
    seed: int,
    format: Format,
) -> None:
    """Check that packs are legal, playable and printable. With no PACK, the shipped ones."""
    loaded = load_packs(packs)
    diagnostics = list(loaded.diagnostics)
    edition = find(loaded.library, "editions", rules).id if rules and loaded.packs else None
    reviews = {pack.manifest.id: review(pack, edition, games, seed) for pack in loaded.packs}
    for each in reviews.values():
        diagnostics += each.diagnostics
    played = {pack: {"games": r.games, "examples": r.examples} for pack, r in reviews.items()}
    diagnostics = list(dict.fromkeys(diagnostics))
    report(diagnostics, format, {"packs": played})
    failed = has_errors(diagnostics, strict)
    if format == "text":
        for pack in loaded.packs:
            click.echo(f"{pack.manifest.id}: {reviews[pack.manifest.id].summary}")
        findings = tally(diagnostics)
        click.echo(
            ("Failed" if failed else "Passed") + (f", with {findings}." if findings else ".")
        )
    sys.exit(int(failed))
