"""A day's travel, with the sum that gives it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from generator.language import number, say, term

# What follows the word "for" in a sum: a term of the catalogue, a user's own words, or a function
# that gives the words. A forecast makes thousands of sums, so none is worded until it is printed.
Reason = str | Callable[[], str]


class Term(NamedTuple):
    """One step in the sum that gives a `Pace`."""

    operator: Literal["+", "×"]
    value: Fraction
    reason: Reason


class Change(NamedTuple):
    """Miles to add to a day, a factor to multiply it by, or the miles that it comes to."""

    operator: Literal["+", "×", "="]
    value: Fraction


@dataclass(frozen=True)
class Pace:
    """A day's miles, together with the sum that gave them."""

    miles: Fraction
    terms: tuple[Term, ...]

    @staticmethod
    def of(miles: Fraction | int, reason: Reason = "") -> "Pace":
        return Pace(Fraction(miles), (Term("+", Fraction(miles), reason),))

    def plus(self, miles: Fraction | int, reason: Reason) -> "Pace":
        if not miles:
            return self
        return Pace(self.miles + miles, (*self.terms, Term("+", Fraction(miles), reason)))

    def times(self, factor: Fraction | int, reason: Reason) -> "Pace":
        if factor == 1:
            return self
        return Pace(self.miles * factor, (*self.terms, Term("×", Fraction(factor), reason)))

    def changed(self, change: Change, reason: Reason) -> "Pace":
        if change.operator == "+":
            return self.plus(change.value, reason).at_least_zero()
        if change.operator == "×":
            return self.times(change.value, reason)
        return Pace.of(change.value, reason)

    def starting_from(self, miles: Fraction, reason: Reason) -> "Pace":
        """The same sum with another first figure."""
        pace = Pace.of(miles, reason)
        for operator, value, cause in self.terms[1:]:
            pace = pace.changed(Change(operator, value), cause)
        return pace

    def at_least_zero(self) -> "Pace":
        return self if self.miles >= 0 else Pace(Fraction(0), self.terms)

    def working(self, units_in_a_mile: Fraction | int = 1, marked: tuple[str, ...] = ()) -> str:
        """Writes the sum out, such as `20 + 5 for the road`, with † after a `marked` reason."""
        text, is_sum = "", False
        for operator, value, reason in self.terms:
            if operator == "×":
                text = f"({text})" if is_sum else text
                step = f"× {number(value)}"
            elif text:
                step = f"{'−' if value < 0 else '+'} {number(abs(value) * units_in_a_mile)}"
            else:
                step = number(value * units_in_a_mile)
            if reason:
                words = term(reason, "reason") if isinstance(reason, str) else reason()
                step = say("{step} for {reason}", step=step, reason=words)
            is_sum = operator == "+" and bool(text)
            text = f"{text} {step}{'†' * (reason in marked)}".strip()
        return text
