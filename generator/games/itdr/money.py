"""Sums of money, counted in the smallest coin."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from annotated_types import Interval

from generator.engine.dice import Dice
from generator.engine.numbers import counted, listed
from generator.language import ENGLISH, Language, spoken
from generator.names import quoted

_PART = re.compile(r"\s*(\d{1,3}(?:,\d{3}){1,3}|\d{1,12}(?:\.\d{1,6})?)\s*([a-z]+)[\s,]*")
_COINS = {
    **dict.fromkeys(("g", "guilder", "guilders", "gold"), "g"),
    **dict.fromkeys(("s", "shilling", "shillings", "silver"), "s"),
    **dict.fromkeys(("p", "penny", "pennies", "pence", "copper"), "p"),
}
_COIN_NAMES = {
    "g": ("guilder", "guilders"),
    "s": ("shilling", "shillings"),
    "p": ("penny", "pennies"),
}


@dataclass(frozen=True)
class Price:
    """A sum as it is written, such as `157g 50s`. Its worth depends on the `MoneyRules`."""

    parts: tuple[tuple[Fraction, str], ...]

    @staticmethod
    def parse(text: str) -> "Price":
        written = text.lower()
        if written in ("0", "free"):
            return Price(())
        parts = _PART.findall(written) if len(written) < 100 else []
        if not parts or _PART.sub("", written) or any(coin not in _COINS for _, coin in parts):
            raise ValueError(
                f"{quoted(text)} is not a sum of money; write it like 5p, 20s or 1g 50s"
            )
        return Price(
            tuple((Fraction(count.replace(",", "")), _COINS[coin]) for count, coin in parts)
        )


@dataclass(frozen=True)
class MoneyRules:
    """What the coins are worth, and how a sum in pennies is written."""

    TOPIC: ClassVar[str] = "money"

    pennies_in_a_shilling: Annotated[int, "The worth of a shilling.", Interval(ge=1, le=10_000)]
    shillings_in_a_guilder: Annotated[int, "The worth of a guilder.", Interval(ge=1, le=10_000)]

    @property
    def worth(self) -> dict[str, int]:
        """Each coin in pennies, largest first."""
        shilling = self.pennies_in_a_shilling
        return {"g": self.shillings_in_a_guilder * shilling, "s": shilling, "p": 1}

    def pennies(self, price: Price) -> int:
        return round(sum(count * self.worth[coin] for count, coin in price.parts))

    def split(self, pennies: int) -> dict[str, int]:
        """The fewest coins that make up the sum."""
        counts = {}
        for coin, worth in self.worth.items():
            counts[coin], pennies = divmod(pennies, worth)
        return counts

    def text(self, pennies: int, language: Language = ENGLISH) -> str:
        """Writes a sum in the fewest coins, such as `157g 50s`."""
        counts = self.split(pennies).items()
        coins = (f"{language.number(count)}{coin}" for coin, count in counts if count)
        return " ".join(coins) or "0p"

    def printed(self, pennies: int) -> str:
        """Writes a sum for a page, with thousands as its language writes them."""
        return self.text(pennies, spoken())

    def words(self, price: Price) -> str:
        """Writes a price with its coins' names, such as `1 guilder and 50 shillings`."""
        counts = self.split(self.pennies(price)).items()
        coins = [counted(count, *_COIN_NAMES[coin]) for coin, count in counts if count]
        return listed(coins) or "nothing"

    def rolled_text(self, roll: Dice, times: Price) -> str:
        """Writes a rolled price as Markdown, such as `d4` shillings or `d4` × 10 shillings."""
        pennies = self.pennies(times)
        if roll.lowest == roll.highest or not pennies:
            return self.text(max(roll.lowest, 0) * pennies)
        coin, worth = next(item for item in self.worth.items() if pennies % item[1] == 0)
        one, many = _COIN_NAMES[coin]
        if pennies == worth:
            return f"`{roll}` {many}"
        dice = f"(`{roll}`)" if roll.constant or len(roll.pools) > 1 else f"`{roll}`"
        return f"{dice} × {counted(pennies // worth, one, many)}"
