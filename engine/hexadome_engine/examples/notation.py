"""How a script writes dice, pieces and options, and whether a question offers those options."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from hexadome_engine.common.names import Printed, advice, bearing, listed
from hexadome_engine.common.spec import walk
from hexadome_engine.common.values import SYMBOLS, Symbol, short_id
from hexadome_engine.effects.abilities import Ability
from hexadome_engine.model.cards import Character
from hexadome_engine.model.components import Die
from hexadome_engine.model.examples import SIDES, Example, ScriptLine
from hexadome_engine.model.faults import Fault, Place
from hexadome_engine.model.library import Library
from hexadome_engine.state.game import Game
from hexadome_engine.state.options import PASS, PickPiece, Walk
from hexadome_engine.state.pieces import Piece
from hexadome_engine.state.questions import Question, Topic

Face = tuple[Symbol, ...]

END = "end"
VERBS = ("play ", "use ", "buy ")
WORDS = (PASS.label, END, Walk.LABEL, "apply", "redraw", "me", "rival", "seat", "fixed", *SYMBOLS)

_NAME_AND_PLACE = re.compile(r"(?s)(.*?)(@.*|\(\d+\)|)$")
_LETTERS: Mapping[Symbol, str] = dict(zip(SYMBOLS, ("S", "D", "!", "CS", "CD"), strict=True))
_SPELLINGS: Mapping[str, Symbol] = {
    spelling: symbol for symbol in SYMBOLS for spelling in (symbol, _LETTERS[symbol].lower())
}
_SYMBOL = re.compile("|".join(sorted(_SPELLINGS, key=len, reverse=True)) + r"|\S")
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


class ScriptedDie(NamedTuple):
    die: Die
    face: Face


def bad_example(place: Place, message: str, help: str) -> Fault:
    return Fault("bad-example", place, message, help)


def read_face(text: str) -> Face | None:
    """`SD!`, `success block special` or `blank`, with its symbols in their usual order."""
    if text.strip().lower() == "blank":
        return ()
    words = _SYMBOL.findall(text.lower())
    if not words or any(word not in _SPELLINGS for word in words):
        return None
    return _in_order(_SPELLINGS[word] for word in words)


def write_face(face: Iterable[Symbol]) -> str:
    return "".join(_LETTERS[symbol] for symbol in face) or "blank"


def read_throw(text: str, library: Library, place: Place) -> list[ScriptedDie]:
    return [_read_die(entry.strip(), library, place) for entry in text.split(",")]


def normalised(option: str) -> str:
    """One spelling for each option, so that `Red S!` answers `red success special`."""
    words = re.sub(r"\s*,\s*", ",", option.lower()).split()
    face = read_face(" ".join(words[1:]))
    return " ".join(words) if face is None else f"{words[0]} {write_face(face)}"


def resolve_id(library: Library, text: str, options: Container[str] = ()) -> str:
    """`play Take Aim` gives `play take-aim`. If names are shared, one in `options` wins."""
    if normalised(text) in options:
        return normalised(text)
    verb = next((verb for verb in VERBS if text.lower().startswith(verb)), "")
    name, place = _NAME_AND_PLACE.findall(text[len(verb) :])[0]
    printed = _printed_names(library)
    if name.lower() in (*printed, *WORDS) or not any(map(str.isalpha, name)):
        return normalised(text)
    found = [normalised(verb + id + place) for id in bearing(printed, name)]
    found = [one for one in found if one in options] or found
    return found[0] if len(found) == 1 else normalised(text)


@lru_cache(maxsize=1)
def _printed_names(library: Library) -> Printed:
    printed: dict[str, list[str]] = {}
    for item in library.items():
        if not isinstance(item, Example):
            parts = (part for part in walk(item) if isinstance(part, Ability))
            abilities = [(part.key, getattr(part, "name", None)) for part in parts]
            for id, name in ((short_id(item.id), item.name), *abilities):
                printed.setdefault(id, []).extend(name.by_language.values() if name else ())
    return printed


def piece_named(game: Game, name: str, place: Place) -> Piece:
    """A character by its name; a minion or obstacle by `name@q,r`, or by name if it is alone."""
    labels = {PickPiece(piece, game.grid).label: piece for piece in game.pieces}
    label = resolve_id(game.library, name, labels)
    namesakes = [piece for piece in game.pieces if piece.name == label]
    if piece := labels.get(label, namesakes[0] if len(namesakes) == 1 else None):
        return piece
    raise bad_example(place, f"There is no piece `{name}` here.", advice(name, labels))


def player_name(game: Game, seat: int) -> str:
    side = game.sides[game.seats[seat].side]
    return SIDES[side.index] + ("" if side.leader.index == seat else "-partner")


def _in_order(symbols: Iterable[Symbol]) -> Face:
    return tuple(sorted(symbols, key=SYMBOLS.index))


def _read_die(text: str, library: Library, place: Place) -> ScriptedDie:
    name, _, written = text.partition(" ")
    dice = {short_id(key): die for key, die in library.dice.items()}
    die = library.dice.get(name.lower()) or dice.get(name.lower())
    if die is None:
        called = bearing({id: [*one.name.by_language.values()] for id, one in dice.items()}, name)
        die = dice[called[0]] if len(called) == 1 else None
    if die is None:
        raise bad_example(place, f"There is no die `{name}`.", advice(name, dice))
    face = read_face(written)
    for printed in die.faces:
        if _in_order(printed) == face:
            return ScriptedDie(die, printed)
    fault = f"has no face `{written.strip()}`" if written else "needs a face after its name"
    faces = listed(dict.fromkeys(map(write_face, die.faces)))
    raise bad_example(place, f"The {name} die {fault}.", f"Its faces are {faces}.")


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
    first, *rest = normalised(option).split() or [""]
    name = rest[0] if rest and f"{first} " in VERBS else first
    for word in re.split("[.@]", name):
        if not word.isdigit() and word not in _known_words(game):
            help = advice(word, sorted({each for each in _known_words(game) if "/" not in each}))
            raise bad_example(place, f"Nothing here is called `{word}`.", help)


def _known_words(game: Game) -> Iterator[str]:
    """Lazily, as listing every ability is slow."""
    items = list(game.library.items())
    yield from (*WORDS, *game.grid.labels, *game.grid.zones, *(piece.name for piece in game.pieces))
    yield from (id for item in items for id in (item.id, short_id(item.id)))
    # Any item can bring an action or a trigger into play, except a character who isn't there.
    sources = [item for item in items if not isinstance(item, Character)]
    for source in (*(piece.item for piece in game.pieces), *sources):
        abilities = (each for each in walk(source) if isinstance(each, Ability))
        yield from (word for each in abilities for word in short_id(each.id).split("."))
