"""Distances as a page shows them."""

from dataclasses import dataclass
from fractions import Fraction

from generator.rules.numbers import number_text


@dataclass(frozen=True)
class Scale:
    unit: str
    in_a_mile: Fraction

    def text(self, miles: Fraction) -> str:
        return rough_text(miles * self.in_a_mile)

    def signed(self, miles: Fraction) -> str:
        return "+" * (miles >= 0) + self.text(miles)


def rough_text(value: Fraction) -> str:
    """Halves, thirds, quarters and eighths as they are, and anything finer to one decimal place."""
    if value.denominator in (1, 2, 3, 4, 8):
        return number_text(value)
    return f"{float(value):,.1f}".replace("-", "−")
