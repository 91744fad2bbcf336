"""What a roller is about to roll, and rolling it."""

from collections.abc import Iterable, Sequence

from hexadome_engine.common.values import SYMBOLS
from hexadome_engine.effects.abilities import Action
from hexadome_engine.rules.vision import has_cover
from hexadome_engine.state.dice import Rolled, Roller, symbols_in, within_limit
from hexadome_engine.state.game import Game
from hexadome_engine.state.queries import POOL


def action_of(game: Game, roller: Roller) -> Action | None:
    """The action that a roller is rolling for, if it is its own."""
    own = game.performance and roller.kind in ("attack", "action")
    return game.performance.action if game.performance and own else None


def pool_of(game: Game, roller: Roller) -> list[str]:
    """The pool as it stands, before the limit for each colour."""
    pool: list[str] = []
    if roller.piece.kind == "obstacle":
        return pool
    if roller.only is not None:
        pool += roller.only
    else:
        circumstances = (roller.target, action_of(game, roller), roller.kind)
        base, extra = game.answer(POOL, roller.piece, (roller.printed, ()), *circumstances)
        pool += base if roller.replacement is None else roller.replacement
        extra += game.edition.cover if _in_cover(game, roller) else ()
        if extra and game.allowed(roller.piece, "gain-dice", *circumstances):
            pool += extra
    pool += roller.added
    for entry in roller.dropped:
        if entry in pool:
            pool.remove(entry)
    return pool


def throw(game: Game, pool: Iterable[str]) -> list[Rolled]:
    entries = within_limit(pool, game.edition.dice_per_colour)
    dice = [game.library.dice[entry] for entry in entries if entry not in SYMBOLS]
    rolled = [Rolled(die, list(game.chance.face(die))) for die in dice]
    if fixed := symbols_in(entries):
        rolled.append(Rolled(None, fixed))
    return rolled


def describe(dice: Sequence[Rolled]) -> str:
    return ", ".join(die.label() for die in dice)


def _in_cover(game: Game, roller: Roller) -> bool:
    if roller.kind not in ("attack", "defense") or roller.target is None:
        return False
    attack = game.performance.action if game.performance and roller.kind == "defense" else None
    return has_cover(game, roller.piece, roller.target, attack)
