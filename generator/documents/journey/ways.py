"""How a leg is travelled, in the rules' terms."""

from generator.documents.journey.leg_model import LegModel
from generator.names import quoted
from generator.problems import Problems
from generator.rules.rpg.air import Craft, Flyer
from generator.rules.rpg.land import March
from generator.rules.rpg.trips.carriers import Means
from generator.rules.rpg.trips.legs import Cruise, Flight, Rulebook, Way
from generator.rules.rpg.water import Vessel, Voyage


def way_of(
    source: LegModel,
    by: tuple[str, Means],
    ground: tuple[str, str],
    crew: int,
    riders: int,
    is_overloaded: bool,
) -> Way:
    (name, means), (terrain, country) = by, ground
    if isinstance(means, Vessel):
        return Voyage(means, crew, source.current)
    if isinstance(means, Craft):
        return Cruise(means, crew)
    if isinstance(means, Flyer):
        return Flight(means, min(means.riders, riders))
    return March(
        terrain,
        country,
        means,
        name,
        road=source.road,
        forced_march=source.forced_march,
        large_group=source.large_group,
        encumbered=source.encumbered or is_overloaded,
        activity=_activity(source.activity),
    )


def _activity(text: str) -> str:
    """People also write it as a switch."""
    switches = {"true": "activity", "yes": "activity", "false": "", "no": "", "none": ""}
    return switches.get(text.lower(), text)


def check_passable(
    source: LegModel, way: Way, country: str, rules: Rulebook, problems: Problems
) -> None:
    drifts = isinstance(way, Voyage) and way.vessel.moved_by == "current"
    if drifts and source.current == "none" and country not in rules.water.sheltered_waters[:1]:
        problems.error(
            source.at("terrain"),
            f"the leg to {quoted(source.to)} goes by {source.by}, which only drifts downstream, "
            f"and this {country} has no current; change `by`, or add `current: downstream`",
        )
    best = max(
        (rules.fair_pace(way, force) for force in ("average", "strong")),
        key=lambda pace: pace.miles,
    )
    if not best.miles:
        problems.error(
            source.at(),
            f"the leg to {quoted(source.to)} cannot be crossed even in fair weather, since a day "
            f"comes to {best.working()}; go another way, or drop what slows it",
        )
