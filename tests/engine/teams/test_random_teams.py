from dataclasses import replace

import pytest

from hexadome_builder.packs import load_packs
from hexadome_engine.common.errors import SetupError
from hexadome_engine.rules.decks import deck_of
from hexadome_engine.teams.legality import team_faults
from hexadome_engine.teams.random_teams import Rotation, draft_pool, fitting, random_teams


@pytest.fixture(scope="module")
def library():
    return load_packs().library


@pytest.fixture(scope="module")
def edition(library):
    return library.editions["core/revised"]


def cards_of(pack, library):
    cards = (*library.characters.values(), *library.tactics.values())
    return [card for card in cards if card.id.startswith(f"{pack}/")]


def ids_in(team, edition, library):
    return {*team.characters, *(tactic.id for tactic in deck_of(team, edition, library))}


def test_teams_are_legal_and_hold_what_is_featured(library, edition):
    rotation = Rotation(0)
    for seed in range(40):
        featured = rotation.pick(cards_of("core", library), edition)
        teams = random_teams(library, edition, seed, featured)
        for team in teams:
            assert len(team.characters) == 4
            assert len({tactic.id for tactic in deck_of(team, edition, library)}) == 18
            assert list(team_faults(team, edition, library)) == []
        for card in featured:
            holders = sum(card.id in ids_in(team, edition, library) for team in teams)
            assert holders >= featured.count(card)


def test_a_seed_gives_its_own_teams_whatever_the_librarys_order(library, edition):
    def lineup(library, seed):
        return [list(team.characters.items()) for team in random_teams(library, edition, seed)]

    backwards = replace(
        library,
        characters=dict(reversed(library.characters.items())),
        tactics=dict(reversed(library.tactics.items())),
    )
    assert lineup(library, 1) == lineup(backwards, 1) != lineup(library, 2)


def test_a_few_games_feature_a_whole_pack_with_and_without_mirrors(library, edition):
    cards, rotation = cards_of("soldiers-of-fortune", library), Rotation(0)
    games = [rotation.pick(cards, edition) for _ in range(3)]
    assert {card for featured in games for card in featured} == set(cards)
    first, second = random_teams(library, edition, 0, games[0])
    assert first.characters.keys() & second.characters.keys()
    assert len(set(games[2])) == len(games[2])


def test_a_fans_standard_tactic_takes_the_place_of_one_that_is_not_featured(library, edition):
    dodge = library.tactics["core/dodge"]
    feint = replace(dodge, id="fan/feint")
    library = replace(library, tactics={**library.tactics, feint.id: feint})
    for seed in range(30):
        (team,) = random_teams(library, edition, seed, [feint, dodge], seats=1)
        assert len(set(team.standard_tactics)) == 10
        assert {feint.id, dodge.id} <= set(team.standard_tactics)


def test_a_tactic_brings_the_character_who_plays_it(library, edition):
    pounce = replace(library.tactics["core/dodge"], id="fan/pounce", played_by="core/gata")
    for seed in range(10):
        assert "core/gata" in random_teams(library, edition, seed, [pounce], seats=1)[0].characters


def test_what_does_not_fit_is_left_out_or_refused(library, edition):
    characters = list(library.characters.values())
    assert fitting(characters, edition) == characters[:8]
    assert fitting(characters, edition, spare=2) == characters[:6]
    with pytest.raises(SetupError, match="no room"):
        random_teams(library, edition, 0, characters[:9])


def test_a_draft_pool_fills_the_teams_and_holds_what_is_featured(library, edition):
    pool = draft_pool(library, edition, 0, [library.characters["core/gata"]])
    assert len(set(pool)) == 8
    assert pool[0] == "core/gata"


@pytest.mark.parametrize(
    ("chosen", "fault"),
    [
        (("core/scram", "core/dodge"), "`dodge` is not one of `maximus`'s tactics."),
        (
            ("core/scram", "core/scram"),
            "A deck takes exactly 2 of `maximus`'s tactics, all different.",
        ),
    ],
)
def test_an_illegal_deck_is_explained(library, edition, chosen, fault):
    green = library.teams["core/green"]
    team = replace(green, characters={**green.characters, "core/maximus": chosen})
    assert [found.message for found in team_faults(team, edition, library)] == [fault]
