"""Turns each leg of the source into one that the bundled game can travel, and checks its keys."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from math import ceil
from typing import ClassVar, NamedTuple

from generator.engine.climates import Region
from generator.engine.numbers import listed
from generator.games.itdr.legs import (
    Carrier,
    Cruise,
    Flight,
    GameLeg,
    Means,
    TripRules,
    Way,
    carrier_of,
    element_of,
    is_tiring,
)
from generator.games.itdr.travel import (
    DOUBLE_CREW,
    HAULING,
    ROWING,
    Craft,
    Flyer,
    March,
    Mount,
    Vehicle,
    Vessel,
    Voyage,
)
from generator.kinds.amounts import counted_term
from generator.kinds.journey.engines import EngineTransport, SiegeTrain, transport_of
from generator.kinds.journey.model import LegModel
from generator.kinds.journey.travel import PlannedLeg, Travel, check_progress
from generator.kinds.kind import Context
from generator.language import say, term
from generator.names import name_key, quoted, suggestion
from generator.plain_data import Data
from generator.problems import Problems
from generator.sources.registry import look_up

_LAND_KEYS = (
    "road",
    "forced_march",
    "large_group",
    "encumbered",
    "activity",
    "unfamiliar",
    "guide",
    "pack_animals",
)


class Weight(NamedTuple):
    pounds: Fraction
    # Makes "40 lb of food" of "40 lb". A warning needs it in English, and a page in its language.
    describe: Callable[[str], str]


@dataclass(frozen=True)
class LegPlan(PlannedLeg):
    """A leg of the bundled game, with what carries the party and its load."""

    DEFAULTS: ClassVar[tuple[str, ...]] = (ROWING, DOUBLE_CREW, HAULING)

    leg: GameLeg
    means: Means
    count: int  # of mounts, vehicles or vessels
    crew: int  # on each of them
    is_own: bool  # the party runs them, and is not carried for a fare
    pack_animals: list[tuple[str, Mount, int]]
    cargo: Fraction
    engines: EngineTransport | None
    seats: int  # in all its mounts, vehicles or vessels; on foot, as many as the party
    room: list[Weight]  # for cargo, less what the riders or passengers take

    @property
    def is_by_default(self) -> bool:
        return isinstance(self.means, Craft) and self.means.drifts

    @property
    def details(self) -> Data:
        source = self.source
        remarks = [
            source.road and "road",
            source.current != "none" and source.current,
            source.prevailing_wind != "none" and f"{source.prevailing_wind} the usual wind",
            source.crew and say("crew of {count}", count=self.crew),
            source.unfamiliar and "unfamiliar",
            source.guide and "guided",
            source.forced_march and "forced march",
            source.large_group and "large group",
            self.is_encumbered and "encumbered",
            self.engines and say("{count} siege engines", count=self.engines.train.counts.total()),
            getattr(self.leg.way, "activity", ""),
            not source.rest_days and "no rest days",
            *(modifier.name for modifier in self.leg.modifiers),
        ]
        worded = (term(it, "route") for it in remarks if isinstance(it, str))
        return {
            "sort": _means_sort(self.means),
            "count": self.count,
            "road": source.road,
            "remarks": [*dict.fromkeys(filter(None, (self.country, *worded)))],
        }

    @property
    def is_encumbered(self) -> bool:
        return isinstance(self.leg.way, March) and self.leg.way.encumbered

    @property
    def led_animals(self) -> list[tuple[str, Mount, int]]:
        """The pack animals, and those that haul the siege engines."""
        draught = self.engines.draught if self.engines else None
        return self.pack_animals + ([draught] if draught else [])

    def encumbered(self) -> "LegPlan":
        """The leg, slowed by its load.

        It stays as it is if it is not by land, the source overrules that, or it would halt.
        """
        way = self.leg.way
        if not isinstance(way, March) or way.encumbered or self.source.encumbered is False:
            return self
        leg = replace(self.leg, way=replace(way, encumbered=True))
        return replace(self, leg=leg) if leg.fair_pace().miles else self


def _means_sort(means: Means) -> str:
    if isinstance(means, Vessel):
        return "boat" if means.crew == 1 else "ship"
    if isinstance(means, Flyer):
        return "creature" if means.tires else "device"
    if isinstance(means, Mount | Vehicle):
        return "mount" if isinstance(means, Mount) else "vehicle"
    return "craft" if means else "foot"


def plan_leg(
    source: LegModel,
    party: int,
    cargo: Fraction,
    train: SiegeTrain,
    region: Region | None,
    travel: Travel,
    rules: TripRules,
    context: Context,
) -> LegPlan | None:
    """Checks a leg and works out how it is travelled. If it is faulty, reports and gives None."""
    problems, errors = context.problems, context.problems.error_count
    miles = travel.miles_of(source)
    animals = _pack_animals(source, rules, problems)
    found = _find_means(source, rules, problems)
    if found is None:
        return None
    name, means = found
    _check_keys(source, name, means, problems)
    ground = _find_terrain(source, name, means, travel, rules, problems)
    if ground is None or miles is None:
        return None
    terrain, country = ground
    watches = travel.watches(source, country)

    crew = 0
    if isinstance(means, Vessel | Craft):
        crew = source.crew.size(means.crew) if source.crew else means.crew
    is_own = _is_own(source, means)
    carrier = carrier_of(means, miles, crew, is_own, rules)
    count = source.count or carrier.usual_for(party)
    seats = count * carrier.seats
    # By land, too many riders are an overload, which only slows them.
    if party > seats and not isinstance(means, Mount | Vehicle):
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
    room = _room(name, means, carrier, count, party, animals, rules)
    engines = transport_of(train, source, name, means, count, rules, context)

    # Food and water are weighed later, once it is known how many days they must last.
    is_overloaded = party > seats or cargo > sum(weight.pounds for weight in room)
    riders = ceil(party / count)
    way = _way_of_travel(source, found, ground, crew, riders, is_overloaded, bool(train.counts))
    leg = GameLeg(
        **travel.leg_keys(source, miles, region, country),
        rules=rules,
        way=way,
        element=element_of(way),
        rest_after=rules.travel.days_between_rests * is_tiring(way),
        unfamiliar=source.unfamiliar,
        guide=source.guide,
        open_sea=_is_open_sea(means, country, rules),
    )
    _check_passable(source, leg, country, problems)
    if region is None or problems.error_count > errors:
        return None
    return LegPlan(
        source,
        leg,
        name,
        terrain,
        country,
        watches,
        means,
        count,
        crew,
        is_own,
        animals,
        cargo,
        engines,
        seats,
        room,
    )


def _room(
    name: str,
    means: Means,
    carrier: Carrier,
    count: int,
    party: int,
    animals: list[tuple[str, Mount, int]],
    rules: TripRules,
) -> list[Weight]:
    """Adds up the room for cargo. Riders and passengers take their share of the same room."""
    is_ridden, people = isinstance(means, Mount | Flyer), max(0, party - count * carrier.hands)

    def in_packs(weight: str) -> str:
        return say("{weight} in {count} packs", weight=weight, count=party)

    def on_animals(animal: str, number: int, weight: str) -> str:
        animals = counted_term(number, animal, "means")
        return say("{weight} on {animals}", weight=weight, animals=animals)

    def on_the_means(weight: str) -> str:
        one, many = term(name, "means"), counted_term(count, name, "means")
        if is_ridden and count == 1:
            return say("{weight} on the {animal}", weight=weight, animal=one)
        if is_ridden:
            return on_animals(name, count, weight)
        if count == 1:
            return say("{weight} in the {vehicle}", weight=weight, vehicle=one)
        return say("{weight} in {vehicles}", weight=weight, vehicles=many)

    def for_people(weight: str) -> str:
        if is_ridden:
            return say("{weight} for {count} riders", weight=weight, count=people)
        return say("{weight} for {count} passengers", weight=weight, count=people)

    return [
        Weight(Fraction(party * rules.land.pack_pounds), in_packs),
        Weight(count * carrier.pounds, on_the_means),
        *(
            Weight(number * rules.travel.pounds(mount.tons), partial(on_animals, animal, number))
            for animal, mount, number in animals
        ),
        Weight(-carrier.pounds_taken(party, count), for_people),
    ]


def _is_open_sea(means: Means, country: str, rules: TripRules) -> bool:
    """Whether a gale calls for damage rolls. Like a ship, an airship is at sea by default."""
    if isinstance(means, Craft):
        return not means.drifts and country in ("", *rules.water.open_waters)
    return isinstance(means, Vessel) and country in rules.water.open_waters


def _pack_animals(
    source: LegModel, rules: TripRules, problems: Problems
) -> list[tuple[str, Mount, int]]:
    mounts, place = rules.land.mounts, source.at("pack_animals")
    return [
        (name, mounts[name], number)
        for typed, number in (source.pack_animals or {}).items()
        if (name := look_up("mount", typed, mounts, place, problems))
    ]


def _is_own(source: LegModel, means: Means) -> bool:
    """Says whether the party runs the means of travel itself, and does not pay to be carried."""
    if source.fare is not None:
        return not source.fare.parts
    return source.buy or not isinstance(means, Vessel) or means.price is None


def _find_means(leg: LegModel, rules: TripRules, problems: Problems) -> tuple[str, Means] | None:
    """Finds the name and rules of what the leg goes `by`, or reports and gives None."""
    flyers = rules.air.flyers
    known: dict[str, Means] = {
        "foot": None,
        **rules.land.mounts,
        **rules.land.vehicles,
        **rules.water.vessels,
        **{flyer.example or name: flyer for name, flyer in flyers.items()},
        **rules.air.craft,
    }
    wanted = name_key(leg.by.replace(",", " ")).removeprefix("on-")
    for name, means in known.items():
        if wanted in (name_key(name), f"{name_key(name)}s"):
            return name, means
    for size, flyer in flyers.items():
        if wanted == name_key(size):
            return f"{size} flyer", flyer
    similar = [name for name in known if len(wanted) > 3 and name_key(name).endswith(wanted)]
    advice = f"did you mean {listed(similar, 'or')}?" if similar else suggestion(leg.by, known)
    problems.error(leg.at("by"), f"there is no way of travel {quoted(leg.by)}; {advice}")
    return None


def _find_terrain(
    leg: LegModel, name: str, means: Means, travel: Travel, rules: TripRules, problems: Problems
) -> tuple[str, str] | None:
    """Finds the leg's class of terrain (empty for water) and its country, such as swamp.

    If the terrain is unknown or the means of travel cannot cross it, reports and gives None.
    """
    lands = {
        country: terrain
        for terrain, figures in rules.land.terrains.items()
        for country in (terrain, *figures.examples)
    }
    waters = dict.fromkeys(rules.water.open_waters + rules.water.sheltered_waters, "")
    flies = isinstance(means, Flyer | Craft)
    suited = lands | waters if flies else waters if isinstance(means, Vessel) else lands
    if not leg.terrain and isinstance(means, Vessel):
        is_inland = leg.current != "none" or "sail" not in means.moved_by
        return "", next(iter(rules.water.sheltered_waters if is_inland else waters), "")
    if not leg.terrain:
        return ("", "") if flies else (next(iter(lands)), next(iter(lands)))
    wanted = name_key(leg.terrain)
    for country, terrain in (lands | waters).items():
        if name_key(country) not in (wanted, f"{wanted}s", wanted.removesuffix("s")):
            continue
        if country in suited:
            return terrain, country
        problems.error(
            leg.at("terrain"),
            f"the leg to {quoted(leg.to)} goes by {name}, which cannot cross "
            f"{'land' if terrain else 'water'} ({country}); change `by` or `terrain`",
        )
        return None
    if own := travel.terrain_named(leg.terrain):  # it starts from the easiest ground's figures
        return "" if isinstance(means, Vessel) else next(iter(lands.values())), own
    advice = suggestion(
        leg.terrain, [*suited, *travel.terrains], "add it to `terrains`, under `travel`"
    )
    problems.error(leg.at("terrain"), f"there is no terrain {quoted(leg.terrain)}; {advice}")
    return None


def _check_keys(leg: LegModel, name: str, means: Means, problems: Problems) -> None:
    """Reports keys that have no effect on this means of travel, since `by` may be the mistake."""
    has_crew = isinstance(means, Vessel | Craft)
    unsuited = {
        **dict.fromkeys(_LAND_KEYS if has_crew or isinstance(means, Flyer) else (), "by land"),
        **({} if has_crew else {"crew": "in a vessel or an aircraft"}),
        **({} if isinstance(means, Vessel) else {"current": "by water"}),
        **({"count": "with mounts, vehicles or vessels"} if means is None else {}),
    }
    for key, use in unsuited.items():
        if getattr(leg, key) not in (None, False, "", "none"):
            problems.error(
                leg.at(key),
                f"`{key}` is for travel {use}, but this leg goes by {name}; "
                "remove it, or change `by`",
            )
    if isinstance(means, Vessel | Craft) and leg.crew and 0 < leg.crew.share * means.crew < 1:
        problems.error(leg.at("crew"), f"a {name} has a crew of one, so no half; remove `crew`")


def _way_of_travel(
    source: LegModel,
    by: tuple[str, Means],
    ground: tuple[str, str],
    crew: int,
    riders: int,
    is_overloaded: bool,
    hauls_engines: bool,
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
        encumbered=is_overloaded if source.encumbered is None else source.encumbered,
        activity=_activity(source.activity),
        hauls_engines=hauls_engines,
    )


def _activity(text: str) -> str:
    """Reads `activity`, which people also write as yes or no."""
    switches = {"true": "activity", "yes": "activity", "false": "", "no": "", "none": ""}
    return switches.get(text.lower(), text)


def _check_passable(source: LegModel, leg: GameLeg, country: str, problems: Problems) -> None:
    """Reports a leg on which the party could make no progress, even in fair weather."""
    way, rules = leg.way, leg.rules
    needs_wind = isinstance(way, Cruise) or (
        isinstance(way, Voyage) and "sail" in way.vessel.moved_by
    )
    if (
        needs_wind
        and leg.region
        and leg.region.climates.usual.hidden & {"wind_force", "wind_direction"}
    ):
        problems.error(
            source.at("by"),
            f"the leg to {quoted(source.to)} goes by {source.by}, which needs the wind; "
            "add `wind` to the weather's `show`",
        )
    drifts = isinstance(way, Voyage) and way.vessel.moved_by == "current"
    if drifts and source.current == "none" and country not in rules.water.sheltered_waters[:1]:
        problems.error(
            source.at("terrain"),
            f"the leg to {quoted(source.to)} goes by {source.by}, which only drifts downstream, "
            f"and this {country} has no current; change `by`, or add `current: downstream`",
        )
    best = max(map(leg.fair_pace, ("average", "strong")), key=lambda pace: pace.miles)
    check_progress(source, best, problems)
