"""What must be carried on each leg, against what can be."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from generator.documents.common import Data
from generator.documents.context import Context
from generator.documents.journey.costs import costs_data
from generator.documents.journey.plan import Plan
from generator.documents.journey.scale import rough_text
from generator.documents.journey.supplies import Needs, days_of_rations, needs_of
from generator.names import quoted
from generator.rules.numbers import listed
from generator.rules.rpg import rations
from generator.rules.rpg.trips.forecast import Forecast
from generator.rules.rpg.trips.legs import Rulebook


def manifest_data(
    plans: Sequence[Plan], party: int, forecast: Forecast, rules: Rulebook, context: Context
) -> Data:
    needs = [
        needs_of(plan, days_of_rations(plans, range(leg, leg + 1), forecast), party, rules, context)
        for leg, plan in enumerate(plans)
    ]
    loads: list[Data] = []
    for_later = Fraction(0)
    for plan, need in reversed(list(zip(plans, needs, strict=True))):
        for_later *= not plan.source.restock
        loads.insert(0, _load_data(plan, need, for_later, rules, context))
        for_later += need.pounds
    days = days_of_rations(plans, range(len(plans)), forecast)
    return {
        "days": days,
        "rations": days * party,
        "loads": loads,
        **costs_data(plans, needs, party, days, rules, context),
    }


def _load_data(
    plan: Plan, need: Needs, for_later: Fraction, rules: Rulebook, context: Context
) -> Data:
    parts = [
        (need.food, "food"),
        (need.water, "water"),
        (need.casks, "casks"),
        (for_later, "for later legs"),
        (plan.cargo, "baggage"),
    ]
    room = list(plan.room)
    if plan.is_encumbered:
        room.append((sum(pounds for pounds, _ in room) * (rules.land.overload - 1), "encumbered"))
    load, capacity = (sum(pounds for pounds, _ in terms) for terms in (parts, room))
    if load > capacity:
        context.problems.warn(
            plan.source.at(),
            f"the load to {quoted(plan.source.to)} cannot be carried: it is {ceil(load):,} lb "
            f"({_working(parts)}), with room for {int(capacity):,} lb; {_remedies(plan)}",
        )
    return {
        "to": plan.source.to,
        "days": need.days,
        "people": need.people,
        "beasts": need.beasts.total(),
        "food_pounds": need.food,
        "water_gallons": need.water / context.figures(rations.Figures).pounds_in_a_gallon,
        "pounds": load,
        "working": _working(parts),
        "capacity": capacity,
        "capacity_working": _working(room),
        "fits": load <= capacity,
    }


def _working(terms: list[tuple[Fraction, str]]) -> str:
    signed = (
        f"{'−' if pounds < 0 else '+'} {rough_text(abs(pounds))} {reason}"
        for pounds, reason in terms
        if pounds
    )
    return " ".join(signed).removeprefix("+ ")


def _remedies(plan: Plan) -> str:
    remedies = ["raise `count`"] if plan.means else []
    if plan.leg.element == "land":
        remedies += ["add `pack_animals`"] + ["say `encumbered: true`"] * (not plan.is_encumbered)
    return listed([*remedies, "split the leg where the party can restock"], "or")
