"""A leg of a trip, and the rules that a trip is worked out by."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from generator.rules.rpg import air, land, travel, water
from generator.rules.rpg.climate import Climates
from generator.rules.rpg.pace import Pace
from generator.rules.rpg.skies import Prevailing, Weather
from generator.rules.rpg.weather import Condition
from generator.rules.tables import Table


class Flight(NamedTuple):
    flyer: air.Flyer
    riders: int  # on the one that bears most


class Cruise(NamedTuple):
    craft: air.Craft
    crew: int


Way = land.March | water.Voyage | Flight | Cruise


@dataclass(frozen=True, eq=False)
class Leg:
    miles: Fraction
    way: Way
    climates: Climates
    prevailing: Prevailing | None = None
    stop: int = 0  # days spent at its end
    takes_rests: bool = True
    unfamiliar: bool = False
    guide: bool = False
    open_sea: bool = False

    @property
    def element(self) -> str:
        if isinstance(self.way, land.March):
            return "land"
        return "water" if isinstance(self.way, water.Voyage) else "air"

    @property
    def tires(self) -> bool:
        way = self.way
        return way.flyer.tires if isinstance(way, Flight) else isinstance(way, land.March)


@dataclass(frozen=True)
class Rulebook:
    travel: travel.Figures
    land: land.Figures
    water: water.Figures
    air: air.Figures
    going_astray: Table
    gale_damage: Table

    def pace(self, way: Way, weather: Weather) -> Pace:
        """A whole day's miles in that weather. A balloon keeps the wind that it starts with."""
        force, direction = weather.wind_force.sort, weather.wind_direction.sort
        if isinstance(way, land.March):
            return self.land.pace(way, weather.severity, weather.worst.sort or "weather")
        if isinstance(way, water.Voyage):
            return self.water.pace(way, force, direction)
        if isinstance(way, Flight):
            return self.air.flyer_pace(way.flyer, way.riders)
        if not way.craft.drifts:
            pace = self.water.under_sail(way.craft.miles, force, direction)
        else:
            pace = Pace.of(way.craft.miles)
            if bad := [it for it in (weather.sky.sort, force) if it in self.air.grounded_by]:
                pace = pace.times(0, bad[0])
        return self.water.crewed(pace, way.crew, way.craft.crew)

    def fair_pace(self, way: Way, force: str = "average") -> Pace:
        """A day under a clear sky, with the wind behind."""
        sorts = ("clear", "normal", force, "favourable")
        sky, temperature, wind, behind = (Condition(sort, sort, "fair") for sort in sorts)
        return self.pace(way, Weather(sky, temperature, wind, behind))
