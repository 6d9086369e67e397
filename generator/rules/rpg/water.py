"""Travel by water: vessels, wind, oars, currents, crews and fares."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Annotated, Literal

from annotated_types import Le

from generator.names import name_key
from generator.rules.rpg.money import Price
from generator.rules.rpg.pace import Pace
from generator.rules.rpg.travel import Count, Factor, Hours, Miles, Positive, Tons

Current = Literal["none", "upstream", "downstream"]


@dataclass(frozen=True)
class Vessel:
    miles: Annotated[Miles, "A day's run."]
    crew: Annotated[Positive, "A full crew."]
    tons: Annotated[Tons, "The cargo that it takes."]
    moved_by: Annotated[Literal["current", "oars", "sail", "sail and oars"], "What drives it."]
    price: Annotated[Price | None, "What one costs."] = None
    engines: Annotated[Count, "The siege engines that it can mount."] = 0
    square_feet: Annotated[Count, "Its deck, if the figures are for one of a certain size."] = 0


@dataclass(frozen=True)
class Sailing:
    adverse: Annotated[Factor, "The multiplier in an adverse wind."]
    side: Annotated[Factor, "The multiplier in a side wind."]
    favourable: Annotated[Factor, "The multiplier in a favourable wind."]


@dataclass(frozen=True)
class GaleEffect:
    sail: Annotated[Factor, "The share of its sailing speed that a ship keeps."] = Fraction(1)
    oars: Annotated[Factor, "The share of its rowing speed that a ship keeps."] = Fraction(1)
    loses_crew: Annotated[bool, "Whether the first number in the row is crew lost."] = False
    wrecks: Annotated[bool, "Whether the ship is lost."] = False


@dataclass(frozen=True)
class Voyage:
    """A vessel as it is on the day. `sail` and `oars` are the shares that damage has left."""

    vessel: Vessel
    crew: int
    current: Current = "none"
    sail: Fraction = Fraction(1)
    oars: Fraction = Fraction(1)


@dataclass(frozen=True)
class Figures:
    hours: Annotated[Hours, "The hours in a day's travel."]
    vessels: Annotated[dict[str, Vessel], "The boats and ships."]
    sailing: Annotated[dict[str, Sailing], "The sailing multipliers, by wind force."]
    open_waters: Annotated[tuple[str, ...], "Our default. Where a gale damages ships."]
    sheltered_waters: Annotated[tuple[str, ...], "Our default. Where it does not; the first flows."]
    current: Annotated[Miles, "The miles that a river adds or takes in a day."]
    half_crew: Annotated[Factor, "The multiplier with half a crew or less."]
    double_crew: Annotated[Factor, "Our default. The multiplier with a double crew.", Le(4)]
    rowing: Annotated[Factor, "Our default. The share of its speed at which an oared ship rows."]
    no_rowing_in: Annotated[tuple[str, ...], "Our default. The winds in which nobody rows."]
    gale_check_hours: Annotated[Hours, "The hours of a gale for each roll of damage."]
    apply_gale_damage: Annotated[
        bool, "Our default. Whether a journey suffers the gale damage that it rolls."
    ]
    gale_effects: Annotated[dict[str, GaleEffect], "What a gale-damage row does, by how it begins."]
    crossing_fare: Annotated[Price, "One person's fare over a river or a lake."]
    voyage_fare: Annotated[Price, "One person's fare for each stretch of a voyage."]
    voyage_fare_miles: Annotated[Positive, "The length of that stretch."]
    passenger_tons: Annotated[Tons, "The cargo that a passenger displaces."]
    short_passenger_tons: Annotated[Tons, "The same, on a short trip."]
    month_of_rations_tons: Annotated[Tons, "One person's food and water for a month."]
    days_in_a_month: Annotated[Positive, "Our default. The length of that month."]

    def sail_multiplier(self, force: str, direction: str) -> Fraction:
        """A wind that the table does not name leaves the listed speed as it is."""
        for name, row in self.sailing.items():
            if name_key(name) == name_key(force):
                return {"adverse": row.adverse, "side": row.side}.get(direction, row.favourable)
        return Fraction(1)

    def under_sail(self, miles: Fraction, force: str, direction: str) -> Pace:
        multiplier = self.sail_multiplier(force, direction)
        wind = force if force == "calm" else f"{direction} {force}"
        return Pace.of(miles).times(multiplier, wind)

    def crewed(self, pace: Pace, crew: int, full_crew: int) -> Pace:
        if crew >= 2 * full_crew:
            return pace.times(self.double_crew, "double crew")
        if crew <= 0:
            return pace.times(0, "no crew")
        return pace.times(self.half_crew, "half crew") if 2 * crew <= full_crew else pace

    def pace(self, voyage: Voyage, force: str, direction: str) -> Pace:
        vessel = voyage.vessel
        if vessel.moved_by == "current":
            drift = Pace.of(vessel.miles, "drifting").times(
                voyage.current != "upstream", "upstream"
            )
            return self.crewed(drift, voyage.crew, vessel.crew)
        ways = []
        if "oars" in vessel.moved_by:
            ways.append(self._rowed(voyage, force))
        if vessel.moved_by == "sail" or ("sail" in vessel.moved_by and direction != "adverse"):
            sailed = self.under_sail(vessel.miles, force, direction)
            ways.append(sailed.times(voyage.sail, "damage"))
        best = max(reversed(ways), key=lambda way: way.miles)
        current = {"upstream": -self.current, "downstream": self.current}.get(voyage.current, 0)
        crewed = self.crewed(best, voyage.crew, vessel.crew)
        return crewed.plus(current, voyage.current).at_least_nothing()

    def _rowed(self, voyage: Voyage, force: str) -> Pace:
        pace = Pace.of(voyage.vessel.miles)
        if name_key(force) in map(name_key, self.no_rowing_in):
            return pace.times(0, force)
        share = 1 if voyage.vessel.moved_by == "oars" else self.rowing
        return pace.times(share, "oars").times(voyage.oars, "damage")

    def fare(self, miles: Fraction) -> tuple[int, Price]:
        """One person's fare, as so many times a price. A single stretch is a crossing."""
        stretches = ceil(miles / self.voyage_fare_miles)
        return (1, self.crossing_fare) if stretches <= 1 else (stretches, self.voyage_fare)
