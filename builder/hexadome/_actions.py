"""The API's four functions. Each does what its command does, in this process and in silence."""

import os
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from hexadome._results import Build, Diagnostic, Game, Item, Pack, PackError, Replacement, Report
from hexadome_builder.checks import static_report
from hexadome_builder.checks.played.examples import example_checks
from hexadome_builder.checks.printed.before_printing import build_checks, picture_checks
from hexadome_builder.checks.printed.translations import translation_checks
from hexadome_builder.checks.review import ReviewOptions, review
from hexadome_builder.common import defaults, diagnostics, reporting
from hexadome_builder.common.cache import Cache, default_folder
from hexadome_builder.exchange.errata.pack_diff import replacements_in
from hexadome_builder.packs import Loaded, load_packs
from hexadome_builder.packs.edit.yaml_writer import fields_of, scope_of, shortest_in
from hexadome_builder.packs.load.loader import only_pack
from hexadome_builder.packs.load.lookup import find_among
from hexadome_builder.packs.yaml.load_errors import suggestion
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.base.settings import options_from
from hexadome_builder.simulation.games.game_diagnostics import fault_diagnostic
from hexadome_builder.simulation.games.game_requests import (
    Request,
    scenario_for,
    with_default_players,
)
from hexadome_builder.simulation.games.matches import Fault, bots_for, play_match
from hexadome_builder.simulation.replays.log import log_of
from hexadome_builder.wording import Wording, chosen_languages
from hexadome_builder.wording.transcript import transcript
from hexadome_engine.bots import BOTS
from hexadome_engine.common.errors import HexadomeError

Target = str | os.PathLike[str] | Pack


def load(pack: Target, *, lang: str = defaults.LANGUAGE) -> Pack:
    """Read one pack. Raises PackError for errors that need no test game or printing to find."""
    loaded = only_pack(_sound([pack])[0], _targets([pack])[0])
    found = [*picture_checks(loaded), *translation_checks(loaded)]
    if errors := diagnostics.errors_in(found) or example_checks(loaded):
        raise PackError(_public(errors))
    wording = Wording(loaded, chosen_languages([lang], [loaded])[0])
    name = shortest_in(scope_of(loaded))
    files = {file.item: file for file in loaded.files.values()}
    items = []
    for item in loaded.items:
        file, text = files[item], transcript(item, wording)
        fields = fields_of(file, name)
        items.append(Item(file.kind, item.id, wording.text(item.name), tuple(text), fields))
    manifest, path = loaded.manifest, loaded.opened.source.path.absolute()
    return Pack(manifest.id, wording.text(manifest.name), manifest.version, path, tuple(items))


def check(*packs: Target, strict: bool = False, games: int | None = None, seed: int = 0) -> Report:
    """Find every fault, by reading, playing and laying out. With no pack, the shipped ones."""
    if games is not None and games < 0:
        raise HexadomeError("`games` can't be less than 0.")
    cache = default_folder()
    options = ReviewOptions(cache / "replays", PrintOptions(cache=cache), games=games, seed=seed)
    loaded = load_packs(_targets(packs))
    found = review(loaded, options).diagnostics
    replaced = (Replacement(**each.as_json()) for each in replacements_in(loaded.packs))
    return Report(not diagnostics.has_errors(found, strict), _public(found), tuple(replaced))


def play(
    *packs: Target,
    scenario: str | None = None,
    seed: int | None = None,
    rules: str = defaults.RULES,
    bot: str = defaults.BOT,
) -> Game:
    """Have bots play one game, with the packs' cards or else the starter teams."""
    if bot not in BOTS:
        raise HexadomeError(f"There is no bot `{bot}`. {suggestion(bot, BOTS)}")
    loaded, _ = _sound(packs)
    library = loaded.library
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    edition = find_among(library.editions, "edition", rules)
    request = Request(scenario_for(scenario, loaded), edition, seed, bot=bot)
    match = with_default_players(request, loaded.packs if packs else [], loaded).match(library)
    game, ending = play_match(library, match, bots_for(match))
    if isinstance(ending, Fault):
        found = fault_diagnostic(ending, request.scenario, edition, loaded.packs, library)
        raise PackError(_public([found]))
    assert game
    log = tuple(log_of(game))
    return Game(seed, ending.rounds, ending.points, ending.frags, ending.winner, log)


def build(
    *packs: Target,
    out: str | os.PathLike[str] = "dist",
    lang: str | Sequence[str] = defaults.LANGUAGE,
    only: str | Sequence[str] = (),
    strict: bool = False,
    force: bool = False,
    **options: Any,
) -> Build:
    """Write the PDF files. `options` are the command's print options, as in `paper="letter"`."""
    # Imported late: the PDF libraries are slow to load.
    from hexadome_builder.printing import building
    from hexadome_builder.printing.base.selection import Selection

    written = {name.replace("_", "-"): _words(value) for name, value in options.items()}
    printing = replace(options_from(written), cache=default_folder())
    loaded, found = _sound(packs, strict)
    languages, selection = chosen_languages(_words(lang), loaded.packs), Selection((*_words(only),))
    found += build_checks(loaded.packs, languages, selection, Cache(printing.cache))
    if diagnostics.has_errors(found, strict):
        raise PackError(_public(found))
    result = building.build(
        loaded.packs, languages, Path(out), printing, selection, strict=strict, force=force
    )
    found += result.diagnostics
    if diagnostics.has_errors(found, strict):
        raise PackError(_public(found))
    files = (output.folder / name for output in result.outputs for name in output.files)
    return Build(tuple(files), _public(found))


def _targets(packs: Iterable[Target]) -> list[str | Path]:
    """Only a string can be a shipped pack's id."""
    given = (each.path if isinstance(each, Pack) else each for each in packs)
    return [each if isinstance(each, str) else Path(each) for each in given]


def _sound(
    packs: Iterable[Target], strict: bool = False
) -> tuple[Loaded, list[diagnostics.Diagnostic]]:
    loaded = load_packs(_targets(packs))
    found = static_report(loaded)
    if diagnostics.has_errors(found, strict):
        raise PackError(_public(found))
    return loaded, found


def _words(value: object) -> list[str]:
    return [str(each) for each in value] if isinstance(value, list | tuple) else [str(value)]


def _public(found: Iterable[diagnostics.Diagnostic]) -> tuple[Diagnostic, ...]:
    def public(each: diagnostics.Diagnostic) -> Diagnostic:
        keys: dict[str, Any] = reporting.as_json(each)
        return Diagnostic(**keys, _shown=reporting.as_text(each))

    return tuple(map(public, found))
