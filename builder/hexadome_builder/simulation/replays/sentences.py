"""One sentence for each kind of ledger entry."""

from collections.abc import Callable, Mapping

from hexadome_builder.common.english import counted, pluralized
from hexadome_builder.common.reporting import terminal_safe
from hexadome_builder.simulation.games.catalogue import name_of, price_of
from hexadome_builder.simulation.replays.display_names import Names, symbols
from hexadome_engine.effects.abilities import Switch
from hexadome_engine.missions.events import STONE
from hexadome_engine.model.cards import Character
from hexadome_engine.state.ledger import Entry, Kind


class Event:
    """An entry, with names in place of its ids."""

    def __init__(self, entry: Entry, names: Names) -> None:
        self.entry, self.names = entry, names
        self.seat = names.seat(entry.seat)
        self.side = names.side(names.game.seats[entry.seat or 0].side)
        self.piece = names.piece(entry.piece)
        self.other = names.piece(entry.other)
        self.what = names.of(entry.what)
        self.source = names.catalogue.get(entry.what)
        self.part = self.source.part if self.source else None
        self.switch = self.part if isinstance(self.part, Switch) else None
        self.state = names.of_kind("states", entry.what)
        self.zone = names.zone(entry.what)
        self.dice = names.dice(entry.what)
        # A tactic can roll dice with no character's help.
        self.roller = self.piece if entry.piece else self.seat

    def so_many(self, noun: str, plural: str = "") -> str:
        return counted(abs(self.entry.amount), noun, plural)


def sentence(entry: Entry, names: Names) -> str:
    text = SENTENCES[entry.kind](Event(entry, names))
    # A name such as No! brings its own ending.
    return text[:-1] if text.endswith(("!.", "?.", "..", "….", "!!")) else text


def _action(e: Event) -> str:
    if getattr(e.part, "is_attack", False):
        return f"{e.piece} attacks {e.other} with {e.what}."
    oneself = e.entry.other == e.entry.piece
    target = f" on {'themselves' if oneself else e.other}" if e.entry.other else ""
    return f"{e.piece} uses {e.what}{target}."


def _switch(e: Event) -> str:
    source = e.source
    price = price_of(e.switch) if e.switch else "symbols"
    general = source and isinstance(source.item, Character) and source.name == name_of(source.item)
    which = "a general switch" if general else f"a switch of {e.what}"
    return f"{e.piece} spends {price} on {which}."


def _damage(e: Event) -> str:
    cause = e.state if e.entry.what else e.other if e.entry.other else None
    return f"{e.piece} takes {e.entry.amount} damage{f' from {cause}' if cause else ''}."


def _points_changed(noun: str) -> Callable[[Event], str]:
    return lambda e: f"{e.piece} {'gains' if e.entry.amount > 0 else 'loses'} {e.so_many(noun)}."


def _resource(e: Event) -> str:
    what = e.names.of_kind("resources", e.entry.what)
    return f"{e.piece} {'gains' if e.entry.amount > 0 else 'loses'} {abs(e.entry.amount)} {what}."


def _removed(e: Event) -> str:
    what = e.piece if e.entry.piece else e.what if e.entry.what else "A face-down token"
    return f"{what} is removed from {e.entry.at or 'the board'}."


def _turned_up(e: Event) -> str:
    return f"The token at {e.entry.at} is turned up: {e.what if e.entry.what else 'a decoy'}."


def _flipped(e: Event) -> str:
    return f"{e.piece} flips to the {'other' if e.entry.amount else 'first'} side of the card."


def _reordered(e: Event) -> str:
    whose = e.names.side(e.entry.amount)
    own = e.entry.seat is not None and e.names.game.seats[e.entry.seat].side == e.entry.amount
    order = "their running order" if own else f"the running order of {whose}"
    return f"{e.seat} swaps places {terminal_safe(e.entry.what or '')} in {order}."


def _points(e: Event) -> str:
    game, source = e.names.game, e.entry.what
    if source == STONE:
        return f"{e.side} hold the stone, and score {e.so_many('point')}."
    objective = game.library.objectives.get(source or "")
    if game.format and (source == game.scenario.id or (objective and objective.primary)):
        return f"{e.side} score {e.so_many('point')}{f' with {e.what}' if objective else ''}."
    by_card = "" if source == game.scenario.id else f" with {e.what}"
    return f"{e.seat} scores {e.so_many('point')}{by_card}."


def _threw(e: Event) -> str:
    purposes = {
        "roll-off": "for the pick of zones",
        "layout": "for the layout",
        "steal": "to steal the first turn",
    }
    if e.entry.what == STONE:
        return f"The die for the stone shows {e.entry.amount}."
    return f"{e.seat} rolls {e.entry.amount} {purposes.get(e.entry.what or '', f'for {e.what}')}."


def _command_points(e: Event) -> str:
    if e.entry.amount < 0:
        return f"{e.seat} spends {e.so_many('command point')} on {e.what}."
    return f"{e.seat} gains {e.so_many('command point')}."


def _end(e: Event) -> str:
    if e.entry.seat is None:
        return "The game is a draw."
    game = e.names.game
    on_frags = " on frags" if game.sides[0].points == game.sides[1].points else ""
    return f"{e.side} {'win' if game.format else 'wins'}{on_frags}!"


SENTENCES: Mapping[Kind, Callable[[Event], str]] = {
    "drafted": lambda e: f"{e.seat} drafts {e.names.of_kind('characters', e.entry.what)}.",
    "redrew": lambda e: f"{e.seat} shuffles that hand back for a new one.",
    "captain": lambda e: f"{e.seat} makes {e.piece} captain.",
    "picked": lambda e: f"{e.seat} picks {e.what}.",
    "named": lambda e: f"{e.seat} names {e.piece} for it.",
    "threw": _threw,
    "underdog": lambda e: f"{e.seat} is the Underdog.",
    "deployment-zone": lambda e: f"{e.seat} deploys around {e.zone}.",
    "entered": lambda e: f"{e.piece} enters the arena at {e.entry.at}.",
    "round": lambda e: f"Round {e.entry.amount}",
    "revealed": lambda e: f"{e.piece} at initiative {e.entry.amount}",
    "activation": lambda e: f"{e.piece} activates.",
    "skipped": lambda e: f"{e.piece} is in the infirmary, and sits this turn out.",
    "walked": lambda e: f"{e.piece} moves {e.so_many('hex', 'hexes')} to {e.entry.at}.",
    "disengaging": lambda e: f"{e.piece} tries to break away from {e.other}.",
    "disengaged": lambda e: f"{e.piece} gets free.",
    "held": lambda e: f"{e.other} holds {e.piece} fast.",
    "displaced": lambda e: f"{e.piece} is displaced to {e.entry.at}.",
    "placed": lambda e: f"{e.piece} is placed at {e.entry.at}.",
    "action": _action,
    "redirected": lambda e: f"{e.piece} takes it in place of {e.other}.",
    "rolled": lambda e: f"{e.roller} rolls {e.dice}",
    "rerolled": lambda e: f"{e.roller} rerolls, and gets {e.dice}",
    "die-removed": lambda e: f"{e.piece} loses a die: {e.dice}",
    "symbols-added": lambda e: f"{e.piece} adds [{symbols(e.entry.what)}] to the roll.",
    "symbol-cancelled": lambda e: f"{e.piece} loses [{symbols(e.entry.what)}] from the roll.",
    "switch": _switch,
    "resolved": lambda e: f"{e.piece} has {e.so_many('success', 'successes')} left.",
    "skill": lambda e: f"{e.what} takes effect{f' for {e.piece}' if e.entry.piece else ''}.",
    "tactic": lambda e: f"{e.seat} plays {e.what}.",
    "countered": lambda e: f"{e.seat} cancels {'that switch' if e.switch else e.what}!",
    "damage": _damage,
    "prevented": lambda e: f"{e.piece} is spared {e.entry.amount} damage.",
    "healed": lambda e: f"{e.piece} heals {e.entry.amount} damage.",
    "frag": lambda e: f"{e.piece} goes to the infirmary: a frag for {e.seat}!",
    "removed": _removed,
    "imposed": lambda e: f"{e.piece} receives {e.state}.",
    "turned": lambda e: f"{e.state} turns {'blue' if e.entry.amount else 'red'} on {e.piece}.",
    "cleared": lambda e: f"{e.state} leaves {e.piece}.",
    "flipped": _flipped,
    "action-points": _points_changed("action point"),
    "movement-points": _points_changed("movement point"),
    "resource": _resource,
    "drew": lambda e: f"{e.seat} draws {e.so_many('tactic')}.",
    "discarded": lambda e: f"{e.seat} discards {e.what}.",
    "took": lambda e: f"{e.seat} takes {e.what if e.entry.what else 'a tactic'} into their hand.",
    "set-aside": lambda e: f"{e.seat} sets {e.what} aside, ready to play.",
    "returned": lambda e: f"{e.seat} shuffles {e.so_many('tactic')} back into the deck.",
    "reordered": _reordered,
    "postponed": lambda e: f"{e.seat} sends {e.piece} to the end of the running order.",
    "put": lambda e: f"{e.seat} puts {e.what} at {e.entry.at}.",
    "put-face-down": lambda e: f"{e.seat} puts a token face down at {e.entry.at}.",
    "turned-up": _turned_up,
    "picked-up": lambda e: f"{e.piece} carries {e.what}.",
    "command-points": _command_points,
    "turn-ends": lambda e: f"The turn of {e.side} ends.",
    "round-ends": lambda e: "The markers are counted.",
    "game-ends": lambda e: "That was the last round.",
    "holds": lambda e: f"{e.side} hold {pluralized(e.entry.amount, 'marker')} {e.entry.what}.",
    "points": _points,
    "scoring-zone": lambda e: f"{e.seat} makes {e.zone} the scoring zone.",
    "burnt": lambda e: f"Nobody can pick {e.zone} again: it is burnt.",
    "benched": lambda e: f"{e.piece} leaves the infirmary for the bench.",
    "end": _end,
}
