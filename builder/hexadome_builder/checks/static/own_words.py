"""Keeps `says` from printing one card while the steps play another."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from hexadome_builder.checks.base.codes import Code
from hexadome_builder.checks.base.complexity_limits import can_be_worded
from hexadome_builder.checks.base.pack_index import PackIndex
from hexadome_builder.checks.static.effects import SENSELESS_EFFECT
from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import Diagnostic
from hexadome_builder.common.english import joined
from hexadome_builder.common.shell import shell_command
from hexadome_builder.packs import LoadedPack
from hexadome_builder.packs.schema.fingerprint import as_written, fingerprint
from hexadome_builder.simulation.games.mechanics import values_in
from hexadome_builder.wording import Wording, known_languages
from hexadome_builder.wording.own_words import Comparison, comparisons, with_own_words
from hexadome_builder.wording.phrase_renderer import MessageError
from hexadome_builder.wording.rich_text import Words, plain
from hexadome_builder.wording.texts import Line
from hexadome_engine.common.names import name_key
from hexadome_engine.common.values import short_id
from hexadome_engine.effects.abilities import Worded
from hexadome_engine.effects.triggers import Trigger
from hexadome_engine.model.items import Item

UNCONFIRMED_WORDS = Code(
    "unconfirmed-words",
    ("error",),
    """An ability's own words have not been compared with its steps since those last changed.

    `says` prints in place of the generated text, so it could promise what the card no longer
    does. Read the two texts, mend the words in every language, and run `hexadome confirm`. That
    writes a code for the steps into `confirmed`; you can also paste the line that the error gives.
    """,
    """
    == tactics/regroup.yaml
    name: Regroup
    when: my-activation
    do: [draw: {tactics: 2}]
    says: Catch your breath, and draw two tactics.
    <|confirmed: tknjjpqk>
    """,
)
WORDS_DIFFER = Code(
    "words-differ",
    ("warning",),
    """An ability's own words lack a number, a state or a switch that its steps have.

    Or they have a number that the steps don't. A number can be in figures or, up to ten, in
    words. Each language is read by itself.
    """,
    """
    == tactics/regroup.yaml
    name: Regroup
    when: my-activation
    do: [draw: {tactics: 2}]
    says: Catch your breath, and draw <a tactic|two tactics>.
    confirmed: tknjjpqk
    """,
)

_FIGURE = re.compile(r"(?<![^\W\d])(?<!\d)\d{1,9}(?!\w)")
_RANGE_START = re.compile(r"(?<!\d)[01]–(?=\d)")
_LIST_MARK = re.compile(r"^\d+[.)] ")


def own_words_checks(index: PackIndex, item: Item) -> Iterator[Diagnostic]:
    pack, parts = index.pack, with_own_words(item)
    by_part = compared(index, item) if parts else None
    for part in parts if by_part is not None else ():
        assert by_part is not None
        span, both = pack.locate(part, "says"), by_part.get(part)
        if both and both[0].generated and (part.has_steps or not isinstance(part, Trigger)):
            if not is_confirmed(pack, part):
                yield _unconfirmed(pack, item, both)
            yield from differences(pack, both)
        elif both or not part.has_steps:
            message = "There are no steps for these words to stand for, so no game would play them."
            yield SENSELESS_EFFECT.at(span, message, "Add the steps, or write `unscripted`.")
        else:
            message = "These words would never print: this is part of a longer text."
            help = "Move them into the `says` of the ability around it."
            yield SENSELESS_EFFECT.at(span, message, help)


def compared(index: PackIndex, item: Item) -> dict[Worded, list[Comparison]] | None:
    """Each `says` that prints, in each of its languages. None if the item can't be worded."""
    pack, by_part = index.pack, dict[Worded, list[Comparison]]()
    parts, known = with_own_words(item), known_languages(pack)
    if not can_be_worded(index, item):
        return None
    written = {
        part: {code if code in known else defaults.LANGUAGE for code in part.says.by_language}
        for part in parts
        if part.says
    }
    try:
        for language in (code for code in known if any(code in each for each in written.values())):
            for each in comparisons(item, pack, language):
                if language in written[each.part]:
                    by_part.setdefault(each.part, []).append(each)
    except (KeyError, MessageError):
        return None  # It names an item that failed to load, which has been reported.
    return by_part


def is_confirmed(pack: LoadedPack, part: Worded) -> bool:
    return (part.confirmed or "").strip().lower() == fingerprint(pack.places[part])


def side_by_side(both: list[Comparison]) -> Iterator[str]:
    for each in both:
        language = f" ({each.language})" if both[1:] else ""
        for label, text in zip(("Your words", "The steps"), each.texts, strict=True):
            start = f"{label}{language}:".ljust(12 + len(language))
            yield from (start + text.replace("\n", "\n" + " " * len(start))).split("\n")


def _unconfirmed(pack: LoadedPack, item: Item, both: list[Comparison]) -> Diagnostic:
    part = both[0].part
    problem = (
        "The steps have changed since these words were confirmed."
        if part.confirmed
        else "These words have not been confirmed against the steps."
    )
    home, span = pack.locate(item), pack.locate(part, "says")
    command = shell_command("hexadome", "confirm", home.file)
    place = "in place of the old one" if part.confirmed else "below `says`, with its indent"
    if span.file != home.file:
        span, place = pack.locate(part), "into this ability"
    return UNCONFIRMED_WORDS.at(
        span if span.file == home.file else pack.locate(part, "says"),
        "\n".join((problem, *side_by_side(both))),
        f"Once they agree, run `{command}`\n"
        f"or paste this line {place}: `confirmed: {fingerprint(pack.places[part])}`",
    )


def differences(pack: LoadedPack, both: list[Comparison]) -> Iterator[Diagnostic]:
    for each in both:
        assert each.part.says
        is_marked = each.language in each.part.says.by_language
        # A plain string may be in any language.
        languages = [each.language] if is_marked else known_languages(pack)
        lacking, surplus = min(
            (_gaps(pack, each, language) for language in languages), key=lambda gaps: len(gaps[0])
        )
        faults = [f"lack {joined(lacking)}"] if lacking else []
        faults += [f"have {joined(surplus)}, which the steps don't"] if surplus else []
        if faults:
            yield WORDS_DIFFER.at(
                pack.locate(each.part, "says", each.language if is_marked else None),
                "\n".join((f"These words {', and '.join(faults)}.", *side_by_side([each]))),
                "Mend the words or the steps. If they do mean the same, accept this warning.",
            )


def _gaps(pack: LoadedPack, each: Comparison, language: str) -> tuple[list[str], list[str]]:
    """What the words lack, and the numbers in them that nothing accounts for."""
    wording, values = Wording(pack, language), list(values_in(as_written(pack.places[each.part])))
    words = " ".join(_LIST_MARK.sub("", plain(line.text)) for line in each.own)
    named = {run.text for line in each.generated for run in line.text if isinstance(run, Words)}
    lacking = []
    for state in pack.library.states.values():
        name = wording.text(state.name)
        if short_id(state.id) in values and state.name.in_language(each.language) in named:
            if not any(
                _stem(spelling) in name_key(words) for spelling in (name, short_id(state.id))
            ):
                lacking.append(f"the state {name}")
            words = re.sub(re.escape(name).replace("−", "[−-]"), " ", words, flags=re.IGNORECASE)
    prices = _prices(each.generated) - _prices(each.own)
    lacking += [f"a line that starts `{price}:`" for price in prices]

    steps = " ".join(_plain_words(each.generated))
    # "One" is as often an article, so only its figure asks for it.
    wanted = _figures(_RANGE_START.sub("", steps)) | _spelt(steps, Wording(pack, each.language)) - {
        1
    }
    offered = _figures(words) | _spelt(words, wording)
    icons = Counter(
        run for line in each.generated for run in line.text if not isinstance(run, Words)
    )
    known = {1, *wanted, *values, *icons.values(), *_figures(each.texts[1] + " " + each.heading)}
    surplus = [f"the number {number}" for number in sorted(offered) if number not in known]
    return [*(f"the number {number}" for number in sorted(wanted - offered)), *lacking], surplus


def _plain_words(lines: Iterable[Line]) -> Iterator[str]:
    """Without names, such as 8-Ball, and without the numbers of a list's entries."""
    runs = (run for line in lines for run in line.text)
    return (run.text for run in runs if isinstance(run, Words) and run.style == "plain")


def _figures(text: str) -> set[int]:
    return set(map(int, _FIGURE.findall(text)))


def _spelt(text: str, wording: Wording) -> set[int]:
    found = set(re.findall(r"\w+", text.casefold()))
    spellings = enumerate(wording.label("number-words").split(","), 1)
    return {number for number, words in spellings if found.intersection(words.split())}


def _stem(name: str) -> str:
    """Leaves the ending open, for "Stun" and for a feminine or a plural."""
    key = name_key(name)
    return key[: max(4, len(key) - 3)]


def _prices(lines: Iterable[Line]) -> Counter[str]:
    paid = (line.price for line in lines if line.price)
    return Counter("".join(sorted(plain((symbol,)) for symbol in price)) for price in paid)
