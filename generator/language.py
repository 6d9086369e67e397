"""The wording of pages: the catalogue of phrases, and numbers, lists and dice in a language.

Whatever composes or draws a document runs inside `speaking`, so the functions here need no
language as an argument. Messages and the bundled games' rule texts use `engine.numbers`, which is
always English.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property
from math import floor
from typing import TYPE_CHECKING, Literal

import yaml

from generator import bundled
from generator.names import name_key

if TYPE_CHECKING:
    from babel import Locale

# A phrase's text, or one for each plural form. English has none where it is the phrase itself.
Wording = str | Mapping[str, str]

LANGUAGE_CODE = re.compile(r"[a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8})*")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_HINT = re.compile(r" \[[\w -]+\]$")  # tells apart phrases that are alike in English
_NUMBERED = re.compile(r"([A-Z][a-z]+) (\d+)")
_DIE = re.compile(r"(?<![^\W\d])d(?=[\d%F])")
_KEPT = re.compile(r"keep (highest|lowest)")
_CHANCE = re.compile(r"(\d+)-in-(\d+)")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DATE_FIELDS: dict[object, str] = {("d", 1): "{day}", ("M", 4): "{month}", ("y", 1): "{year}"}
_FRACTION_SIGNS = {
    Fraction(1, 2): "½",
    Fraction(1, 3): "⅓",
    Fraction(2, 3): "⅔",
    Fraction(1, 4): "¼",
    Fraction(3, 4): "¾",
    Fraction(1, 8): "⅛",
    Fraction(3, 8): "⅜",
    Fraction(5, 8): "⅝",
    Fraction(7, 8): "⅞",
}
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def subjects_of(code: str) -> dict[str, dict[str, Wording]]:
    """A bundled language's files, by name. There are none if that language is not bundled."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = sorted(bundled.LANGUAGES.glob(f"{code}/*.yaml"))
    return {path.stem: yaml.load(path.read_text("utf-8"), loader) for path in files}


@cache
def catalogue(code: str) -> dict[str, Wording]:
    """A bundled language's wording, by phrase."""
    parts = subjects_of(code).values()
    return {phrase: text or without_hint(phrase) for it in parts for phrase, text in it.items()}


def without_hint(phrase: str) -> str:
    return _HINT.sub("", phrase)


@dataclass(frozen=True)
class Language:
    """A language's code, such as `de-CH`, and the user's own wording of phrases."""

    code: str
    words: Mapping[str, Wording] = field(default_factory=dict)

    @cached_property
    def base(self) -> str:
        return self.code.partition("-")[0].lower()

    @cached_property
    def phrases(self) -> dict[str, Wording]:
        dates = _dates_of(self.locale) if self.locale else {}
        return dates | catalogue(self.base) | dict(self.words)

    @cached_property
    def locale(self) -> "Locale | None":
        """Babel's facts of the language. English does without, which spares every start 40 ms."""
        if self.base == "en":
            return None
        from babel import Locale, localedata

        names = (self.code.replace("-", "_"), self.base)
        return next((Locale.parse(name) for name in names if localedata.exists(name)), None)

    @cached_property
    def terms(self) -> dict[tuple[str, str], str]:
        """Each enumeration's English value, by its sort and the `name_key` of its wording."""
        hinted = ((_HINT.search(phrase), wording) for phrase, wording in self.phrases.items())
        return {
            (hint[0][2:-1], name_key(wording)): hint.string[: hint.start()]
            for hint, wording in hinted
            if hint and isinstance(wording, str)
        }

    def say(self, phrase: str, values: Mapping[str, object]) -> str:
        return self.filled(self.wording(phrase, values.get("count")), values)

    def filled(self, text: str, values: Mapping[str, object]) -> str:
        if "{" not in text:
            return text
        if isinstance(count := values.get("count"), int | Fraction):
            values = {**values, "count": self.number(count)}
        return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)

    def wording(self, phrase: str, count: object = None) -> str:
        """The phrase's text in the form that suits `count`, with its placeholders unfilled."""
        wording = self.phrases.get(phrase)
        if wording is None:
            return without_hint(phrase) if self.base == "en" else ENGLISH.wording(phrase, count)
        if isinstance(wording, str):
            return wording
        return wording.get(self._plural_form(count)) or wording["other"]

    def _plural_form(self, count: object) -> str:
        if not isinstance(count, int | Fraction):
            return "other"
        size = 1 if 0 < count < 1 else count  # as in `½ mile`
        if self.locale is None:
            return "one" if size == 1 else "other"
        return self.locale.plural_form(int(size) if size == int(size) else float(size))

    def number(self, value: Fraction | int) -> str:
        whole, part = divmod(abs(Fraction(value)), 1)
        text = self.decimal(f"{whole:,}") if whole or not part else ""
        if part:
            text += _FRACTION_SIGNS.get(part) or (
                f"{str(part.numerator).translate(_SUPERSCRIPTS)}⁄"
                f"{str(part.denominator).translate(_SUBSCRIPTS)}"
            )
        return f"−{text}" if value < 0 else text

    def signed(self, value: Fraction | int) -> str:
        return "+" * (value >= 0) + self.number(value)

    def decimal(self, written: str) -> str:
        if self.locale is None or written.isdecimal():
            return written
        # Babel's own `format_decimal` drops the Swiss separator, which it takes for a quote.
        from babel.numbers import get_decimal_symbol, get_group_symbol

        signs = {".": get_decimal_symbol(self.locale), ",": get_group_symbol(self.locale)}
        return written.translate(str.maketrans(signs))

    def percent(self, chance: Fraction, places: int) -> str:
        scale, sign = 100 * 10**places, ""
        rounded = floor(chance * scale + Fraction(1, 2))
        if rounded == 0 and chance > 0:
            sign, rounded = "<", 1
        elif rounded == scale and chance < 1:
            sign, rounded = ">", scale - 1
        if self.locale is None:
            return f"{sign}{rounded / 10**places:g}%"
        from babel.numbers import format_percent

        return sign + format_percent(rounded / scale, None, self.locale, decimal_quantization=False)

    def listed(self, words: list[str], last: str) -> str:
        if self.locale is None or last in self.words:
            joint = self.wording(last)
            return f"{', '.join(words[:-1])} {joint} {words[-1]}" if words[1:] else "".join(words)
        from babel.lists import format_list

        return format_list(words, "or" if last == "or" else "standard", self.locale)


def _dates_of(locale: "Locale") -> dict[str, Wording]:
    """Babel's wording of the Gregorian calendar, which it has for any language."""
    from babel.dates import get_day_names, get_month_names, tokenize_pattern

    found: dict[str, Wording] = {}
    for at, name in enumerate(_MONTHS, start=1):
        found[f"{name} [month]"] = get_month_names("wide", "stand-alone", locale)[at]
        found[f"{name} [in a date]"] = get_month_names("wide", "format", locale)[at]
    for at, name in enumerate(_WEEKDAYS):
        found[f"{name} [weekday]"] = get_day_names("wide", "stand-alone", locale)[at]
        short = get_day_names("abbreviated", "stand-alone", locale)[at]
        found[f"{name[:3]} [weekday]"] = short.removesuffix(".")
    patterns = {
        "{day} {month}": locale.datetime_skeletons["MMMMd"],
        "{day} {month} {year}": locale.date_formats["long"],
    }
    for phrase, pattern in patterns.items():
        tokens = tokenize_pattern(pattern.pattern)
        text = "".join(it if isinstance(it, str) else _DATE_FIELDS.get(it, "") for _, it in tokens)
        # Some languages give a month's number here, which another world's months do not have.
        if sorted(PLACEHOLDER.findall(text)) == PLACEHOLDER.findall(phrase):
            found[phrase] = text
    return found


ENGLISH = Language("en")
_spoken = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def spoken() -> Language:
    return _spoken.get()


def say(phrase: str, /, **values: object) -> str:
    """Words a phrase of the catalogue: `say("{count} days to {place}", count=3, place=name)`.

    A number as `count` chooses the plural form, and is written as the language writes numbers.
    """
    return spoken().say(phrase, values)


def term(word: str, sort: str) -> str:
    """Words one value of an enumeration: `term("full", "moon")` is the phrase `full [moon]`.

    Any other word, such as a user's own, stays as it is. `Month 3` is `Month {number} [month]`.
    """
    if found := _NUMBERED.fullmatch(word):
        return spoken().say(f"{found[1]} {{number}} [{sort}]", {"number": found[2]})
    return spoken().wording(f"{word} [{sort}]")


def is_term(word: str, sort: str) -> bool:
    """Whether the catalogue has this word, which it would not if it were a user's own."""
    return f"{word} [{sort}]" in ENGLISH.phrases


def other_words(name: str) -> list[str]:
    """The words by which a user's text in this language may name a thing. They never print."""
    return [*filter(None, map(str.strip, term(name, "other words").split(",")))]


def in_english(word: str, sort: str) -> str:
    """Undoes `term`, for a word that a user typed. Any other word stays as it is."""
    return word if spoken() == ENGLISH else spoken().terms.get((sort, name_key(word)), word)


def number(value: Fraction | int) -> str:
    """Writes a number without rounding it: `26⅔`, `1,200`, `−5`, `⁵⁄₆`."""
    return spoken().number(value)


def signed(value: Fraction | int) -> str:
    return spoken().signed(value)


def decimal(written: str) -> str:
    """Rewrites an English number, such as `1,200.5`, with the language's own separators."""
    return spoken().decimal(written)


def percent(chance: Fraction, places: int = 1) -> str:
    """Writes a chance as a percentage, rounded half up, but never rounded to 0% or 100%."""
    return spoken().percent(chance, places)


def joined(words: Iterable[str], last: Literal["and", "or"] = "and") -> str:
    """Joins words as a sentence does: `a, b and c`."""
    return spoken().listed(list(words), last)


def dice(notation: object) -> str:
    """Rewrites dice or a chance as the language's players do: `2W6`, `2 von 6`."""
    text = _DIE.sub(lambda _: say("d [as in 2d6]"), str(notation))
    text = _KEPT.sub(lambda found: term(found[0], "dice"), text)
    return _CHANCE.sub(lambda found: say("{some}-in-{all}", some=found[1], all=found[2]), text)
