"""A trip's manifest: the supplies and load on each leg, whether they fit, and the costs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, prod

from generator.engine.numbers import listed
from generator.games.itdr.legs import TripRules
from generator.games.itdr.money import MoneyRules, Price
from generator.games.itdr.supplies import RationRules
from generator.games.itdr.travel import Flyer, Mount, Vehicle
from generator.games.itdr.trips import SAFE, Forecast
from generator.kinds.journey.log import rounded_text
from generator.kinds.journey.plan import LegPlan
from generator.kinds.kind import Context
from generator.names import name_key, quoted, suggestion
from generator.plain_data import Data

_PERSON = "human"

# What is paid for, the numbers to multiply (each with its noun), and the price of one.
_Charge = tuple[str, dict[str, int], Price]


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


def manifest_data(
    plans: Sequence[LegPlan], party: int, forecast: Forecast, rules: TripRules, context: Context
) -> Data:
    leg_supplies = [
        _supplies_for(
            plan, _days_of_rations(plans, range(leg, leg + 1), forecast), party, rules, context
        )
        for leg, plan in enumerate(plans)
    ]
    loads: list[Data] = []
    for_later = Fraction(0)
    for plan, supplies in reversed(list(zip(plans, leg_supplies, strict=True))):
        for_later *= not plan.source.restock
        loads.insert(0, _load_data(plan, supplies, for_later, rules, context))
        for_later += supplies.pounds
    days = _days_of_rations(plans, range(len(plans)), forecast)
    return {
        "days": days,
        "rations": days * party,
        "loads": loads,
        **_costs_data(plans, leg_supplies, party, days, rules, context),
    }


def _days_of_rations(plans: Sequence[LegPlan], legs: range, forecast: Forecast) -> int:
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
        for eater, number in (beasts + Counter({_PERSON: people})).items()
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
    for _, animal, number in plan.pack_animals:
        beasts[animal.eats_as] += number
    return +beasts


def _load_data(
    plan: LegPlan, supplies: Supplies, for_later: Fraction, rules: TripRules, context: Context
) -> Data:
    """Weighs a leg's load against its capacity, and warns if it cannot be carried."""
    load_terms = [
        (supplies.food, "food"),
        (supplies.water, "water"),
        (supplies.casks, "casks"),
        (for_later, "for later legs"),
        (plan.cargo, "baggage"),
    ]
    capacity_terms = list(plan.capacity_terms)
    if plan.is_encumbered:
        capacity_terms.append(
            (sum(pounds for pounds, _ in capacity_terms) * (rules.land.overload - 1), "encumbered")
        )
    load, capacity = (sum(pounds for pounds, _ in terms) for terms in (load_terms, capacity_terms))
    if load > capacity:
        context.problems.warn(
            plan.source.at(),
            f"the load to {quoted(plan.source.to)} cannot be carried: it is {ceil(load):,} lb "
            f"({_sum_text(load_terms)}), with room for {int(capacity):,} lb; {_remedies(plan)}",
        )
    return {
        "to": plan.source.to,
        "days": supplies.days,
        "people": supplies.people,
        "beasts": supplies.beasts.total(),
        "food_pounds": supplies.food,
        "water_gallons": supplies.water / context.figures(RationRules).pounds_in_a_gallon,
        "pounds": load,
        "working": _sum_text(load_terms),
        "capacity": capacity,
        "capacity_working": _sum_text(capacity_terms),
        "fits": load <= capacity,
    }


def _sum_text(terms: list[tuple[Fraction, str]]) -> str:
    """Writes weights as a sum, such as "40 food + 100 baggage"."""
    signed = (
        f"{'−' if pounds < 0 else '+'} {rounded_text(abs(pounds))} {reason}"
        for pounds, reason in terms
        if pounds
    )
    return " ".join(signed).removeprefix("+ ")


def _remedies(plan: LegPlan) -> str:
    remedies = ["raise `count`"] if plan.means else []
    if plan.leg.element == "land":
        remedies += ["add `pack_animals`"] + ["say `encumbered: true`"] * (not plan.is_encumbered)
    return listed([*remedies, "split the leg where the party can restock"], "or")


def _costs_data(
    plans: Sequence[LegPlan],
    leg_supplies: Sequence[Supplies],
    party: int,
    days: int,
    rules: TripRules,
    context: Context,
) -> Data:
    money_rules, daily = context.figures(MoneyRules), context.figures(RationRules).daily
    charges: list[tuple[str | None, _Charge]] = [
        (None, ("Rations", {"travellers": party, "days": days}, daily[_PERSON].cost))
    ]
    for plan, supplies in zip(plans, leg_supplies, strict=True):
        feeding: list[_Charge] = [
            (
                "Crew’s rations",
                {"hands": supplies.people - party, "days": supplies.days},
                daily[_PERSON].cost,
            ),
            *(
                ("Fodder", {"beasts": number, "days": supplies.days}, daily[eater].cost)
                for eater, number in supplies.beasts.items()
            ),
        ]
        paid = [*_fare(plan, party, rules), *_purchases(plan, rules, context), *feeding]
        charges += [(plan.source.to, charge) for charge in paid]
    costs: list[Data] = []
    for place, (item, numbers, price) in charges:
        each = money_rules.pennies(price)
        pennies = each * prod(numbers.values())
        factors = [f"{number:,} {noun}".strip() for noun, number in numbers.items() if number != 1]
        working = " × ".join([*factors, money_rules.text(each)])
        if pennies:
            cost = {"working": working, "pennies": pennies, "price": money_rules.text(pennies)}
            costs.append({"item": item, "to": place, **cost})
    total = sum(cost["pennies"] for cost in costs)
    return {"costs": costs, "pennies": total, "price": money_rules.text(total)}


def _fare(plan: LegPlan, party: int, rules: TripRules) -> Iterator[_Charge]:
    if plan.source.fare:
        yield "Fare", {"travellers": party}, plan.source.fare
    elif not plan.is_own:
        stretches, price = rules.water.fare(plan.leg.miles)
        noun = f"stretches of {rules.water.voyage_fare_miles} miles"
        yield "Fare", {"travellers": party, noun: stretches}, price


def _purchases(plan: LegPlan, rules: TripRules, context: Context) -> Iterator[_Charge]:
    if not plan.source.buy:
        return
    means = plan.means
    bought = [(name, number, animal.price) for name, animal, number in plan.pack_animals]
    if isinstance(means, Vehicle):
        bought.insert(0, ("horse", plan.count * means.horses, rules.land.mounts["horse"].price))
    if means and not isinstance(means, Flyer):
        bought.insert(0, (plan.name, plan.count, means.price))
    priced = [(name, number, price) for name, number, price in bought if price]
    if not priced:
        context.problems.error(
            plan.source.at("buy"), f"the rules put no price on travel by {plan.name}; remove `buy`"
        )
    for name, number, price in priced:
        yield f"{name.capitalize()}, bought", {"": number}, price
