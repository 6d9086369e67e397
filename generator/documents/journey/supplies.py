"""The food and water that a trip needs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from generator.documents.context import Context
from generator.documents.journey.plan import Plan
from generator.names import name_key, quoted, suggestion
from generator.rules.rpg import rations
from generator.rules.rpg.land import Mount, Vehicle
from generator.rules.rpg.trips.forecast import SAFE, Forecast
from generator.rules.rpg.trips.legs import Rulebook

PERSON = "human"


@dataclass(frozen=True)
class Needs:
    """What one leg uses up."""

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


def days_of_rations(plans: Sequence[Plan], legs: range, forecast: Forecast) -> int:
    """Enough for nine trips in ten. A stop feeds the party, unless it cannot restock there."""
    stops = (plans[leg].source for leg in legs if leg + 1 < len(plans))
    return max(1, forecast.days_on(legs, SAFE)) + sum(s.stop for s in stops if not s.restock)


def needs_of(plan: Plan, days: int, party: int, rules: Rulebook, context: Context) -> Needs:
    figures = context.figures(rations.Figures)
    is_barren = name_key(plan.country) in map(name_key, rules.travel.barren)
    people = max(party, plan.crew * plan.count) if plan.is_own else party
    beasts = _beasts(plan) if is_barren else Counter[str]()
    for eater in [eater for eater in beasts if eater not in figures.daily]:
        advice = suggestion(eater, figures.daily)
        context.problems.error(plan.source.at(), f"there is no ration {quoted(eater)}; {advice}")
        del beasts[eater]
    eaten = [
        (figures.daily[eater], number * days)
        for eater, number in (beasts + Counter({PERSON: people})).items()
    ]
    food = sum((ration.food_pounds * number for ration, number in eaten), Fraction(0))
    water = sum((figures.water_pounds(ration) * number for ration, number in eaten), Fraction(0))
    casks = Fraction(0)
    if is_barren and plan.leg.element == "water":
        months = Fraction(people * days, rules.water.days_in_a_month)
        stowed = months * rules.travel.pounds(rules.water.month_of_rations_tons)
        casks = max(casks, Fraction(round(stowed - food - water)))
    return Needs(days, people, beasts, is_barren, food, water * is_barren, casks)


def _beasts(plan: Plan) -> Counter[str]:
    beasts = Counter[str]()
    if isinstance(plan.means, Mount) and plan.is_own:
        beasts[plan.means.eats_as] = plan.count
    elif isinstance(plan.means, Vehicle) and plan.is_own:
        beasts["horse"] = plan.count * plan.means.horses
    for _, animal, number in plan.pack_animals:
        beasts[animal.eats_as] += number
    return +beasts
