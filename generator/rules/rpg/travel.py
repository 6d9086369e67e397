"""What holds for travel of every sort: the grid, rest, the horizon and encounters."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from annotated_types import Interval

Miles = Annotated[Fraction, Interval(ge=0, le=10_000)]
Modifier = Annotated[Fraction, Interval(ge=-10_000, le=10_000)]
Factor = Annotated[Fraction, Interval(ge=0, le=100)]
Tons = Annotated[Fraction, Interval(ge=0, le=1_000_000)]
Hours = Annotated[int, Interval(ge=1, le=24)]
Count = Annotated[int, Interval(ge=0, le=100_000)]
Positive = Annotated[int, Interval(ge=1, le=100_000)]


@dataclass(frozen=True)
class Horizon:
    feet: Annotated[Count, "The watcher's height."]
    miles: Annotated[Miles, "How far off the horizon is."]
    seen_from: Annotated[str, "Places of that height."] = ""


@dataclass(frozen=True)
class Figures:
    miles_in_a_tile: Annotated[Positive, "The size of a tile on a travel map."]
    pounds_in_a_ton: Annotated[Positive, "Cargo is given in tons."]
    passenger_tons: Annotated[Tons, "The cargo that a passenger displaces, by land or air."]
    days_between_rests: Annotated[Positive, "The days of travel that earn a day of rest."]
    kilometres_in_a_mile: Annotated[
        Fraction, "Our default. Rounded, so that a tile is a whole number.", Interval(ge=1, le=2)
    ]
    barren: Annotated[tuple[str, ...], "Our default. Where there is no grazing or fresh water."]
    horizon: Annotated[tuple[Horizon, ...], "The distance to the horizon, by height."]
    encounter_die: Annotated[Positive, "Our default. The sides of an encounter check's die."]
    meeting_on: Annotated[Count, "Our default. A check of this or less is a meeting."]
    signs_on: Annotated[Count, "Our default. Any other check of this or less finds its signs."]

    def tiles(self, miles: Fraction) -> Fraction:
        return miles / self.miles_in_a_tile

    def pounds(self, tons: Fraction) -> Fraction:
        return tons * self.pounds_in_a_ton
