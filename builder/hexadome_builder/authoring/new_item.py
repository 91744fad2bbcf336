"""Adds an item to a draft of a pack: a blank one, or a copy of another."""

from collections.abc import Mapping
from itertools import count

from hexadome_builder.authoring.copies import Copier, Original, require
from hexadome_builder.authoring.drafts import Draft
from hexadome_builder.authoring.editor_help import add_missing_schemas, schema_line
from hexadome_builder.authoring.file_text import from_fields, from_template, has_template
from hexadome_builder.authoring.ids_and_numbers import (
    KINDS_BY_WORD,
    CannotCreate,
    free_numbers,
    id_for,
)
from hexadome_builder.authoring.new_team import team_text
from hexadome_builder.checks.static.card_rules import TACTIC_COUNT
from hexadome_builder.common import defaults
from hexadome_builder.common.diagnostics import Diagnostic, errors_in
from hexadome_builder.packs import LoadError, load_packs
from hexadome_builder.packs.edit.yaml_writer import Plain, inline, scope_of, shortest_in
from hexadome_builder.packs.schema.json_schema import noun
from hexadome_builder.packs.yaml.load_errors import quoted
from hexadome_builder.printing.base import fonts
from hexadome_engine.common.values import short_id
from hexadome_engine.model.cards import Character, Tactic
from hexadome_engine.model.items import Card, Item
from hexadome_engine.model.library import KINDS

_TEAM_PLAY = "team-play"
_OF_TEAM_PLAY = ("mission", "secondary", "stratagem")
_FORMAT = f"{_TEAM_PLAY}/two-against-two"
_DECK = ("deck-1", "deck-2", "deck-3", "deck-4")
_OBJECTS = {"ball-game": "ball", "cart-game": "cart"}
"""The template of the terrain that a scenario comes with."""
_OWNER_LINE = "character: {}  # Whose deck it comes with."
_NO_OWNER_LINE = (
    "# It is a standard tactic, for any deck. To give it to a character, add `character: ID`."
)
_ONE_MORE = {TACTIC_COUNT.name: "It is one more for its character to choose from."}


class NewItem:
    """Fills a draft with the item's file, and with whatever has to come with it."""

    def __init__(
        self, draft: Draft, word: str, name: str, id: str | None, owner: Item | None = None
    ) -> None:
        """`owner` is the character that a tactic is for."""
        self._draft, self._word, self._name, self._owner = draft, word, name, owner
        self._kind = kind = KINDS_BY_WORD[word]
        self._needed = [_TEAM_PLAY] if word in _OF_TEAM_PLAY else []
        self._numbers = free_numbers(draft.pack)
        layout = draft.pack.opened.layout
        self._taken = {*layout.files, *layout.set_aside}
        self.id = checked_id(name, id)
        if (kind, self.id) in self._taken:
            path = layout.files.get((kind, self.id), draft.path_for(kind, self.id))
            raise CannotCreate(
                f"`{draft.folder.shown(path)}` is already there, and was left as it is. Choose"
                f" another name, or keep the name and add `--id {self._free(kind, self.id)}`."
            )
        self._taken.add((kind, self.id))
        self.path = draft.path_for(kind, self.id)

    def blank(self) -> None:
        if not has_template(self._word):
            ids = load_packs().library.of_kind(self._kind)
            raise CannotCreate(
                f"There is no blank {noun(KINDS[self._kind])}. Start from one that exists, as in"
                f" `--from {next(iter(ids), 'ID')}`."
            )
        name = shortest_in(scope_of(self._draft.pack))
        owner = name("characters", self._owner.id) if self._owner else None
        if template := _OBJECTS.get(self._word):
            owner = self._claim("terrain", template)
            self._fill(template, "terrain", owner, None)
        self._fill(self._word, self._kind, self.id, owner)
        if self._exceeds_deck(self._owner.id if self._owner else None):
            self._draft.files[self.path] += f"\naccept: {inline(_ONE_MORE)}\n".encode()
        self._fill_deck(0)
        require(self._draft, self._needed)

    def team(self, characters: str) -> None:
        pack = self._draft.pack
        text = team_text(pack.library, self._name, characters, pack.items)
        self._draft.files[self.path] = f"{schema_line(KINDS['teams'], self.path)}\n{text}".encode()

    def copy(self, original: Original) -> None:
        self._numbers = free_numbers(self._draft.pack, original.pack, *original.pack.requirements)
        # The new id may hide a required pack's, which must then be named in full.
        scope = scope_of(self._draft.pack, [(self._kind, self.id)])
        item, copier = original.item, Copier(self._draft, original.pack, scope, self._claim)
        copier.renamed[self._kind, item.id] = self.id
        if isinstance(item, Tactic) and self._owner:
            name = shortest_in(scope)("characters", self._owner.id)
            copier.renamed["characters", item.character or ""] = name
        fields = {**copier.fields(self._kind, item), "name": self._name}
        if isinstance(item, Tactic):
            fields |= {"character": name} if self._owner else {}
            if self._exceeds_deck(self._owner.id if self._owner else item.character):
                fields["accept"] = fields.get("accept", {}) | _ONE_MORE
        if self._word == "mission":
            fields.setdefault("format", _FORMAT)
        self._write(self._kind, self.id, item, fields)
        deck = original.pack.library.tactics_of(item.id) if isinstance(item, Character) else []
        for tactic in deck[: len(_DECK)]:
            id = self._claim("tactics", f"{self.id}-{short_id(tactic.id)}")
            self._write("tactics", id, tactic, copier.fields("tactics", tactic))
        self._fill_deck(len(deck))
        for kind, id, needed in copier.brought_along:
            self._write(kind, id, needed, copier.fields(kind, needed))
        require(self._draft, [*self._needed, *copier.required])

    def save(self) -> list[Diagnostic]:
        """Saves, and returns the new findings. If any is an error, raises LoadError instead."""
        found = self.check()
        self._draft.save()
        return found

    def check(self) -> list[Diagnostic]:
        """All of `save` but the writing."""
        draft = self._draft
        after = draft.load_with_changes()
        for id, file in draft.shadowed_ids(after):
            raise CannotCreate(
                f"`{file}` names another `{id}`, and would come to mean the new one. Add"
                f" `--id {self._free(self._kind, self.id)}`."
            )
        found = draft.new_findings(after)
        if draft.pack.broken:
            # Mending one fault uncovers others, which are not the new files' doing.
            shown = set(map(draft.folder.shown, draft.files))
            found = [each for each in found if each.span and each.span.file in shown]
        if errors := errors_in(found):
            raise LoadError(*errors)
        add_missing_schemas(draft)
        return found

    def _exceeds_deck(self, character: str | None) -> bool:
        pack = self._draft.pack
        edition = pack.library.editions.get(defaults.RULES)
        if character is None or edition is None or ("characters", character) in pack.files:
            return False
        is_known = character in pack.library.characters
        full = len(pack.library.tactics_of(character)) >= edition.tactics_per_character
        return full or not is_known

    def _fill_deck(self, present: int) -> None:
        for place, template in enumerate(_DECK if self._kind == "characters" else (), start=1):
            if place > present:
                id = self._claim("tactics", f"{self.id}-{place}")
                self._fill(template, "tactics", id, self.id)

    def _fill(self, template: str, kind: str, id: str, owner: str | None) -> None:
        """`owner` is the item that it goes with: a tactic's character, or a scenario's object."""
        values = {
            "id": id,
            "name": inline(self._name),
            "number": inline(next(self._numbers)),
            "owner": inline(owner),
            "character": _OWNER_LINE.format(inline(owner)) if owner else _NO_OWNER_LINE,
        }
        path = self._draft.path_for(kind, id)
        self._draft.files[path] = from_template(template, KINDS[kind], path, values)

    def _write(self, kind: str, id: str, source: Item, fields: Mapping[str, Plain]) -> None:
        number = {"number": next(self._numbers)} if isinstance(source, Card) else {}
        heading = f"This began as a copy of {source.id}. Changing it leaves that one as it is."
        path = self._draft.path_for(kind, id)
        ordered = {"name": fields["name"], **number, **fields}
        self._draft.files[path] = from_fields(ordered, KINDS[kind], path, heading)

    def _claim(self, kind: str, wanted: str) -> str:
        id = self._free(kind, wanted)
        self._taken.add((kind, id))
        return id

    def _free(self, kind: str, wanted: str) -> str:
        known = set(scope_of(self._draft.pack).names(kind))
        ids = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
        return next(id for id in ids if (kind, id) not in self._taken and id not in known)


def checked_id(name: str, id: str | None = None) -> str:
    require_printable(name)
    if not id_for(id or name):
        raise CannotCreate(f"{quoted(id or name)} gives no file name. Add one: `--id my-card`.")
    return id_for(id or name)


def require_printable(name: str) -> None:
    if lacking := fonts.missing_glyphs(name):
        raise CannotCreate(f"{fonts.lack_of(lacking)} Write {quoted(name)} another way.")
