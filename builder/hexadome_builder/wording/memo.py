"""Remembers, between runs, the wording of tactics, which are most of any pack's cards.

That follows from the tactic, the messages, the dice and the code, which make its keys, and from the
names of the items that it mentions, which are looked up again before it is believed.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from hexadome_builder.common import defaults
from hexadome_builder.common.cache import Cache, digest, digest_of_files
from hexadome_builder.packs import LoadedPack
from hexadome_builder.wording.item_wording import Wording
from hexadome_builder.wording.messages import shipped_messages
from hexadome_builder.wording.rich_text import Break, DieIcon, Icon, Rich, Run, Words
from hexadome_builder.wording.texts import Line, TacticText
from hexadome_engine.common.spec import Part
from hexadome_engine.common.values import Text
from hexadome_engine.effects.phrases import Named
from hexadome_engine.model.cards import Tactic


class RememberingWording(Wording):
    def __init__(self, pack: LoadedPack, language: str, cache: Cache) -> None:
        super().__init__(pack, language)
        self._pack, self._cache = pack, cache
        messages = self._messages, shipped_messages(defaults.LANGUAGE)
        inputs = _code(), pack.manifest.id, language, messages, list(pack.library.dice)
        self._key = digest(json.dumps(inputs).encode())
        self._entries: dict[str, str] = json.loads(cache.get(self._key) or "{}")
        self._has_news = False
        self._mentioned: dict[Named, str] = {}

    def tactic(self, tactic: Tactic) -> TacticText:
        fingerprint = self._pack.fingerprint(tactic)
        if fingerprint and (recalled := self._recall(tactic, fingerprint)):
            return recalled
        self._mentioned = {}
        text = super().tactic(tactic)
        # An ability's name depends on which other cards have one of the same id.
        if fingerprint and all(named.kind != "abilities" for named in self._mentioned):
            lines = [(line.kind, _packed(line.text), _packed(line.price)) for line in text.lines]
            names = [(*named, name) for named, name in self._mentioned.items()]
            entry = fingerprint, names, text.name, _packed(text.timing), lines
            self._entries[tactic.id], self._has_news = json.dumps(entry), True
        return text

    def save(self) -> None:
        """Call it once the cards are worded. It also lets go of what was remembered."""
        if self._has_news:
            self._cache.put(self._key, json.dumps(self._entries).encode())
        self._entries, self._has_news = {}, False

    def _recall(self, tactic: Tactic, fingerprint: str) -> TacticText | None:
        if tactic.id not in self._entries:
            return None
        made_from, names, title, timing, lines = json.loads(self._entries[tactic.id])
        if made_from != fingerprint or any(
            self.text(self._name(None, Named(kind, id))) != name for kind, id, name in names
        ):
            return None
        lines = tuple(Line(kind, _unpacked(text), _unpacked(price)) for kind, text, price in lines)
        return TacticText(title, _unpacked(timing), lines)

    def _name(self, owner: Part | None, named: Named) -> Text:
        name = super()._name(owner, named)
        self._mentioned[named] = self.text(name)
        return name


def _packed(rich: Rich) -> list[tuple[str, str]]:
    return [_packed_run(run) for run in rich]


def _packed_run(run: Run) -> tuple[str, str]:
    if isinstance(run, Words):
        return run.style, run.text
    if isinstance(run, Break):
        return str(run.depth), run.mark
    return ("icon", run.name) if isinstance(run, Icon) else ("die", run.die)


def _unpacked(runs: list[list[str]]) -> Rich:
    return tuple(_unpacked_run(*run) for run in runs)


def _unpacked_run(kind: Any, text: str) -> Run:
    if kind.isdigit():
        return Break(int(kind), text)
    return Icon(text) if kind == "icon" else DieIcon(text) if kind == "die" else Words(text, kind)


@cache
def _code() -> str:
    """A tactic's fingerprint covers the engine's."""
    return digest_of_files(Path(__file__).parent.glob("*.py"))
