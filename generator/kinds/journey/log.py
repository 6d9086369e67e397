"""A trip as plain data: its route, the referee's log and the forecast."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from generator.engine.numbers import counted, number_text, percent_text
from generator.games.itdr.legs import TripRules, crew_lost, roll_encounter
from generator.games.itdr.travel import (
    DOUBLE_CREW,
    HAULING,
    ROWING,
    Craft,
    Flyer,
    Mount,
    Vehicle,
    Vessel,
)
from generator.games.itdr.trips import LIKELY, SAFE, Forecast, Portion, Route, TripDay
from generator.kinds.calendar import calendar_data
from generator.kinds.journey.layout import is_one_or_less
from generator.kinds.journey.plan import LegPlan
from generator.kinds.weather import WeatherSetup, legend_data
from generator.plain_data import Data


@dataclass(frozen=True)
class DistanceUnit:
    """Miles or kilometres. Its methods take miles, and write them in this unit."""

    name: str
    in_a_mile: Fraction

    def text(self, miles: Fraction) -> str:
        return rounded_text(miles * self.in_a_mile)

    def with_unit(self, miles: Fraction) -> str:
        text = self.text(miles)
        return f"{text} {'mile' if self.name == 'miles' and is_one_or_less(text) else self.name}"

    def signed_text(self, miles: Fraction) -> str:
        return "+" * (miles >= 0) + self.text(miles)


def rounded_text(value: Fraction) -> str:
    """Writes halves, thirds, quarters and eighths exactly, and others to one decimal place."""
    if value.denominator in (1, 2, 3, 4, 8):
        return number_text(value)
    return f"{float(value):,.1f}".replace("-", "−")


def leg_data(plan: LegPlan, unit: DistanceUnit, rules: TripRules) -> Data:
    source = plan.source
    return {
        "to": source.to,
        "miles": plan.leg.miles,
        "distance": unit.text(plan.leg.miles),
        "element": plan.leg.element,
        "by": plan.name,
        "sort": _means_sort(plan),
        "count": plan.count,
        "terrain": plan.terrain,
        "country": plan.country,
        "road": source.road,
        "remarks": _remarks(plan),
        "fair_pace": unit.text(rules.fair_pace(plan.leg.way).miles),
        "stop": source.stop,
    }


def _means_sort(plan: LegPlan) -> str:
    means = plan.means
    if isinstance(means, Vessel):
        return "boat" if means.crew == 1 else "ship"
    if isinstance(means, Flyer):
        return "creature" if means.tires else "device"
    if isinstance(means, Mount | Vehicle):
        return "mount" if isinstance(means, Mount) else "vehicle"
    return "craft" if means else "foot"


def _remarks(plan: LegPlan) -> list[str]:
    source, way = plan.source, plan.leg.way
    remarks = [
        plan.country,
        source.road and "road",
        source.current != "none" and source.current,
        source.prevailing_wind != "none" and f"{source.prevailing_wind} the usual wind",
        source.crew and f"crew of {plan.crew}",
        source.unfamiliar and "unfamiliar",
        source.guide and "guided",
        source.forced_march and "forced march",
        source.large_group and "large group",
        plan.is_encumbered and "encumbered",
        plan.engines and counted(plan.engines.train.counts.total(), "siege engine"),
        getattr(way, "activity", ""),
        not source.rest_days and "no rest days",
    ]
    return [remark for remark in remarks if isinstance(remark, str) and remark]


def log_data(
    days: Sequence[TripDay],
    plans: Sequence[LegPlan],
    setup: WeatherSetup,
    unit: DistanceUnit,
    rules: TripRules,
) -> Data:
    """Gives the referee's days, the month grids that hold them, and their legend."""
    dates = [setup.almanac.calendar.day(day.day) for day in days]
    totals = accumulate(day.miles for day in days)
    entries = [
        {
            **setup.day_data(date, day.weather),
            **_entry_data(day, plans, unit, setup.context.seed, rules),
            "total_miles": total,
            "total_distance": unit.text(total),
        }
        for date, day, total in zip(dates, days, totals, strict=True)
    ]
    legend = legend_data(setup)
    for entry in entries:
        entry["land_text"] = entry["land_text"] and unit.signed_text(entry["land"])
    for severity in legend["severities"]:
        severity["land_text"] = unit.signed_text(rules.land.weather_miles(severity["name"]))
    climates = (
        (it.season and it.season.name, plans[day.leg].leg.climates.during(it.season).name)
        for day, it in zip(days, dates, strict=True)
    )
    legend["climates"] = [
        {"season": season, "name": name} for season, name in dict.fromkeys(climates)
    ]
    return {**calendar_data(setup.almanac, dates), "legend": legend, "days": entries}


def _entry_data(
    day: TripDay, plans: Sequence[LegPlan], unit: DistanceUnit, seed: int, rules: TripRules
) -> Data:
    reached = [plans[leg].source.to for leg in day.reached]
    idle_summary = "Stay" if day.is_stop else day.status.capitalize()
    summary = unit.with_unit(day.miles) if day.status == "travel" else idle_summary
    return {
        "lines": [summary, *(f"→ {place}" for place in reached)],  # for the month grid
        "leg": day.leg + 1,
        "status": day.status,
        "miles": day.miles,
        "distance": unit.text(day.miles),
        "portions": [_portion_data(part, day, plans[part.leg], unit) for part in day.portions],
        "stop": plans[day.leg].source.to if day.is_stop else None,
        "reached": reached,
        "exhaustion": day.exhaustion,
        "astray": [
            {"die": die, "roll": result.roll, "text": result.text, "outcome": outcome}
            for die, result, outcome, _ in day.astray
        ],
        "gale_damage": [
            {
                "roll": damage.result.roll,
                "text": damage.result.text,
                "outcome": damage.outcome,
                "crew_lost": crew_lost(damage),
            }
            for damage in day.gale_damage
        ],
        "winds_aloft": day.winds_aloft,
        "encounters": _encounters(day, plans, seed, rules),
    }


def _portion_data(portion: Portion, day: TripDay, plan: LegPlan, unit: DistanceUnit) -> Data:
    is_balloon = isinstance(plan.means, Craft) and plan.means.drifts
    defaults = (ROWING, DOUBLE_CREW, HAULING)
    is_lost = not portion.miles and any(astray.outcome == "lost" for astray in day.astray)
    return {
        "leg": portion.leg + 1,
        "miles": portion.miles,
        "distance": unit.text(portion.miles),
        "working": portion.pace.working(unit.in_a_mile),
        "marked_working": portion.pace.working(unit.in_a_mile, defaults),
        # A whole day's distance, given only if the leg or the day ends before it is covered.
        "pace": unit.text(portion.pace.miles) if portion.miles != portion.pace.miles else None,
        "share": rounded_text(portion.share) if portion.share != 1 else None,
        "ends_leg": portion.leg in day.reached,
        "by_default": is_balloon
        or is_lost
        or any(term.reason in defaults for term in portion.pace.terms),
    }


def _encounters(day: TripDay, plans: Sequence[LegPlan], seed: int, rules: TripRules) -> list[Data]:
    """Rolls a day's encounter checks, one by day and one by night.

    The day's uses the first leg crossed that has a table. There is no check during a stop, nor on
    a night spent where a leg ends.
    """
    if day.is_stop:
        return []
    camp = day.portions[-1].leg if day.portions else day.leg
    crossed = (portion.leg for portion in day.portions if plans[portion.leg].encounters)
    watches = {"day": next(crossed, day.leg)} | ({} if camp in day.reached else {"night": camp})
    checks = []
    for watch, leg in watches.items():
        if table := plans[leg].encounters:
            roll, outcome, result = roll_encounter(seed, day.day, watch, table, rules)
            text = result.text if result else None
            checks.append({"watch": watch, "roll": roll, "outcome": outcome, "text": text})
    return checks


def forecast_data(forecast: Forecast, route: Route) -> Data:
    last = len(route.legs) - 1
    likely, safe = (forecast.day_reached(last, chance) for chance in (LIKELY, SAFE))
    wreck = Fraction(forecast.wrecks, forecast.runs)

    def date(day: int | None) -> str | None:
        calendar = route.calendar
        return calendar.text(calendar.day(route.days[day - 1]), with_year=False) if day else None

    return {
        "runs": forecast.runs,
        "arrivals": [
            {"day": day, "runs": runs} for day, runs in sorted(Counter(forecast.arrivals).items())
        ],
        "likely_day": likely,
        "likely_date": date(likely),
        "nine_in_ten_day": safe,
        "nine_in_ten_date": date(safe),
        "likely_leg_days": [forecast.day_reached(leg, LIKELY) for leg in range(last + 1)],
        "wreck_chance": wreck,
        "wreck_text": percent_text(wreck, places=0),
        "unfinished": forecast.runs - len(forecast.arrivals),
    }
