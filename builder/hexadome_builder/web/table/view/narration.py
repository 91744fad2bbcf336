"""A game's log in the reader's language, with dice as faces and names in their sides' colours."""

from collections.abc import Sequence
from functools import cached_property

from hexadome_builder.simulation.replays.display_names import Names
from hexadome_builder.simulation.replays.sentences import sentence
from hexadome_builder.web.table.view.frames import FilmedGame, Json, key_of
from hexadome_builder.web.table.view.words import Inset, Speaker
from hexadome_engine.common.values import SYMBOLS, short_id
from hexadome_engine.effects.abilities import Switch
from hexadome_engine.state.ledger import Entry
from hexadome_engine.state.pieces import Piece

_RANKS = {
    **dict.fromkeys(("round", "end"), "round"),
    **dict.fromkeys(("action", "disengaging"), "deed"),
    "activation": "activation",
    "rolled": "dice",
}
_KIND_OF_WHAT = {
    "drafted": "characters",
    "resource": "resources",
    **dict.fromkeys(("imposed", "turned", "cleared", "damage"), "states"),
}


class Narrator:
    def __init__(self, game: FilmedGame, speaker: Speaker) -> None:
        self._game, self._speaker = game, speaker

    @cached_property
    def _team_names(self) -> list[str]:
        """For each seat, its team's own name, or else its side's colour."""
        speaker, (home, away) = self._speaker, self._game.setup.sides
        is_mirror = home[0].id == away[0].id
        return [
            speaker.text(speaker.library.teams[team.id].name)
            if team.id in speaker.library.teams and not is_mirror
            else speaker.plain(f"side-{side}")
            for side, teams in enumerate(self._game.setup.sides)
            for team in teams
        ]

    @cached_property
    def seat_names(self) -> list[str]:
        names = self._team_names
        return [
            f"{name} {names[:index].count(name) + 1}" if names.count(name) > 1 else name
            for index, name in enumerate(names)
        ]

    def side_name(self, side: int) -> str:
        return self._team_names[self._game.sides[side].leader.index]

    def seat(self, index: int) -> Inset:
        return Inset({"name": self.seat_names[index], "side": self._game.seats[index].side})

    def side(self, index: int) -> Inset:
        return Inset({"name": self.side_name(index), "side": index})

    def piece(self, piece: Piece) -> Inset:
        name = self._speaker.text((piece.profile or piece.item).name)
        return Inset({"name": name, "side": piece.side, "item": key_of(piece.item)})

    def lines(self, entries: Sequence[Entry]) -> list[Json]:
        """A walk says all that the common action which paid for it would."""
        kinds, common = [entry.kind for entry in entries], self._game.edition.common_actions
        untold = set[int]()
        for at in reversed(range(len(entries) - 2)):
            is_walked = kinds[at + 2] == "walked" or at + 2 in untold
            is_bought = kinds[at : at + 2] == ["action", "movement-points"]
            if is_walked and is_bought and entries[at].what in common:
                untold |= {at, at + 1}
        return [self._line(entry) for at, entry in enumerate(entries) if at not in untold]

    def _line(self, entry: Entry) -> Json:
        key, game = f"log-{entry.kind}", self._game
        if self._speaker.knows(key):
            runs = self._speaker.say(key, **self._arguments(entry))
        else:
            runs = [sentence(entry, self._english)]
        side = None if entry.seat is None else game.seats[entry.seat].side
        line = {"runs": runs, "side": side, "rank": _RANKS.get(entry.kind)}
        if entry.kind == "tactic" and (card := game.library.tactics.get(entry.what or "")):
            line["card"] = key_of(card)
        return line

    @cached_property
    def _english(self) -> Names:
        return Names(self._game)

    def _named(self, name: str | None) -> Inset | None:
        piece = next((each for each in self._game.cast if each.name == name), None)
        return self.piece(piece) if piece else Inset({"name": name}) if name else None

    def _arguments(self, entry: Entry) -> Json:
        game, speaker, what = self._game, self._speaker, entry.what or ""
        source = speaker.catalogue.get(what)
        part = source.part if source else None
        item = game.library.of_kind(_KIND_OF_WHAT.get(entry.kind, "dice")).get(what)
        symbols = part.spend if isinstance(part, Switch) else what.replace(",", " ").split()
        seat = None if entry.seat is None else game.seats[entry.seat]
        return {
            "seat": seat and self.seat(seat.index),
            "side": seat and self.side(seat.side),
            "piece": self._named(entry.piece),
            "other": self._named(entry.other) if entry.other != entry.piece else None,
            "what": speaker.item(item) if item else speaker.source(what),
            "text": short_id(what) or None,
            "numbers": ", ".join(word for word in what.split() if word.isdigit()) or None,
            "zone": speaker.zone(what) if "zone" in entry.kind or entry.kind == "burnt" else None,
            "dice": speaker.dice(what) or None,
            "symbols": tuple(Inset({"icon": each}) for each in symbols if each in SYMBOLS),
            "amount": abs(entry.amount),
            "loses": entry.amount < 0,
            "at": entry.at and Inset({"hex": entry.at}),
            "attack": getattr(part, "is_attack", False),
            "scenario": what == game.scenario.id,
        }
