"""Makes the rolls that any text asks for with `[[...]]`, each once."""

import json
import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from generator.engine.streams import Stream
from generator.engine.tables import INLINE_ROLL, is_secret
from generator.names import name_key
from generator.plain_data import Data
from generator.problems import Place
from generator.sources.hidden_text import SECRET_END, SECRET_START, secret_spans
from generator.sources.source import Source
from generator.tables.registry import TableRegistry

# Code, and brackets after a backslash, print as typed.
_CODE_HEADING_OR_ROLL = re.compile(
    r"(?P<fence>`{3,}+|~{3,}+).*?(?P=fence)|`[^`\n]++`|\\\[|^(?=#{1,6} +(?P<heading>[^\n]+))"
    rf"|(?P<brackets>{INLINE_ROLL.pattern})",
    re.DOTALL | re.MULTILINE,
)
_BRACKETS_IN_JSON = re.compile(r'\[\[[^\[\]"]')
_NUMBER_OF_HEADING = re.compile(r"^\w{0,2}\d+\w?[.):]* +")
_IN_A_BLOCK = re.compile(r" *+(?:[>|#]|[-*+] |\d+[.)] )")
_WORD = re.compile(r"\w+")
_NEAR = 80  # letters
# These keys hold a game's recipe, CSS and file names, and a table's own rows and results.
_AS_TYPED = ("game", "style", "pictures", "picture")
_IDS = ("id", "table")
_OF_A_TABLE = ("rows", "results")


class TextRolls:
    """Rolls texts in the order of reading.

    A roll's stream is named by the heading or subject that it stands under, what it rolls, the word
    beside it, and how many such came before. So no edit elsewhere moves it.
    """

    def __init__(self, source: Source, tables: TableRegistry, seed: int, subject: str) -> None:
        self.subject = subject
        self._source = source
        self._tables = tables
        self._seed = seed
        self._made: Counter[tuple[str, ...]] = Counter()

    def rolled(self, text: str, near: Place | None = None, is_kept_back: bool = False) -> str:
        """Gives the text with its rolls made. What comes from a secret stays the referee's."""
        hidden = secret_spans(text) if "[[" in text else []

        def replaced(found: re.Match[str]) -> str:
            nonlocal near
            self.subject = found["heading"] or self.subject
            if not found["brackets"]:
                return found[0]
            place = self._source.place_of(found[0], near)
            near = near and place  # the next is sought from here on
            linked = self._tables.link(found[0], place, lenient=True)
            result = linked.roll(self._stream(found))
            self._tables.spend(linked.most_dice, result, found[0], place)
            if "\n" in result and _IN_A_BLOCK.match(text, text.rfind("\n", 0, found.start()) + 1):
                result = re.sub(r"\n+", "<br>", result)  # or it would end a box, even a secret one
            if is_kept_back or not any(map(is_secret, linked.inline.values())):
                return result
            is_hidden = any(start <= found.start() < stop for start, stop in hidden)
            return (
                result if is_hidden and "\n" not in result else SECRET_START + result + SECRET_END
            )

        return _CODE_HEADING_OR_ROLL.sub(replaced, text)

    def _stream(self, found: re.Match[str]) -> Stream:
        start, stop = found.span()
        after = found.string[stop : stop + _NEAR].partition("\n")[0]
        before = found.string[max(start - _NEAR, 0) : start].rpartition("\n")[2]
        # Words after the end of the sentence are no part of what is rolled.
        words = _WORD.findall(re.split(r"[.!?|\[]", after)[0]) or _WORD.findall(before)[-1:]
        names = (_NUMBER_OF_HEADING.sub("", self.subject), found[0][2:-2], "".join(words[:1]))
        labels = tuple(map(name_key, names))
        self._made[labels] += 1
        return Stream(self._seed, "text", *labels, self._made[labels])


def with_rolls_made(data: Data, rolls_about: Callable[[str], TextRolls]) -> Data:
    """Rolls every text in a document's data. A thing with a name rolls the same wherever it is."""

    def rolled(value: Any, name: str, label: str, is_kept_back: bool) -> Any:
        if isinstance(value, dict):
            if isinstance(value.get("name"), str):
                name, label = value["name"], ""
            kept = (*_AS_TYPED, *(_OF_A_TABLE if "die" in value else ()))
            label = str(
                value.get("label")
                or (not name and (value.get("id") or value.get("title")))
                or label
            )
            is_kept_back |= value.get("secret") is True
            return {
                key: item
                if key in kept or (key in _IDS and isinstance(item, str))
                else rolled(item, name, label, is_kept_back)
                for key, item in value.items()
            }
        if isinstance(value, list | tuple):
            return [rolled(item, name, label, is_kept_back) for item in value]
        if isinstance(value, str) and "[[" in value:
            return rolls_about(f"{name} {label}").rolled(value, None, is_kept_back)
        return value

    # Searching the JSON first spares a long document a look at each of its texts.
    if not _BRACKETS_IN_JSON.search(json.dumps(data, default=str)):
        return data
    result: Data = rolled(data, "", "", False)
    return result
