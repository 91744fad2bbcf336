"""Turns what test games find into diagnostics."""

from collections.abc import Sequence

from hexadome_builder.common.diagnostics import Diagnostic, Span
from hexadome_builder.common.english import counted, joined
from hexadome_builder.packs import LoadedPack
from hexadome_builder.simulation.games.catalogue import ON_SUCCESS, Catalogue, Source, name_of
from hexadome_builder.simulation.games.matches import Fault, FaultCode
from hexadome_engine.common.spec import Part
from hexadome_engine.model.components import State
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Edition, Scenario

_REPORT_IT = "The fault is probably hexadome's own, so please report it."
_HELP: dict[FaultCode, str] = {
    "endless-play": "Give it a cost that it can't win back, or a limit: `once-per: activation`.",
    "cannot-set-up": "The scenario, its board and the rules must leave room for two whole teams.",
    "broken-invariant": _REPORT_IT,
    "game-crash": _REPORT_IT,
}


def fault_diagnostic(
    fault: Fault,
    scenario: Scenario,
    edition: Edition,
    packs: Sequence[LoadedPack],
    library: Library,
    command: str | None = None,
) -> Diagnostic:
    """It points at the first thing involved that is in one of `packs`, or else at the pack."""
    catalogue = Catalogue(library)
    sources = list(dict.fromkeys(filter(None, map(catalogue.get, fault.sources))))
    cards = joined([source.described() for source in sources])
    after = f", just after {cards}" if cards else ""
    repeats = "set each other off" if len(sources) > 1 else "can happen again and again"
    game = f"{name_of(scenario)} ({name_of(edition)})"
    message = {
        "endless-play": f"Play never ends: {cards or 'an effect'} {repeats}.",
        "cannot-set-up": f"{game} can't be played. {fault.detail}",
        "broken-invariant": f"A game broke the rules{after}: {fault.detail}.",
        "game-crash": f"A game crashed{after} ({fault.detail}).",
    }[fault.code]
    help = _HELP[fault.code] + (f"\nTo see this game: {command}" if command else "")
    suspects = [(source.item, source.part) for source in sources]
    if fault.code == "cannot-set-up":
        suspects = [(item, item) for item in (scenario, library.boards[scenario.board], edition)]
    return Diagnostic("error", fault.code, message, help, _first_place(suspects, packs))


def unfired_note(source: Source, games: int, pack: LoadedPack) -> Diagnostic:
    what = source.described()
    what = what[0].upper() + what[1:] if what.startswith("the ") else what
    played = counted(games, "test game")
    needs = "its moment, price, range and conditions can be met"
    if isinstance(source.part, State):
        needs = "a card imposes it, and that it changes a thing"
    help = f"It may only be rare. Make sure that {needs}, or show it at work in a rule example."
    field = "on_success" if source.id.endswith(ON_SUCCESS) else None
    span = pack.locate(source.part, field)
    return Diagnostic("note", "never-fired", f"{what} never took effect in {played}.", help, span)


def _first_place(suspects: Sequence[tuple[Part, Part]], packs: Sequence[LoadedPack]) -> Span:
    for item, part in suspects:
        for pack in reversed(packs):
            if item in pack.items:
                return pack.locate(part)
    return packs[-1].opened.span
