"""The figures beside a character."""

import json
from fractions import Fraction

import icepool
import pytest
from click.testing import CliRunner

from builder.web.preview.sample_preview import LUMEN, SAMPLE
from hexadome_builder.cli import main
from hexadome_builder.packs import load_packs
from hexadome_builder.printing.base import maps
from hexadome_builder.web.preview.matchups import Matchups
from hexadome_builder.web.preview.playtests import Playtests
from hexadome_builder.web.preview.published import published, with_published
from hexadome_builder.web.preview.rankings import rankings


def odds(page):
    return page.odds(page.entry.good)


def counted(preview):
    return odds(preview.until(lambda page: not odds(page).left, item="characters/lumen"))


def test_every_published_character_is_a_defender():
    (pack,) = load_packs([SAMPLE]).packs
    matchups = Matchups(lambda: None)
    matchups.close()
    (table,) = matchups.of(pack.library.characters["night-shift/lumen"], pack).tables
    assert {defender.id for defender, _ in table.rows} == set(published().characters)
    assert not any(outcome.is_exact for _, outcome in table.rows)


def test_the_exact_rows_are_what_the_odds_command_says(files, preview, two_defenders):
    (table,) = counted(preview).tables
    outcome = next(outcome for who, outcome in table.rows if who.id == "core/gata")
    arguments = ["lumen.arc-lamp", "gata", "--pack", str(files.pack), "--format", "json"]
    said = json.loads(CliRunner().invoke(main, ["odds", *arguments]).stdout)
    assert outcome.is_exact
    assert outcome.dealt == {int(n): Fraction(p) for n, p in said["to_defender"].items()}
    assert outcome.frag == Fraction(said["frag"]["defender"])
    assert outcome.because == ()

    files.edit(LUMEN, "number:", "flavor: Bright.\nnumber:")
    page = preview.until(lambda page: page.entry.good.item.flavor, item="characters/lumen")
    assert odds(page).left == 0, "words change no odds, so nothing is counted again"

    files.edit(LUMEN, "range: 2-5", "range: 1-5")
    preview.until(
        lambda p: p.entry.good.item.attacks["arc-lamp"].range.low == 1, item="characters/lumen"
    )
    close = next(row for who, row in counted(preview).tables[0].rows if who.id == "core/gata")
    assert [name.in_language("en") for name in close.because] == ["Feline Reflexes"]


def test_numbers_are_ranked_among_the_published(files):
    files.edit(LUMEN, "health: 3", "health: 9")
    files.edit(LUMEN, "[red, orange, yellow]", "[success]")
    files.edit(LUMEN, "agility: [orange, yellow]", "agility: []")
    library = with_published(load_packs([files.pack]).library)
    found = rankings(library.characters["night-shift/lumen"], library)
    by_label = {ranking.measure.label: ranking for ranking in found}
    said = {k: " · ".join(words.format(n=n) for words, n in v.rank) for k, v in by_label.items()}
    speeds = [each.speed for each in published().characters.values()]
    assert said["Health"] == f"Higher than all {len(speeds)}"
    assert (by_label["Health"].is_outside, by_label["Speed"].is_outside) == (True, False)
    lower, same, higher = sum(n < 4 for n in speeds), speeds.count(4), sum(n > 4 for n in speeds)
    assert said["Speed"] == f"{lower} lower · {same} the same · {higher} higher"
    assert by_label["Agility"].value == 0

    def unblocked(pool):
        """One success gets through when the defense shows no block of either kind."""
        faces = [library.dice[one].faces if one in library.dice else [[one]] for one in pool]
        dice = [icepool.Die([int(any("block" in s for s in face)) for face in f]) for f in faces]
        return sum(dice).probability(0)

    chances = [unblocked(each.defense) for each in published().characters.values()]
    assert by_label["Best attack"].value == pytest.approx(sum(chances) / len(chances))


def test_a_playtest_of_the_pack_gives_each_verdict(files, start, quick_bots):
    files.write("scenarios/graveyard.yaml", "extends: core/assault\nname: Graveyard\n")
    preview = start()
    for form, status in (({"games": -1}, 400), ({"games": 0}, 409), ({"item": "x"}, 409)):
        assert preview.post("/playtest", form).status == status
    assert preview.ask("/report").status == 404
    assert preview.post("/playtest", {"games": 4}).status == 200
    html = preview.until(lambda page: not page.running).html()
    assert '<b class="word">unsure</b> <b>Lumen</b> wins' in html
    assert "<b>Graveyard.</b> The side that starts as the Underdog" in html
    assert "4 games. These are bot results." in html


def test_a_tactic_that_shares_its_id_with_a_character_is_what_is_playtested(
    files, start, quick_bots
):
    files.write("tactics/lumen.yaml", "extends: core/dodge\nname: Glimmer\nnumber: Z\n")
    preview = start()
    assert preview.post("/playtest", {"item": "tactics/lumen", "games": 2}).status == 200
    preview.until(lambda page: not page.running)
    summary = preview.live.playtests.latest["tactics/lumen"].result.summary
    assert (summary["characters"], summary["tactics"]["lumen"]["name"]) == ({}, "Glimmer")


def test_team_play_has_its_cards_markers_and_playtests(files, start, quick_bots):
    files.edit("pack.yaml", "[core]", "[core, team-play]")
    files.write("objectives/harvest.yaml", "extends: team-play/reaper\nname: Harvest\nnumber: Z\n")
    files.write("scenarios/trench.yaml", "extends: team-play/front-line\nname: Trench\n")
    preview = start()
    assert list(preview.until(lambda page: True).gallery.pictures["objectives/harvest"]) == [
        "objective"
    ]
    assert preview.pdf(["objectives/harvest:objective"]).status == 200
    assert preview.ask("/map?item=scenarios/trench").body.decode().count(maps.MARKER) >= 4
    assert preview.post("/playtest", {"item": "objectives/harvest", "games": 2}).status == 200
    html = preview.until(lambda page: not page.running, item="objectives/harvest").html()
    assert "<b>Harvest.</b> A side that is given it wins" in html


def test_stopping_a_playtest_keeps_the_last_finished_report(files, start, quick_bots):
    preview = start()
    preview.post("/playtest", {"games": 2})
    preview.until(lambda page: not page.running)
    report = preview.ask("/report").body
    preview.post("/playtest", {"games": 10_000})
    preview.post("/playtest/stop", {})
    html = preview.until(lambda page: not page.running).html()
    assert "last finished report" in html
    assert b"Lumen" in report and preview.ask("/report?finished=1").body == report
    assert Playtests(files.pack, lambda: None).finished("") == report
