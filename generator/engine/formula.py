"""A game's formulas: arithmetic on its stats, parsed here and never run as code."""

import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, pairwise
from math import ceil, floor

from generator.engine.numbers import plain_dashes
from generator.language import joined, number, say
from generator.names import name_key, quoted, suggestion

_MOST_CHARACTERS = 400
_MOST_DEPTH = 20
_TOKEN = re.compile(r"[0-9]{1,9}(?:\.[0-9]{1,6})?|[^\W\d]\w*|[<>]=|\S")
_SIGNS = str.maketrans({"×": "*", "÷": "/", "·": "*", "≥": ">=", "≤": "<="})
_PRINTED = {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ ", ",": ", ", "negate": "−"}
_PRINTED |= {">": " > ", "<": " < ", ">=": " ≥ ", "<=": " ≤ "}
# A comparison gives 1 if it holds, and 0 if not.
_COMPARISONS = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le}
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_OPERATORS |= _COMPARISONS
_FUNCTIONS_OF_ONE: dict[str, Callable[[Fraction], Fraction | int]] = {
    "floor": floor,
    "ceil": ceil,
    "round": lambda value: floor(value + Fraction(1, 2)),
    "abs": abs,
}
_FUNCTIONS_OF_MANY = {"min": min, "max": max}

# A number, a stat's name, or an operation with the terms that it works on.
_Term = Fraction | str | tuple[str, tuple["_Term", ...]]


@dataclass(frozen=True)
class Formula:
    names: tuple[str, ...]  # of the stats in it, by `name_key`
    _tokens: tuple[str, ...]
    _term: _Term

    @staticmethod
    def parse(text: str) -> "Formula":
        if len(text) > _MOST_CHARACTERS:
            raise ValueError(f"a formula may be {_MOST_CHARACTERS} characters long at most")
        parser = _Parser(_TOKEN.findall(plain_dashes(text).translate(_SIGNS)))
        term = parser.comparison(depth=0)
        parser.expect("", "put + - * or / before it")
        return Formula(tuple(dict.fromkeys(parser.names)), tuple(parser.printed), term)

    def value(self, stats: Mapping[str, int | Fraction]) -> Fraction:
        """Works the formula out for these stats. Raises ZeroDivisionError if it divides by 0."""
        return _evaluate(self._term, stats)

    def written(self, words: Mapping[str, str]) -> str:
        """The formula as a page prints it, with each stat replaced by its text in `words`."""
        return "".join(_printed(token, words) for token in self._tokens)

    def in_words(self, words: Mapping[str, str]) -> str:
        """Like `written`, but for a reader who knows no `floor` and no `min`."""
        pieces: list[str] = []
        opened: list[tuple[str, int]] = []  # each open bracket's function, and its first piece
        for before, token in pairwise(("", *self._tokens)):
            if token == "(":
                opened.append((before, len(pieces)))
            elif token == ")":
                function, start = opened.pop()
                pieces[start:] = [_bracket_in_words(function, pieces[start:])]
            elif token not in _FUNCTIONS_OF_ONE and token not in _FUNCTIONS_OF_MANY:
                pieces.append(_printed(token, words))
        text = pieces[0][1:-1] if len(pieces) == 1 < len(self._tokens) else "".join(pieces)
        if not isinstance(self._term, tuple) or self._term[0] not in _COMPARISONS:
            return text
        if (sign := _PRINTED[self._term[0]]) in pieces:  # or else it is all in brackets
            at = pieces.index(sign)
            text = _comparison_in_words(sign, "".join(pieces[:at]), "".join(pieces[at + 1 :]))
        return say("1 if {condition}", condition=text)

    def working(self, stats: Mapping[str, int]) -> str:
        """The formula with the stats' values filled in, such as `(3 + 2) × 4`."""
        figures = {name: number(stats[name]) for name in self.names}
        return self.written({n: f"({f})" if stats[n] < 0 else f for n, f in figures.items()})


def _printed(token: str, words: Mapping[str, str]) -> str:
    return words[token[1:]] if token.startswith("$") else _PRINTED.get(token, token)


def _comparison_in_words(sign: str, left: str, right: str) -> str:
    match sign.strip():
        case ">":
            return say("{left} is higher than {right}", left=left, right=right)
        case "<":
            return say("{left} is lower than {right}", left=left, right=right)
        case "≥":
            return say("{left} is at least {right}", left=left, right=right)
    return say("{left} is at most {right}", left=left, right=right)


def _bracket_in_words(function: str, pieces: list[str]) -> str:
    runs = groupby(pieces, key=lambda piece: piece == _PRINTED[","])
    figures = ["".join(run) for is_comma, run in runs if not is_comma]
    inside = joined(figures)
    figure, *others = sorted(figures, key=str.isdecimal)
    is_limited = len(others) == 1 and others[0].isdecimal()
    match function:
        case "min" if is_limited:
            inside = say("{figure}, but at most {limit}", figure=figure, limit=others[0])
        case "max" if is_limited:
            inside = say("{figure}, but at least {limit}", figure=figure, limit=others[0])
        case "min":
            inside = say("the lowest of {figures}", figures=inside)
        case "max":
            inside = say("the highest of {figures}", figures=inside)
        case "floor":
            inside = say("{figure}, rounded down", figure=inside)
        case "ceil":
            inside = say("{figure}, rounded up", figure=inside)
        case "round":
            inside = say("{figure}, rounded", figure=inside)
        case "abs":
            inside = say("{figure}, without its sign", figure=inside)
    return f"({inside})"


def _evaluate(term: _Term, stats: Mapping[str, int | Fraction]) -> Fraction:
    if not isinstance(term, tuple):
        return Fraction(stats[term]) if isinstance(term, str) else term
    operation, values = term[0], [_evaluate(part, stats) for part in term[1]]
    if operation in _FUNCTIONS_OF_MANY:
        return _FUNCTIONS_OF_MANY[operation](values)
    return Fraction((_OPERATORS.get(operation) or _FUNCTIONS_OF_ONE[operation])(*values))


class _Parser:
    """Parses by recursive descent, and collects the stats' names and the tokens to print."""

    def __init__(self, tokens: list[str]) -> None:
        self._unread = ["", *reversed(tokens)]  # the empty token is the end
        self.names: list[str] = []
        self.printed: list[str] = []  # a stat stands here as `$name`

    def _take(self, *wanted: str) -> str | None:
        if self._unread[-1] not in wanted:
            return None
        self.printed.append(self._unread.pop())
        return self.printed[-1]

    def expect(self, token: str, advice: str) -> None:
        found = self._unread[-1]
        if found != token:
            fault = f"{quoted(found)} is out of place" if found else "the formula ends too soon"
            raise ValueError(f"{fault}; {'match its brackets' if found == ')' else advice}")
        if token:
            self._take(token)

    def comparison(self, depth: int) -> _Term:
        term = self._sum(depth)
        sign = self._take(*_COMPARISONS)
        return (sign, (term, self._sum(depth))) if sign else term

    def _sum(self, depth: int) -> _Term:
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
        if depth > _MOST_DEPTH:
            raise ValueError(f"a formula may nest {_MOST_DEPTH} deep at most")
        if self._take("-"):
            self.printed[-1] = "negate"
            return ("-", (Fraction(0), self._factor(depth + 1)))
        if self._take("("):
            term = self.comparison(depth + 1)
            self.expect(")", "close the bracket")
            return term
        token = self._unread[-1]
        if re.match("[0-9]", token):
            self._take(token)
            return Fraction(token)
        if not re.match(r"[^\W\d]", token):
            self.expect("(", "write numbers and stats, joined by + - * / and brackets")
        self._unread.pop()
        if self._unread[-1] == "(":
            return self._call(token.lower(), depth)
        self.names.append(name_key(token))
        self.printed.append(f"${self.names[-1]}")
        return self.names[-1]

    def _call(self, function: str, depth: int) -> _Term:
        known = [*_FUNCTIONS_OF_ONE, *_FUNCTIONS_OF_MANY]
        if function not in known:
            raise ValueError(f"{quoted(function)} is not a function; {suggestion(function, known)}")
        self.printed.append(function)
        self._take("(")
        terms = [self.comparison(depth + 1)]
        while function in _FUNCTIONS_OF_MANY and self._take(","):
            terms.append(self.comparison(depth + 1))
        self.expect(")", "close the bracket")
        return (function, tuple(terms))
