"""Works out Fantasy Calendar's seasons day by day, with their solstices and equinoxes."""

from bisect import bisect_right
from itertools import accumulate
from math import ceil, floor
from operator import add
from typing import NamedTuple

from generator.language import say
from generator.problems import Problems
from generator.sources.importers.calendars import is_on, number, season_starts, whole
from generator.sources.importers.fantasy_years import FantasyYears, name_of
from generator.sources.importers.trees import keyed, left_out, part, parts
from generator.sources.nodes import Mapping

_USUAL_TRANSITION = 90  # days, for a season that gives none


class SeasonDay(NamedTuple):
    season: int
    day: int  # from 1
    towards_next: float  # from 0 to 1: how far the daylight has changed


class Seasons:
    """An export's seasons. They begin on dates, or else follow each other in a period."""

    def __init__(self, years: FantasyYears) -> None:
        self._years = years
        self._node = part(years.static, "seasons")
        self._settings = part(self._node, "global_settings")
        self._seasons = parts(self._node, "data")
        setting = self._settings.text("periodic_seasons").lower()
        has_lengths = any(it.entry("transition_length") for it in self._seasons)
        self._is_periodic = setting not in ("false", "0") and has_lengths
        if not self._is_periodic:
            self._seasons.sort(key=lambda it: (whole(it, "timespan"), whole(it, "day", 1)))
        # As floats, since the tool's rounding of a half day turns on their errors.
        self._steady = [max(float(number(it, "duration")), 0) for it in self._seasons]
        self._changing = [
            abs(float(number(it, "transition_length"))) or _USUAL_TRANSITION for it in self._seasons
        ]
        self._starts = [*accumulate(map(add, self._steady, self._changing), initial=0.0)]
        self.days: list[SeasonDay] = []  # one for each of the years' days, if there are seasons
        if self._seasons:
            self.days = self._periodic_days() if self._is_periodic else self._dated_days()

    def _periodic_days(self) -> list[SeasonDay]:
        starts, offset = self._starts, float(number(self._settings, "season_offset"))
        found: list[SeasonDay] = []
        for at in self._years.numbers:
            day = floor((at - self._years.epoch_zero - offset) / starts[-1] % 1 * starts[-1] + 0.5)
            season = (bisect_right(starts, day) - 1) % len(self._seasons)
            passed = max(floor(day - starts[season]), 0) if day < starts[-1] else 0
            if found and len(self._seasons) > 1:
                passed = found[-1].day if found[-1].season == season else 0
            share = max(passed - self._steady[season], 0) / self._changing[season]
            found.append(SeasonDay(season, passed + 1, share))
        return found

    def _dated_days(self) -> list[SeasonDay]:
        years, calendar = self._years, self._years.calendar
        first, last = years.days[0].year, years.days[-1].year
        starts = sorted(
            (years.month_start(year, whole(it, "timespan")) + whole(it, "day", 1) - 1, season)
            for year in range(calendar.year_before(first), calendar.year_after(last) + 1)
            if year or calendar.year_zero
            for season, it in enumerate(self._seasons)
        )
        found = []
        for at in years.numbers:
            after = bisect_right(starts, (at, len(self._seasons)))
            (start, season), (end, _) = starts[after - 1], starts[after % len(starts)]
            found.append(SeasonDay(season, at - start + 1, (at - start) / (end - start or 1)))
        return found

    def nodes(self, problems: Problems) -> list[Mapping]:
        """Gives each season the first day that it has in the current year."""
        if not self._seasons:
            return []
        years = self._years
        seasons = [self.days[day.number - years.numbers.start].season for day in years.current]
        names = [name_of(it, say("Season")) for it in self._seasons]
        missing = (name for at, name in enumerate(names) if at not in seasons)
        left_out("seasons with no day this year", missing, self._node.place, problems)
        average = years.calendar.days_between(1, 2401) / 2400
        period = self._starts[-1]
        if self._is_periodic and min(average % period, -average % period) > 0.5:
            problems.warn(
                self._node.place, "the seasons drift through the years; this year's are kept"
            )
        found = []
        for at in season_starts(seasons):
            # The name of a day without a number may not say which day is meant.
            named = (
                text
                for day in (*years.current[at:], *years.current[:at])
                if day.number in years.starts_of(text := years.text(day, with_year=False), None)
            )
            starts = next(named)
            keys = {"name": names[seasons[at]], "starts": starts}
            found.append(keyed(self._seasons[seasons[at]].place, keys))
        return found

    def percentages(self) -> list[int]:
        """How much of its own season each day still has, from 100 down to 1."""
        rounded = floor if self._is_periodic else ceil
        return [min(max(rounded((1 - day.towards_next) * 100), 1), 100) for day in self.days]

    def turning_points(self) -> list[str]:
        """Names each day "longest", "shortest", "rising" or "falling", or gives it "".

        The tool finds these from the hours of daylight, so only while its clock is on.
        """
        clock = part(self._years.static, "clock")
        if not self._seasons or not is_on(clock, "enabled"):
            return [""] * len(self._years.days)
        minutes = whole(clock, "minutes") or 60
        times = [
            [
                (float(number(time, "hour")), float(number(time, "minute")))
                for time in (part(season, "time", "sunrise"), part(season, "time", "sunset"))
            ]
            for season in self._local_seasons()
        ]

        def daylight(season: int, share: float) -> float:
            rise, sets = (
                hour
                + (later - hour) * share
                + floor(minute + (to - minute) * share + 0.5) / minutes
                for (hour, minute), (later, to) in zip(
                    times[season], times[(season + 1) % len(times)], strict=True
                )
            )
            return sets - rise

        extremes = [round(daylight(season, 0), 3) for season in range(len(times))]
        longest, shortest = max(extremes), min(extremes)
        if longest == shortest:
            return [""] * len(self.days)
        middle = round((longest + shortest) / 2, 3)
        found, last = [], ""
        for season, _, share in self.days:
            hours, name = daylight(season, share), ""
            if round(hours, 3) == longest and last not in ("longest", "falling"):
                name = "longest"
            elif round(hours, 3) == shortest and last not in ("shortest", "rising"):
                name = "shortest"
            elif last == "shortest" and hours >= middle:
                name = "rising"
            elif last == "longest" and hours <= middle:
                name = "falling"
            found.append(name)
            last = name or last
        return found

    def _local_seasons(self) -> list[Mapping]:
        """The seasons as the chosen location has them, since it may set its own sunrises."""
        today = self._years.today
        for at, location in enumerate(parts(self._node, "locations")):
            own = parts(location, "seasons")[: len(self._seasons)]
            is_chosen = is_on(today, "custom_location") and today.text("location") == str(at)
            if is_chosen and len(own) == len(self._seasons):
                return own
        return self._seasons
