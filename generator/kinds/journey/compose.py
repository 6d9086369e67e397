"""Works a trip out day by day: the referee's log, and a blank one for the players."""

from fractions import Fraction
from math import ceil

from generator.games.itdr.legs import TripRules
from generator.games.itdr.travel import AirRules, LandRules, TravelRules, WaterRules
from generator.games.itdr.trips import SAFE, Forecast, Route, forecast
from generator.kinds.calendar import day_data
from generator.kinds.journey.log import Scale, defaults_data, forecast_data, leg_data, log_data
from generator.kinds.journey.manifest import manifest_data
from generator.kinds.journey.model import MOST_DAYS, MOST_LEGS, JourneyModel
from generator.kinds.journey.plan import Plan, plan_leg
from generator.kinds.kind import Context, Copies
from generator.kinds.weather import WeatherSetup, read_weather_setup
from generator.names import quoted
from generator.plain_data import Data

_SPARE_DAYS = Fraction(5, 4)
_ROUND_DAYS = 10


def compose(model: JourneyModel, context: Context) -> Copies:
    outlook = read_weather_setup(model, context)
    rules = _rulebook(model, context)
    plans = _plans(model, outlook, rules, context) if rules else []
    if outlook is None or rules is None or context.problems.error_count:
        return Copies()
    first = outlook.start.number
    legs = [plan.leg for plan in plans]
    route = Route(legs, outlook.almanac.calendar, range(first, first + MOST_DAYS), rules)
    days, outcome = route.travel(context.seed, outlook.pins)
    if outcome == "unfinished":
        source = plans[days[-1].leg].source
        context.problems.error(
            source.at(),
            f"the party has not reached {quoted(source.to)} after {MOST_DAYS:,} days, which is "
            "the limit for a journey; shorten the route, or ease its weather",
        )
        return Copies()

    # Pins are secrets, so what the players pack and see is worked out without them.
    expected = forecast(route, {})
    odds = forecast(route, outlook.pins) if outlook.pins else expected
    scale = _scale(model, rules)
    miles = sum((leg.miles for leg in legs), Fraction(0))
    shared: Data = {
        "from": model.from_,
        "start": outlook.almanac.calendar.text(outlook.start),
        "party": model.party,
        "unit": scale.unit,
        "miles": miles,
        "distance": scale.text(miles),
        "legs": [leg_data(plan, scale, rules) for plan in plans],
        "manifest": manifest_data(plans, model.party, expected, rules, context),
    }
    referee = {
        **shared,
        "outcome": outcome,
        "forecast": forecast_data(odds, route),
        "defaults": defaults_data(plans, days, scale, rules),
        **log_data(days, plans, outlook, scale, rules),
    }
    return Copies(referee, {**shared, "days": _blank_days(expected, outlook, len(legs))})


def _rulebook(model: JourneyModel, context: Context) -> TripRules | None:
    astray, gale = (
        context.tables.find(name, model.at()) for name in ("going-astray", "gale-damage")
    )
    if astray is None or gale is None:
        return None
    return TripRules(
        context.figures(TravelRules),
        context.figures(LandRules),
        context.figures(WaterRules),
        context.figures(AirRules),
        astray,
        gale,
    )


def _plans(
    model: JourneyModel, outlook: WeatherSetup | None, rules: TripRules, context: Context
) -> list[Plan]:
    if len(model.legs) > MOST_LEGS:
        context.problems.error(
            model.at("legs"), f"a journey takes {MOST_LEGS} legs at most; split it"
        )
        return []
    if not model.legs and not context.problems.error_count:
        context.problems.error(model.at("legs"), "there are no legs; give one `to` and `miles`")
    plans, cargo = [], model.cargo
    for leg in model.legs:
        cargo = cargo if leg.cargo is None else leg.cargo
        climates = outlook.climates if outlook else None
        if outlook and leg.climate:
            climates = outlook.registry.choose(leg.climate, leg.at("climate"))
        plans.append(plan_leg(leg, model.party, cargo, climates, rules, context))
    return [plan for plan in plans if plan]


def _scale(model: JourneyModel, rules: TripRules) -> Scale:
    unit = model.distances or ("km" if all(leg.km for leg in model.legs) else "miles")
    if unit == "miles":
        return Scale("miles", Fraction(1))
    return Scale("km", rules.travel.kilometres_in_a_mile)


def _blank_days(expected: Forecast, outlook: WeatherSetup, legs: int) -> list[Data]:
    """A round number, well beyond what most trips take and the same for every seed."""
    usual = expected.day_reached(legs - 1, SAFE) or expected.days_on(range(legs), SAFE)
    count = ceil(usual * _SPARE_DAYS / _ROUND_DAYS) * _ROUND_DAYS
    almanac, first = outlook.almanac, outlook.start.number
    return [
        day_data(almanac, almanac.calendar.day(number), secrets=False)
        for number in range(first, first + count)
    ]
