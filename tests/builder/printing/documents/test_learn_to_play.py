"""The booklet tells the published tutorial round, and a reader can follow it."""

import re
from itertools import pairwise

import pytest

from builder.printing.documents.reading import printed
from hexadome_builder.common import defaults
from hexadome_builder.printing.base.options import PrintOptions
from hexadome_builder.printing.documents import MAKERS
from hexadome_builder.printing.documents.layout.job import Job
from hexadome_builder.printing.documents.tutorial import diagrams
from hexadome_builder.printing.documents.tutorial.recording import recorded
from hexadome_builder.wording import Wording
from hexadome_engine.geometry.hexes import distance


def test_it_tells_the_round_as_the_published_booklet_has_it(core):
    booklet = printed("learn-to-play.pdf", core)
    text = booklet.text.replace("\N{NO-BREAK SPACE}", " ")
    story = [
        "Opening hand. No!, Field Analysis, Take Aim, Catch Your Breath",
        "Round 1, turn 1",
        "Maximus takes 1 (now 1, of 7 ). 8-Ball takes 1",
        "Orange team plays Take Aim",
        "Maximus takes 3 (now 4",
        "Wild Bill has cover",
        "hEXx3r goes to the infirmary",
        "Parvati has to stay",
        "Maximus removes 1 (now 3",
        "Miyamoto Mushashi takes 4",
        "Parvati receives Dazzled",
        "Orange team takes the Underdog token",
        "Points: 1. Frags: 1. Tactics in hand: 7.",
        "Points: 1. Frags: 1. Tactics in hand: 4.",
    ]
    places = [text.replace(" ", "").index(line.replace(" ", "")) for line in story]
    # The numbered steps of a page come after its other text.
    assert places[1:-3] == sorted(places[1:-3])
    assert len(booklet.pages) <= 12


@pytest.mark.parametrize("language", ["es", "fr"])
def test_it_is_wholly_translated(core, language):
    def html_only(html, *_):
        raise StopIteration(html)

    job = Job(core, Wording(core, language, strict=True), PrintOptions(), html_only)
    with pytest.raises(StopIteration) as page:
        MAKERS["learn-to-play.pdf"](job)
    assert not re.search(
        r" (the|with|rolls) ", re.sub(r"(?s)<style.*?</style>|<.*?>", "", page.value.value)
    )


def test_each_walk_is_drawn_hex_by_hex_and_as_long_as_it_was(core):
    game = recorded(core.library.examples[defaults.TUTORIAL], core.library)
    blocked = core.library.boards[game.scenario.board].blocked
    walks = [(a, b) for a, b in pairwise(game.snapshots) if b.entry.kind == "walked"]
    assert len(walks) == 9
    for before, now in walks:
        route = diagrams._route(game, before.pieces, now)
        assert [distance(a, b) for a, b in pairwise(route)] == [1] * now.entry.amount
        assert not set(route[1:]) & {*blocked, *(each.at for each in before.pieces.values())}


def test_only_the_core_box_has_it(fan):
    assert MAKERS["learn-to-play.pdf"](Job(fan, Wording(fan), PrintOptions())) is None
