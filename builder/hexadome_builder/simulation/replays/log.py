"""A game's ledger as a story to read: who plays, the rounds and turns, and the score."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from hexadome_builder.common.english import counted
from hexadome_builder.simulation.replays.display_names import Names, Paint, unpainted
from hexadome_builder.simulation.replays.mission_scores import breakdown
from hexadome_builder.simulation.replays.sentences import sentence
from hexadome_engine.model.cards import Team
from hexadome_engine.state.game import Game
from hexadome_engine.state.ledger import Entry

WIDTH = 72
_LINES_OF_A_LOOP = 40

_OPENS_A_DEED = ("action", "disengaging")
_STANDS_ALONE = ("walked", "entered")
_ENDS_A_ROUND = ("round-ends", "burnt", "underdog", "end")
_UNTOLD = ("revealed", "round-ends")
_BEFORE_THE_REVEAL = ("turn-starts", "initiative-revealed")


def log_of(
    game: Game, endless: bool = False, paint: Paint = unpainted, until: int | None = None
) -> list[str]:
    """`endless` cuts the last stretch short, as it only repeats itself."""
    names = Names(game, paint)
    ledger = whole = game.ledger[:until]
    if endless:
        starts = (i for i, entry in enumerate(ledger) if entry.kind in ("activation", "round"))
        ledger = ledger[: max(starts, default=0) + _LINES_OF_A_LOOP]
    lines = [*_introduction(game, names), *_Narrator(names).lines(ledger)]
    return [*lines, "      ... and so on."] if len(ledger) < len(whole) else lines


def _introduction(game: Game, names: Names) -> Iterator[str]:
    scenario = names.of_kind("scenarios", game.scenario.id)
    yield f"{scenario}, {names.of_kind('editions', game.edition.id)}, seed {game.setup.seed}"
    teams = [team for side in game.setup.sides for team in side]
    for seat, team in enumerate(teams):
        if team.characters:
            yield from ("", names.seat(seat), *_roster(team, names))


def _roster(team: Team, names: Names) -> Iterator[str]:
    for character, tactics in team.characters.items():
        chosen = ", ".join(names.of_kind("tactics", tactic) for tactic in tactics)
        yield f"  {names.of_kind('characters', character)}{f': {chosen}' if chosen else ''}"
    usual = names.game.edition.standard_tactics
    if others := [tactic for tactic in team.standard_tactics or () if tactic not in usual]:
        yield f"  Among the standard tactics: {', '.join(map(names.of, others))}"


class _Narrator:
    """The ledger is flat, so this keeps track of where in the game each entry falls."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._turn = 0
        self._turn_is_told = False
        self._round_is_over = True
        self._active: str | None = None
        self._in_deed = False

    def lines(self, ledger: Sequence[Entry]) -> Iterator[str]:
        yield from ("", _rule("Set-up"))
        for index, entry in enumerate(ledger):
            following = ledger[index + 1 : index + 2]
            if entry.kind == "round":
                yield from self._start_round(entry, ledger[:index])
                continue
            starts_turn = entry.kind == "revealed" or self._moment_of(entry) in _BEFORE_THE_REVEAL
            if starts_turn and not self._turn_is_told:
                yield from self._start_turn(ledger[index:])
            if not self._round_is_over and self._ends_round(entry):
                self._round_is_over, self._active = True, None
                yield from ("", f"End of round {entry.round}")
                if not any(e.kind == "points" and e.round == entry.round for e in ledger):
                    yield "  Nobody scores."
            if entry.kind == "end":
                score = self._score(ledger[:index])
                yield from ("", _rule("Final score"), score, sentence(entry, self._names))
                yield from breakdown(self._names.game.scorer, self._names)
            elif entry.kind not in _UNTOLD and not _is_superseded(entry, following):
                yield "  " * self._depth(entry) + sentence(entry, self._names)

    def _start_round(self, entry: Entry, past: Sequence[Entry]) -> Iterator[str]:
        if entry.round > 1:
            yield f"  Score: {self._score(past)}"
        self._turn, self._turn_is_told, self._round_is_over, self._active = 0, False, False, None
        yield from ("", _rule(sentence(entry, self._names)))

    def _start_turn(self, ahead: Sequence[Entry]) -> Iterator[str]:
        self._turn, self._turn_is_told, self._active = self._turn + 1, True, None
        before = takewhile(lambda entry: entry.kind not in ("activation", "skipped"), ahead)
        cards = [sentence(entry, self._names) for entry in before if entry.kind == "revealed"]
        yield from ("", f"Turn {self._turn}: {', '.join(cards)}")

    def _ends_round(self, entry: Entry) -> bool:
        scored = entry.kind == "points" and entry.what == self._names.game.scenario.id
        return scored or entry.kind in _ENDS_A_ROUND or self._moment_of(entry) == "objectives-start"

    def _moment_of(self, entry: Entry) -> str | None:
        source = entry.kind in ("skill", "tactic") and self._names.catalogue.get(entry.what)
        return getattr(source.part, "event", None) if source else None

    def _depth(self, entry: Entry) -> int:
        """An activation, what is done in it, and what comes of that."""
        if entry.kind in ("activation", "skipped"):
            self._active, self._turn_is_told, self._in_deed = entry.piece, False, False
            return 1
        if entry.kind == "turn-ends":
            self._active = None
        if self._active is None:
            return 1
        if entry.kind in _OPENS_A_DEED or self._moment_of(entry) == "activation":
            self._in_deed = True
            return 2
        wears_off = entry.kind in ("turned", "cleared") and entry.piece == self._active
        if entry.kind in _STANDS_ALONE or wears_off:
            self._in_deed = False
        return 3 if self._in_deed else 2

    def _score(self, past: Sequence[Entry]) -> str:
        scores = []
        for side in self._names.game.sides:
            own = [entry for entry in past if entry.seat in [seat.index for seat in side.seats]]
            points = counted(sum(entry.amount for entry in own if entry.kind == "points"), "point")
            frags = counted(sum(entry.kind == "frag" for entry in own), "frag")
            scores.append(f"{self._names.side(side.index)} {points}, {frags}")
        return "; ".join(scores)


def _is_superseded(entry: Entry, following: Sequence[Entry]) -> bool:
    """Of several steps of one displacement, only the last is worth a line."""
    return entry.kind == "displaced" and any(
        after._replace(at=entry.at) == entry for after in following
    )


def _rule(title: str) -> str:
    return f"== {title} ".ljust(WIDTH, "=")
