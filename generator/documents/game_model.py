"""A wargame as a source writes it."""

from typing import Annotated

from annotated_types import Interval

from generator.documents.common import Document
from generator.documents.units.model import MOST_POINTS, AbilityModel
from generator.rules.wargame.formula import Formula
from generator.sources.models import Model
from generator.sources.nodes import Sequence

Units = Annotated[Sequence | str, "A list of units, or the name of a CSV, XLSX or JSON file."]
GameName = Annotated[str, "The game's id, or none; if left out, a used file's game or giant-cat."]


class StatModel(Model):
    SHORTHAND = "key"

    key: Annotated[str, "The word that units and the formula use, such as move."]
    label: Annotated[str, "Its short heading on a card; made from the key if left out."] = ""
    name: Annotated[str, "Its name in full; made from the key if left out."] = ""
    about: Annotated[str, "What it means, for the game's own page."] = ""
    min: Annotated[int | None, "The least that a standard unit should have."] = None
    max: Annotated[int | None, "The most that a standard unit should have."] = None
    track: Annotated[bool, "Print a box to tick for each point of it."] = False
    icon: Annotated[str, "A bundled icon, such as sword, shield, target, boot or heart."] = ""


class GameModel(Document):
    id: Annotated[str, "The name that `game` refers to; the title if left out."] = ""
    credit: Annotated[str, "A line for the footer of everything printed for this game."] = ""
    picture: Annotated[str, "The game's emblem, for the backs of its cards."] = ""
    limit: Annotated[
        int | None, "The points that an army may cost.", Interval(ge=1, le=MOST_POINTS)
    ] = None
    stats: Annotated[tuple[StatModel, ...], "What every unit has a figure for."]
    points: Annotated[
        Formula | None, "Arithmetic on the stats' keys. Our default: fractions round down."
    ] = None
    abilities: Annotated[tuple[AbilityModel, ...], "Special rules that units take by name."] = ()
    units: Units = ""
