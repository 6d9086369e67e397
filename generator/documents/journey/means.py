"""Finds what a leg goes by and over, and checks that its keys suit that."""

from generator.documents.journey.leg_model import LegModel
from generator.names import name_key, quoted, suggestion
from generator.problems import Problems
from generator.rules.numbers import listed
from generator.rules.rpg.air import Craft, Flyer
from generator.rules.rpg.trips.carriers import Means
from generator.rules.rpg.trips.legs import Rulebook
from generator.rules.rpg.water import Vessel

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


def find_means(leg: LegModel, rules: Rulebook, problems: Problems) -> tuple[str, Means] | None:
    """Its name and figures. None, reported, if there is no such thing."""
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
    alike = [name for name in known if len(wanted) > 3 and name_key(name).endswith(wanted)]
    advice = f"did you mean {listed(alike, 'or')}?" if alike else suggestion(leg.by, known)
    problems.error(leg.at("by"), f"there is no way of travel {quoted(leg.by)}; {advice}")
    return None


def find_terrain(
    leg: LegModel, name: str, means: Means, rules: Rulebook, problems: Problems
) -> tuple[str, str] | None:
    """The class of terrain, which is empty for water, and the country's own name."""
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
    advice = suggestion(leg.terrain, suited)
    problems.error(leg.at("terrain"), f"there is no terrain {quoted(leg.terrain)}; {advice}")
    return None


def check_keys(leg: LegModel, name: str, means: Means, problems: Problems) -> None:
    """A key that could have no effect is a mistake, perhaps in `by`."""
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
