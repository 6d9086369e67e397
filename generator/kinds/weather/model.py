"""Weather as a source asks for it."""

import re
from fractions import Fraction
from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from generator import limits
from generator.document import Document
from generator.engine.dice import Chance, Dice, Pool
from generator.engine.numbers import number_text, plain_dashes
from generator.engine.weather import Scale, Severity, Spell
from generator.kinds.calendar import EventModel, Hemisphere
from generator.problems import Place
from generator.sources.models import Model

MOST_DAYS = limits.YEARS * 366

Shown = Literal[
    "sky", "temperature", "degrees", "wind", "wind_force", "wind_direction", "sun", "miles", "sails"
]
View = Literal["year", "month", "list", "procedure"]
# What a `climate` key holds: a climate's name, or one for each season.
ClimateChoice = str | dict[str, str]

_ROLL_HELP = "a table of yours, or other dice to roll on ours."


class DegreeDice(Dice):
    """Dice, or a range such as `60-85`, in which every result is as likely."""

    @staticmethod
    def parse(text: str) -> Dice:  # type: ignore[override]
        plain = re.sub("[°º] ?[CF]?", "", plain_dashes(text)).strip()
        if found := re.fullmatch(r"([+-]?\d{1,4}) ?(?:-|to) ?([+-]?\d{1,4})", plain):
            low, high = sorted(map(int, found.groups()))
            return DegreeDice((Pool(1, high - low + 1, 1),), low - 1)
        return Dice.parse(plain)

    def __str__(self) -> str:
        return f"any from {number_text(self.lowest)} to {number_text(self.highest)}"


class SkyModel(Model):
    SHORTHAND: ClassVar[str] = "name"

    name: Annotated[str, "What to print, if not the table's text."] = ""
    severity: Annotated[Severity | None, "How bad it is."] = None
    icon: Annotated[str, "A bundled icon, such as storm, or a picture file."] = ""
    effect: Annotated[str, "What it does in play."] = ""
    degrees: Annotated[int, "Added to the day's degrees.", Interval(ge=-999, le=999)] = 0


OwnSkies = Annotated[
    dict[str, SkyModel] | None, "What your own skies are, by their text in a table."
]


class ClimateModel(Model):
    id: Annotated[str, "The name that `climate` refers to."]
    about: Annotated[str, "A few words on it."] = ""
    sky: Annotated[str, f"The sky: {_ROLL_HELP}"] = ""
    next_sky: Annotated[
        str | dict[str, str],
        "A table with a column for each of yesterday's skies, or one a season.",
    ] = ""
    temperature: Annotated[str, f"The temperature: {_ROLL_HELP}"] = ""
    degrees: Annotated[
        DegreeDice | dict[str, DegreeDice] | None, "Dice or a range, or one for each season."
    ] = None
    scale: Annotated[Scale, "What the degrees are in."] = "celsius"
    wind_force: Annotated[str, f"The wind's force: {_ROLL_HELP}"] = ""
    wind_direction: Annotated[str, f"The wind's direction: {_ROLL_HELP}"] = ""
    spell: Annotated[Spell | None, "Dice for the days that weather holds."] = None
    cold: Annotated[bool | None, "It snows in every season, or in none."] = None
    skies: OwnSkies = None


class Pin(Model):
    """Weather fixed by hand for some days, which are given by either `days` or `date`."""

    # A pin must state one of these.
    FIXES: ClassVar[tuple[str, ...]] = (
        "sky", "temperature", "degrees", "wind_force", "wind_direction",
    )  # fmt: skip

    days: Annotated[tuple[str, ...], "Which days, such as 10-11; `start` is day 1."] = ()
    date: Annotated[str, "Which day, by its date."] = ""
    end: Annotated[str, "The last date, if it lasts beyond `date`."] = ""
    region: Annotated[str, "The region that it is for; all if left out."] = ""
    sky: Annotated[str, "Such as clear, fog or storm."] = ""
    temperature: Annotated[str, "Colder, normal or warmer."] = ""
    degrees: Annotated[int | None, "The temperature.", Interval(ge=-999, le=999)] = None
    wind_force: Annotated[str, "Calm, breeze, average, strong or gale."] = ""
    wind_direction: Annotated[str, "Adverse, side or favourable."] = ""
    severity: Annotated[Severity | None, "How bad the sky is, if in words of your own."] = None

    @property
    def fixes_weather(self) -> bool:
        return any(map(self.states, Pin.FIXES))


class Daily(Model):
    SHORTHAND: ClassVar[str] = "table"

    table: Annotated[str, "The table to roll on."]
    chance: Annotated[Chance | None, "How often, such as 1-in-6; every day if left out."] = None
    seasons: Annotated[tuple[str, ...], "The seasons to roll it in; all if left out."] = ()
    region: Annotated[str, "The region that it is for; all if left out."] = ""


class WeatherSettings(Document):
    """The keys that a weather calendar and a journey share."""

    calendar: Annotated[str, "The calendar; the one under `use`, or gregorian, if left out."] = ""
    hemisphere: Annotated[Hemisphere, "In the south, the seasons change places."] = "north"
    start: Annotated[str, "The first date; the first of the calendar's year if left out."] = ""
    show: Annotated[tuple[Shown, ...], "What each day has."] = ()
    climate: Annotated[ClimateChoice, "A climate, or one for each season."] = "temperate"
    regions: Annotated[
        dict[str, ClimateChoice] | None, "Places with weather of their own, each with its climate."
    ] = None
    climates: Annotated[tuple[ClimateModel, ...], "Your own climates."] = ()
    skies: OwnSkies = None
    latitude: Annotated[
        Fraction | None,
        "Degrees from the equator, for sunrise and sunset.",
        Interval(ge=-90, le=90),
    ] = None
    longest_day: Annotated[
        Fraction | None, "Its hours of daylight, in place of `latitude`.", Interval(ge=12, le=24)
    ] = None
    solstice: Annotated[str, "The date of the longest day."] = ""
    pins: Annotated[tuple[Pin, ...], "Weather fixed by hand."] = ()
    daily: Annotated[tuple[Daily, ...], "Tables to roll on each day, such as omens."] = ()
    events: Annotated[tuple[EventModel, ...], "Events besides the calendar's own."] = ()

    @property
    def further_climates(self) -> list[tuple[ClimateChoice, Place]]:
        """The climates that are named elsewhere than under `climate` and `regions`."""
        return []


class WeatherModel(WeatherSettings):
    days: Annotated[
        int | None, "How many days; a year if left out.", Interval(ge=1, le=MOST_DAYS)
    ] = None
    end: Annotated[str, "The last date, in place of `days`."] = ""
    views: Annotated[tuple[View, ...], "The pages to print, in order."] = ("month",)
