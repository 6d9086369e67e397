"""An estimate as its source writes it."""

from fractions import Fraction
from typing import Annotated, ClassVar

from annotated_types import Interval

from generator.document import Document
from generator.games.itdr.money import Price
from generator.sources.models import Model

MOST_CHARACTERS = 50
MOST_WEEKS = 520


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


class Scroll(Model):
    SHORTHAND: ClassVar[str] = "name"

    name: Annotated[str, "The spell that it holds."] = ""
    circle: Annotated[int, "The spell's circle.", Interval(ge=1)] = 1
    count: Annotated[int, "How many to attempt.", Interval(ge=1, le=100)] = 1
    new_spell: Annotated[bool, "Design the spell too, at many times the cost and time."] = False


class Character(Model):
    """One character's downtime. A lifestyle or a house that is left out is the party's."""

    SHORTHAND: ClassVar[str] = "name"

    name: Annotated[str, "The character's name."] = ""
    lifestyle: Annotated[str, "Squalid, adequate or luxury."] = ""
    house: Annotated[bool | None, "Whether they live in a house of their own."] = None
    pets: Annotated[int, "How many pets they keep.", Interval(ge=0, le=100)] = 0
    new_level: Annotated[str, "The level that they advance to, by number or by name."] = ""
    mystic_level: Annotated[
        int | None, "How many times they have taken the Mystic Feature.", Interval(ge=1)
    ] = None
    focus: Annotated[bool, "Whether they make a focus."] = False
    scrolls: Annotated[tuple[Scroll, ...], "The scrolls that they write, in order."] = ()
    tome: Annotated[bool, "Whether they bind scrolls into a tome."] = False


class Downtime(Model):
    characters: Annotated[
        tuple[Character, ...] | Annotated[int, Interval(ge=1, le=MOST_CHARACTERS)],
        "Who spends it: a list, or just a number.",
    ]
    weeks: Annotated[
        int | None,
        "Its length; if left out, until all the work is done.",
        Interval(ge=1, le=MOST_WEEKS),
    ] = None
    lifestyle: Annotated[str, "How everyone lives: squalid, adequate or luxury."] = ""
    house: Annotated[bool, "Whether everyone lives in a house of their own."] = False


class Estimate(Document):
    items: Annotated[tuple[Item, ...], "What to build and buy, in the order of work."] = ()
    downtime: Annotated[Downtime | None, "A party's time between adventures, to bill."] = None
    crews: Annotated[int, "The crews at work; 5 fit on each structure.", Interval(ge=1)] = 1
    price_factor: Annotated[
        Fraction,
        "Multiplies the price of the structures: 1.5 is half as much again.",
        Interval(gt=0, le=100),
    ] = Fraction(1)
    speed_factor: Annotated[
        Fraction, "Multiplies the crews' pace: 1/2 takes twice as long.", Interval(gt=0, le=100)
    ] = Fraction(1)
    notes: Annotated[str, "Markdown to print under the figures."] = ""
