"""A game's points formula: arithmetic on its stats, parsed here and never run as code."""

import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from generator.engine.numbers import number_text, plain_dashes
from generator.names import name_key, quoted, suggestion

_LONGEST = 400
_DEEPEST = 20
_TOKEN = re.compile(r"[0-9]{1,9}(?:\.[0-9]{1,6})?|[^\W\d]\w*|\S")
_SIGNS = str.maketrans("×÷·", "*/*")
_PRINTED = {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ ", ",": ", ", "negate": "−"}
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_OF_ONE: dict[str, Callable[[Fraction], Fraction | int]] = {
    "floor": floor,
    "ceil": ceil,
    "round": lambda value: floor(value + Fraction(1, 2)),
    "abs": abs,
}
_OF_MANY = {"min": min, "max": max}

# A number, a stat's name, or an operation with the terms that it works on.
_Term = Fraction | str | tuple[str, tuple["_Term", ...]]


@dataclass(frozen=True)
class Formula:
    names: tuple[str, ...]  # of the stats in it, by `name_key`
    _tokens: tuple[str, ...]
    _term: _Term

    @staticmethod
    def parse(text: str) -> "Formula":
        if len(text) > _LONGEST:
            raise ValueError(f"a formula may be {_LONGEST} characters long at most")
        parser = _Parser(_TOKEN.findall(plain_dashes(text).translate(_SIGNS)))
        term = parser.sum(depth=0)
        parser.expect("", "put + - * or / before it")
        return Formula(tuple(dict.fromkeys(parser.names)), tuple(parser.printed), term)

    def value(self, stats: Mapping[str, int]) -> Fraction:
        """Raises ZeroDivisionError."""
        return _value(self._term, stats)

    def written(self, words: Mapping[str, str]) -> str:
        """As a page prints it, with a label or a figure in place of each stat."""
        return "".join(
            words[token[1:]] if token[0] == "$" else _PRINTED.get(token, token)
            for token in self._tokens
        )

    def working(self, stats: Mapping[str, int]) -> str:
        figures = {name: number_text(stats[name]) for name in self.names}
        return self.written({n: f"({f})" if stats[n] < 0 else f for n, f in figures.items()})


def _value(term: _Term, stats: Mapping[str, int]) -> Fraction:
    if not isinstance(term, tuple):
        return Fraction(stats[term]) if isinstance(term, str) else term
    operation, values = term[0], [_value(part, stats) for part in term[1]]
    if operation in _OF_MANY:
        return _OF_MANY[operation](values)
    return Fraction((_OPERATORS.get(operation) or _OF_ONE[operation])(*values))


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self._left = ["", *reversed(tokens)]  # the empty token is the end
        self.names: list[str] = []
        self.printed: list[str] = []  # a stat stands here as `$name`

    def _take(self, *wanted: str) -> str | None:
        if self._left[-1] not in wanted:
            return None
        self.printed.append(self._left.pop())
        return self.printed[-1]

    def expect(self, token: str, advice: str) -> None:
        found = self._left[-1]
        if found != token:
            fault = f"{quoted(found)} is out of place" if found else "the formula ends too soon"
            raise ValueError(f"{fault}; {'match its brackets' if found == ')' else advice}")
        if token:
            self._take(token)

    def sum(self, depth: int) -> _Term:
        term = self._product(depth)
        while sign := self._take("+", "-"):
            term = (sign, (term, self._product(depth)))
        return term

    def _product(self, depth: int) -> _Term:
        term = self._factor(depth)
        while sign := self._take("*", "/"):
            term = (sign, (term, self._factor(depth)))
        return term

    def _factor(self, depth: int) -> _Term:
        if depth > _DEEPEST:
            raise ValueError(f"a formula may nest {_DEEPEST} deep at most")
        if self._take("-"):
            self.printed[-1] = "negate"
            return ("-", (Fraction(0), self._factor(depth + 1)))
        if self._take("("):
            term = self.sum(depth + 1)
            self.expect(")", "close the bracket")
            return term
        token = self._left[-1]
        if re.match("[0-9]", token):
            self._take(token)
            return Fraction(token)
        if not re.match(r"[^\W\d]", token):
            self.expect("(", "write numbers and stats, joined by + - * / and brackets")
        self._left.pop()
        if self._left[-1] == "(":
            return self._call(token.lower(), depth)
        self.names.append(name_key(token))
        self.printed.append(f"${self.names[-1]}")
        return self.names[-1]

    def _call(self, function: str, depth: int) -> _Term:
        known = [*_OF_ONE, *_OF_MANY]
        if function not in known:
            raise ValueError(f"{quoted(function)} is not a function; {suggestion(function, known)}")
        self.printed.append(function)
        self._take("(")
        terms = [self.sum(depth + 1)]
        while function in _OF_MANY and self._take(","):
            terms.append(self.sum(depth + 1))
        self.expect(")", "close the bracket")
        return (function, tuple(terms))
