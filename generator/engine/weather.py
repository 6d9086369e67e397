"""A day's weather, and what the words in a weather table mean."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, NamedTuple, get_args

from generator.engine.dice import Dice
from generator.engine.numbers import capitalised, plain_dashes
from generator.language import other_words, say, term
from generator.names import name_key

Severity = Literal["fair", "harsh", "extreme"]
Scale = Literal["celsius", "fahrenheit"]

SEVERITIES: tuple[Severity, ...] = get_args(Severity)
LONGEST_SPELL = 30
# The four rolls of a spell, each with what it counts as when its words are not known.
ASPECTS = {"sky": "", "temperature": "normal", "wind_force": "average", "wind_direction": "side"}

_CHOICE = r"(\w+(?: \w+)?) (?:or|{}) (\w+(?: \w+)?)"  # with the language's own "or"
# As in `no rain` or `kein Regen`. The Spanish `sin viento` is a calm.
_NEGATED = re.compile(r" (?:no|not|without|kein|keine|ohne|sans|pas de|sin(?! viento)) \w+")
_WORD = re.compile(r"[^\W_]+")
_DEGREES = re.compile(
    r"(?<![\d+±.,])(-?\d{1,3})(?:[.,]\d+)? ?(?:[°º] ?|degrees )?([CF])(?:\b|els|ahr)"
)
_DIFFERENCE = re.compile(
    r"than|colder|warmer|hotter|cooler|above|below|kälter|wärmer|plus [fc]|de plus|moins|más|menos",
    re.IGNORECASE,
)
_RAIN_OR_SNOW = r"\b(?:rain|snow)(?=(?:y|ing)?\b)|\b(?!\w*(?:rain|snow)\b)\w*(?:{})\b"
_IN_A_FROST = {"storm": "snowstorm", "drizzle": "light snow", "showers": "snow showers"}
_IN_A_THAW = {"snowstorm": "storm", "blizzard": "storm"}
_STAYS_AS_WRITTEN = re.compile(
    r"freez|sleet|melt|thaw|frier|\beis|schneeregen|vergla|helad|fond", re.IGNORECASE
)


@dataclass(frozen=True)
class Spell:
    """Dice for the length of a spell: the days for which the weather stays the same."""

    dice: Dice

    @staticmethod
    def parse(text: str) -> "Spell":
        dice = Dice.parse(text)
        if dice.lowest < 1 or dice.highest > LONGEST_SPELL or len(str(dice)) > 20:
            raise ValueError(f"weather holds for 1 to {LONGEST_SPELL} days; write it like d4")
        return Spell(dice)

    def __str__(self) -> str:
        return str(self.dice)


@dataclass(frozen=True)
class Sort:
    """One sort of sky, temperature or wind that the rules know, such as rain."""

    severity: Annotated[Severity, "Our default. How it bears on travel."] = "fair"
    words: Annotated[tuple[str, ...], "Our default. Other words for it in a table."] = ()


class OwnSky(NamedTuple):
    """What a user says of one of their skies. What is empty is left to its words."""

    text: str = ""  # as the table has it
    name: str = ""  # printed in its place
    severity: Severity | None = None
    icon: str = ""
    effect: str = ""
    degrees: int = 0  # added to the day's


class Condition(NamedTuple):
    """A table's words, and which of the rules' sorts they count as."""

    text: str
    sort: str
    severity: Severity
    is_known: bool = True
    icon: str = ""  # if it is not that of its sort
    effect: str = ""
    degrees: int = 0


class Degrees(NamedTuple):
    value: int
    scale: Scale

    @staticmethod
    def stated_in(text: str) -> "Degrees | None":
        """Finds a temperature such as `15°C` in a table's words. `10°F colder` is none."""
        found = None if _DIFFERENCE.search(text) else _DEGREES.search(plain_dashes(text))
        return (
            Degrees(int(found[1]), "celsius" if found[2] == "C" else "fahrenheit")
            if found
            else None
        )

    @staticmethod
    def freezing(scale: Scale) -> "Degrees":
        return Degrees(0 if scale == "celsius" else 32, scale)

    @property
    def is_freezing(self) -> bool:
        return self.value <= Degrees.freezing(self.scale).value

    def __str__(self) -> str:
        return f"{self.value}°{self.scale[0].upper()}".replace("-", "−")


class Weather(NamedTuple):
    """A day's weather. What is not shown has no text, and has no effect."""

    sky: Condition
    temperature: Condition
    wind_force: Condition
    wind_direction: Condition
    is_pinned: bool = False
    degrees: Degrees | None = None

    @property
    def worst(self) -> Condition:
        """The condition that decides the severity: the sky, unless another is worse."""
        return max(self[:4], key=lambda condition: SEVERITIES.index(condition.severity))

    @property
    def severity(self) -> Severity:
        return self.worst.severity


@dataclass(frozen=True)
class WeatherRules:
    """What the words in a weather table mean."""

    TOPIC: ClassVar[str] = "weather"

    spell: Annotated[Spell, "Our default. The days for which sky, temperature and wind hold."]
    skies: Annotated[dict[str, Sort], "The sorts of sky."]
    temperatures: Annotated[dict[str, Sort], "The sorts of temperature."]
    forces: Annotated[dict[str, Sort], "The forces of wind."]
    directions: Annotated[dict[str, Sort], "The directions of wind."]
    cold_seasons: Annotated[tuple[str, ...], "Our default. The seasons that are cold."]
    cold_skies: Annotated[
        tuple[str, ...], "Our default. What falls in a cold season, unless it is warmer than usual."
    ]
    fog_winds: Annotated[tuple[str, ...], "Our default. The winds in which fog replaces drizzle."]

    def sorts(self, aspect: str) -> dict[str, Sort]:
        each = (self.skies, self.temperatures, self.forces, self.directions)
        return dict(zip(ASPECTS, each, strict=True))[aspect]

    def sorts_that_are(self, severity: str, aspects: Iterable[str] = ASPECTS) -> list[str]:
        sorts = (item for aspect in aspects for item in self.sorts(aspect).items())
        return [name for name, sort in sorts if sort.severity == severity]

    def condition(self, aspect: str, text: str) -> Condition:
        """Finds the sort and the severity that a table's `text` stands for.

        A severity named in `text`, as in `ash fall (harsh)`, beats that of its sort.
        """
        sorts = self.sorts(aspect)
        # A user who prints a storm as "cloudy" has not made the bundled cloudy sky a storm.
        is_ours = name_key(text).removesuffix("-than-usual") in sorts
        translations = {name: [] if is_ours else _translations(name, aspect) for name in sorts}
        found = [it for it in sorts if holds_words(text, it, *sorts[it].words, *translations[it])]
        found = found or [it for it in sorts if ends_a_word(text, translations[it])]
        name = found[-1] if found else ASPECTS[aspect]
        severity = sorts[name].severity if found else SEVERITIES[0]
        stated = [it for it in SEVERITIES if holds_words(text, it, term(it, "severity"))]
        if name_key(text) in (name_key(name), f"{name}-than-usual"):
            text = name
        return Condition(text, name, stated[-1] if stated else severity, bool(found))

    def offered_sort(self, text: str) -> str:
        """The sort of the second sky in a row such as `rain or snow`. Any other row has none."""
        sides = _sides_of(text)
        return self.condition("sky", sides[1]).sort if sides else ""

    def chosen_sky(self, text: str, is_freezing: bool, force: str) -> str:
        """Chooses one side of a row such as `rain or snow`. Any other row stays as it is."""
        offered = self.offered_sort(text)
        if offered not in (*self.cold_skies, "fog"):
            return text
        is_second = is_freezing if offered in self.cold_skies else force in self.fog_winds
        return _sides_of(text)[is_second]

    def sky(self, text: str, own_skies: Mapping[str, OwnSky]) -> Condition:
        """Reads a sky, with what the user says of it. `own_skies` go by `name_key`."""
        named = own_skies.get(name_key(text), OwnSky())
        text = named.name or text
        condition = self.condition("sky", text)
        # `Heavy ash fall` is an ash fall, and the longest name that a row holds is its own.
        held = [it for it in own_skies if not own_skies[it].name and holds_words(text, it)]
        for own in (*(own_skies[it] for it in sorted(held, key=len)[-1:]), named):
            condition = condition._replace(
                severity=own.severity or condition.severity,
                icon=own.icon or condition.icon,
                effect=own.effect or condition.effect,
                degrees=own.degrees or condition.degrees,
                is_known=condition.is_known or own != OwnSky(own.text, own.name),
            )
        return condition


def _sides_of(text: str) -> tuple[str, ...]:
    choice = re.fullmatch(_CHOICE.format(re.escape(say("or"))), text)
    return choice.groups() if choice else ()


def _translations(name: str, aspect: str) -> list[str]:
    """The words for a sort in the page's language: the one that we print, and others."""
    return [term(name, aspect), *other_words(f"{name} {aspect}")]


def as_it_falls(sky: str, is_freezing: bool) -> str:
    """Turns the word rain into snow in a frost, and snow into rain on any other day."""
    for ours in ("rain", "snow", *_IN_A_FROST, *_IN_A_THAW):
        if name_key(sky) == name_key(term(ours, "sky")) != ours:
            fallen = as_it_falls(ours, is_freezing)
            return sky if fallen == ours else capitalised(term(fallen.lower(), "sky"))
    if other := (_IN_A_FROST if is_freezing else _IN_A_THAW).get(name_key(sky)):
        return other.capitalize()
    nouns = "|".join(re.escape(term(it, "sky")) for it in ("rain", "snow"))
    pattern = re.compile(_RAIN_OR_SNOW.format(nouns), re.IGNORECASE)
    words = pattern.findall(sky)
    if len(words) != 1 or _STAYS_AS_WRITTEN.search(sky):
        return sky
    word = "snow" if is_freezing else "rain"
    if words[0].lower() not in ("rain", "snow"):
        word = term(word, "sky")
        if name_key(words[0]).endswith(name_key(word)):  # `Dauerregen` is rain already
            return sky
    return pattern.sub(lambda _: capitalised(word) if words[0][0].isupper() else word, sky)


def ends_a_word(text: str, choices: Sequence[str]) -> bool:
    """Whether a German noun, known by its capital, ends a word of `text`, as in `Herbststurm`."""
    nouns = tuple(it.casefold() for it in choices if it[:1].isupper())
    return any(word.endswith(nouns) for word in _padded_words(text).split())


def holds_words(text: str, *choices: str) -> bool:
    """Whether `text` has one of the `choices` as whole words, and not after `no`."""
    words = _NEGATED.sub("", _padded_words(text))
    return any(_padded_words(choice) in words for choice in choices)


def _padded_words(text: str) -> str:
    """The words of `text` with a space on both sides of each, so that `in` finds whole words."""
    return f" {' '.join(_WORD.findall(text.casefold()))} "
