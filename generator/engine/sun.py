"""Sunrise and sunset in any calendar's year, on a world that is tilted like ours."""

from dataclasses import dataclass
from math import acos, asin, atan, cos, pi, radians, sin, tan
from typing import NamedTuple

from generator.language import say

_TILT = radians(23.44)
_BELOW_THE_HORIZON = radians(0.833)  # the sun's radius, and how far the air lifts its image
_NOON = 12 * 60


class Daylight(NamedTuple):
    """Times are in minutes, by a clock whose noon is when the sun is highest."""

    half: int  # from sunrise to noon

    @property
    def times(self) -> tuple[str, str] | None:
        """Sunrise and sunset, unless the sun stays up or down all day."""
        if self.half in (0, _NOON):
            return None
        rise, down = (divmod(_NOON + sign * self.half, 60) for sign in (-1, 1))
        return f"{rise[0]}:{rise[1]:02}", f"{down[0]}:{down[1]:02}"

    def __str__(self) -> str:
        if self.times:
            return "–".join(self.times)
        return say("no sunset") if self.half else say("no sunrise")


@dataclass(frozen=True)
class Sun:
    latitude: float  # in radians from the equator
    dip: float  # how far below the horizon it is when it rises

    @staticmethod
    def at_latitude(degrees: float) -> "Sun":
        return Sun(radians(abs(degrees)), _BELOW_THE_HORIZON)

    @staticmethod
    def with_longest_day(hours: float) -> "Sun":
        return Sun(atan(-cos(hours / 24 * pi) / tan(_TILT)), 0)

    def daylight(self, share_of_a_year: float) -> Daylight:
        """The daylight that far through a year which begins on the longest day."""
        height = asin(sin(_TILT) * cos(2 * pi * share_of_a_year))
        cosine = -(sin(self.dip) + sin(self.latitude) * sin(height))
        cosine /= cos(self.latitude) * cos(height)
        return Daylight(round(acos(min(max(cosine, -1), 1)) / pi * _NOON))
