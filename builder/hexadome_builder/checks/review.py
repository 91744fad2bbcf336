"""Every check of one pack, each stage only once the ones that it rests on have passed."""

from dataclasses import dataclass, field

from hexadome_builder.checks import static_checks
from hexadome_builder.checks.examples import example_checks
from hexadome_builder.checks.games import game_checks
from hexadome_builder.checks.translations import translation_checks
from hexadome_builder.diagnostics import Diagnostic, has_errors
from hexadome_builder.loading import LoadedPack
from hexadome_builder.printing import print_checks
from hexadome_builder.wording import languages
from hexadome_engine.content.examples import Example


@dataclass
class Review:
    diagnostics: list[Diagnostic] = field(default_factory=list)
    summary: str = "not played or laid out, because of errors"
    games: int = 0
    examples: int = 0


def review(
    pack: LoadedPack, rules: str | None = None, games: int | None = None, seed: int = 0
) -> Review:
    result = Review(static_checks(pack))
    borrowed = [found for each in pack.requirements for found in static_checks(each)]
    result.diagnostics += [found for found in borrowed if found.severity == "error"]
    if pack.broken or has_errors(result.diagnostics):
        return result
    result.diagnostics += translation_checks(pack)
    result.diagnostics += example_checks(pack)
    played = game_checks(pack, games=games, seed=seed, rules=rules)
    result.diagnostics += played.diagnostics
    result.diagnostics += print_checks(pack, languages(pack))
    result.games = played.games
    result.examples = sum(isinstance(item, Example) for item in pack.items)
    items = len(pack.items) - result.examples
    result.summary = f"{items} items, {result.examples} rule examples, {result.games} games played"
    return result
