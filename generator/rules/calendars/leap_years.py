"""Which years are leap years, and how many lie before any year."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import gcd
from typing import NamedTuple

from generator.names import quoted

_TERM = re.compile(r"(?:not|[!+]|\s)*0*([1-9]\d{0,6})\s*", re.ASCII)
_MOST_TERMS = 8


class Term(NamedTuple):
    interval: int
    vote: int
    ignores_offset: bool = False


@dataclass(frozen=True)
class LeapRule:
    """Each term that divides a year votes, and a leap year has more votes for than against."""

    terms: tuple[Term, ...] = (Term(1, 1),)
    offset: int = 0

    @staticmethod
    def parse(text: str) -> "LeapRule":
        parts = text.lower().split(",")
        found = [term for part in parts if (term := _TERM.fullmatch(part))]
        if len(found) < len(parts) or len(parts) > _MOST_TERMS:
            raise ValueError(
                f"{quoted(text)} is not a leap rule; write a number of years, like 4, "
                f'or up to {_MOST_TERMS} in quotes, like "4, not 100, 400"'
            )
        return LeapRule(
            tuple(
                Term(int(term[1]), -1 if re.search("!|not", term[0]) else 1, "+" in term[0])
                for term in found
            )
        )

    def holds(self, year: int) -> bool:
        return self.count_before(year + 1) > self.count_before(year)

    def count_before(self, year: int) -> int:
        """The leap years from year 1 up to `year`; negative for an earlier year."""
        return sum(
            weight * ((year - 1 - first) // period - -first // period)
            for weight, first, period in self._series
        )

    @cached_property
    def _series(self) -> list[tuple[int, int, int]]:
        """The rule as a weighted sum of evenly spaced years, by inclusion and exclusion."""
        weights: dict[frozenset[int], int] = {}
        series = []
        for size in range(1, len(self.terms) + 1):
            for chosen in map(frozenset, combinations(range(len(self.terms)), size)):
                terms = [self.terms[index] for index in chosen]
                counted = sum(weight for subset, weight in weights.items() if subset < chosen)
                weights[chosen] = (sum(term.vote for term in terms) > 0) - counted
                if weights[chosen] and (shared := self._years_shared_by(terms)):
                    series.append((weights[chosen], *shared))
        return series

    def _years_shared_by(self, terms: list[Term]) -> tuple[int, int] | None:
        """One year that every term divides, and how often such a year comes."""
        first, period = 0, 1
        for term in terms:
            gap = (0 if term.ignores_offset else self.offset) - first
            common = gcd(period, term.interval)
            if gap % common:
                return None
            steps = term.interval // common
            first += period * (gap // common * pow(period // common, -1, steps) % steps)
            period *= steps
        return first, period
