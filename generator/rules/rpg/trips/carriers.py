"""Whom and what one mount, vehicle or vessel carries."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from generator.rules.rpg.air import Craft, Flyer
from generator.rules.rpg.land import Mount, Vehicle
from generator.rules.rpg.trips.legs import Rulebook
from generator.rules.rpg.water import Vessel

Means = Mount | Vehicle | Vessel | Flyer | Craft | None  # None is on foot


@dataclass(frozen=True)
class Carrier:
    pounds: Fraction = Fraction(0)  # of cargo, with no passengers
    passenger_pounds: Fraction = Fraction(0)
    passengers: int = 0
    hands: int = 0  # the travellers who work it, and so displace no cargo
    usual: int = 0  # the travellers that it is usually given, if that is fewer than fit

    @property
    def seats(self) -> int:
        return max(1, self.passengers + self.hands)

    def fewest_for(self, party: int) -> int:
        return ceil(party / self.seats)

    def usual_for(self, party: int) -> int:
        return ceil(party / (self.usual or self.seats))

    def pounds_taken(self, party: int, count: int) -> Fraction:
        """The cargo that the party displaces from `count` of these."""
        return max(0, party - count * self.hands) * self.passenger_pounds


def carrier_of(means: Means, miles: Fraction, crew: int, is_own: bool, rules: Rulebook) -> Carrier:
    """Travellers work a small boat or a balloon themselves, and a ship only if it is theirs."""
    pounds = rules.travel.pounds
    passenger = pounds(rules.travel.passenger_tons)
    if means is None:
        return Carrier()
    if isinstance(means, Flyer):
        return Carrier(passenger * means.riders, passenger * bool(means.riders), means.riders)
    hold = pounds(means.tons)
    if isinstance(means, Mount):
        return Carrier(hold, hold / means.riders, means.riders, usual=max(1, means.riders // 2))
    if isinstance(means, Vehicle):
        return Carrier(hold, min(passenger, hold / means.passengers), means.passengers)
    if isinstance(means, Vessel):
        water = rules.water
        is_short = miles <= means.miles
        passenger = pounds(water.short_passenger_tons if is_short else water.passenger_tons)
    passengers = hold // max(passenger, Fraction(1))
    return Carrier(hold, passenger, passengers, hands=crew if is_own or means.crew == 1 else 0)
