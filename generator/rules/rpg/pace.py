"""A day's miles, together with the sum that gave them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from generator.rules.numbers import number_text


class Term(NamedTuple):
    operator: Literal["+", "×"]
    value: Fraction
    reason: str


@dataclass(frozen=True)
class Pace:
    miles: Fraction
    terms: tuple[Term, ...]

    @staticmethod
    def of(miles: Fraction | int, reason: str = "") -> "Pace":
        return Pace(Fraction(miles), (Term("+", Fraction(miles), reason),))

    def plus(self, miles: Fraction | int, reason: str) -> "Pace":
        if not miles:
            return self
        return Pace(self.miles + miles, (*self.terms, Term("+", Fraction(miles), reason)))

    def times(self, factor: Fraction | int, reason: str) -> "Pace":
        if factor == 1:
            return self
        return Pace(self.miles * factor, (*self.terms, Term("×", Fraction(factor), reason)))

    def at_least_nothing(self) -> "Pace":
        return self if self.miles >= 0 else Pace(Fraction(0), self.terms)

    def working(self, units_in_a_mile: Fraction | int = 1) -> str:
        """Such as `20 + 5 road − 5 rain`."""
        text, is_sum = "", False
        for operator, value, reason in self.terms:
            if operator == "×":
                text = f"({text})" if is_sum else text
                words = ["×", number_text(value), reason]
            elif text:
                words = [
                    "−" if value < 0 else "+",
                    number_text(abs(value) * units_in_a_mile),
                    reason,
                ]
            else:
                words = [number_text(value * units_in_a_mile), reason]
            is_sum = operator == "+" and bool(text)
            text = f"{text} {' '.join(filter(None, words))}".strip()
        return text
