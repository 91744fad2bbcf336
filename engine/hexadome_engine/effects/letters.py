"""Gives letters to the numbers and pieces of an ability, so that no two go by one name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, product

from hexadome_engine.effects.phrases import Phrase, listing, phrases_in, rewritten, say

NUMBER = "amount-that-much"
"""The key of a number that the ability names."""
_GROUP = "group"
_PIECE_NAMES = ("that", "each", "chosen", "chosen-any")


def number_of(referent: object) -> Phrase:
    return say(NUMBER).tagged("many", "that-much").meant_by(referent)


def lettered(paragraphs: Sequence[Phrase]) -> list[Phrase]:
    """The paragraphs of one ability. Numbers are X, Y and Z, and pieces A, B and C if need be."""
    phrases = [each for paragraph in paragraphs for each in phrases_in(paragraph)]
    if all(each.referent is None for each in phrases):
        return list(paragraphs)
    numbers = dict.fromkeys(each.referent for each in phrases if each.key == NUMBER)
    letters = dict(zip(numbers, _letters("XYZWVU"), strict=False))
    labels = dict(zip(_confusable(phrases), _letters("ABCDEF"), strict=False))

    def settled(phrase: Phrase) -> Phrase:
        referent = phrase.referent
        if phrase.key == NUMBER and letters[referent] != "X":
            phrase = replace(phrase, key="text", args={"body": letters[referent]})
        elif phrase.key == _GROUP and referent in labels:
            label = say("bracketed", body=labels[referent])
            phrase = phrase.given(details=listing("details", (label, phrase.args.get("details"))))
            phrase = replace(phrase, tags=phrase.tags - {"short"})
        elif phrase.key in _PIECE_NAMES and referent in labels:
            key = "labelled-any" if phrase.key == "chosen-any" else "labelled"
            phrase = replace(phrase.given(label=labels[referent]), key=key)
        return phrase.meant_by(None)

    return [rewritten(paragraph, settled, outside=()) for paragraph in paragraphs]


def _confusable(phrases: Sequence[Phrase]) -> Iterator[object]:
    """The pieces for which "that enemy" or "the chosen enemy" could be taken to mean another."""
    groups = [each for each in phrases if each.key == _GROUP]
    for group in groups:
        names = [p for p in phrases if p.key in _PIECE_NAMES and p.referent is group.referent]
        if group.referent is None or not names:
            continue
        others = (each for each in groups if each.referent is not group.referent)
        singled_out = (each for each in others if each.referent or "every" not in each.tags)
        nouns = _nouns(names[0])
        if any("noun-pieces" in nouns or nouns & _nouns(each) for each in singled_out):
            yield group.referent


def _nouns(phrase: Phrase) -> set[str]:
    head = phrase.args.get("head", phrase)
    return {each.key for each in phrases_in(head) if each.key.startswith("noun-")}


def _letters(alphabet: str) -> Iterator[str]:
    return ("".join(word) for length in count(1) for word in product(alphabet, repeat=length))
