"""Checks a pack by playing seeded games with its items."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

from hexadome_builder.checks.played.loops import ENDLESS_PLAY, loop_in
from hexadome_builder.checks.played.schedule import Schedule
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.process_pool import ProcessPool, cores
from hexadome_builder.common.progress import progress_bar
from hexadome_builder.packs import LoadedPack
from hexadome_builder.simulation.games.game_diagnostics import fault_diagnostic, unfired_note
from hexadome_builder.simulation.games.game_requests import Request
from hexadome_builder.simulation.games.matches import Fault, Match, bots_for
from hexadome_builder.simulation.games.parallel import GAMES_PER_PROCESS, outcomes_of
from hexadome_engine.common.errors import SetupError


class GameChecks(NamedTuple):
    diagnostics: list[Diagnostic]
    games: int


def game_checks(
    pack: LoadedPack,
    games: int | None = None,
    seed: int = 0,
    rules: str | None = None,
    jobs: int | None = None,
    replays: Path | None = None,
    shown: frozenset[str] = frozenset(),
) -> GameChecks:
    """Plays `games` games, or as many as the pack's size calls for, and stops at the first fault.

    `rules` names the only edition to play. The findings never depend on `jobs`. A loop is saved
    in `replays`, if it is given.
    `shown` has the ids of what is known to take effect, from the rule examples.
    """
    if games == 0 or pack.broken:
        return GameChecks([], 0)
    schedule = Schedule(pack, seed, rules)
    if not schedule.is_playable:
        return GameChecks([], 0)
    schedule.coverage.add_shown(shown)
    planned = games or schedule.usual_games()
    jobs = min(jobs or cores(), ceil(planned / GAMES_PER_PROCESS))
    played = 0
    with ProcessPool(jobs if jobs > 1 else 0) as pool, progress_bar("Playing test games") as show:
        for requests in schedule.waves(planned, most=games or 2 * planned):
            matches, refusal = _matches(requests, pack)
            total = played + len(matches)
            outcomes = outcomes_of(pack.library, matches, pool)
            for request, match, outcome in zip(requests, matches, outcomes, strict=False):
                played += 1
                show(played, total)
                if not isinstance(fault := outcome.ending, Fault):
                    error = None
                elif replays and fault.code == ENDLESS_PLAY.name:
                    error = loop_in(pack, match, partial(bots_for, match), replays)
                else:
                    error = _error(fault, request, pack)
                if error:
                    return GameChecks([error], played)
                schedule.coverage.add(outcome)
            if refusal:
                return GameChecks([_error(refusal, requests[len(matches)], pack)], played)
    notes = [unfired_note(source, played, pack) for source in schedule.coverage.unfired()]
    return GameChecks(notes, played)


def _matches(requests: Sequence[Request], pack: LoadedPack) -> tuple[list[Match], Fault | None]:
    """The matches up to the first for which no teams can be made, and the reason for that."""
    matches = []
    for request in requests:
        try:
            matches.append(request.match(pack.library))
        except SetupError as error:
            return matches, Fault("cannot-set-up", str(error))
    return matches, None


def _error(fault: Fault, request: Request, pack: LoadedPack) -> Diagnostic:
    command = request.command([pack], pack.library)
    scenario, edition = request.scenario, request.edition
    return fault_diagnostic(fault, scenario, edition, [pack], pack.library, command)
