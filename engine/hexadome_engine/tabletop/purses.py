"""Each player's command points."""

from hexadome_engine.model.reports import Incident
from hexadome_engine.tabletop.faults import Fault, Place, counted
from hexadome_engine.tabletop.lineup import Lineup


class Purses:
    def __init__(self, lineup: Lineup, at_start: int | None) -> None:
        """`at_start` is the format's figure, for a player who gives none."""
        self._lineup = lineup
        given = (player.command_points for player in lineup.players)
        self.left = [(at_start or 0) if points is None else points for points in given]

    def spend(self, seat: int, cost: int, incident: Incident, verb: str) -> None:
        """Pays, and then gives the incident's refunds."""
        if cost > (left := self.left[seat]):
            name = self._lineup.seats[seat]
            message = f"`{name}` has {counted(left, 'command point')} left, and this costs {cost}."
            help = "Check `command-points` and the earlier refunds. Partners can't share theirs."
            raise Fault("command-points", Place(incident, verb), message, help)
        self.left[seat] -= cost
        for written, points in incident.refunds.items():
            place = Place(incident, "refunds", written)
            self._refund(self._lineup.seat(written, place), points, seat, cost, place)

    def _refund(self, seat: int, points: int, spender: int, cost: int, place: Place) -> None:
        name, ability = self._lineup.seats[seat], self._lineup.players[seat].refund
        if ability == "none":
            message = f"`{name}` has no ability that refunds command points."
            help = "Remove this, or give the player `refund: own` or `refund: anyone`."
            raise Fault("command-points", place, message, help)
        if ability == "own" and seat != spender:
            other = self._lineup.seats[spender]
            message = f"`{name}` is refunded only for their own spending, and `{other}` spent this."
            raise Fault("command-points", place, message, "Remove this refund.")
        if not 0 <= points <= cost:
            message = f"A refund can't be {points} when {cost} was spent."
            raise Fault("command-points", place, message, f"Write up to {cost}.")
        self.left[seat] += points
