"""Distances and speeds as a source writes them, and the unit that the pages print them in."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from generator.engine.numbers import number_text, plain_dashes
from generator.engine.pace import Change, Pace
from generator.names import quoted
from generator.problems import Place, Problems
from generator.sources.scalars import read_fraction

UnitName = Literal["miles", "km", "hexes"]

_LENGTH = re.compile(
    r"(.+?) ?(?:(?P<km>km|kilomet(?:re|er)s?)|(?P<hexes>hex(?:es)?)|mi(?:les?)?)?"
    r"(?: (?:a|per) day)?"
)
_FACTOR = re.compile(r"[x×*] ?(.+)")
_PERCENT = re.compile(r"([+-]?) ?(.+?) ?%")
# Rule books print thirds as these percentages.
_THIRDS = {Fraction(33): Fraction(1, 3), Fraction(66): Fraction(2, 3), Fraction(67): Fraction(2, 3)}
_SINGULARS = {"miles": "mile", "km": "km", "hexes": "hex"}
_LONGEST = 1_000_000
_LARGEST_FACTOR = 100


@dataclass(frozen=True)
class Length:
    amount: Fraction
    unit: UnitName

    @staticmethod
    def parse(text: str) -> "Length":
        """Reads `6 miles`, `10 km` or `2 hexes`. A bare number is miles."""
        length = _length(text.lower())
        if length is None or length.amount <= 0:
            raise ValueError(f"{quoted(text)} is not a distance; write it like 6 miles or 10 km")
        return length


@dataclass(frozen=True)
class Speed:
    """A day's distance, or a change to it."""

    operator: Literal["+", "×", "="]
    amount: Fraction
    unit: UnitName | None = None  # a factor has none

    @staticmethod
    def parse(text: str) -> "Speed":
        plain = plain_dashes(text).lower()
        if found := _FACTOR.fullmatch(plain):
            factor = _number(found[1])
        elif (found := _PERCENT.fullmatch(plain)) and (number := _number(found[2])) is not None:
            share = _THIRDS.get(number, number / 100)
            factor = {"+": 1 + share, "-": 1 - share, "": share}[found[1]]
        elif length := _length(plain.removeprefix("+").strip()):
            return Speed("+" if plain[0] in "+-" else "=", length.amount, length.unit)
        else:
            factor = None
        if factor is None or not 0 <= factor <= _LARGEST_FACTOR:
            raise ValueError(
                f"{quoted(text)} is not a speed; write a day's distance like 12 miles, or a change "
                "like -6 miles, +1 hex, -50% or ×2/3"
            )
        return Speed("×", factor)


def _length(text: str) -> Length | None:
    found = _LENGTH.fullmatch(text[:100])
    amount = _number(found[1]) if found else None
    if not found or amount is None or abs(amount) > _LONGEST:
        return None
    return Length(amount, "km" if found["km"] else "hexes" if found["hexes"] else "miles")


def _number(text: str) -> Fraction | None:
    try:
        return read_fraction(text)
    except ValueError:
        return None


@dataclass(frozen=True)
class DistanceUnit:
    """Miles, kilometres or hexes. Its methods take miles, and write them in this unit."""

    name: UnitName
    in_a_mile: Fraction

    def text(self, miles: Fraction) -> str:
        value = miles * self.in_a_mile
        # A hex is often six miles wide.
        return (
            number_text(value)
            if self.name == "hexes" and value.denominator == 6
            else rounded_text(value)
        )

    def with_unit(self, miles: Fraction) -> str:
        text = self.text(miles)
        return f"{text} {_SINGULARS[self.name] if is_one_or_less(text) else self.name}"

    def signed_text(self, miles: Fraction) -> str:
        return "+" * (miles >= 0) + self.text(miles)

    def change_text(self, change: Change) -> str:
        if change.operator == "×":
            return f"×{number_text(change.value)}"
        distance = self.with_unit(change.value)
        return (
            f"{distance} a day" if change.operator == "=" else "+" * (change.value >= 0) + distance
        )


class Units:
    """Turns a journey's distances into miles, and has the units that its pages use.

    `printed` is that of the log, and `of_pace` that of the rules' day of travel.
    """

    def __init__(
        self,
        hex_width: Length | None,
        kilometres_in_a_mile: Fraction,
        printed: UnitName,
        of_pace: UnitName,
        problems: Problems,
    ) -> None:
        self._problems, self._lacks_hexes = problems, hex_width is None
        sizes = {"miles": Fraction(1), "km": kilometres_in_a_mile, "hexes": Fraction(1)}
        self.hex_text = ""
        if hex_width:
            unit = DistanceUnit(hex_width.unit, sizes[hex_width.unit])
            sizes["hexes"] = unit.in_a_mile / hex_width.amount
            self.hex_text = unit.with_unit(1 / sizes["hexes"])
        self._sizes = sizes
        self.printed = DistanceUnit(printed, sizes[printed])
        # Sums that start from miles would be all fractions in hexes.
        self.of_rules = (
            DistanceUnit(of_pace, sizes[of_pace]) if printed == "hexes" else self.printed
        )

    def miles(self, amount: Fraction, unit: UnitName, place: Place) -> Fraction:
        if unit == "hexes" and self._lacks_hexes:
            self._problems.error(place, "say how wide a hex is, like hex: 6 miles")
            self._lacks_hexes = False  # once is enough
        return amount / self._sizes[unit]

    def change(self, speed: Speed, place: Place) -> Change:
        value = self.miles(speed.amount, speed.unit, place) if speed.unit else speed.amount
        return Change(speed.operator, value)

    def working(self, pace: Pace, marked: tuple[str, ...] = ()) -> str:
        """Writes a day's sum. One in another unit than the log's says what it comes to."""
        text = pace.working(self.of_rules.in_a_mile, marked)
        if self.of_rules == self.printed:
            return text
        total = self.of_rules.with_unit(pace.miles)
        return total if text == self.of_rules.text(pace.miles) else f"{text} = {total}"


def rounded_text(value: Fraction) -> str:
    """Writes halves, thirds, quarters and eighths exactly, and others to one decimal place."""
    if value.denominator in (1, 2, 3, 4, 8):
        return number_text(value)
    return f"{float(value):,.1f}".replace("-", "−")


def is_one_or_less(distance: str) -> bool:
    """Whether a distance, as it is written, takes a unit in the singular: `1` or `½`, not `0.4`."""
    return distance.removeprefix("−") in (*"1½⅓⅔¼¾⅛⅜⅝⅞", "¹⁄₆", "⁵⁄₆")
