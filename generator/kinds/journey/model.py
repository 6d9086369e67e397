"""A journey and its legs as a source writes them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from annotated_types import Interval

from generator.games.itdr.money import Price
from generator.games.itdr.travel import Current
from generator.kinds.weather import ClimateChoice, WeatherSettings
from generator.names import name_key, quoted
from generator.sources.models import Model

Distance = Annotated[Fraction, Interval(gt=0, le=1_000_000)]
Pounds = Annotated[Fraction, Interval(ge=0, le=1_000_000_000)]
Number = Annotated[int, Interval(ge=1, le=1_000_000)]
Engines = dict[str, Annotated[int, Interval(ge=0, le=10_000)]]

_CREWS = {"half": Fraction(1, 2), "full": Fraction(1), "double": Fraction(2)}

MOST_LEGS = 200
MOST_DAYS = 3_660


@dataclass(frozen=True)
class Crew:
    """The size of a crew: either a number of hands, or a share of a full crew."""

    hands: int = 0
    share: Fraction = Fraction(0)

    @staticmethod
    def parse(text: str) -> "Crew":
        if name_key(text) in _CREWS:
            return Crew(share=_CREWS[name_key(text)])
        if text.isascii() and text.isdigit() and len(text) < 7 and int(text):
            return Crew(hands=int(text))
        raise ValueError(f"{quoted(text)} is not a crew; write half, full, double or a number")

    def size(self, full_crew: int) -> int:
        return self.hands or max(1, int(self.share * full_crew))


class LegModel(Model):
    to: Annotated[str, "Where the leg ends."]
    miles: Annotated[Distance | None, "Its length in miles."] = None
    km: Annotated[Distance | None, "Its length in kilometres, in place of `miles`."] = None
    by: Annotated[str, "foot, or a mount, vehicle, vessel, flying creature or craft."] = "foot"
    count: Annotated[Number | None, "How many of those; enough for the party if left out."] = None
    terrain: Annotated[str, "clear, rugged, difficult or an example; or sea, lake or river."] = ""
    road: Annotated[bool, "It follows a road."] = False
    forced_march: Annotated[bool, "March longer each day, and risk exhaustion."] = False
    large_group: Annotated[bool, "So many travel that they slow each other."] = False
    encumbered: Annotated[bool | None, "Whether the load slows it; by weight if left out."] = None
    activity: Annotated[str, "What slows the party on the way, such as foraging."] = ""
    unfamiliar: Annotated[bool, "Roll for going astray each day off the road."] = False
    guide: Annotated[bool, "A guide or a map makes going astray less likely."] = False
    pack_animals: Annotated[dict[str, Number] | None, "Led animals, such as `mule: 2`."] = None
    rest_days: Annotated[bool, "Rest when it is due; false risks exhaustion."] = True
    crew: Annotated[Crew | None, "half, full, double, or the number of hands on each."] = None
    current: Annotated[Current, "Which way it goes on a river."] = "none"
    prevailing_wind: Annotated[
        Literal["with", "against", "none"], "Whether it goes with or against the usual wind."
    ] = "none"
    climate: Annotated[ClimateChoice, "Its climate, if that is not the journey's."] = ""
    encounters: Annotated[str, "The roll table for meetings on this leg."] = ""
    cargo: Annotated[Pounds | None, "Pounds of baggage, if not as on the leg before."] = None
    engines: Annotated[Engines | None, "The siege engines, if not as on the leg before."] = None
    fare: Annotated[Price | None, "What each traveller pays; `free` for your own vessel."] = None
    buy: Annotated[bool, "Add the price of its animals, vehicles, vessels and engines."] = False
    stop: Annotated[int, "Days to stay where it ends.", Interval(ge=0, le=1_000)] = 0
    restock: Annotated[bool, "Food and water can be had where it ends."] = True


class JourneyModel(WeatherSettings):
    legs: Annotated[tuple[LegModel, ...], "The stretches of the route, each with `to` and `miles`."]
    from_: Annotated[str, "Where it begins."] = "Start"
    party: Annotated[Number, "How many travel."] = 1
    cargo: Annotated[Pounds, "Pounds of baggage in all, besides food and water."] = Fraction(0)
    engines: Annotated[Engines | None, "Siege engines that go along, such as `catapult: 2`."] = None
    distances: Annotated[
        Literal["miles", "km", "kilometres"] | None, "The unit to print; the legs' if left out."
    ] = None
