"""A deck as a source writes it."""

from typing import Annotated, Literal

from generator.colours import Colour
from generator.documents.cards.measures import Length, Shift, Size
from generator.documents.common import Document
from generator.documents.game_model import GameName, Units
from generator.sources.models import Model


class Offset(Model):
    right: Annotated[Shift, "How far to move the backs right; less than 0 for left."] = Shift(0)
    down: Annotated[Shift, "How far to move the backs down; less than 0 for up."] = Shift(0)


class Cards(Document):
    game: GameName = ""
    units: Units = ""
    faction: Annotated[str, "The side named on every card that has none of its own."] = ""
    colour: Annotated[Colour | None, 'The deck\'s colour, such as navy or "#2f5d3a".'] = None
    size: Annotated[
        Size | None, "poker, bridge, mini, tarot, square, or measures such as 63x88mm."
    ] = None
    print_for: Annotated[
        Literal["home", "shop", "game-crafter", "make-playing-cards", "tabletop-simulator"],
        "Sheets to cut out at home, or one design a page for a shop or a virtual table.",
    ] = "home"
    bleed: Annotated[Length | None, "How far the colour runs past each cut, such as 3mm."] = None
    gap: Annotated[Length, "Blank space between cards on a sheet."] = Length(0)
    backs: Annotated[
        Literal["none", "duplex", "fold"], "On the sheet's other side, or beside each front."
    ] = "none"
    back: Annotated[str, "The deck's back: a few words or a picture file; else the title."] = ""
    flip: Annotated[
        Literal["long-edge", "short-edge"], "The edge that your printer turns the sheet on."
    ] = "long-edge"
    offset: Annotated[Offset | None, "Moves duplex backs to meet their fronts."] = None
    calibration: Annotated[bool, "Begin with a sheet that measures the offset."] = False

    @property
    def has_backs(self) -> bool:
        return self.backs != "none" or self.print_for == "tabletop-simulator"
