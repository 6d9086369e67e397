"""The route as everyone knows it before setting out."""

from generator.documents.common import Data
from generator.documents.journey.plan import Plan
from generator.documents.journey.scale import Scale
from generator.rules.rpg.air import Flyer
from generator.rules.rpg.land import Mount, Vehicle
from generator.rules.rpg.trips.legs import Rulebook
from generator.rules.rpg.water import Vessel


def leg_data(plan: Plan, scale: Scale, rules: Rulebook) -> Data:
    source = plan.source
    return {
        "to": source.to,
        "miles": plan.leg.miles,
        "distance": scale.text(plan.leg.miles),
        "element": plan.leg.element,
        "by": plan.name,
        "sort": _sort(plan),
        "count": plan.count,
        "terrain": plan.terrain,
        "country": plan.country,
        "road": source.road,
        "remarks": _remarks(plan),
        "fair_pace": scale.text(rules.fair_pace(plan.leg.way).miles),
        "stop": source.stop,
    }


def _sort(plan: Plan) -> str:
    means = plan.means
    if isinstance(means, Vessel):
        return "boat" if means.crew == 1 else "ship"
    if isinstance(means, Flyer):
        return "creature" if means.tires else "device"
    if isinstance(means, Mount | Vehicle):
        return "mount" if isinstance(means, Mount) else "vehicle"
    return "craft" if means else "foot"


def _remarks(plan: Plan) -> list[str]:
    source, way = plan.source, plan.leg.way
    remarks = [
        plan.country,
        source.road and "road",
        source.current != "none" and source.current,
        source.prevailing_wind != "none" and f"{source.prevailing_wind} the usual wind",
        source.crew and f"crew of {plan.crew}",
        source.unfamiliar and "unfamiliar",
        source.guide and "guided",
        source.forced_march and "forced march",
        source.large_group and "large group",
        plan.is_encumbered and "encumbered",
        getattr(way, "activity", ""),
        not source.rest_days and "no rest days",
    ]
    return [remark for remark in remarks if isinstance(remark, str) and remark]
