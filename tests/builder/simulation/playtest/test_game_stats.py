"""What is read off a game's ledger, against what is seen by watching the table."""

from collections import Counter

import pytest

from builder.simulation.playtest.world import fan_pack, loaded
from hexadome_builder.simulation.playtest.game_stats import stats_of
from hexadome_builder.simulation.playtest.offer_recorder import play_recorded
from hexadome_builder.simulation.playtest.options import Options
from hexadome_builder.simulation.playtest.plans import plan_for
from hexadome_builder.simulation.playtest.tallies import TESTED, UNDERDOG
from hexadome_engine import bots
from hexadome_engine.rules import scoring

FOX = "fan/fox"


class Table:
    """Counts Fox's deeds from the state of the game and the answers given."""

    def __init__(self):
        self.counts, self.stood = Counter(), Counter()
        self.chances = {name: set() for name in ("bite", "use lick", "buy bite.switches-1")}
        self.taken = {name: set() for name in self.chances}
        self.activation = self.underdog = None
        self.was_fragged = False

    def at_rest(self, game):
        self.underdog = game.underdog if self.underdog is None else self.underdog
        if self.activation and game.activation is not self.activation:
            piece = self.activation.piece
            self.stood.update([game.grid.labels[piece.hex]] if piece.hex is not None else [])
        self.activation = game.activation
        is_fragged = fox_in(game).where == "infirmary"
        self.counts["fragged"] += is_fragged and not self.was_fragged
        self.was_fragged = is_fragged

    def asked(self, game, question, answer):
        for name in self.chances.keys() & set(question.labels):
            occasion = game.roll if name.startswith("buy") else game.activation
            self.chances[name].add(occasion)
            self.taken[name] |= {occasion} if answer == name else set()
        self.counts["bites"] += answer == "bite"

    def scored(self, game, seat, points):
        fox = fox_in(game)
        if points and fox.side == seat.side and fox.hex in game.zone_hexes("scoring"):
            self.counts["round", game.round] = 1


def fox_in(game):
    return next(piece for piece in game.characters if piece.item.id == FOX)


@pytest.fixture
def games(world, monkeypatch):
    trial = plan_for(loaded(fan_pack()), Options(bot="rowdy")).trials[0]
    (arm,), tables = trial.arms, []
    choose, award = bots.RowdyBot.choose, scoring.award

    def noted_choice(bot, question, look):
        answer = choose(bot, question, look)
        tables[-1].asked(look.game, question, answer.label)
        return answer

    def noted_award(game, seat, points, *rest, **more):
        tables[-1].scored(game, seat, points)
        award(game, seat, points, *rest, **more)

    monkeypatch.setattr(bots.RowdyBot, "choose", noted_choice)
    monkeypatch.setattr(scoring, "award", noted_award)
    played = []
    for index in range(24):
        tables.append(Table())
        match = arm.lineup.pair(arm.library, 0, index)[index % 2]
        game, result, offers = play_recorded(arm.library, match, tables[-1].at_rest)
        everyone = {*trial.watched, *arm.lineup.roster}
        played.append(
            (game, result, tables[-1], stats_of(game, result, offers, everyone, index % 2))
        )
    return played


def test_the_facts_agree_with_the_table(games):
    seen = Counter()
    for game, result, table, (scores, counts) in games:
        side, scenario = fox_in(game).side, game.scenario.id
        halves = {side: 2, None: 1}.get(result.winner, 0)
        assert scores[TESTED] == scores[FOX, "overall"] == halves
        assert scores[UNDERDOG] == (halves if table.underdog == side else 2 - halves)
        for other in (piece for piece in game.characters if piece.item.id != FOX):
            assert (
                scores[FOX, "partner" if other.side == side else "opponent", other.item.id]
                == halves
            )
        assert counts[FOX, "points"] == game.sides[side].points
        assert counts[FOX, "points_against"] == game.sides[1 - side].points
        assert counts[FOX, "fragged"] == table.counts["fragged"]
        assert counts[FOX, "survival"] == (table.counts["fragged"] == 0)
        assert counts[FOX, "scoring_rounds"] == sum(table.counts["round", n] for n in range(4))
        assert {key[2]: n for key, n in counts.items() if key[1] == "stood"} == table.stood
        assert sum(n for key, n in counts.items() if key[1] == "fell") == sum(result.frags)
        assert counts[scenario, "rounds", str(game.round)] == 1

        # Here all damage and every frag comes from an enemy's roll.
        for own in game.sides:
            ours, theirs = (
                [p.item.id for p in game.characters if (p.side == own.index) == wanted]
                for wanted in (True, False)
            )
            assert sum(counts[id, "frags"] for id in ours) == own.frags
            dealt = sum(counts[id, "damage_dealt"] for id in ours)
            assert dealt == sum(counts[id, "damage_taken"] for id in theirs)
            assert dealt >= sum(p.damage for p in game.characters if p.item.id in theirs)

        for label, chances in table.chances.items():
            ability = f"{FOX}.{label.split()[-1]}"
            assert counts[FOX, "available", ability] == len(chances)
            assert counts[FOX, "used", ability] == len(table.taken[label])
            seen[label] += len(table.taken[label])
        assert counts[FOX, "uses", f"{FOX}.bite"] == table.counts["bites"]
        was_played = any(card.tactic.id == "fan/dash" for card in game.seats[side].discards)
        assert counts["", "used", "fan/dash"] == was_played <= counts["", "available", "fan/dash"]
        assert counts["fan/dash", "in-deck"] == 1
        seen.update({key: counts[FOX, key] for key in ("fragged", "frags", "scoring_rounds")})
        seen["dash"] += was_played
    assert all(seen.values()), seen
