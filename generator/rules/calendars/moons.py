"""Moons, which keep their own time whatever the months and years do."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

QUARTERS = ("new", "first quarter", "full", "last quarter")
_BETWEEN = ("waxing crescent", "waxing gibbous", "waning gibbous", "waning crescent")
SHAPES = 16  # how many pictures a cycle is drawn in


@dataclass(frozen=True)
class Moon:
    name: str
    cycle: Fraction
    new_on: Fraction  # a day's number

    @cached_property
    def _ticks(self) -> tuple[int, int, int]:
        """A day, the cycle and the first new moon in whole units, which is exact and fast."""
        day = self.cycle.denominator * self.new_on.denominator
        return day, int(self.cycle * day), int(self.new_on * day)

    def phase(self, number: int) -> tuple[str, int]:
        """Its name and its shape, from 0 for new. A quarter is named on one day: its first."""
        day, cycle, new_on = self._ticks
        age = (number * day - new_on) % cycle
        quarter, since = divmod(4 * age, cycle)
        in_a_quarter = SHAPES // 4
        if since < 4 * day:
            return QUARTERS[quarter], quarter * in_a_quarter
        # The days between never take a quarter's own shape.
        return _BETWEEN[quarter], quarter * in_a_quarter + 1 + since * (in_a_quarter - 1) // cycle
