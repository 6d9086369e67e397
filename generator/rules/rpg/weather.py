"""What the words in a weather table mean."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, get_args

from generator.names import name_key
from generator.rules.dice import Dice

Severity = Literal["fair", "harsh", "extreme"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
LONGEST_SPELL = 30
# The four rolls of a spell, each with what it counts as when its words are not known.
ASPECTS = {"sky": "", "temperature": "normal", "wind_force": "average", "wind_direction": "side"}
_CHOICE = re.compile(r"(\w+(?: \w+)?) or (\w+(?: \w+)?)")
_DENIED = re.compile(r" (?:no|not|without) \w+")  # as in `no rain`
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Spell:
    """Dice for the days that weather holds."""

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
    severity: Annotated[Severity, "Our default. How it bears on travel."] = "fair"
    words: Annotated[tuple[str, ...], "Our default. Other words for it in a table."] = ()


class Condition(NamedTuple):
    """A table's words, and which of the rules' sorts they count as."""

    text: str
    sort: str
    severity: Severity
    is_known: bool = True


@dataclass(frozen=True)
class Figures:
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

    def condition(self, aspect: str, text: str) -> Condition:
        """A severity named in `text`, as in `ash fall (harsh)`, beats that of its sort."""
        words = _DENIED.sub("", _spaced(text))
        found = [
            (name, sort.severity)
            for name, sort in self.sorts(aspect).items()
            if any(_spaced(word) in words for word in (name, *sort.words))
        ]
        name, severity = found[-1] if found else (ASPECTS[aspect], SEVERITIES[0])
        stated = [severity for severity in SEVERITIES if _spaced(severity) in words]
        if name_key(text) in (name_key(name), f"{name}-than-usual"):
            text = name
        return Condition(text, name, stated[-1] if stated else severity, bool(found))

    def sky(self, text: str, is_freezing: bool, force: str) -> Condition:
        """Settles a row that offers a choice, such as `rain or snow`."""
        if choice := _CHOICE.fullmatch(text):
            first, second = (self.condition("sky", words) for words in choice.groups())
            if second.sort in self.cold_skies:
                return second if is_freezing else first
            if second.sort == "fog":
                return second if force in self.fog_winds else first
        return self.condition("sky", text)


def _spaced(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.casefold()))} "
