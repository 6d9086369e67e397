"""How a trip tends to go, from travelling it many times."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from generator.rules.rpg.skies import Pins
from generator.rules.rpg.trips.trip import Route

LIKELY = Fraction(1, 2)
SAFE = Fraction(9, 10)

# A long trip gets fewer runs, so that a forecast always costs less than drawing its pages.
_MOST_RUNS = 200
_FEWEST_RUNS = 10
_DAYS_TO_SPEND = 6_000


@dataclass(frozen=True)
class Forecast:
    runs: int
    wrecks: int  # the runs in which one was rolled, applied or not
    # For each run that arrived, the day of the trip on which each leg ended.
    leg_ends: list[list[int]]
    # For those runs (or for all, if none arrived), the days on each leg, less stops.
    leg_days: list[Counter[int]]

    @property
    def arrivals(self) -> list[int]:
        return [ends[-1] for ends in self.leg_ends]

    def day_reached(self, leg: int, chance: Fraction) -> int | None:
        """The first day by which that share of the runs that arrive have ended the leg."""
        return _by_chance([ends[leg] for ends in self.leg_ends], chance) if self.leg_ends else None

    def days_on(self, legs: range, chance: Fraction) -> int:
        """The days that are enough for those legs, in that share of the runs."""
        return _by_chance([sum(days[leg] for leg in legs) for days in self.leg_days], chance)


def _by_chance(values: list[int], chance: Fraction) -> int:
    return sorted(values)[ceil(len(values) * chance) - 1]


def forecast(route: Route, pins: Pins) -> Forecast:
    """The runs have seeds of their own, so a forecast tells nothing of the source's rolls."""
    wrecks, days_spent = 0, 0
    leg_ends: list[list[int]] = []
    leg_days: list[Counter[int]] = []
    finished: list[Counter[int]] = []
    for run in range(_MOST_RUNS):
        if days_spent >= _DAYS_TO_SPEND and run >= _FEWEST_RUNS and run % _FEWEST_RUNS == 0:
            break
        seed = -1 - run  # no source can have it
        days, outcome = route.travel(seed, pins)
        days_spent += len(days)
        wrecks += any(day.rolls_wreck for day in days if day.gale_damage)
        leg_days.append(Counter(day.leg for day in days if not day.is_stop))
        if outcome == "arrived":
            leg_ends.append([number for number, day in enumerate(days, 1) for _ in day.reached])
            finished.append(leg_days[-1])
    return Forecast(len(leg_days), wrecks, leg_ends, finished or leg_days)
