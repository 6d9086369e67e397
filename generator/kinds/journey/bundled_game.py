"""A journey under the bundled game's rules: its legs, slowed by what they must carry."""

from collections.abc import Callable, Sequence
from operator import is_

from generator.engine.climates import Region
from generator.engine.trips import Forecast
from generator.games.itdr.legs import TripRules
from generator.games.itdr.travel import AirRules, LandRules, TravelRules, WaterRules
from generator.kinds.journey.engines import siege_trains
from generator.kinds.journey.loads import loads_of
from generator.kinds.journey.model import JourneyModel
from generator.kinds.journey.plan import LegPlan, plan_leg
from generator.kinds.journey.travel import Travel
from generator.kinds.kind import Context


def trip_rules(model: JourneyModel, context: Context) -> TripRules | None:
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


def plan_legs(
    model: JourneyModel,
    party: int,
    regions: Sequence[Region | None],
    travel: Travel,
    rules: TripRules,
    context: Context,
) -> list[LegPlan]:
    plans, cargo = [], model.cargo
    for leg, train, region in zip(model.legs, siege_trains(model, context), regions, strict=True):
        cargo = cargo if leg.cargo is None else leg.cargo
        plans.append(plan_leg(leg, party, cargo, train, region, travel, rules, context))
    return [plan for plan in plans if plan]


def slowed_by_supplies(
    plans: list[LegPlan],
    odds: Forecast,
    forecast_of: Callable[[list[LegPlan]], Forecast],
    party: int,
    rules: TripRules,
    context: Context,
) -> tuple[list[LegPlan], Forecast]:
    """Encumbers each leg that its food and water overload, and gives the forecast that follows.

    A slower leg needs more food, which may overload an earlier leg, so this goes on until no leg
    changes.
    """
    while True:
        loads = loads_of(plans, party, odds, rules, context)
        slowed = [
            plan.encumbered() if load.is_overload else plan
            for plan, load in zip(plans, loads, strict=True)
        ]
        if all(map(is_, slowed, plans)):
            return plans, odds
        plans, odds = slowed, forecast_of(slowed)
