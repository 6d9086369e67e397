"""A unit as a source writes it. Its game adds a key for each stat."""

from typing import Annotated

from annotated_types import Interval

from generator import limits
from generator.colours import Colour
from generator.rules.wargame.units import Footprint
from generator.sources.models import Model

MOST_POINTS = 1_000_000
MOST_BOXES = 100


class AbilityModel(Model):
    SHORTHAND = "name"

    name: Annotated[str, "What the ability is called."]
    text: Annotated[str, "Its full rules; leave them out to take a known ability's."] = ""
    cost: Annotated[
        int, "Points added to the formula's.", Interval(ge=-MOST_POINTS, le=MOST_POINTS)
    ] = 0


class UnitModel(Model):
    SHORTHAND = "unit"

    unit: Annotated[str, "A known unit to take; other keys here change it."] = ""
    name: Annotated[str, "The name of a new unit or card."] = ""
    count: Annotated[int, "How many.", Interval(ge=0, le=limits.CARDS)] = 1
    type: Annotated[str, "standard, vehicle or mega; with no stats, any word."] = ""
    points: Annotated[
        int | None, "Its cost, which wins over the formula.", Interval(ge=0, le=MOST_POINTS)
    ] = None
    abilities: Annotated[tuple[AbilityModel, ...], "Its special rules."] = ()
    flavour: Annotated[str, "A line of colour, in italics."] = ""
    text: Annotated[str, "Any other text, in Markdown."] = ""
    values: Annotated[dict[str, str] | None, "Labelled values, such as `Range: 30 ft`."] = None
    symbol: Annotated[str, "An emoji, a sign or a few letters, as its emblem."] = ""
    picture: Annotated[str, "A picture file, in place of a symbol."] = ""
    faction: Annotated[str, "The side that it belongs to."] = ""
    colour: Annotated[Colour | None, 'Its colour, such as navy or "#2f5d3a".'] = None
    hp: Annotated[int | None, "A mega-unit's health.", Interval(ge=1, le=MOST_BOXES)] = None
    size: Annotated[Footprint | None, "The spaces that it covers, such as 3x4."] = None
    carries: Annotated[
        int | None, "How many units a vehicle carries.", Interval(ge=0, le=MOST_BOXES)
    ] = None
    driver: Annotated[str, "The unit that drives this vehicle."] = ""
    back: Annotated[str, "This card's own back: text, or a picture file."] = ""
