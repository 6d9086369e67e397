"""Calendars for the tests to use."""

from pathlib import Path

from generator.kinds.calendar.model import CalendarModel
from generator.kinds.calendar.reading import own_calendar
from generator.kinds.kind import Context
from generator.problems import Problems
from generator.sources.source import Source

RECKONING = (Path(__file__).parent / "examples" / "reckoning.yaml").read_text(encoding="utf-8")
# A calendar that states nothing is the bundled Gregorian.
ALMANAC = own_calendar(
    CalendarModel(kind="calendar"), Context(Source(None, None, Problems()), seed=1, paper="a4")
)
GREGORIAN = ALMANAC.calendar
