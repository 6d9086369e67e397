"""Distances and speeds as a source writes them, and the unit that the pages print them in."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from generator.engine.numbers import plain_dashes
from generator.engine.pace import Change, Pace
from generator.language import ENGLISH, decimal, number, say, spoken
from generator.names import quoted
from generator.problems import Place, Problems
from generator.sources.scalars import read_fraction

_LENGTH = re.compile(r"(.+?) ?([^\W\d_¼-¾⅐-⅞]{2,20})?(?: (?:a|per) day)?", re.IGNORECASE)
_USUAL_UNITS = {
    "miles": r"mi(les?)?|meilen?|mill[ae]s?",
    "km": r"km|kil[oó]m[eè]t(re|er|ro)s?",
    "hexes": r"hex(es|feld(er)?|agones?|ágonos?)?",
}
_FACTOR = re.compile(r"[x×*] ?(.+)")
_PERCENT = re.compile(r"([+-]?) ?(.+?) ?%")
# Rule books print thirds as these percentages.
_THIRDS = {Fraction(33): Fraction(1, 3), Fraction(66): Fraction(2, 3), Fraction(67): Fraction(2, 3)}
_UP_TO_ONE = {
    ENGLISH.number(Fraction(part, parts)): Fraction(part, parts)
    for parts in (6, 8)
    for part in range(1, parts + 1)
}
_LONGEST = 1_000_000
_LARGEST_FACTOR = 100


@dataclass(frozen=True)
class Length:
    amount: Fraction
    unit: str  # in the plural; empty for a bare number
    typed_unit: str = field(default="", compare=False)

    @staticmethod
    def parse(text: str) -> "Length":
        """Reads `6 miles`, `10 km`, `2 hexes` or `3 watches`."""
        length = _length(text)
        if length is None or length.amount <= 0:
            raise ValueError(f"{quoted(text)} is not a distance; write it like 6 miles or 10 km")
        return length


class Progress(Length):
    """A day's distance along a route, which may be none, or backwards."""

    @staticmethod
    def parse(text: str) -> Length:
        return _length(plain_dashes(text)) or Length.parse(text)


@dataclass(frozen=True)
class Speed:
    """A day's distance, or a change to it."""

    operator: Literal["+", "×", "="]
    amount: Fraction
    unit: str = ""

    @staticmethod
    def parse(text: str) -> "Speed":
        plain = plain_dashes(text).lower()
        if found := _FACTOR.fullmatch(plain):
            factor = _number(found[1])
        elif (found := _PERCENT.fullmatch(plain)) and (percent := _number(found[2])) is not None:
            share = _THIRDS.get(percent, percent / 100)
            factor = {"+": 1 + share, "-": 1 - share, "": share}[found[1]]
        elif length := _length(plain.removeprefix("+").strip()):
            if (
                plain[0] not in "+-"
                and not length.unit
                and length.amount
                and length.amount.denominator > 1
            ):
                raise ValueError(
                    f"{quoted(text)} could be a share or a distance; write x{text} or {text} miles"
                )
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
    amount = _number(found[1].lower()) if found else None
    if not found or amount is None or abs(amount) > _LONGEST:
        return None
    typed = found[2] or ""
    word = typed.lower()
    usual = (name for name, pattern in _USUAL_UNITS.items() if re.fullmatch(pattern, word))
    return Length(amount, next(usual, _plural(word)), typed)


def _plural(word: str) -> str:
    if not word or word.endswith("s"):
        return word
    return f"{word}es" if word.endswith(("ch", "sh", "x")) else f"{word}s"


def singular(unit: str) -> str:
    return unit.removesuffix("es" if unit.endswith(("ches", "shes", "xes")) else "s")


def _number(text: str) -> Fraction | None:
    try:
        return read_fraction(text)
    except ValueError:
        return None


@dataclass(frozen=True)
class DistanceUnit:
    """Miles, kilometres, hexes or the like. Its methods take miles, and write them in this unit."""

    name: str
    in_a_mile: Fraction

    def text(self, miles: Fraction) -> str:
        value = miles * self.in_a_mile
        # A hex is often six miles wide.
        return (
            number(value)
            if self.name == "hexes" and value.denominator == 6
            else rounded_text(value)
        )

    def with_unit(self, miles: Fraction) -> str:
        return with_unit(self.text(miles), self.name)

    def signed_text(self, miles: Fraction) -> str:
        return "+" * (miles >= 0) + self.text(miles)

    def change_text(self, change: Change) -> str:
        if change.operator == "×":
            return f"×{number(change.value)}"
        distance = self.with_unit(change.value)
        if change.operator == "=":
            return say("{distance} a day", distance=distance)
        return "+" * (change.value >= 0) + distance


class Units:
    """Turns a journey's distances into miles, and has the units that its pages use.

    `printed` is that of the log, and `of_pace` that of the rules' day of travel, which is also
    what a bare number means. If that is a game's own, such as watches, it stands in for the mile.
    An English plural would spoil it in another language, so there it prints as `typed_unit`.
    """

    def __init__(
        self,
        hex_width: Length | None,
        kilometres_in_a_mile: Fraction,
        printed: str,
        of_pace: str,
        typed_unit: str,
        problems: Problems,
    ) -> None:
        self._problems, self._of_pace = problems, of_pace
        self._sizes = {"miles": Fraction(1), "km": kilometres_in_a_mile}
        self.hex_text = ""
        if of_pace not in _USUAL_UNITS:
            self._sizes, printed = {of_pace: Fraction(1)}, of_pace
        names = {} if of_pace in _USUAL_UNITS or spoken().base == "en" else {of_pace: typed_unit}
        if hex_width and (size := self._sizes.get(hex_width.unit or "miles")):
            self._sizes["hexes"] = size / hex_width.amount
            unit = DistanceUnit(names.get(hex_width.unit, hex_width.unit or "miles"), size)
            self.hex_text = unit.with_unit(1 / self._sizes["hexes"])
        self.printed, of_rules = (
            DistanceUnit(names.get(name, name), self._sizes.get(name, Fraction(1)))
            for name in (printed, of_pace)
        )
        # Sums that start from miles would be all fractions in hexes.
        self.of_rules = of_rules if printed == "hexes" else self.printed

    def miles(self, amount: Fraction, unit: str, place: Place) -> Fraction:
        # The pace may be in a plural that is not English, such as Wachen or jornales.
        ending = singular(self._of_pace).removeprefix(singular(unit))
        if not unit or (unit not in self._sizes and ending in ("e", "n", "en")):
            unit = self._of_pace
        if unit not in self._sizes:
            message = f"the pace is in {self._of_pace}, so this cannot be in {unit}; change either"
            if unit == "hexes":
                message = "say how wide a hex is, like hex: 6 miles"
            self._problems.error(place, message)
            self._sizes[unit] = Fraction(1)  # once is enough
        return amount / self._sizes[unit]

    def change(self, speed: Speed, place: Place) -> Change:
        is_factor = speed.operator == "×"
        value = speed.amount if is_factor else self.miles(speed.amount, speed.unit, place)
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
        return number(value)
    return decimal(f"{float(value):,.1f}").replace("-", "−")


def with_unit(distance: str, unit: str) -> str:
    """Puts a unit, given in the plural, after a distance as it is written.

    `1` and `½` take the singular, and `0.4` does not.
    """
    size = distance.removeprefix("−")
    if unit not in _USUAL_UNITS:
        return f"{distance} {singular(unit) if size in _UP_TO_ONE else unit}"
    if unit == "km":
        return f"{distance} {say('km')}"
    count = _UP_TO_ONE.get(size, int(size) if size.isdecimal() else None)
    if unit == "hexes":
        return say("{distance} hexes", distance=distance, count=count)
    return say("{distance} miles", distance=distance, count=count)
