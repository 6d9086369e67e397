"""A trip's manifest as plain data: the load on each leg, whether it fits, and the costs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, prod

from generator.engine.numbers import counted, listed
from generator.engine.trips import Forecast
from generator.games.itdr.downtime import ConstructionRules
from generator.games.itdr.legs import TripRules
from generator.games.itdr.money import MoneyRules, Price
from generator.games.itdr.supplies import RationRules
from generator.games.itdr.travel import Flyer, Vehicle
from generator.kinds.journey.distances import rounded_text
from generator.kinds.journey.engines import engines_data, transport_data
from generator.kinds.journey.loads import PERSON, Load, days_of_rations, loads_of, total_pounds
from generator.kinds.journey.plan import LegPlan, Weight
from generator.kinds.kind import Context
from generator.names import quoted
from generator.plain_data import Data

_BOUGHT = ", bought"

# What is paid for, the numbers to multiply (each with its noun), and the price of one.
_Charge = tuple[str, dict[str, int], Price]


def manifest_data(
    plans: Sequence[LegPlan], party: int, forecast: Forecast, rules: TripRules, context: Context
) -> Data:
    loads = loads_of(plans, party, forecast, rules, context)
    days = days_of_rations(plans, range(len(plans)), forecast)
    return {
        "days": days,
        "rations": days * party,
        "loads": [
            _load_data(plan, load, party, rules, context)
            for plan, load in zip(plans, loads, strict=True)
        ],
        "engines": engines_data([plan.engines for plan in plans if plan.engines], rules, context),
        **_costs_data(plans, loads, party, days, rules, context),
    }


def _load_data(plan: LegPlan, load: Load, party: int, rules: TripRules, context: Context) -> Data:
    """Weighs a leg's load against its capacity, and warns if it cannot be carried."""
    room, seats = list(plan.room), plan.seats
    is_overruled = plan.source.encumbered is False and plan.leg.element == "land"
    if plan.is_encumbered or (load.is_overload and is_overruled):
        usual = total_pounds([weight for weight in room if weight.pounds > 0])
        room.append(Weight(usual * (rules.land.overload - 1), "more when overloaded"))
        seats = max(seats, int(seats * rules.land.overload))
    capacity = max(total_pounds(room), Fraction(0))
    contents = listed([_weight_text(weight) for weight in load.weights if weight.pounds])
    if party > seats:
        context.problems.warn(
            plan.source.at("count"),
            f"a party of {party:,} cannot be carried to {quoted(plan.source.to)}: even overloaded, "
            f"{counted(plan.count, plan.name)} can take only {seats:,}; raise `count`",
        )
    elif load.pounds > capacity:
        context.problems.warn(
            plan.source.at(),
            f"the load to {quoted(plan.source.to)} cannot be carried: it is "
            f"{ceil(load.pounds):,} lb ({contents}), with room for {int(capacity):,} lb"
            f"{_why_no_more(plan, is_overruled)}; {_remedies(plan)}",
        )
    supplies = load.supplies
    return {
        "to": plan.source.to,
        "days": supplies.days,
        "people": supplies.people,
        "beasts": supplies.beasts.total(),
        "food_pounds": supplies.food,
        "water_gallons": supplies.water / context.figures(RationRules).pounds_in_a_gallon,
        "pounds": load.pounds,
        "working": contents,
        "capacity": capacity,
        "capacity_working": _sum_text(room),
        "fits": load.pounds <= capacity and party <= seats,
        "encumbered": plan.is_encumbered,
        "extra_riders": max(0, party - plan.seats),
        "engines": transport_data(plan.engines, context) if plan.engines else None,
    }


def _weight_text(weight: Weight) -> str:
    return f"{rounded_text(abs(weight.pounds))} lb {weight.words}"


def _sum_text(weights: list[Weight]) -> str:
    """Writes weights as a sum, such as "400 lb on the horse − 200 lb for 1 rider"."""
    signed = (f"{'−' if it.pounds < 0 else '+'} {_weight_text(it)}" for it in weights if it.pounds)
    return " ".join(signed).removeprefix("+ ")


def _why_no_more(plan: LegPlan, is_overruled: bool) -> str:
    if plan.leg.element != "land":
        return ""
    if plan.is_encumbered or is_overruled:
        return " even when overloaded"
    return ", and an encumbered party would never get there"


def _remedies(plan: LegPlan) -> str:
    remedies = ["raise `count`"] if plan.means else []
    remedies += ["add `pack_animals`"] if plan.leg.element == "land" else []
    remedies += ["add a `guide`"] if plan.source.unfamiliar and not plan.source.guide else []
    return listed([*remedies, "split the leg where the party can restock"], "or")


def _costs_data(
    plans: Sequence[LegPlan],
    loads: Sequence[Load],
    party: int,
    days: int,
    rules: TripRules,
    context: Context,
) -> Data:
    money_rules, daily = context.figures(MoneyRules), context.figures(RationRules).daily
    charges: list[tuple[str | None, _Charge]] = [
        (None, ("Rations", {"traveller": party, "day": days}, daily[PERSON].cost))
    ]
    for plan, load in zip(plans, loads, strict=True):
        supplies = load.supplies
        feeding: list[_Charge] = [
            (
                "Crew’s rations",
                {"hand": supplies.people - party, "day": supplies.days},
                daily[PERSON].cost,
            ),
            *(
                ("Fodder", {"animal": number, "day": supplies.days}, daily[eater].cost)
                for eater, number in supplies.beasts.items()
            ),
        ]
        paid = [*_fare(plan, party, rules), *_purchases(plan, rules, context), *feeding]
        charges += [(plan.source.to, charge) for charge in paid]
    costs: list[Data] = []
    for place, (item, numbers, price) in charges:
        each = money_rules.pennies(price)
        pennies = each * prod(numbers.values())
        factors = [_factor_text(number, noun) for noun, number in numbers.items()]
        working = " × ".join([*factors, money_rules.text(each)])
        if pennies:
            cost = {"working": working, "pennies": pennies, "price": money_rules.text(pennies)}
            bought = factors[0] if item.endswith(_BOUGHT) else None
            costs.append({"item": item, "bought": bought, "to": place, **cost})
    total = sum(cost["pennies"] for cost in costs)
    return {"costs": costs, "pennies": total, "price": money_rules.text(total)}


def _factor_text(number: int, noun: str) -> str:
    """Counts a noun, which may have words after it, as `stretch of 5 miles` does."""
    head, of, rest = noun.partition(" of ")
    return counted(number, head, f"{head}es" if head.endswith("ch") else "") + of + rest


def _fare(plan: LegPlan, party: int, rules: TripRules) -> Iterator[_Charge]:
    if plan.source.fare:
        yield "Fare", {"traveller": party}, plan.source.fare
    elif not plan.is_own:
        stretches, price = rules.water.fare(plan.leg.miles)
        stretch = f"stretch of {counted(rules.water.voyage_fare_miles, 'mile')}"
        noun = stretch if stretches > 1 else "crossing"
        yield "Fare", {"traveller": party, noun: stretches}, price


def _purchases(plan: LegPlan, rules: TripRules, context: Context) -> Iterator[_Charge]:
    if not plan.source.buy:
        return
    new_engines = plan.engines.train.new if plan.engines else {}
    means = None if new_engines and not plan.is_own else plan.means  # the fare pays for it
    prices, numbers = dict[str, Price | None](), Counter[str]()

    def add(name: str, number: int, price: Price | None) -> None:
        prices[name] = price
        numbers[name] += number

    if means and not isinstance(means, Flyer):
        add(plan.name, plan.count, means.price)
    if isinstance(means, Vehicle):
        add("horse", plan.count * means.horses, rules.land.mounts["horse"].price)
    for name, animal, number in plan.led_animals:
        add(name, number, animal.price)
    for name, number in new_engines.items():
        add(name, number, context.figures(ConstructionRules).engines[name].price)
    priced = [(name, numbers[name], price) for name, price in prices.items() if price]
    if not priced:
        context.problems.error(
            plan.source.at("buy"), f"the rules put no price on travel by {plan.name}; remove `buy`"
        )
    for name, number, price in priced:
        yield f"{name.capitalize()}{_BOUGHT}", {name: number}, price
