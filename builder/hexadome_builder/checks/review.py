"""Runs every check on some packs, in stages. Errors in one stage skip the later ones."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Thread
from typing import NamedTuple, TypeVar

from hexadome_builder.checks.base.acceptances import reason_for, unused_acceptances
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.played.examples import run_examples
from hexadome_builder.checks.played.games import game_checks
from hexadome_builder.checks.played.loops import loop_checks
from hexadome_builder.checks.played.power import power_notes, profiles_in
from hexadome_builder.checks.printed.before_printing import picture_checks
from hexadome_builder.checks.printed.translations import languages_written, translation_checks
from hexadome_builder.checks.static.suite import static_checks, static_findings
from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import Diagnostic, errors_in, has_errors
from hexadome_builder.common.english import counted
from hexadome_builder.packs import Loaded, LoadedPack
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.simulation.power.profile import PowerProfile
from hexadome_engine.model.library import is_example

T = TypeVar("T")


@dataclass(frozen=True)
class ReviewOptions:
    replays: Path
    """The folder for the games that show a loop."""
    printing: PrintOptions
    rules: str | None = None
    """The id of the only edition to play."""
    games: int | None = None
    seed: int = 0


class Accepted(NamedTuple):
    finding: Diagnostic
    reason: str


@dataclass
class PackReview:
    pack: LoadedPack
    diagnostics: list[Diagnostic] = field(default_factory=list)
    accepted: list[Accepted] = field(default_factory=list)
    is_whole: bool = False
    """Whether it was also played and laid out."""
    games: int = 0
    examples: int = 0
    profiles: list[PowerProfile] = field(default_factory=list)

    @property
    def summary(self) -> str:
        if not self.is_whole:
            return "not played or laid out, because of errors"
        counts = [
            (len(self.pack.items) - self.examples, "item"),
            (self.examples, "rule example"),
            (self.games, "test game"),
            (len(self.accepted), "accepted finding"),
        ]
        said = [counted(count, noun) for count, noun in counts if count]
        return ", ".join(said) or "no items"


@dataclass(frozen=True)
class Review:
    packs: list[PackReview]
    diagnostics: list[Diagnostic]
    """From the loader and from every pack, without the accepted ones."""


def review(loaded: Loaded, options: ReviewOptions) -> Review:
    required = dict.fromkeys(each for pack in loaded.packs for each in pack.requirements)
    # In a pack that is only required, only errors matter. Shipped packs have none.
    others = (pack for pack in required if not (pack in loaded.packs or pack.is_shipped))
    errors = {pack: errors_in(static_checks(pack)) for pack in others}
    diagnostics = [*loaded.diagnostics, *(found for each in errors.values() for found in each)]
    reviews: list[PackReview] = []
    for pack in loaded.packs:
        unsound = any(errors.get(each) for each in pack.requirements)
        index = PackIndex(pack)
        found = [*static_findings(index), *picture_checks(pack)]
        errors[pack] = errors_in(found)
        reviews.append(_review_of(index, found, options, stop=unsound or bool(errors[pack])))
        diagnostics += reviews[-1].diagnostics
    return Review(reviews, list(dict.fromkeys(diagnostics)))


def _review_of(
    index: PackIndex, found: list[Diagnostic], options: ReviewOptions, stop: bool
) -> PackReview:
    pack = index.pack
    result = PackReview(pack, is_whole=not (stop or pack.broken))
    if result.is_whole:
        # Imported late: the PDF libraries would slow the start of every other command.
        from hexadome_builder.printing.runs.preflight import print_checks

        found += translation_checks(pack)
        examples = run_examples(pack)
        found += examples.diagnostics
        result.examples = sum(is_example(item) for item in pack.items)
        # Other processes play the games while this one lays out the cards.
        play = partial(_played, index, options, result, examples.fired)
        played = _begun(play, in_background=options.printing.jobs > 1)
        found += print_checks(pack, languages_written(pack), options.printing)
        found += played.result()
        result.profiles = profiles_in(pack)
        found += [note for each in result.profiles for note in power_notes(pack, each)]
    found += unused_acceptances(pack, found, static_only=not result.is_whole or has_errors(found))
    for finding in sorted(dict.fromkeys(found), key=_position):
        if (reason := reason_for(pack, finding)) is None:
            result.diagnostics.append(finding)
        else:
            result.accepted.append(Accepted(finding, reason))
    return result


def _begun(work: Callable[[], T], in_background: bool) -> Future[T]:
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    if in_background:
        # A daemon, so that Ctrl+C doesn't wait for the remaining games.
        Thread(target=run, daemon=True).start()
    else:
        run()
    return future


def _played(
    index: PackIndex,
    options: ReviewOptions,
    result: PackReview,
    shown: frozenset[str],
) -> list[Diagnostic]:
    library = index.library
    edition = library.editions.get(options.rules or defaults.RULES)
    if options.games == 0 or defaults.SCENARIO not in library.scenarios:
        return []
    # Among several packs, `--rules` may name an edition that this one doesn't have.
    if edition is None:
        return []
    if loops := loop_checks(index, edition, options.seed, options.replays):
        return loops
    played = game_checks(
        index.pack,
        options.games,
        options.seed,
        options.rules,
        options.printing.jobs,
        options.replays,
        shown,
    )
    result.games = played.games
    return played.diagnostics


def _position(finding: Diagnostic) -> tuple[bool, str, int, int]:
    """Notes come first, so that what must be mended is still on the screen at the end."""
    span = finding.span
    place = (span.file, span.line, span.column) if span else ("", 0, 0)
    return finding.severity != "note", *place
