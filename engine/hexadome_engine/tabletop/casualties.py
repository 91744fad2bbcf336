"""Tracks each unit's models and wounds, and refuses losses and gains that are impossible."""

from collections.abc import Mapping, Sequence

from hexadome_engine.missions.events import Hit, Unit
from hexadome_engine.missions.roster import Roster
from hexadome_engine.model.faults import Fault, Place
from hexadome_engine.tabletop.name_matching import counted, resolve_name


def impossible(place: Place, message: str, help: str) -> Fault:
    return Fault("impossible-event", place, message, help)


class Casualties:
    """The caller must add to the roster the units that `split` and `merge` return."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._models = {unit.name: [unit.health] * unit.models for unit in roster.units.values()}
        """Each model's wounds left, the fewest first. Units that split or merge are removed."""
        self._full = {unit.name: unit.models for unit in roster.units.values()}

    def named(self, written: str, place: Place) -> str:
        """Resolves a unit's name. It may be destroyed, but must not have split or merged."""
        name = resolve_name(written, self._roster.units, "unit", place)
        if name not in self._models:
            parts = " and ".join(f"`{part}`" for part in sorted(self._roster.parts(name)))
            message = f"`{name}` has split or merged, and is now {parts}."
            raise impossible(place, message, "Use the new name.")
        return name

    def living(self, written: str, place: Place) -> str:
        name = self.named(written, place)
        if not self._models[name]:
            help = f"Check the name. If it came back, add `{{returns: {name}}}` before this."
            raise impossible(place, f"`{name}` has already been destroyed.", help)
        return name

    def models_of_side(self, side: int) -> int:
        return sum(len(left) for n, left in self._models.items() if self._roster.side(n) == side)

    def has_units(self, seat: int) -> bool:
        return any(left and self._roster.units[n].seat == seat for n, left in self._models.items())

    def wound(self, name: str, wounds: int, seat: int | None, place: Place) -> Hit:
        models, left = self._models[name], sum(self._models[name])
        if wounds > left:
            message = f"`{name}` has only {counted(left, 'wound')} left, not {wounds}."
            help = f"Count only the wounds that it really loses, or write `destroys: {name}`."
            raise impossible(place, message, help)
        before, due = len(models), wounds
        while models and models[0] <= due:
            due -= models.pop(0)
        if due:
            models[0] -= due
        return Hit(seat, name, wounds, before - len(models), not models)

    def wounds_of(self, name: str, models: int | None, place: Place) -> int:
        """The wounds left to its `models` weakest models, or to the whole unit."""
        left = self._models[name]
        if models and models > len(left):
            message = f"`{name}` has only {counted(len(left), 'model')} left, not {models}."
            raise impossible(place, message, f"Write {len(left)} or less.")
        return sum(left[:models])

    def flee(self, name: str, models: int | None, place: Place) -> Hit:
        hit = self.wound(name, self.wounds_of(name, models, place), None, place)
        return hit._replace(damage=0, fled=True)

    def heal(self, name: str, wounds: int, place: Place) -> None:
        models, health = self._models[name], self._roster.units[name].health
        if wounds > (lost := health * len(models) - sum(models)):
            message = f"What is left of `{name}` has lost {counted(lost, 'wound')}, not {wounds}."
            help = "Count only those that it really regains. For slain models, write `returns`."
            raise impossible(place, message, help)
        for index, left in enumerate(models):
            models[index] = min(health, left + wounds)
            wounds -= models[index] - left
        models.sort()

    def bring_back(self, name: str, models: int, wounds: int | None, place: Place) -> None:
        health, lost = self._roster.units[name].health, self._full[name] - len(self._models[name])
        if models > lost:
            message = f"`{name}` has lost {counted(lost, 'model')}, so {models} can't return."
            raise impossible(place, message, "A unit can't grow beyond the size it started with.")
        if wounds and wounds > health:
            message = f"A model of `{name}` has {counted(health, 'wound')} at most."
            raise impossible(place._replace(field="wounds"), message, f"Write {health} or less.")
        self._models[name] = sorted([*self._models[name], *[wounds or health] * models])

    def split(self, name: str, parts: Mapping[str, int], place: Place) -> list[Unit]:
        """The first part has the wounded models, the warlord, and room for those that return."""
        models, whole = self._models[name], self._roster.units[name]
        if len(parts) < 2 or min(parts.values()) < 1 or sum(parts.values()) != len(models):
            message = f"`{name}` has {counted(len(models), 'model')} to share among its parts."
            raise impossible(place, message, "List two or more parts, whose models add up to that.")
        units: list[Unit] = []
        lost = self._full[name] - len(self._models.pop(name))
        for part, size in parts.items():
            self._models[part], models = models[:size], models[size:]
            self._full[part], lost = size + lost, 0
            captain = whole.captain and not units
            units.append(whole._replace(name=part, captain=captain, made_of=(name,)))
        return units

    def merge(self, names: Sequence[str], into: str, place: Place) -> Unit:
        units = [self._roster.units[name] for name in names]
        if len(set(names)) < max(2, len(names)):
            message = "A merge takes two or more different units."
            raise impossible(place, message, "List each once, as `merges: [one, other]`.")
        if len({(unit.seat, unit.health, unit.traits) for unit in units}) > 1:
            message = "Only one player's units with the same wounds and traits can merge."
            raise impossible(place, message, "Leave units that only fight side by side apart.")
        self._models[into] = sorted(left for name in names for left in self._models.pop(name))
        self._full[into] = sum(self._full[name] for name in names)
        # Parts of one unit that join again are no larger than it was.
        origins = (self._roster.units[n] for name in names for n in self._roster.origins(name))
        listed = {unit for unit in origins if not unit.made_of}
        return units[0]._replace(
            name=into,
            captain=any(unit.captain for unit in units),
            models=sum(unit.models for unit in listed),
            power=sum(unit.power for unit in listed),
            made_of=tuple(names),
        )
