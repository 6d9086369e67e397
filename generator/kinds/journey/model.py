"""A journey and its legs as a source writes them."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from generator.engine.dice import Chance
from generator.games.itdr.money import Price
from generator.games.itdr.travel import Current
from generator.kinds.journey.distances import Length, Progress, Speed
from generator.kinds.weather import ClimateChoice, Pin, WeatherSettings
from generator.names import name_key, quoted
from generator.problems import Place
from generator.sources.models import Model
from generator.sources.scalars import read_whole_number

Distance = Annotated[Fraction, Interval(gt=0, le=1_000_000)]
Covered = Annotated[Fraction, Interval(ge=-1_000_000, le=1_000_000)]
Pounds = Annotated[Fraction, Interval(ge=0, le=1_000_000_000)]
_MOST = 1_000_000
Number = Annotated[int, Interval(ge=1, le=_MOST)]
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


@dataclass(frozen=True)
class Party:
    """How many travel, or the file of their characters."""

    size: int = 1
    file: str = ""

    @staticmethod
    def parse(text: str) -> "Party":
        if re.search(r"\.[a-zA-Z]+$", text):
            return Party(file=text)
        size = read_whole_number(text) if re.search(r"\d", text) else 0
        if not 1 <= size <= _MOST:
            raise ValueError(
                f"{quoted(text)} is not a party; write a number from 1 to {_MOST:,}, "
                "or name a file of characters"
            )
        return Party(size)


class Odds(Chance):
    """A chance that may also be written as a percentage, or as `none` or `always`."""

    @staticmethod
    def parse(text: str) -> Chance:
        if found := re.fullmatch(r"(100|\d\d?) ?%", text):
            return Chance(int(found[1]), 100)
        words = {"none": Chance(0, 1), "never": Chance(0, 1), "always": Chance(1, 1)}
        return words.get(name_key(text)) or Chance.parse(text)


class WatchModel(Model):
    SHORTHAND: ClassVar[str] = "table"

    table: Annotated[str, "The roll table for what is met, or none for no checks."] = ""
    chance: Annotated[Odds | None, "The chance of a meeting, such as 2-in-6."] = None
    signs: Annotated[Odds | None, "The further chance of finding only its signs."] = None


class EncountersModel(WatchModel):
    day: Annotated[WatchModel | None, "The table, or table and chance, by day."] = None
    night: Annotated[WatchModel | None, "The same by night."] = None
    watches: Annotated[
        tuple[str, ...] | dict[str, WatchModel] | None,
        "The checks of a day, if not day and night: their names, or each with its table.",
    ] = None


Encounters = Annotated[EncountersModel | None, "A roll table for meetings, or tables and chances."]
AstrayOdds = Annotated[Odds | None, "The daily chance of going astray, such as 1-in-6."]


class WeatherEffectModel(Model):
    SHORTHAND: ClassVar[str] = "speed"

    speed: Annotated[Speed | None, "A day's distance, or a change like -6 miles or -50%."] = None
    astray: AstrayOdds = None


class ModifierModel(WeatherEffectModel):
    encounters: Encounters = None


class TerrainModel(ModifierModel):
    with_: Annotated[
        dict[str, Speed] | None, "Its speed on a leg that has a certain modifier, such as a road."
    ] = None


class TravelModel(Model):
    """A user's own rules for travel."""

    pace: Annotated[
        Length | dict[str, Length] | None,
        "A day's distance, or one for each way of travel. It replaces the bundled rules.",
    ] = None
    hex: Annotated[Length | None, "How wide a hex is."] = None
    terrains: Annotated[dict[str, TerrainModel] | None, "What each terrain does."] = None
    modifiers: Annotated[dict[str, ModifierModel] | None, "What a leg may name, like a road."] = (
        None
    )
    weather: Annotated[
        dict[str, WeatherEffectModel] | None, "What a sky, a wind or a severity does."
    ] = None
    encounters: Encounters = None
    astray: AstrayOdds = None
    astray_speed: Annotated[Speed | None, "What a lost party still covers, such as 50%."] = None
    astray_rolls: Annotated[int, "How often a day it is rolled.", Interval(ge=1, le=12)] = 1
    rest_after: Annotated[int, "Days of travel that earn a rest.", Interval(ge=0, le=1_000)] = 0
    notes: Annotated[str, "Markdown, printed with the rules in both copies."] = ""
    credit: Annotated[str, "A line for the footer."] = ""


class JourneyPin(Pin):
    """What really happened on some days, or weather that is fixed for them."""

    RECORDS: ClassVar[tuple[str, ...]] = (
        "miles",
        "km",
        "hexes",
        "distance",
        "rest",
        "astray",
        "encounter",
        "note",
    )
    FIXES: ClassVar[tuple[str, ...]] = (*RECORDS, *Pin.FIXES)

    miles: Annotated[Covered | None, "How far along the route the party got that day."] = None
    km: Annotated[Covered | None, "The same in kilometres."] = None
    hexes: Annotated[Covered | None, "The same in hexes."] = None
    distance: Annotated[Progress | None, "The same in any unit, such as 1 watch."] = None
    rest: Annotated[bool | None, "The party rested, or went on without resting."] = None
    astray: Annotated[bool | None, "The party went astray, or did not."] = None
    encounter: Annotated[str, "What the party met, or none."] = ""
    note: Annotated[str, "A few words on the day."] = ""


class LegModel(Model):
    to: Annotated[str, "Where the leg ends."]
    miles: Annotated[Distance | None, "Its length in miles."] = None
    km: Annotated[Distance | None, "Its length in kilometres, in place of `miles`."] = None
    hexes: Annotated[Distance | None, "Its length in hexes, in place of `miles`."] = None
    distance: Annotated[Length | None, "Its length in any unit, such as 3 watches."] = None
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
    region: Annotated[str, "The region whose weather it has; as before if left out."] = ""
    modifiers: Annotated[
        tuple[str, ...] | dict[str, ModifierModel] | None,
        "What changes its pace: names from `travel`, or each with its change, like `mud: -25%`.",
    ] = None
    encounters: Encounters = None
    cargo: Annotated[Pounds | None, "Pounds of baggage, if not as on the leg before."] = None
    engines: Annotated[Engines | None, "The siege engines, if not as on the leg before."] = None
    fare: Annotated[Price | None, "What each traveller pays; `free` for your own vessel."] = None
    buy: Annotated[bool, "Add the price of its animals, vehicles, vessels and engines."] = False
    stop: Annotated[int, "Days to stay where it ends.", Interval(ge=0, le=1_000)] = 0
    restock: Annotated[bool, "Food and water can be had where it ends."] = True


class JourneyModel(WeatherSettings):
    legs: Annotated[tuple[LegModel, ...], "The stretches of the route, each with `to` and `miles`."]
    from_: Annotated[str, "Where it begins."] = "Start"
    party: Annotated[Party, "How many travel, or the file of their characters."] = Party()
    weather: Annotated[str, "The weather file whose seed, calendar and weather it takes."] = ""
    pins: Annotated[tuple[JourneyPin, ...], "What really happened, and weather fixed by hand."] = ()
    hex: Annotated[Length | None, "How wide a hex is, such as 6 miles."] = None
    travel: Annotated[TravelModel | None, "Your own terrains, modifiers and pace."] = None
    cargo: Annotated[Pounds, "Pounds of baggage in all, besides food and water."] = Fraction(0)
    engines: Annotated[Engines | None, "Siege engines that go along, such as `catapult: 2`."] = None
    distances: Annotated[
        Literal["miles", "km", "kilometres", "hexes"] | None,
        "The unit to print; the legs' if left out.",
    ] = None

    @property
    def further_climates(self) -> list[tuple[ClimateChoice, Place]]:
        return [(leg.climate, leg.at("climate")) for leg in self.legs if leg.climate]
