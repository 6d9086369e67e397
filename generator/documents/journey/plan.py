"""Turns each leg of the source into one that the rules can travel."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from generator.documents.context import Context
from generator.documents.journey.leg_model import LegModel
from generator.documents.journey.means import check_keys, find_means, find_terrain
from generator.documents.journey.ways import check_passable, way_of
from generator.documents.lookup import look_up
from generator.names import quoted
from generator.problems import Problems
from generator.rules.rpg.air import Craft, Flyer
from generator.rules.rpg.climate import Climates
from generator.rules.rpg.land import March, Mount
from generator.rules.rpg.trips.carriers import Means, carrier_of
from generator.rules.rpg.trips.legs import Leg, Rulebook
from generator.rules.rpg.water import Vessel, Voyage
from generator.rules.tables import Table


@dataclass(frozen=True)
class Plan:
    """A leg, with all that the pages say of it."""

    source: LegModel
    leg: Leg
    name: str  # of what it goes by
    means: Means
    count: int
    crew: int  # of each
    is_own: bool
    terrain: str
    country: str
    pack_animals: list[tuple[str, Mount, int]]
    cargo: Fraction
    room: list[tuple[Fraction, str]]  # pounds that can be carried, each with its reason
    encounters: Table | None

    @property
    def is_encumbered(self) -> bool:
        return isinstance(self.leg.way, March) and self.leg.way.encumbered


def plan_leg(
    source: LegModel,
    party: int,
    cargo: Fraction,
    climates: Climates | None,
    rules: Rulebook,
    context: Context,
) -> Plan | None:
    """None if it has a problem, which is reported."""
    problems, errors = context.problems, context.problems.error_count
    miles = _miles(source, rules, problems)
    table = (
        context.tables.find(source.encounters, source.at("encounters"))
        if source.encounters
        else None
    )
    animals = _pack_animals(source, rules, problems)
    found = find_means(source, rules, problems)
    if found is None:
        return None
    name, means = found
    check_keys(source, name, means, problems)
    ground = find_terrain(source, name, means, rules, problems)
    if ground is None or miles is None:
        return None
    terrain, country = ground

    crew = 0
    if isinstance(means, Vessel | Craft):
        crew = source.crew.of(means.crew) if source.crew else means.crew
    is_own = _is_own(source, means)
    carrier = carrier_of(means, miles, crew, is_own, rules)
    count = source.count or carrier.usual_for(party)
    if count < carrier.fewest_for(party):
        problems.error(
            source.at("count"),
            f"a party of {party} needs a count of at least {carrier.fewest_for(party)}, since "
            f"each {name} takes {carrier.seats}; raise `count`, or leave it out",
        )
    if isinstance(means, Flyer) and not means.riders and not source.count:
        problems.warn(
            source.at("by"),
            f"a {name} bears no riders; if the travellers fly by themselves, add `count: {party}`",
        )
    room = [
        (Fraction(party * rules.land.pack_pounds), "packs"),
        (count * carrier.pounds, name),
        *((number * rules.travel.pounds(mount.tons), animal) for animal, mount, number in animals),
        (
            -carrier.pounds_taken(party, count),
            "riders" if isinstance(means, Mount | Flyer) else "passengers",
        ),
    ]

    is_overloaded = cargo > sum(pounds for pounds, _ in room)
    way = way_of(source, found, ground, crew, ceil(party / count), is_overloaded)
    check_passable(source, way, country, rules, problems)
    if climates is None or problems.error_count > errors:
        return None
    leg = Leg(
        miles,
        way,
        climates,
        prevailing=None if source.prevailing_wind == "none" else source.prevailing_wind,
        stop=source.stop,
        takes_rests=source.rest_days,
        unfamiliar=source.unfamiliar,
        guide=source.guide,
        open_sea=isinstance(way, Voyage) and country in rules.water.open_waters,
    )
    return Plan(
        source, leg, name, means, count, crew, is_own, terrain, country, animals, cargo, room, table
    )


def _miles(source: LegModel, rules: Rulebook, problems: Problems) -> Fraction | None:
    if source.states("miles") == source.states("km"):
        problems.error(
            source.at("km"),
            f"the leg to {quoted(source.to)} needs one length; give it either `miles` or `km`",
        )
    return source.km / rules.travel.kilometres_in_a_mile if source.km else source.miles


def _pack_animals(
    source: LegModel, rules: Rulebook, problems: Problems
) -> list[tuple[str, Mount, int]]:
    mounts, place = rules.land.mounts, source.at("pack_animals")
    return [
        (name, mounts[name], number)
        for typed, number in (source.pack_animals or {}).items()
        if (name := look_up("mount", typed, mounts, place, problems))
    ]


def _is_own(source: LegModel, means: Means) -> bool:
    """Whether the party runs it, rather than paying to be carried."""
    if source.fare is not None:
        return not source.fare.parts
    return source.buy or not isinstance(means, Vessel) or means.price is None
