"""Actions that the active character has to perform. One that is not legal binds nobody."""

from collections.abc import Mapping, Sequence
from functools import partial

from hexadome_engine.effects.abilities import Action
from hexadome_engine.rules.actions import TargetTest, actions_of, is_legal
from hexadome_engine.state.game import Game
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.queries import OBLIGATIONS, Obligation


def ways_to_meet(game: Game, piece: Piece, obligation: Obligation) -> list[Action]:
    return [
        action
        for action in actions_of(game, piece)
        if action.is_among(obligation.action)
        and (action.is_aimed or obligation.suits is None)
        and is_legal(game, piece, action, False, obligation.suits)
    ]


def is_obliged(game: Game, piece: Piece) -> bool:
    """If so, it can't end its activation."""
    return any(ways_to_meet(game, piece, each) for each in game.answer(OBLIGATIONS, piece, ()))


def only_actions(game: Game, piece: Piece) -> Mapping[Action, TargetTest]:
    """If it can't do anything else first: the actions open to it, and the targets of each."""
    owed: dict[Action, list[Obligation]] = {}
    is_active = game.activation is not None and game.activation.piece is piece
    for obligation in game.answer(OBLIGATIONS, piece, ()) if is_active else ():
        for action in ways_to_meet(game, piece, obligation) if obligation.is_exclusive else ():
            owed.setdefault(action, []).append(obligation)
    return {action: partial(_suits_any, each) for action, each in owed.items()}


def _suits_any(obligations: Sequence[Obligation], target: Piece) -> bool:
    return any(each.suits is None or each.suits(target) for each in obligations)
