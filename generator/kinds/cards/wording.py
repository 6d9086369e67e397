"""Wording that several templates need, wherever they print a unit."""

from functools import cache

from markupsafe import Markup

from generator.language import number, say, spoken
from generator.plain_data import Data
from generator.sources.files import bundled_files
from generator.sources.nodes import Mapping, items_of


def type_name(unit_type: str) -> str:
    """A standard unit's type goes unsaid, and a type of the user's own stays as it is."""
    names = {"standard": "", "vehicle": say("Vehicle"), "mega": say("Mega-unit")}
    return names.get(unit_type, unit_type)


def cost_text(amount: int | str, currency: str | None) -> str:
    """Gives `1,200 gc` or `3 points`. The `amount` may be a formula."""
    if not currency:
        return say("{count} points", count=amount)
    return f"{amount if isinstance(amount, str) else number(amount)} {currency}"


def part_name(face: Data) -> str:
    """Numbers a face whose text runs on over several cards."""
    if face["side"] == "front":
        return say("Card {number} of {total}", number=face["part"], total=face["parts"])
    return say("Back {number} of {total}", number=face["part"], total=face["parts"])


def english_mark(text: str) -> Markup:
    """The attribute for an element that holds a bundled unit's text, which is never translated."""
    return Markup(' lang="en"' if spoken().base != "en" and text in _bundled_texts() else "")


@cache
def _bundled_texts() -> set[str]:
    units = [
        unit
        for game in bundled_files("*/game.yaml")
        for unit in items_of(game.get("units"))
        if isinstance(unit, Mapping)
    ]
    rules = (rule for unit in units for rule in items_of(unit.get("abilities")))
    texts = {rule.text("text") for rule in rules if isinstance(rule, Mapping)}
    return texts | {unit.text("flavour") for unit in units}
