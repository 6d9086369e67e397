"""What a deck's column headings mean, however loosely they are spelt."""

import re
from functools import lru_cache

NAME = "name"
_MEANINGS = {
    NAME: "name cardname unitname spellname itemname title cardtitle card unit model",
    # Never `id`, `no` or `number`: they count cards off, and would print a million of them.
    "count": "count qty quantity copies cardcount numberofcopies numcopies",
    "points": "points pts pointcost pointscost",
    "type": "type cardtype unittype",
    "text": "text description desc cardtext rules rulestext effect body",
    "abilities": "abilities ability abilityname special specialability specialrules",
    "ability text": "abilitytext abilitydescription abilityrules",
    "ability cost": "abilitycost abilitypoints",
    "flavour": "flavor flavortext quote lore",
    "symbol": "symbol emoji",
    "picture": "picture image img art artwork",
    "faction": "faction",
    "colour": "color",
    "back": "back cardback",
}
_BY_SPELLING = {word: key for key, words in _MEANINGS.items() for word in words.split()}
_SYNONYMS = [
    {"attack", "atk", "att"},
    {"defense", "def"},
    {"range", "rng"},
    {"speed", "spd", "move", "movement", "mv", "mov"},
    {"hp", "health", "hitpoints"},
]


@lru_cache(maxsize=1024)
def loose(heading: str) -> str:
    """`@Count`, `Atk.` and `Defence (dice)` as `count`, `atk` and `defense`."""
    letters = re.sub(r"[\W_]+", "", heading.partition("(")[0].casefold())
    return letters.replace("our", "or").replace("ence", "ense")


def meaning(heading: str) -> str:
    """The key of a unit that a heading stands for, or nothing."""
    heading = heading.replace("# of ", "number of ")
    return "" if "#" in heading else _BY_SPELLING.get(loose(heading), "")


def stat_columns(headings: list[str], stats: dict[str, list[str]]) -> dict[str, int]:
    """The column of each stat that has one. `stats` gives the spellings that its game uses."""
    columns = {loose(heading): at for at, heading in reversed([*enumerate(headings)]) if heading}
    own = {key: [*map(loose, [key, *spellings])] for key, spellings in stats.items()}
    akin = {
        key: [word for group in _SYNONYMS if group & {*words} for word in sorted(group)]
        for key, words in own.items()
    }
    found: dict[str, int] = {}
    for spellings in (own, akin):
        for key, words in spellings.items():
            word = next((word for word in words if word and word in columns), None)
            if word and key not in found:
                found[key] = columns.pop(word)
    return {key: found[key] for key in stats if key in found}
