"""The units in which the rules give distance, volume and weight."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

_Ratio = Annotated[int, Interval(ge=1, le=1_000_000)]


@dataclass(frozen=True)
class Figures:
    yards_in_a_mile: Annotated[_Ratio, "The yards in a mile."]
    feet_in_a_yard: Annotated[_Ratio, "The feet in a yard."]
    inches_in_a_foot: Annotated[_Ratio, "The inches in a foot."]
    quarts_in_a_gallon: Annotated[_Ratio, "The quarts in a gallon."]
    pints_in_a_quart: Annotated[_Ratio, "The pints in a quart."]
    ounces_in_a_pint: Annotated[_Ratio, "The fluid ounces in a pint."]
    ounces_in_a_pound: Annotated[_Ratio, "The ounces in a pound."]

    @property
    def feet_in_a_mile(self) -> int:
        return self.yards_in_a_mile * self.feet_in_a_yard

    @property
    def inches_in_a_yard(self) -> int:
        return self.feet_in_a_yard * self.inches_in_a_foot

    @property
    def pints_in_a_gallon(self) -> int:
        return self.quarts_in_a_gallon * self.pints_in_a_quart

    @property
    def ounces_in_a_quart(self) -> int:
        return self.pints_in_a_quart * self.ounces_in_a_pint
