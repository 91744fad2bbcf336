"""The wording of each kind of item, ready to be laid out."""

from dataclasses import dataclass
from typing import Literal

from hexadome_builder.wording.rich_text import Rich


@dataclass(frozen=True)
class Line:
    """One paragraph of an ability."""

    kind: Literal["switch", "always", "on-success", "text", "unscripted"]
    text: Rich
    price: Rich = ()
    """A switch's symbols."""
    action: "AbilityText | None" = None
    """An attack or action of the ability's own. A card gives it a bar, in place of `text`."""


@dataclass(frozen=True)
class AbilityText:
    id: str
    kind: Literal["attack", "action", "skill", "event"]
    name: str
    lines: tuple[Line, ...]
    cost: str = ""
    dice: Rich = ()
    range: Rich = ()
    """The icon that tells whether it needs sight, and the figures."""
    stand_in: bool = False


@dataclass(frozen=True)
class ProfileText:
    """One side of a character, or a minion."""

    name: str
    switches: tuple[Line, ...]
    abilities: tuple[AbilityText, ...]


@dataclass(frozen=True)
class TacticText:
    """A tactic, an objective or a stratagem."""

    name: str
    timing: Rich
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class StateText:
    name: str
    red: Rich
    blue: Rich
    """Either side is empty when it does nothing."""
    notes: Rich
    """Stacking, and what happens when a token turns."""


@dataclass(frozen=True)
class ScenarioText:
    name: str
    scoring: tuple[tuple[Rich, Rich], ...]
    """The points, and what earns them."""
    zone: Rich
    """Where the scoring zone starts and how it moves; empty if there is none."""
    ending: Rich
    rules: tuple[AbilityText, ...]
