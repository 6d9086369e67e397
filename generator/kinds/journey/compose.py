"""Works a trip out day by day: the referee's log, and a blank one for the players."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from operator import is_

from generator.games.itdr.legs import TripRules
from generator.games.itdr.travel import AirRules, LandRules, TravelRules, WaterRules
from generator.games.itdr.trips import SAFE, Forecast, Route, forecast
from generator.kinds.calendar import day_data
from generator.kinds.journey.engines import siege_trains
from generator.kinds.journey.loads import loads_of
from generator.kinds.journey.log import DistanceUnit, forecast_data, leg_data, log_data
from generator.kinds.journey.manifest import manifest_data
from generator.kinds.journey.model import MOST_DAYS, MOST_LEGS, JourneyModel
from generator.kinds.journey.notes import defaults_data, terms_data
from generator.kinds.journey.plan import LegPlan, plan_leg
from generator.kinds.kind import Context, Copies
from generator.kinds.weather import WeatherSetup, read_weather_setup
from generator.names import quoted
from generator.plain_data import Data

# The players' log is a quarter longer than nine trips in ten need, rounded up to tens of days.
_BLANK_LOG_MARGIN = Fraction(5, 4)
_BLANK_LOG_STEP = 10


def compose(model: JourneyModel, context: Context) -> Copies:
    setup = read_weather_setup(model, context)
    rules = _trip_rules(model, context)
    plans = _plan_legs(model, setup, rules, context) if rules else []
    if setup is None or rules is None or context.problems.error_count:
        return Copies()
    route = _route(plans, setup, rules)
    days, outcome = route.travel(context.seed, setup.pins)
    if outcome == "unfinished":
        source = plans[days[-1].leg].source
        context.problems.error(
            source.at(),
            f"the party has not reached {quoted(source.to)} after {MOST_DAYS:,} days, which is "
            "the limit for a journey; shorten the route, or ease its weather",
        )
        return Copies()

    # Pins are secrets, so what the players pack and see is worked out without them.
    unpinned_forecast = forecast(route, {})
    laden, laden_forecast = _slowed_by_supplies(plans, unpinned_forecast, model.party, setup, rules)
    if laden is not plans:
        laden_route = _route(laden, setup, rules)
        laden_log = laden_route.travel(context.seed, setup.pins)
        # If the slower trip never ends, the manifest warns of the load instead.
        if laden_log.outcome != "unfinished":
            plans, route, unpinned_forecast = laden, laden_route, laden_forecast
            days, outcome = laden_log
    pinned_forecast = forecast(route, setup.pins) if setup.pins else unpinned_forecast
    unit = _distance_unit(model, rules)
    miles = sum((leg.miles for leg in route.legs), Fraction(0))
    shared: Data = {
        "from": model.from_,
        "start": setup.almanac.calendar.text(setup.start),
        "party": model.party,
        "unit": unit.name,
        "miles": miles,
        "distance": unit.text(miles),
        "legs": [leg_data(plan, unit, rules) for plan in plans],
        "manifest": manifest_data(plans, model.party, unpinned_forecast, rules, context),
        "terms": terms_data(plans, unit, rules, context),
    }
    referee = {
        **shared,
        "outcome": outcome,
        "forecast": forecast_data(pinned_forecast, route),
        "defaults": defaults_data(plans, days, unit, rules),
        **log_data(days, plans, setup, unit, rules),
    }
    blank_days = _blank_log_days(unpinned_forecast, setup, len(plans))
    return Copies(referee, {**shared, "days": blank_days})


def _route(plans: Sequence[LegPlan], setup: WeatherSetup, rules: TripRules) -> Route:
    days = range(setup.start.number, setup.start.number + MOST_DAYS)
    return Route([plan.leg for plan in plans], setup.almanac.calendar, days, rules)


def _slowed_by_supplies(
    plans: list[LegPlan], odds: Forecast, party: int, setup: WeatherSetup, rules: TripRules
) -> tuple[list[LegPlan], Forecast]:
    """Encumbers each leg that its food and water overload, and gives the forecast that follows.

    A slower leg needs more food, which may overload an earlier leg, so this goes on until no leg
    changes.
    """
    while True:
        loads = loads_of(plans, party, odds, rules, setup.context)
        slowed = [
            plan.encumbered(rules) if load.is_overload else plan
            for plan, load in zip(plans, loads, strict=True)
        ]
        if all(map(is_, slowed, plans)):
            return plans, odds
        plans, odds = slowed, forecast(_route(slowed, setup, rules), {})


def _trip_rules(model: JourneyModel, context: Context) -> TripRules | None:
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


def _plan_legs(
    model: JourneyModel, setup: WeatherSetup | None, rules: TripRules, context: Context
) -> list[LegPlan]:
    if len(model.legs) > MOST_LEGS:
        context.problems.error(
            model.at("legs"), f"a journey takes {MOST_LEGS} legs at most; split it"
        )
        return []
    if not model.legs and not context.problems.error_count:
        context.problems.error(model.at("legs"), "there are no legs; give one `to` and `miles`")
    plans, cargo = [], model.cargo
    for leg, train in zip(model.legs, siege_trains(model, context), strict=True):
        cargo = cargo if leg.cargo is None else leg.cargo
        climates = setup.climates if setup else None
        if setup and leg.climate:
            climates = setup.climate_registry.choose(leg.climate, leg.at("climate"))
        plans.append(plan_leg(leg, model.party, cargo, train, climates, rules, context))
    return [plan for plan in plans if plan]


def _distance_unit(model: JourneyModel, rules: TripRules) -> DistanceUnit:
    name = model.distances or ("km" if all(leg.km for leg in model.legs) else "miles")
    if name == "miles":
        return DistanceUnit("miles", Fraction(1))
    return DistanceUnit("km", rules.travel.kilometres_in_a_mile)


def _blank_log_days(odds: Forecast, setup: WeatherSetup, legs: int) -> list[Data]:
    """Gives the days of the players' log. Their number is the same for every seed."""
    safe_days = odds.day_reached(legs - 1, SAFE) or odds.days_on(range(legs), SAFE)
    count = ceil(safe_days * _BLANK_LOG_MARGIN / _BLANK_LOG_STEP) * _BLANK_LOG_STEP
    almanac, first = setup.almanac, setup.start.number
    return [
        day_data(almanac, almanac.calendar.day(number), secrets=False)
        for number in range(first, first + count)
    ]
