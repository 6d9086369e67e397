"""What a party carries on each leg: its food, water and baggage, and the room for them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from generator.engine.trips import SAFE, Forecast
from generator.games.itdr.legs import TripRules
from generator.games.itdr.supplies import RationRules
from generator.games.itdr.travel import Mount, Vehicle
from generator.kinds.journey.plan import LegPlan, Weight
from generator.kinds.kind import Context
from generator.language import say
from generator.names import name_key, quoted, suggestion

PERSON = "human"


@dataclass(frozen=True)
class Supplies:
    """The food and water that one leg uses up."""

    days: int
    people: int
    beasts: Counter[str]  # those that cannot graze, by the ration that they eat
    is_barren: bool
    food: Fraction  # pounds, as are the next two
    water: Fraction
    casks: Fraction

    @property
    def pounds(self) -> Fraction:
        return self.food + self.water + self.casks


@dataclass(frozen=True)
class Load:
    """All that is carried when a leg begins."""

    supplies: Supplies
    weights: list[Weight]
    is_overload: bool  # it takes more than the room, or the riders more than the seats

    @property
    def pounds(self) -> Fraction:
        return total_pounds(self.weights)


def total_pounds(weights: Sequence[Weight]) -> Fraction:
    return sum((weight.pounds for weight in weights), Fraction(0))


def loads_of(
    plans: Sequence[LegPlan], party: int, forecast: Forecast, rules: TripRules, context: Context
) -> list[Load]:
    """Weighs each leg's load, with the supplies for later legs if they cannot be had on the way."""
    loads: list[Load] = []
    for_later = Fraction(0)
    for leg, plan in reversed(list(enumerate(plans))):
        days = days_of_rations(plans, range(leg, leg + 1), forecast)
        supplies = _supplies_for(plan, days, party, rules, context)
        for_later *= not plan.source.restock
        engines = plan.engines.pounds_aboard if plan.engines else Fraction(0)
        weights = [
            Weight(supplies.food, lambda it: say("{weight} of food", weight=it)),
            Weight(supplies.water, lambda it: say("{weight} of water", weight=it)),
            Weight(supplies.casks, lambda it: say("{weight} of casks", weight=it)),
            Weight(for_later, lambda it: say("{weight} of supplies for later legs", weight=it)),
            Weight(plan.cargo, lambda it: say("{weight} of baggage", weight=it)),
            Weight(engines, lambda it: say("{weight} of siege engines", weight=it)),
        ]
        is_overload = party > plan.seats or total_pounds(weights) > total_pounds(plan.room)
        loads.insert(0, Load(supplies, weights, is_overload))
        for_later += supplies.pounds
    return loads


def days_of_rations(plans: Sequence[LegPlan], legs: range, forecast: Forecast) -> int:
    """Counts the days of food that `legs` need in nine trips out of ten.

    A stop adds its days only if the party cannot restock there.
    """
    stops = (plans[leg].source for leg in legs if leg + 1 < len(plans))
    return max(1, forecast.days_on(legs, SAFE)) + sum(s.stop for s in stops if not s.restock)


def _supplies_for(
    plan: LegPlan, days: int, party: int, rules: TripRules, context: Context
) -> Supplies:
    ration_rules = context.figures(RationRules)
    is_barren = name_key(plan.country) in map(name_key, rules.travel.barren)
    people = max(party, plan.crew * plan.count) if plan.is_own else party
    beasts = _beasts(plan) if is_barren else Counter[str]()
    for eater in [eater for eater in beasts if eater not in ration_rules.daily]:
        advice = suggestion(eater, ration_rules.daily)
        context.problems.error(plan.source.at(), f"there is no ration {quoted(eater)}; {advice}")
        del beasts[eater]
    eaten = [
        (ration_rules.daily[eater], number * days)
        for eater, number in (beasts + Counter({PERSON: people})).items()
    ]
    food = sum((ration.food_pounds * number for ration, number in eaten), Fraction(0))
    water = sum(
        (ration_rules.water_pounds(ration) * number for ration, number in eaten), Fraction(0)
    )
    casks = Fraction(0)
    if is_barren and plan.leg.element == "water":
        months = Fraction(people * days, rules.water.days_in_a_month)
        stowed = months * rules.travel.pounds(rules.water.month_of_rations_tons)
        casks = max(casks, Fraction(round(stowed - food - water)))
    return Supplies(days, people, beasts, is_barren, food, water * is_barren, casks)


def _beasts(plan: LegPlan) -> Counter[str]:
    beasts = Counter[str]()
    if isinstance(plan.means, Mount) and plan.is_own:
        beasts[plan.means.eats_as] = plan.count
    elif isinstance(plan.means, Vehicle) and plan.is_own:
        beasts["horse"] = plan.count * plan.means.horses
    for _, animal, number in plan.led_animals:
        beasts[animal.eats_as] += number
    return +beasts
