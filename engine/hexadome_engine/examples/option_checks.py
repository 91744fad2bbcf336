"""Puts a question into words, and checks its options against a script's."""

import re
from collections.abc import Mapping

from hexadome_engine.common.names import advice, listed
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import short_id
from hexadome_engine.effects.abilities import Ability
from hexadome_engine.examples.notation import (
    END,
    VERBS,
    WORDS,
    bad_example,
    normalised,
    player_name,
    resolve_id,
)
from hexadome_engine.model.cards import Character
from hexadome_engine.model.examples import ScriptLine
from hexadome_engine.model.faults import Fault, Place
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PASS
from hexadome_engine.state.questions import Question, Topic

_ASKS: Mapping[Topic, str] = {
    "activation": "what to do next",
    "reaction": "for a skill or tactic",
    "who-starts": "who goes first",
    "effect-order": "which effect goes first",
    "critical-block": "which die a critical block removes",
    "optional": "whether to apply an effect",
    "redraw": "whether to redraw",
    "plan": "for the running order",
    "draft": "to draft a character",
    "nominee": "whom to name",
    "claim": "whether to claim a point",
    "borrow": "whether to borrow the partner's deed",
    "payment": "how many criticals to spend",
}

_HEX = re.compile(r"-?\d+,-?\d+")


def describe(game: Game, question: Question) -> str:
    asks = _ASKS.get(question.topic, f"which {question.topic}")
    about = short_id(question.about)
    if question.topic == "activation" and game.activation:
        about = game.activation.piece.name
    asked = f"The {player_name(game, question.seat)} player is asked {asks}"
    return f"{asked} ({about})" if about else asked


def as_written(question: Question) -> list[str]:
    """The options. A script calls the `pass` that ends an activation `end`."""
    renames = question.topic == "activation" and END not in question.labels
    return [END if renames and option is PASS else option.label for option in question.options]


def is_about(game: Game, line: ScriptLine, question: Question) -> bool:
    """Whether a line that lists options lists the kind of thing that the question offers."""
    written = [resolve_id(game.library, one) for one in _listed_in(line)]
    if any(_HEX.fullmatch(one) for one in written):
        return question.topic == "hex"
    if question.topic in ("piece", "target"):
        return any(one.partition("@")[0] == piece.name for one in written for piece in game.pieces)
    return question.topic != "hex"


def check_menu(game: Game, line: ScriptLine, place: Place, question: Question) -> None:
    actual = [normalised(option) for option in as_written(question)]
    present = {*actual, *(option.partition("@")[0] for option in actual)}
    present |= {option.partition(" ")[2] for option in actual if option.startswith(VERBS)}
    present |= {PASS.label} & set(question.labels)
    meant = {one: resolve_id(game.library, one, present) for one in _listed_in(line)}
    for option in line.not_offered:
        _refuse_typo(game, place, meant[option])
    missing = [one for one in (*line.offered, *line.options) if meant[one] not in present]
    extra = [one for one in line.not_offered if meant[one] in present]
    if line.options:
        wanted = {meant[one] for one in line.options}
        wanted |= {END} if PASS.label in wanted else set()
        extra = [one for one in actual if not wanted & {one, one.partition("@")[0]}]
    if line.not_offered and not extra and not is_about(game, line, question):
        message = f"{describe(game, question)}, and this line is about another kind of choice."
        raise bad_example(place, message, "Move it to just before the choice that it is about.")
    if missing or extra:
        fault = f"lack {listed(missing)}" if missing else f"include {listed(extra)}"
        message = f"{describe(game, question)}, and the options {fault}."
        help = f"They are {listed(as_written(question))}."
        raise Fault("example-outcome", place, message, help)


def _listed_in(line: ScriptLine) -> tuple[str, ...]:
    return line.offered + line.not_offered + line.options


def _refuse_typo(game: Game, place: Place, option: str) -> None:
    """A misspelt option is never on offer, so it would pass and prove nothing."""
    items = list(game.library.items())
    known = {*WORDS, *game.grid.labels, *game.grid.zones, *(piece.name for piece in game.pieces)}
    known |= {id for item in items for id in (item.id, short_id(item.id))}
    # Any item can bring an action or a trigger into play, except a character who isn't there.
    sources = [item for item in items if not isinstance(item, Character)]
    for source in (*sources, *(piece.item for piece in game.pieces)):
        abilities = (each for each in walk(source) if isinstance(each, Ability))
        known |= {word for each in abilities for word in short_id(each.id).split(".")}
    first, *rest = normalised(option).split() or [""]
    name = rest[0] if rest and f"{first} " in VERBS else first
    for word in re.split("[.@]", name):
        if word not in known and not word.isdigit():
            help = advice(word, sorted(each for each in known if "/" not in each))
            raise bad_example(place, f"Nothing here is called `{word}`.", help)
