"""`hexadome check`"""

import sys
from pathlib import Path
from typing import get_args

import click

from hexadome_builder.checks.review import Review, ReviewOptions, review
from hexadome_builder.cli.loading import remind_of_own_pack
from hexadome_builder.cli.options import Count, force_option, jobs_option, report_format_option
from hexadome_builder.common.cache import default_folder
from hexadome_builder.common.diagnostics import Diagnostic, Severity, has_errors
from hexadome_builder.common.process_pool import cores
from hexadome_builder.common.reporting import Format, as_json, report, terminal_safe, verdict
from hexadome_builder.common.saving.outputs import require_replaceable, write_files
from hexadome_builder.exchange.errata.pack_diff import Replacement, replacements_in
from hexadome_builder.packs import load_packs
from hexadome_builder.packs.load.discovery import find_targets
from hexadome_builder.packs.load.lookup import find
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.power.text import profile_table


@click.command()
@click.argument("packs", metavar="[PACK]...", nargs=-1)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--rules", metavar="ID", help="Play only this edition, such as original or revised.")
@click.option("--games", type=Count(0), metavar="N", help="How many test games to play a pack.")
@click.option("--seed", type=int, default=0, help="Another seed plays other games.")
@report_format_option
@click.option(
    "--html",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Also write one page, with the findings beside the cards.",
)
@click.option(
    "--replays",
    type=click.Path(path_type=Path, file_okay=False),
    help="Where to save a game that never ends. [default: in the cache]",
)
@force_option
@jobs_option
def check(
    packs: tuple[str, ...],
    strict: bool,
    rules: str | None,
    games: int | None,
    seed: int,
    format: Format,
    html: Path | None,
    replays: Path | None,
    force: bool,
    jobs: int | None,
) -> None:
    """Check that packs are legal, playable and printable.

    Every fault is shown with its line and a fix. With no PACK, the shipped packs are checked.

    \b
      hexadome check my-pack
      hexadome check my-pack --strict --html report.html
    """
    remind_of_own_pack(packs)
    require_replaceable([html] if html else [], force)
    loaded = load_packs(packs)
    # An edition that failed to load has an error of its own, which says more than "not found".
    is_loaded = not has_errors(loaded.diagnostics)
    edition = find(loaded.library, "editions", rules).id if rules and is_loaded else None
    printing = PrintOptions(cache=default_folder(), jobs=jobs or cores())
    replays = replays or default_folder() / "replays"
    result = review(loaded, ReviewOptions(replays, printing, edition, games, seed))
    replaced = replacements_in(loaded.packs)
    profiles = [(name_of(p.character), p.as_json()) for e in result.packs for p in e.profiles]
    if profiles and format == "text":
        click.echo("\n".join(map(terminal_safe, profile_table(profiles))) + "\n")
    report(result.diagnostics, format, _extra_json(result, replaced, strict))
    if format == "github":
        report(map(_notice, replaced), format)
    if format != "json":
        _print_summary(result, replaced, strict, to_stderr=format == "github")
    if html:
        # Imported late: the picture libraries would slow every other check.
        from hexadome_builder.web.reports.check_page import page_of

        asked = [target.path for pack in packs for target in find_targets(pack)]
        write_files({html: page_of(result, strict, printing, replaced, [replays, *asked])}, force)
        click.echo(terminal_safe(f"The report is in {html}."), err=True)
    sys.exit(int(has_errors(result.diagnostics, strict)))


def _notice(replaced: Replacement) -> Diagnostic:
    """For a GitHub annotation, which shows the code as its title."""
    how = "\n".join(replaced.lines)
    return Diagnostic("note", "Replaced card", f"{replaced.headline}:", how, replaced.span)


def _extra_json(result: Review, replaced: list[Replacement], strict: bool) -> dict[str, object]:
    return {
        "passed": not has_errors(result.diagnostics, strict),
        "accepted": [
            {**as_json(finding), "reason": reason}
            for each in result.packs
            for finding, reason in each.accepted
        ],
        "replaced": [each.as_json() for each in replaced],
        "profiles": {p.character.id: p.as_json() for each in result.packs for p in each.profiles},
        "packs": {
            each.pack.manifest.id: {"games": each.games, "examples": each.examples}
            for each in result.packs
        },
    }


def _print_summary(
    result: Review, replaced: list[Replacement], strict: bool, to_stderr: bool
) -> None:
    lines = []
    for card in replaced:
        lines += [f"{card.headline}:", *(f"  - {line}" for line in card.lines)]
    lines += [
        f"Accepted {finding.code} at {finding.span}: {reason}"
        for each in result.packs
        for finding, reason in each.accepted
    ]
    # A broken pack's id can be any text, and a line that starts with `::` is a command to GitHub.
    lines += [f"Pack {each.pack.manifest.id}: {each.summary}." for each in result.packs]
    lines.append(verdict(result.diagnostics, strict))
    if result.diagnostics:
        worst = min(result.diagnostics, key=lambda found: get_args(Severity).index(found.severity))
        lines[-1] += f" For more on a code: hexadome explain {worst.code}"
    click.echo("\n".join(map(terminal_safe, lines)), err=to_stderr)
