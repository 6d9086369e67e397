"""A calendar as a source writes it."""

from fractions import Fraction
from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from generator.document import Document
from generator.engine.calendar import LAST_YEAR, LeapRule
from generator.engine.event_rules import LONGEST_EVENT
from generator.sources.models import Model

Hemisphere = Literal["north", "south"]
View = Literal["year", "month", "list"]

LeapEvery = Annotated[
    LeapRule | None, 'Which years are leap years: 4, or a vote such as "4, not 100, 400".'
]
LeapOffset = Annotated[
    int, "The year that leap years count from.", Interval(ge=-LAST_YEAR, le=LAST_YEAR)
]


class MonthModel(Model):
    name: Annotated[str, "What the month is called."]
    days: Annotated[int, "Its length; 0 if it comes only in leap years.", Interval(ge=0, le=1000)]
    first_day: Annotated[int, "The number of its first day.", Interval(ge=1, le=1000)] = 1
    season: Annotated[str, "The season that begins with it, and lasts until the next."] = ""
    intercalary: Annotated[bool, "Its days stand outside the week."] = False
    leap_days: Annotated[int, "Days that it gains in a leap year.", Interval(ge=-1000, le=1000)] = 0
    leap_every: LeapEvery = None
    leap_offset: LeapOffset = 0


class ExtraDayModel(Model):
    name: Annotated[str, "What the day is called."]
    month: Annotated[str, "The month that it is added to, by name or number."]
    intercalary: Annotated[bool, "It stands outside the week, and has no number."] = False
    numbered: Annotated[bool, "An intercalary one takes a number after all."] = False
    after: Annotated[
        int | None,
        "The day that an intercalary one follows: 0 for none, the last if left out.",
        Interval(ge=0, le=2000),
    ] = None
    leap_every: LeapEvery = None
    leap_offset: LeapOffset = 0


class SeasonModel(Model):
    name: Annotated[str, "What the season is called."]
    starts: Annotated[str, "Its first day, such as 21 March."] = ""
    cold: Annotated[bool | None, "Snow falls in place of rain; true for winter if left out."] = None


class MoonModel(Model):
    name: Annotated[str, "What the moon is called."]
    cycle: Annotated[Fraction, "Days from one new moon to the next.", Interval(ge=1, le=1_000_000)]
    new_on: Annotated[str, "A date when it is new; the first day of `year` if left out."] = ""
    shift: Annotated[Fraction, "Days, or parts of one, by which it is new later."] = Fraction(0)
    secret: Annotated[bool, "Leave it out of the players' copy."] = False


class EventModel(Model):
    date: Annotated[
        str, "When it falls, such as 3 May or first Monday of May. Without a year, every year."
    ] = ""
    every: Annotated[
        str | tuple[str, ...], "In place of a date: a weekday, full moon or 10 days, for example."
    ] = ""
    moon: Annotated[str, "The moon whose phase it follows, if there are several."] = ""
    from_: Annotated[str, "The first date on which it may recur."] = ""
    until: Annotated[str, "The last. If neither has a year, they hold in every year."] = ""
    name: Annotated[str, "What happens."]
    days: Annotated[int, "How many days it lasts.", Interval(ge=1, le=LONGEST_EVENT)] = 1
    secret: Annotated[bool, "Leave it out of the players' copy."] = False


class CalendarModel(Document):
    # A file without months takes these from the calendar that it builds on, and may not set them.
    INHERITED_KEYS: ClassVar[tuple[str, ...]] = (
        "weekdays",
        "first_weekday",
        "weeks_restart",
        "year_zero",
        "extra_days",
    )

    id: Annotated[str, "The name that other files use for it; the file's name if left out."] = ""
    calendar: Annotated[
        str, "The calendar to build on, if this one has no months; gregorian if left out."
    ] = ""
    year: Annotated[int | None, "The year to print.", Interval(ge=-LAST_YEAR, le=LAST_YEAR)] = None
    era: Annotated[str, "Letters that follow a year, such as DR."] = ""
    year_zero: Annotated[bool, "There is a year 0 between −1 and 1."] = True
    weekdays: Annotated[tuple[str, ...], "The days of the week, in order; [] for none."] = ()
    first_weekday: Annotated[str, "The weekday that `year` begins on, by name or number."] = ""
    weeks_restart: Annotated[bool, "Every month begins on the first weekday."] = False
    months: Annotated[tuple[MonthModel, ...], "The months, in order."] = ()
    extra_days: Annotated[tuple[ExtraDayModel, ...], "Named days added to a month."] = ()
    seasons: Annotated[tuple[SeasonModel, ...], "Seasons that begin on any day, or are cold."] = ()
    hemisphere: Annotated[Hemisphere, "In the south, the seasons change places."] = "north"
    moons: Annotated[tuple[MoonModel, ...], "The moons."] = ()
    events: Annotated[tuple[EventModel, ...], "Feasts, fairs and plots."] = ()
    views: Annotated[tuple[View, ...], "The pages to print, in order."] = ("year", "month")
