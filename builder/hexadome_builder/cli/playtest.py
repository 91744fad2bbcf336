"""`hexadome playtest`"""

import json
import sys
import tempfile
from pathlib import Path

import click

from hexadome_builder.cli.loading import load_playable
from hexadome_builder.cli.options import (
    Count,
    force_option,
    format_option,
    jobs_option,
    rules_option,
)
from hexadome_builder.common.reporting import Format, report, terminal_safe
from hexadome_builder.common.saving.changes import writing
from hexadome_builder.common.saving.outputs import require_replaceable
from hexadome_builder.packs.load.lookup import listed_in
from hexadome_builder.simulation.playtest.meter import meter
from hexadome_builder.simulation.playtest.options import BOT, Options
from hexadome_builder.simulation.playtest.results import INTERRUPTED
from hexadome_builder.simulation.playtest.running import playtest as run_playtest
from hexadome_builder.web.reports.playtest_page import files_in, write_report
from hexadome_engine.bots import BOTS

_STATUS_ON_CTRL_C = 130


@click.command()
@click.argument("packs", metavar="[PACK]...", nargs=-1)
@click.option(
    "--games",
    type=Count(1),
    metavar="N",
    help="Games to share out among what is tested. [default: up to 1,000 each]",
)
@click.option("--seed", type=int, default=0, help="Another seed plays other games.")
@click.option("--only", multiple=True, metavar="ID", help="Test only these cards or scenarios.")
@click.option("--suggest", is_flag=True, help="Find the smallest changes that make it fair.")
@click.option("--worth", is_flag=True, help="Play again without each ability, to find its worth.")
@click.option(
    "--sweep",
    "sweeps",
    multiple=True,
    metavar="FIELD=VALUES",
    help="Play again with each value, as in health=2..5 or arc-lamp.range=1-3,2-5.",
)
@click.option("--compare", metavar="PACK", help="Play the same games with this other version.")
@click.option(
    "--scenario",
    "scenarios",
    multiple=True,
    metavar="ID",
    help="Where cards are tested. [default: the published two-player scenarios]",
)
@rules_option
@click.option(
    "--bot",
    type=click.Choice(list(BOTS), case_sensitive=False),
    default=BOT,
    help=f"[default: {BOT}]",
)
@jobs_option
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@click.option(
    "--out",
    type=click.Path(path_type=Path, file_okay=False),
    help="The folder for playtest.html and playtest.json. [default: dist/playtest/PACK]",
)
@force_option
@format_option
def playtest(
    packs: tuple[str, ...],
    games: int | None,
    seed: int,
    only: tuple[str, ...],
    suggest: bool,
    worth: bool,
    sweeps: tuple[str, ...],
    compare: str | None,
    scenarios: tuple[str, ...],
    rules: str,
    bot: str,
    jobs: int | None,
    scheduler: str | None,
    out: Path | None,
    force: bool,
    format: Format,
) -> None:
    """Have bots find out whether cards are fair, and why.

    Ctrl-C stops the games and reports those played so far. `hexadome compile` makes them faster.

    \b
      hexadome playtest my-pack
      hexadome playtest my-pack --suggest
      hexadome playtest my-pack --only lumen --sweep health=2..5
      hexadome playtest my-pack --compare old-pack.zip
    """
    loaded = load_playable(packs, format)
    options = Options(
        games=games,
        seed=seed,
        bot=bot,
        rules=rules,
        only=listed_in(only, loaded.library.items()),
        scenarios=listed_in(scenarios, loaded.library.scenarios.values()),
        suggest=suggest,
        worth=worth,
        sweeps=sweeps,
        compare=None if compare is None else load_playable([compare], format),
        jobs=jobs,
        scheduler=scheduler,
    )
    out = out or Path("dist", "playtest", loaded.packs[-1].manifest.id if packs else "shipped")
    _require_writable(out, force)
    with meter() as progress:
        result = run_playtest(loaded, options, progress)
    if format == "json":
        click.echo(json.dumps(result.json(), indent=2))
    else:
        report(result.diagnostics)
        click.echo(result.text())
    click.echo(terminal_safe(f"Charts and replays: {write_report(result, out, force)}"), err=True)
    if not result.complete:
        sys.exit(_STATUS_ON_CTRL_C if result.results.stopped == INTERRUPTED else 2)
    sys.exit(int(bool(result.diagnostics)))


def _require_writable(folder: Path, force: bool) -> None:
    """Fails before the games are played, so that their results are not lost."""
    require_replaceable(files_in(folder), force)
    with writing(folder):
        nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
        tempfile.TemporaryFile(dir=nearest).close()
