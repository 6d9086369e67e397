"""What a trip costs: rations, fares, and whatever is bought to travel by."""

from collections.abc import Iterator, Sequence
from math import prod

from generator.documents.common import Data
from generator.documents.context import Context
from generator.documents.journey.plan import Plan
from generator.documents.journey.supplies import PERSON, Needs
from generator.rules.rpg import money, rations
from generator.rules.rpg.air import Flyer
from generator.rules.rpg.land import Vehicle
from generator.rules.rpg.money import Price
from generator.rules.rpg.trips.legs import Rulebook

# What is paid for, the numbers to multiply (each with its noun), and the price of one.
_Charge = tuple[str, dict[str, int], Price]


def costs_data(
    plans: Sequence[Plan],
    needs: Sequence[Needs],
    party: int,
    days: int,
    rules: Rulebook,
    context: Context,
) -> Data:
    coins, daily = context.figures(money.Figures), context.figures(rations.Figures).daily
    charges: list[tuple[str | None, _Charge]] = [
        (None, ("Rations", {"travellers": party, "days": days}, daily[PERSON].cost))
    ]
    for plan, need in zip(plans, needs, strict=True):
        feeding: list[_Charge] = [
            (
                "Crew’s rations",
                {"hands": need.people - party, "days": need.days},
                daily[PERSON].cost,
            ),
            *(
                ("Fodder", {"beasts": number, "days": need.days}, daily[eater].cost)
                for eater, number in need.beasts.items()
            ),
        ]
        paid = [*_fare(plan, party, rules), *_purchases(plan, rules, context), *feeding]
        charges += [(plan.source.to, charge) for charge in paid]
    costs: list[Data] = []
    for place, (item, numbers, price) in charges:
        each = coins.pennies(price)
        pennies = each * prod(numbers.values())
        factors = [f"{number:,} {noun}".strip() for noun, number in numbers.items() if number != 1]
        working = " × ".join([*factors, coins.text(each)])
        if pennies:
            cost = {"working": working, "pennies": pennies, "price": coins.text(pennies)}
            costs.append({"item": item, "to": place, **cost})
    total = sum(cost["pennies"] for cost in costs)
    return {"costs": costs, "pennies": total, "price": coins.text(total)}


def _fare(plan: Plan, party: int, rules: Rulebook) -> Iterator[_Charge]:
    if plan.source.fare:
        yield "Fare", {"travellers": party}, plan.source.fare
    elif not plan.is_own:
        stretches, price = rules.water.fare(plan.leg.miles)
        noun = f"stretches of {rules.water.voyage_fare_miles} miles"
        yield "Fare", {"travellers": party, noun: stretches}, price


def _purchases(plan: Plan, rules: Rulebook, context: Context) -> Iterator[_Charge]:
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
