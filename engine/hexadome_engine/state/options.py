"""The options that a question can offer, one class for each kind of choice.

Replays and rule examples store an option's label, so a label must never change. Code tells options
apart by their class and value; it uses a label only as a name, and never takes one apart.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Final, Generic, TypeVar

from hexadome_engine.common.values import Symbol, short_id
from hexadome_engine.effects.abilities import Action, Switch
from hexadome_engine.effects.steps import Step
from hexadome_engine.geometry.hexes import Grid
from hexadome_engine.model.components import Die
from hexadome_engine.model.missions import Stratagem
from hexadome_engine.state.dice import Rolled, Roller
from hexadome_engine.state.pieces import Activation, Card, Piece, Seat, Token

if TYPE_CHECKING:
    from hexadome_engine.state.active_effects import Offer
    from hexadome_engine.state.context import Proposal

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Name = TypeVar("Name", bound=str)


class Option(Generic[T_co]):
    def __init__(self, value: T_co, label: str) -> None:
        self.value = value
        """What `Game.ask` returns if this option is chosen."""
        self.label = label

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.label}>"


Ahead = Callable[[], Sequence[Option[object]]]


class Pass(Option[None]):
    """Declines, or ends an activation."""


class Walk(Option[Activation]):
    """Spends movement points. The next question asks where to."""

    LABEL: Final = "walk"

    def __init__(self, activation: Activation) -> None:
        super().__init__(activation, Walk.LABEL)


class Redraw(Option[bool]):
    """Swaps the opening hand for another."""


PASS: Final = Pass(None, "pass")
REDRAW: Final = Redraw(True, "redraw")


class UseAction(Option[Action]):
    def __init__(self, action: Action, key_is_taken: bool = False) -> None:
        super().__init__(action, action.id if key_is_taken else action.key)


class UseTrigger(Option["Offer"]):
    """Plays a tactic or uses a skill. `copy` numbers those that have the same name."""

    def __init__(self, offer: Offer, copy: int = 1) -> None:
        label = f"play {offer.name}" if offer.card else f"use {offer.name}"
        super().__init__(offer, label if copy == 1 else f"{label} ({copy})")


class UseStratagem(Option[Stratagem]):
    def __init__(self, stratagem: Stratagem) -> None:
        super().__init__(stratagem, f"use {short_id(stratagem.id)}")


class BuySwitch(Option[tuple[Roller, Switch]]):
    def __init__(self, roller: Roller, switch: Switch) -> None:
        name = short_id(switch.id.removeprefix(f"{roller.piece.item.id}."))
        super().__init__((roller, switch), f"buy {name}")


class SpendCriticals(Option[int]):
    def __init__(self, count: int) -> None:
        super().__init__(count, f"{count} critical")


class ApplyEffect(Option["Proposal"]):
    def __init__(self, proposal: Proposal) -> None:
        super().__init__(proposal, "apply")


class PickBranch(Option[Step]):
    def __init__(self, number: int, step: Step) -> None:
        super().__init__(step, str(number))


class PickAmount(Option[int]):
    def __init__(self, amount: int) -> None:
        super().__init__(amount, str(amount))


class PickHex(Option[int]):
    """Its value is the hex's index in the grid."""

    def __init__(self, index: int, grid: Grid) -> None:
        super().__init__(index, grid.labels[index])
        self.coord = grid.coords[index]


class PickPiece(Option[Piece]):
    """Obstacles and minions are alike, so their labels say where they stand."""

    def __init__(self, piece: Piece, grid: Grid) -> None:
        at = "" if piece.kind == "character" or piece.hex is None else f"@{grid.labels[piece.hex]}"
        super().__init__(piece, piece.name + at)


class PickNext(PickPiece):
    """The one of a whole group that goes next."""


class PickCard(Option[Card]):
    def __init__(self, card: Card) -> None:
        super().__init__(card, short_id(card.tactic.id))


class PickToken(Option[Token]):
    def __init__(self, token: Token) -> None:
        super().__init__(token, short_id(token.state.id) + (" blue" if token.blue else ""))


class PickDie(Option[Rolled]):
    def __init__(self, die: Rolled) -> None:
        super().__init__(die, die.label())


class PickFace(Option[tuple[Symbol, ...]]):
    def __init__(self, die: Die, face: tuple[Symbol, ...]) -> None:
        super().__init__(face, Rolled(die, list(face)).label())


class PickItem(Option[Name]):
    """An item of the library, by id: a character, tactic, objective or unrolled die."""

    def __init__(self, id: Name, short_id_is_taken: bool = False) -> None:
        super().__init__(id, id if short_id_is_taken else short_id(id))


class PickName(Option[Name]):
    """A zone, a symbol or an ability's key. The question's topic says which."""

    def __init__(self, name: Name) -> None:
        super().__init__(name, name)


class PickSeat(Option[Seat]):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat, f"seat {seat.index + 1}")


class PickFirstSide(Option[int]):
    def __init__(self, side: int, chooser: Seat, ahead: Ahead | None = None) -> None:
        super().__init__(side, "me" if side == chooser.side else "rival")
        self.ahead = ahead
        """Lists what the chooser could then play or buy, so that a person is asked only once."""


class SwapSlots(Option[tuple[int, int]]):
    """Two places in a running order, counted from 0."""

    def __init__(self, first: int, second: int) -> None:
        super().__init__((first, second), f"{first + 1} {second + 1}")


class Nominate(Option[tuple[str, str]]):
    """Names a character for a secondary objective, with the trait that it is named for, if any."""

    def __init__(self, name: str, trait: str = "") -> None:
        super().__init__((name, trait), f"{name} {short_id(trait)}" if trait else name)


def distinct(options: Iterable[Option[T]]) -> tuple[Option[T], ...]:
    """Options that share a label, such as two dice that show the same face, are one choice."""
    return tuple({option.label: option for option in options}.values())


def trigger_options(offers: Iterable[Offer]) -> list[UseTrigger]:
    options: dict[str, UseTrigger] = {}
    for offer in offers:
        option, copy = UseTrigger(offer), 1
        while option.label in options:
            copy += 1
            option = UseTrigger(offer, copy)
        options[option.label] = option
    return list(options.values())


def item_options(ids: Sequence[str]) -> list[PickItem[str]]:
    short = [short_id(id) for id in ids]
    return [PickItem(id, short.count(short_id(id)) > 1) for id in ids]


@lru_cache(maxsize=16)
def hex_options(grid: Grid) -> list[PickHex]:
    """One for each hex, by index. A walk offers dozens, so they are made only once."""
    return [PickHex(index, grid) for index in grid.hexes]
