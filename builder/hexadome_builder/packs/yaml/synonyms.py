"""Words that a player reaches for, and ours for the same thing. They give hints, never meanings."""

from collections.abc import Container

from hexadome_builder.packs.yaml.spellings import word

_EVERYDAY = {
    "health": ("hp", "life", "wounds", "hit points"),
    "speed": ("move", "movement"),
    "displace": ("move", "pull"),
    "perform": ("attack",),
    "do": ("effect", "effects", "text", "rules"),
    "on-success": ("effect", "effects"),
    "unscripted": ("text", "rules"),
    "skills": ("abilities",),
    "art": ("image", "picture", "portrait"),
    "tactics": ("cards",),
    "who": ("target",),
    "self": ("me", "myself", "you"),
    "my-activation": ("my turn", "your turn", "any time"),
    "block": ("shield",),
    "success": ("hit",),
}


def our_word_for(text: str, choices: Container[str]) -> str | None:
    fitting = (ours for ours, theirs in _EVERYDAY.items() if word(text[:100], theirs))
    return next((ours for ours in fitting if ours in choices), None)
