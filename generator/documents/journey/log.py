"""The referee's log as plain data."""

from collections.abc import Sequence
from itertools import accumulate

from generator.documents.calendars.days import calendar_data
from generator.documents.common import Data
from generator.documents.journey.plan import Plan
from generator.documents.journey.scale import Scale, rough_text
from generator.documents.weather.legend import legend_data
from generator.documents.weather.outlook import Outlook
from generator.rules.rpg.trips.days import Day, Portion
from generator.rules.rpg.trips.hazards import crew_lost, roll_encounter
from generator.rules.rpg.trips.legs import Rulebook


def log_data(
    days: Sequence[Day], plans: Sequence[Plan], outlook: Outlook, scale: Scale, rules: Rulebook
) -> Data:
    """The days, and the month grids that hold them."""
    dates = [outlook.almanac.calendar.day(day.day) for day in days]
    totals = accumulate(day.miles for day in days)
    entries = [
        {
            **outlook.day_data(date, day.weather),
            **_entry_data(day, plans, scale, outlook.context.seed, rules),
            "total_miles": total,
            "total_distance": scale.text(total),
        }
        for date, day, total in zip(dates, days, totals, strict=True)
    ]
    legend = legend_data(outlook)
    for entry in entries:
        entry["land_text"] = entry["land_text"] and scale.signed(entry["land"])
    for severity in legend["severities"]:
        severity["land_text"] = scale.signed(rules.land.weather_miles(severity["name"]))
    met = (
        (it.season and it.season.name, plans[day.leg].leg.climates.during(it.season).name)
        for day, it in zip(days, dates, strict=True)
    )
    legend["climates"] = [{"season": season, "name": name} for season, name in dict.fromkeys(met)]
    return {**calendar_data(outlook.almanac, dates), "legend": legend, "days": entries}


def _entry_data(day: Day, plans: Sequence[Plan], scale: Scale, seed: int, rules: Rulebook) -> Data:
    reached = [plans[leg].source.to for leg in day.reached]
    idle = "Stay" if day.is_stop else day.status.capitalize()
    summary = f"{scale.text(day.miles)} {scale.unit}" if day.status == "travel" else idle
    return {
        "lines": [summary, *(f"→ {place}" for place in reached)],  # for the month grid
        "leg": day.leg + 1,
        "status": day.status,
        "miles": day.miles,
        "distance": scale.text(day.miles),
        "portions": [_portion_data(portion, day, scale) for portion in day.portions],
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


def _portion_data(portion: Portion, day: Day, scale: Scale) -> Data:
    return {
        "leg": portion.leg + 1,
        "miles": portion.miles,
        "distance": scale.text(portion.miles),
        "working": portion.pace.working(scale.in_a_mile),
        # Set when the leg's end or the day's cuts the portion short of that sum.
        "pace": scale.text(portion.pace.miles) if portion.miles != portion.pace.miles else None,
        "share": rough_text(portion.share) if portion.share != 1 else None,
        "ends_leg": portion.leg in day.reached,
    }


def _encounters(day: Day, plans: Sequence[Plan], seed: int, rules: Rulebook) -> list[Data]:
    """By day, the first leg crossed that has a table counts. There is none where a leg ends."""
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
