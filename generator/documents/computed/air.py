"""A day's flight, on a creature or in a craft."""

from generator.documents.context import Context
from generator.documents.sections.filling import Rows, capitalised
from generator.rules.rpg import air, travel


def flyers(context: Context) -> Rows:
    rules, grid = context.figures(air.Figures), context.figures(travel.Figures)
    return [
        [
            capitalised(name) + (f" ({flyer.example})" if flyer.example else ""),
            flyer.miles,
            grid.tiles(flyer.miles),
            flyer.riders or None,
            rules.flyer_pace(flyer, flyer.riders).miles if flyer.riders else None,
        ]
        for name, flyer in rules.flyers.items()
    ]


def aircraft(context: Context) -> Rows:
    grid = context.figures(travel.Figures)
    return [
        [capitalised(name), ship.miles, grid.tiles(ship.miles), ship.crew, ship.tons, ship.price]
        for name, ship in context.figures(air.Figures).craft.items()
    ]
