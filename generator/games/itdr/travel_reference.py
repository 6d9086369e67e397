"""The tables and figures of travel and weather that the rules reference works out."""

from fractions import Fraction

from generator.engine.numbers import capitalised, number_text, signed_text
from generator.engine.weather import WeatherRules
from generator.games.figures import Figures, Rows
from generator.games.itdr.travel import (
    AirRules,
    LandRules,
    March,
    Mount,
    TravelRules,
    Vehicle,
    Voyage,
    WaterRules,
)
from generator.names import name_key
from generator.sources.nodes import Mapping

_DIRECTIONS = ("adverse", "side", "favourable")


def terrains(figures: Figures) -> Rows:
    travel = figures(TravelRules)
    return [
        [capitalised(name), ", ".join(terrain.examples), terrain.miles, travel.tiles(terrain.miles)]
        for name, terrain in figures(LandRules).terrains.items()
    ]


def mounts(figures: Figures) -> Rows:
    travel = figures(TravelRules)
    return [
        [capitalised(name), mount.tons, travel.pounds(mount.tons), mount.riders, mount.price]
        for name, mount in figures(LandRules).mounts.items()
    ]


def riding_modifiers(figures: Figures) -> Rows:
    rules = figures(LandRules)

    def where(country: str) -> str:
        return f"on {country} terrain" if country in rules.terrains else f"in {country}"

    rows: Rows = [
        [f"{capitalised(name)} {where(mount.at_home)}", signed_text(rules.mount_at_home)]
        for name, mount in rules.mounts.items()
        if mount.at_home
    ]
    for how, key in (("Riding", "mounted"), ("Driving", "vehicle")):
        rows += [
            [f"{how} {where(name)}", signed_text(getattr(terrain, key))]
            for name, terrain in rules.terrains.items()
            if getattr(terrain, key)
        ]
    return rows


def sure_footed(figures: Figures) -> list[str]:
    mounts = figures(LandRules).mounts
    return [name for name, mount in mounts.items() if mount.sure_footed]


def land_miles_a_day(figures: Figures) -> Rows:
    """A day's miles off and on the road, in fair weather. Ways with equal miles share a row."""
    rules = figures(LandRules)
    ways: dict[str, Mount | Vehicle | None] = {
        "on foot": None,
        **rules.mounts,
        **rules.vehicles,
    }
    alike: dict[tuple[str, ...], list[str]] = {}
    for name, by in ways.items():
        cells = tuple(_off_and_on_road(rules, terrain, "", by) for terrain in rules.terrains)
        alike.setdefault(cells, []).append(name)
        for terrain in _home_terrains(rules, by):
            assert isinstance(by, Mount)
            at_home = tuple(
                _off_and_on_road(rules, terrain, by.at_home, by) if other == terrain else "—"
                for other in rules.terrains
            )
            alike.setdefault(at_home, []).append(f"{name} in {by.at_home}")
    rows: Rows = [[capitalised(", ".join(names)), *cells] for cells, names in alike.items()]
    return [["Off / on road", *map(capitalised, rules.terrains)], *rows]


def _off_and_on_road(
    rules: LandRules, terrain: str, country: str, by: Mount | Vehicle | None
) -> str:
    miles: list[Fraction] = [
        rules.pace(March(terrain, country, by, road=road)).miles for road in (False, True)
    ]
    return " / ".join(map(number_text, miles))


def _home_terrains(rules: LandRules, by: Mount | Vehicle | None) -> list[str]:
    """The terrains that list a mount's home country among their examples."""
    home = name_key(by.at_home) if isinstance(by, Mount) else ""
    return [
        name for name, terrain in rules.terrains.items() if home in map(name_key, terrain.examples)
    ]


def vessels(figures: Figures) -> Rows:
    travel = figures(TravelRules)
    return [
        [
            capitalised(name) + (f", {vessel.square_feet} sq ft" if vessel.square_feet else ""),
            vessel.miles,
            travel.tiles(vessel.miles),
            vessel.crew,
            vessel.tons,
            vessel.price,
        ]
        for name, vessel in figures(WaterRules).vessels.items()
    ]


def oared_ships(figures: Figures) -> list[str]:
    ships = figures(WaterRules).vessels
    return [name for name, ship in ships.items() if ship.moved_by == "sail and oars"]


def engine_places(figures: Figures) -> list[str]:
    """The vessels that can mount siege engines, each with how many."""
    ships = figures(WaterRules).vessels
    return [f"{ship.engines} on the {name}" for name, ship in ships.items() if ship.engines]


def water_miles_a_day(figures: Figures) -> Rows:
    """A day's miles for each sailing vessel and wind force: adverse, side and favourable."""
    rules = figures(WaterRules)
    alike: dict[tuple[str, ...], list[str]] = {}
    for name, vessel in rules.vessels.items():
        if "sail" in vessel.moved_by:
            voyage = Voyage(vessel, vessel.crew)
            cells = tuple(
                " / ".join(number_text(rules.pace(voyage, force, way).miles) for way in _DIRECTIONS)
                for force in rules.sailing
            )
            alike.setdefault(cells, []).append(name)
    rows: Rows = [[capitalised(", ".join(names)), *cells] for cells, names in alike.items()]
    return [["Vessel", *map(capitalised, rules.sailing)], *rows]


def flyers(figures: Figures) -> Rows:
    rules, travel = figures(AirRules), figures(TravelRules)
    return [
        [
            capitalised(name) + (f" ({flyer.example})" if flyer.example else ""),
            flyer.miles,
            travel.tiles(flyer.miles),
            flyer.riders or None,
            rules.flyer_pace(flyer, flyer.riders).miles if flyer.riders else None,
        ]
        for name, flyer in rules.flyers.items()
    ]


def aircraft(figures: Figures) -> Rows:
    travel = figures(TravelRules)
    return [
        [capitalised(name), ship.miles, travel.tiles(ship.miles), ship.crew, ship.tons, ship.price]
        for name, ship in figures(AirRules).craft.items()
    ]


def climates(figures: Figures) -> list[str]:
    """The climates, bundled or the source's own, that state how to roll the sky, in words."""
    skies: dict[str, str] = {}
    for node in figures.source.items_under("climates", "*/climates.yaml"):
        if isinstance(node, Mapping):
            skies.setdefault(node.text("id"), node.text("sky"))
    stated = [(name, sky) for name, sky in skies.items() if sky]
    return [
        f"on `{sky}` where {'it' if index else 'the climate'} is {name}"
        for index, (name, sky) in enumerate(stated)
    ]


def harsh_weather(figures: Figures) -> list[str]:
    return figures(WeatherRules).sorts_that_are("harsh")


def extreme_weather(figures: Figures) -> list[str]:
    return figures(WeatherRules).sorts_that_are("extreme")
