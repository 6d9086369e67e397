"""A trip's manifest as plain data: the load on each leg, whether it fits, and the costs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, prod
from typing import NamedTuple

from generator.engine.numbers import capitalised, counted, listed
from generator.engine.trips import Forecast
from generator.games.itdr.downtime import ConstructionRules
from generator.games.itdr.legs import TripRules
from generator.games.itdr.money import MoneyRules, Price
from generator.games.itdr.supplies import RationRules
from generator.games.itdr.travel import Flyer, Vehicle
from generator.kinds.amounts import counted_term
from generator.kinds.journey.distances import rounded_text, with_unit
from generator.kinds.journey.engines import engines_data, transport_data
from generator.kinds.journey.loads import PERSON, Load, days_of_rations, loads_of, total_pounds
from generator.kinds.journey.plan import LegPlan, Weight
from generator.kinds.kind import Context
from generator.language import ENGLISH, joined, say, speaking, term
from generator.names import quoted
from generator.plain_data import Data


class _Charge(NamedTuple):
    item: str
    factors: list[tuple[str, int]]  # the numbers to multiply, after their words, such as `4 days`
    each: Price
    is_bought: bool = False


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
        more = usual * (rules.land.overload - 1)
        room.append(Weight(more, lambda it: say("{weight} more when overloaded", weight=it)))
        seats = max(seats, int(seats * rules.land.overload))
    capacity = max(total_pounds(room), Fraction(0))
    if party > seats:
        context.problems.warn(
            plan.source.at("count"),
            f"a party of {party:,} cannot be carried to {quoted(plan.source.to)}: even overloaded, "
            f"{counted(plan.count, plan.name)} can take only {seats:,}; raise `count`",
        )
    elif load.pounds > capacity:
        with speaking(ENGLISH):
            contents = _contents_text(load)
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
        "working": _contents_text(load),
        "capacity": capacity,
        "capacity_working": _sum_text(room),
        "fits": load.pounds <= capacity and party <= seats,
        "encumbered": plan.is_encumbered,
        "extra_riders": max(0, party - plan.seats),
        "engines": transport_data(plan.engines, context) if plan.engines else None,
    }


def _weight_text(weight: Weight) -> str:
    return weight.describe(say("{pounds} lb", pounds=rounded_text(abs(weight.pounds))))


def _contents_text(load: Load) -> str:
    return joined(_weight_text(weight) for weight in load.weights if weight.pounds)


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

    def eating(item: str, eaters: str, count: int, days: int, ration: str) -> _Charge:
        factors = [(eaters, count), (say("{count} days", count=days), days)]
        return _Charge(item, factors, daily[ration].cost)

    travellers = say("{count} travellers", count=party)
    charges: list[tuple[str | None, _Charge]] = [
        (None, eating(say("Rations"), travellers, party, days, PERSON))
    ]
    for plan, load in zip(plans, loads, strict=True):
        supplies, hands = load.supplies, load.supplies.people - party
        crew = say("{count} hands", count=hands)
        feeding = [eating(say("Crew’s rations"), crew, hands, supplies.days, PERSON)]
        for eater, number in supplies.beasts.items():
            animals = say("{count} animals", count=number)
            feeding.append(eating(say("Fodder"), animals, number, supplies.days, eater))
        paid = [*_fare(plan, party, rules), *_purchases(plan, rules, context), *feeding]
        charges += [(plan.source.to, charge) for charge in paid]
    costs: list[Data] = []
    for place, (item, factors, price, is_bought) in charges:
        each = money_rules.pennies(price)
        words, numbers = zip(*factors, strict=True)
        pennies = each * prod(numbers)
        working = " × ".join([*words, money_rules.printed(each)])
        if pennies:
            cost = {"working": working, "pennies": pennies, "price": money_rules.printed(pennies)}
            bought = words[0] if is_bought else None
            costs.append({"item": item, "bought": bought, "to": place, **cost})
    total = sum(cost["pennies"] for cost in costs)
    return {"costs": costs, "pennies": total, "price": money_rules.printed(total)}


def _fare(plan: LegPlan, party: int, rules: TripRules) -> Iterator[_Charge]:
    travellers = [(say("{count} travellers", count=party), party)]
    if plan.source.fare:
        yield _Charge(say("Fare"), travellers, plan.source.fare)
    elif not plan.is_own:
        count, price = rules.water.fare(plan.leg.miles)
        length = with_unit(rounded_text(Fraction(rules.water.voyage_fare_miles)), "miles")
        stretches = say("{count} stretches of {distance}", count=count, distance=length)
        words = stretches if count > 1 else say("1 crossing")
        yield _Charge(say("Fare"), [*travellers, (words, count)], price)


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
        sort = "engine" if name in new_engines else "means"
        item = say("{name}, bought", name=capitalised(term(name, sort)))
        yield _Charge(item, [(counted_term(number, name, sort), number)], price, is_bought=True)
