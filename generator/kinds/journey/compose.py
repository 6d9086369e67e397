"""Works a trip out day by day: the referee's log, and a blank one for the players."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from generator.engine.climates import Region
from generator.engine.legs import Record
from generator.engine.trips import SAFE, Forecast, Route, Trip, forecast
from generator.kinds.journey.bundled_game import plan_legs, slowed_by_supplies, trip_rules
from generator.kinds.journey.distances import singular
from generator.kinds.journey.log import forecast_data, leg_data, log_data
from generator.kinds.journey.manifest import manifest_data
from generator.kinds.journey.model import MOST_DAYS, MOST_LEGS, JourneyModel
from generator.kinds.journey.notes import defaults_data, terms_data
from generator.kinds.journey.other_files import read_travellers, read_weather
from generator.kinds.journey.own_game import plan_own_leg, refuse_bundled_keys, rules_data
from generator.kinds.journey.plan import LegPlan
from generator.kinds.journey.records import is_a_record, read_records
from generator.kinds.journey.travel import PlannedLeg, Travel, read_travel_rules
from generator.kinds.kind import Context, Copies
from generator.kinds.weather import WeatherSetup, covers_any, public_day_data
from generator.names import quoted
from generator.plain_data import Data
from generator.problems import SourceError

# The players' log is a quarter longer than nine trips in ten need, rounded up to tens of days.
_BLANK_LOG_MARGIN = Fraction(5, 4)
_BLANK_LOG_STEP = 10


@dataclass(frozen=True)
class _Journey:
    """All that is settled before the legs are planned."""

    model: JourneyModel
    party: int
    travel: Travel
    setup: WeatherSetup
    records: dict[int, Record]
    context: Context

    def _route(self, plans: Sequence[PlannedLeg]) -> Route:
        first = self.setup.start.number
        days = range(first, first + MOST_DAYS)
        return Route([plan.leg for plan in plans], self.setup.almanac.calendar, days)

    def trip(self, plans: Sequence[PlannedLeg]) -> Trip:
        route = replace(self._route(plans), pins=self.setup.pins, records=self.records)
        return Trip(route, self.context.seed, self.setup.context.seed)

    def finished_trip(self, plans: Sequence[PlannedLeg]) -> Trip:
        """Travels the whole route. Raises SourceError if the party never gets there."""
        self.context.problems.stop_if_errors()
        trip = self.trip(plans).run()
        if trip.ending is None:
            source = plans[trip.days[-1].leg].source
            self.context.problems.error(
                source.at(),
                f"the party has not reached {quoted(source.to)} after {MOST_DAYS:,} days, which is "
                "the limit for a journey; shorten the route, or ease its weather",
            )
            raise SourceError(self.context.problems)
        return trip

    def public_forecast(self, plans: Sequence[PlannedLeg]) -> Forecast:
        """Pins are secrets, so what the players pack and see is worked out without them."""
        return forecast(Trip(self._route(plans), 0, 0))


class _Worked(NamedTuple):
    plans: Sequence[PlannedLeg]
    trip: Trip
    public_forecast: Forecast
    shared: Data  # what the game adds to both copies
    defaults: Data


def compose(model: JourneyModel, context: Context) -> Copies:
    problems = context.problems
    rules = read_travel_rules(context)
    setup = read_weather(model, not rules.states("pace"), context)
    travel = Travel(model, rules, setup, context)
    names, are_public = read_travellers(model, context) if model.party.file else ([], False)
    party = len(names) or model.party.size
    if len(model.legs) > MOST_LEGS:
        problems.error(model.at("legs"), f"a journey takes {MOST_LEGS} legs at most; split it")
        return Copies()
    if not model.legs and not problems.error_count:
        problems.error(model.at("legs"), "there are no legs; give one `to` and `miles`")
    regions = _regions(model, setup, context)
    records = read_records(model.pins, setup.pinned_days, travel, problems) if setup else {}
    if travel.is_whole:
        refuse_bundled_keys(model, problems)
        pairs = zip(model.legs, regions, strict=True)
        plans = [plan for leg, it in pairs if (plan := plan_own_leg(leg, it, travel, context))]
        if setup is None:
            return Copies()
        journey = _Journey(model, party, travel, setup, records, context)
        trip = journey.finished_trip(plans)
        shared: Data = {"manifest": None, "terms": {}}
        worked = _Worked(plans, trip, journey.public_forecast(plans), shared, {})
    else:
        figures = trip_rules(model, context)
        legs = plan_legs(model, party, regions, travel, figures, context) if figures else []
        if setup is None or figures is None:
            return Copies()
        journey = _Journey(model, party, travel, setup, records, context)
        worked = _with_supplies(legs, journey)
    context.source.credits |= setup.context.source.credits
    return _copies(worked, journey, names, are_public)


def _regions(
    model: JourneyModel, setup: WeatherSetup | None, context: Context
) -> list[Region | None]:
    """Gives each leg's region, which goes on from leg to leg until one names another."""
    if setup is None:
        return [None] * len(model.legs)
    found: list[Region | None] = []
    region: Region | None = setup.regions[0]
    for leg in model.legs:
        region = setup.find_region(leg.region, leg.at("region")) if leg.region else region
        if leg.climate and region:
            climates = setup.climate_registry.choose(leg.climate, leg.at("climate"))
            found.append(replace(region, climates=climates) if climates else None)
        else:
            found.append(region)
    return found


def _with_supplies(plans: list[LegPlan], journey: _Journey) -> _Worked:
    """Travels the route by the bundled rules, under which the food for it may slow it."""
    trip, odds = journey.finished_trip(plans), journey.public_forecast(plans)
    party, rules, context = journey.party, plans[0].leg.rules, journey.context
    laden, laden_odds = slowed_by_supplies(
        plans, odds, journey.public_forecast, party, rules, context
    )
    # If the slower trip never ends, the manifest warns of the load instead.
    if laden is not plans and (laden_trip := journey.trip(laden).run()).ending:
        plans, trip, odds = laden, laden_trip, laden_odds
    unit = journey.travel.units.of_rules
    shared = {
        "manifest": manifest_data(plans, party, odds, rules, context),
        "terms": terms_data(plans, unit, rules, context),
    }
    return _Worked(plans, trip, odds, shared, defaults_data(plans, trip.days, unit, rules))


def _copies(worked: _Worked, journey: _Journey, names: list[str], are_public: bool) -> Copies:
    model, travel, setup, context = journey.model, journey.travel, journey.setup, journey.context
    plans, trip, unit = worked.plans, worked.trip, travel.units.printed
    miles = sum((plan.leg.miles for plan in plans), Fraction(0))
    shared: Data = {
        "from": model.from_,
        "start": setup.almanac.calendar.text(setup.start),
        "party": journey.party,
        "unit": unit.name,
        "unit_singular": singular(unit.name),
        "miles": miles,
        "distance": unit.text(miles),
        "hex": travel.units.hex_text,
        "legs": [leg_data(plan, unit) for plan in plans],
        **worked.shared,
    }
    referee = {
        **shared,
        "travellers": names,
        "travel": rules_data(plans, travel, secrets=True),
        "outcome": trip.ending,
        "forecast": _forecast_data(worked, journey),
        "defaults": worked.defaults,
        **log_data(trip.days, plans, setup, travel, context),
    }
    players = {
        **shared,
        "travellers": names if are_public else [],
        "travel": None if travel.is_secret else rules_data(plans, travel, secrets=False),
        "days": _blank_log_days(worked.public_forecast, setup, len(plans)),
    }
    return Copies(referee, players)


def _forecast_data(worked: _Worked, journey: _Journey) -> Data:
    """Gives the referee's forecast, which goes on from the last recorded day."""
    last = worked.trip.days[-1]
    numbers = range(worked.trip.days[0].date.number, last.date.number + 1)
    for pin, spans in zip(journey.model.pins, journey.setup.pinned_days, strict=True):
        if not is_a_record(pin):
            continue
        if not covers_any(spans, numbers):
            message = f"this pin lies outside the journey's {len(numbers):,} days; move it"
            journey.context.problems.warn(pin.at(), message)
        elif (last.record.miles or 0) > last.miles and covers_any(spans, numbers[-1:]):
            left = journey.travel.units.printed.with_unit(last.miles)
            message = f"the route ends after {left} on day {len(numbers):,}"
            journey.context.problems.warn(pin.at(), f"{message}; record less, or add a leg")
    last_recorded = max((it for it in numbers if it in journey.records), default=numbers.start - 1)
    so_far = journey.trip(worked.plans).run(last_recorded)
    is_pinned = so_far.days or any(journey.setup.pins.values())
    return forecast_data(forecast(so_far) if is_pinned else worked.public_forecast, so_far)


def _blank_log_days(odds: Forecast, setup: WeatherSetup, legs: int) -> list[Data]:
    """Gives the days of the players' log. Their number is the same for every seed."""
    safe_days = odds.day_reached(legs - 1, SAFE) or odds.days_on(range(legs), SAFE)
    count = ceil(safe_days * _BLANK_LOG_MARGIN / _BLANK_LOG_STEP) * _BLANK_LOG_STEP
    calendar, first = setup.almanac.calendar, setup.start.number
    return [public_day_data(setup, calendar.day(number)) for number in range(first, first + count)]
