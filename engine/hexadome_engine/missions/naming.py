"""Whether the units that a player has named for a secondary are allowed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from hexadome_engine.common.values import short_id
from hexadome_engine.missions.positions import matching

if TYPE_CHECKING:
    from hexadome_engine.missions.roster import Roster
    from hexadome_engine.model.objectives import Objective


class NamingFault(NamedTuple):
    message: str
    help: str
    takes_nobody: bool = False
    """Whether the only fix is to name no unit at all."""


def naming_fault(
    roster: Roster, seat: int, objective: Objective, named: Sequence[str]
) -> NamingFault | None:
    """Naming fewer than is allowed is none, as it harms only the player."""
    naming, title = objective.names, f"`{short_id(objective.id)}`"
    if naming is None:
        message = f"Nobody is named for {title}."
        return NamingFault(message, "Write `[]`.", takes_nobody=True) if named else None
    allowed = [
        name
        for name in roster.nameable(seat, naming)
        if not (naming.traits and roster.units[name].traits.isdisjoint(naming.traits))
    ]
    choices = f"Pick among these: {', '.join(allowed)}." if allowed else "Nobody fits: write `[]`."
    if strangers := [name for name in named if name not in allowed]:
        message = f"`{strangers[0]}` can't be named for {title}."
        return NamingFault(message, choices, takes_nobody=not allowed)
    if allowed and not named:
        return NamingFault(f"Somebody has to be named for {title}.", choices)
    if len(set(named)) < len(named) or len(named) > naming.count:
        return NamingFault(f"{title} takes {naming.count} at most, all different.", "Remove one.")
    options = {n: [t for t in naming.traits if t in roster.units[n].traits] for n in named}
    if naming.traits and len(matching(options)) < len(named):
        message = f"Each one named for {title} needs a different trait, and these have too few."
        return NamingFault(message, "Replace or remove one of those that share a trait.")
    return None
