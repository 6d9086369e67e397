"""The figures for a journey's notes: the game's terms that it uses, and the dicepress defaults.

Each note is listed by its name, and only if it bears on the trip. The templates hold the words.
They restate the game's rules, so they are English in every language.
"""

from collections.abc import Sequence
from fractions import Fraction

from generator.engine.legs import TripDay
from generator.engine.numbers import counted, listed, number_text, share_text
from generator.games.itdr.adventuring import DamageRules, SaveRules
from generator.games.itdr.downtime import ConstructionRules
from generator.games.itdr.legs import TripRules
from generator.games.itdr.money import MoneyRules
from generator.games.itdr.supplies import RationRules
from generator.games.itdr.travel import (
    CURRENT,
    DOUBLE_CREW,
    ROWING,
    Craft,
    Flyer,
    Mount,
    Vehicle,
    Vessel,
)
from generator.kinds.journey.distances import DistanceUnit
from generator.kinds.journey.plan import LegPlan
from generator.kinds.kind import Context
from generator.language import ENGLISH, speaking
from generator.plain_data import Data

# By its name, whether a note applies and what its figures are.
_Notes = dict[str, tuple[bool, Data]]


def terms_data(
    plans: Sequence[LegPlan], unit: DistanceUnit, rules: TripRules, context: Context
) -> dict[str, Data]:
    """Gives the game's own rules. They go in the players' copy too, so no roll decides them."""
    damage, rations = context.figures(DamageRules), context.figures(RationRules)
    coins, land = context.figures(MoneyRules), rules.land
    with speaking(ENGLISH):
        slowed_by = unit.with_unit(abs(land.encumbered))
    notes: _Notes = {
        "weather": (True, {"damage": str(damage.exposure)}),
        "exhaustion": (
            any(
                plan.source.forced_march or (plan.leg.rest_after and not plan.leg.takes_rests)
                for plan in plans
            ),
            {
                "die": context.figures(SaveRules).die,
                "loss": str(damage.exhaustion),
                "hours": counted(land.forced_march_hours, "extra hour"),
                "days": counted(rules.travel.days_between_rests, "day"),
            },
        ),
        "encumbered": (
            any(plan.is_encumbered for plan in plans),
            {"pounds": land.pack_pounds, "distance": slowed_by},
        ),
        "rations": (
            True,
            {
                "thirst": counted(rations.days_without_water, "day"),
                "hunger": counted(rations.days_without_food, "day"),
                "loss": str(rations.strength_lost),
            },
        ),
        "coins": (
            True,
            {"shillings": coins.shillings_in_a_guilder, "pennies": coins.pennies_in_a_shilling},
        ),
    }
    if any(plan.engines for plan in plans):
        figures = context.figures(ConstructionRules)
        turns = [figures.reload_turns(hands) for hands in range(figures.engine_crew, 0, -1)]
        notes["engines"] = (True, {"turns": turns})
    return _those_that_apply(notes)


def defaults_data(
    plans: Sequence[LegPlan], days: Sequence[TripDay], unit: DistanceUnit, rules: TripRules
) -> dict[str, Data]:
    """Gives the dicepress defaults that affected this trip."""
    portions = [portion for day in days for portion in day.portions]
    reasons = {term.reason for portion in portions for term in portion.pace.terms}
    travel, land, water = rules.travel, rules.land, rules.water
    checks = {"die": travel.encounter_die, "meeting": travel.meeting_on, "signs": travel.signs_on}
    skies = [*land.astray_skies, *["heavy rain"] * bool(land.heavy_rain)]

    def pounds(tons: Fraction) -> str:
        return number_text(travel.pounds(tons))

    def goes_by(sort: type) -> bool:
        return any(isinstance(plan.means, sort) for plan in plans)

    passenger = {"pounds": pounds(travel.passenger_tons)}
    return _those_that_apply(
        {
            "rest": (
                any(plan.leg.rest_after for plan in plans)
                and len(days) > travel.days_between_rests,
                {"days": travel.days_between_rests},
            ),
            "legs": (len(plans) > 1, {}),
            "astray": (
                any(
                    day.astray and not plans[day.leg].leg.astray_chance(day.weather) for day in days
                ),
                {"skies": listed(skies, "or")},
            ),
            "encounters": (
                any(watch.is_by_default for plan in plans for watch in plan.watches),
                checks,
            ),
            "weather_aboard": (any(plan.leg.element != "land" for plan in plans), {}),
            "oars": (
                ROWING in reasons,
                {"share": number_text(water.rowing), "text": share_text(water.rowing, "its speed")},
            ),
            "current": (CURRENT in reasons, {}),
            "double_crew": (
                DOUBLE_CREW in reasons,
                {
                    "factor": number_text(water.double_crew),
                    "text": share_text(water.double_crew, "the usual distance"),
                },
            ),
            "gales": (
                any(plan.leg.open_sea for plan in plans),
                {"applied": water.apply_gale_damage, "hours": water.gale_check_hours},
            ),
            "airship_gales": (
                any(isinstance(plan.means, Craft) and plan.leg.open_sea for plan in plans),
                {},
            ),
            "balloon": (
                any(isinstance(plan.means, Craft) and plan.means.drifts for plan in plans),
                {
                    "hours": rules.air.stage_hours,
                    "grounded_by": listed(list(rules.air.grounded_by), "or"),
                },
            ),
            "riders": (goes_by(Mount), {}),
            "passengers": (goes_by(Vehicle), passenger),
            "vessels": (
                goes_by(Vessel),
                {
                    "pounds": pounds(water.passenger_tons),
                    "short_pounds": pounds(water.short_passenger_tons),
                },
            ),
            "casks": (
                any(
                    plan.leg.element == "water" and plan.country in travel.barren for plan in plans
                ),
                {"pounds": pounds(water.month_of_rations_tons)},
            ),
            "flyers": (goes_by(Flyer), passenger),
            "aircraft": (goes_by(Craft), passenger),
            "overload": (
                any(plan.is_encumbered for plan in plans),
                {"text": share_text(land.overload, "its usual load")},
            ),
            "engines": (any(plan.engines for plan in plans), {}),
            "kilometres": (unit.name == "km", {"in_a_mile": f"{float(unit.in_a_mile):g}"}),
        }
    )


def _those_that_apply(notes: _Notes) -> dict[str, Data]:
    return {name: figures for name, (applies, figures) in notes.items() if applies}
