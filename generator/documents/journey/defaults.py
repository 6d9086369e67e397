"""Which of our defaults decided something in this trip, for its footnotes."""

from collections.abc import Sequence

from generator.documents.common import Data
from generator.documents.journey.plan import Plan
from generator.documents.journey.scale import Scale
from generator.rules.numbers import listed, number_text
from generator.rules.rpg.trips.days import Day
from generator.rules.rpg.trips.legs import Rulebook


def defaults_data(
    plans: Sequence[Plan], days: Sequence[Day], scale: Scale, rules: Rulebook
) -> dict[str, Data]:
    """Each comes with the figures that its footnote quotes."""
    portions = [portion for day in days for portion in day.portions]
    reasons = {term.reason for portion in portions for term in portion.pace.terms}
    travel, water = rules.travel, rules.water
    checks = {"die": travel.encounter_die, "meeting": travel.meeting_on, "signs": travel.signs_on}
    found: dict[str, tuple[bool, Data]] = {
        "rest": (
            any(plan.leg.tires for plan in plans) and len(days) > travel.days_between_rests,
            {"days": travel.days_between_rests},
        ),
        "legs": (len(plans) > 1, {}),
        "astray": (
            any(day.astray for day in days),
            {"skies": listed(list(rules.land.astray_skies), "or")},
        ),
        "encounters": (any(plan.encounters for plan in plans), checks),
        "oars": ("oars" in reasons, {"share": number_text(water.rowing)}),
        "current": (bool(reasons & {"upstream", "downstream"}), {}),
        "double_crew": ("double crew" in reasons, {"factor": number_text(water.double_crew)}),
        "gales": (any(plan.leg.open_sea for plan in plans), {"applied": water.apply_gale_damage}),
        "balloon": (
            any(day.winds_aloft for day in days),
            {
                "hours": rules.air.stage_hours,
                "grounded_by": listed(list(rules.air.grounded_by), "or"),
            },
        ),
        "kilometres": (scale.unit == "km", {"in_a_mile": f"{float(scale.in_a_mile):g}"}),
    }
    return {name: figures for name, (applies, figures) in found.items() if applies}
