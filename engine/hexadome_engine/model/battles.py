"""Tabletop missions, which are printed and scored from a report. The engine doesn't play them."""

from collections.abc import Mapping

from hexadome_engine.common.spec import about, part
from hexadome_engine.common.values import FormatId, Text
from hexadome_engine.effects.validation import Clause, Scope
from hexadome_engine.model.items import Item
from hexadome_engine.model.missions import Mission
from hexadome_engine.model.objectives import scope_of_form
from hexadome_engine.model.table_rules import TableRule


@part
class Battle(Item, Clause):
    """A mission for a tabletop wargame."""

    flavor: Text | None = about("A line of colour with no effect on play.", default=None)
    format: FormatId = about("Its format, which has `form: tabletop`.")
    width: int = about("The table's long edge, in inches.", minimum=12, maximum=240)
    depth: int = about("Its short edge.", minimum=12, maximum=240)
    zone_depth: int = about("How far the deployment zones reach from the long edges.", minimum=1)
    rounds: int = about("The game ends after this round.", minimum=1, maximum=20)
    mission: Mission = about("Its markers, objectives and deployment.")
    rules: Mapping[str, TableRule] = about("Special rules, each under an id.", default_factory=dict)

    def scope_for(self, field: str, scope: Scope) -> Scope:
        return scope_of_form("tabletop")
