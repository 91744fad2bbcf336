"""Whom a selector comes to stand for, when a step or a passive uses it."""

from collections.abc import Callable, Sequence

from hexadome_engine.context import Context
from hexadome_engine.language.selectors import Group, Selector
from hexadome_engine.queries import ALLOWED
from hexadome_engine.questions import PASS
from hexadome_engine.table import Piece
from hexadome_engine.values import UNLIMITED

_BE_TARGETED = ALLOWED["be-targeted"]
_NOT_AIMED_AT = ("self", "chosen", "each")
"""The last two were judged when they were selected."""


def calls_for_choice(selector: Selector) -> bool:
    return isinstance(selector, Group) and selector.all is None


def candidates(selector: Selector, context: Context) -> Sequence[Piece]:
    """Whom a selector could stand for, without asking anyone."""
    if isinstance(selector, str):
        pieces, singles_out = context.named(selector), selector not in _NOT_AIMED_AT
    else:
        pieces, singles_out = selector.members(context), selector.all is None
    if singles_out and _BE_TARGETED in context.game.standing.in_force():
        return [piece for piece in pieces if can_be_targeted(context, piece)]
    return pieces


def can_be_targeted(context: Context, piece: Piece) -> bool:
    return context.game.allowed(piece, "be-targeted", context.agent)


def includes(selector: Selector, context: Context, piece: Piece | None) -> bool:
    if piece is None:
        return False
    if isinstance(selector, str):
        return piece in context.named(selector)
    return selector.includes(context, piece)


def pick(selector: Selector, context: Context, suits: Callable[[Piece], bool]) -> list[Piece]:
    """Whom a selector stands for among those that suit, asking the player if it has to."""
    suitable = [piece for piece in candidates(selector, context) if suits(piece)]
    if isinstance(selector, str) or selector.all:
        return suitable
    picked: list[Piece] = []
    while suitable and len(picked) < (1 if selector.one else selector.up_to or UNLIMITED):
        options: dict[str, Piece | None] = {} if selector.one else {PASS: None}
        options |= {context.game.label(piece): piece for piece in suitable}
        if (piece := context.ask("piece", options)) is None:
            break
        picked.append(piece)
        suitable.remove(piece)
    return picked
