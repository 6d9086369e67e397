"""A trip as plain data: its route, the referee's log and the forecast."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from generator.engine.legs import Portion, TripDay
from generator.engine.trips import LIKELY, SAFE, Forecast, Trip
from generator.games.itdr.travel import LandRules
from generator.kinds.calendar import calendar_data
from generator.kinds.journey.distances import DistanceUnit, rounded_text
from generator.kinds.journey.encounters import Creatures, Watch, check_data
from generator.kinds.journey.travel import PlannedLeg, Travel
from generator.kinds.kind import Context
from generator.kinds.weather import WeatherSetup, legend_data, weather_day_data
from generator.language import is_term, percent, say, spoken, term
from generator.plain_data import Data
from generator.problems import Place


def leg_data(plan: PlannedLeg, unit: DistanceUnit) -> Data:
    return {
        "to": plan.source.to,
        "miles": plan.leg.miles,
        "distance": unit.text(plan.leg.miles),
        "element": plan.leg.element,
        "by": plan.name,
        "terrain": plan.terrain,
        "country": plan.country,
        "fair_pace": unit.text(plan.leg.fair_pace().miles),
        "stop": plan.source.stop,
        **plan.details,
    }


def log_data(
    days: Sequence[TripDay],
    plans: Sequence[PlannedLeg],
    setup: WeatherSetup,
    travel: Travel,
    context: Context,
) -> Data:
    """Gives the referee's days, the month grids that hold them, and their legend."""
    unit, of_rules = travel.units.printed, travel.units.of_rules
    creatures = Creatures(context, Place(context.source.files[0].place.file))
    entries = []
    for day, total in zip(days, accumulate(day.miles for day in days), strict=True):
        region = plans[day.leg].leg.region
        entry = weather_day_data(setup, day.date, day.weather, region, context.figures)
        checks = _encounters(day, plans, travel, context.seed)
        entries.append(
            {
                **entry,
                "land_text": entry["land_text"] and of_rules.signed_text(entry["land"]),
                "region": region.name,
                **_entry_data(day, plans, travel),
                "encounters": creatures.added_to(checks),
                "total_miles": total,
                "total_distance": unit.text(total),
            }
        )
    legend = legend_data(setup, [plan.leg.region for plan in plans], context.figures)
    legend["unit"] = of_rules.name
    for severity in legend["severities"] if not travel.is_whole else ():
        miles = context.figures(LandRules).weather_miles(severity["name"])
        severity["land_text"] = of_rules.signed_text(miles)
    places = ((day.date.season, plans[day.leg].leg.region) for day in days)
    climates = ((it and it.name, region.climates.during(it).name) for it, region in places)
    legend["climates"] = [
        {"season": season, "name": name} for season, name in dict.fromkeys(climates)
    ]
    grids = calendar_data(setup.almanac, [day.date for day in days])
    return {**grids, "show": setup.show, "legend": legend, "days": entries}


def _entry_data(day: TripDay, plans: Sequence[PlannedLeg], travel: Travel) -> Data:
    unit, record = travel.units.printed, day.record
    reached = [plans[leg].source.to for leg in day.reached]
    idle_summary = say("Halted") if day.status == "halted" else say("Rest [for a day]")
    idle_summary = say("Stay") if day.is_stop else idle_summary
    summary = unit.with_unit(day.miles) if day.status == "travel" else idle_summary
    stated = {
        "miles": record.miles is not None,
        "rest": record.rests,
        "astray": record.goes_astray,
        "encounter": record.encounter is not None,
    }
    return {
        "lines": [summary, *(f"→ {place}" for place in reached)],  # for the month grid
        "leg": day.leg + 1,
        "status": day.status,
        "miles": day.miles,
        "distance": unit.text(day.miles),
        "portions": [_portion_data(part, day, plans[part.leg], travel) for part in day.portions],
        "stop": plans[day.leg].source.to if day.is_stop else None,
        "reached": reached,
        "exhaustion": day.exhaustion,
        "astray": [
            {"die": die, "roll": result.roll, "text": result.text, "outcome": outcome}
            for die, result, outcome, _ in day.astray
        ],
        "gale_damage": [
            {"roll": result.roll, "text": result.text, "outcome": outcome, "crew_lost": crew_lost}
            for result, outcome, _, crew_lost in day.damage
        ],
        "winds_aloft": day.winds_aloft,
        "recorded": [name for name, is_stated in stated.items() if is_stated],
        "note": record.note,
    }


def outcome_words(text: str) -> str:
    """Words a roll for going astray or gale damage, such as `On course.`, to follow a colon."""
    words = text.strip(".")
    # Only in English is it safe to put a user's own words in lower case.
    if spoken().base == "en" or is_term(words.lower(), "outcome"):
        return term(words.lower(), "outcome")
    return words


def _portion_data(portion: Portion, day: TripDay, plan: PlannedLeg, travel: Travel) -> Data:
    unit = travel.units.printed
    is_lost = not portion.miles and any(astray.outcome == "lost" for astray in day.astray)
    is_by_default = (
        plan.is_by_default
        or (is_lost and not travel.is_whole)
        or any(step.reason in plan.DEFAULTS for step in portion.pace.terms)
    )
    return {
        "leg": portion.leg + 1,
        "miles": portion.miles,
        "distance": unit.text(portion.miles),
        "working": travel.units.working(portion.pace),
        "marked_working": travel.units.working(portion.pace, plan.DEFAULTS),
        # A whole day's distance, given only if the leg or the day ends before it is covered.
        "pace": unit.text(portion.pace.miles) if portion.miles != portion.pace.miles else None,
        "share": rounded_text(portion.share) if portion.share != 1 else None,
        "ends_leg": portion.leg in day.reached,
        "by_default": is_by_default and day.record.miles is None,
    }


def _encounters(day: TripDay, plans: Sequence[PlannedLeg], travel: Travel, seed: int) -> list[Data]:
    """Gives the encounter that was recorded, or else rolls the day's checks."""
    if (text := day.record.encounter) is not None:
        met = {"watch": None, "roll": None, "outcome": "meeting", "text": text, "by_default": False}
        return [met] if text else []
    return [check_data(watch, seed, day.date.number) for watch in _watches(day, plans, travel)]


def _watches(day: TripDay, plans: Sequence[PlannedLeg], travel: Travel) -> list[Watch]:
    """By day they are those of the first leg crossed that has any, and by night the camp's.

    There are none during a stop, nor on a night spent where a leg ends. Under a user's own pace a
    leg may be only a change of terrain, so there it must end the trip or have a stop.
    """
    if day.is_stop:
        return []
    crossed = [plans[portion.leg] for portion in day.portions] or [plans[day.leg]]
    by_day = ([watch for watch in plan.watches if not watch.is_night] for plan in crossed)
    is_at_a_place = bool(day.portions) and day.portions[-1].leg in day.reached
    is_indoors = is_at_a_place and bool(not travel.is_whole or day.ending or crossed[-1].leg.stop)
    by_night = [] if is_indoors else [watch for watch in crossed[-1].watches if watch.is_night]
    return next(filter(None, by_day), []) + by_night


def forecast_data(forecast: Forecast, so_far: Trip) -> Data:
    route = so_far.route
    last = len(route.legs) - 1
    likely, safe = (forecast.day_reached(last, chance) for chance in (LIKELY, SAFE))
    wreck = Fraction(forecast.wrecks, forecast.runs)

    def date(day: int | None) -> str | None:
        calendar = route.calendar
        return calendar.text(calendar.day(route.days[day - 1]), with_year=False) if day else None

    return {
        "runs": forecast.runs,
        "after_day": len(so_far.days),
        "arrivals": [
            {"day": day, "runs": runs} for day, runs in sorted(Counter(forecast.arrivals).items())
        ],
        "likely_day": likely,
        "likely_date": date(likely),
        "nine_in_ten_day": safe,
        "nine_in_ten_date": date(safe),
        "likely_leg_days": [forecast.day_reached(leg, LIKELY) for leg in range(last + 1)],
        "wreck_chance": wreck,
        "wreck_text": percent(wreck, places=0),
        "unfinished": forecast.runs - len(forecast.arrivals),
    }
