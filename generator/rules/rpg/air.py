"""Travel by air: flying creatures and devices, balloons and airships."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from annotated_types import Interval

from generator.rules.numbers import counted
from generator.rules.rpg.money import Price
from generator.rules.rpg.pace import Pace
from generator.rules.rpg.travel import Count, Factor, Hours, Miles, Positive, Tons


@dataclass(frozen=True)
class Flyer:
    miles: Annotated[Miles, "A day's flight."]
    riders: Annotated[Count, "The most that it can bear."]
    example: Annotated[str, "One of its sort."] = ""
    tires: Annotated[bool, "Our default. Whether it needs days of rest."] = True


@dataclass(frozen=True)
class Craft:
    miles: Annotated[Miles, "A day's flight."]
    crew: Annotated[Positive, "A full crew."]
    tons: Annotated[Tons, "The cargo that it takes."]
    price: Annotated[Price | None, "What one costs."] = None
    drifts: Annotated[bool, "Whether it goes with the wind, rather than sailing."] = False


@dataclass(frozen=True)
class Figures:
    flyer_hours: Annotated[Hours, "The hours in a day's flight on a creature or a device."]
    flyers: Annotated[dict[str, Flyer], "The flying creatures and magic devices."]
    full_speed_riders: Annotated[Factor, "The share of its riders that a flyer bears unslowed."]
    laden: Annotated[Factor, "The multiplier with more riders than that."]
    craft_hours: Annotated[Hours, "The hours in a day's flight in a craft."]
    craft: Annotated[dict[str, Craft], "The balloons and airships."]
    stage_hours: Annotated[Hours, "The hours after which a balloon may seek another wind."]
    stages: Annotated[
        dict[str, Annotated[Fraction, Interval(ge=-10, le=10)]],
        "Our default. The share of a stage that a balloon gains, by wind direction.",
    ]
    grounded_by: Annotated[
        tuple[str, ...], "Our default. The winds and skies that keep a balloon down."
    ]

    @property
    def stages_in_a_day(self) -> int:
        return max(1, self.craft_hours // self.stage_hours)

    def flyer_pace(self, flyer: Flyer, riders: int) -> Pace:
        """`riders` is the number on the one that bears most."""
        is_laden = riders > flyer.riders * self.full_speed_riders
        return Pace.of(flyer.miles).times(self.laden if is_laden else 1, "laden")

    def balloon_winds(self, first: str, stages: int, roll: Callable[[], str]) -> list[str]:
        """Each stage's wind. The pilot tries another height until the wind is favourable."""
        winds = [first]
        while len(winds) < stages:
            winds.append("favourable" if winds[-1] == "favourable" else roll())
        return winds

    def balloon_pace(self, craft: Craft, winds: list[str]) -> Pace:
        """Less than nothing if the day's winds blow it back."""
        stage = craft.miles / self.stages_in_a_day
        gains = [self.stages.get(wind, Fraction(0)) * stage for wind in winds]
        ahead, back = [gain for gain in gains if gain > 0], [gain for gain in gains if gain < 0]
        reason = f"in {counted(len(ahead), 'stage')} ahead" if ahead else ""
        pace = Pace.of(sum(ahead, Fraction(0)), reason)
        return pace.plus(sum(back, Fraction(0)), f"in {counted(len(back), 'stage')} back")
