"""An estimate as its source writes it."""

from fractions import Fraction
from typing import Annotated, ClassVar

from annotated_types import Interval

from generator.document import Document
from generator.games.itdr.money import Price
from generator.sources.models import Model


class Item(Model):
    """One thing to build or buy. It states just one of structure, engine, ammo and extra."""

    SHORTHAND: ClassVar[str] = "structure"

    structure: Annotated[str, "Something to build, such as small keep, wall or moat."] = ""
    engine: Annotated[str, "A siege engine: ballista, catapult or cannon."] = ""
    ammo: Annotated[str, "Ammunition: bolt, ball, bomb or shot."] = ""
    extra: Annotated[str, "Anything else that is bought, not built; give its `price`."] = ""
    material: Annotated[str, "Wood or stone; earth or rock for what is dug."] = ""
    terrain: Annotated[str, "What a road crosses: clear, rugged or difficult."] = ""
    count: Annotated[
        Fraction, "How many; 2.5 walls is 250 ft of wall.", Interval(gt=0, le=100_000)
    ] = Fraction(1)
    name: Annotated[str, "Your own name for it, such as North Tower."] = ""
    price: Annotated[Price | None, "The price of one, in place of the listed price."] = None


class Estimate(Document):
    items: Annotated[tuple[Item, ...], "What to build and buy, in the order of work."]
    crews: Annotated[int, "The crews at work, 1 to 5.", Interval(ge=1)] = 1
    price_factor: Annotated[
        Fraction,
        "Multiplies the price of the structures: 1.5 is half as much again.",
        Interval(gt=0, le=100),
    ] = Fraction(1)
    speed_factor: Annotated[
        Fraction, "Multiplies the crews' pace: 1/2 takes twice as long.", Interval(gt=0, le=100)
    ] = Fraction(1)
    notes: Annotated[str, "Markdown to print under the figures."] = ""
