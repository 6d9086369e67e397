"""The vessels, and a day's run in each wind."""

from generator.documents.context import Context
from generator.documents.sections.filling import Rows, capitalised
from generator.rules.numbers import number_text
from generator.rules.rpg import travel, water

_DIRECTIONS = ("adverse", "side", "favourable")


def vessels(context: Context) -> Rows:
    grid = context.figures(travel.Figures)
    return [
        [
            capitalised(name) + (f", {vessel.square_feet} sq ft" if vessel.square_feet else ""),
            vessel.miles,
            grid.tiles(vessel.miles),
            vessel.crew,
            vessel.tons,
            vessel.price,
        ]
        for name, vessel in context.figures(water.Figures).vessels.items()
    ]


def oared_ships(context: Context) -> list[str]:
    ships = context.figures(water.Figures).vessels
    return [name for name, ship in ships.items() if ship.moved_by == "sail and oars"]


def engine_places(context: Context) -> list[str]:
    ships = context.figures(water.Figures).vessels
    return [f"{name}\u00a0{ship.engines}" for name, ship in ships.items() if ship.engines]


def miles_a_day(context: Context) -> Rows:
    """For each vessel with a sail: adverse, side and favourable, in each force of wind."""
    rules = context.figures(water.Figures)
    alike: dict[tuple[str, ...], list[str]] = {}
    for name, vessel in rules.vessels.items():
        if "sail" in vessel.moved_by:
            voyage = water.Voyage(vessel, vessel.crew)
            cells = tuple(
                " / ".join(number_text(rules.pace(voyage, force, way).miles) for way in _DIRECTIONS)
                for force in rules.sailing
            )
            alike.setdefault(cells, []).append(name)
    rows: Rows = [[capitalised(", ".join(names)), *cells] for cells, names in alike.items()]
    return [["Vessel", *map(capitalised, rules.sailing)], *rows]
