"""A kit: the files for one game. `hexadome kit` and the studio both call `make_kit`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import Diagnostic, errors_in
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.packs import Loaded, LoadedPack
from hexadome_builder.packs.load.lookup import find_among, id_of, listed_in
from hexadome_builder.packs.yaml.load_errors import quoted, suggestion
from hexadome_builder.printing.base import fonts
from hexadome_builder.printing.base.errors import OptionError, PrintError
from hexadome_builder.printing.base.options import Extra, PrintOptions
from hexadome_builder.printing.cards import art_files
from hexadome_builder.printing.cards.render_queue import Progress, RenderQueue
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.kit.contents import GameContents, Lineup, Missing, combined
from hexadome_builder.printing.kit.kit_pdf import KitMaker, Row
from hexadome_builder.printing.kit.tables import game_table
from hexadome_builder.printing.runs.print_run import PrintRun, render_runs
from hexadome_builder.simulation.games.game_requests import scenario_for
from hexadome_builder.simulation.games.named_teams import sides_for

KIT_FILE = "kit.pdf"


@dataclass(frozen=True)
class KitRequest:
    """In the user's words, as the command's flags have them."""

    teams: Sequence[str] = ()
    scenario: str | None = None
    rules: str = defaults.RULES
    language: str = defaults.LANGUAGE
    own: Sequence[str] = ()
    """The packs whose boxes the players have."""
    extras: Sequence[Extra] = ()


@dataclass(frozen=True)
class Kit:
    files: Mapping[str, bytes]
    """By their paths in the kit's folder."""
    lineup: Lineup
    checklist: Sequence[Row]
    sheets: int
    advice: Sequence[str]
    warnings: Sequence[Diagnostic]


def make_kit(
    loaded: Loaded,
    request: KitRequest,
    options: PrintOptions,
    folder: Path | None = None,
    progress: Progress | None = None,
) -> Kit:
    """Writes nothing. The packs must have passed the static checks.

    `folder` is where the files will be kept, which a Tabletop Simulator table has to know unless it
    is hosted. Raises `PrintError` for a card that can't be printed, and another `HexadomeError`
    for a request that can't be met.
    """
    scenario = scenario_for(request.scenario, loaded)
    edition = find_among(loaded.library.editions, "edition", request.rules)
    lineup = Lineup(scenario, edition, sides_for(request.teams, loaded, edition, scenario))
    pack = combined(loaded.packs, scenario.name)
    typefaces = art_files.typefaces_of(pack, pack)[0].as_fallback()
    for name in (team.name.in_language(request.language) for team in lineup.sides):
        # A team from a loose file has no line that the printer could point at.
        if lacking := fonts.missing_glyphs(name, typefaces):
            raise OptionError(terminal_safe(f"{fonts.lack_of(lacking)} Rename the team {name}."))
    game = GameContents(pack, lineup)
    missing = Missing(pack, game, _owned(request.own, pack.requirements))

    wanted = Counter(pick for cards in missing.card_groups for pick in cards)
    run, queue = PrintRun.of(pack, request.language, wanted), RenderQueue(options, progress)
    run.with_documents = False
    found = render_runs([run], queue, options, with_backs=options.backs != "none")
    if errors := errors_in(found):
        raise PrintError(errors)
    job = Job(pack, run.wording, options, inventory=game)
    printed = KitMaker(job, game, missing, run, queue, request.extras).whole()
    files = {KIT_FILE: printed.pdf, **(printed.cut_files if "cut" in options.exports else {})}
    if "tts" in options.exports:
        if not (folder or options.tts_url):
            raise OptionError("A Tabletop Simulator table needs a web address or a folder.")
        files |= game_table(job, game, folder or Path())
    return Kit(files, lineup, printed.rows, printed.sheets, printed.advice, found)


def _owned(names: Sequence[str], packs: Sequence[LoadedPack]) -> list[LoadedPack]:
    """A pack that is named twice is two boxes."""
    by_id = {pack.manifest.id: pack for pack in packs}
    manifests = {id: pack.manifest for id, pack in by_id.items()}
    owned = []
    for name in listed_in(names, manifests.values()):
        if (id := id_of(manifests, "pack", Path(name).name or name)) is None:
            message = f"--own: there is no pack called {quoted(name)}. {suggestion(name, by_id)}"
            raise OptionError(terminal_safe(message))
        owned.append(by_id[id])
    return owned
