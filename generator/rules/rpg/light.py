"""How far a flame shines, and for how long."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from annotated_types import Interval

from generator.rules.dice import Dice


@dataclass(frozen=True)
class Light:
    feet: Annotated[int, "The radius that it lights.", Interval(ge=0, le=10_000)]
    hours: Annotated[
        Fraction | None, "How long it burns, if that is counted.", Interval(gt=0, le=24)
    ] = None


@dataclass(frozen=True)
class Figures:
    sources: Annotated[dict[str, Light], "The sources of light, by name."]
    in_mist: Annotated[Fraction, "The share of a radius left in mist.", Interval(ge=0, le=1)]
    torch_damage: Annotated[Dice, "The damage of a torch used as a weapon."]

    def feet_in_mist(self, light: Light) -> Fraction:
        return light.feet * self.in_mist
