"""A few of a playtest's games, played again and cut into the frames of a replay."""

from contextlib import suppress
from itertools import islice, zip_longest
from typing import NamedTuple

from hexadome_builder.common import defaults
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.simulation.games.catalogue import name_of
from hexadome_builder.simulation.games.matches import Match, bots_for, fault_of
from hexadome_builder.simulation.playtest.results import Results
from hexadome_builder.simulation.playtest.tallies import TESTED, GameNumber, Key
from hexadome_builder.web.table.view.artwork import common_art, item_art
from hexadome_builder.web.table.view.film import frames_of, items_in, setting_of
from hexadome_builder.web.table.view.frames import FilmedGame, Json
from hexadome_builder.web.table.view.words import Speaker, page_words
from hexadome_engine.model.cards import Character
from hexadome_engine.model.library import Library
from hexadome_engine.model.scenarios import Scenario
from hexadome_engine.sequence.rounds import play

_MOST_GAMES = 6
_MOST_FRAMES = 1000
"""A game that never ends would otherwise fill the page."""
_RESULTS = {2: "wins", 0: "loses", 1: "draws"}


class SampleGame(NamedTuple):
    title: str
    library: Library
    match: Match


def sample_games(results: Results) -> list[SampleGame]:
    """The first game to go wrong, then each subject's first win, then its first loss."""

    def sample(title: str, trial: int, game: GameNumber) -> SampleGame:
        arm, seed = results.main(trial)[0], results.plan.trials[trial].seed
        match = arm.lineup.pair(arm.library, seed, game.pair)[game.leg]
        where = name_of(arm.library.scenarios[match.scenario])
        return SampleGame(terminal_safe(f"{title}: {where}"), arm.library, match)

    faults = (
        sample("A game that went wrong", trial, game)
        for trial in range(len(results.tallies))
        for game, _ in results.main(trial)[1].faults.values()
    )
    by_subject = []
    for item, trial in results.plan.subjects:
        key: Key = (item.id, "underdog")
        who = "The Underdog"
        if isinstance(item, Character):
            key, who = (item.id, "overall"), name_of(item)
        elif not isinstance(item, Scenario):
            key, who = TESTED, f"The side with {name_of(item)}"
        examples = results.main(trial)[1].examples
        found = [(verb, examples[key, r]) for r, verb in _RESULTS.items() if (key, r) in examples]
        by_subject.append([sample(f"{who} {verb}", trial, game) for verb, game in found[:2]])
    rest = [each for row in zip_longest(*by_subject) for each in row if each]
    return [*islice(faults, 1), *rest][:_MOST_GAMES]


def replay_of(sample: SampleGame) -> Json | None:
    """As the table's view reads it."""
    match, speaker = sample.match, Speaker(sample.library, defaults.LANGUAGE)
    game, stop = FilmedGame(match.setup(sample.library), bots_for(match)), ""
    try:
        play(game)
    # As in `check`, whatever a stranger's cards do to the engine is a finding about them.
    except Exception as error:
        stop = speaker.plain("game-stops", why=fault_of(error, game.ledger).detail)
        with suppress(Exception):
            game.cut()
    if not (frames := frames_of(game, speaker, end=_MOST_FRAMES)):
        return None
    frames[-1]["lines"] += [{"runs": [stop], "side": None, "rank": "round"}] if stop else []
    items = items_in(frames, sample.library)
    return {
        "title": sample.title,
        "setting": setting_of(game, speaker),
        "frames": frames,
        "words": page_words(speaker.language),
        **common_art(speaker),
        "items": {key: item_art(item, speaker, None) for key, item in items.items()},
    }
